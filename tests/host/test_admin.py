"""Every admin command, typed in chat by real sessions."""

import logging
import shutil

import pytest

from game.client import ConnectError
from game.content.library import Library
from game.net.messages import Stage
from server.host.admin import COMMANDS
from server.host.bans import Bans
from server.host.rotation import Rotation
from server.host.settings import Settings
from tests.support.chatting import heard, live_at, type_in_chat
from tests.support.mods import Mod
from tests.support.processes import YARD
from tools.testbed import Bed

HERE, ELSEWHERE = "203.0.113.7", "198.51.100.1"


class Party:
    """The host, and Bob, who joined from HERE."""

    def __init__(self, mod: Mod, warmup: bool = False, **keys: object) -> None:
        self.unix_time = 1_800_000_000
        self.mod = mod
        shutil.copy(YARD, mod.write("maps/yard.tmx", ""))
        settings = Settings(**{"maps": ("yard",), **keys})
        rotation = Rotation.load(settings, Library(mod.folder))
        self.bed = Bed(rotation, settings, warmup=warmup, bans=Bans(clock=lambda: self.unix_time))
        self.host = self.bed.join("Host", is_host=True)
        live_at(self.bed, HERE)
        self.bob = self.bed.join("Bob", token=b"bob")

    def command(self, line: str) -> str:
        return type_in_chat(self.bed, self.host, line)

    def bob_says(self, line: str) -> str:
        return type_in_chat(self.bed, self.bob, line)

    def rifle_damage(self) -> int:
        return self.bob.scene.world.content.tables.weapons[0].damage


@pytest.fixture
def mod(tmp_path) -> Mod:
    return Mod(tmp_path / "mod")


@pytest.fixture
def party(mod: Mod) -> Party:
    return Party(mod)


def test_a_player_can_do_none_of_the_admins_commands(party: Party, caplog) -> None:
    caplog.set_level(logging.INFO)
    for command in set(COMMANDS) - {"help"}:
        party.bed.run(1.5)  # Chat's rate limit must not be what refuses it.
        assert party.bob_says(f"/{command.upper()} Host") == "Only an admin can do that."
    assert "/vote" in party.bob_says("/help")
    assert "Command from" not in caplog.text
    assert not party.host.error


def test_coming_from_loopback_makes_nobody_an_admin(party: Party) -> None:
    live_at(party.bed, "127.0.0.1")
    local = party.bed.join("Local")
    assert type_in_chat(party.bed, local, "/shutdown") == "Only an admin can do that."


def test_login_is_off_unless_a_password_is_set(party: Party) -> None:
    assert party.bob_says("/login") == "This server has no admin password."
    assert party.bob_says("/status") == "Only an admin can do that."


def test_only_the_right_password_logs_in_and_nobody_sees_it(mod: Mod, caplog) -> None:
    caplog.set_level(logging.INFO)
    party = Party(mod, admin_password="open sesame")
    assert party.bob_says("/login sesame") == "The password is wrong."
    assert party.bob_says("/status") == "Only an admin can do that."
    assert "You are an admin" in party.bob_says("/login open sesame")
    assert "The Yard" in party.bob_says("/status")
    party.bob_says("/lgoin open sesame")
    assert "sesame" not in caplog.text + "".join(heard(party.host))


def test_status_lists_the_match_and_each_person(party: Party) -> None:
    match, host, bob = party.command("/status").splitlines()
    assert match == "The Yard, tdm, play, score 0:0; people 2, bots 0"
    assert host.endswith("admin")
    assert bob.startswith(f"#{party.bob.scene.viewer_id} Bob, team 2")
    assert bob.endswith(HERE)


def test_help_has_a_line_for_each_command(party: Party) -> None:
    lines = party.command("/help").splitlines()
    assert [line.split()[0].rstrip(":") for line in lines] == list(COMMANDS)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("/kik Bob", "did you mean 'kick'"),
        ("/kick", "Usage: kick NAME"),
        ("/kick Bobb", "did you mean 'Bob'"),
        ("/ban Bob 0m", "Nobody here is called"),
        ("/unban Bob", "There is no ban on 'Bob'"),
        ("/map ../../secrets.tmx", "The maps are crucible,"),
        ("/mode chess", "is not one of"),
        ("/mode ctf", "it needs a flag for each team"),
        ("/bots 999", "from 0 to 256"),
        ("/bots 4 silly", "is not one of"),
        ("/start", "The warm-up is over."),
    ],
)
def test_a_mistaken_command_says_why_and_changes_nothing(party: Party, line, reply) -> None:
    assert reply in party.command(line)
    assert party.bed.room.match_number == 1
    assert len(party.bed.room.players) == 2


def test_a_kicked_player_is_told_and_may_come_back(party: Party) -> None:
    party.command(f"/kick #{party.bob.scene.viewer_id}")
    assert str(party.bob.error) == "You were kicked from the server."
    assert party.bed.join("Bob", token=b"bob").me


