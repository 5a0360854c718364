"""The ways into the viewer: a file, a dropped picture, or edits that an earlier run left unsaved."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...editing.history import Plane, planes_of
from ...errors import MapError
from ...formats.picture_files import holds_mostly_pictures, is_folder, is_picture
from ...formats.rematch import Known, layer_places
from ...i18n import N_, _, sentences
from ...storage.drafts import Draft, checksum, orphans
from ...storage.map_choices import MapChoices, note_recent
from ...storage.old_chips import as_formerly_read, with_alphas
from ...storage.old_names import carry_over_draft
from ...tilemap.art import Art
from ...tilemap.model import TileMap
from ..common.dialog import Dialog
from ..common.folders import artwork_width, is_pixel_map, short_path
from .art.choosing import add_sheet
from .document.open_map import OpenMap
from .document.reading import Pick, Reading
from .files.browser import Browser
from .files.loading import MapList, load
from .files.saving import when_settled
from .viewer import Viewer

DAYS = (
    N_("{day:02} January"),
    N_("{day:02} February"),
    N_("{day:02} March"),
    N_("{day:02} April"),
    N_("{day:02} May"),
    N_("{day:02} June"),
    N_("{day:02} July"),
    N_("{day:02} August"),
    N_("{day:02} September"),
    N_("{day:02} October"),
    N_("{day:02} November"),
    N_("{day:02} December"),
)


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
    path, current = path.absolute(), _viewer(app)
    choices = MapChoices.recall(app.store, path)
    width = width or choices.width
    if current and holds_mostly_pictures(path):
        add_sheet(current.map, path)
    elif is_folder(path):
        app.push(Browser(app, partial(app.open_file, app), path))
    elif is_picture(path.name) and current and not (_is_browsing(app) and is_pixel_map(path, width)):
        add_sheet(current.map, path)
    elif is_picture(path.name) and not is_pixel_map(path, width):
        _explain_picture(app, path)
    else:
        for layer, options in art.pop("layer_art", {}).items():
            choices.set_art(_overridden(choices.layer_art.get(layer, Art()), options), layer)
        if art:
            choices.set_art(_overridden(choices.art, art))
        choices.width, choices.encoding = width, encoding or choices.encoding
        if layers:
            choices.layers[""], choices.joined = [[str(layer.absolute()), ""] for layer in layers], False
        drafts = [draft for draft in orphans() if draft.path and os.path.realpath(draft.path) == os.path.realpath(path)]
        plainly = partial(
            load, app, path, choices, pick, partial(_show_and_tell_size if "sheets" in art else show, app)
        )
        begin = partial(_offer, app, drafts, plainly, choices)
        if current:
            when_settled(current.map, begin)
        else:
            begin()


def _explain_picture(app: App, path: Path) -> None:
    offers = [Command("", _("OK"), lambda: None)]
    if width := artwork_width(path):
        offers.append(Command("o", _("Open it as a map anyway"), partial(view_file, app, path, width=width)))
    advice = _("Open a map first, then drop this on it as its chip sheet.")
    app.push(Dialog(app, _("This is a picture"), advice, offers))


def show(app: App, reading: Reading) -> Viewer:
    if current := _viewer(app):
        current.shut()
    viewer = Viewer(OpenMap(app, reading))
    app.push(viewer)
    return viewer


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

        if reading.names[1:]:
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


def offer_drafts(app: App, untitled_only: bool = False) -> None:
    _offer(app, [draft for draft in orphans() if not (untitled_only and draft.path)], lambda: None)


def _overridden(art: Art, options: dict[str, Any]) -> Art:
    """Other sheets start afresh, as the way to cut the old ones says nothing about them."""
    given = Art.checked(**options)
    sheets, pictures = tuple(map(Path.absolute, given.sheets)), tuple((n, p.absolute()) for n, p in given.pictures)
    given = replace(given, sheets=sheets, pictures=pictures)
    if sheets and sheets != art.sheets:
        return given
    return replace(art, **{name: getattr(given, name) for name in options})


def _is_browsing(app: App) -> bool:
    """A PNG that is chosen to open is a map, whereas one that is dropped on a map is its sheet."""
    return any(isinstance(scene, Browser) for scene in app.scenes)


def _viewer(app: App) -> Viewer | None:
    return next((scene for scene in app.scenes if isinstance(scene, Viewer)), None)


def _offer(app: App, drafts: list[Draft], otherwise: Callable[[], object], given: MapChoices | None = None) -> None:
    """One after another, until one is brought back."""
    if not drafts:
        otherwise()
        return
    draft, go_on = drafts[0], partial(_offer, app, drafts[1:], otherwise, given)
    choices = given or (MapChoices.recall(app.store, draft.path) if draft.path else MapChoices())

    def throw_away() -> None:
        draft.delete()
        go_on()

    name, when = short_path(draft.path) if draft.path else draft.name, draft.edited_at
    text = sentences(
        _("Grid Arcade stopped before your edits to {name} were saved.", name=name),
        _("The last was on {day} at {time}.", day=_(DAYS[when.month - 1], day=when.day), time=f"{when:%H:%M}"),
    )
    offers = [
        Command("", _("Bring the edits back"), partial(_recover, app, draft, choices)),
        Command(Action.BACK, _("Decide later"), go_on),
        Command("", _("Throw them away"), throw_away),
    ]
    app.push(Dialog(app, _("There are unsaved edits"), text, offers))


def _recover(app: App, draft: Draft, choices: MapChoices) -> None:
    draft, *others = carry_over_draft(draft, choices)
    if others:
        app.toast(_("The edits to the file's other maps will be offered when you next open it."))
    try:
        edited = draft.tilemap()
    except MapError as error:
        app.push(Dialog(app, _("The edits cannot be brought back"), str(error)))
        return

    def go_on_editing(viewer: Viewer) -> None:
        if viewer.map.drafts.kept():
            draft.delete()
        viewer.edit()

    def restore(reading: Reading, planes: list[Plane]) -> None:
        """As one step, so that undo shows what the file holds."""
        viewer = show(app, reading)
        viewer.map.document.history.swap(planes)
        if draft.headers is not None and checksum(reading.original) == draft.original:
            viewer.map.document.history.set_headers(edited.headers)
        viewer.map.document.history.commit()
        go_on_editing(viewer)

    def as_new_map() -> None:
        viewer = show(app, Reading.of(edited, choices, app.theme))
        viewer.map.document.history.mark_never_saved()
        go_on_editing(viewer)

    def loaded(reading: Reading) -> None:
        tilemap = reading.tilemap
        if not _reordered(edited, tilemap):
            if checksum(tilemap) == draft.original:
                restore(reading, planes_of(edited))
                return
            if checksum(as_formerly_read(tilemap)) == draft.original:
                edited.layers[0].cells = with_alphas(edited.layers[0].cells, tilemap)
                restore(reading, planes_of(edited))
                return
        offers = [Command("", _("Open the edits as a new map, and leave the file alone"), as_new_map)]
        if planes := _planes_for(tilemap, edited):
            put_in_place = partial(restore, reading, planes)
            offers.append(Command("", _("Put the edited cells in place of the file's"), put_in_place))
        text = _("The file's cells are no longer those that you were editing.")
        app.push(Dialog(app, _("The file has changed since"), text, offers))

    if draft.path:
        rescue = Command("", _("Open the edits as a new map"), as_new_map)
        load(app, draft.path, choices, Known(draft.name, draft.index), loaded, [rescue])
    else:
        as_new_map()


def _reordered(edited: TileMap, tilemap: TileMap) -> bool:
    """Whether the same layers now lie in another order, which a checksum misses where they hold the same cells."""
    before = [layer.name for layer in edited.layers]
    now = [layer.name for layer in tilemap.layers]
    return before != now and sorted(before) == sorted(now)


def _planes_for(tilemap: TileMap, edited: TileMap) -> list[Plane] | None:
    """A draft's cells, in the order of a changed map's layers. None unless each layer has one sure counterpart."""
    if tilemap.name != edited.name or tilemap.characters != edited.characters:
        return None
    places = layer_places(tilemap.layers, edited.layers)
    if not len(places) == len(tilemap.layers) == len(edited.layers):
        return None
    layers = [edited.layers[places[place]] for place in range(len(places))]
    if tilemap.parts and [layer.name for layer in layers] != [layer.name for layer in tilemap.layers]:
        return None  # a stack's edits go only to their own files
    return [Plane.of(layer) for layer in layers]
