"""Sends each client its snapshot and the news."""

from typing import NamedTuple

from game.net.changes import Comparison, pack_changes
from game.net.codec import encode
from game.net.frame import ROW_BYTES
from game.net.messages import OLDEST_BASELINE_TICKS, Banner, Kill, News, Snapshot, Standing
from game.net.pieces import to_datagrams
from game.sim.fighter import Fighter
from server.host.company import Company
from server.host.kill_cam import cut_clip, killings
from server.host.pacing import is_snapshot_due
from server.host.peer import Peer
from server.match.chronicle import Moment
from server.match.viewer import Viewer

_PART_OF_THE_PICTURE = Kill, Standing, Banner  # A spectator gets these as late as the picture.


class _Due(NamedTuple):
    peer: Peer
    viewer: Viewer
    own: Fighter | None
    tick: int


def dispatch(company: Company, moment: Moment) -> None:
    room = company.room
    fighters, audience = room.match.battle.fighters, room.audience
    news, kills = _encoded(moment.news), killings(moment)
    late_tick = max(1, moment.tick - audience.spectator_delay_ticks)
    late_news = _late_news(moment, audience.chronicle.at(late_tick)) if audience.spectators else b""

    due = []
    for peer, player in company.seated():
        assert peer.viewer
        if data := late_news if player.spectating else news:
            peer.link.send_reliably(data)
        if kill := kills.get(player.id):
            peer.send(cut_clip(kill, audience.chronicle))
        tick = late_tick if player.spectating else moment.tick
        if is_snapshot_due(peer, tick):
            due.append(_Due(peer, peer.viewer, fighters.get(player.id), tick))
    if due:
        _send_snapshots(due)


def _send_snapshots(due: list[_Due]) -> None:
    comparisons = [_comparison(each) for each in due]
    changes = pack_changes([comparison for comparison in comparisons if comparison])
    for (peer, viewer, own, tick), comparison in zip(due, comparisons, strict=True):
        viewer.baselines.keep(tick, viewer.rows)
        snapshot = Snapshot(
            match=peer.invitations,
            tick=tick,
            command_ack=peer.inbox.newest_tick - tick,
            timing=peer.inbox.take_timing(tick),
            own=(own.body, own.arsenal) if own else None,
            rows=changes[comparison] if comparison else viewer.rows,
            events=viewer.events_for(tick),
            radar=viewer.radar,
            baseline=comparison and (comparison.ticks_apart, len(viewer.rows) // ROW_BYTES),
        )
        for datagram in to_datagrams(snapshot):
            peer.link.send_datagram(datagram)


def _comparison(due: _Due) -> Comparison | None:
    """With the newest snapshot that the client is known to have, unless that is too old."""
    acknowledged = due.peer.snapshot_ack
    baseline = due.viewer.baselines.get(acknowledged)
    if baseline is None or not 0 < due.tick - acknowledged <= OLDEST_BASELINE_TICKS:
        return None
    return Comparison(due.viewer.rows, baseline, due.tick - acknowledged)


def _late_news(now: Moment, then: Moment | None) -> bytes:
    live = [each for each in now.news if not isinstance(each, _PART_OF_THE_PICTURE)]
    late = [each for each in (then.news if then else ()) if isinstance(each, _PART_OF_THE_PICTURE)]
    return _encoded([*live, *late])


def _encoded(news: list[News]) -> bytes:
    return b"".join(map(encode, news))
