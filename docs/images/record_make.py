"""Records make.gif, the README's animation for a maker: the walk-through's yard is opened, mended and walked.

Run it with no arguments. It needs ImageMagick.
"""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Vector2
from recording import FRAME_MS, ROOT, Clip, Player, record, route

from gridarcade.grid import Point
from gridarcade.scenes.maps.opening import view

PROJECT = """[[maps]]
files = ["yard.c"]
roles = { floor = [0, 1, 5], solid = [2, 3], exit = [4] }
"""
ROAD, WALL = Point(6, 5), Point(8, 5)
WAY_OUT = "R1 D4 R9 U3"
ARROW = [(0, 0), (0, 26), (7, 20), (12, 30), (16, 28), (12, 18), (20, 18)]
GLIDE_FRAMES = 6


def watch(player: Player, ms: int, pointer: Vector2 | None = None) -> Clip:
    for _ in range(ms // FRAME_MS):
        player.settle()
        player.frame(FRAME_MS)
        frame = player.app.canvas.surface.copy()
        if pointer:
            arrow = [pointer + corner for corner in ARROW]
            pygame.draw.polygon(frame, "white", arrow)
            pygame.draw.aalines(frame, "black", True, arrow)
        yield frame


def after(player: Player, key: str, ms: int) -> Clip:
    player.press(key)
    yield from watch(player, ms)


def glide_and_click(player: Player, cell: Point, button: int) -> Clip:
    start = Vector2(player.app.inputs.mouse)
    end = player.scene.camera.position(player.scene.map.view.cell_center(cell))
    for step in range(1, GLIDE_FRAMES + 1):
        pointer = start.lerp(end, step / GLIDE_FRAMES)
        player.post(pygame.MOUSEMOTION, pos=pointer[:], rel=(0, 0), buttons=(0, 0, 0))
        yield from watch(player, FRAME_MS, pointer)
    yield from watch(player, 320, end)
    player.click(end[:], button)
    yield from watch(player, 720, end)


def walk(player: Player) -> Clip:
    yield from after(player, "t", 400)
    for way in route(WAY_OUT):
        yield from after(player, way.name.lower(), 2 * FRAME_MS)
    yield from watch(player, 1200)


def clips(folder: Path, player: Player) -> Iterator[Clip]:
    folder.mkdir()
    for name in ("yard.c", "yard.png"):
        shutil.copy(ROOT / "maps/examples" / name, folder)
    (folder / "gridarcade.toml").write_text(PROJECT)
    view(player.app, folder / "yard.c")
    player.settle()
    yield watch(player, 1600)
    player.press("y")
    player.settle()
    yield after(player, "enter", 1200)
    player.press("e")
    yield after(player, "f6", 1200)
    yield glide_and_click(player, ROAD, pygame.BUTTON_RIGHT)
    yield glide_and_click(player, WALL, pygame.BUTTON_LEFT)
    yield after(player, "p", 1200)
    player.press("f6", "p")
    yield walk(player)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        record("make.gif", partial(clips, Path(scratch, "my-game")))
