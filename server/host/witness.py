"""Something that watches the server's matches without taking part: a recorder, say."""

from typing import Protocol

from server.host.room import Room
from server.match.chronicle import Moment


class Witness(Protocol):
    def observe(self, room: Room, moment: Moment) -> None:
        """Called with each snapshot's Moment. `room.match_number` tells when a new match began."""

    def close(self) -> None: ...
