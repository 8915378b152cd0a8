"""Reads a small text file, with the ways that can fail put as ContentErrors."""

from pathlib import Path

from game.content.errors import ContentError

MAX_FILE_BYTES = 1_000_000


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ContentError(f"{path}: larger than {MAX_FILE_BYTES:,} bytes, which is the limit")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ContentError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise ContentError(f"{path}: {error.strerror}") from None
