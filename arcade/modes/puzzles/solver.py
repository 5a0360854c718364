"""Finds a puzzle's shortest solution, by trying every position in order of distance."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...grid import DIRECTIONS, Direction, Point
from .rules import State, step

MOST_STATES = 50_000

Step = Callable[[State, Direction], State | None]


class Finding(NamedTuple):
    solvable: bool | None  # None if the puzzle is too large to tell
    moves: list[Direction]  # a shortest solution
    states: int  # how many positions were seen


def solve(start: State, most_states: int = MOST_STATES, step: Step = step) -> Finding:
    came_from: dict[State, tuple[State, Direction] | None] = {start: None}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        if state.won:
            return Finding(True, _moves_to(state, came_from), len(came_from))
        if len(came_from) > most_states:
            return Finding(None, [], len(came_from))
        for direction in DIRECTIONS:
            after = step(state, direction)
            if after and after not in came_from:
                came_from[after] = state, direction
                queue.append(after)
    return Finding(False, [], len(came_from))


def _moves_to(state: State, came_from: dict[State, tuple[State, Direction] | None]) -> list[Direction]:
    moves = []
    while link := came_from[state]:
        state, direction = link
        moves.append(direction)
    return moves[::-1]


def way_of_head(state: State, moves: Iterable[Direction]) -> list[Point]:
    """After a flip food, it goes back along the body to where the tail was."""
    cells = [state.body[0]]
    for direction in moves:
        entered = state.ahead(direction)
        state = step(state, direction) or state
        cells += [entered] if state.body[0] == entered else reversed(state.body)
    return [state.point(cell) for cell in cells]


def last_winnable(history: Sequence[State]) -> int | None:
    """The index of the last position that is known to be winnable. All before it are too, so halving finds it."""
    winnable, lost = -1, len(history)
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        if solve(history[middle]).solvable:
            winnable = middle
        else:
            lost = middle
    return winnable if winnable >= 0 else None


def spelled(moves: Iterable[Direction]) -> str:
    """As in "RRDL"."""
    return "".join(direction.name[0] for direction in moves)
