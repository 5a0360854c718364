"""The end card: why the run ended, how it did, and one clear next step."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from ....app.input.actions import Action, Press
from ....app.loop import App
from ....app.scene import Command, Scene
from ....engine.game import Ending
from ....i18n import language
from ....ui.canvas import Canvas, line_pitch
from ....ui.layout import (
    BODY,
    CAPTION,
    DETAIL,
    GAP,
    HEADING,
    LARGE,
    SMALL_GAP,
    TINY,
    centered,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    inset,
)
from ....ui.shapes import shade, star
from ....ui.widgets import BAR_HEIGHT, LIP, Button, button_width, draw_button, raised_box
from ..art.confetti import CONFETTI_MS, draw_confetti
from .awards import Award, draw_awards
from .outcome import Outcome

DELAY_MS = 600  # the crash is seen before the card covers it
STAR_MS = 280  # they light one after another
WIDTH, MARGIN, PADDING = 500, 28, 16
HEADLINE, STAR_ROW, SCORE, STANDING, FIGURES = 52, 76, 76, 34, 72  # heights
LINE, AWARDS, BUTTON, OFFERS = 22, 52, 46, 32
HEADLINE_SIZE, SCORE_SIZE = 32, 54
OUTER_STAR, MIDDLE_STAR = (29, 5), (35, -2)  # a radius, and how far it is dropped
STANDING_STAR = 9
KEY_ROOM = 65  # at each end of the large button

Part = tuple[int, Callable[[Canvas, Rect], None]]  # a height, and what draws there


class End(Scene):
    """The first offer is the large button. Those that are not in the bar stand under it."""

    overlay = True

    def __init__(
        self,
        app: App,
        outcome: Callable[[], Outcome],
        offers: Callable[[], list[Command]],
        animate: Callable[[float], bool],
        awards: Sequence[Award],
    ) -> None:
        """`animate` keeps the board under the card moving."""
        super().__init__(app)
        self._make_outcome = outcome
        self._make_offers = offers
        self._animate = animate
        self.awards = awards
        self._translate()
        self._calm = app.settings["reduced_motion"]
        self._shown_ms: float = 0 if self.outcome.ending is Ending.QUIT else -DELAY_MS

    def _translate(self) -> None:
        self.outcome = self._make_outcome()
        self._offers = self._make_offers()
        self._language = language()

    def resume(self) -> None:
        if self._language != language():
            self._translate()

    def commands(self) -> list[Command]:
        return self._offers

    def dispatch(self, press: Press) -> None:
        if self._shown_ms < 0 and (press.action in (Action.BACK, Action.PAUSE) or press.key == "p"):
            self._shown_ms = 0  # it was meant to pause, a moment too late
        else:
            super().dispatch(press)

    def update(self, ms: float) -> bool:
        lit_before = self._stars_lit
        stars_end_ms = STAR_MS * (1 + (self.outcome.stars or 0))
        in_stars = self._shown_ms < stars_end_ms
        in_confetti = self.outcome.new_best and self._shown_ms < CONFETTI_MS
        self._shown_ms += ms
        if self._stars_lit > lit_before:
            self.app.play_sound(f"star-{self._stars_lit}")
        if self.awards and in_stars and self._shown_ms >= stars_end_ms:
            self.app.play_sound("achievement")
        return self._animate(ms) or in_stars or in_confetti

    @property
    def _stars_lit(self) -> int:
        return max(0, min(self.outcome.stars or 0, int(self._shown_ms // STAR_MS)))

    def draw(self, canvas: Canvas) -> None:
        if self._shown_ms >= 0:
            canvas.darken(0.55)
            if self.outcome.new_best and not self._calm:
                draw_confetti(canvas, self._shown_ms)
            self._draw_card(canvas)
        self.draw_bar(canvas)

    def _parts(self, canvas: Canvas) -> list[Part]:
        outcome = self.outcome
        parts: list[Part] = [(HEADLINE, self._draw_headline)]
        if outcome.stars is not None:
            parts.append((STAR_ROW, self._draw_stars))
        if outcome.players == 1:
            parts.append((SCORE, self._draw_score))
        if outcome.standing:
            parts.append((STANDING, self._draw_standing))
        if len(outcome.figures) > 1:
            parts.append((FIGURES, self._draw_figures))
        for sentence in outcome.lines:
            parts += [(LINE, partial(_draw_line, line)) for line in canvas.wrap(sentence, WIDTH - 2 * MARGIN, DETAIL)]
        if self.awards:
            parts.append((AWARDS, partial(draw_awards, awards=self.awards)))
        parts.append((BUTTON + PADDING, self._draw_next_step))
        return parts + [(OFFERS, partial(_draw_buttons, row)) for row in self._offer_rows(canvas)]

    def _draw_card(self, canvas: Canvas) -> None:
        parts = self._parts(canvas)
        _bar, room = cut_bottom(canvas.rect, BAR_HEIGHT)
        card = centered(room, WIDTH, sum(height for height, _draw in parts) + 2 * PADDING)
        canvas.card(card)
        rest = inset(card, MARGIN, PADDING)
        for height, draw in parts:
            area, rest = cut_top(rest, height)
            draw(canvas, area)

    def _draw_headline(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        headline = self.outcome.headline
        color = {Ending.WON: theme.accent, Ending.QUIT: theme.text}.get(self.outcome.ending, theme.danger)
        if self.outcome.players > 1:
            color = theme.accent  # the winner may be at this keyboard too
        shrink = min(1, area.width / (canvas.text_width(headline, HEADLINE_SIZE) + SMALL_GAP))
        canvas.text(headline, area.center, int(HEADLINE_SIZE * shrink), color, "center")

    def _draw_stars(self, canvas: Canvas, area: Rect) -> None:
        most = self.outcome.most_stars
        for number, slot in enumerate(columns(centered(area, most * area.height, area.height), most)):
            size, drop = OUTER_STAR if number in (0, most - 1) else MIDDLE_STAR
            lit = number < self._stars_lit
            age = self._shown_ms / STAR_MS - number - 1
            swell = max(0, 1 - age) ** 2 / 2 if lit and not self._calm else 0
            radius = canvas.px(size * (1 + swell))
            slot.move_ip(0, drop)
            color = canvas.theme.accent if lit else canvas.theme.raised
            star(canvas.surface, shade(color, -0.4), canvas.pixels(slot.move(0, LIP)).center, radius)
            star(canvas.surface, color, canvas.pixels(slot).center, radius)

    def _draw_score(self, canvas: Canvas, area: Rect) -> None:
        label, value = next(iter(self.outcome.figures.items()))
        heading, figure = cut_top(area, line_pitch(CAPTION))
        canvas.text(label.upper(), heading.center, CAPTION, canvas.theme.dim, "center")
        canvas.label(value, figure, SCORE_SIZE, anchor="center")

    def _draw_standing(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        if not self.outcome.new_best:
            canvas.text(self.outcome.standing, area.center, BODY, theme.dim, "center")
            return
        words = canvas.text(self.outcome.standing, area.center, LARGE, theme.accent, "center")
        with_stars = canvas.pixels(inset(words, -2 * STANDING_STAR, 0))
        for center in (with_stars.midleft, with_stars.midright):
            star(canvas.surface, theme.accent, center, canvas.px(STANDING_STAR))

    def _draw_figures(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        is_match = self.outcome.players > 1
        figures = list(self.outcome.figures.items())
        if not is_match:
            del figures[0]  # it is shown large
        panel = inset(area, 0, GAP // 2)
        canvas.box(panel, theme.background)
        for number, column in enumerate(columns(inset(panel, 2, SMALL_GAP), len(figures), 4)):
            label, value = figures[number]
            heading, figure = cut_top(column, line_pitch(TINY))
            color = theme.snakes[number] if is_match else theme.text
            canvas.text(label.upper(), heading.center, TINY, theme.dim, "center", column.width)
            canvas.text(value, figure.center, HEADING, color, "center", column.width)

    def _draw_next_step(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        button = self.button(self._offers[0])
        face = centered(area, area.width, BUTTON)
        color = shade(theme.accent, 0.2) if canvas.hotspot(face, button.click) else theme.accent
        raised_box(canvas, face.move_to(height=BUTTON + LIP), color, 12)
        canvas.text(button.label, face.center, HEADING, theme.background, "center", face.width - 2 * KEY_ROOM)
        cap, _rest = cut_right(inset(face, GAP), canvas.text_width(button.key, CAPTION) + GAP)
        canvas.box(cap, shade(theme.accent, -0.18), 6)
        canvas.text(button.key, cap.center, CAPTION, theme.background, "center")

    def _offer_rows(self, canvas: Canvas) -> list[list[Button]]:
        rows: list[list[Button]] = []
        for button in (self.button(offer) for offer in self._offers[1:] if not offer.in_bar):
            if rows and _width(canvas, [*rows[-1], button]) <= WIDTH - MARGIN:
                rows[-1].append(button)
            else:
                rows.append([button])
        return rows


def _draw_line(line: str, canvas: Canvas, area: Rect) -> None:
    canvas.text(line, area.center, DETAIL, anchor="center")


def _draw_buttons(buttons: list[Button], canvas: Canvas, area: Rect) -> None:
    left = area.centerx - _width(canvas, buttons) // 2 + SMALL_GAP  # a button's width has a gap at its end
    for button in buttons:
        draw_button(canvas, button, left, area.centery)
        left += button_width(canvas, button)


def _width(canvas: Canvas, buttons: list[Button]) -> int:
    return sum(button_width(canvas, button) for button in buttons)
