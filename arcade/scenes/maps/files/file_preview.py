"""A picture of the file that the browser has selected."""

from functools import lru_cache, partial
from pathlib import Path

from pygame import Rect, Surface

from ....app.loop import App
from ....errors import MapError, WidthNeeded
from ....formats.picture_files import PICTURE_SUFFIXES, is_picture
from ....formats.registry import format_name, titles
from ....i18n import _, listed, ngettext
from ....jobs import Later
from ....render import pixels
from ....render.mapview import MapView
from ....storage.map_choices import MapChoices
from ....tilemap.tileset import Image
from ....ui.canvas import Canvas
from ....ui.layout import DETAIL, GAP, LABEL, SMALL, cut_bottom, inset
from ....ui.theme import Theme
from ...common.folders import is_pixel_map
from ...common.tiles import draw_fitted

LARGEST_FILE = 1_000_000  # bytes
PICTURE_PIXELS = 640
LINE_HEIGHT = 22

Captioned = tuple[Surface | None, str]


class FilePreview:
    def __init__(self, app: App, pictures: bool) -> None:
        self.app = app
        self.pictures = pictures
        self._choices_for = lru_cache(maxsize=1)(partial(MapChoices.recall, app.store))
        self._preview = Later[Captioned]()

    def draw(self, canvas: Canvas, card: Rect, path: Path | None) -> None:
        canvas.box(card, radius=12)
        inner = inset(card, GAP)
        theme = canvas.theme
        if not path:
            kinds = [listed(PICTURE_SUFFIXES)] if self.pictures else titles()
            canvas.paragraph("\n".join([_("These files can be opened:"), *kinds]), inner, DETAIL, theme.dim)
            return
        facts, rest = cut_bottom(inner, LINE_HEIGHT)
        name, room = cut_bottom(rest, LINE_HEIGHT, GAP)
        canvas.text(path.name, name.midleft, LABEL, theme.accent, width=name.width)
        make = partial(_preview, path, self._choices_for(path), theme)
        picture, caption = self._preview.get(path, make) or (None, "")
        if picture:
            canvas.text(caption, facts.midleft, SMALL, theme.dim, width=facts.width)
            draw_fitted(canvas, picture, room)
        else:
            canvas.paragraph(caption, room, DETAIL, theme.dim)


def _picture_preview(path: Path) -> Captioned:
    picture = pixels.load(Image(path))
    width, height = picture.size
    if is_pixel_map(path):
        return picture, _("A picture of {width}x{height} pixels, or a map of as many cells", width=width, height=height)
    return picture, _("A picture of {width}x{height} pixels", width=width, height=height)


def _preview(path: Path, choices: MapChoices, theme: Theme) -> Captioned:
    try:
        if is_picture(path.name):
            return _picture_preview(path)
        if path.stat().st_size > LARGEST_FILE:
            return None, _("This file is large, so it has no preview.")
        maps = choices.read_maps(path)
    except WidthNeeded:
        return None, _("This is a flat array. Opening it asks how wide it is.")
    except MapError as error:
        return None, error.within(path)
    except OSError as error:
        return None, error.strerror or ""
    tilemap = maps[0]
    choices.apply(tilemap)
    facts = [f"{tilemap.width}x{tilemap.height}", format_name(tilemap.format)]
    if len(tilemap.layers) > 1:
        facts.append(ngettext("{count:,} layer", "{count:,} layers", len(tilemap.layers)))
    if len(maps) > 1:
        facts.append(ngettext("{count:,} map", "{count:,} maps", len(maps)))
    return MapView(tilemap, theme.name, theme.panel).thumbnail(PICTURE_PIXELS), "  ·  ".join(facts)
