"""The locked exit. Every level has it, so it is not in the table of twists."""

from ...engine.game import Ending, Event, Happened
from ...engine.picture import Piece
from ...i18n import N_
from .twist import Twist


class Gate(Twist):
    name = "gate"
    title = N_("Locked exit")
    rule = N_("The exit opens once the quota is eaten.")
    ending = Ending.WALL
    death = N_("The exit was still locked")

    def start(self) -> None:
        self.walls = set(self.game.exits if self.game.rules.quota else ())

    def after_move(self) -> None:
        if self.walls and self.game.eaten >= self.game.rules.quota:
            self.game.events += [Event(Happened.OPENED, cell) for cell in sorted(self.walls)]
            self.walls = set()

    def pieces(self) -> list[Piece]:
        return [Piece("gate", cell) for cell in self.walls]
