from collections.abc import Iterator
from pathlib import Path

import pytest

from game.app.app import App
from tests.app.desk import open_app


@pytest.fixture
def app(tmp_path: Path) -> Iterator[App]:
    with open_app(tmp_path) as app:
        yield app
