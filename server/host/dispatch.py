"""Sends each client its snapshot and the news."""

from msgspec import Struct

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


class _Due(Struct):
    peer: Peer
    viewer: Viewer
    own: Fighter | None
    tick: int
    comparison: Comparison | None


def dispatch(company: Company, moment: Moment) -> None:
    room = company.room
    fighters, audience = room.match.battle.fighters, room.audience
    news, kills = _encoded(moment.news), killings(moment)
    now, late_tick = moment.tick, max(1, moment.tick - audience.spectator_delay_ticks)
    late_news = _late_news(moment, audience.chronicle.at(late_tick)) if audience.spectators else b""

    due = []
    for peer in company.peers.values():
        player, viewer = peer.player, peer.viewer
        if player is None or viewer is None:
            continue
        if data := late_news if player.spectating else news:
            peer.link.send_reliably(data)
        if player.id in kills:
            peer.send(cut_clip(kills[player.id], audience.chronicle))
        tick = late_tick if player.spectating else now
        if is_snapshot_due(peer, tick):
            comparison = _comparison(viewer, tick, peer.snapshot_ack)
            due.append(_Due(peer, viewer, fighters.get(player.id), tick, comparison))
    if due:
        _send_snapshots(due)


def _send_snapshots(due: list[_Due]) -> None:
    changes = pack_changes([each.comparison for each in due if each.comparison])
    snapshots = [to_datagrams(_snapshot(each, changes)) for each in due]
    for each, datagrams in zip(due, snapshots, strict=True):
        for datagram in datagrams:
            each.peer.link.send_datagram(datagram)


def _snapshot(due: _Due, changes: dict[Comparison, bytes]) -> Snapshot:
    peer, viewer, own, tick = due.peer, due.viewer, due.own, due.tick
    rows, baseline = viewer.rows, None
    viewer.baselines.keep(tick, rows)
    if comparison := due.comparison:
        rows, baseline = changes[comparison], (comparison.ticks_apart, len(rows) // ROW_BYTES)
    return Snapshot(
        match=peer.invitations,
        tick=tick,
        command_ack=peer.inbox.newest_tick - tick,
        timing=peer.inbox.take_timing(tick),
        own=(own.body, own.arsenal) if own else None,
        rows=rows,
        events=viewer.events_for(tick, peer.snapshot_ack),
        radar=viewer.radar,
        baseline=baseline,
    )


def _comparison(viewer: Viewer, tick: int, acknowledged: int) -> Comparison | None:
    """With the newest snapshot that the client is known to have, unless that is too old."""
    baseline = viewer.baselines.get(acknowledged)
    if baseline is None or not 0 < tick - acknowledged <= OLDEST_BASELINE_TICKS:
        return None
    return Comparison(viewer.rows, baseline, tick - acknowledged)


def _late_news(now: Moment, then: Moment | None) -> bytes:
    live = [each for each in now.news if not isinstance(each, _PART_OF_THE_PICTURE)]
    late = [each for each in (then.news if then else ()) if isinstance(each, _PART_OF_THE_PICTURE)]
    return _encoded([*live, *late])


def _encoded(news: list[News]) -> bytes:
    return b"".join(map(encode, news))
