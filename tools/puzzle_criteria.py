"""What makes a puzzle worth playing. The search aims at these measures, and a test holds our puzzles to them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from gridarcade.grid import DIRECTIONS, Direction, Grid, Point, flood
from gridarcade.modes.puzzles.drawing import CRATE, start_of
from gridarcade.modes.puzzles.rules import CRACK, FLIP_FOOD, FLOOR, FOOD, PLATE_OF_GATE, WATER, State, step
from gridarcade.modes.puzzles.solver import MOST_STATES, Finding, solve

FEWEST_MOVES = 15
MOST_MOVES = 35
MOST_FINALE_MOVES = 50
MOST_QUIET_MOVES = 12

PIECES_OF_MECHANIC = {"body": "", "plates": "aAbB", "flip": FLIP_FOOD, "water": WATER, "crates": CRATE, "cracks": CRACK}
SPECIAL_PIECES = "".join(PIECES_OF_MECHANIC.values())

Rows = Sequence[str]


def positions(start: State, moves: list[Direction]) -> list[State]:
    return list(accumulate(moves, step, initial=start))


def traps(path: list[State], most_states: int = MOST_STATES) -> list[int]:
    """Where every quickest way to the nearest food loses, from the start or from a meal.

    Each trap is given as the number of positions that the player can wander through before that is plain.
    """
    meals = [after for before, after in pairwise(path) if after.foods_left < before.foods_left]
    found = []
    for state in [path[0], *meals][:-1]:
        wandering = 0
        for meal in _quickest_meals(state):
            search = solve(meal, most_states)
            if search.solvable is not False:
                break
            wandering += search.states
        else:
            found.append(wandering)
    return found


def _quickest_meals(start: State) -> list[State]:
    seen = {start}
    layer = {start}
    while not (meals := [state for state in layer if state.foods_left < start.foods_left]):
        layer = {step(state, direction) for state in layer for direction in DIRECTIONS} - seen - {None}
        seen |= layer
    return meals


def longest_quiet(path: list[State]) -> int:
    """The most moves in a row with nothing eaten, pushed or changed."""

    def scene(state: State) -> tuple[object, ...]:
        return state.ground, state.crates, [state.is_pressed(plate) for plate in PLATE_OF_GATE.values()]

    return max(len(list(run)) - 1 for _, run in groupby(path, scene))


def uses_a_crate(path: list[State]) -> bool:
    """Whether one is pushed onto a plate or into water, and not just out of the way."""
    on_plate = any(state.ground[crate] in PLATE_OF_GATE.values() for state in path for crate in state.crates)
    return on_plate or len(path[-1].crates) < len(path[0].crates)


def without_mechanic(rows: Rows, mechanic: str, most_states: int = MOST_STATES) -> Finding:
    """The puzzle with the mechanic's pieces made plain. With no body, the snake is a head that never grows."""
    if mechanic == "body":
        return solve(_head_alone(start_of(rows)), most_states, lambda state, way: _head_alone(step(state, way)))
    return solve(start_of(_made_plain(rows, _cells_of(rows, PIECES_OF_MECHANIC[mechanic]))), most_states)


def _head_alone(state: State | None) -> State | None:
    return state and state._replace(body=state.body[:1])


def change(length: int, other: Finding) -> float:
    """The share by which another search differs from a solution of this length. Unsolvable counts as 1."""
    if other.solvable is None:
        return 0
    return abs(len(other.moves) - length) / length if other.solvable else 1


def idle_pieces(rows: Rows, length: int, most_states: int = MOST_STATES) -> list[set[Point]]:
    """The special pieces without which the shortest solution is as long as before."""
    return [
        piece
        for piece in _special_pieces(rows)
        if not change(length, solve(start_of(_made_plain(rows, piece)), most_states))
    ]


def _special_pieces(rows: Rows) -> Iterator[set[Point]]:
    """Each is one cell, but for water, where it is a whole pool."""
    grid = Grid(len(rows[0]), len(rows))
    water = _cells_of(rows, WATER)
    yield from ({cell} for cell in _cells_of(rows, SPECIAL_PIECES) - water)
    while water:
        pool = {cell for cell, _ in flood(min(water), lambda cell: water.intersection(grid.neighbours(cell)))}
        water.difference_update(pool)
        yield pool


def _cells_of(rows: Rows, pieces: str) -> set[Point]:
    return {Point(x, y) for y, row in enumerate(rows) for x, piece in enumerate(row) if piece in pieces}


def _made_plain(rows: Rows, cells: set[Point]) -> Rows:
    plain = [list(row) for row in rows]
    for x, y in cells:
        plain[y][x] = FOOD if plain[y][x] == FLIP_FOOD else FLOOR
    return ["".join(row) for row in plain]
