"""The rules of a puzzle: one pure `step`, which play and the solver share."""

from typing import NamedTuple

from ...grid import Direction, Point

WALL = "#"
FLOOR = "."
EXIT = "E"
FOOD = "*"
FLIP_FOOD = "F"
WATER = "~"
CRACK = "x"
PLATE_OF_GATE = {"A": "a", "B": "b"}
BRIDGE = "="  # a crate in water
PIT = "!"  # cracked floor that has fallen

FOODS = FOOD + FLIP_FOOD
_BLOCKS_CRATES = WALL + PIT + EXIT + FOODS


class State(NamedTuple):
    """A position. A cell is an index into `ground`, which has a ring of walls added, so no step can leave it."""

    ground: str  # row after row
    width: int
    body: tuple[int, ...]  # head first
    crates: frozenset[int]

    @property
    def won(self) -> bool:
        return self.ground[self.body[0]] == EXIT

    @property
    def foods_left(self) -> int:
        return self.ground.count(FOOD) + self.ground.count(FLIP_FOOD)

    def point(self, cell: int) -> Point:
        """Where a cell is in the puzzle's drawing."""
        y, x = divmod(cell, self.width)
        return Point(x - 1, y - 1)

    def ahead(self, direction: Direction) -> int:
        return self.body[0] + direction.dx + direction.dy * self.width

    def is_covered(self, cell: int) -> bool:
        return cell in self.body or cell in self.crates

    def is_pressed(self, plate: str) -> bool:
        return any(self.ground[cell] == plate for cell in (*self.body, *self.crates))

    def is_shut(self, cell: int) -> bool:
        """Whether a gate or an exit is closed here. A gate cannot close on what lies in it."""
        kind = self.ground[cell]
        if kind in PLATE_OF_GATE:
            return not self.is_pressed(PLATE_OF_GATE[kind]) and not self.is_covered(cell)
        return kind == EXIT and self.foods_left > 0


def step(state: State, direction: Direction) -> State | None:
    """The position after a move, or None if the move is refused."""
    ground, width, body, crates = state
    head = state.ahead(direction)
    kind = ground[head]
    if kind in (WALL, PIT) or bites(body, head) or state.is_shut(head):
        return None
    if kind in FOODS:
        body = (head, *body)
        return State(_with(ground, head, FLOOR), width, body[::-1] if kind == FLIP_FOOD else body, crates)
    if head in crates:
        pushed = _push(state, head)
        if not pushed:
            return None
        ground, crates = pushed
    tail = body[-1]
    body = (head, *body[:-1])
    if kind == WATER and all(ground[cell] == WATER for cell in body):
        return None
    if ground[tail] == CRACK and tail != head:
        ground = _with(ground, tail, PIT)
    return State(ground, width, body, crates)


def bites(body: tuple[int, ...], head: int) -> bool:
    """The head may follow the tip of the tail, which moves away, but it can never turn back on its neck."""
    return head in body and (head != body[-1] or len(body) == 2)


def _push(state: State, crate: int) -> tuple[str, frozenset[int]] | None:
    """The ground and the crates after the head has pushed this one, or None if it is stuck."""
    beyond = crate + (crate - state.body[0])
    kind = state.ground[beyond]
    if kind in _BLOCKS_CRATES or state.is_covered(beyond) or state.is_shut(beyond):
        return None
    others = state.crates - {crate}
    if kind == WATER:
        return _with(state.ground, beyond, BRIDGE), others
    return state.ground, others | {beyond}


def _with(ground: str, cell: int, kind: str) -> str:
    return ground[:cell] + kind + ground[cell + 1 :]
