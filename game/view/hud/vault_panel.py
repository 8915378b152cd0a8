"""The vault: what it is, this round's guesses, and the countdown."""

from pygame import FRect

from game.client.scene import Scene
from game.view.colours import GOLD, GREEN, MUTED, PAPER, RED
from game.view.hud.score_bar import seconds_until
from game.view.paint import Paint

WIDTH = 190

_FEW, _MANY = 4, 10
_PITCH = 17
_LEFT_FOR_CHAT = 300


def draw_vault_panel(paint: Paint, scene: Scene, top: float, is_open: bool) -> float:
    """It opens out, with the key to the verdicts, while the player types. Returns its bottom."""
    board = scene.ledger.vault
    if board is None:
        return top
    notes = paint.wrap(paint.say("vault_about"), 11, WIDTH - 20)
    if is_open:
        notes += paint.wrap(paint.say("vault_key"), 11, WIDTH - 20)
    room = (paint.area.bottom - _LEFT_FOR_CHAT - top - 14 * len(notes)) // _PITCH
    guesses = board.guesses[-max(_FEW, min(_MANY, int(room)) * is_open) :]
    panel = FRect(16, top, WIDTH, 32 + 14 * len(notes) + _PITCH * len(guesses) + 4 * bool(guesses))
    paint.panel(panel, alpha=190)
    left, right, y = panel.x + 10, panel.right - 10, panel.y + 15
    paint.text(paint.say("vault_title"), (left, y), 12, GOLD)
    if board.locks_tick is not None:
        locks = paint.say("vault_locks", seconds_until(board.locks_tick, scene))
        paint.text(locks, (right, y), 12, RED, "midright")
    y += 3
    for note in notes:
        y += 14
        paint.text(note, (left, y), 11, MUTED)
    y += 3
    for guess in guesses:
        y += _PITCH
        verdict = f"{guess.strikes}S {guess.balls}B" if guess.strikes or guess.balls else "OUT"
        paint.text(guess.name, (left, y), 12, MUTED, most_width=80)
        paint.text(guess.digits, (right - 52, y), 13, PAPER, "midright")
        paint.text(verdict, (right, y), 13, GREEN if guess.strikes else GOLD, "midright")
    return panel.bottom
