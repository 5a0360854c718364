"""A snake between two moves: a rounded body, a tapering tail and a face."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from ....engine.picture import SnakeSprite
from ....grid import Grid, Point
from ....ui.shapes import capsule, disc, shade
from .camera import Camera

# In cells.
BODY, HEAD, TIP, BULGE, OUTLINE = 0.72, 0.98, 0.32, 0.9, 0.06
TAPER = 2
TAPER_STEP = 0.1
INK = "#10171f"


class Stretch(NamedTuple):
    """A straight piece of body. Its ends are `near` and `far` cells along the body from the head's cell."""

    start: Vector2
    end: Vector2
    near: float
    far: float


class SnakeShape:
    """Where a snake is, in cells, when `progress` of its last move has been shown."""

    def __init__(self, snake: SnakeSprite, grid: Grid, progress: float) -> None:
        self.snake, self.grid = snake, grid
        self.progress = 1 if snake.stopped or (snake.dead and not snake.vacated) else progress
        self.cells = [*snake.body, snake.vacated] if snake.vacated else list(snake.body)
        self.front = min(1 - self.progress, len(self.cells) - 1)
        self.back = len(snake.body) - 1 + (self.front if snake.vacated else 0)
        self.stretches = list(self._stretches())
        self.heads = [stretch.start for stretch in self.stretches if stretch.near == self.front]
        self.heads = self.heads or [Vector2(snake.body[0])]

    @property
    def facing(self) -> Vector2:
        """The heading, swung round during the first part of a turn."""
        ways = self.snake.ways
        before, now = Vector2(ways[min(1, len(ways) - 1)].value), Vector2(ways[0].value)
        return before.rotate(90 * before.cross(now) * min(1, 0.35 + self.progress * 2)) if before.cross(now) else now

    def _stretches(self) -> Iterator[Stretch]:
        for link, ((cell, behind), way) in enumerate(zip(pairwise(self.cells), self.snake.ways, strict=False)):
            near, far = max(link, self.front), min(link + 1, self.back)
            if near > far or (near == far and self.front < self.back):
                continue
            ahead, step = behind.moved(way), Vector2(way.value)
            # Across a joined edge the link shows on both sides. Into a portal, only where it goes in.
            for anchor in (ahead, cell) if ahead != cell and ahead not in self.grid else (ahead,):
                yield Stretch(anchor - step * (near - link), anchor - step * (far - link), near, far)


def draw_snake(
    surface: Surface,
    camera: Camera,
    shape: SnakeShape,
    color: str,
    marking: int | None = None,
    bulges: Collection[Point] = (),
    outline: str = "",
) -> None:
    """The body. `marking` picks a pattern, so that colour is not all that tells snakes apart."""
    taper_from = shape.back - min(TAPER, (shape.back - shape.front) * 0.5)
    swollen = [cell for cell in shape.cells[1 : max(0, int(taper_from))] if cell in bulges]
    for tint, extra in ((outline or shade(color, -0.6), 2 * max(1, round(OUTLINE * camera.cell))), (color, 0)):
        for start, end in _straight_runs(shape.stretches, taper_from):
            capsule(surface, tint, camera.at(start), camera.at(end), BODY * camera.cell + extra)
        for place, thinning in _tail_discs(shape.stretches, taper_from, shape.back):
            disc(surface, tint, camera.at(place), (BODY + (TIP - BODY) * thinning) * camera.cell + extra)
        for cell in swollen:
            disc(surface, tint, camera.at(cell), BULGE * camera.cell + extra)
        for head in shape.heads:
            disc(surface, tint, camera.at(head), HEAD * camera.cell + extra)
    # The marks keep their distance from the head, so they travel with the body.
    for stretch in shape.stretches:
        along = int(stretch.near) + shape.front
        if shape.front + 1 <= along < taper_from and stretch.near <= along <= stretch.far:
            place = stretch.start.move_towards(stretch.end, along - stretch.near)
            _mark(surface, camera.at(place), camera.cell, color, marking)


def draw_face(surface: Surface, center: Vector2, size: float, facing: Vector2, gaze: Vector2 | None) -> None:
    """Two eyes that look along `gaze`, or are crossed out when it is None."""
    for side in (-1, 1):
        eye = center + (facing * 0.1 + facing.rotate(90) * 0.22 * side) * size
        disc(surface, INK, eye, size * 0.42)
        disc(surface, "#ffffff", eye, size * 0.34)
        if gaze is None:
            for arm in (Vector2(0.1, 0.1) * size, Vector2(0.1, -0.1) * size):
                pygame.draw.line(surface, INK, eye - arm, eye + arm, max(1, round(size / 12)))
        else:
            disc(surface, INK, eye + gaze * size * 0.07, size * 0.19)


def draw_tongue(surface: Surface, center: Vector2, size: float, facing: Vector2, reach: float) -> None:
    fork = center + facing * size * (0.42 + 0.25 * reach)
    width = max(1, round(size / 12))
    pygame.draw.line(surface, "#ff5a6e", center + facing * size * 0.4, fork, width)
    for side in (-35, 35):
        pygame.draw.line(surface, "#ff5a6e", fork, fork + facing.rotate(side) * size * 0.16 * reach, width)


def draw_walker(surface: Surface, center: Vector2, size: float, facing: Vector2, color: str) -> None:
    disc(surface, shade(color, -0.6), center, size * 0.92)
    disc(surface, color, center, size * 0.78)
    draw_face(surface, center + facing * size * 0.06, size * 0.85, facing, facing)


def _straight_runs(stretches: list[Stretch], until: float) -> list[tuple[Vector2, Vector2]]:
    """The full-width body, in as few strokes as possible."""
    runs: list[tuple[Vector2, Vector2]] = []
    for start, end, near, far in stretches:
        if near >= until:
            break
        end = start.move_towards(end, min(far, until) - near)
        if runs and runs[-1][1] == start and (runs[-1][0].x == end.x or runs[-1][0].y == end.y):
            start, _ = runs.pop()
        runs.append((start, end))
    return runs


def _tail_discs(stretches: list[Stretch], taper_from: float, back: float) -> Iterator[tuple[Vector2, float]]:
    for start, end, near, far in stretches:
        along = far
        while along > taper_from and along >= near:
            yield start.move_towards(end, along - near), (along - taper_from) / (back - taper_from)
            along -= TAPER_STEP


def _mark(surface: Surface, center: Vector2, cell: int, color: str, marking: int | None) -> None:
    tint, reach = shade(color, -0.28), cell * 0.2
    if marking == 0:
        disc(surface, tint, center, cell * 0.24)
    elif marking == 1:
        pygame.draw.polygon(surface, tint, [center + Vector2(reach, 0).rotate(angle) for angle in (0, 90, 180, 270)])
    elif marking == 2:
        disc(surface, tint, center, cell * 0.48)
        disc(surface, color, center, cell * 0.26)
