"""Choosing the files and maps that lie over this one as layers, or joining a file's maps."""

from collections.abc import Sequence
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

Source = list[str]  # a file, and the name of one of its maps, or "" for all that have the size

MOST_MAPS = 64  # of one file, offered as layers
HELP = N_("Each layer is saved to its own source. Choose one to add or remove it; Left lowers it and Right raises it.")


def choose_layers(open_map: OpenMap) -> None:
    app, main, path = open_map.app, open_map.document.main, open_map.document.path
    if not path:
        app.toast(_("Save this map before you lay other files over it."))
        return

    def search() -> tuple[list[TileMap], list[TileMap]]:
        return in_file_order(load_layer_file(path, main)), siblings(main)

    def failed(error: MapError) -> None:
        app.push(Dialog(app, _("{name} cannot be read", name=path.name), error.within(path)))

    def begin() -> None:
        waiting = Waiting[tuple[list[TileMap], list[TileMap]]](
            app, _("Looking for layers"), lambda found: app.push(Stacking(open_map, path, *found)), failed
        )
        waiting.start(lambda progress: search())

    app.scenes[-1].interrupt()
    when_settled(open_map, begin)


class Stacking(Dialog):
    """Each change shows at once, behind the dialog."""

    def __init__(self, open_map: OpenMap, path: Path, own: Sequence[TileMap], beside: Sequence[TileMap]) -> None:
        super().__init__(open_map.app, _("Layers from several files"), _(HELP))
        main = open_map.document.main
        self.map, self.path = open_map, path
        self._main = [str(path), main.name if own[1:] else ""]
        alike = [each for each in own if (each.width, each.height) == (main.width, main.height)][:MOST_MAPS]
        self._maps = [[str(path), each.name] for each in alike] if alike[1:] else []
        self._files = [[str(each.path), ""] for each in beside]
        family = bottom_up([main, *(likely_layers(main, beside) or beside)]) if beside else []
        self._family = [self._main if each is main else [str(each.path), ""] for each in family]
        self._joinable = len(own) if own[1:] and can_join(own) else 0

    @property
    def _sources(self) -> list[Source]:
        """From the bottom up."""
        chosen = self.map.document.stacked
        if [str(self.path), ""] in chosen and self._maps:  # the whole of its own file
            place = chosen.index([str(self.path), ""])
            chosen = [*chosen[:place], *self._maps, *chosen[place + 1 :]]
        return list(chosen) if self._main in chosen else [self._main, *chosen]

    def rows(self) -> list[Row]:
        if self.map.tilemap.joined:
            return [Row(_("Show the file's maps one by one"), partial(self._finish, partial(self._stack, [])))]
        sources, rows = self._sources, []
        if sources[1:]:
            rows.append(Row(_("Done"), self.close))
        files = ngettext("Stack {count} file as a layer", "Stack {count} files as layers", len(self._family))
        maps = ngettext("Stack {count} map as a layer", "Stack {count} maps as layers", len(self._maps))
        for label, group in ((files, self._family), (maps, self._maps)):
            if any(source not in sources for source in group):
                rows.append(Row(label, partial(self._finish, partial(self._stack, group))))
        if self._joinable:
            label = ngettext("Join {count} map", "Join {count} maps, one below another", self._joinable)
            rows.append(Row(label, partial(self._finish, self._join)))
        if sources[1:]:
            rows.append(Row(_("Show this map alone"), partial(self._finish, partial(self._stack, []))))
        rows.append(Row(_("Add another file…"), partial(self._finish, self._browse)))
        for number, source in enumerate(self._listed()):
            state = _("Layer {number}", number=sources.index(source) + 1) if source in sources else _("Not shown")
            toggle, move = partial(self._toggle, source), partial(self._move, source)
            rows.append(Row(source[1] or Path(source[0]).name, toggle, state, move, starts_group=number == 0))
        return rows

    def _listed(self) -> list[Source]:
        sources = self._sources
        return [*sources[::-1], *(each for each in self._maps + self._files if each not in sources)]

    def _toggle(self, source: Source) -> None:
        sources = self._sources
        if source == self._main:
            self.app.toast(_("This is the map that you opened, so it stays."))
        else:
            self._stack(
                [each for each in sources if each != source] if source in sources else [*sources, source], source
            )

    def _move(self, source: Source, way: int) -> None:
        sources = self._sources
        if source in sources and 0 <= (place := sources.index(source) + way) < len(sources):
            sources.remove(source)
            sources.insert(place, source)
            self._stack(sources, source)

    def _browse(self) -> None:
        def add(path: Path) -> None:
            browser.close()
            self._stack([*self._sources, [str(path.absolute()), ""]])

        browser = Browser(self.app, add, self.map.document.own_folder)
        self.app.push(browser)

    def _stack(self, sources: list[Source], selected: Source | None = None) -> None:
        choices = self.map.document.copy_choices()
        choices.joined, choices.layers[self.map.document.main.name] = False, sources
        if not sources[1:]:
            del choices.layers[self.map.document.main.name]
        self._read(choices, selected)

    def _join(self) -> None:
        choices = self.map.document.copy_choices()
        choices.joined = True
        self._read(choices, None)

    def _read(self, choices: MapChoices, selected: Source | None) -> None:
        def show(reading: Reading) -> None:
            resized = reading.tilemap.height != self.map.tilemap.height
            self.map.adopt(reading, same_map=False)
            if resized:
                self.map.camera.fit()
            if selected in (listed := self._listed()):
                self.list.index = len(self.rows()) - len(listed) + listed.index(selected)

        load(self.app, self.path, choices, self.map.document.pick, show)
