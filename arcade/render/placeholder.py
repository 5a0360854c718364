"""What stands in for chips that have no picture: walls, floors and tokens, drawn by their roles."""

import colorsys
from copy import copy
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from ..tilemap.chips import EMPTY, GOLDEN_ANGLE, Role, stable_color
from ..tilemap.floor_plan import sample
from ..tilemap.model import Guess, TileMap
from ..tilemap.roles import builtin_chips, chip_roles, guessed, layer_role
from ..tilemap.tileset import Size
from . import fonts, pixels

SMALLEST_LABEL, LARGEST_LABEL = 8, 200  # font heights, in pixels
SMALLEST_PATTERN = 6  # pixels a side
TOKEN_SHARE = 0.03  # a chip with no more than this share of the cells is a token
FEW = 8  # and so is one with no more cells than this
PAVING = Color(226, 219, 200)
SKY = Color(150, 203, 240)
INK = Color(38, 36, 44)
STONE_HUE, EARTH_HUE = 0.61, 0.07
ROLE_HUES = {Role.START: 0.36, Role.EXIT: 0.78, Role.FOOD: 0.12, Role.PORTAL: 0.52, Role.HAZARD: 0.0}


class Shape(Enum):
    SWATCH = auto()  # a gap in the map's art, which is meant to stand out
    GROUND = auto()
    FLOOR = auto()
    WALL = auto()
    HAZARD = auto()
    TOKEN = auto()
    PLANK = auto()


class Style(NamedTuple):
    shape: Shape
    color: Color
    labelled: bool = True


class Placeholders:
    def __init__(self, tilemap: TileMap) -> None:
        self._tilemap = tilemap
        self._geometry = tilemap.geometry()
        has_sheets = tilemap.art.sheets or any(layer.art for layer in tilemap.layers)  # single pictures leave gaps
        self._by_role = not (has_sheets or tilemap.scenery.tilesets or builtin_chips(tilemap))

    def fork(self, snapshot: TileMap) -> "Placeholders":
        """For a copy of the map. Its chips keep the colours that they have here."""
        fork = copy(self)
        fork._tilemap = snapshot
        return fork

    def color(self, chip: int) -> int:
        """As 0xRRGGBB, for a cell too small for more."""
        return int(self._style(chip).color) >> 8 if self._by_role else stable_color(chip)

    def picture(self, chip: int, size: Size) -> Surface:
        """A cell's shape, with the chip's label if that can be read."""
        style = self._style(chip)
        geometry = self._geometry
        square = geometry.layout.orientation in ("orthogonal", "oblique")
        picture = pixels.blank(size, alpha=not square or style.shape in (Shape.TOKEN, Shape.PLANK))
        if not square:
            left, top = geometry.corner(0, 0)
            across, down = geometry.chip_size
            shape = [((x - left) / across * size[0], (y - top) / down * size[1]) for x, y in geometry.outline(0, 0)]
            pygame.draw.polygon(picture, style.color, shape)
        elif min(size) >= SMALLEST_PATTERN and style.shape is not Shape.SWATCH:
            self._draw_pattern(picture, style)
        else:
            picture.fill(style.color)
        if style.labelled:
            room = min(size) * (1 if square and style.shape is Shape.SWATCH else 0.75)
            _write(picture, self._tilemap.label(chip), room, "gray15" if style.shape is Shape.FLOOR else "white")
        return picture

    def _draw_pattern(self, picture: Surface, style: Style) -> None:
        if style.shape is Shape.WALL:
            _draw_bricks(picture, style.color)
        elif style.shape is Shape.HAZARD:
            _draw_waves(picture, style.color)
        elif style.shape is Shape.PLANK:
            self._draw_backdrop(picture)
            _draw_plank(picture, style.color)
        elif style.shape is Shape.TOKEN:
            self._draw_backdrop(picture)
            center = (picture.width / 2 - 0.5, picture.height / 2 - 0.5)
            radius = min(picture.size) * 0.42
            pygame.draw.aacircle(picture, style.color.lerp(INK, 0.5), center, radius)
            pygame.draw.aacircle(picture, style.color, center, radius * 0.86)
        else:
            picture.fill(style.color)
            if style.color != SKY:
                joint = style.color.lerp(INK, 0.08)
                picture.fill(joint, (0, 0, picture.width, 1))
                picture.fill(joint, (0, 0, 1, picture.height))

    def _draw_backdrop(self, picture: Surface) -> None:
        if len(self._tilemap.layers) == 1 and self._guess.ground != EMPTY:  # or else what lies below shows
            self._draw_pattern(picture, Style(Shape.GROUND, self._ground))

    def _style(self, chip: int) -> Style:
        if not self._by_role:
            layers = self._tilemap.layers
            over_art = any(layer.art for layer in layers)  # a token does not hide the art below it
            return Style(Shape.TOKEN if over_art else Shape.SWATCH, Color(stable_color(chip) << 8 | 0xFF))
        if chip in self._styles:
            return self._styles[chip]
        shape = _shape(self._roles.get(chip, Role.FLOOR), rare=True)  # it was painted later
        return Style(shape, Color(stable_color(chip) << 8 | 0xFF))

    @cached_property
    def _guess(self) -> Guess:
        return guessed(self._tilemap)

    @property
    def _ground(self) -> Color:
        return SKY if self._guess.side_view else PAVING

    @cached_property
    def _roles(self) -> dict[int, Role]:
        return chip_roles(self._tilemap)

    @cached_property
    def _styles(self) -> dict[int, Style]:
        """The commonest chip of each shape has its plainest colour, and the next ones are far from it in hue."""
        tilemap = self._tilemap
        styles = dict[int, Style]()
        ranks = dict.fromkeys(Shape, 0)
        guess = self._guess
        for layer in tilemap.layers:
            cells = sample(layer.cells)
            whole = layer_role(tilemap, layer)
            chips, counts = np.unique(cells, return_counts=True)
            for count, chip in sorted(zip(counts.tolist(), chips.tolist(), strict=True), key=lambda pair: -pair[0]):
                if chip in styles or chip in (EMPTY, layer.blank):
                    continue
                role = tilemap.roles.get(chip, whole or self._roles.get(chip, Role.FLOOR))
                role = layer.roles.get(chip, role)
                shape = _shape(role, count <= max(FEW, TOKEN_SHARE * cells.size))
                if role is Role.FLOOR and chip == guess.ground:
                    styles[chip] = Style(Shape.GROUND, self._ground, labelled=False)
                else:
                    styles[chip] = _nth_style(shape, role, ranks[shape], guess.side_view)
                    ranks[shape] += 1
        return styles


