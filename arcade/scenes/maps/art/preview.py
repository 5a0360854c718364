"""Pictures that show what a choice of art does."""

import pygame
from pygame import Surface

from ....i18n import _
from ....render.mapview import MapView
from ....tilemap.art import Art
from ....tilemap.tileset import Size

LEAST_CELL = 5  # pixels; a map that would be smaller shows only its middle


def map_picture(view: MapView, size: Size) -> Surface:
    fit = min(size[0] / max(1, view.size[0]), size[1] / max(1, view.size[1]))
    picture = pygame.Surface(size, depth=32)
    zoom = max(fit, LEAST_CELL / min(view.tilemap.chip_size))
    view.draw(picture, (view.size[0] / 2, view.size[1] / 2), zoom, parallax=False)
    return picture


def source_name(art: Art) -> str:
    """A sheet or folder, with the folder that it is in."""
    if not art:
        return _("Only the walls")
    source = art.sheets[0] if art.sheets else art.paths[0].parent
    return f"{source.parent.name}/{source.name}"


def cut_facts(art: Art) -> str:
    if not art:
        return _("No pictures")
    if not art.sheets:
        return _("A picture for each chip, matched by name")
    if not art.chip:
        return _("One picture a chip, first ID {first_id}", first_id=art.first_id)
    return _(
        "Chips of {width}x{height}, first ID {first_id}", width=art.chip[0], height=art.chip[1], first_id=art.first_id
    )
