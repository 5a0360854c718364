"""What a puzzle's positions look like, and what its moves sound like."""

from collections.abc import Iterator
from itertools import pairwise

from ...engine.game import Event, Happened
from ...engine.picture import Depth, Picture, Piece, SnakeSprite
from ...grid import DIRECTIONS, Direction, Point
from .rules import BRIDGE, CRACK, EXIT, FLIP_FOOD, FOOD, PIT, PLATE_OF_GATE, WALL, WATER, State

_SPRITES = {CRACK: "cracked", PIT: "pit", BRIDGE: "bridge", FLIP_FOOD: "flip-food", WATER: "water-cell"}


def picture_of(before: State, state: State) -> Picture:
    """A position, on its way from the one before. At the start, the two are the same."""
    snake = _snake(before, state)
    foods = [state.point(cell) for cell, kind in enumerate(state.ground) if kind == FOOD]
    return Picture(snake.body[0], [snake], foods=foods, pieces=list(_pieces(before, state, snake)))


def _snake(before: State, state: State) -> SnakeSprite:
    body = [state.point(cell) for cell in state.body]
    slid = before != state and len(before.body) == len(body)
    vacated = state.point(before.body[-1]) if slid else None
    ways = [_way(behind, cell) for cell, behind in pairwise([*body, vacated] if vacated else body)]
    return SnakeSprite(
        body,
        ways or [_open_way(state)],
        vacated,
        dead=False,
        stopped=before == state,
        jointed=True,
        flipped=before.ground[state.body[-1]] == FLIP_FOOD,
    )


def _way(start: Point, end: Point) -> Direction:
    return next(way for way in DIRECTIONS if start.moved(way) == end)


def _open_way(state: State) -> Direction:
    """Where a lone head looks at the start."""
    return next((way for way in DIRECTIONS if state.ground[state.ahead(way)] != WALL), Direction.RIGHT)


def _pieces(before: State, state: State, snake: SnakeSprite) -> Iterator[Piece]:
    pushed_from = state.point(state.body[0])
    for cell, kind in enumerate(state.ground):
        if sprite := _ground_sprite(state, cell):
            has_sunk = kind == BRIDGE and before.ground[cell] != BRIDGE
            yield Piece(sprite, state.point(cell), pushed_from if has_sunk else None, layer=Depth.GROUND)
    for crate in sorted(state.crates):
        under = state.ground[crate]
        sprite = f"box-on-plate-{under}" if under in PLATE_OF_GATE.values() else "box"
        yield Piece(sprite, state.point(crate), None if crate in before.crates else pushed_from)
    if FLIP_FOOD in state.ground and len(snake.body) > 1:
        yield Piece("tail-eyes", snake.body[-1], snake.vacated, _way(snake.body[-2], snake.body[-1]), Depth.TOP)


def _ground_sprite(state: State, cell: int) -> str | None:
    kind = state.ground[cell]
    if kind == EXIT:
        return "gate" if state.is_shut(cell) else None
    if kind in PLATE_OF_GATE:
        return f"{'shut' if state.is_shut(cell) else 'open'}-gate-{PLATE_OF_GATE[kind]}"
    if kind in PLATE_OF_GATE.values():
        return f"{'pressed' if state.is_covered(cell) else 'raised'}-plate-{kind}"
    return _SPRITES.get(kind)


def events_of(before: State, direction: Direction, state: State) -> list[Event]:
    entered = before.ahead(direction)
    events = []
    if before.ground[entered] == FOOD:
        events.append(Event(Happened.ATE, state.point(entered)))
    if before.ground[entered] == FLIP_FOOD:
        events.append(Event(Happened.PORTAL, state.point(entered), sound="flip"))
    if entered in before.crates:
        events.append(Event(Happened.HEARD, state.point(entered), sound="scrape"))
    changes = (_change(before, state, cell) for cell in range(len(state.ground)))
    return events + [change for change in changes if change]


def _change(before: State, state: State, cell: int) -> Event | None:
    kind = state.ground[cell]
    if kind != before.ground[cell] and kind == BRIDGE:
        return Event(Happened.DROWNED, state.point(cell))
    if kind != before.ground[cell] and kind == PIT:
        return Event(Happened.HEARD, state.point(cell), sound="crumble")
    if state.is_shut(cell) == before.is_shut(cell):
        return None
    if kind == EXIT:
        return Event(Happened.OPENED, state.point(cell))
    return Event(Happened.HEARD, state.point(cell), sound="clang" if state.is_shut(cell) else "unlock")
