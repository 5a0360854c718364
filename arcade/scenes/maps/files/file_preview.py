"""A picture of the file that the browser has selected."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from ....app.loop import App
from ....errors import MapError, WidthNeeded
from ....formats.load import load_maps
from ....formats.picture_files import PICTURE_SUFFIXES, is_picture
from ....formats.registry import format_name, titles
from ....i18n import _, listed, ngettext
from ....jobs import Worker
from ....render import pixels
from ....render.mapview import MapView
from ....storage.map_choices import MapChoices
from ....tilemap.tileset import Image
from ....ui.canvas import Canvas
from ....ui.theme import Theme
from ...common.folders import is_pixel_map

LARGEST_FILE = 1_000_000  # bytes
PICTURE_PIXELS = 640
CAPTION = 58

Captioned = tuple[Surface | None, str]


class FilePreview:
    def __init__(self, app: App, pictures: bool) -> None:
        self.app, self.pictures = app, pictures
        self.path: Path | None = None
        self.picture: Surface | None = None
        self.caption = ""
        self._worker: Worker[Captioned] = Worker()

    def update(self, path: Path | None) -> bool:
        """Returns whether there is something new to draw."""
        if moved := path != self.path:
            self.path, self.picture, self.caption = path, None, ""
            self._worker.abandon()
            if path:
                self._worker.start(partial(_preview, path, MapChoices.recall(self.app.store, path), self.app.theme))
        if job := self._worker.take():
            self.picture, self.caption = job.result()
        return moved or bool(job)

    def draw(self, canvas: Canvas, card: Rect) -> None:
        canvas.box(card, radius=12)
        inner, dim = card.inflate(-28, -28), canvas.theme.dim
        if not self.path:
            kinds = [listed(PICTURE_SUFFIXES)] if self.pictures else titles()
            canvas.paragraph("\n".join([_("These files can be opened:"), *kinds]), inner, 15, dim)
            return
        canvas.text(self.path.name, (inner.left, inner.bottom - 32), 17, canvas.theme.accent, width=inner.width)
        room = inner.move_to(height=inner.height - CAPTION)
        if self.picture:
            canvas.text(self.caption, (inner.left, inner.bottom - 8), 13, dim, width=inner.width)
            place = self.picture.get_rect().fit(canvas.pixels(room))
            canvas.surface.blit(pygame.transform.smoothscale(self.picture, place.size), place)
        else:
            canvas.paragraph(self.caption, room, 15, dim)


def _preview(path: Path, choices: MapChoices, theme: Theme) -> Captioned:
    try:
        if is_picture(path.name):
            picture = pixels.load(Image(path))
            if is_pixel_map(path):
                return picture, _(
                    "A picture of {width}x{height} pixels, or a map of as many cells",
                    width=picture.width,
                    height=picture.height,
                )
            return picture, _("A picture of {width}x{height} pixels", width=picture.width, height=picture.height)
        if path.stat().st_size > LARGEST_FILE:
            return None, _("This file is large, so it has no preview.")
        maps = load_maps(path, width=choices.width, encoding=choices.encoding)
    except WidthNeeded:
        return None, _("This is a flat array. Opening it asks how wide it is.")
    except MapError as error:
        return None, error.within(path)
    except OSError as error:
        return None, error.strerror or ""
    tilemap = maps[0]
    choices.apply(tilemap)
    facts = [f"{tilemap.width}x{tilemap.height}", format_name(tilemap.format)]
    if tilemap.layers[1:]:
        facts.append(ngettext("{count:,} layer", "{count:,} layers", len(tilemap.layers)))
    if maps[1:]:
        facts.append(ngettext("{count:,} map", "{count:,} maps", len(maps)))
    return MapView(tilemap, theme.name, theme.panel).thumbnail(PICTURE_PIXELS), "  ·  ".join(facts)
