"""Getting across on platforms: wait, hop on, move to the far side, and hop off."""

from game.content.arena import Arena
from game.content.measures import to_ticks
from game.sim.body import Body, Gait
from game.sim.movement import JUMP_TICKS
from game.sim.platforms import Platform
from server.bots.crossings import Crossing, Point, can_hop, centre_of, nearest_spot
from server.bots.stride import Stride, head_for

_LEAST_TICKS_LEFT = to_ticks(0.8)  # Never land on a platform that is about to go.


class Ride:
    def __init__(self, crossing: Crossing, arena: Arena) -> None:
        self.crossing = crossing
        self.arena = arena
        self.boarded = False
        self.is_over = False
        self.waited_ticks = 0
        self._stops = {platform.index: i for i, platform in enumerate(crossing.platforms)}
        self._landing: tuple[Platform | None, Point] = None, centre_of(crossing.start)

    def stride(self, body: Body, tick: int) -> Stride:
        if body.gait is Gait.JUMP:
            platform, spot = self._landing
            return head_for(body, platform.pose(tick).to_world(*spot) if platform else spot)
        stop = self._stops.get(body.platform)
        if stop is not None:
            self.boarded = True
            return self._cross(body, stop, tick)
        self.is_over = self.boarded
        if self.is_over:
            return Stride()
        self.waited_ticks += 1
        hop = self._hop_onto(self.crossing.platforms[0], body, tick)
        return hop or head_for(body, centre_of(self.crossing.start))

    def _cross(self, body: Body, stop: int, tick: int) -> Stride:
        platform, *ahead = self.crossing.platforms[stop:]
        goal = centre_of(self.crossing.end)
        if can_hop(self.arena, (body.x, body.y), goal):
            self._landing = None, goal
            return head_for(body, goal, jump=True)
        if ahead:
            if hop := self._hop_onto(ahead[0], body, tick):
                return hop
            goal = ahead[0].pose(tick)[:2]
        return head_for(body, platform.pose(tick).to_world(*nearest_spot(platform, goal, tick)))

    def _hop_onto(self, platform: Platform, body: Body, tick: int) -> Stride | None:
        """Poses follow from the tick, so the bot can judge a jump as a practised player does."""
        here, landing_tick = (body.x, body.y), tick + JUMP_TICKS
        spot = nearest_spot(platform, here, landing_tick)
        now, then = (platform.pose(t).to_world(*spot) for t in (tick, landing_tick))
        lasts = platform.ticks_left(landing_tick - 4) >= _LEAST_TICKS_LEFT
        if not (lasts and can_hop(self.arena, here, now) and can_hop(self.arena, here, then)):
            return None
        self._landing = platform, spot
        return head_for(body, now, jump=True)
