"""Time the maze's digging and the search for the shortest way, each beside the textbook method in the same run.

python benchmarks/maze.py [SIDE]
"""

import random
import sys
import time
import tracemalloc
from collections.abc import Callable

import numpy as np

from gridarcade.engine.board import Board
from gridarcade.engine.wayfinding import shortest_way
from gridarcade.grid import Point, flood
from gridarcade.modes.maze import maze_map
from gridarcade.tilemap.chips import EXIT, Role

START = Point(1, 1)
LARGEST_FOR_PEERS = 2001  # they need gigabytes past this


def textbook_maze(side: int) -> list[list[int]]:
    """Depth-first backtracking on a list of rows."""
    rows = [[1] * side for _ in range(side)]
    rows[1][1] = 0
    stack = [(1, 1)]
    while stack:
        x, y = stack[-1]
        around = ((x, y - 2), (x + 2, y), (x, y + 2), (x - 2, y))
        if choices := [(u, v) for u, v in around if 0 < u < side - 1 and 0 < v < side - 1 and rows[v][u]]:
            u, v = random.choice(choices)
            rows[v][u] = rows[(y + v) // 2][(x + u) // 2] = 0
            stack.append((u, v))
        else:
            stack.pop()
    return rows


def textbook_search(board: Board) -> int:
    """Breadth-first search with a set of points."""
    reached = flood(START, lambda cell: board.ways(cell).values())
    return next(distance for cell, distance in reached if board.role(cell) is Role.EXIT)


def seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return time.process_time() - began


def peak_megabytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main(side: int) -> None:
    maze = Board.of(maze_map((side, side), 0))
    field = Board("field", np.zeros((side, side), np.int32))
    field.chips[-1, -1] = EXIT
    assert maze.roles and field.roles  # worked out once, outside the timings
    jobs: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
        "dig a maze": (lambda: maze_map((side, side), 0), lambda: textbook_maze(side)),
        "shortest way, maze": (lambda: shortest_way(maze, START), lambda: textbook_search(maze)),
        "shortest way, open field": (lambda: shortest_way(field, START), lambda: textbook_search(field)),
    }
    print(f"{side}x{side}, in CPU time")
    for name, (ours, peer) in jobs.items():
        taken = seconds(ours)
        ratio = f"{seconds(peer) / taken:5.1f}x as fast as the textbook" if side <= LARGEST_FOR_PEERS else ""
        print(f"{name:26}{taken:6.2f} s {ratio}")
    print(f"{'peak memory of a search':26}{peak_megabytes(lambda: shortest_way(field, START)):6.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1001)
