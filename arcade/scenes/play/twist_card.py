"""A twist on a card: a small game that plays itself under it, its name and its rule."""

from dataclasses import replace
from functools import cache

from pygame import Rect

from ...ai.demo import Demo
from ...ai.showcase import showcase
from ...app.loop import App
from ...engine.game import Move
from ...engine.pace import Pace
from ...engine.run import Setup
from ...i18n import _
from ...jobs import Pending
from ...modes.classic import CLASSIC
from ...modes.twists.registry import TWISTS
from ...ui.canvas import Canvas, line_pitch
from ...ui.shapes import disc
from .art.stage import Stage

BOARD, SEED = (12, 10), 7
MOVES_BEFORE, MOVES_AFTER = 7, 60  # that are shown around the one on which the twist first acts
PADDING = 10
MOST_WEIGHT = 3
NARROW = 200  # a card with less width has smaller words
RULE_LINES = 4


class TwistCard:
    """Call `update` each frame. It stands still under reduced motion."""

    def __init__(self, app: App, name: str) -> None:
        self.twist, self._still = TWISTS[name], app.settings["reduced_motion"]
        self._stage = Stage(app.theme._replace(background=app.theme.panel), calm=True)
        self._pace = Pace(CLASSIC.rules.move_ms)
        self._demo = Pending[Demo]()

    def _make_demo(self) -> Demo:
        setup, opening = _showcase(self.twist.name)
        demo = Demo(setup, opening, len(opening) if self._still else max(0, len(opening) - MOVES_BEFORE))
        self._last_move = len(opening) + MOVES_AFTER
        self._stage.load_art(demo.game)
        return demo

    def update(self, ms: float) -> bool:
        self._demo.make_once(self._make_demo)
        if self._still or not (demo := self._demo.value):
            return self._demo.arrived()
        self._pace.follow(demo.game)
        for _step in range(self._pace.due(ms)):
            demo.step()
            self._stage.show(demo.events, self._pace.ms)
        if demo.game.moves > self._last_move:
            demo.restart()
        self._stage.update(ms)
        return True

    def draw_preview(self, canvas: Canvas, area: Rect) -> None:
        """The game alone, for a panel's background."""
        if not self._demo.value:
            return
        game = self._demo.value.game
        self._stage.draw(canvas.region(area), canvas.scale, game, self._pace.progress if game.moves else 1, whole=True)

    def draw(self, canvas: Canvas, card: Rect, selected: bool = False) -> None:
        """`card_height` gives a height at which the preview fills the width."""
        theme, inner, size = canvas.theme, card.inflate(-2 * PADDING, -2 * PADDING), _text_size(card.width)
        canvas.box(card.inflate((8, 8) if selected else (2, 2)), theme.accent if selected else theme.raised, 14)
        canvas.box(card, radius=12)
        top = inner.bottom - _words_height(card.width)
        self.draw_preview(canvas, Rect(inner.topleft, (inner.width, top - inner.top)))
        pips_left = inner.right - 4 - 10 * MOST_WEIGHT
        ink = theme.accent if selected else theme.text
        canvas.text(_(self.twist.title), (inner.left + 2, top + 20), size + 5, ink, width=pips_left - inner.left)
        for pip in range(MOST_WEIGHT):
            color = theme.danger if pip < self.twist.weight else theme.raised
            disc(canvas.surface, color, (canvas.px(pips_left + 8 + 10 * pip), canvas.px(top + 21)), canvas.px(8))
        rule = Rect(inner.left + 2, top + 36, inner.width - 2, RULE_LINES * line_pitch(size))
        canvas.paragraph(_(self.twist.rule), rule, size, theme.dim)


@cache
def _showcase(name: str) -> tuple[Setup, list[Move]]:
    setup = Setup.of(CLASSIC, replace(CLASSIC.rules, twists=(name,)), None, BOARD, SEED)
    return setup, showcase(setup)


def card_height(width: int) -> int:
    return 2 * PADDING + (width - 2 * PADDING) * (BOARD[1] + 2) // (BOARD[0] + 2) + _words_height(width)


def _text_size(width: int) -> int:
    return 12 if width < NARROW else 15


def _words_height(width: int) -> int:
    return 36 + (RULE_LINES if width < NARROW else RULE_LINES - 1) * line_pitch(_text_size(width))
