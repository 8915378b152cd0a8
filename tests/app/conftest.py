from collections.abc import Iterator
from pathlib import Path

import pytest

from game.app.app import App
from tests.app.desk import open_app, open_field
from tools.media.rig import Rig


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test, and no process that one starts, touches the real user's files."""
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("ARCFIRE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def app(home: Path) -> Iterator[App]:
    with open_app(home) as app:
        yield app


@pytest.fixture
def rig(app: App) -> Rig:
    return open_field(app)
