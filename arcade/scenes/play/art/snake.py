"""A snake between two moves: a rounded body, a tapering tail and a face."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from ....engine.picture import SnakeSprite, WalkerSprite
from ....grid import Grid, Point
from ....ui.shapes import capsule, disc, shade, star
from .camera import Camera
from .skins import Marking, Pattern

# In cells.
BODY, HEAD, TIP, BULGE = 0.72, 0.98, 0.32, 0.9  # widths
BEAD, LAST_BEAD, THREAD = 0.86, 0.55, 0.09  # widths, in a snake with gaps
OUTLINE = 0.06
JOINT, JOINT_BOW = 0.035, 0.1
TAPER = 2
TAPER_STEP = 0.1
UNDERSIDE = 0.16
SHADOW_SHIFT = (0.12, 0.2)

GLINT_SIZE = 28  # pixels: smaller faces have no glint in the eye
SHADOW = (10, 16, 40, 80)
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
        self.snake = snake
        self.grid = grid
        self.progress = 1 if snake.stopped or (snake.dead and not snake.vacated) else progress
        self.cells = [*snake.body, snake.vacated] if snake.vacated else list(snake.body)
        # These three are distances along the body, from the head's cell.
        self.front = min(1 - self.progress, len(self.cells) - 1)
        self.back = len(snake.body) - 1 + (self.front if snake.vacated else 0)
        self.taper_from = self.back - min(TAPER, (self.back - self.front) * 0.5)
        self.stretches = list(self._stretches())
        self.heads = [stretch.start for stretch in self.stretches if stretch.near == self.front]
        self.heads = self.heads or [Vector2(snake.body[0])]

    @property
    def facing(self) -> Vector2:
        """The heading, swung round during the first part of a turn."""
        headings = self.snake.ways
        now = Vector2(headings[0].value)
        before = Vector2(headings[1].value) if len(headings) > 1 else now
        turn = before.cross(now)  # 1 to the right, -1 to the left
        return before.rotate(90 * turn * min(1, 0.35 + self.progress * 2)) if turn else now

    def place(self, along: float) -> tuple[Vector2, Vector2]:
        """The point at this distance along the body, and the way from there towards the head's cell."""
        link = min(int(along), len(self.cells) - 2)
        forwards = Vector2(self.snake.ways[link].value)
        return self.cells[link] - forwards * (along - link), forwards

    def width(self, along: float) -> float:
        if along <= self.taper_from:
            return BODY
        return BODY + (TIP - BODY) * (along - self.taper_from) / (self.back - self.taper_from)

    def _stretches(self) -> Iterator[Stretch]:
        for link, ((cell, behind), way) in enumerate(zip(pairwise(self.cells), self.snake.ways, strict=False)):
            near, far = max(link, self.front), min(link + 1, self.back)
            if near > far or (near == far and self.front < self.back):
                continue
            ahead = behind.moved(way)
            step = Vector2(way.value)
            # Across a joined edge the link shows on both sides. Into a portal, only where it goes in.
            crosses_edge = ahead != cell and ahead not in self.grid
            for anchor in (ahead, cell) if crosses_edge else (ahead,):
                yield Stretch(anchor - step * (near - link), anchor - step * (far - link), near, far)


def draw_snake(
    surface: Surface,
    camera: Camera,
    shape: SnakeShape,
    color: str,
    pattern: Pattern | None = None,
    bulges: Collection[Point] = (),
    outline: str = "",
) -> None:
    """The body. Without a pattern it is flat."""
    size = camera.cell
    runs = _straight_runs(camera, shape)
    rounds = list(_round_parts(shape, bulges))
    # Each coat is a colour, how much wider than the body it is, and how far down it is shifted.
    coats = [(outline or shade(color, -0.8), 2 * max(1, round(OUTLINE * size)), 0.0)]
    if pattern and not pattern.bands:
        coats += [(shade(color, -0.17), 0, 0), (color, -round(UNDERSIDE * size), -UNDERSIDE * size / 2)]
    else:
        coats.append((color, 0, 0))
    for tint, extra, shift in coats:
        for start, end in runs:
            capsule(surface, tint, (start.x, start.y + shift), (end.x, end.y + shift), BODY * size + extra)
        for center, width in rounds:
            disc(surface, tint, camera.at(center) + Vector2(0, shift), width * size + extra)
    if pattern and pattern.bands:
        _draw_bands(surface, camera, shape, pattern.bands, bulges)
    elif pattern:
        _draw_marks(surface, camera, shape, color, pattern)
    if shape.snake.jointed:
        _draw_joints(surface, camera, shape, coats[0][0])


