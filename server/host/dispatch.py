"""Sends each client its snapshot and the news."""

from game.net.codec import encode
from game.net.messages import Banner, Kill, News, Snapshot, Standing
from game.net.pieces import to_datagrams
from game.sim.fighter import Fighter
from server.host.company import Company
from server.host.kill_cam import cut_clip, killings
from server.host.pacing import is_snapshot_due
from server.host.peer import Peer
from server.match.chronicle import Moment
from server.match.viewer import Viewer

_PART_OF_THE_PICTURE = Kill, Standing, Banner  # A spectator gets these as late as the picture.


def dispatch(company: Company, moment: Moment) -> None:
    room = company.room
    fighters, audience = room.match.battle.fighters, room.audience
    news, kills = _encoded(moment.news), killings(moment)
    late_tick = max(1, moment.tick - audience.spectator_delay_ticks)
    late_news = _late_news(moment, audience.chronicle.at(late_tick)) if audience.spectators else b""

    for peer, player in company.seated():
        assert peer.viewer
        if data := late_news if player.spectating else news:
            peer.link.send_reliably(data)
        if kill := kills.get(player.id):
            peer.send(cut_clip(kill, audience.chronicle))
        tick = late_tick if player.spectating else moment.tick
        if is_snapshot_due(peer, tick):
            snapshot = _snapshot(peer, peer.viewer, fighters.get(player.id), tick)
            for datagram in to_datagrams(snapshot):
                peer.link.send_datagram(datagram)


def _snapshot(peer: Peer, viewer: Viewer, own: Fighter | None, tick: int) -> Snapshot:
    return Snapshot(
        match=peer.invitations,
        tick=tick,
        command_ack=peer.inbox.newest_tick - tick,
        timing=peer.inbox.take_timing(tick),
        own=(own.body, own.arsenal) if own else None,
        rows=viewer.rows,
        events=viewer.events_for(tick),
        radar=viewer.radar,
    )


def _late_news(now: Moment, then: Moment | None) -> bytes:
    live = [each for each in now.news if not isinstance(each, _PART_OF_THE_PICTURE)]
    late = [each for each in (then.news if then else ()) if isinstance(each, _PART_OF_THE_PICTURE)]
    return _encoded([*live, *late])


def _encoded(news: list[News]) -> bytes:
    return b"".join(map(encode, news))
