"""The words in assets/text, against each other and against the code that asks for them."""

import ast
from collections.abc import Iterator
from string import Formatter
from typing import get_args

import pytest

from game.app.bindings import DEFAULT_GAMEPAD, DEFAULT_KEYS
from game.app.preferences import Language
from game.app.screens.hints import HINTS
from game.content.bundle import PLAYER_UNIT
from game.content.phrases import ENGLISH, templates
from server.match.modes import MODES
from tests.support.processes import ROOT
from tools.testbed import stock_tables

_TAKE_A_KEY = {"say", "phrase", "tell", "Chat", "Banner", "_announce", "choice", "_choice"}


def placeholders(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def spelt_out(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)) if not text.startswith("/"):  # That is a line of chat.
            yield text
        case ast.IfExp(body=one, orelse=other):
            yield from (*spelt_out(one), *spelt_out(other))


def keys_in_calls() -> Iterator[str]:
    for path in (*ROOT.glob("game/**/*.py"), *ROOT.glob("server/**/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [first, *_]):
                    yield from spelt_out(first) if name in _TAKE_A_KEY else ()
                case ast.Assign([ast.Name("title" | "key") | ast.Attribute(attr="title")], value):
                    yield from filter(None, spelt_out(value))


@pytest.mark.parametrize("language", sorted(set(get_args(Language)) - {ENGLISH}))
def test_a_translation_has_the_same_keys_and_placeholders(language: str) -> None:
    def shape(of: str) -> dict[str, set[str]]:
        return {key: placeholders(template) for key, template in templates(of).items()}

    assert shape(language) == shape(ENGLISH)


def test_every_key_that_the_code_spells_out_exists() -> None:
    used = set(keys_in_calls())
    assert {"vault_guess", "chat_too_fast", "paused", "hud_low_ammo"} <= used
    assert used - templates(ENGLISH).keys() == set()


def test_every_key_that_the_code_puts_together_exists() -> None:
    tables = stock_tables()
    families = {
        **dict.fromkeys(("mode", "short", "about", "start"), MODES),
        **dict.fromkeys(("team", "now_on_team"), range(3)),
        "action": DEFAULT_KEYS | DEFAULT_GAMEPAD,
        "hint": [hint.name for hint in HINTS],
        "name": {row.name for row in (*tables.weapons, *tables.units)} - {PLAYER_UNIT},
        "stage": ("warmup", "overtime", "results"),
        "flag_back": (1, 2),
        "vote": ("map", "kick"),
        "column": ("kills", "deaths", "assists", "accuracy", "ping", "feats_ctf", "feats_siege"),
        "net": ("ping", "loss", "corrections", "down", "up", "frame", "fps"),
        "step": ("starting", "looking_up", "calling", "loading"),
        "button": ("plain", "mouse", "mouse_1", "mouse_2", "mouse_3", "wheel_up", "wheel_down"),
    }
    used = {f"{family}_{member}" for family, members in families.items() for member in members}
    assert used - templates(ENGLISH).keys() == set()
