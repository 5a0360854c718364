"""Choosing the files and maps that lie over this one as layers, or joining a file's maps."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ....errors import MapError
from ....formats.load import load_layer_file
from ....formats.siblings import bottom_up, likely_layers, siblings
from ....formats.stack import can_join, in_file_order
from ....i18n import N_, _, ngettext
from ....storage.map_choices import MapChoices
from ....tilemap.model import TileMap
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ...common.waiting import Waiting
from ..document.open_map import OpenMap
from ..document.reading import Reading
from .browser import Browser
from .loading import load
from .saving import when_settled

LayerRef = list[str]  # a file, and the name of one of its maps, or "" for all that have the size

MOST_MAPS = 64  # of one file, offered as layers
HELP = N_("Each layer is saved to its own source. Choose one to add or remove it; Left lowers it and Right raises it.")


def choose_layers(open_map: OpenMap) -> None:
    app = open_map.app
    main = open_map.document.main
    path = open_map.document.path
    if not path:
        app.toast(_("Save this map before you lay other files over it."))
        return

    def search() -> tuple[list[TileMap], list[TileMap]]:
        return in_file_order(load_layer_file(path, main)), siblings(main)

    def show(maps: tuple[list[TileMap], list[TileMap]]) -> None:
        app.push(Stacking(open_map, path, *maps))

    def failed(error: MapError) -> None:
        app.push(Dialog(app, _("{name} cannot be read", name=path.name), error.within(path)))

    def begin() -> None:
        Waiting(app, _("Looking for layers"), show, failed).start(search)

    app.scenes[-1].interrupt()
    when_settled(open_map, begin)


class Stacking(Dialog):
    """Each change shows at once, behind the dialog."""

    def __init__(self, open_map: OpenMap, path: Path, own: Sequence[TileMap], beside: Sequence[TileMap]) -> None:
        super().__init__(open_map.app, _("Layers from several files"), _(HELP))
        main = open_map.document.main
        self.map = open_map
        self.path = path
        self._main = [str(path), main.name if len(own) > 1 else ""]
        alike = [each for each in own if (each.width, each.height) == (main.width, main.height)][:MOST_MAPS]
        self._maps = [[str(path), each.name] for each in alike] if len(alike) > 1 else []
        self._files = [[str(each.path), ""] for each in beside]
        family = bottom_up([main, *(likely_layers(main, beside) or beside)]) if beside else []
        self._family = [self._main if each is main else [str(each.path), ""] for each in family]
        self._joinable = len(own) if len(own) > 1 and can_join(own) else 0

    @property
    def _chosen(self) -> list[LayerRef]:
        """From the bottom up."""
        chosen = self.map.document.stacked
        if [str(self.path), ""] in chosen and self._maps:  # the whole of its own file
            index = chosen.index([str(self.path), ""])
            chosen = [*chosen[:index], *self._maps, *chosen[index + 1 :]]
        return list(chosen) if self._main in chosen else [self._main, *chosen]

    def rows(self) -> list[Row]:
        if self.map.tilemap.joined:
            return [Row(_("Show the file's maps one by one"), partial(self._finish, partial(self._stack, [])))]
        layers = self._chosen
        rows = []
        if len(layers) > 1:
            rows.append(Row(_("Done"), self.close))
        files = ngettext("Stack {count} file as a layer", "Stack {count} files as layers", len(self._family))
        maps = ngettext("Stack {count} map as a layer", "Stack {count} maps as layers", len(self._maps))
        for label, group in ((files, self._family), (maps, self._maps)):
            if any(layer not in layers for layer in group):
                rows.append(Row(label, partial(self._finish, partial(self._stack, group))))
        if self._joinable:
            label = ngettext("Join {count} map", "Join {count} maps, one below another", self._joinable)
            rows.append(Row(label, partial(self._finish, self._join)))
        if len(layers) > 1:
            rows.append(Row(_("Show this map alone"), partial(self._finish, partial(self._stack, []))))
        rows.append(Row(_("Add another file…"), partial(self._finish, self._browse)))
        for number, layer in enumerate(self._listed()):
            state = _("Layer {number}", number=layers.index(layer) + 1) if layer in layers else _("Not shown")
            toggle = partial(self._toggle, layer)
            move = partial(self._move, layer)
            rows.append(Row(layer[1] or Path(layer[0]).name, toggle, state, move, starts_group=number == 0))
        return rows

    def _listed(self) -> list[LayerRef]:
        layers = self._chosen
        return [*layers[::-1], *(each for each in self._maps + self._files if each not in layers)]

    def _toggle(self, layer: LayerRef) -> None:
        layers = self._chosen
        if layer == self._main:
            self.app.toast(_("This is the map that you opened, so it stays."))
        elif layer in layers:
            self._stack([each for each in layers if each != layer], layer)
        else:
            self._stack([*layers, layer], layer)

    def _move(self, layer: LayerRef, way: int) -> None:
        layers = self._chosen
        if layer not in layers:
            return
        index = layers.index(layer) + way
        if 0 <= index < len(layers):
            layers.remove(layer)
            layers.insert(index, layer)
            self._stack(layers, layer)

    def _browse(self) -> None:
        def add(path: Path) -> None:
            browser.close()
            self._stack([*self._chosen, [str(path.absolute()), ""]])

        browser = Browser(self.app, add, self.map.document.own_folder)
        self.app.push(browser)

    def _stack(self, layers: list[LayerRef], selected: LayerRef | None = None) -> None:
        choices = self.map.document.copy_choices()
        choices.joined = False
        choices.layers[self.map.document.main.name] = layers
        if len(layers) < 2:
            del choices.layers[self.map.document.main.name]
        self._read(choices, selected)

    def _join(self) -> None:
        self._read(replace(self.map.document.copy_choices(), joined=True), None)

    def _read(self, choices: MapChoices, selected: LayerRef | None) -> None:
        def show(reading: Reading) -> None:
            resized = reading.tilemap.height != self.map.tilemap.height
            self.map.adopt(reading, same_map=False)
            if resized:
                self.map.camera.fit()
            listed = self._listed()
            if selected in listed:
                self.list.index = len(self.rows()) - len(listed) + listed.index(selected)

        load(self.app, self.path, choices, self.map.document.pick, show)
