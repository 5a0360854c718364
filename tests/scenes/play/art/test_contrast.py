"""Whatever kills or warns has a contrast of 3 to 1 with its ground, by WCAG's formula, in every theme and look."""

from collections import deque

import numpy as np
import pygame
import pytest

from gridarcade.assets.art.palettes import PALETTES
from gridarcade.engine.picture import Depth, Piece, SnakeSprite
from gridarcade.grid import Direction, Grid, Point
from gridarcade.render.mapview import MapView
from gridarcade.scenes.play.art.camera import Camera
from gridarcade.scenes.play.art.phantoms import draw_twin
from gridarcade.scenes.play.art.pieces import draw_sprite
from gridarcade.scenes.play.art.skins import SKINS, player_skin
from gridarcade.scenes.play.art.snake import SnakeShape, draw_snake
from gridarcade.scenes.play.art.sprites import puzzles
from gridarcade.tilemap.chips import FIELD, GRASS, RIVER, SAND, TREE, WALL, WATER
from gridarcade.tilemap.model import TileMap
from gridarcade.ui.theme import THEMES

CELL = 32
LEAST_SHARE = 0.05  # of a cell, so that a stray pixel does not pass
FAINTEST = -1  # of a warning's pulse
MIDDLE = Point(2, 2)
CAMERA = Camera(CELL, pygame.Rect(0, 0, 5 * CELL, 5 * CELL))
SOLID = (
    *("beat", "sentry", "mine", "mine-lit", "flame", "brick", "gate", "stone", "stone-head", "mirror", "shield"),
    *("skull", "water", "water-ripple", "press", "press-edge", "peckish", "starving", "lock-0", "crate-0"),
)
FAINT = ("blast", "mine", "brick", "stone", "stripes", "shallows", "mirror")
NEVER_ON_FLOOR = ("bridge", "water-cell", "tail-eyes")

everywhere = pytest.mark.parametrize("sheet", PALETTES)


def luminance(colors):
    channels = np.asarray(colors, float)[..., :3] / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def stands_out(surface, ground, cells=1):
    ratios = (luminance(pygame.surfarray.array3d(surface)) + 0.05) / (luminance(tuple(pygame.Color(ground))) + 0.05)
    return (np.maximum(ratios, 1 / ratios) >= 3).sum() >= LEAST_SHARE * cells * CELL**2


def grounds(sheet):
    palette = PALETTES[sheet]
    return {GRASS: palette.grass, FIELD: palette.field, SAND: palette.sand}


def theme_of(sheet):
    return THEMES.get(sheet, THEMES["meadow"])


def shows_on_every_ground(sheet, draw, cells=1):
    for ground in grounds(sheet).values():
        surface = pygame.Surface(CAMERA.board.size)
        surface.fill(ground)
        draw(surface)
        if not stands_out(surface, ground, cells):
            return False
    return True


def snake_shape(**more):
    body = deque(Point(x, 2) for x in (3, 2, 1))
    return SnakeShape(SnakeSprite(body, deque([Direction.RIGHT] * 3), None, False, **more), Grid(5, 5), 1)


@everywhere
def test_what_twists_put_on_the_board(sheet):
    def shows(piece):
        return shows_on_every_ground(sheet, lambda on: draw_sprite(on, CAMERA, piece, 1, "meadow", FAINTEST, "apple"))

    pieces = [Piece(name, MIDDLE) for name in SOLID]
    pieces += [Piece(name, MIDDLE, layer=Depth.GROUND, warning=True) for name in FAINT]
    assert [piece.sprite for piece in pieces if not shows(piece)] == []


@everywhere
def test_the_pieces_of_puzzles(sheet):
    def shows(name):
        piece = Piece(name, MIDDLE)
        return shows_on_every_ground(sheet, lambda on: draw_sprite(on, CAMERA, piece, 1, "meadow", 0, "apple"))

    assert [name for name in puzzles.SPRITES if name not in NEVER_ON_FLOOR and not shows(name)] == []


@everywhere
def test_a_bridge_on_its_water(sheet):
    surface = pygame.Surface(CAMERA.board.size)
    surface.fill(PALETTES[sheet].water)
    draw_sprite(surface, CAMERA, Piece("bridge", MIDDLE), 1, "meadow", 0, "apple")
    assert stands_out(surface, PALETTES[sheet].water)


@everywhere
@pytest.mark.parametrize("warning", [False, True])
def test_the_twin(sheet, warning):
    assert shows_on_every_ground(sheet, lambda on: draw_twin(on, CAMERA, snake_shape(warning=warning), FAINTEST), 3)


@everywhere
def test_every_snake(sheet):
    def shows(skin):
        shape = snake_shape()
        return shows_on_every_ground(
            sheet, lambda on: draw_snake(on, CAMERA, shape, skin.color, skin.pattern, outline=skin.outline), 3
        )

    skins = [*SKINS.values(), *(player_skin(theme_of(sheet), number) for number in range(4))]
    assert [(skin.title, skin.color) for skin in skins if not shows(skin)] == []


@everywhere
def test_walls_trees_and_water(sheet):
    def shows(chip, floor, cells):
        chips = np.full((5, 5), floor)
        chips[2, 1 : 1 + cells] = chip
        tilemap = TileMap.of("patch", chips)
        tilemap.builtin = True
        tilemap.headers["look"] = sheet
        surface = pygame.Surface(CAMERA.board.size)
        size = tilemap.chip_size[0]
        MapView(tilemap, theme_of(sheet).name).draw(surface, (2.5 * size, 2.5 * size), CELL / size)
        return stands_out(surface, grounds(sheet)[floor], cells)

    kinds = [
        (chip, floor, cells) for chip in (WALL, TREE, WATER, RIVER) for floor in grounds(sheet) for cells in (1, 3)
    ]
    assert [kind for kind in kinds if not shows(*kind)] == []
