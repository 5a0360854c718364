"""The reach drawn over a map: where the walker can stand, its pits, what it misses, and its route with the jumps."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from ....engine.reach import Reach
from ..document.map_camera import MapCamera
from .overlays import INK, MOST_BEACONS, Wash, draw_beacons, draw_strands, faded

STANDING, PIT, MISSED = "#35e07c", "#ff8a1e", "#ff3355"


class ReachOverlay:
    def __init__(self) -> None:
        self._wash = Wash([faded(PIT, 170), faded(MISSED, 110), faded(STANDING, 105), faded(INK, 150)])

    def draw(self, surface: Surface, camera: MapCamera, reach: Reach) -> None:
        def shade(rows: Any, columns: Any) -> NDArray[Any]:
            masks = (reach.pits, reach.missed, reach.standing, reach.barred)
            return np.select([mask[rows, columns] for mask in masks], range(len(masks)), -1)

        self._wash.draw(surface, camera, reach, shade)
        rows, columns = camera.span()
        missed = np.argwhere(reach.missed[rows, columns])[:, ::-1] + (columns.start, rows.start)
        if len(missed) <= MOST_BEACONS:
            draw_beacons(surface, camera, missed, MISSED)


def draw_route(surface: Surface, camera: MapCamera, trail: NDArray[np.float64], color: str) -> None:
    """A line a little above the feet, whose places `trail` gives in map pixels."""
    points = trail * camera.zoom + camera.position((0, 0))[:] - (0, camera.cell_pixels * 0.4)
    view = camera.area.inflate(2 * camera.cell_pixels, 4 * camera.cell_pixels)
    seen = np.flatnonzero(((points >= view.topleft) & (points < view.bottomright)).all(axis=1))
    strands = np.split(points[seen], np.flatnonzero(np.diff(seen) > 1) + 1)
    draw_strands(surface, strands, points[[0, -1]], color, camera.cell_pixels * 0.1)
