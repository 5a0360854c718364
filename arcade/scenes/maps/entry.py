"""The ways into the viewer: a file, a folder, a project file or a dropped picture."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...app.loop import App
from ...app.scene import Command
from ...errors import MapError, PastLimit
from ...formats.picture_files import holds_mostly_pictures, is_folder, is_picture
from ...formats.rematch import Known
from ...i18n import _
from ...stated.levels import ListedLevel, candidates, holds_levels, levels_of
from ...storage.map_choices import MapChoices, note_recent
from ...tilemap.art import Art
from ...tilemap.model import TileMap
from ..common.dialog import Dialog
from ..common.folders import artwork_width, is_pixel_map
from ..common.waiting import Waiting
from .art.choosing import add_sheet
from .document.reading import Pick, Reading
from .files.browser import Browser
from .files.loading import Loaded, MapList, load
from .files.saving import when_settled
from .levels.level_list import LevelList, Then, how_to_open
from .recovery import offer_drafts_of
from .viewer import open_viewer, show


def view_file(
    app: App,
    path: Path,
    pick: Pick = None,
    width: int | None = None,
    encoding: str | None = None,
    layers: Sequence[Path] = (),
    **art: Any,
) -> None:
    """It takes the place of any map that is open, once it has loaded. The options override those remembered."""
    path = path.absolute()
    choices = MapChoices.recall(app.store, path)
    choices.width = width or choices.width
    viewer = open_viewer(app)
    if viewer and _is_art(app, path, choices.width):
        add_sheet(viewer.map, path)
    elif holds_levels(path):
        _list_levels(app, path)
    elif is_picture(path.name) and not is_pixel_map(path, choices.width):
        _explain_picture(app, path)
    else:
        _override(choices, encoding, layers, **art)
        loaded = partial(_show_and_tell_size if "sheets" in art else show, app)
        _open(app, path, choices, pick, loaded)


def _open(app: App, path: Path, choices: MapChoices, pick: Pick, loaded: Loaded) -> None:
    begin = partial(offer_drafts_of, app, path, choices, partial(load, app, path, choices, pick, loaded))
    if viewer := open_viewer(app):
        when_settled(viewer.map, begin)
    else:
        begin()


def _list_levels(app: App, source: Path) -> None:
    """Of a folder or a project file. Where there are none, the browser shows what there is."""

    def find() -> list[ListedLevel]:
        return levels_of(candidates(source))

    def chosen(level: ListedLevel, then: Then) -> None:
        def loaded(reading: Reading) -> None:
            viewer = show(app, reading)
            viewer.levels.source = source
            then(viewer.map)

        _open(app, *how_to_open(app.store, level), loaded)

    def found(levels: list[ListedLevel]) -> None:
        if levels:
            screen = LevelList(app, find, chosen)
            screen.show(levels)
            app.push(screen)
        else:
            app.push(Browser(app, partial(app.open_file, app), source if is_folder(source) else source.parent))

    def failed(error: MapError) -> None:
        if isinstance(error, PastLimit) and is_folder(source):
            found([])
        else:
            app.push(Dialog(app, _("{name} cannot be opened", name=source.name), str(error)))

    Waiting(app, _("Looking for levels"), found, failed).start(find)


def _is_art(app: App, path: Path, width: int | None) -> bool:
    """A PNG that is chosen in the browser may be a map, whereas one that is dropped on a map is its sheet."""
    if holds_mostly_pictures(path):
        return True
    if is_folder(path) or not is_picture(path.name):
        return False
    browsing = any(isinstance(scene, Browser) for scene in app.scenes)
    return not (browsing and is_pixel_map(path, width))


def _override(choices: MapChoices, encoding: str | None, layers: Sequence[Path], **art: Any) -> None:
    for layer, options in art.pop("layer_art", {}).items():
        choices.give_art(_overridden(choices.layer_art.get(layer, Art()), options), options, layer)
    if art:
        choices.give_art(_overridden(choices.art, art), art)
    choices.encoding = encoding or choices.encoding
    if layers:
        choices.layers[""] = [[str(layer.absolute()), ""] for layer in layers]
        choices.joined = False


def _explain_picture(app: App, path: Path) -> None:
    offers = [Command("", _("OK"), lambda: None)]
    if width := artwork_width(path):
        offers.append(Command("o", _("Open it as a map anyway"), partial(view_file, app, path, width=width)))
    advice = _("Open a map first, then drop this on it as its chip sheet.")
    app.push(Dialog(app, _("This is a picture"), advice, offers))


def _show_and_tell_size(app: App, reading: Reading) -> None:
    show(app, reading)
    width, height = reading.tilemap.chip_size
    if not reading.tilemap.art.chip:
        app.toast(
            _("The chips are taken to be {width}x{height} pixels. Press Y to adjust that.", width=width, height=height)
        )


def choose_map(app: App, chosen: Callable[[TileMap], object]) -> None:
    def open_file(path: Path) -> None:
        load(app, path, MapChoices.recall(app.store, path), None, partial(pick, path))

    def pick(path: Path, reading: Reading) -> None:
        def load_one(index: int) -> None:
            load(app, path, reading.choices, Known(reading.names[index], index), partial(finish, path))

        if len(reading.names) > 1:
            app.push(MapList(app, reading.names, 0, load_one))
        else:
            finish(path, reading)

    def finish(path: Path, reading: Reading) -> None:
        reading.choices.remember(app.store, path)
        note_recent(app.store, path)
        browser.close()
        chosen(reading.tilemap)

    browser = Browser(app, open_file)
    app.push(browser)


def _overridden(art: Art, options: dict[str, Any]) -> Art:
    """Other sheets start afresh, as the way to cut the old ones says nothing about them."""
    given = Art.checked(**options).absolute()
    if given.sheets and given.sheets != art.sheets:
        return given
    return replace(art, **{name: getattr(given, name) for name in options})
