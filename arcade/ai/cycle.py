"""Finding a closed route through every cell of an area.

Cover the area with small loops, then join them. That is a heuristic, since the general problem is hard:
it succeeds on every rectangle and on most open maps that have such a route.
"""

from collections import deque
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from ..grid import Grid, Point

CORNERS_TRIED = 3

Square = tuple[Point, Point, Point, Point]  # clockwise from the top left
Links = dict[Point, list[Point]]  # two-way


class Cycle(NamedTuple):
    cells: list[Point]  # in order
    spares: dict[Point, Point]  # a cell that is left out, and the corner that it can stand in for
    squares: list[Square]  # all in the area, first those that lie between two blocks


def find_cycle(grid: Grid, area: Collection[Point]) -> Cycle | None:
    """Colour the cells as a chessboard. A route alternates colours, so it must skip a cell if one has a cell more."""
    surplus = sum(1 if _is_black(cell) else -1 for cell in area)
    if abs(surplus) > 1:
        return None
    beside, squares = _neighbours_and_squares(grid, area)
    choices = islice(_spares(beside, squares, black=surplus > 0), CORNERS_TRIED) if surplus else [{}]
    for spares in choices:
        fixed = {*spares, *spares.values()}  # the route must pass these in one way only
        inside = [square for square in squares if fixed.isdisjoint(square)]
        for blocks, between, others in _alignments(inside):
            links: Links = {cell: [] for cell in area if cell not in spares}
            _lay_loops(links, blocks, between + others)
            if not _complete_loops(links, beside):
                break  # no other alignment would do better
            if _join_loops(links, between + others + blocks):
                return Cycle(_loop(links, next(iter(links))), spares, between + others + blocks)
    return None


def _is_black(cell: Point) -> bool:
    return (cell.x + cell.y) % 2 == 0


def _neighbours_and_squares(grid: Grid, area: Collection[Point]) -> tuple[Links, list[Square]]:
    """Each cell's neighbours of the other colour, and every two by two square."""
    cells: dict[tuple[int, int], Point] = {cell: cell for cell in area}
    if grid.wraps:
        cells |= {(x or grid.width, y): cell for (x, y), cell in cells.items()}
        cells |= {(x, y or grid.height): cell for (x, y), cell in cells.items()}
    beside: Links = {cell: [] for cell in area}
    squares = []
    for cell in area:
        x, y = cell
        right, across, below = cells.get((x + 1, y)), cells.get((x + 1, y + 1)), cells.get((x, y + 1))
        for other in (right, below):
            if other and _is_black(cell) != _is_black(other) and other not in beside[cell]:
                _link(beside, cell, other)
        if right and across and below and cell not in (right, below):
            squares.append((cell, right, across, below))
    return beside, squares


def _spares(beside: Links, squares: list[Square], black: bool) -> Iterator[dict[Point, Point]]:
    """The cells of this colour that lie across a square from a corner of the area, each with its corner."""
    for square in reversed(squares):
        for turn in (2, 3, 0, 1):
            corner = square[turn]
            if _is_black(corner) == black and set(beside[corner]) == {square[turn - 1], square[turn - 3]}:
                yield {square[turn - 2]: corner}


def _alignments(squares: list[Square]) -> Iterator[tuple[list[Square], list[Square], list[Square]]]:
    """For each lattice, the best-fitting first: its blocks, the squares between two of them, and the rest."""
    lattices: dict[tuple[int, int], list[Square]] = {}
    for square in squares:
        lattices.setdefault((square[0].x % 2, square[0].y % 2), []).append(square)
    unbroken = {key: [square for square in own if not _crosses_an_edge(square)] for key, own in lattices.items()}
    for x, y in sorted(unbroken, key=lambda key: -len(unbroken[key])) or [(0, 0)]:
        blocks = unbroken.get((x, y), [])
        between = lattices.get((1 - x, y), []) + lattices.get((x, 1 - y), [])
        taken = {square[0] for square in blocks + between}
        yield blocks, between, [square for square in squares if square[0] not in taken]


def _crosses_an_edge(square: Square) -> bool:
    top_left, bottom_right = square[0], square[2]
    return bottom_right.x < top_left.x or bottom_right.y < top_left.y


def _lay_loops(links: Links, blocks: list[Square], others: list[Square]) -> None:
    """A loop round each block, bulging out to take in the pairs of cells beside it."""
    for a, b, c, d in blocks:
        links[a], links[b], links[c], links[d] = [b, d], [c, a], [d, b], [a, c]
    for square in others:
        for turn in range(4):
            a, b, c, d = square[turn:] + square[:turn]
            if not links[c] and not links[d] and a in links[b] and _is_black(b) != _is_black(c):
                _unlink(links, a, b)
                for pair in ((b, c), (c, d), (d, a)):
                    _link(links, *pair)


def _complete_loops(links: Links, beside: Links) -> bool:
    """Give every cell two links, if that can be done."""
    return all(len(links[cell]) == 2 or _add_link(links, beside, cell) for cell in links for _ in range(2))


def _add_link(links: Links, beside: Links, start: Point) -> bool:
    """As in bipartite matching: make and break links in turn, along a path to another cell that lacks one."""
    came = {start: (start, start)}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for other in beside[cell]:
            if other not in links or other in links[cell]:
                continue
            if len(links[other]) < 2:
                _link(links, cell, other)
                while cell != start:
                    before, shared = came[cell]
                    _unlink(links, shared, cell)
                    _link(links, shared, before)
                    cell = before
                return True
            for displaced in links[other]:
                if displaced not in came:
                    came[displaced] = cell, other
                    queue.append(displaced)
    return False


def _join_loops(links: Links, squares: list[Square]) -> bool:
    """Where two loops run along opposite sides of a square, use its other two sides. True if one loop is left."""
    loops: dict[Point, list[Point]] = {}
    for cell in links:
        if cell not in loops:
            loop = _loop(links, cell)
            loops |= dict.fromkeys(loop, loop)
    joined = True
    while joined and len(next(iter(loops.values()))) < len(links):
        joined = False
        for square in squares:
            if loops[square[0]] is loops[square[2]]:
                continue
            for a, b, c, d in (square, (*square[1:], square[0])):
                if b in links[a] and d in links[c]:
                    _unlink(links, a, b)
                    _unlink(links, c, d)
                    _link(links, b, c)
                    _link(links, d, a)
                    small, large = sorted((loops[a], loops[c]), key=len)
                    large += small
                    loops |= dict.fromkeys(small, large)
                    joined = True
                    break
    return len(next(iter(loops.values()))) == len(links)


def _loop(links: Links, start: Point) -> list[Point]:
    loop = [start]
    cell = links[start][0]
    while cell != start:
        first, second = links[cell]
        loop.append(cell)
        cell = second if first == loop[-2] else first
    return loop


def _link(links: Links, a: Point, b: Point) -> None:
    links[a].append(b)
    links[b].append(a)


def _unlink(links: Links, a: Point, b: Point) -> None:
    links[a].remove(b)
    links[b].remove(a)
