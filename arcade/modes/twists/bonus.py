"""The timed bonus. It is a setting, `Rules.bonus`, so it is not in the table of twists."""

from collections.abc import Iterator

from ...engine.board import moves_between
from ...engine.game import Event, Happened
from ...engine.picture import Piece
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_
from .twist import Twist

STREAM = 1
POINTS = 50
FOODS_PER_BONUS = 5
SPARE_MOVES = 12  # beyond the straight way to it


class Bonus(Twist):
    name = "bonus"
    title = N_("Timed bonus food")
    rule = N_("Every fifth food brings a star, which is worth 50 while it lasts.")

    def start(self) -> None:
        self.cell: Point | None = None
        self.born = self.expires = 0
        self.due = False

    def ate(self, snake: Snake, food: Point) -> None:
        self.due = self.due or self.game.eaten % FOODS_PER_BONUS == 0

    def entered(self, snake: Snake, cell: Point) -> None:
        if cell == self.cell:
            self.cell = None
            self.game.score += POINTS
            self.game.events.append(Event(Happened.BONUS, cell, POINTS))

    def after_move(self) -> None:
        game = self.game
        if self.cell and (game.moves >= self.expires or self.cell in game.foods or game.is_wall(self.cell)):
            self.cell = None
        if self.due and (cell := game.cell_for_food(STREAM, game.eaten // FOODS_PER_BONUS)):
            self.cell = cell
            self.born = game.moves
            self.expires = game.moves + moves_between(game.snakes[0].head, cell) + SPARE_MOVES
        self.due = False

    def pieces(self) -> Iterator[Piece]:
        if self.cell:
            yield Piece("star", self.cell, time_left=(self.expires - self.game.moves) / (self.expires - self.born))
