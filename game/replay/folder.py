"""A folder of recordings: naming new ones, and deleting a server's oldest."""

import logging
import re
import secrets
import time
from pathlib import Path

from game.replay.errors import ReplayError
from game.replay.reader import describe

SUFFIX = ".arcreplay"

_OUR_NAME = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_[0-9a-f]{6}" + re.escape(SUFFIX))

log = logging.getLogger(__name__)


def new_path(folder: Path) -> Path:
    """The random part keeps apart servers that share a folder."""
    return folder / f"{time.strftime('%Y-%m-%d_%H-%M-%S')}_{secrets.token_hex(3)}{SUFFIX}"


def prune(folder: Path, limit_bytes: int) -> None:
    """Keeps the newest recordings that fit in the limit, and always the very newest.

    Only a server's finished recordings count or go, and only under the name that it gave them.
    """
    try:
        found = [(path.stat(), path) for path in folder.glob("*" + SUFFIX) if _is_ours(path)]
        found.sort(key=lambda each: (each[0].st_mtime_ns, each[1]), reverse=True)
        total = 0
        for age, (status, path) in enumerate(found):
            total += status.st_size
            if total > limit_bytes and age > 0:
                path.unlink(missing_ok=True)
                log.info("Deleted %s, to keep the recordings within their limit", path)
    except OSError as error:
        log.warning("Old recordings in %s were not deleted: %s", folder, error.strerror)


def _is_ours(path: Path) -> bool:
    if not _OUR_NAME.fullmatch(path.name) or path.is_symlink():
        return False
    try:
        summary = describe(path)
    except ReplayError:
        return False
    return summary.by_server and summary.is_finished
