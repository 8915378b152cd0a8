"""Whole conversations of lies, to reach the code behind the decoders."""

import contextlib
from random import Random

from msgspec.structs import replace

from game.client import ConnectError, Controls
from game.content.bundle import Content
from game.content.measures import SLOT_COUNT
from game.net.codec import encode
from game.net.content_pack import pack_content, unpack_content
from game.net.errors import PeerError
from game.net.events import Event
from game.net.link import Link
from game.net.link_limits import MAX_DATAGRAM_BYTES
from game.net.messages import (
    Commands,
    Hello,
    KillClip,
    MatchStart,
    News,
    Request,
    Snapshot,
    Version,
)
from game.sim.arsenal import Phase
from game.sim.command import Command
from server.host.settings import Settings
from tools.fuzz.damage import damage
from tools.fuzz.impostor import Impostor
from tools.fuzz.inventor import Inventor
from tools.fuzz.rogue import Rogue
from tools.testbed import Bed, stock_content

_LONGEST_BOUT_STEPS = 150


def lie_to_client(inputs: int, seed: int) -> int:
    """Returns how many sessions it took. Anything but a ConnectError gets out."""
    inventor, sessions = Inventor(Random(seed)), 0
    random = inventor.random
    while inputs > 0:
        sessions += 1
        impostor = Impostor(_false_content(inventor))
        invitation = impostor.invitation()
        impostor.send(inventor.tamper(invitation) if random.random() < 0.1 else invitation)
        # With few snapshots to put it right, the client runs the rules on its lies for longer.
        snapshot_share, news_share = random.choice((0.05, 1)), random.choice((0.02, 0.3))
        for step in range(min(inputs, _LONGEST_BOUT_STEPS)):
            inputs -= 1
            inventor.tick = impostor.tick
            if not step or random.random() < snapshot_share:
                impostor.send(_false_snapshot(impostor, inventor))
            if random.random() < news_share:
                impostor.send(_false_news(impostor, inventor))
            try:
                _play_a_frame(impostor, random)
            except ConnectError:
                break
    return sessions


def lie_to_server(inputs: int, seed: int) -> int:
    """Returns how many connections it took. An honest player must come to no harm meanwhile."""
    inventor = Inventor(Random(seed))
    random = inventor.random
    bed = Bed(stock_content("crucible"), Settings(admin_password="unguessed", votes=False), seed)
    bystander = bed.join("Bystander")
    connection, rogue, rogues = bystander.session.connection, Rogue(bed), 1
    for _ in range(inputs):
        if rogue.error:
            rogue.port.close()
            rogue, rogues = Rogue(bed), rogues + 1
        inventor.tick = bed.room.tick
        _lie_once(rogue, inventor)
        if random.random() < 0.05:
            for packet, _ in Link.dial(bed.port.address, 0).packets_to_send(0):
                rogue.port.send(damage(packet, random), bed.port.address)
        rogue.step()
        del rogue.news[:], rogue.snapshots[:-1], bystander.cues[:]
        assert bystander.error is None, bystander.error
        assert bystander.session.connection is connection and not connection.malformed_datagrams
    return rogues


def _lie_once(rogue: Rogue, inventor: Inventor) -> None:
    random, link = inventor.random, rogue.connection.link
    match random.choices(("command", "packet", "request", "noise"), (20, 5, 5, 1))[0]:
        case "command":
            rogue.command(inventor.invent(Command), inventor.invent(Command))
        case "packet":
            packet = encode(inventor.invent(Commands))
            link.send_datagram(random.choice((packet, damage(packet, random)))[:MAX_DATAGRAM_BYTES])
        case "request":
            request = inventor.invent(Request)
            # A second greeting ends the connection, and most lies need one that has lasted.
            if not isinstance(request, Hello | Version) or random.random() < 0.05:
                rogue.connection.request(request)
        case "noise" if random.random() < 0.1:
            link.send_reliably(damage(encode(inventor.invent(Request)), random))


def _false_content(inventor: Inventor) -> Content:
    """As strange as the checks allow. What they refuse is for the decoder's own fuzzing."""
    content = stock_content(inventor.random.choice(("ruins", "crucible")))
    for _ in range(inventor.random.choice((0, 5, 30))):
        with contextlib.suppress(PeerError):
            content = unpack_content(pack_content(inventor.tamper(content)))
    return content


def _false_news(impostor: Impostor, inventor: Inventor) -> News:
    news: News = inventor.invent(News)
    if isinstance(news, KillClip):
        frames = [replace(frame, rows=_false_rows(impostor, inventor)) for frame in news.frames]
        return replace(news, frames=frames)
    return impostor.invitation() if isinstance(news, MatchStart) else news


def _false_rows(impostor: Impostor, inventor: Inventor) -> bytes:
    random, rows = inventor.random, bytearray(impostor.snapshot().rows)
    rows[random.randrange(len(rows))] = random.choice((0, 1, 5, random.randrange(256)))
    return bytes(rows)


def _false_snapshot(impostor: Impostor, inventor: Inventor) -> Snapshot:
    random, snapshot = inventor.random, impostor.snapshot()
    assert snapshot.own
    body, arsenal = snapshot.own
    match random.choices(("nothing", "any", "own", "rows", "events"), (4, 1, 3, 2, 3))[0]:
        case "any":
            return inventor.tamper(snapshot)
        case "own":
            arsenal.held = random.randrange(SLOT_COUNT)
            arsenal.phase = random.choice(list(Phase))
            body, arsenal = inventor.tamper(inventor.tamper(body)), inventor.tamper(arsenal)
            return replace(snapshot, own=(body, arsenal))
        case "rows":
            return replace(snapshot, rows=_false_rows(impostor, inventor))
        case "events":
            return replace(snapshot, events=[(0, inventor.invent(Event))])
    return snapshot


def _play_a_frame(impostor: Impostor, random: Random) -> None:
    controls = Controls(
        move=(random.uniform(-1, 1), random.uniform(-1, 1)),
        aim=(random.uniform(0, 2000), random.uniform(0, 2000)),
        fire=random.random() < 0.5,
        reload=random.random() < 0.1,
        jump=random.random() < 0.1,
        slot=random.randint(1, SLOT_COUNT) if random.random() < 0.1 else None,
    )
    if scene := impostor.step(controls):
        for line in scene.chat[-1:]:
            str(line)
    if kill_cam := impostor.session.kill_cam:
        kill_cam.update(0.2)
