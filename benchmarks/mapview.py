"""MapView beside pytmx + pyscroll, both through their public APIs.

    pip install -e ".[bench]"
    python benchmarks/mapview.py [--rounds N]

The map is a zlib TMX with two layers of 16 px chips, picked at random from a sheet of 256: one layer opaque, and
one 20% filled with chips that have translucent edges. It is drawn on a 1920x1080 surface. The second
layer is also the roof over 1 or 200 sprites of 16x24, which all move and stay in view. pyscroll draws them with a
PyscrollGroup. Each round runs each library in a fresh process, one after the other, and the tables give the
median CPU time of the rounds. Unix only.

Scrolling is the mean of 600 frames, or 300 with sprites, so it includes those that paint new cells. A jump moves the
camera to another part of the map. It is measured without sprites, and is at its fastest here, where the lowest layer
has opaque chips of up to 32 pixels.
"""

import argparse
import base64
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mean, median

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import numpy as np
import pygame

WINDOW = (1920, 1080)
CHIP = 16
SIDE, LARGE_SIDE = 1024, 4096
SCROLL_STEP = (4, 3)  # pixels a frame
SPRITE_COUNTS, SPRITE_SIZE = (1, 200), (16, 24)
ZOOMS = (64, 8, 2, 1, 0.7, 1 / 2, 1 / 4, 0.2, 1 / 8, 1 / 16, 1 / 32, 1 / 64)

Spot = tuple[float, float]
Draw = Callable[[Spot, float], None]
Sprites = list[pygame.sprite.Sprite]
Loaded = tuple[Draw, Callable[[Sprites], Callable[[Spot], None]]]  # how to draw the map alone, and with sprites


def make_map(folder: Path, side: int) -> Path:
    random = np.random.default_rng(1)
    sheet = pygame.Surface((16 * CHIP, 16 * CHIP), pygame.SRCALPHA)
    colors = random.integers(0, 200, (16, 16, 3)).repeat(CHIP, 0).repeat(CHIP, 1)
    pygame.surfarray.pixels3d(sheet)[:] = colors + random.integers(0, 56, colors.shape)
    distance = np.hypot(*(np.mgrid[:CHIP, :CHIP] - (CHIP - 1) / 2))
    disc = np.clip((CHIP / 2 - distance) * 96, 0, 255)
    pygame.surfarray.pixels_alpha(sheet)[:] = np.hstack([np.full((16 * CHIP, 8 * CHIP), 255), np.tile(disc, (16, 8))])
    pygame.image.save(sheet, folder / "sheet.png")
    ground = random.integers(1, 129, (side, side))
    things = random.integers(129, 257, (side, side)) * (random.random((side, side)) < 0.2)
    size, tile = f'width="{side}" height="{side}"', f'tilewidth="{CHIP}" tileheight="{CHIP}"'
    layers = "".join(
        f'<layer id="{number}" name="{number}" {size}><data encoding="base64" compression="zlib">\n'
        f"{base64.b64encode(zlib.compress(gids.astype('<u4').tobytes())).decode()}\n</data></layer>\n"
        for number, gids in enumerate([ground, things], 1)
    )
    path = folder / f"{side}.tmx"
    path.write_text(
        f'<map version="1.8" orientation="orthogonal" {size} {tile}>'
        f'<tileset firstgid="1" name="sheet" {tile} tilecount="256" columns="16">'
        f'<image source="sheet.png" width="256" height="256"/></tileset>{layers}</map>'
    )
    return path


def ours(screen: pygame.Surface) -> Callable[[str], Loaded]:
    from gridarcade import MapView, load_map

    def load(path: str) -> Loaded:
        view = MapView(load_map(path))

        def with_sprites(sprites: Sprites) -> Callable[[Spot], None]:
            group = pygame.sprite.Group(sprites)
            return lambda center: view.draw(screen, view.clamp(center, WINDOW), sprites=group, below="2")

        return lambda center, zoom: view.draw(screen, center, zoom), with_sprites

    return load


def peer(screen: pygame.Surface) -> Callable[[str], Loaded]:
    import pyscroll
    from pytmx.util_pygame import load_pygame

    def load(path: str) -> Loaded:
        renderer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(load_pygame(path)), WINDOW)

        def draw(center: Spot, zoom: float) -> None:
            if zoom != renderer.zoom:
                renderer.zoom = zoom
            renderer.center(center)
            renderer.draw(screen, screen.get_rect())

        def with_sprites(sprites: Sprites) -> Callable[[Spot], None]:
            group = pyscroll.PyscrollGroup(map_layer=renderer, default_layer=0)
            group.add(sprites)

            def draw_group(center: Spot) -> None:
                group.center(center)
                group.draw(screen)

            return draw_group

        return draw, with_sprites

    return load


def times(call: Callable[..., object], calls: Iterable[tuple[object, ...]]) -> list[float]:
    """The milliseconds of CPU time that each call takes."""
    found = []
    for arguments in calls:
        start = time.process_time()
        call(*arguments)
        found.append((time.process_time() - start) * 1000)
    return found


def scrolling(draw: Draw, middle: float, zoom: float, frames: int) -> float:
    """The mean, since a median would leave out the frames that paint."""
    centers = [(middle + n * SCROLL_STEP[0] / zoom, middle + n * SCROLL_STEP[1] / zoom) for n in range(frames + 1)]
    return mean(times(draw, [(center, zoom) for center in centers])[1:])


def make_sprites(count: int) -> Sprites:
    sprites = [pygame.sprite.Sprite() for _ in range(count)]
    for number, sprite in enumerate(sprites):
        sprite.image = pygame.Surface(SPRITE_SIZE, pygame.SRCALPHA).convert_alpha()
        sprite.rect = pygame.draw.ellipse(sprite.image, (255, number, 0), sprite.image.get_rect())
    return sprites


