"""Giving an open map a sheet, a folder of pictures, or a picture for one chip."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path

from ....errors import MapError
from ....formats.art_tilesets import chip_size
from ....formats.picture_files import is_folder, pictures_in
from ....i18n import _, sentences
from ....render import pixels
from ....tilemap.art import Art
from ....tilemap.roles import guessed
from ....tilemap.tileset import Image
from ...common.dialog import Dialog
from ..document.open_map import OpenMap
from ..document.reading import Reading
from ..files.browser import Browser
from ..files.loading import load
from ..files.saving import when_settled
from .offers import Offer, fitted


def art_of(open_map: OpenMap, layer: str | None) -> Art:
    return open_map.tilemap.art if layer is None else open_map.choices.layer_art.get(layer, Art())


def set_art(open_map: OpenMap, art: Art, layer: str | None = None) -> None:
    open_map.choices.set_art(art, layer)
    _apply(open_map)


def accept(open_map: OpenMap, offer: Offer, then: Callable[[], object]) -> None:
    def wear() -> None:
        open_map.choices.layer_art = dict(offer.layer_art)
        if offer.roles:
            chosen, name = open_map.choices.roles, open_map.tilemap.name
            chosen[name] = {str(chip): role.name.lower() for chip, role in offer.roles.items()} | chosen.get(name, {})
        for layer in offer.solid_layers:
            open_map.choices.layer_roles.setdefault(open_map.tilemap.name, {}).setdefault(layer, "solid")
        if offer.roles or offer.solid_layers:
            open_map.app.toast(_("The chips' roles are taken from your game's code too."))
        set_art(open_map, offer.art)
        then()

    def stack(path: Path) -> None:
        choices = deepcopy(open_map.choices)
        choices.layers[open_map.main.name] = [[str(file), ""] for file in offer.files]
        load(open_map.app, path, choices, open_map.pick, stacked)

    def stacked(reading: Reading) -> None:
        open_map.adopt(reading)
        wear()

    if offer.files and open_map.path:
        when_settled(open_map, partial(stack, open_map.path))
    else:
        wear()


def add_sheet(open_map: OpenMap, path: Path, layer: str | None = None, adjusting: bool = False) -> None:
    """A sheet or a folder. It follows the file's own sheets, but replaces those that came from its neighbours."""
    app, art = open_map.app, art_of(open_map, layer)
    if path in art.sheets:
        app.toast(_("{name} is one of this map's sheets already.", name=path.name))
        return
    if layer is None and open_map.choices.own_art is None:
        art = Art()
    try:
        pixels.load(Image(pictures_in(path)[0] if is_folder(path) else path))
        art = fitted(replace(art, sheets=(*art.sheets, path)), open_map.tilemap)
    except MapError as error:
        app.push(Dialog(app, _("This is no chip sheet"), str(error)))
        return
    set_art(open_map, art, layer)
    width, height = chip_size(art, open_map.tilemap)
    added = _(
        "{name} is sheet {number}, with chips of {width}x{height}.",
        name=path.name,
        number=len(art.sheets),
        width=width,
        height=height,
    )
    app.toast(added if adjusting else sentences(added, _("Press Y to adjust it.")))


def set_picture(open_map: OpenMap, chip: int, path: Path) -> None:
    """For the map, and for each layer that holds the chip and has art of its own."""
    try:
        pixels.load(Image(path))
    except MapError as error:
        open_map.app.push(Dialog(open_map.app, _("This is no picture"), str(error)))
        return
    layers = [layer.name for layer in open_map.tilemap.layers if layer.art and chip in layer.cells]
    for layer in [None, *layers]:
        art = art_of(open_map, layer)
        pictures = tuple(sorted((dict(art.pictures) | {chip: path}).items()))
        open_map.choices.set_art(replace(art, pictures=pictures), layer)
    _apply(open_map)
    open_map.app.toast(_("{name} is now the picture for {chip}.", name=path.name, chip=open_map.describe(chip)))


def choose_picture(open_map: OpenMap, chip: int) -> None:
    """The browser starts beside the other pictures, if there are any."""
    folder = next((path.parent for path in open_map.tilemap.art.paths[::-1]), open_map.own_folder)
    open_map.app.push(Browser(open_map.app, partial(set_picture, open_map, chip), folder, pictures=True))


def _apply(open_map: OpenMap) -> None:
    """A picture's name, such as wall.png, says something about its chip's role."""
    tilemap, art = open_map.tilemap, open_map.choices.art
    if art.pictures != tilemap.art.pictures:
        tilemap.guess = guessed(replace(tilemap, art=art, guess=None))
    open_map.apply_choices()
