"""The end card: why the run ended, how it did, and one clear next step."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from ....app.input.actions import Action, Press
from ....app.loop import App
from ....app.scene import Command, Scene
from ....engine.game import Ending
from ....i18n import language
from ....ui.canvas import Canvas
from ....ui.shapes import shade, star
from ....ui.widgets import BAR_HEIGHT, button_width, draw_button
from ..art.confetti import CONFETTI_MS, draw_confetti
from .awards import Award, draw_awards
from .outcome import Outcome

DELAY_MS = 600  # the crash is seen before the card covers it
STARS, STAR_MS = 3, 280  # they light one after another
WIDTH, MARGIN = 500, 28
LINE, AWARDS, BUTTON, OFFERS = 22, 52, 46, 32  # heights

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
        self._make_outcome, self._make_offers, self._animate = outcome, offers, animate
        self.awards, self._awards_sounded = awards, False
        self._word()
        self._calm = app.settings["reduced_motion"]
        self._shown_ms: float = 0 if self.outcome.ending is Ending.QUIT else -DELAY_MS

    def _word(self) -> None:
        self.outcome, self._offers, self._language = self._make_outcome(), self._make_offers(), language()

    def resume(self) -> None:
        if self._language != language():
            self._word()

    def commands(self) -> list[Command]:
        return self._offers

    def dispatch(self, press: Press) -> None:
        if self._shown_ms < 0 and (press.action in (Action.BACK, Action.PAUSE) or press.key == "p"):
            self._shown_ms = 0  # it was meant to pause, a moment too late
        else:
            super().dispatch(press)

    def update(self, ms: float) -> bool:
        lit = self._stars_lit
        lasts = max(STAR_MS * (1 + (self.outcome.stars or 0)), CONFETTI_MS if self.outcome.new_best else 0)
        lively = self._shown_ms < lasts
        self._shown_ms += ms
        if self._stars_lit > lit:
            self.app.play_sound(f"star-{self._stars_lit}")
        if self.awards and not self._awards_sounded and self._shown_ms >= STAR_MS * (1 + (self.outcome.stars or 0)):
            self._awards_sounded = True  # after the stars
            self.app.play_sound("achievement")
        return self._animate(ms) or lively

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
        parts: list[Part] = [(52, self._draw_headline)]
        if outcome.stars is not None:
            parts.append((76, self._draw_stars))
        if outcome.players == 1:
            parts.append((76, self._draw_score))
        if outcome.standing:
            parts.append((34, self._draw_standing))
        if len(outcome.figures) > 1:
            parts.append((72, self._draw_figures))
        if lines := self._lines(canvas):
            parts.append((LINE * len(lines) + 6, self._draw_lines))
        if self.awards:
            parts.append((AWARDS, partial(draw_awards, awards=self.awards)))
        return [
            *parts,
            (BUTTON + 16, self._draw_next_step),
            (OFFERS * len(self._offer_rows(canvas)), self._draw_offers),
        ]

    def _draw_card(self, canvas: Canvas) -> None:
        parts = self._parts(canvas)
        card = Rect(0, 0, WIDTH, sum(height for height, _draw in parts) + 32)
        card.center = canvas.rect.centerx, (canvas.rect.height - BAR_HEIGHT) // 2
        canvas.card(card)
        top = card.top + 16
        for height, draw in parts:
            draw(canvas, Rect(card.left + MARGIN, top, WIDTH - 2 * MARGIN, height))
            top += height

    def _draw_headline(self, canvas: Canvas, area: Rect) -> None:
        theme, headline = canvas.theme, self.outcome.headline
        color = {Ending.WON: theme.accent, Ending.QUIT: theme.text}.get(self.outcome.ending, theme.danger)
        color = theme.accent if self.outcome.players > 1 else color  # the winner may be at this keyboard too
        size = min(32, 32 * area.width // (canvas.text_width(headline, 32) + 8))
        canvas.text(headline, area.center, size, color, "center")

    def _draw_stars(self, canvas: Canvas, area: Rect) -> None:
        for number in range(STARS):
            side, lit = number - STARS // 2, number < self._stars_lit
            center = canvas.px(area.centerx + 76 * side), canvas.px(area.centery + 7 * abs(side) - 2)
            age = self._shown_ms / STAR_MS - number - 1
            swell = max(0, 1 - age) ** 2 / 2 if lit and not self._calm else 0
            radius = canvas.px((35 - 6 * abs(side)) * (1 + swell))
            color = canvas.theme.accent if lit else canvas.theme.raised
            star(canvas.surface, shade(color, -0.4), (center[0], center[1] + canvas.px(3)), radius)
            star(canvas.surface, color, center, radius)

    def _draw_score(self, canvas: Canvas, area: Rect) -> None:
        label, value = next(iter(self.outcome.figures.items()))
        canvas.text(label.upper(), (area.centerx, area.top + 11), 12, canvas.theme.dim, "center")
        canvas.text(value, (area.centerx, area.top + 46), 54, anchor="center", width=area.width)

    def _draw_standing(self, canvas: Canvas, area: Rect) -> None:
        theme, standing, best = canvas.theme, self.outcome.standing, self.outcome.new_best
        words = canvas.text(standing, area.center, 20 if best else 16, theme.accent if best else theme.dim, "center")
        for x in (words.left - 18, words.right + 18) if best else ():
            star(canvas.surface, theme.accent, (canvas.px(x), canvas.px(area.centery)), canvas.px(9))

    def _draw_figures(self, canvas: Canvas, area: Rect) -> None:
        theme, match = canvas.theme, self.outcome.players > 1
        figures = list(self.outcome.figures.items())[0 if match else 1 :]
        canvas.box(panel := area.inflate(0, -12), theme.background)
        for place, (label, value) in enumerate(figures):
            width = panel.width / len(figures)
            x, color = panel.left + width * (place + 0.5), theme.snakes[place] if match else theme.text
            canvas.text(label.upper(), (x, panel.top + 16), 11, theme.dim, "center", width - 4)
            canvas.text(value, (x, panel.top + 39), 22, color, "center", width - 4)

    def _lines(self, canvas: Canvas) -> list[str]:
        return [part for line in self.outcome.lines for part in canvas.wrap(line, WIDTH - 2 * MARGIN, 15)]

    def _draw_lines(self, canvas: Canvas, area: Rect) -> None:
        for number, line in enumerate(self._lines(canvas)):
            canvas.text(line, (area.centerx, area.top + LINE * (number + 0.5) + 2), 15, anchor="center")

    def _draw_next_step(self, canvas: Canvas, area: Rect) -> None:
        theme, button, face = canvas.theme, self.button(self._offers[0]), area.inflate(0, BUTTON - area.height)
        color = shade(theme.accent, 0.2) if canvas.hotspot(face, button.click) else theme.accent
        canvas.box(face.move(0, 3), shade(theme.accent, -0.4), 12)
        canvas.box(face, color, 12)
        canvas.text(button.label, face.center, 22, theme.background, "center", face.width - 130)
        cap = Rect(0, 0, canvas.text_width(button.key, 12) + 14, 22).move_to(midright=(face.right - 12, face.centery))
        canvas.box(cap, shade(theme.accent, -0.18), 6)
        canvas.text(button.key, cap.center, 12, theme.background, "center")

    def _offer_rows(self, canvas: Canvas) -> list[list[Command]]:
        rows: list[list[Command]] = []
        for offer in self._offers[1:]:
            if offer.in_bar:
                continue
            if rows and self._width(canvas, [*rows[-1], offer]) <= WIDTH - MARGIN:
                rows[-1].append(offer)
            else:
                rows.append([offer])
        return rows

    def _width(self, canvas: Canvas, offers: list[Command]) -> int:
        return sum(button_width(canvas, self.button(offer)) for offer in offers)

    def _draw_offers(self, canvas: Canvas, area: Rect) -> None:
        for number, row in enumerate(self._offer_rows(canvas)):
            left = area.centerx - self._width(canvas, row) // 2 + 8
            for offer in row:
                draw_button(canvas, self.button(offer), left, area.top + OFFERS * number + OFFERS // 2 + 2)
                left += self._width(canvas, [offer])