def test_a_ban_holds_against_a_new_name_or_a_new_address_until_it_is_lifted(party: Party) -> None:
    party.command("/ban bob")
    assert str(party.bob.error) == "You are banned from this server."
    assert party.command("/bans") == f"Bob, {HERE}, for good"
    with pytest.raises(ConnectError, match="banned"):
        party.bed.join("Robert", token=b"another computer")
    live_at(party.bed, ELSEWHERE)
    with pytest.raises(ConnectError, match="banned"):
        party.bed.join("Bob", token=b"bob")
    assert party.bed.join("Bob", token=b"an innocent namesake").me
    party.command("/unban Bob")
    assert party.bed.join("Bob", token=b"bob").me


@pytest.mark.parametrize(("term", "minutes"), [("30m", 30), ("2h", 120), ("7d", 10_080)])
def test_a_timed_ban_ends_by_itself(party: Party, term: str, minutes: int) -> None:
    party.command(f"/ban Bob {term}")
    assert f"for {minutes} more min" in str(party.bob.error)
    party.unix_time += 60 * minutes - 1
    with pytest.raises(ConnectError, match="for 1 more min"):
        party.bed.join("Bob", token=b"bob")
    party.unix_time += 1
    assert party.bed.join("Bob", token=b"bob").me


def test_banning_a_network_drops_those_on_it_and_no_others(party: Party) -> None:
    live_at(party.bed, ELSEWHERE)
    carol = party.bed.join("Carol")
    party.command("/ban 203.0.113.0/24")
    assert "banned" in str(party.bob.error)
    assert not carol.error


def test_a_ban_covers_every_ipv6_address_of_that_household(party: Party) -> None:
    live_at(party.bed, "2001:db8:5::1")
    party.bed.join("Eve")
    party.command("/ban Eve")
    live_at(party.bed, "2001:db8:5::2")
    with pytest.raises(ConnectError, match="banned"):
        party.bed.join("Not Eve")


def test_banning_a_player_on_loopback_leaves_loopback_open(party: Party) -> None:
    live_at(party.bed, "127.0.0.1")
    party.bed.join("Local")
    party.command("/ban Local")
    assert party.bed.join("Other").me


def test_a_mute_outlasts_a_reconnect_until_it_is_lifted(party: Party) -> None:
    party.command("/mute Bob")
    party.bob.session.close()
    party.bed.run(1)
    party.bob = party.bed.join("Bob", token=b"bob")
    assert party.bob_says("first") == "An admin has muted you."
    party.command("/unmute Bob")
    party.bob_says("second")
    assert [line for line in heard(party.host) if line.startswith("Bob:")] == ["Bob: second"]


def test_map_and_mode_take_everyone_to_a_new_match(party: Party) -> None:
    party.command("/map CRUCIBLE")
    party.command("/mode ffa")
    party.bed.run_until(lambda: party.bob.scene.mode == "ffa" and party.bob.scene.me)
    assert party.bob.scene.world.arena.title == "The Crucible"


def test_next_follows_the_rotation(mod: Mod) -> None:
    party = Party(mod, maps=("yard", "crucible"), modes=("tdm", "ffa"))
    party.command("/next")
    party.bed.run_until(lambda: party.bob.scene.mode == "ffa")
    assert party.bob.scene.world.arena.title == "The Crucible"


def test_bots_come_and_go_and_the_number_lasts_into_the_next_match(party: Party) -> None:
    party.command("/bots 5 easy")
    party.command("/next")
    party.bed.run(1)
    assert len(party.bob.session.ledger.players) == 5
    party.command("/bots 0")
    assert len(party.bob.session.ledger.players) == 2


def test_say_reaches_everyone_as_the_server(party: Party) -> None:
    party.command("/say Back in five")
    assert heard(party.bob)[-1] == "Server: Back in five"


def test_a_held_warmup_lasts_until_start(mod: Mod) -> None:
    party = Party(mod, warmup=True, warmup_seconds=4)
    party.command("/hold")
    party.bed.run(5)
    assert party.bob.session.ledger.standing.stage is Stage.WARMUP
    party.command("/start")
    party.bed.run(4)
    assert party.bob.session.ledger.standing.stage is Stage.PLAY


@pytest.mark.parametrize("change", ["/next", "/map yard", "/mode ffa"])
def test_reloaded_content_is_played_from_the_next_match(party: Party, change: str) -> None:
    party.mod.edit("weapons", "rifle", damage="77")
    party.mod.write("maps/yard.tmx", YARD.read_text().replace("The Yard", "The New Yard"))
    assert party.command("/reload").startswith("Reloaded")
    assert party.rifle_damage() != 77
    party.command(change)
    party.bed.run(1)
    assert party.rifle_damage() == 77
    assert party.bob.scene.world.arena.title == "The New Yard"


def test_a_reload_that_fails_names_the_cause_and_keeps_the_old_content(party: Party) -> None:
    damage = party.rifle_damage()
    party.mod.edit("weapons", "rifle", damage="lots")
    reply = party.command("/reload").replace("\n", " ")
    assert "Nothing was changed" in reply
    assert "'lots'" in reply
    party.command("/next")
    party.bed.run(1)
    assert party.rifle_damage() == damage


def test_shutdown_asks_the_loop_to_stop(party: Party) -> None:
    party.command("/shutdown")
    assert party.bed.server.admin.wants_shutdown


def test_the_message_of_the_day_greets_each_player(mod: Mod) -> None:
    assert "Server: Be kind" in heard(Party(mod, motd="Be kind").bob)
