"""The client without a window: how people write bots, and how tests and benchmarks play."""

from game.client.controls import Controls
from game.client.dialling import connect
from game.client.errors import ConnectError, DisconnectedError
from game.client.scene import Scene
from game.client.session import Session

__all__ = ["ConnectError", "Controls", "DisconnectedError", "Scene", "Session", "connect"]
