"""Playing a match: rounds, names and the match score."""

from pygame import Rect

from ....app.input.actions import Press
from ....engine.game import Event, Happened
from ....engine.pace import speed_name
from ....i18n import N_, _, pgettext
from ....modes.versus import ROUND_MOVES, Versus, seat_names
from ....ui.canvas import Canvas, line_pitch
from ....ui.layout import (
    CAPTION,
    DETAIL,
    GAP,
    LARGE,
    NOTE,
    SMALL_GAP,
    TINY,
    centered,
    columns,
    cut_right,
    cut_top,
    inset,
)
from ....ui.shapes import disc
from ...common import hud
from .snake_play import COUNTDOWN_MS, SnakePlay

INTERVAL_MS = 1500
SEAT_WIDTH, SEAT_HEIGHT, LENGTH_WIDTH = 200, 44, 48
PIP, PIP_PITCH = 10, 15
TAG_HEIGHT, TAG_REACH = 22, 16  # of a name beside a head
MOST_PIPS = 5  # a longer match shows its rounds as a number
BOTS_ALONE_BOOST = 8  # once every person is out, the round hurries to its end


class VersusPlay(SnakePlay):
    _interval_ms = 0.0

    @property
    def match(self) -> Versus:
        assert isinstance(self.run.game, Versus)
        return self.run.game

    def press(self, press: Press) -> None:
        if not self.match.between_rounds:  # the next round starts by itself
            super().press(press)

    def start(self) -> None:
        super().start()
        self.countdown_ms = COUNTDOWN_MS

    def unpause(self) -> None:
        if self.match.between_rounds:
            self.driver.started = False  # the next round has a countdown of its own
        super().unpause()

    def advance(self, ms: float) -> list[Event]:
        alone = all(person.snake.fate for person in self.driver.people.values())
        self.driver.pace.boost = BOTS_ALONE_BOOST if alone else 1
        events = super().advance(ms)
        if any(event.what is Happened.ROUND_OVER for event in events):
            self._interval_ms = INTERVAL_MS
        elif self.match.between_rounds and not self.match.ended:
            self._interval_ms -= ms
            if self._interval_ms <= 0:
                self.run.step(tuple(snake.heading for snake in self.match.snakes))
                self.driver.seat()
                self.start()
        return events

    def headline(self) -> str:
        if not self.match.ended:
            return super().headline()
        return self._announce(N_("You win the match"), N_("{name} wins the match"))

    def summary(self) -> dict[str, str]:
        return self.match.scores()

    def figures(self) -> dict[str, str]:
        left = hud.clock_time((ROUND_MOVES - self.match.round_moves) * self.driver.pace.move_ms / 1000)
        return {_("Longest snake wins in"): left, _("Speed"): speed_name(self.driver.pace.steady_ms)}

    def note(self) -> str:
        # Translators: the first player to win this many rounds wins the match.
        return _("Round {round}, first to {rounds}", round=self.match.round, rounds=self.setup.rules.rounds)

    def prompt(self) -> str:
        return "" if self.run.moves or self.driver.started else _("Press a direction to start.")

    def draw_strips(self, canvas: Canvas, area: Rect) -> Rect:
        count = len(self.match.snakes)
        strip, rest = cut_top(area, SEAT_HEIGHT, SMALL_GAP)
        strip = centered(strip, min(SEAT_WIDTH * count, strip.width) - SMALL_GAP, SEAT_HEIGHT)
        for seat, card in enumerate(columns(strip, count, SMALL_GAP)):
            self._draw_seat(canvas, seat, card)
        return super().draw_strips(canvas, rest)

    def _draw_seat(self, canvas: Canvas, seat: int, card: Rect) -> None:
        """A player's name, rounds won and length."""
        theme = canvas.theme
        snake = self.match.snakes[seat]
        ink = theme.dim if snake.fate else theme.snakes[seat]
        right, left = cut_right(inset(card, GAP, 4), LENGTH_WIDTH)
        name, wins = cut_top(left, line_pitch(DETAIL))
        label, figure = cut_top(right, line_pitch(TINY))
        length = pgettext("a snake that has crashed", "Out") if snake.fate else str(len(snake.body))
        canvas.box(card)
        canvas.label(seat_names(self.setup.rules.players)[seat], name, DETAIL, ink)
        canvas.text(_("Length").upper(), label.midright, TINY, theme.dim, "midright")
        canvas.text(length, figure.midright, LARGE, ink, "midright")
        self._draw_wins(canvas, seat, wins)

    def _draw_wins(self, canvas: Canvas, seat: int, line: Rect) -> None:
        theme = canvas.theme
        wins, rounds = self.match.wins[seat], self.setup.rules.rounds
        if rounds > MOST_PIPS:
            canvas.text(_("Won {wins} of {rounds}", wins=wins, rounds=rounds), line.midleft, CAPTION, theme.dim)
            return
        for number in range(rounds):
            pip = line.move_to(width=PIP).move(PIP_PITCH * number, 0)
            color = theme.snakes[seat] if number < wins else theme.raised
            disc(canvas.surface, color, canvas.pixels(pip).center, canvas.px(PIP))

    def draw_over(self, canvas: Canvas, area: Rect) -> None:
        if not self.match.round_moves:
            self._draw_name_tags(canvas, area)
        if self.match.between_rounds:
            timed_out = len(self.match.living) > 1
            detail = _("Time ran out, so length decided it.") if timed_out else _("The last one alive wins.")
            hud.draw_banner(canvas, self._announce(N_("You win the round"), N_("{name} wins the round")), detail)
        super().draw_over(canvas, area)

    def _announce(self, you_won: str, other_won: str) -> str:
        winner = self.match.round_winner
        players = self.setup.rules.players
        if winner is None:
            return _("A draw")
        return _(you_won) if players[winner] == "keys" else _(other_won, name=seat_names(players)[winner])

    def _draw_name_tags(self, canvas: Canvas, area: Rect) -> None:
        names = seat_names(self.setup.rules.players)
        camera = self.stage.camera
        reach = TAG_REACH + camera.cell / canvas.scale / 2
        for name, snake, color in zip(names, self.match.snakes, canvas.theme.snakes, strict=False):
            head = camera.at(snake.head) / canvas.scale + area.topleft
            tag = Rect(0, 0, canvas.text_width(name, NOTE) + 2 * SMALL_GAP, TAG_HEIGHT)
            tag.center = (head.x, head.y + (snake.heading.dy or -1) * reach)  # ahead, or else above
            canvas.box(tag, color, 8)
            canvas.text(name, tag.center, NOTE, canvas.theme.background, "center")
