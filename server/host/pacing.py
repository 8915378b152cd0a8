"""Holds snapshots back from a client that cannot keep up."""

from game.content.measures import to_ticks
from game.net.messages import SNAPSHOT_INTERVAL_TICKS
from server.host.peer import Peer

BACKLOG_GRACE_TICKS = to_ticks(0.5)
THIN_AFTER_TICKS = to_ticks(5)
STALE_AFTER_TICKS = to_ticks(30)

_THINNED_INTERVAL_TICKS = 3 * SNAPSHOT_INTERVAL_TICKS  # The radar's ticks are among these.


def is_snapshot_due(peer: Peer, tick: int) -> bool:
    """`tick` is the snapshot's. Disconnects a client that has long acknowledged none."""
    if not peer.link.backlog_bytes:
        peer.stream_clear_tick = tick
        if tick - peer.snapshot_ack <= THIN_AFTER_TICKS:
            return True

    if peer.first_snapshot_tick is None:
        peer.first_snapshot_tick = tick
    unacknowledged_ticks = tick - (peer.snapshot_ack or peer.first_snapshot_tick)
    if unacknowledged_ticks > STALE_AFTER_TICKS:
        peer.link.close("The connection fell too far behind.")
        return False
    if peer.link.backlog_bytes and not peer.snapshot_ack:
        return False  # The content is still on its way, and they are no use without it.
    # qh3 never holds a datagram back, so under loss snapshots would starve the stream. And each
    # repeats every event not acknowledged, which a client could make costly by keeping quiet.
    is_starving = tick - peer.stream_clear_tick > BACKLOG_GRACE_TICKS
    if is_starving or unacknowledged_ticks > THIN_AFTER_TICKS:
        return tick % _THINNED_INTERVAL_TICKS == 0
    return True
