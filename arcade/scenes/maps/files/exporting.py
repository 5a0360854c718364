"""The open map as a picture, or as an array on the clipboard."""

import io
from dataclasses import replace

import pygame

from ....app.clipboard import copy_text
from ....editing.history import snapshot
from ....errors import MapError
from ....formats.files import write_file
from ....formats.source.writer import as_source
from ....i18n import _
from ....render.mapview import MapView
from ...common.dialog import Dialog
from ...common.folders import free_name, short_path
from ...common.waiting import Waiting
from ..document.open_map import OpenMap

SHRUNK_SIDE = 4096  # pixels, for a map too large to save at its actual size


def save_picture(open_map: OpenMap) -> None:
    """The whole map, under a new name beside its file."""
    app = open_map.app
    document = open_map.document
    stem = document.path.stem if document.path else document.title
    folder = document.folder
    tilemap = snapshot(open_map.tilemap)

    def write() -> str:
        view = MapView(tilemap, app.theme.name)
        try:
            picture = view.picture()
            shrunk = False
        except MapError:
            picture = view.thumbnail(SHRUNK_SIDE)
            shrunk = True
        waiting.show_stage(_("Packing the pixels"))
        png = io.BytesIO()
        pygame.image.save(picture, png, "png")
        path = free_name(folder, f"{stem}-map", ".png")
        write_file(path, png.getvalue(), force=False)
        if shrunk:
            width, height = picture.size
            return _("Saved {path}, shrunk to {width}x{height}.", path=short_path(path), width=width, height=height)
        return _("Saved {path}.", path=short_path(path))

    def failed(error: MapError) -> None:
        app.push(Dialog(app, _("The picture was not saved"), str(error)))

    waiting = Waiting(app, _("Saving a PNG"), app.toast, failed, may_cancel=False)
    waiting.start(write)


def copy_array(open_map: OpenMap) -> None:
    app = open_map.app
    tilemap = snapshot(open_map.tilemap)

    def copy(source: str) -> None:
        copy_text(app, source, _("The array is on the clipboard."))

    def write() -> str:
        if len(tilemap.layers) == 1:
            return as_source(tilemap)
        return "\n".join(as_source(replace(tilemap, name=layer.name), at) for at, layer in enumerate(tilemap.layers))

    Waiting(app, _("Writing the array"), copy, lambda error: app.toast(error.cause)).start(write)
