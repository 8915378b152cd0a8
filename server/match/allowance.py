"""A rate limit that lets a short burst through."""


class Allowance:
    def __init__(self, burst: float, refill_per_tick: float) -> None:
        self._burst = burst
        self._refill_per_tick = refill_per_tick
        self._left = burst
        self._tick = 0

    def spend(self, tick: int, amount: float = 1) -> bool:
        self._left = min(self._burst, self._left + (tick - self._tick) * self._refill_per_tick)
        self._tick = tick
        if self._left < amount:
            return False
        self._left -= amount
        return True
