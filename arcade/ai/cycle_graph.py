"""One-way steps on which a snake cannot be trapped.

They are a closed route through the board, with switches. A switch is a square where the route passes itself
going the other way, and may take the other two sides instead:

    a > b        a   b
                 v   ^
    d < c        d   c

Either way a and c lead to b and d, so however the switches are set, every cell has one way in and one way
out: the board is covered by loops. A body that keeps to these steps just sets the switches under it. So it
always lies along one loop, whose other cells are free and lead from its head to its tail, and following the
tail is legal. There is always a safe move, and every step onto a free cell keeps that true.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise

from ..engine.board import Board
from ..engine.snake_area import snake_area_of
from ..grid import Point
from .bit_graph import BitGraph
from .cycle import Cycle, find_cycle


class CycleGraph(BitGraph):
    def __init__(self, cycle: Cycle) -> None:
        after = dict(pairwise([*cycle.cells, cycle.cells[0]]))
        steps = {cell: [target] for cell, target in after.items()}
        switches = []
        for square in cycle.squares:
            for a, c in (square[::2], square[1::2]):
                b, d = after[a], after[c]
                unused = b in square and d in square and len(steps[a]) == len(steps[c]) == 1
                if unused and a not in steps[d] and c not in steps[b]:  # no step may run both ways
                    steps[a].append(d)
                    steps[c].append(b)
                    switches.append((a, c))
        super().__init__(steps)
        self.partner = {self.number[a]: self.number[c] for pair in switches for a, c in (pair, pair[::-1])}
        self.entries: dict[int, tuple[int, ...]] = dict.fromkeys(self.exits, ())
        for cell, targets in self.exits.items():
            for target in targets:
                self.entries[target] += (cell,)
        # A spare cell shares its corner's number: the snake may pass through either.
        self._spares = {self.number[corner]: spare for spare, corner in cycle.spares.items()}
        self.number |= {(x, y): number for number, (x, y) in self._spares.items()}

    def cells(self, number: int) -> list[Point]:
        """The cell with this number, and then its spare if it has one."""
        return [self.cell(number), self._spares[number]] if number in self._spares else [self.cell(number)]

    def holds(self, body: Sequence[Point]) -> bool:
        """Whether this body, head first, lies along the graph."""
        number = self.number
        return (
            all(cell in number for cell in body)
            and all(number[cell] in self.exits[number[behind]] for cell, behind in pairwise(body))
            and len({number[cell] for cell in body}) == len(body)
        )

    def closed_route(self, body: list[int], plan: list[int]) -> list[int]:
        """The longest loop that has the body (tail first) along it and follows the plan, from the head."""
        after: dict[int, int] = {}
        entered = set()
        fixed = list(pairwise(body + plan))
        for cell, target in chain(fixed, ((cell, to) for cell, targets in self.exits.items() for to in targets)):
            if cell not in after and target not in entered:
                after[cell] = target
                entered.add(target)

        def loop(start: int) -> set[int]:
            cells = {start}
            cell = after[start]
            while cell != start:
                cells.add(cell)
                cell = after[cell]
            return cells

        pinned = {cell for cell, _ in fixed}
        route = [body[-1]]
        joined = loop(route[0])
        while True:
            cell = route[-1]
            other = self.partner.get(cell, cell)
            if other not in joined and cell not in pinned and other not in pinned:
                joined |= loop(other)
                after[cell], after[other] = after[other], after[cell]
            if after[cell] == route[0]:
                return route
            route.append(after[cell])


def cycle_graph_of(board: Board, backward: bool = False) -> CycleGraph | None:
    """The graph through every cell where food can be, one way round or the other."""
    graphs = _graphs_of(board)
    if not graphs:
        return None
    return graphs[1] if backward else graphs[0]


@lru_cache(maxsize=8)
def _graphs_of(board: Board) -> tuple[CycleGraph, CycleGraph] | None:
    """Both at once, so that the cycle's many squares need not be kept."""
    cycle = find_cycle(board.grid, snake_area_of(board).cells)
    return cycle and (CycleGraph(cycle), CycleGraph(cycle._replace(cells=cycle.cells[::-1])))
