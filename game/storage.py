"""Where the client and the server keep their files, and how those are written."""

import os
import tempfile
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("ARCFIRE_HOME") or platformdirs.user_data_dir("arcfire", False))


def write_atomically(path: Path, data: bytes) -> None:
    """A crash leaves the old file or the new one, whole. Only its owner can read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
