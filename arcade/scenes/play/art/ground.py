"""A board's ground: its map, what lies around it, and the glimmer of its exits and portals."""

import math

import numpy as np
from pygame import Surface, Vector2

from ....engine.board import Board
from ....grid import Point
from ....render.chip_art import sheet_name
from ....render.mapview import MapView
from ....tilemap.chips import FIELD, FOOD, GRASS, SAND, START, Role
from ....tilemap.model import TileMap
from ....ui.shapes import disc
from ....ui.theme import Theme
from .camera import Camera
from .surround import draw_board_shadow

MOTES = 5
MOTE_LIFE_MS = 1500
MOST_GLIMMERS = 40  # exits or portals; a board with more has none


class Ground:
    def __init__(self, board: Board, theme: Theme, surrounded: bool) -> None:
        self.view = MapView(ground_map(board), theme.name, theme.background)
        self.sheet = sheet_name(theme.name, board.look)
        self.exits = board.cells(Role.EXIT)
        self._portals = list(board.portals)
        self.surrounded = surrounded and theme.scenery and self.view.tilemap is not board.source

    def draw(self, surface: Surface, camera: Camera, scale: float, ms: float) -> None:
        zoom = camera.cell / self.view.tilemap.chip_size[0]
        center = (Vector2(surface.size) // 2 - camera.board.topleft) / zoom
        if self.surrounded:
            draw_board_shadow(surface, camera.board, scale)
            surface.set_clip(camera.board)
        self.view.draw(surface, (center.x, center.y), zoom, round(ms), parallax=False)
        surface.set_clip(None)

    def draw_glimmer(self, surface: Surface, camera: Camera, ms: float, covered: set[Point]) -> None:
        """Motes rise from exits that no gate covers, and spiral into portals."""
        exits = [cell for cell in self.exits if cell not in covered]
        view = surface.get_clip()
        for cells, path, color in ((exits, _rising, "#fff3b0"), (self._portals, _spiralling, "#f3e8ff")):
            if len(cells) > MOST_GLIMMERS:
                continue
            for center in filter(view.collidepoint, map(camera.at, cells)):
                for mote in range(MOTES):
                    life = (ms / MOTE_LIFE_MS + mote / MOTES) % 1
                    size = 0.13 * math.sin(life * math.pi) * camera.cell
                    disc(surface, color, center + path(mote, life) * camera.cell, size)


def _rising(mote: int, life: float) -> Vector2:
    return Vector2(0.5 * math.sin(mote * 2.4 + 1), 0.2 - life)


def _spiralling(mote: int, life: float) -> Vector2:
    return Vector2(0.8 - 0.45 * life, 0).rotate(mote * 720 / MOTES + life * 200)


def ground_map(board: Board) -> TileMap:
    """The map's own art if it has any that lies on a plain square grid, or else the board in built-in chips."""
    source = board.source
    if source and (source.sheets or source.scenery.tilesets):
        square = source.layout.orientation == "orthogonal" and source.chip_size[0] == source.chip_size[1]
        looks = [layer.look for layer in source.layers] + [layer.look for layer in source.scenery.free_layers]
        if square and all(look.offset == (0, 0) for look in looks):
            return source
    # Starts and first foods are drawn by the game, so the ground takes the floor that is diagonally next to them.
    beside = np.roll(board.chips, (1, 1), (0, 1))
    floor = np.where(np.isin(beside, (FIELD, SAND)), beside, GRASS)
    ground = TileMap.of(board.name, np.where(np.isin(board.chips, (START, FOOD)), floor, board.chips))
    ground.builtin = True
    ground.headers["look"] = board.look
    return ground
