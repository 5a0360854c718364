"""Playing a match: rounds, names and the match score."""

from pygame import Rect

from ...app.input.actions import Action, Press
from ...engine.game import Event, Happened
from ...modes.versus import Versus, seat_names
from ...ui.canvas import Canvas
from ..common import hud
from .snake_play import COUNTDOWN_MS, SnakePlay

INTERVAL_MS = 1500
BOTS_ALONE_BOOST = 8  # once every person is out, the round hurries to its end


class VersusPlay(SnakePlay):
    _interval_ms = 0.0

    @property
    def match(self) -> Versus:
        assert isinstance(self.run.game, Versus)
        return self.run.game

    def press(self, press: Press) -> None:
        if self.match.between_rounds and not self.paused:
            return  # the next round starts by itself
        if press.action is Action.CONFIRM and not self.driver.started and not self.paused:
            self.start()
        else:
            super().press(press)

    def start(self) -> None:
        super().start()
        self.countdown_ms = COUNTDOWN_MS

    def interrupt(self) -> None:
        self.paused = bool(self.run.moves or self.driver.started) and not self.match.ended

    def toggle_pause(self) -> None:
        if self.match.between_rounds:
            self.paused = not self.paused
        else:
            super().toggle_pause()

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
        return self._announce("You win the match", "{name} wins the match") if self.match.ended else super().headline()

    def summary(self) -> dict[str, str]:
        return self.match.scores()

    def figures(self) -> dict[str, str]:
        return self.match.scores() | {"Speed": f"{self.driver.pace.ms:.0f} ms"}

    def note(self) -> str:
        return f"Round {self.match.round}, first to {self.setup.rules.rounds}"

    def prompt(self) -> str:
        return "" if self.run.moves or self.driver.started else "Press a direction to start."

    def draw_over(self, canvas: Canvas) -> None:
        if not self.match.round_moves:
            self._draw_name_tags(canvas)
        if self.match.between_rounds and not self.paused:
            hud.draw_banner(canvas, self._announce("You win the round", "{name} wins the round"))
        super().draw_over(canvas)

    def _announce(self, you_won: str, other_won: str) -> str:
        winner, players = self.match.round_winner, self.setup.rules.players
        if winner is None:
            return "A draw"
        return you_won if players[winner] == "keys" else other_won.format(name=seat_names(players)[winner])

    def _draw_name_tags(self, canvas: Canvas) -> None:
        names, camera = seat_names(self.setup.rules.players), self.stage.camera
        for name, snake, color in zip(names, self.match.snakes, canvas.theme.snakes, strict=False):
            head = camera.at(snake.head) / canvas.scale + hud.board_area(canvas).topleft
            tag = Rect(0, 0, canvas.text_width(name, 14) + 16, 22)
            tag.center = (head.x, head.y + (snake.heading.dy or -1) * (16 + camera.cell / canvas.scale / 2))
            canvas.box(tag, color, 8)
            canvas.text(name, tag.center, 14, canvas.theme.background, "center")
