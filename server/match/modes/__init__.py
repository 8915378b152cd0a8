"""The ways to play, by the name that `--mode` takes."""

from server.match.modes.base import Mode
from server.match.modes.ctf import CaptureTheFlag
from server.match.modes.ffa import FreeForAll
from server.match.modes.siege import Siege
from server.match.modes.tdm import TeamDeathmatch

MODES: dict[str, type[Mode]] = {
    mode.name: mode for mode in (TeamDeathmatch, FreeForAll, CaptureTheFlag, Siege)
}
