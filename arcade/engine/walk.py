"""The walking rules, for the viewer and the maze."""

from ..errors import MapError
from ..grid import Direction, Point
from ..i18n import _
from ..tilemap.chips import Role
from .board import Board
from .game import Controls, Ending, Event, Game, Happened, Move
from .picture import Picture, WalkerSprite
from .rules import Rules
from .wayfinding import shortest_way

STEP_MS = 80


class Walk(Game):
    """Solids block, a hazard sends the walker back to the start, portals carry, and an exit wins."""

    CONTROLS = Controls.STEP

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        super().__init__(board, rules, seed)
        self.move_ms = STEP_MS
        self.start = next(iter(board.starts), None) or _first_floor(board)
        self.heading = board.starts.get(self.start) or Direction.RIGHT
        self.trail = [self.start]  # from the start to the walker; drowning begins it again
        self.steps = 0  # the moves that were not blocked

    @property
    def position(self) -> Point:
        return self.trail[-1]

    def can_step(self, direction: Direction) -> bool:
        return self._landing(direction) is not None

    def run_to_junction(self, direction: Direction) -> list[Direction]:
        """The steps from here, round any bends, to the next choice, dead end, portal or exit."""
        steps: list[Direction] = []
        cell = self.position
        ways = {way: target for way, target in self.board.ways(cell).items() if way is direction}
        while len(ways) == 1:
            [(way, cell)] = ways.items()
            steps.append(way)
            if cell == self.position or self.board.role(cell) in (Role.EXIT, Role.PORTAL):
                break
            ways = self.board.ways(cell)
            ways.pop(way.opposite, None)
        return steps

    def play(self, move: Move) -> list[Event]:
        self.heading = move[0]
        cell = self._landing(self.heading)
        return (self._enter(cell) if cell else []) + self.judge()

    def _enter(self, cell: Point) -> list[Event]:
        self.steps += 1
        self.trail.append(cell)
        match self.board.role(cell):
            case Role.HAZARD:
                self.trail = [self.start]
                return [Event(Happened.DROWNED, cell)]
            case Role.PORTAL if cell != self.board.grid.step(self.trail[-2], self.heading):
                return [Event(Happened.PORTAL, cell)]
        return []

    def judge(self) -> list[Event]:
        """Decide, after a move, whether the game is over."""
        if self.board.role(self.position) is Role.EXIT:
            self.ended = Ending.WON
        return []

    def picture(self) -> Picture:
        return Picture(self.position, walker=WalkerSprite(self.trail, self.heading))

    def status(self) -> dict[str, str]:
        return {_("Steps"): str(self.steps)}

    def solution(self) -> list[Direction] | None:
        return shortest_way(self.board, self.start)

    def _landing(self, direction: Direction) -> Point | None:
        cell = self.board.step(self.position, direction)
        return cell if cell and self.board.role(cell) is not Role.SOLID else None


def _first_floor(board: Board) -> Point:
    index = board.roles.find(Role.FLOOR)
    if index < 0:
        raise MapError(_("The map cannot be walked, because it has no start chip and no floor."), path=board.path)
    return Point(index % board.grid.width, index // board.grid.width)
