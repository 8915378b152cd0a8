"""A rate limit that lets a short burst through."""

from functools import partial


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

    def refund(self, amount: float = 1) -> None:
        self._left += amount


class Allowances:
    """One for each address. Past a bound, the one unused for longest is forgotten."""

    def __init__(self, burst: float, refill_per_tick: float, most: int = 4096) -> None:
        self._new = partial(Allowance, burst, refill_per_tick)
        self._most = most
        self._by_key: dict[str, Allowance] = {}

    def of(self, key: str) -> Allowance:
        allowance = self._by_key[key] = self._by_key.pop(key, self._new())
        if len(self._by_key) > self._most:
            del self._by_key[next(iter(self._by_key))]
        return allowance
