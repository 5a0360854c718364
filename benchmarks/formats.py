"""Loading time in every format, at growing sizes, against a peer in the same run.

    python benchmarks/formats.py [SIDE ...]

Time is linear in a map's size if the nanoseconds a cell stay level from one side to the next.
"""

import ast
import json
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from gridarcade import TileMap, load_map
from gridarcade.formats.convert import convert

Peer = tuple[str, Callable[[Path], object]]

LOADTXT: Peer = ("numpy.loadtxt", lambda path: np.loadtxt(path, np.int32, delimiter=","))
JSON: Peer = ("json.loads", lambda path: np.array(json.loads(path.read_bytes())))
AST: Peer = ("ast.literal_eval", lambda path: np.array(ast.literal_eval(path.read_text().partition("=")[2].strip())))
LARGEST_FOR_AST = 1024  # it needs about a kilobyte a cell


def samples(side: int, folder: Path) -> Iterator[tuple[Path, Peer | None]]:
    cells = np.random.default_rng(1).integers(0, 400, (side, side))
    numbers = TileMap.of("big", cells)
    drawing = TileMap.of("big", np.array([*b"#. ~"])[cells % 4], characters=True)
    peers = {"table.csv": LOADTXT, "array.json": JSON, "array.py": AST if side <= LARGEST_FOR_AST else None}
    for name in ["table.csv", "spaces.txt", "array.json", "array.c", "array.py", "layers.fmf", "tiled.tmx"]:
        convert(numbers, folder / name, force=True)
        yield folder / name, peers.get(name)
    for name in ["characters.txt", "strings.c"]:
        convert(drawing, folder / name, force=True)
        yield folder / name, None
    flat = (folder / "table.csv").read_text().replace("\n", ",\n")
    (folder / "flat.c").write_text(f"int map[] = {{\n{flat}}};\n")
    yield folder / "flat.c", None


def seconds(action: Callable[[Path], object], path: Path, runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        action(path)
        times.append(time.process_time() - start)
    return min(times)


def peak_mib(path: Path) -> float:
    tracemalloc.start()
    load_map(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main() -> None:
    print(f"{'file':15} {'side':>5} {'ms':>7} {'ns a cell':>10} {'peak MiB':>9}  against the peer")
    with tempfile.TemporaryDirectory() as folder:
        for side in map(int, sys.argv[1:] or [256, 1024]):
            runs = 3 if side <= 1024 else 1
            for path, peer in samples(side, Path(folder)):
                ours = seconds(load_map, path, runs)
                ratio = f"{ours / seconds(peer[1], path, 1):.2f} x {peer[0]}" if peer else ""
                times = f"{ours * 1e3:7.0f} {ours * 1e9 / side**2:10.0f}"
                print(f"{path.name:15} {side:5} {times} {peak_mib(path):9.0f}  {ratio}")


if __name__ == "__main__":
    main()
