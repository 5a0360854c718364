"""The way to the next food along the cycle graph. Any such way is safe, so this is only about speed.

The shortest way is often a bad one: it walls off cells where a later food may appear. So a plan costs its
own moves, plus a forecast of later moves from the board that it leaves. On every move the planner tries the
turn that its plan does not take, and keeps the cheaper plan. A plan is given up only for a cheaper one, and
none costs less than the move on which it eats, so the food is always reached.
"""

from itertools import islice
from math import inf

from .bit_graph import Bits, bits_of
from .cycle_graph import CycleGraph

# Tuned on a walled 30x30 board.
LATER_FOODS = 1.5, 4.5  # how many the board left by a plan is taken to affect: when it is empty, and when full
ROUGHNESS = 0.4  # moves charged for each step that the free cells lack
HORIZON = 2.2  # times the board's width plus height: a cell further off counts as walled off
WALLED_OFF = 0.7  # times the snake's length: the further wait for such a cell
DETOURS = 3  # tried for each plan, to take in cells that it would wall off
LONGER_BY = 30  # moves: a plan that is longer than the present one by more is not weighed

STEADY_SIZE = 4000  # cells: on a larger board weighing is slow, so it is done on fewer moves
WEIGHING_GROWTH = 1.5  # the power of the size by which the moves between weighings grow


class Planner:
    def __init__(self, graph: CycleGraph, body: list[int]) -> None:
        self.graph = graph
        self.body = body  # tail first
        self.free = graph.everywhere ^ bits_of(body)
        self.plan: list[int] = []
        self._cost = inf
        self._moves = 0
        self._horizon = int(HORIZON * graph.span)
        self._stride = 1 + int((len(graph.exits) / STEADY_SIZE) ** WEIGHING_GROWTH)

    def advance(self, cell: int, grew: bool) -> None:
        """Take note of a move."""
        self._moves += 1
        if not grew:
            self.free |= 1 << self.body.pop(0)
        self.body.append(cell)
        self.free ^= 1 << cell
        if self.plan[:1] == [cell] and not grew:
            del self.plan[0]
        else:
            self.plan = []
            self._cost = inf

    def think(self, foods: Bits) -> None:
        """Make a plan that ends on one of these free cells, or try to better it."""
        if not self.plan:
            self._consider([], foods)
        if self.plan and self._moves % self._stride == 0:
            for turn in self.graph.exits[self.body[-1]]:
                if turn != self.plan[0] and (self.free >> turn & 1 or turn == self.body[0]):
                    self._consider([turn], foods)
                    break

    def _consider(self, start: list[int], foods: Bits) -> None:
        for _ in range(1 + DETOURS):
            path = self._completed(start, foods)
            if not path:
                return
            forecast, walled_off = self._forecast(path)
            cost = self._moves + len(path) + forecast
            if cost < self._cost:
                self.plan = path
                self._cost = cost
            start = self._detour(path, walled_off) if walled_off else []
            if not start:
                return

    def _completed(self, start: list[int], foods: Bits) -> list[int]:
        """These first moves, and then a shortest way to a food. Empty if that is far longer than the plan."""
        if start and foods >> start[-1] & 1:
            return start
        body, free = self._after(start)
        most = max(0, len(self.plan) + LONGER_BY - len(start)) if self.plan else None
        waves: list[Bits] = []
        for wave in islice(self.graph.waves(body[-1], free, body), most):
            if wave & foods:
                free |= bits_of(body[: len(waves) + 1])
                return start + self._traced((wave & foods).bit_length() - 1, waves, free)
            waves.append(wave)
        return []

    def _traced(self, cell: int, waves: list[Bits], free: Bits) -> list[int]:
        """Back from a cell through the waves. Where two ways tie, it keeps close to the walls and the body."""
        entries, exits = self.graph.entries, self.graph.exits

        def openness(cell: int) -> int:
            return sum([free >> other & 1 for other in entries[cell] + exits[cell]])

        path = [cell]
        for wave in reversed(waves):
            first, last = entries[cell][0], entries[cell][-1]
            if first == last or not wave >> last & 1:
                cell = first
            else:
                cell = first if wave >> first & 1 and openness(first) <= openness(last) else last
            path.append(cell)
        return path[::-1]

    def _forecast(self, path: list[int]) -> tuple[float, Bits]:
        """What the board left by a path will cost, in moves, and the free cells that are walled off there."""
        body, free = self._after(path[:-1])
        free ^= 1 << path[-1]
        body.append(path[-1])
        if not free:
            return 0, 0
        unreached = free
        waits = 0
        for wave in islice(self.graph.waves(body[-1], free, body), self._horizon):
            waits += unreached.bit_count()
            unreached ^= unreached & wave
            if not unreached:
                break
        mean_wait = (waits + unreached.bit_count() * WALLED_OFF * len(body)) / free.bit_count()
        lacking = 2 * free.bit_count() - self.graph.steps_within(free)
        fewest, most = LATER_FOODS
        later_foods = fewest + (most - fewest) * len(body) / len(self.graph.exits)
        return later_foods * mean_wait + ROUGHNESS * lacking, unreached

    def _detour(self, path: list[int], walled_off: Bits) -> list[int]:
        """The path up to its first chance to turn into these cells, and that turn."""
        length = len(self.body)
        trail = self.body + path
        for moves, cell in enumerate(trail[length - 1 : -1]):
            for turn in self.graph.exits[cell]:
                if turn != path[moves] and walled_off >> turn & 1 and turn not in trail[moves + 1 : moves + length]:
                    return [*path[:moves], turn]
        return []

    def _after(self, path: list[int]) -> tuple[list[int], Bits]:
        """The body and the free cells after moves that eat nothing."""
        trail = self.body + path
        free = self.free
        for tail, head in zip(trail, path, strict=False):
            free = (free | 1 << tail) ^ 1 << head
        return trail[len(path) :], free
