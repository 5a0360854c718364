"""A map that is open in the viewer: its edits, and keeping up with its files."""

import os
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path

from ....app.loop import App
from ....editing.counterparts import counterparts, distinct_name
from ....editing.history import History, snapshot
from ....errors import MapError
from ....formats.files import read_file
from ....formats.rematch import Known
from ....formats.siblings import likely_layers, siblings
from ....formats.stack import is_main
from ....i18n import _, language, pgettext
from ....jobs import Worker
from ....paths import is_built_in
from ....render.mapview import MapView
from ....storage.drafts import DraftKeeper
from ....storage.map_choices import note_recent
from ....tilemap.chips import EMPTY
from ....tilemap.looks import look_of
from ....tilemap.model import Layer, TileMap
from ....tilemap.roles import has_builtin_numbering, is_collision_mask
from ....tilemap.scenery import FreeLayer
from .analysis import Census, Ways
from .map_camera import MapCamera
from .reading import Reading, read
from .wording import changed_under_edits, choice_notices, stacking_notices, worded

ANIMATION_MS = 50  # how often animated chips are drawn again
CELLS_A_CALM_MS, LONGEST_CALM_MS = 2500, 500  # a larger map waits longer after a stroke before its way is sought


class OpenMap:
    def __init__(self, app: App, reading: Reading) -> None:
        self.app = app
        self.camera = MapCamera(reading.view)
        self.history = History(reading.tilemap, self._edited)
        self.drafts = DraftKeeper()
        self.ways: Ways | None = None  # None until the first search ends
        self.revision = 0  # counts the changes to what the map shows
        self.seen_notices: set[str] = set()
        self.clock_ms = 0.0  # for animated chips
        self._toggled: dict[Layer | FreeLayer, bool] = {}
        self._unlocked: set[Layer] = set()
        self._masks: set[Layer] = set()
        self._reader: Worker[Reading] = Worker()
        self._counter: Worker[Census] = Worker()
        self._walker: Worker[Ways] = Worker()
        self._layer_finder: Worker[int] = Worker()
        self._likely_layers = 0  # files beside this one
        self._calm_ms: float | None = None  # until the way is sought again, if it has to be
        self._language = language()
        self.adopt(reading)
        if self.own_folder and not self.tilemap.parts and not self.names[1:]:
            self._layer_finder.start(partial(_count_likely_layers, self.original))

    @property
    def path(self) -> Path | None:
        return self.tilemap.path

    @property
    def main(self) -> TileMap:
        """The map that was opened, without those that are stacked or joined with it."""
        return next((part for part in self.tilemap.parts if is_main(self.tilemap, part)), self.original)

    @property
    def files(self) -> list[Path]:
        """Those that hold its cells."""
        return list(dict.fromkeys(part.path for part in self.tilemap.parts or [self.tilemap] if part.path))

    @property
    def backgrounds(self) -> dict[str, int]:
        """Those that the user has set, by the layer's distinct name."""
        return self.choices.backgrounds.get(self.tilemap.name, {})

    @property
    def own_folder(self) -> Path | None:
        """None for a new map or a built-in one."""
        return self.path.parent if self.path and not is_built_in(self.path) else None

    @property
    def title(self) -> str:
        return self.path.name if self.path else self.tilemap.name

    @property
    def folder(self) -> Path:
        """Where new files go: beside the map if that can be, or else at home."""
        beside = self.own_folder
        return beside if beside and os.access(beside, os.W_OK) else Path.home()

    @property
    def pick(self) -> Known:
        return Known(self.tilemap.name, self.index, self.original, len(self.names))

    @property
    def layers(self) -> list[Layer | FreeLayer]:
        """Of every kind, from the top down."""
        return self.tilemap.stack()[::-1]

    @property
    def notices(self) -> list[str]:
        stacking = [] if self.tilemap.parts else stacking_notices(self._likely_layers)
        notices = [*stacking, *self.view.notices, *self.tilemap.notices, *choice_notices(self.choices.width)]
        return list(dict.fromkeys(map(self._worded, notices)))

    @property
    def reloading(self) -> bool:
        return self._reader.busy

    @property
    def analysing(self) -> bool:
        return self._walker.busy or self._counter.busy or self._calm_ms is not None

    def describe(self, chip: int) -> str:
        """As the file spells it, with its number where that reads differently: 063 = 51."""
        label = self.tilemap.label(chip)
        if chip == EMPTY:
            return pgettext("a cell with no chip", "empty")
        if self.tilemap.characters:
            return f"'{label}' = {chip}"
        return label if label.isdecimal() and int(label) == chip else f"{label} = {chip}"

    def name_of(self, layer: Layer) -> str:
        return distinct_name(layer, self.tilemap.layers) or _("(no name)")

    def adopt(self, reading: Reading, same_map: bool = True) -> None:
        """Show a fresh reading, and drop any edits that it lacks. Undo goes on if the same map has the same cells."""
        self._reader.abandon()
        self._carry_switches(reading.tilemap)
        if same_map and reading.tilemap.characters == self.history.tilemap.characters:
            self._carry_backgrounds(reading)
        if not (same_map and self.history.carry_to(reading.tilemap)):
            self.history = History(reading.tilemap, self._edited)
        self.tilemap, self.original, self.choices = reading.tilemap, reading.original, reading.choices
        self.names, self.index, self.census = reading.names, reading.index, reading.census
        self._watcher = reading.watcher
        self.error = ""  # why the file, as it is now, cannot be read
        self.outdated = False  # the file has changed under unsaved edits
        self._hide_layers()
        self.history.mark_saved()
        self.drafts.drop()
        self._show(reading.view)
        self._counter.abandon()
        self._calm_ms = None
        self._walker.start(partial(Ways.of, self.original))
        self.remember()

    def saved(self) -> None:
        """The file now holds the edits."""
        self._reader.abandon()  # it may have read what the save replaced
        self.history.mark_saved()
        renamed = self.original.headers.get("name") != self.tilemap.headers.get("name")
        self.original, self.error, self.outdated = snapshot(self.tilemap), "", False
        self.drafts.drop()
        if has_builtin_numbering(replace(self.tilemap, builtin=None)) != bool(self.tilemap.builtin):
            self.choices.builtin[self.tilemap.name] = bool(self.tilemap.builtin)  # the cells no longer show it
            self.remember()
        if renamed and self.path:
            self.choices.copy_to(self.tilemap.name, self.tilemap.headers.get("name") or self.path.stem)
            self.remember()
        for path in self.files:
            self._watcher.accept(path)
        if self.path and not all(map(_is_current, self.tilemap.parts or [self.tilemap])):  # written since by another
            self._files_changed(self.path)

    def catch_up(self) -> None:
        """Read a file that changed under edits which have since been undone. That ends redo."""
        if self.outdated and not self.history.unsaved:
            self._files_changed(self.path)

    def discard(self) -> None:
        """The user wants the edits gone, as the map closes."""
        self.history.cancel()
        self.history.mark_saved()
        self.drafts.drop()

    def remember(self) -> None:
        if self.path:
            self.choices.remember(self.app.store, self.path)
            note_recent(self.app.store, self.path)

    def set_background(self, layer: Layer, chip: int) -> None:
        self.choices.backgrounds.setdefault(self.tilemap.name, {})[distinct_name(layer, self.tilemap.layers)] = chip
        self.remember()
        self._restart_reload()

    def apply_choices(self) -> None:
        self.choices.apply(self.tilemap)
        self._hide_layers()
        self.remember()
        self._redraw()
        self._analyse()
        self._restart_reload()

    def unlock(self, layer: Layer) -> None:
        layer.locked = False
        self._unlocked.add(layer)

    def toggle(self, layer: Layer | FreeLayer) -> None:
        layer.visible = self._toggled[layer] = not layer.visible
        self.revision += 1
        self._count(snapshot(self.tilemap))

    def seek_ways(self) -> None:
        """Begin now, if the map has changed since the last search."""
        if self._calm_ms is not None:
            self._calm_ms = None
            self._walker.start(partial(Ways.of, snapshot(self.tilemap)))

    def await_ways(self) -> None:
        """Block until `take_ways` has the answer to the last search."""
        self._walker.wait()

    def take_ways(self) -> bool:
        if job := self._walker.take():
            self.ways = job.result()
            self.revision += 1
        return bool(job)

    def update(self, ms: float) -> bool:
        """Returns whether there is anything new to show."""
        changed = self._watcher.changes(ms)
        if changed:
            self._files_changed(next((path for path in self.files if path in changed), None))
        if self._language != language():  # the notices and the verdict were worded when the map was read
            self._language = language()
            self._files_changed(None)
        if loaded := self._reader.take():
            self._reloaded(loaded.exception() or loaded.result())
        if counted := self._counter.take():
            self.census = counted.result()
        if found := self._layer_finder.take():
            self._likely_layers = found.result()
        if problem := self.drafts.problem():
            self.app.toast(problem)
        if self._calm_ms is not None and not self.history.in_step:
            self._calm_ms -= ms
            if self._calm_ms <= 0:
                self.seek_ways()
        moving = self.view.animated and self.app.focused and not self.app.settings["reduced_motion"]
        self.clock_ms += ms if moving else 0
        ticked = moving and self.clock_ms % ANIMATION_MS < ms
        return self.take_ways() or ticked or bool(changed or loaded or counted or found)

    def _carry_switches(self, tilemap: TileMap) -> None:
        """What the user has hidden, shown or unlocked stays so in another reading."""
        pairs = counterparts(self.history.tilemap.stack(), tilemap.stack())
        self._toggled = {pairs[old]: shown for old, shown in self._toggled.items() if old in pairs}
        unlocked = {pairs.get(old) for old in self._unlocked}
        self._unlocked = set()
        for layer in tilemap.layers:
            if layer in unlocked:
                self.unlock(layer)

    def _carry_backgrounds(self, reading: Reading) -> None:
        """A background follows its layer to another name, or to another place among its namesakes."""
        before, after = self.history.tilemap, reading.tilemap
        chosen = reading.choices.backgrounds.get(before.name, {})
        names = {
            distinct_name(old, before.layers): distinct_name(new, after.layers)
            for old, new in counterparts(before.layers, after.layers).items()
        }
        if chosen:
            reading.choices.backgrounds[after.name] = {names.get(name, name): chip for name, chip in chosen.items()}

    def _hide_layers(self) -> None:
        """Those that the user hid, and collision masks, which would cover the art."""
        masks = {layer for layer in self.tilemap.layers if is_collision_mask(self.tilemap, layer)}
        for layer in self.layers:
            unasked = layer not in masks and (layer.visible or layer in self._masks)
            layer.visible = self._toggled.get(layer, unasked)
        self._masks = masks

    def _files_changed(self, own_file: Path | None) -> None:
        """`own_file` is one that holds cells, if such a file is among them."""
        if self.path and not self.history.unsaved:
            self.outdated = False
            self._reload(self.path)
        elif own_file:
            self._fall_behind(own_file.name)
        else:
            self._redraw()
            self._analyse()

    def _reload(self, path: Path) -> None:
        self._reader.start(partial(read, path, deepcopy(self.choices), self.app.theme, self.pick))

    def _restart_reload(self) -> None:
        """One that is under way began before the user's latest choice, and would bring back the older ones."""
        if self.path and self.reloading:
            self._reload(self.path)

    def _reloaded(self, result: Reading | BaseException) -> None:
        if isinstance(result, MapError):
            self.error = self._worded(result)
        elif isinstance(result, BaseException):
            raise result
        elif self.history.unsaved:  # painting began during the load
            self._fall_behind(self.title)
        else:
            self.adopt(result)

    def _fall_behind(self, name: str) -> None:
        self.outdated, self.error = True, ""
        self.app.toast(changed_under_edits(name, stacked=bool(self.tilemap.parts)))

    def _worded(self, message: str | MapError) -> str:
        return worded(message, [*self.files, *self.tilemap.sheets])

    def _edited(self) -> None:
        if self._size != (self.tilemap.width, self.tilemap.height) or self._look != look_of(self.tilemap):
            self._redraw()
        edited = self._analyse()
        if self.history.unsaved:
            self.drafts.keep(edited, self.original, self.index)
        else:
            self.drafts.drop()

    def _analyse(self) -> TileMap:
        """Returns a copy of the map for workers to look at."""
        self.revision += 1
        copy = snapshot(self.tilemap)
        self._count(copy)
        # The search would take frames from the next stroke, so it waits for a pause.
        self._calm_ms = min(LONGEST_CALM_MS, copy.width * copy.height // CELLS_A_CALM_MS)
        self._walker.abandon()
        return copy

    def _count(self, copy: TileMap) -> None:
        self._counter.start(partial(Census.of, copy, self.view.fork(copy)))

    def _redraw(self) -> None:
        self._show(MapView(self.tilemap, self.app.theme.name, self.app.theme.background, sky=True))
        self._watcher.add(self.view.files)

    def _show(self, view: MapView) -> None:
        self.view, self._size = view, (self.tilemap.width, self.tilemap.height)
        self._look = look_of(self.tilemap)
        self.camera.look_at(view)
        self.revision += 1
        if self.ways and self.ways.board and self.ways.board.chips.shape[::-1] != self._size:
            self.ways = None


def _count_likely_layers(tilemap: TileMap) -> int:
    return len(likely_layers(tilemap, siblings(tilemap)))


def _is_current(tilemap: TileMap) -> bool:
    """Whether the map's file holds the bytes that were last loaded or saved."""
    try:
        return (origin := tilemap.origin) is not None and read_file(origin.path) == origin.data
    except MapError:
        return False
