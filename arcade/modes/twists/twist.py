"""What every twist starts from: its record, its chance, and the checks that keep it fair."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, ClassVar
from zlib import crc32

from ...engine.board import Board
from ...engine.chance import Chance
from ...engine.game import Event, Happened
from ...engine.hooks import Hooks
from ...engine.snake import SnakeGame
from ...engine.snake_body import Snake
from ...engine.terrain import board_ways, without
from ...grid import Point, flood
from ...tilemap.chips import Role

TWIST_STREAM = 3
SAFE_STEPS = 3  # nothing deadly appears this near to a head
WARNING_MOVES = 6  # the least for which a new danger is shown before it kills
TRIES = 60  # vacant cells tried for a thing, so that a crowded board costs no more than an empty one


class Twist(Hooks):
    """The class is the record. An instance holds the state of one game or round; `start` sets that up."""

    name: ClassVar[str]
    title: ClassVar[str]
    rule: ClassVar[str]  # in one line
    icon: ClassVar[str] = "star"  # the sprite that stands for it in menus
    hides_board: ClassVar[bool] = False  # so a picture of a level is drawn without it
    weight: ClassVar[int] = 1  # how much harder it makes a game: from 0, easier, to 3
    tuning: ClassVar[Mapping[str, Any]] = {}  # the fields of `Rules` that it sets for a new run
    conflicts: ClassVar[Mapping[str, str]] = {}  # the reason, by the other twist's name; one side need say so
    detour_cells: ClassVar[int] = 60  # searched for a way round a new wall

    def __init__(self, game: SnakeGame) -> None:
        super().__init__()
        self.game = game
        self.chance = Chance(game.seed, TWIST_STREAM, crc32(self.name.encode()), game.moves)

    @classmethod
    def reshape(cls, board: Board) -> Board:
        """The board to play on. Cache a new one, since much is worked out once for each board."""
        return board

    def announce(self, cell: Point, sound: str, points: int = 0) -> None:
        """Sparks, a sound from assets/sounds, and any points. In a match the score is rounds, so none are added."""
        points = points if self.game.POINTS_PER_FOOD else 0
        self.game.score += points
        self.game.events.append(Event(Happened.TWIST, cell, points, sound))

    def near_heads(self, steps: int = SAFE_STEPS, snakes: Iterable[Snake] = ()) -> set[Point]:
        """The cells that a living snake could be on within this many moves, through any portal or joined edge."""
        links = self.game.terrain.links()
        cells = front = {snake.head for snake in snakes or self.game.living}
        for _ in range(steps):
            front = {target for cell in front for target in links(cell).values()} - cells
            cells = cells | front
        return cells

    def fair_cell(self, suits: Callable[[Point], bool] = lambda cell: True) -> Point | None:
        """A vacant cell by chance, in reach but not near a head. On a crowded board there may be none."""
        game = self.game
        near = self.near_heads()
        cells = islice(filter(game.is_vacant, self.chance.shuffled(game.area.cells)), TRIES)
        return next((cell for cell in cells if cell not in near and game.in_reach(cell) and suits(cell)), None)

    def can_wall(self, cell: Point, others: Iterable[Point] = ()) -> bool:
        """Whether a wall here, with any others, makes no dead end, cuts nothing off and crowds no exit or portal."""
        board = self.game.board
        shut = self.game.terrain.walls() | {cell, *others}
        links = board_ways(board)
        if any(board.role(near) in (Role.EXIT, Role.PORTAL) for near in board.grid.neighbours(cell)):
            return False
        beside = set(without(links(cell), shut).values())
        if not beside or any(len(without(links(near), shut)) < 2 for near in beside):
            return False
        around = flood(min(beside), lambda near: without(links(near), shut).values())
        return beside <= {near for near, _ in islice(around, self.detour_cells)}

    def build_due_walls(self, planned: dict[Point, int]) -> list[Point]:
        """Make a wall of each cell whose move has come, once the snakes are clear of it. Returns the new walls.

        Such a cell leaves `planned`, also if a wall there is no longer fair.
        """
        built = []
        for cell, due in list(planned.items()):
            if self.game.moves >= due and cell not in self.game.occupied and cell not in self.near_heads():
                del planned[cell]
                if self.can_wall(cell):
                    self.walls.add(cell)
                    built.append(cell)
        return built

    def can_move_food(self, food: Point, cell: Point | None) -> bool:
        """Whether a food is free to go to a cell. One that kills, as a locked one does, stays put."""
        game = self.game
        return bool(cell and not game.is_wall(food) and game.is_vacant(cell) and game.in_reach(cell))