def scrolling_with_sprites(draw: Callable[[Spot], None], sprites: Sprites, middle: float, frames: int) -> float:
    """Only the drawing is timed."""
    random, room, found = np.random.default_rng(2), np.subtract(WINDOW, SPRITE_SIZE), []
    places, speeds = random.random((len(sprites), 2)) * room, random.uniform(-3, 3, (len(sprites), 2))
    for n in range(frames + 1):
        center = middle + n * SCROLL_STEP[0], middle + n * SCROLL_STEP[1]
        corners = (places + n * speeds) % room + center - np.divide(WINDOW, 2)
        for sprite, corner in zip(sprites, corners.tolist(), strict=True):
            sprite.rect.topleft = corner
        found += times(draw, [(center,)])
    return mean(found[1:])


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def measure(library: str, path: str) -> dict[str, float]:
    screen = pygame.display.set_mode(WINDOW)
    load, loaded = {"ours": ours, "peer": peer}[library](screen), []
    found = {"load, to a ready view (ms)": times(lambda: loaded.append(load(path)), [()])[0]}
    (draw, with_sprites), middle = loaded[0], SIDE * CHIP / 2
    found["first frame (ms)"] = times(draw, [((middle, middle), 1)])[0]
    found["a frame while scrolling (ms)"] = scrolling(draw, middle, 1, 600)
    jumps = [((middle + (-1) ** n * 4000 + 37 * n, middle + 101 * n), 1) for n in range(40)]
    found["a frame after a jump (ms)"] = median(times(draw, jumps))
    found["first frame at zoom 1/8 (ms)"] = times(draw, [((middle, middle), 1 / 8)])[0]
    found["peak memory (MB)"] = peak_megabytes()
    draw((middle, middle), 1)
    for count in SPRITE_COUNTS:
        sprites = make_sprites(count)
        found[f"scrolling, sprites: {count} (ms)"] = scrolling_with_sprites(with_sprites(sprites), sprites, middle, 300)
    found["peak memory with sprites (MB)"] = peak_megabytes()
    other = screen.copy()
    found["a bare full-screen copy (ms)"] = mean(times(screen.blit, [(other, (0, 0))] * 600))
    return found


def measure_zooms(path: str) -> dict[str, float]:
    from gridarcade import MapView, load_map

    screen, tilemap = pygame.display.set_mode(WINDOW), load_map(path)
    view, middle, found = MapView(tilemap), tilemap.width * CHIP / 2, {}

    def draw(center: Spot, zoom: float) -> None:
        view.draw(screen, center, zoom)

    def paint(n: int, zoom: float) -> None:
        tilemap.layers[0].cells[tilemap.height // 2, tilemap.width // 2 + n % 2] = n
        draw((middle, middle), zoom)

    for zoom in ZOOMS:
        found[f"first {zoom}"] = times(draw, [((middle, middle), zoom)])[0]
        found[f"painting {zoom}"] = mean(times(paint, [(n, zoom) for n in range(30)]))
        found[f"scrolling {zoom}"] = scrolling(draw, middle, zoom, 64)
    found["memory"] = peak_megabytes()
    times(draw, [((middle + (n * 7919) % 8000, middle - 37 * n), ZOOMS[n // 20 % 6]) for n in range(360)])
    found["memory after roaming"] = peak_megabytes()
    return found


def run(*words: object) -> str:
    return subprocess.run(
        [sys.executable, __file__, "--job", *map(str, words)], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def medians(jobs: list[tuple[str, str]], rounds: int) -> list[dict[str, float]]:
    results = [[json.loads(run(*job)) for job in jobs] for _ in range(rounds)]
    return [{key: median(one[key] for one in runs) for key in runs[0]} for runs in zip(*results, strict=True)]


def report(folder: str, rounds: int) -> None:
    # The maps are made in processes of their own, as a child's peak memory starts from its parent's.
    small, large = (run("make", folder, side).strip() for side in (SIDE, LARGE_SIDE))
    theirs, mine = medians([("peer", small), ("ours", small)], rounds)
    print(f"| {SIDE}x{SIDE} | pytmx + pyscroll | MapView | ratio |\n|---|---|---|---|")
    for key in mine:
        print(f"| {key} | {theirs[key]:.2f} | {mine[key]:.2f} | {theirs[key] / mine[key]:.1f}x |")
    sizes = medians([("zooms", small), ("zooms", large)], rounds)
    print(f"\nMapView alone, in ms a frame, on {SIDE}x{SIDE} / {LARGE_SIDE}x{LARGE_SIDE}:\n")
    print("| pixels a cell | first frame | scrolling | painting a cell |\n|---|---|---|---|")
    for zoom in ZOOMS:
        figures = (
            " / ".join(f"{size[f'{kind} {zoom}']:.1f}" for size in sizes) for kind in ("first", "scrolling", "painting")
        )
        print(f"| {zoom * CHIP:g} | {' | '.join(figures)} |")
    print()
    for key in ("memory", "memory after roaming"):
        print(f"Peak {key}:", " / ".join(f"{size[key]:.0f} MB" for size in sizes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--job", nargs="+", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    match arguments.job:
        case ["make", folder, side]:
            print(make_map(Path(folder), int(side)))
        case ["zooms", path]:
            print(json.dumps(measure_zooms(path)))
        case [library, path]:
            print(json.dumps(measure(library, path)))
        case _:
            with tempfile.TemporaryDirectory() as folder:
                report(folder, arguments.rounds)


if __name__ == "__main__":
    main()
