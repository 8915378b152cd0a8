"""One server, one resident who never leaves, and guests and bots who do."""

import math
from collections import Counter
from dataclasses import dataclass
from random import Random

from game.client import Controls, Scene
from game.client.cues import Acted, Action
from game.content.library import Library
from game.content.measures import SLOT_COUNT, TICK_RATE
from game.net.messages import Kill
from server.host.rotation import Rotation
from server.host.settings import Settings
from tools.testbed import AWFUL, BAD, GOOD, Bed, Client

_TICKS_PER_FRAME = 4  # Clients cost more than the server, so theirs are slow machines.
_GUEST_NAMES = 40


class SoakError(Exception):
    """Something that must hold all day did not."""


@dataclass(frozen=True)
class Pace:
    match_minutes: float = 5
    seconds_between_guests: int = 120
    longest_visit_seconds: int = 30
    seconds_between_bot_raids: int = 900
    raid_seconds: int = 40


class Marathon:
    def __init__(self, seed: int, first_tick: int, pace: Pace) -> None:
        settings = Settings(
            maps=("ruins", "crucible", "terraces"),
            modes=("tdm", "ffa", "ctf", "siege"),
            time_limit_minutes=pace.match_minutes,
        )
        self.bed = Bed(Rotation.load(settings, Library()), settings, seed, first_tick)
        self.tally: Counter[str] = Counter()
        self.seconds = 0
        self._pace = pace
        self._random = Random(seed)
        self._resident = self.bed.join("Resident", GOOD)
        self._connection = self._resident.session.connection
        self._guests: dict[Client, int] = {}  # With the second at which each leaves.
        self._out_of_step_seconds = 0

    def run(self, seconds: int) -> None:
        for _ in range(seconds):
            self._churn()
            for client in self.bed.clients:
                self._play(client)
            for tick in range(TICK_RATE):
                for client in self.bed.clients:
                    client.frozen = tick % _TICKS_PER_FRAME > 0
                self.bed.step()
            self.seconds += 1
            self._check()

    def _churn(self) -> None:
        pace, random = self._pace, self._random
        if self.seconds % pace.seconds_between_guests == 0:
            name = f"Guest {random.randrange(_GUEST_NAMES)}"
            guest = self.bed.dial(name, random.choice((GOOD, BAD, AWFUL)), token=name.encode())
            self._guests[guest] = self.seconds + random.randint(1, pace.longest_visit_seconds)
            self.tally["guests"] += 1
        for guest in [guest for guest, last in self._guests.items() if last <= self.seconds]:
            if random.random() < 0.5:
                guest.session.close()
            guest.port.close()  # The others vanish without a word.
            self.bed.clients.remove(guest)
            del self._guests[guest]
        into_raid = self.seconds % pace.seconds_between_bot_raids
        if into_raid in (0, pace.raid_seconds):
            self.bed.server.admin.run(f"bots {0 if into_raid else 6}", "The soak")

    def _play(self, client: Client) -> None:
        random, session = self._random, client.session
        if not session.has_joined:
            return
        client.controls = _random_controls(client.scene, random)
        if random.random() < 0.02:
            session.say(random.choice(("gg", "123", "975", "/help")))
        if client in self._guests and random.random() < 0.05:
            session.choose_team(random.choice((None, 0, 1, 2)))

    def _check(self) -> None:
        resident, room = self._resident, self.bed.room
        for client in self.bed.clients:
            # A handshake may fail on the awful link; nothing may end a session after it.
            if client.error and client.session.has_joined:
                raise SoakError(f"a session ended after {self.seconds} s: {client.error}")
            if client.session.connection.malformed_datagrams:
                raise SoakError(f"a snapshot did not decode after {self.seconds} s")
        if resident.session.connection is not self._connection:
            raise SoakError(f"the resident had to reconnect after {self.seconds} s")
        in_step = abs(resident.scene.tick - room.tick) < TICK_RATE / 2
        self._out_of_step_seconds = 0 if in_step else self._out_of_step_seconds + 1
        if self._out_of_step_seconds > 3:
            raise SoakError(f"the resident's clock was adrift after {self.seconds} s")

        self.tally["matches"] = room.match_number
        for cue in resident.cues:
            if isinstance(cue, Kill):
                self.tally["deaths"] += 1
            elif isinstance(cue, Acted) and cue.action is Action.ATTACK:
                self.tally["attacks"] += 1
        for client in self.bed.clients:
            client.cues.clear()


def _random_controls(scene: Scene, random: Random) -> Controls:
    heading = random.uniform(0, math.tau)
    dx, dy = math.cos(heading), math.sin(heading)
    rivals = [(other.x, other.y) for other in scene.others]
    return Controls(
        move=(dx, dy),
        aim=random.choice([*rivals, (scene.eye[0] + 300 * dx, scene.eye[1] + 300 * dy)]),
        fire=random.random() < 0.3,
        reload=random.random() < 0.1,
        crouch=random.random() < 0.2,
        jump=random.random() < 0.1,
        slot=random.randint(1, SLOT_COUNT) if random.random() < 0.1 else None,
    )
