"""Searches for puzzles with traps: `python tools/find_puzzles.py --seconds 60 water crates+plates`.

It changes a random drawing a little at a time, and keeps the changes that make it better. What it prints meets the
criteria, but someone must still read each solution, choose, tidy and name.
"""

import argparse
import math
import random
import time
from itertools import count
from typing import NamedTuple

import puzzle_criteria as criteria

from gridarcade.errors import MapError
from gridarcade.modes.puzzles.drawing import start_of
from gridarcade.modes.puzzles.rules import PLATE_OF_GATE
from gridarcade.modes.puzzles.solver import solve, spelled

MOST_STATES = 2_000  # far below the solver's limit: tight puzzles are quicker to judge, and fairer to play
CHANGES = 1000  # tried on each drawing
SIZES = (5, 4), (6, 4), (5, 5), (6, 5), (7, 4), (7, 5)  # inside the walls
MOST_OF_PIECE = {"*F": 3, "C": 2, "aA": 3, "bB": 2, "x": 6, "o": 5}
FIRST_PIECES = {"body": "*", "plates": "aA", "flip": "F", "water": "~~~~~~~", "crates": "C", "cracks": "xxx"}
PAINTS = {"body": "", "plates": "aA", "flip": "F", "water": "~~~~", "crates": "C", "cracks": "xx"}

Cells = list[list[str]]


class Aim(NamedTuple):
    mechanics: list[str]  # each must matter
    moves: int  # more earn nothing, or the search would find long laps


class Rating(NamedTuple):
    score: float
    passes: bool = False


def walled(cells: Cells) -> list[str]:
    wall = "#" * (len(cells[0]) + 2)
    return [wall, *(f"#{''.join(row)}#" for row in cells), wall]


def rate(rows: list[str], aim: Aim, to_beat: float) -> Rating:
    """The dear measures only take points away, so they are skipped once the score is below `to_beat`."""
    drawn = "".join(rows)
    if any(sum(map(drawn.count, pieces)) > most for pieces, most in MOST_OF_PIECE.items()):
        return Rating(-math.inf)
    if any((gate in drawn) != (plate in drawn) for gate, plate in PLATE_OF_GATE.items()):
        return Rating(-math.inf)
    try:
        start = start_of(rows)
    except MapError:
        return Rating(-math.inf)
    search = solve(start, MOST_STATES)
    if not search.solvable or not start.foods_left:
        return Rating(-math.inf)
    length = len(search.moves)
    path = criteria.positions(start, search.moves)
    traps = criteria.traps(path, MOST_STATES)
    quiet = criteria.longest_quiet(path)
    score = -abs(length - aim.moves) * 0.7 - 1.5 * max(0, quiet - 9) + 1.5 * math.log2(min(search.states, 600))
    score += sum(4 + math.log2(min(wandering, 60)) for wandering in traps)
    passes = bool(traps) and quiet <= criteria.MOST_QUIET_MOVES and length >= criteria.FEWEST_MOVES
    if "crates" in aim.mechanics and not criteria.uses_a_crate(path):
        score -= 12
        passes = False
    for mechanic in aim.mechanics:
        if score < to_beat:
            return Rating(-math.inf)
        shortfall = max(0, 1 - 4 * criteria.change(length, criteria.without_mechanic(rows, mechanic, MOST_STATES)))
        score -= 35 * shortfall
        passes = passes and not shortfall
    if score < to_beat:
        return Rating(-math.inf)
    idle = criteria.idle_pieces(rows, length, MOST_STATES)
    return Rating(score - 3 * len(idle), passes and not idle)


def random_cells(aim: Aim, chance: random.Random) -> Cells:
    width, height = chance.choice(SIZES[len(aim.mechanics) - 1 :])
    pieces = "E*" + "#" * (width * height // 6) + "".join(FIRST_PIECES[mechanic] for mechanic in aim.mechanics)
    snake = "o" * chance.randint(1, 3) + "S"
    flat = list(pieces.ljust(width * height - len(snake), "."))
    chance.shuffle(flat)
    tail = width * chance.randrange(height) + chance.randint(0, width - len(snake))
    flat[tail:tail] = snake
    return [flat[y * width : (y + 1) * width] for y in range(height)]


def changed(cells: Cells, aim: Aim, chance: random.Random) -> Cells:
    """With one cell painted, or two swapped."""
    cells = [row.copy() for row in cells]
    row, other_row = chance.choices(cells, k=2)
    x, other_x = chance.choices(range(len(row)), k=2)
    if chance.random() < 0.5:
        row[x], other_row[other_x] = other_row[other_x], row[x]
    else:
        row[x] = chance.choice("....##*o" + "".join(PAINTS[mechanic] for mechanic in aim.mechanics))
    return cells


def climb(aim: Aim, chance: random.Random) -> tuple[float, list[str]] | None:
    """The best drawing on the way that meets the criteria. Early on, a change for the worse may be kept too."""
    cells: Cells = []
    score = -math.inf
    passed = []
    for tried in range(CHANGES):
        other = changed(cells, aim, chance) if score > -math.inf else random_cells(aim, chance)
        if other == cells:
            continue
        to_beat = score - chance.expovariate(1) * 1.5 * (1 - tried / CHANGES)
        rating = rate(walled(other), aim, to_beat)
        if rating.score >= to_beat:
            cells, score = other, rating.score
        if rating.passes:
            passed.append((rating.score, walled(other)))
    return max(passed, default=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", help=f"mechanics joined by +, of {', '.join(PAINTS)}")
    parser.add_argument("--seconds", type=float, default=60, help="of processor time")
    parser.add_argument("--moves", type=int, nargs=2, default=(17, 30), help="the range of lengths to aim at")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for seed in count(arguments.seed):
        if time.process_time() > arguments.seconds:
            break
        chance = random.Random(seed)
        kind = arguments.kinds[seed % len(arguments.kinds)]
        if best := climb(Aim(kind.split("+"), chance.randint(*arguments.moves)), chance):
            score, rows = best
            search = solve(start_of(rows))
            print(f"{kind}, seed {seed}, score {score:.0f}, {search.states} states, {spelled(search.moves)}")
            print(*rows, "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
