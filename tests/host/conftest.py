from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test, and no process that one starts, touches the real user's files."""
    monkeypatch.setenv("ARCFIRE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