def draw_beads(
    surface: Surface, camera: Camera, shape: SnakeShape, color: str, beads: Collection[Point], outline: str
) -> None:
    """A snake with gaps: beads that stay on their cells, on a thin thread."""
    size = camera.cell
    edge = outline or shade(color, -0.8)
    for stretch in shape.stretches:
        capsule(surface, shade(color, 0.3), camera.at(stretch.start), camera.at(stretch.end), THREAD * size)
    for along, cell in enumerate(shape.snake.body):
        if along and cell in beads:
            width = size * min(BEAD, LAST_BEAD + (BEAD - LAST_BEAD) * (shape.back - along) / 2)
            disc(surface, edge, camera.at(cell), width + 2 * OUTLINE * size)
            disc(surface, color, camera.at(cell), width)
            disc(surface, shade(color, 0.5), camera.at(cell) - (width * 0.17, width * 0.17), width * 0.26)
    for head in shape.heads:
        disc(surface, edge, camera.at(head), (HEAD + 2 * OUTLINE) * size)
        disc(surface, color, camera.at(head), HEAD * size)


def draw_shadow(surface: Surface, camera: Camera, shape: SnakeShape) -> None:
    """Drawn on a layer of its own, so that it is no darker where its parts overlap."""
    size = camera.cell
    runs = _straight_runs(camera, shape)
    rounds = [(camera.at(center), width * size) for center, width in _round_parts(shape, ())]
    rounds += [(end, BODY * size) for run in runs for end in run]
    xs, ys = zip(*(center for center, _ in rounds), strict=True)
    area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * size, 2 * size)
    area = area.clip(surface.get_clip())
    layer = Surface(area.size, pygame.SRCALPHA)
    shift = Vector2(SHADOW_SHIFT) * size - area.topleft
    for start, end in runs:
        pygame.draw.line(layer, SHADOW, start + shift, end + shift, round(BODY * size))
    for center, width in rounds:
        pygame.draw.circle(layer, SHADOW, center + shift, width / 2)
    surface.blit(layer, area)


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
            disc(surface, INK, eye + gaze * size * 0.07, size * 0.2)
            if size >= GLINT_SIZE:
                disc(surface, "#ffffff", eye + (gaze * 0.07 - (0.03, 0.04)) * size, size * 0.06)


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


def walker_center(walker: WalkerSprite, progress: float) -> Vector2:
    here = Vector2(walker.trail[-1])
    return here - Vector2(walker.heading.value) * (1 - progress) if len(walker.trail) > 1 else here


def _straight_runs(camera: Camera, shape: SnakeShape) -> list[tuple[Vector2, Vector2]]:
    """The full-width body in pixels, in as few strokes as possible."""
    runs: list[tuple[Vector2, Vector2]] = []
    for start, end, near, far in shape.stretches:
        if near >= shape.taper_from:
            break
        end = start.move_towards(end, min(far, shape.taper_from) - near)
        if runs and runs[-1][1] == start and (runs[-1][0].x == end.x or runs[-1][0].y == end.y):
            start, _ = runs.pop()
        runs.append((start, end))
    return [(camera.at(start), camera.at(end)) for start, end in runs]


