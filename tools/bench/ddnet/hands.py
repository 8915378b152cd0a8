"""What a DDNet player presses: running, jumping, hooking and firing at random."""

import math
from random import Random

from tools.bench.ddnet.protocol import TICK_SECONDS

_AIM_DISTANCE = 200
_FIRE_WRAP = 64


class Hands:
    def __init__(self, random: Random, pulls_per_second: float) -> None:
        self._random = random
        self._pulls_per_tick = pulls_per_second * TICK_SECONDS
        self._direction = self._jump = self._hook = 0
        self._fire = 0  # Counts presses and releases, so it is odd while held.
        self._aim = random.uniform(0, math.tau)
        self._turn = 0.0
        self._pulls_owed = random.random()

    @property
    def buttons(self) -> tuple[int, int, int, int]:
        return self._direction, self._jump, self._fire, self._hook

    def input_fields(self) -> tuple[int, ...]:
        aim_x = int(_AIM_DISTANCE * math.cos(self._aim))
        aim_y = int(_AIM_DISTANCE * math.sin(self._aim))
        flags_and_weapons = 0, 0, 0, 0
        return self._direction, aim_x, aim_y, self._jump, self._fire, self._hook, *flags_and_weapons

    def step(self) -> None:
        random = self._random
        if not self._direction or random.random() < 0.04:
            self._direction = random.choice((-1, 1))
            self._turn = random.choice((-1, 1)) * random.uniform(0.03, 0.15)
        self._jump ^= random.random() < (0.2 if self._jump else 0.03)
        self._hook ^= random.random() < (0.05 if self._hook else 0.02)
        self._aim += self._turn
        self._pulls_owed += self._pulls_per_tick
        if self._fire % 2:
            self._fire = (self._fire + 1) % _FIRE_WRAP
        elif self._pulls_owed >= 1:
            self._fire += 1
            self._pulls_owed -= 1
