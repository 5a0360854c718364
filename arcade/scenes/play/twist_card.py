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
from ...jobs import Later
from ...modes.classic import CLASSIC
from ...modes.twists.registry import TWISTS
from ...ui.canvas import Canvas, line_pitch
from ...ui.layout import CAPTION, DETAIL, LABEL, LARGE, columns, cut_bottom, cut_right, cut_top, inset
from ...ui.shapes import disc
from .art.stage import Stage

BOARD, SEED = (12, 10), 7
MOVES_BEFORE, MOVES_AFTER = 7, 60  # that are shown around the one on which the twist first acts
PADDING = 10
TITLE_HEIGHT = 36
MOST_WEIGHT = 3
PIP, PIP_PITCH = 8, 10
RULE_LINES = 4
NARROW = 200  # a card with less width has smaller words


class TwistCard:
    """Call `update` each frame. It stands still under reduced motion."""

    def __init__(self, app: App, name: str, dots: int | None = None) -> None:
        """A gauntlet gives its own `dots`, since a replay's may be older than the twist's."""
        self.twist = TWISTS[name]
        self.dots = self.twist.weight if dots is None else dots
        self._still = app.settings["reduced_motion"]
        self._stage = Stage(app.theme._replace(background=app.theme.panel), calm=True)
        self._pace = Pace(CLASSIC.rules.move_ms)
        self._demo = Later[Demo]()

    def _make_demo(self) -> Demo:
        """A job. The loop leaves the stage alone until the demo has come."""
        setup, opening = _showcase(self.twist.name)
        demo = Demo(setup, opening, len(opening) if self._still else max(0, len(opening) - MOVES_BEFORE))
        self._stage.load_art(demo.game)
        return demo

    def update(self, ms: float) -> bool:
        demo = self._demo.value
        if self._still or not demo:
            return False
        self._pace.follow(demo.game)
        for _step in range(self._pace.due(ms)):
            demo.step()
            self._stage.show(demo.events, self._pace.ms)
        _setup, opening = _showcase(self.twist.name)
        if demo.game.moves > len(opening) + MOVES_AFTER:
            demo.restart()
        self._stage.update(ms)
        return True

    def draw_preview(self, canvas: Canvas, area: Rect) -> None:
        """The game alone, for a panel's background."""
        if demo := self._demo.get(self.twist.name, self._make_demo):
            progress = self._pace.progress if demo.game.moves else 1
            self._stage.draw(canvas.region(area), canvas.scale, demo.game, progress, whole=True)

    def draw(self, canvas: Canvas, card: Rect, selected: bool = False) -> None:
        """`card_height` gives a height at which the preview fills the width."""
        theme = canvas.theme
        edge, edge_color = (4, theme.accent) if selected else (1, theme.raised)
        canvas.box(inset(card, -edge), edge_color, 14)
        canvas.box(card, radius=12)
        words, preview = cut_bottom(inset(card, PADDING), _words_height(card.width))
        heading, rule = cut_top(words, TITLE_HEIGHT)
        pips, title = cut_right(heading, PIP_PITCH * MOST_WEIGHT)
        self.draw_preview(canvas, preview)
        title_size, rule_size = (LABEL, CAPTION) if card.width < NARROW else (LARGE, DETAIL)
        ink = theme.accent if selected else theme.text
        canvas.label(_(self.twist.title), title, title_size, ink)
        for number, pip in enumerate(columns(pips, MOST_WEIGHT)):
            color = theme.danger if number < self.dots else theme.raised
            disc(canvas.surface, color, canvas.pixels(pip).center, canvas.px(PIP))
        canvas.paragraph(
            _(self.twist.rule), rule.move_to(height=RULE_LINES * line_pitch(rule_size)), rule_size, theme.dim
        )


@cache
def _showcase(name: str) -> tuple[Setup, list[Move]]:
    setup = Setup.of(CLASSIC, replace(CLASSIC.rules, twists=(name,)), None, BOARD, SEED)
    return setup, showcase(setup)


def card_height(width: int) -> int:
    return 2 * PADDING + (width - 2 * PADDING) * (BOARD[1] + 2) // (BOARD[0] + 2) + _words_height(width)


def _words_height(width: int) -> int:
    rule = RULE_LINES * line_pitch(CAPTION) if width < NARROW else (RULE_LINES - 1) * line_pitch(DETAIL)
    return TITLE_HEIGHT + rule
