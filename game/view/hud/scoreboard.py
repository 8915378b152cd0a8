"""The scoreboard, which at the end of a match is also the results."""

from pygame import FRect

from game.client.scene import Scene
from game.net.messages import PlayerInfo, Stage
from game.view.colours import GOLD, MUTED, PAPER, RED, SLATE, Colour, team_colour, team_text_colour
from game.view.hud.score_bar import seconds_until
from game.view.paint import Paint

_PITCH = 24
_CELL = 50
_TRIM_HEIGHT = 146  # The headline, the headings and the footer.
_TOP, _LEFT_FOR_CHAT = 72, 160


class Scoreboard:
    def __init__(self) -> None:
        self.scrolled = 0  # In rows.

    def draw(self, paint: Paint, scene: Scene) -> FRect:
        players = scene.ledger.players.values()
        playing = sorted((p for p in players if not p.spectating), key=_rank)
        teams = (1, 2) if scene.mode in ("tdm", "ctf") else (0,)
        columns = [[p for p in playing if team in (0, p.team)] for team in teams]
        longest = max(map(len, columns))
        room = paint.area.h - _TOP - _LEFT_FOR_CHAT
        rows = min(max(longest, 4), int((room - _TRIM_HEIGHT) / _PITCH))
        self.scrolled = min(max(self.scrolled, 0), max(0, longest - rows))

        width = 500 if len(teams) == 2 else 560
        panel = FRect(0, 0, width * len(teams) + 24, _TRIM_HEIGHT + rows * _PITCH)
        panel.center = paint.area.centerx, _TOP + room / 2
        paint.panel(panel, alpha=240, radius=14)
        headline, colour = _headline(paint, scene)
        paint.text(
            headline, (panel.centerx, panel.y + 34), 30, colour, "center", most_width=panel.w - 40
        )
        for index, (team, column) in enumerate(zip(teams, columns, strict=True)):
            area = FRect(panel.x + 22 + index * width, panel.y + 68, width - 20, _PITCH)
            self._draw_column(paint, scene, area, team, column, rows)
        footer = _footer(paint, scene, has_more=longest > rows)
        paint.text(
            footer, (panel.centerx, panel.bottom - 22), 13, MUTED, "center", most_width=panel.w - 40
        )
        return panel

    def _draw_column(
        self,
        paint: Paint,
        scene: Scene,
        row: FRect,
        team: int,
        players: list[PlayerInfo],
        rows: int,
    ) -> None:
        stats = ["kills", "deaths", "assists", "accuracy", "ping"]
        if scene.mode in ("ctf", "siege"):
            stats.insert(0, f"feats_{scene.mode}")
        if team:
            paint.team_badge((row.x + 12, row.centery), 5, team, team_colour(team))
            title = f"{paint.say(f'team_{team}')}  {scene.ledger.standing.scores[team - 1]}"
            paint.text(title, (row.x + 28, row.centery), 17, team_text_colour(team))
        _draw_cells(paint, row, [paint.say(f"column_{stat}") for stat in stats], 11, MUTED)
        paint.fill(FRect(row.x, row.bottom + 1, row.w, 2), team_colour(team))

        ranked = list(enumerate(players, start=1))
        shown = ranked[self.scrolled : self.scrolled + rows]
        mine = [entry for entry in ranked if entry[1].id == scene.viewer_id]
        if mine and shown and mine[0] not in shown:  # Your own line is always there.
            shown[0 if mine[0][0] < shown[0][0] else -1] = mine[0]
        for number, (rank, player) in enumerate(shown, start=1):
            line = row.move(0, number * _PITCH + 6)
            if player.id == scene.viewer_id:
                paint.fill(line, SLATE, 5)
            _draw_player(paint, line, rank, player, len(stats))


def _draw_player(paint: Paint, line: FRect, rank: int, player: PlayerInfo, cell_count: int) -> None:
    paint.text(str(rank), (line.x + 12, line.centery), 11, MUTED, "center")
    name_width = line.w - cell_count * _CELL - 32
    paint.text(player.name, (line.x + 28, line.centery), 14, PAPER, most_width=name_width)
    ping = paint.say("column_bot") if player.is_bot else player.ping_ms
    cells = (
        player.feats,
        player.kills,
        player.deaths,
        player.assists,
        f"{player.accuracy_percent}%",
        ping,
    )
    _draw_cells(paint, line, [str(cell) for cell in cells[-cell_count:]], 13, PAPER)


def _draw_cells(paint: Paint, row: FRect, cells: list[str], size: float, colour: Colour) -> None:
    for back, cell in enumerate(reversed(cells)):
        paint.text(cell, (row.right - (back + 0.5) * _CELL, row.centery), size, colour, "center")


def _rank(player: PlayerInfo) -> tuple[int, int, int]:
    return -player.kills - 3 * player.feats * (player.team > 0), player.deaths, player.id


def _headline(paint: Paint, scene: Scene) -> tuple[str, Colour]:
    standing = scene.ledger.standing
    if standing.stage is not Stage.RESULTS:
        return f"{paint.say(f'mode_{scene.mode}')}  ·  {scene.world.arena.title}", PAPER
    if standing.winner is None:
        return paint.say("result_draw"), PAPER
    won = scene.has_won
    if standing.champion and not won:
        return paint.say("result_winner", scene.ledger.name_of(standing.champion)), PAPER
    if won is None:
        return paint.say("result_winner", paint.say(f"team_{standing.winner}")), PAPER
    return (paint.say("result_victory"), GOLD) if won else (paint.say("result_defeat"), RED)


def _footer(paint: Paint, scene: Scene, has_more: bool) -> str:
    standing, notes = scene.ledger.standing, []
    if standing.stage is Stage.RESULTS and standing.ends_tick is not None:
        notes.append(paint.say("result_next", seconds_until(standing.ends_tick, scene)))
    if has_more:
        notes.append(paint.say("board_scroll"))
    if spectators := [p.name for p in scene.ledger.players.values() if p.spectating]:
        notes.append(paint.say("board_spectators", ", ".join(spectators[:12])))
    return "    ".join(notes) or paint.say(f"start_{scene.mode}", standing.score_limit)
