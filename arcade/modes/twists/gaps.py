"""Gaps: every other cell of a body can be crossed."""

from ...engine.game import Ending
from ...engine.hooks import Reprieve
from ...engine.picture import Picture
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_
from .twist import Twist


def is_gap(cell: Point) -> bool:
    """Gaps lie like the squares of a chessboard and never move, so that a player can aim at one."""
    return (cell.x + cell.y) % 2 == 1


class Gaps(Twist):
    name = "gaps"
    title = N_("Gaps")
    rule = N_("Your body is a string of beads. Slip through between them.")
    icon = "gaps-icon"
    weight = 0

    def reprieve(self, snake: Snake, target: Point | None, fate: Ending) -> Reprieve | None:
        meets_body = fate in (Ending.SELF, Ending.RIVAL) and target in self.game.occupied
        return Reprieve.PASS if meets_body and target and is_gap(target) else None

    def reprieved(self, snake: Snake, target: Point | None) -> None:
        self.announce(target or snake.head, "thread")

    def obstacles(self, body: dict[Point, int], own: bool) -> dict[Point, int]:
        return {cell: time for cell, time in body.items() if not is_gap(cell)}

    def decorate(self, picture: Picture) -> Picture:
        snakes = [snake._replace(beads={cell for cell in snake.body if not is_gap(cell)}) for snake in picture.snakes]
        return picture._replace(snakes=snakes)
