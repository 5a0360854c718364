"""What stands in for a chip that has no picture."""

import pygame

from ..tilemap.chips import stable_color
from ..tilemap.geometry import Geometry
from ..tilemap.tileset import Size
from . import fonts, pixels

SMALLEST_LABEL, LARGEST_LABEL = 8, 200  # font heights, in pixels


def placeholder(chip: int, label: str, geometry: Geometry, size: Size) -> pygame.Surface:
    """A cell's shape in the chip's own colour, with its label if that can be read."""
    color = pygame.Color(stable_color(chip) << 8 | 0xFF)
    square = geometry.layout.orientation in ("orthogonal", "oblique")
    picture = pixels.blank(size, alpha=not square)
    if square:
        picture.fill(color)
    else:
        (left, top), (across, down) = geometry.corner(0, 0), geometry.chip_size
        shape = [((x - left) / across * size[0], (y - top) / down * size[1]) for x, y in geometry.outline(0, 0)]
        pygame.draw.polygon(picture, color, shape)
    room = min(size) * (1 if square else 0.7)
    height = int(min(room * 0.75, room * 2 / max(len(label), 1), LARGEST_LABEL))
    if height >= SMALLEST_LABEL and label.isprintable():
        if label.isascii():
            written = fonts.load_font(None, height).render(label, True, "white")
        else:
            written = fonts.line_picture(fonts.clean(label), fonts.font_for(label, height), "white")
        picture.blit(written, written.get_rect(center=picture.get_rect().center))
    return picture