def _tail_discs(shape: SnakeShape) -> Iterator[tuple[float, Vector2, float]]:
    """Each has its distance along the body, its centre and its width."""
    for start, end, near, far in shape.stretches:
        along = far
        while along > shape.taper_from and along >= near:
            yield along, start.move_towards(end, along - near), shape.width(along)
            along -= TAPER_STEP


def _round_parts(shape: SnakeShape, bulges: Collection[Point]) -> Iterator[tuple[Vector2, float]]:
    """The tail, the swallowed foods and the head, each with its width in cells."""
    yield from ((center, width) for _along, center, width in _tail_discs(shape))
    yield from ((Vector2(cell), BULGE) for cell in shape.cells[1 : max(0, int(shape.taper_from))] if cell in bulges)
    yield from ((head, HEAD) for head in shape.heads)


def _draw_bands(
    surface: Surface, camera: Camera, shape: SnakeShape, bands: tuple[str, ...], bulges: Collection[Point]
) -> None:
    """From the tail forwards, so that each band overlaps the one behind. They travel with the body."""

    def band(along: float) -> str:
        return bands[int(along - shape.front) % len(bands)]

    size = camera.cell
    for along, center, width in sorted(_tail_discs(shape), key=lambda part: part[0], reverse=True):
        disc(surface, band(along), camera.at(center), width * size)
    for start, end, near, far in reversed(shape.stretches):
        far = min(far, shape.taper_from)
        change = min(max(int(near) + shape.front, near), far)
        for first, last in ((change, far), (near, change)):
            if first < last:
                front, back = (camera.at(start.move_towards(end, along - near)) for along in (first, last))
                capsule(surface, band((first + last) / 2), front, back, BODY * size)
    for along, cell in enumerate(shape.cells[: int(shape.taper_from)]):
        if along and cell in bulges:
            disc(surface, band(along), camera.at(cell), BULGE * size)
    for head in shape.heads:
        disc(surface, bands[0], camera.at(head), HEAD * size)


def _draw_joints(surface: Surface, camera: Camera, shape: SnakeShape, color: str) -> None:
    """Curves across the body, which travel with it. The head hides any that it is passing."""
    for joint in range(round(shape.back - shape.front)):
        along = shape.front + joint + 0.5
        center, forwards = shape.place(along)
        if center.distance_to(shape.heads[0]) < HEAD / 3:
            continue
        across = forwards.rotate(90) * shape.width(along) / 2
        curve = [center + across * side + forwards * JOINT_BOW * (side**2 - 0.5) for side in (-1, -0.5, 0, 0.5, 1)]
        pygame.draw.lines(surface, color, False, list(map(camera.at, curve)), max(1, round(JOINT * camera.cell)))


def _draw_marks(surface: Surface, camera: Camera, shape: SnakeShape, color: str, pattern: Pattern) -> None:
    """The marks keep their distance from the head, so they travel with the body."""
    size = camera.cell
    ink = pattern.ink or shade(color, -0.3)
    for start, end, near, far in shape.stretches:
        along = int(near) + shape.front
        if not (shape.front + 1 <= along < shape.taper_from + TAPER / 4 and near <= along <= far):
            continue
        center = camera.at(start.move_towards(end, along - near)) - (0, UNDERSIDE * size / 3)
        match pattern.marking:
            case Marking.SPOTS:
                disc(surface, ink, center, size * 0.28)
            case Marking.DIAMONDS:
                corners = [center + Vector2(size * 0.22, 0).rotate(angle) for angle in (0, 90, 180, 270)]
                pygame.draw.polygon(surface, ink, corners)
            case Marking.RINGS:
                disc(surface, ink, center, size * 0.44)
                disc(surface, color, center, size * 0.24)
            case Marking.STRIPES:
                across = Vector2(0, 0.19 * size) if start.y == end.y else Vector2(0.19 * size, 0)
                capsule(surface, ink, center - across, center + across, size * 0.18)
            case Marking.STARS:
                star(surface, ink, center, size * 0.22)