def _shape(role: Role, rare: bool) -> Shape:
    if role is Role.SOLID:
        return Shape.WALL
    if role is Role.HAZARD:
        return Shape.HAZARD
    if role is Role.PLATFORM:
        return Shape.PLANK
    return Shape.TOKEN if rare else Shape.FLOOR


def _nth_style(shape: Shape, role: Role, rank: int, side_view: bool) -> Style:
    """Walls are dark, floors are pale and tokens are vivid, so a chip's kind shows at any size."""
    turn = rank * GOLDEN_ANGLE
    tone = rank // 3 % 3 * 0.05
    if shape is Shape.WALL:
        hue, saturation = (EARTH_HUE, 0.45) if side_view else (STONE_HUE, 0.3)
        return Style(shape, _color(hue + turn, 0.36 + tone, saturation), labelled=rank > 0)
    if shape is Shape.PLANK:
        return Style(shape, _color(EARTH_HUE + turn, 0.46 + tone, 0.55), labelled=rank > 0)
    if shape is Shape.FLOOR:
        return Style(shape, _color(0.27 + turn, 0.74 - tone, 0.4))
    if shape is Shape.HAZARD:
        return Style(shape, _color(ROLE_HUES[role] + rank * 0.07, 0.45 - tone, 0.7), labelled=rank > 0)
    return Style(shape, _color(ROLE_HUES.get(role, 0.06 + turn), 0.45 - tone, 0.8))


def _color(hue: float, lightness: float, saturation: float) -> Color:
    red, green, blue = (round(channel * 255) for channel in colorsys.hls_to_rgb(hue % 1, lightness, saturation))
    return Color(red, green, blue)


def _draw_bricks(picture: Surface, color: Color) -> None:
    width, height = picture.size
    joint = max(1, min(picture.size) // 20)
    picture.fill(color.lerp("black", 0.35))
    half = height // 2
    for left, top, tall in ((0, 0, half), (-width // 2, half, height - half), (width // 2, half, height - half)):
        brick = Rect(left, top, width - joint, tall - joint).clip(picture.get_rect())
        picture.fill(color, brick)
        picture.fill(color.lerp("white", 0.14), brick.move_to(height=joint))


def _draw_plank(picture: Surface, color: Color) -> None:
    plank = Rect(0, 0, picture.width, picture.height // 3)
    edge = max(1, picture.height // 16)
    picture.fill(color.lerp("black", 0.35), plank)
    picture.fill(color, plank.inflate(-edge, -2 * edge))
    picture.fill(color.lerp("white", 0.25), plank.move_to(height=edge))


def _draw_waves(picture: Surface, color: Color) -> None:
    width, height = picture.size
    picture.fill(color)
    for level in (0.25, 0.75):
        points = [(width * step / 4, height * (level + (0.08 if step % 2 else -0.08))) for step in range(5)]
        pygame.draw.lines(picture, color.lerp("white", 0.4), False, points, max(1, height // 14))


def _write(picture: Surface, label: str, room: float, color: str) -> None:
    label = fonts.clean(label) if label.replace(fonts.JOINER, "").isprintable() else ""
    height = int(min(room * 0.75, room * 2 / max(len(label), 1), LARGEST_LABEL))
    if label and height >= SMALLEST_LABEL:
        if label.isascii():
            written = fonts.plain_picture(label, height, color)
        else:
            written = fonts.line_picture(label, fonts.font_for(label, height), color)
        picture.blit(written, written.get_rect(center=picture.get_rect().center))
