"""A snake with gaps: beads that stay on their cells, on a thin thread."""

from collections.abc import Collection

from pygame import Surface

from ....grid import Point
from ....ui.shapes import capsule, disc, shade
from .camera import Camera
from .snake import HEAD, OUTLINE, SnakeShape

BEAD, LAST_BEAD, THREAD = 0.86, 0.55, 0.09  # in cells


def draw_beads(
    surface: Surface, camera: Camera, shape: SnakeShape, color: str, beads: Collection[Point], outline: str = ""
) -> None:
    size, edge = camera.cell, outline or shade(color, -0.6)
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
