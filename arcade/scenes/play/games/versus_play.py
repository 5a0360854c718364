"""Playing a match: rounds, names and the match score."""

from pygame import Rect

from ....app.input.actions import Action, Press
from ....engine.game import Event, Happened
from ....engine.pace import speed_name
from ....i18n import N_, _, pgettext
from ....modes.versus import ROUND_MOVES, Versus, seat_names
from ....ui.canvas import Canvas
from ....ui.shapes import disc
from ...common import hud
from .snake_play import COUNTDOWN_MS, SnakePlay

INTERVAL_MS = 1500
SEAT_WIDTH, SEAT_HEIGHT, SEAT_GAP = 200, 44, 8
MOST_PIPS = 5  # a longer match shows its rounds as a number
BOTS_ALONE_BOOST = 8  # once every person is out, the round hurries to its end


class VersusPlay(SnakePlay):
    _interval_ms = 0.0

    @property
    def match(self) -> Versus:
        assert isinstance(self.run.game, Versus)
        return self.run.game

    def press(self, press: Press) -> None:
        if self.match.between_rounds:
            return  # the next round starts by itself
        if press.action is Action.CONFIRM and not self.driver.started and not self.paused:
            self.start()
        else:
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
        width = min(SEAT_WIDTH, area.width // count)
        for seat in range(count):
            place = Rect(area.centerx + width * (seat - count / 2), area.top + 2, width, SEAT_HEIGHT)
            self._draw_seat(canvas, seat, place.inflate(-SEAT_GAP, 0))
        used = SEAT_HEIGHT + SEAT_GAP
        return super().draw_strips(canvas, Rect(area.left, area.top + used, area.width, area.height - used))

    def _draw_seat(self, canvas: Canvas, seat: int, place: Rect) -> None:
        """A player's name, rounds won and length."""
        theme, snake, wins, rounds = (
            canvas.theme,
            self.match.snakes[seat],
            self.match.wins[seat],
            self.setup.rules.rounds,
        )
        color, left, right = theme.snakes[seat], place.left + 12, place.right - 12
        ink = theme.dim if snake.fate else color
        canvas.box(place)
        canvas.text(seat_names(self.setup.rules.players)[seat], (left, place.top + 14), 15, ink, width=place.width - 72)
        canvas.text(_("Length").upper(), (right, place.top + 11), 10, theme.dim, "midright")
        canvas.text(
            pgettext("a snake that has crashed", "Out") if snake.fate else str(len(snake.body)),
            (right, place.top + 29),
            20,
            ink,
            "midright",
        )
        if rounds > MOST_PIPS:
            canvas.text(_("Won {wins} of {rounds}", wins=wins, rounds=rounds), (left, place.top + 32), 12, theme.dim)
            return
        for pip in range(rounds):
            center = canvas.px(left + 5 + 15 * pip), canvas.px(place.top + 32)
            disc(canvas.surface, color if pip < wins else theme.raised, center, canvas.px(10))

    def draw_over(self, canvas: Canvas, area: Rect) -> None:
        if not self.match.round_moves:
            self._draw_name_tags(canvas, area)
        if self.match.between_rounds:
            detail = (
                _("Time ran out, so length decided it.")
                if len(self.match.living) > 1
                else _("The last one alive wins.")
            )
            hud.draw_banner(canvas, self._announce(N_("You win the round"), N_("{name} wins the round")), detail)
        super().draw_over(canvas, area)

    def _announce(self, you_won: str, other_won: str) -> str:
        winner, players = self.match.round_winner, self.setup.rules.players
        if winner is None:
            return _("A draw")
        return _(you_won) if players[winner] == "keys" else _(other_won, name=seat_names(players)[winner])

    def _draw_name_tags(self, canvas: Canvas, area: Rect) -> None:
        names, camera = seat_names(self.setup.rules.players), self.stage.camera
        for name, snake, color in zip(names, self.match.snakes, canvas.theme.snakes, strict=False):
            head = camera.at(snake.head) / canvas.scale + area.topleft
            tag = Rect(0, 0, canvas.text_width(name, 14) + 16, 22)
            tag.center = (head.x, head.y + (snake.heading.dy or -1) * (16 + camera.cell / canvas.scale / 2))
            canvas.box(tag, color, 8)
            canvas.text(name, tag.center, 14, canvas.theme.background, "center")
