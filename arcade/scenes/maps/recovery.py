"""Bringing back edits that an earlier run left unsaved."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...editing.history import planes_of
from ...editing.plane import Plane
from ...errors import MapError
from ...formats.rematch import Known, layer_places
from ...i18n import N_, _, sentences
from ...storage.drafts import Draft, checksum, orphans
from ...storage.map_choices import MapChoices
from ...storage.old_chips import as_formerly_read, with_alphas
from ...storage.old_names import carry_over_draft
from ...tilemap.chips import EMPTY
from ...tilemap.model import TileMap
from ...tilemap.object_changes import changed_objects
from ..common.dialog import Dialog
from ..common.folders import short_path
from .document.reading import Reading
from .files.loading import load
from .viewer import Viewer, show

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


def offer_drafts(app: App, untitled_only: bool = False) -> None:
    _offer(app, [draft for draft in orphans() if not (untitled_only and draft.path)], lambda: None)


def offer_drafts_of(app: App, path: Path, choices: MapChoices, otherwise: Callable[[], object]) -> None:
    drafts = [draft for draft in orphans() if draft.path and os.path.realpath(draft.path) == os.path.realpath(path)]
    _offer(app, drafts, otherwise, choices)


def _offer(app: App, drafts: list[Draft], otherwise: Callable[[], object], given: MapChoices | None = None) -> None:
    """One after another, until one is brought back."""
    if not drafts:
        otherwise()
        return
    draft = drafts[0]
    go_on = partial(_offer, app, drafts[1:], otherwise, given)
    choices = given or (MapChoices.recall(app.store, draft.path) if draft.path else MapChoices())

    def throw_away() -> None:
        draft.delete()
        go_on()

    name = short_path(draft.path) if draft.path else draft.name
    when = draft.edited_at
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
        recovery = Recovery(app, draft, choices)
    except MapError as error:
        app.push(Dialog(app, _("The edits cannot be brought back"), str(error)))
        return
    if draft.path:
        rescue = Command("", _("Open the edits as a new map"), recovery.as_new_map)
        load(app, draft.path, choices, Known(draft.name, draft.index), recovery.into_file, [rescue])
    else:
        recovery.as_new_map()


class Recovery:
    def __init__(self, app: App, draft: Draft, choices: MapChoices) -> None:
        self.app = app
        self.draft = draft
        self.choices = choices
        self.edited = draft.tilemap()

    def as_new_map(self) -> None:
        viewer = show(self.app, Reading.of(self.edited, self.choices, self.app.theme))
        viewer.map.document.history.mark_never_saved()
        self._go_on_editing(viewer)

    def into_file(self, reading: Reading) -> None:
        tilemap, edited = reading.tilemap, self.edited
        if _reordered(edited, tilemap):
            self._ask(reading)
        elif checksum(tilemap) == self.draft.original:
            self._restore(reading, planes_of(edited))
        elif checksum(as_formerly_read(tilemap)) == self.draft.original:
            edited.layers[0].cells = with_alphas(edited.layers[0].cells, tilemap)
            self._restore(reading, planes_of(edited))
        else:
            self._ask(reading)

    def _ask(self, reading: Reading) -> None:
        offers = [Command("", _("Open the edits as a new map, and leave the file alone"), self.as_new_map)]
        if planes := _planes_for(reading.tilemap, self.edited):
            put_in_place = partial(self._restore, reading, planes)
            offers.append(Command("", _("Put the edited cells in place of the file's"), put_in_place))
        text = _("The file's cells are no longer those that you were editing.")
        self.app.push(Dialog(self.app, _("The file has changed since"), text, offers))

    def _restore(self, reading: Reading, planes: list[Plane]) -> None:
        """As one step, so that undo shows what the file holds."""
        viewer = show(self.app, reading)
        history = viewer.map.document.history
        unchanged = checksum(reading.original) == self.draft.original
        objects = [thing.copy() for thing in changed_objects(reading.tilemap, self.draft.objects)]
        if unchanged and self.draft.lines:
            history.resize(self.draft.lines, [EMPTY] * len(planes))
        history.swap(planes)
        history.set_objects(objects)
        if unchanged and self.draft.headers is not None:
            history.set_headers(self.edited.headers)
        history.commit()
        self._go_on_editing(viewer)

    def _go_on_editing(self, viewer: Viewer) -> None:
        if self.draft.objects and not viewer.map.document.path:
            self.app.toast(
                _("A new map has no objects. Your edits to them will be offered when you next open the file.")
            )
        elif viewer.map.drafts.kept():  # the old draft goes only once a new one is on disk
            self.draft.delete()
        viewer.edit()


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
