"""All that the walker can reach from the side. Flights join the ledges into a graph, which is searched.

Play cannot overturn the verdict. Only `Course.step` moves the walker, and a `Flight` takes those same steps for every
pose that leaves a ledge, so the search misses none. A route is played through `Course.step` before it is believed.
"""

from collections import defaultdict
from functools import reduce

import numpy as np

from ...errors import PastLimit
from ...grid import Point
from ...i18n import _
from ...tilemap.floor_plan import Mask
from .arc import BODY_HEIGHT, BODY_WIDTH
from .course import GOAL, GROUND, Course, HeldKeys, Motion, Pose
from .flight import Airspace, Flight, Ledge
from .raster import DOTS, Dots, Indexes

NOWHERE, EXIT, START = -3, -2, -1  # the graph's other nodes are indexes of ledges
MOST_EFFORT = 400_000_000  # bytes of airspace, over all flights


class LedgeSearch:
    def __init__(self, course: Course, start: Point) -> None:
        self.course = course
        self._start = course.pose_in(start)
        self._airspace = Airspace(course)
        edges = np.flatnonzero(np.diff((course.places == GROUND).ravel())) + 1  # the side walls end every ledge
        self._firsts, self._ends = edges[::2], edges[1::2]
        self._touched: Mask = np.zeros(course.places.shape, np.bool_)
        self._came_from: dict[int, int] = {}
        self._ways_into: dict[int, list[int]] = defaultdict(list)
        self._landings: dict[int, Dots] = {}  # where a node is entered, from the node that it was found from
        self._spread()

    def standing(self) -> Mask:
        """The cells in which the walker can stand, indexed [y, x]."""
        return self._cells_of(set(self._came_from))

    def ground(self) -> Mask:
        """Those in which it could stand, if it got there."""
        return self._cells_of(set(range(len(self._firsts))))

    def pits(self) -> Mask:
        """Those from which it cannot go on to an exit or, if none can be reached at all, back to the start."""
        first_ledges = [node for node, source in self._came_from.items() if source == START]
        homes = [EXIT] if EXIT in self._came_from else first_ledges
        safe = set(homes)
        for node in homes:  # the list grows
            sources = set(self._ways_into[node]) - safe
            homes += sources
            safe |= sources
        return self._cells_of(self._came_from.keys() - safe) & ~self._cells_of(safe)

    def touched(self) -> Mask:
        """The cells that its body can overlap."""
        passed = np.unpackbits(self._airspace.passed, axis=1, count=self._touched.shape[1], bitorder="little")
        places = (self._touched | passed.view(np.bool_))[:, 1:-1]
        width, height = self.course.size
        rows = np.zeros((height, places.shape[1] + 2 * (BODY_WIDTH - 1)), np.bool_)
        for dot in range(1 - BODY_HEIGHT, DOTS):
            rows[:, BODY_WIDTH - 1 : 1 - BODY_WIDTH] |= places[self.course.sky + dot :: DOTS][:height]
        cells = np.zeros((height, width), np.bool_)
        for dot in range(DOTS + BODY_WIDTH - 1):
            cells |= rows[:, dot::DOTS][:, :width]
        return cells

    def route(self) -> list[HeldKeys] | None:
        """The keys for each tick of a way to an exit. They are played through the walker's physics, as proof."""
        if EXIT not in self._came_from:
            return None
        nodes = [EXIT]
        while nodes[-1] != START:
            nodes.append(self._came_from[nodes[-1]])
        route = []
        pose = self._start
        for node in reversed(nodes[:-1]):
            keys = self._keys_to(node, pose)
            pose = reduce(self.course.step, keys, pose)
            route += keys
        assert pose.motion is Motion.WON
        return route

    def _keys_to(self, node: int, here: Pose) -> list[HeldKeys]:
        source = self._came_from[node]
        if source == START and here.motion is not Motion.FALLING:
            return []
        ys, xs = self._landings[node]
        nearest = np.lexsort((abs(ys - here.y), abs(xs - here.x)))[0]
        end = self.course.arrive(int(xs[nearest]), int(ys[nearest]))
        return Flight(self._airspace, self._ledge(source)).keys_to(end, here.x)

    def _spread(self) -> None:
        waiting = [START]
        effort = 0
        for node in waiting:  # the list grows
            if node == START and self._start.motion is not Motion.FALLING:
                ends = np.array([self._start.y]), np.array([self._start.x])
            else:
                flight = Flight(self._airspace, self._ledge(node))
                ends = flight.ends()
                effort += flight.effort
            if effort > MOST_EFFORT:
                raise PastLimit(_("The map is too large to try every jump in it."))
            waiting += [found for found in self._link(node, *ends) if found != EXIT]

    def _link(self, source: int, ys: Indexes, xs: Indexes) -> list[int]:
        """Note where a flight ends. Returns the nodes that are new."""
        self._touched[ys, xs] = True
        places = self.course.places[ys, xs]
        nodes = self._firsts.searchsorted(ys * self._touched.shape[1] + xs, "right") - 1
        nodes[places != GROUND] = NOWHERE
        nodes[places == GOAL] = EXIT
        found = []
        for node in sorted(set(nodes.tolist()) - {NOWHERE}):
            self._ways_into[node].append(source)
            if node not in self._came_from:
                self._came_from[node] = source
                self._landings[node] = ys[nodes == node], xs[nodes == node]
                found.append(node)
        return found

    def _ledge(self, node: int) -> Ledge:
        if node == START:
            x, y, motion, _ticks = self._start
            return Ledge(y, x, x, motion)
        y, left = divmod(int(self._firsts[node]), self._touched.shape[1])
        return Ledge(y, left, left + int(self._ends[node] - self._firsts[node]) - 1)

    def _cells_of(self, nodes: set[int]) -> Mask:
        """The cells that always hold one foot of a walker on these ledges. A ledge on top of the map has none."""
        width, height = self.course.size
        cells = np.zeros((height, width), np.bool_)
        for y, left, right, _motion in map(self._ledge, nodes - {EXIT, START}):
            _overhanging, inner_left = self.course.foot_cells(left, y)
            inner_right, _overhanging = self.course.foot_cells(right, y)
            first, last = sorted((inner_left, inner_right))
            if first.y >= 0:
                cells[first.y, first.x : last.x + 1] = True
        return cells
