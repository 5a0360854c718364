"""Giving an open map a sheet, a folder of pictures, or a picture for one chip."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ....errors import MapError
from ....formats.art_tilesets import chip_size
from ....formats.picture_files import is_folder, pictures_in
from ....i18n import _, sentences
from ....render import pixels
from ....tilemap.art import Art
from ....tilemap.tileset import Image
from ...common.dialog import Dialog
from ..document.open_map import OpenMap
from ..document.reading import Reading
from ..files.browser import Browser
from ..files.loading import load
from ..files.saving import when_settled
from .offers import Offer, fitted


def accept(open_map: OpenMap, offer: Offer, then: Callable[[], object]) -> None:
    def wear() -> None:
        walls = offer.walls
        if walls:
            open_map.app.toast(_("The chips' roles were read from {place}.", place=walls.place))
        open_map.document.wear(offer.art, offer.layer_art, walls.roles if walls else {}, walls.names if walls else {})
        then()

    def stack(path: Path) -> None:
        choices = open_map.document.copy_choices()
        choices.layers[open_map.document.main.name] = [[str(file), ""] for file in offer.files]
        load(open_map.app, path, choices, open_map.document.pick, stacked)

    def stacked(reading: Reading) -> None:
        open_map.adopt(reading)
        wear()

    if offer.files and open_map.document.path:
        when_settled(open_map, partial(stack, open_map.document.path))
    else:
        wear()


def add_sheet(open_map: OpenMap, path: Path, layer: str | None = None, adjusting: bool = False) -> None:
    """A sheet or a folder. It follows the file's own sheets, but replaces those that came from its neighbours."""
    app = open_map.app
    art = open_map.document.art_of(layer)
    if path in art.sheets:
        app.toast(_("{name} is one of this map's sheets already.", name=path.name))
        return
    if layer is None and not open_map.document.has_own_art:
        art = Art()
    try:
        pixels.load(Image(pictures_in(path)[0] if is_folder(path) else path))
        art = fitted(replace(art, sheets=(*art.sheets, path)), open_map.tilemap)
    except MapError as error:
        app.push(Dialog(app, _("This is no chip sheet"), str(error)))
        return
    open_map.document.set_art({layer: art})
    width, height = chip_size(art, open_map.tilemap)
    added = _(
        "{name} is sheet {number}, with chips of {width}x{height}.",
        name=path.name,
        number=len(art.sheets),
        width=width,
        height=height,
    )
    app.toast(added if adjusting else sentences(added, _("Press Y to adjust it.")))


def art_to_change(open_map: OpenMap, layer: str | None) -> Art:
    """A layer with no art of its own starts from the map's, without what lies under that."""
    art = open_map.tilemap.art
    if layer is None:
        return art
    return open_map.document.art_of(layer) or replace(art, paintings=(), ground=None)


def set_picture(open_map: OpenMap, chip: int, path: Path, layer: str | None = None) -> None:
    """For one layer, or else for the whole map."""
    try:
        pixels.load(Image(path))
    except MapError as error:
        open_map.app.push(Dialog(open_map.app, _("This is no picture"), str(error)))
        return
    open_map.document.set_art({layer: art_to_change(open_map, layer).with_picture(chip, path)})
    open_map.app.toast(
        _("{name} is now the picture for {chip}.", name=path.name, chip=open_map.document.describe(chip))
    )


def choose_picture(open_map: OpenMap, chip: int, layer: str | None = None) -> None:
    """The browser starts beside the other pictures, if there are any."""
    folder = next((path.parent for path in open_map.tilemap.art.paths[::-1]), open_map.document.own_folder)
    open_map.app.push(Browser(open_map.app, partial(set_picture, open_map, chip, layer=layer), folder, pictures=True))
