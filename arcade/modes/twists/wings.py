"""Wings: foods drift and bounce."""

from ...engine.picture import Depth, Piece
from ...grid import Point
from ...i18n import N_
from .twist import Twist

MOVES_PER_FLAP = 2
DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Wings(Twist):
    """A food's note is the way it flies."""

    name = "wings"
    title = N_("Wings")
    rule = N_("Foods fly about, and bounce off whatever they meet.")
    icon = "wings-icon"
    weight = 3

    def served(self, food: Point) -> None:
        self.notes[food] = self.chance.choice(DIAGONALS)

    def after_move(self) -> None:
        if self.game.moves % MOVES_PER_FLAP == 0:
            # A food that a head is about to take stays, so that a well-aimed move is never cheated.
            within_a_bite = self.near_heads(1)
            for food in [food for food in self.game.foods if food not in within_a_bite]:
                self._fly(food)

    def _fly(self, food: Point) -> None:
        dx, dy = self.notes[food]
        for across, down in ((dx, dy), (-dx, dy), (dx, -dy), (-dx, -dy)):
            cell = Point(food.x + across, food.y + down)
            if cell in self.game.board.grid and self.can_move_food(food, cell):
                self.notes[food] = across, down
                self.game.move_food(food, cell)
                if (across, down) != (dx, dy) and cell in self.near_heads():
                    self.announce(cell, "flutter")
                return

    def pieces(self) -> list[Piece]:
        sprite = "wings-down" if self.game.moves % MOVES_PER_FLAP else "wings-up"
        return [Piece(sprite, food, self.game.food_origins.get(food), layer=Depth.GROUND) for food in self.game.foods]
