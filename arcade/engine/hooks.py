"""The places at which a twist may change the snake rules. Each does nothing until it is overridden."""

from collections.abc import Collection, Hashable, Iterable
from enum import Enum, auto
from typing import Any

from ..grid import Direction, Point
from .game import Ending
from .picture import Picture, Piece
from .snake_body import Snake


class Reprieve(Enum):
    """What happens in place of a crash."""

    PASS = auto()
    STOP = auto()


class Hooks:
    """The questions must change nothing, since the driver and the AI ask them about moves that are never made."""

    ending = Ending.TWIST  # of a snake that it kills
    death = ""  # and the end screen's headline

    def __init__(self) -> None:
        self.walls: set[Point] = set()  # cells that kill a head which enters them
        self.notes: dict[Point, Any] = {}  # by a food's cell; a note moves with its food, and goes with it

    # Questions about a move, in the order in which they are asked.

    def pressed(self, snake: Snake, way: Direction) -> Direction:
        """What a person's key means. A replay holds the result."""
        return way

    def steer(self, snake: Snake, way: Direction) -> Direction:
        """The way that a snake really goes."""
        return way

    def landing(self, cell: Point, way: Direction, target: Point) -> Point:
        """Where a step really lands."""
        return target

    def bars(self, cell: Point, way: Direction, target: Point) -> bool:
        """Whether a step kills because of its direction. The AI plans round it."""
        return False

    def routing(self) -> Hashable:
        """A value that changes whenever the answers of `landing` or `bars` do."""
        return None

    def rerouted(self) -> Iterable[Point] | None:
        """The only cells into which `landing` or `bars` changes a step. Naming them keeps a large board quick."""
        return None

    def strikes(self, snake: Snake, way: Direction, target: Point) -> bool:
        """Whether something that moves kills this step, on the next move only."""
        return False

    def reprieve(self, snake: Snake, target: Point | None, fate: Ending) -> Reprieve | None:
        """What happens in place of this crash. The target is None past an edge and for a blow after a move."""
        return None

    def points(self, snake: Snake, points: int) -> int:
        """What the food that a snake is eating is worth."""
        return points

    # What happens, in order.

    def start(self) -> None:
        """A game or a round begins: the snakes are on the board, and no food is yet."""

    def reprieved(self, snake: Snake, target: Point | None) -> None:
        """This twist's reprieve was used."""

    def ate(self, snake: Snake, food: Point) -> None:
        """The food's note is still there."""

    def entered(self, snake: Snake, cell: Point) -> None:
        """A head has arrived on any cell."""

    def served(self, food: Point) -> None:
        """A new food is on the board."""

    def after_move(self) -> None:
        """The time to move things and to change walls."""

    # Questions about the board.

    def foods_wanted(self, count: int) -> int:
        """How many foods the game keeps on the board."""
        return count

    def suits_food(self, cell: Point) -> bool:
        """A wish, which gives way on a crowded board."""
        return True

    def claimed(self) -> Collection[Point]:
        """Cells that are kept clear of food and of other twists' things."""
        return ()

    def tempo(self) -> float:
        """Multiplies the time that a move takes."""
        return 1

    def pause(self) -> float:
        """As `tempo`, but for a single move, so the speed keeps its name."""
        return 1

    def goals(self) -> Iterable[Point]:
        """Cells besides food that the AI should head for. A game is not won while there is one."""
        return ()

    def shunned(self) -> Iterable[Point]:
        """Cells that the AI keeps off if it can."""
        return ()

    def obstacles(self, body: dict[Point, int], own: bool) -> dict[Point, int]:
        """The cells that the AI's own body or a rival's blocks, each with the move on which it comes free."""
        return body

    def slippery(self) -> Collection[Point]:
        """Cells on which the AI must plan no turn."""
        return ()

    def won(self) -> bool:
        """Whether a game with no exit and no rivals is won, though there is still food."""
        return False

    # What is shown.

    def pieces(self) -> Iterable[Piece]:
        return ()

    def decorate(self, picture: Picture) -> Picture:
        """Any other change to the picture, such as light or another snake."""
        return picture

    def status(self) -> dict[str, str]:
        return {}
