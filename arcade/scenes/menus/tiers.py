"""The card on which the gauntlet opens: its tiers, of which each win opens the next."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from ...app.loop import App
from ...app.scene import Command
from ...engine.rules import TIERS
from ...i18n import N_, _
from ...modes.gauntlet import TERMS, highest_open_tier
from ...ui.canvas import Canvas
from ...ui.layout import BODY, DETAIL, GAP, HEADING, NOTE, cut_left, cut_right, inset, rows
from ...ui.widgets import Row, page, page_body
from ..common.hearts import HEART_PITCH, draw_lives
from ..common.tiles import TileMenu, draw_tile
from ..play.launch import play
from ..play.setups import Choice
from ..play.slow_speed import slow_terms, speed_command

WIDEST = 720
TALLEST = 520
NUMBER = 44  # the diameter of a tier's
RECORD_WIDTH = 170


class TierMenu(TileMenu):
    choose_label = N_("Play")

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app)
        self.choice = choice
        self.highest = 0
        self.resume()

    def resume(self) -> None:
        highest = highest_open_tier(self.app.store.tallies())
        if highest != self.highest:
            self.highest = highest
            self.list.select(highest - 1)
        self._find_bests()

    def _find_bests(self) -> None:
        setups = (replace(self.choice, tier=tier).setup(self.app) for tier in range(1, TIERS + 1))
        self.bests = [self.app.store.best(setup.table) for setup in setups]

    def commands(self) -> list[Command]:
        return [*super().commands(), speed_command(self.app, slow_terms(self.choice.mode), self._find_bests)]

    def rows(self) -> list[Row]:
        return [Row(_("Tier {tier}", tier=tier), partial(self.play, tier)) for tier in range(1, TIERS + 1)]

    def play(self, tier: int) -> None:
        if tier > self.highest:
            self.app.toast(_("Win tier {tier} to open it.", tier=tier - 1))
        else:
            play(self.app, replace(self.choice, tier=tier))

    def places(self, canvas: Canvas) -> list[Rect]:
        body = page_body(canvas, WIDEST)
        return rows(body.move_to(height=min(body.height, TALLEST)), TIERS, GAP)

    def draw(self, canvas: Canvas) -> None:
        page(canvas, _(self.choice.mode.title), _("A win opens the next tier."), WIDEST)
        for index, (row, tile) in enumerate(zip(self.rows(), self.places(canvas), strict=True)):
            draw_tile(canvas, tile, self.list.clickable(canvas, tile, index, row.choose))
            self._draw_tier(canvas, inset(tile, GAP), index + 1, row.label)
        self.draw_bar(canvas)

    def _draw_tier(self, canvas: Canvas, area: Rect, tier: int, title: str) -> None:
        theme = canvas.theme
        terms = TERMS[tier]
        is_open = tier <= self.highest
        number, area = cut_left(area, NUMBER, GAP)
        record, words = cut_right(area, RECORD_WIDTH)
        heading, line = rows(words, 2)
        canvas.disc(number.center, NUMBER, theme.accent if is_open else theme.raised)
        canvas.label(str(tier), number, HEADING, theme.background if is_open else theme.dim, "center")
        name = canvas.label(title, heading, HEADING, theme.text if is_open else theme.dim)
        _name, beside = cut_left(heading, name.width, GAP)
        draw_lives(canvas, beside.move_to(width=HEART_PITCH * terms.lives), terms.lives, terms.lives)
        summary = _("Speed ×{speed:g}. A card lasts {stages} stages.", speed=terms.speed, stages=terms.card_stages)
        canvas.label(summary, line, DETAIL, theme.dim)
        if best := self.bests[tier - 1]:
            canvas.label(_("Best {score:,}", score=best.score), record, BODY, theme.accent, "midright")
        else:
            standing = _("No best yet") if is_open else _("Win tier {tier} to open it.", tier=tier - 1)
            canvas.label(standing, record, NOTE, theme.dim, "midright")
