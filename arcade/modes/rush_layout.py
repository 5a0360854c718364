"""Where rush puts its foods. The route comes first, so every layout can be won."""

from collections.abc import Callable, Collection
from itertools import combinations, pairwise
from math import dist
from typing import NamedTuple

from ..engine.board import moves_between
from ..engine.chance import Chance
from ..grid import DIRECTIONS, Direction, Point

LEGS = range(3, 17)  # moves from one food to the next
SPACING = 4  # between any two foods
TRIES = 1000
TRIES_A_LEG = 12
LEG_GROWTH = 3  # moves shared out to a leg at a time
STEPS_A_BEND = 6  # on average, when wandering
TIDY_SLACK = 2  # moves that a stretch may save backwards

Cell = tuple[int, int]  # plain pairs, as they are made several times quicker than Points


class RushLayout(NamedTuple):
    foods: list[Point]  # in the order of the route
    route: list[Direction]


def plan_layout(
    start: Point, free: Collection[Cell], foods: int, moves: int, limit: int, seed: int
) -> RushLayout | None:
    """Foods along a route of `moves`, on which going to the nearest each time takes more than `limit`.

    A cramped board gets the most misleading layout found, else any that can be won, else None.
    """
    chance = Chance(seed)
    best = None
    most = 0
    for _ in range(TRIES):
        if legs := _draw_legs(start, free, foods, moves, chance):
            stops = [leg[-1] for leg in legs]
            greedy = _nearest_first(start, stops, moves_between)
            if greedy > most and _is_tidy([start, *stops]):
                greedy = min(greedy, _nearest_first(start, stops, dist))
                if greedy > most:
                    best = legs
                    most = greedy
            if most > limit:
                break
    best = best or _wander(start, free, foods, moves, chance)
    if not best:
        return None
    cells = [start, *(cell for leg in best for cell in leg)]
    route = [next(way for way in DIRECTIONS if Point(*a).moved(way) == b) for a, b in pairwise(cells)]
    return RushLayout([Point(*leg[-1]) for leg in best], route)


def _draw_legs(start: Cell, free: Collection[Cell], count: int, moves: int, chance: Chance) -> list[list[Cell]] | None:
    """A walk that never crosses itself, so no body is ever in its way. None if it gets stuck."""
    lengths = [LEGS[0]] * count
    while (spare := moves - sum(lengths)) > 0:
        which = chance.below(count)
        lengths[which] = min(LEGS[-1], lengths[which] + min(spare, LEG_GROWTH))
    legs = []
    stops = [start]
    walked = {start}
    for length in lengths:
        for _ in range(TRIES_A_LEG):
            leg = _draw_leg(stops[-1], length, chance)
            if (
                walked.isdisjoint(leg)
                and all(map(free.__contains__, leg))
                and all(moves_between(leg[-1], stop) >= SPACING for stop in stops[:-1])
            ):
                break
        else:
            return None
        legs.append(leg)
        stops.append(leg[-1])
        walked.update(leg)
    return legs


def _draw_leg(start: Cell, length: int, chance: Chance) -> list[Cell]:
    """Cells in a line with at most one bend."""
    x, y = start
    across = chance.below(length + 1)
    dx, dy = chance.choice(((1, 1), (1, -1), (-1, 1), (-1, -1)))
    xs, ys = range(x + dx, x + dx * (across + 1), dx), range(y + dy, y + dy * (length - across + 1), dy)
    if chance.below(2):
        return [(each, y) for each in xs] + [(x + dx * across, each) for each in ys]
    return [(x, each) for each in ys] + [(each, y + dy * (length - across)) for each in xs]


def _wander(start: Point, free: Collection[Cell], count: int, moves: int, chance: Chance) -> list[list[Cell]] | None:
    """Equal legs of the longest walk, up to `moves`, that a depth-first search finds between the walls."""
    path = [start]
    ways = [chance.choice(DIRECTIONS)]
    seen = {start}
    longest: list[Cell] = []
    while path and len(longest) < moves:
        choices = [way for way in DIRECTIONS if (cell := path[-1].moved(way)) in free and cell not in seen]
        if not choices:
            del path[-1], ways[-1]
            continue
        ways.append(ways[-1] if ways[-1] in choices and chance.below(STEPS_A_BEND) else chance.choice(choices))
        path.append(path[-1].moved(ways[-1]))
        seen.add(path[-1])
        if len(path) > len(longest) + 1:
            longest = [*path[1:]]
    length = len(longest) // count
    return [longest[leg * length : (leg + 1) * length] for leg in range(count)] if length else None


def _nearest_first(here: Cell, foods: list[Cell], measure: Callable[[Cell, Cell], float]) -> int:
    """The fewest moves that always going to the nearest food can take, however its ties are broken."""
    if not foods:
        return 0
    distances = [measure(here, food) for food in foods]
    nearest = min(distances)
    return min(
        moves_between(here, food) + _nearest_first(food, foods[:index] + foods[index + 1 :], measure)
        for index, food in enumerate(foods)
        if distances[index] == nearest
    )


def _is_tidy(stops: list[Cell]) -> bool:
    """Whether no stretch of the route would be shorter backwards."""
    for before, last in combinations(range(len(stops)), 2):
        saved = moves_between(stops[before], stops[before + 1]) - moves_between(stops[before], stops[last])
        if last + 1 < len(stops):
            after = stops[last + 1]
            saved += moves_between(stops[last], after) - moves_between(stops[before + 1], after)
        if saved > TIDY_SLACK:
            return False
    return True
