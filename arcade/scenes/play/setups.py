"""A new run's setup, from a mode, the player's settings and any choices made for this run."""

from dataclasses import dataclass, replace
from datetime import date

from ...app.loop import App
from ...engine.board import Size
from ...engine.game import Mode
from ...engine.run import Setup
from ...grid import Point
from ...storage.daily_record import today
from ...tilemap.model import TileMap
from ..mode_table import row_of
from .slow_speed import at_chosen_speed

CELL, MARGINS = 24, (16, 106)  # in layout units


@dataclass(frozen=True)
class Choice:
    """What to play. Whatever is left open is settled anew for each run."""

    mode: Mode
    tilemap: TileMap | None = None
    size: Size | None = None
    seed: int | None = None
    players: tuple[str, ...] = ()
    rounds: int = 0
    tier: int = 0
    twists: tuple[str, ...] = ()
    start: Point | None = None  # in place of the map's own
    day: date | None = None  # of a daily game, in place of today

    def setup(self, app: App) -> Setup:
        return at_chosen_speed(app, self._setup(app))

    def _setup(self, app: App) -> Setup:
        if setup_of_day := row_of(self.mode).setup_of_day:
            return setup_of_day(self.day or today())
        mode, settings, seed = self.mode, app.settings, self.seed
        rules = replace(mode.rules, players=self.players or mode.rules.players, rounds=self.rounds or mode.rules.rounds)
        rules = replace(rules, twists=self.twists or rules.twists, tier=self.tier or rules.tier)
        size = self.size
        if mode.adjustable:
            move_ms, foods = settings["move_ms"] or rules.move_ms, settings["foods"] or rules.foods
            rules = replace(rules, move_ms=move_ms, foods=foods, bonus=settings["bonus"] and len(rules.players) == 1)
            size = size or _size(settings["board"])
        elif mode.fills_window:
            size = size or _size(settings["maze"]) or _size_for_window(app)
        setup = Setup.of(mode, rules, self.tilemap, size, seed)
        return replace(setup, board=replace(setup.board, starts={self.start: None})) if self.start else setup


def _size(text: str | None) -> Size | None:
    if not text:
        return None
    width, height = text.split("x")
    return int(width), int(height)


def _size_for_window(app: App) -> Size:
    width, height = ((room - margin) // CELL for room, margin in zip(app.canvas.rect.size, MARGINS, strict=True))
    return max(5, (width - 1) | 1), max(5, (height - 1) | 1)
