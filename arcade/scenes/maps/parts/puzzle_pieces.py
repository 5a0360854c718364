"""A puzzle's pieces in the viewer and the editor. The map itself draws only walls, water, food and the exit."""

import numpy as np
from pygame import Rect, Surface

from ....modes.puzzles.drawing import BODY, CRATE, HEAD, LONGEST_SIDE
from ....modes.puzzles.rules import CRACK, FLIP_FOOD, PLATE_OF_GATE
from ....tilemap.model import TileMap
from ....tilemap.puzzle import is_puzzle
from ...play.art.pieces import drawings
from ...play.art.snake import INK
from ...play.art.vector import Drawing, dot, outlined, rendered, slab
from ..document.map_camera import MapCamera

SKIN, BELLY, WHITE = "#ffd04a", "#c9962a", "#ffffff"
LARGEST_CELL = 160  # pixels; a sprite takes long to draw at more

_SEGMENT = outlined(slab(SKIN, 0, 0, 0.8, 0.8, 0.3))
_EYES = (*(dot(WHITE, x, -0.06, 0.28) for x in (-0.17, 0.17)), *(dot(INK, x, -0.03, 0.14) for x in (-0.17, 0.17)))
_SNAKE = {HEAD: (*_SEGMENT, *_EYES), BODY: (*_SEGMENT, dot(BELLY, 0, 0, 0.26))}
_SPRITES = {
    CRATE: "box",
    CRACK: "cracked",
    FLIP_FOOD: "flip-food",
    **{gate: f"shut-gate-{plate}" for gate, plate in PLATE_OF_GATE.items()},
    **{plate: f"raised-plate-{plate}" for plate in PLATE_OF_GATE.values()},
}


def _drawings() -> dict[int, Drawing]:
    by_piece = _SNAKE | {piece: drawings()[sprite] for piece, sprite in _SPRITES.items()}
    return {ord(piece): drawing for piece, drawing in by_piece.items()}


def draw_piece(surface: Surface, tilemap: TileMap, chip: int, place: Rect) -> None:
    """Over a chip's picture, if it is a piece. `place` is in pixels."""
    if is_puzzle(tilemap) and (drawing := _drawings().get(chip)):
        picture = rendered(drawing, max(1, min(place.size)))
        surface.blit(picture, picture.get_rect(center=place.center))


def draw_pieces(surface: Surface, camera: MapCamera, tilemap: TileMap) -> None:
    if not is_puzzle(tilemap) or max(tilemap.width, tilemap.height) > LONGEST_SIDE:
        return
    size = max(1, min(round(camera.cell_pixels), LARGEST_CELL))
    for chip, drawing in _drawings().items():
        rows, columns = np.nonzero(tilemap.layers[0].cells == chip)
        for center in camera.centers(columns, rows).tolist():
            picture = rendered(drawing, size)
            surface.blit(picture, picture.get_rect(center=center))
