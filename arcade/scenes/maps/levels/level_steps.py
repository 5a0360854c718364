"""Going from the open map to its game's other levels. Edits are saved or given up first."""

from functools import partial
from pathlib import Path

from ....app.scene import Command, rare
from ....errors import MapError
from ....i18n import _
from ....stated.levels import Candidates, ListedLevel, candidates, candidates_around, level_beside, levels_of
from ...common.waiting import Waiting
from ..document.open_map import OpenMap
from ..document.reading import Reading
from ..files.loading import load
from ..files.saving import when_settled
from ..parts.map_switcher import MapSwitcher
from .level_list import LevelList, Then, how_to_open
from .new_level import ask_new_level


class LevelSteps:
    def __init__(self, open_map: OpenMap, maps: MapSwitcher) -> None:
        self.map = open_map
        self.app = open_map.app
        self.maps = maps
        self.source: Path | None = None  # the folder or project file from whose list the map was opened

    def commands(self, paging: bool) -> list[Command]:
        """`paging` is false while a list has the page keys."""
        if not self.map.document.path:
            return []
        has_several = self.maps.shown()
        commands = [
            *([Command("k", _("Maps"), self.maps.ask)] if has_several else []),
            rare("f9" if has_several else "k,f9", _("Levels"), self._show_list),
            rare("ctrl+shift+n", _("New level like this one"), partial(ask_new_level, self.map)),
        ]
        if paging:
            commands.append(rare("page down", _("Next level"), partial(self.step, 1)))
            commands.append(rare("page up", _("Previous level"), partial(self.step, -1)))
        return commands

    def step(self, way: int) -> None:
        """Through the file's own maps first."""
        document = self.map.document
        path, index = document.path, document.index + way
        assert path

        def found(level: ListedLevel | None) -> None:
            if level:
                self._open(level, lambda open_map: None)
            elif len(document.names) > 1:
                self.maps.switch_to(index)
            else:
                self.app.toast(_("There is no other level here. Ctrl+Shift+N makes one like this."))

        if index in range(len(document.names)):
            self.maps.switch_to(index)
        else:
            own = [path, *document.files]
            waiting = Waiting(self.app, _("Looking for levels"), found, self._failed)
            waiting.start(lambda: level_beside(own, self._files(path), way))

    def _files(self, path: Path) -> Candidates:
        files = candidates(self.source) if self.source else {}
        return files if path in files else candidates_around(path)

    def _show_list(self) -> None:
        document = self.map.document
        path = document.path
        assert path

        def find() -> list[ListedLevel]:
            return levels_of(self._files(path))

        def chosen(level: ListedLevel, then: Then) -> None:
            screen.close()
            self._open(level, then)

        def show(levels: list[ListedLevel]) -> None:
            screen.show(levels)
            here = (at for at, level in enumerate(levels) if self._is_open(level))
            screen.list.index = next(here, 0)
            if levels:
                self.app.push(screen)

        screen = LevelList(self.app, find, chosen)
        Waiting(self.app, _("Looking for levels"), show, self._failed).start(find)

    def _is_open(self, level: ListedLevel) -> bool:
        document = self.map.document
        return document.path in level.files or (level.path, level.name) == (document.path, document.main.name)

    def _open(self, level: ListedLevel, then: Then) -> None:
        def show(reading: Reading) -> None:
            self.map.go_to(reading)
            then(self.map)

        def begin() -> None:
            load(self.app, *how_to_open(self.app.store, level), show)

        if self._is_open(level):
            then(self.map)
        else:
            when_settled(self.map, begin)

    def _failed(self, error: MapError) -> None:
        self.app.toast(self.map.worded(error))
