"""Loading time in every format, at growing sizes, against a peer in the same run.

    python benchmarks/formats.py [SIDE ...]

Each figure is the least CPU time of three loads of random chips, or of one load past a side of 1024. Time is linear in
a map's size if the nanoseconds a cell stay level from one side to the next. The peers for CSV and JSON do less: they
are told the format, and keep no record of where each cell stands.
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
import pygame

from gridarcade import TileMap, load_map
from gridarcade.formats.convert import convert
from gridarcade.formats.png.format import MAX_PIXELS

Peer = tuple[str, Callable[[Path], object]]

LOADTXT: Peer = ("numpy.loadtxt", lambda path: np.loadtxt(path, np.int32, delimiter=","))
JSON: Peer = ("json.loads", lambda path: np.array(json.loads(path.read_bytes())))
AST: Peer = ("ast.literal_eval", lambda path: np.array(ast.literal_eval(path.read_text().partition("=")[2].strip())))
PYGAME: Peer = ("pygame.image.load", pygame.image.load)
DECODE: Peer = ("json.loads alone", lambda path: json.loads(path.read_bytes()))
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
    size = f"width = {side}, height = {side}, tilewidth = 8, tileheight = 8"
    (folder / "tiled.lua").write_text(f'return {{ luaversion = "5.1", {size}, layers = {{{{ data = {{{flat}}} }}}} }}')
    yield folder / "tiled.lua", None
    grid = {"__identifier": "big", "__type": "IntGrid", "__gridSize": 8, "__cWid": side, "__cHei": side}
    layers = [grid | {"intGridCsv": cells.ravel().tolist()}]
    level = {"identifier": "big", "pxWid": 8 * side, "pxHei": 8 * side, "layerInstances": layers}
    (folder / "level.ldtkl").write_text(json.dumps(level))
    yield folder / "level.ldtkl", DECODE
    if side * side <= MAX_PIXELS:
        pygame.image.save(pygame.surfarray.make_surface(np.dstack([cells % 16 * 16] * 3)), folder / "pixels.png")
        yield folder / "pixels.png", PYGAME


def cartridge(path: Path) -> Path:
    """A PICO-8 cartridge with both halves of its map filled."""
    sprites, cells = (np.random.default_rng(1).integers(0, 128, shape, np.uint8) for shape in ((128, 64), (32, 128)))
    gfx, rows = ("".join(row.tobytes().hex() + "\n" for row in part) for part in (sprites, cells))
    path.write_text(f"pico-8 cartridge\nversion 41\n__gfx__\n{gfx}__map__\n{rows}")
    return path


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
        path = cartridge(Path(folder, "cartridge.p8"))  # its size is fixed, at 128x64
        ours = seconds(load_map, path, 3)
        print(f"{path.name:15} {128:5} {ours * 1e3:7.0f} {ours * 1e9 / (128 * 64):10.0f} {peak_mib(path):9.0f}")


if __name__ == "__main__":
    main()
