"""Asking whether saving may change the constants that give a map's size, and showing what else uses them."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from ....app.input.actions import Action
from ....app.scene import Command
from ....errors import MapError, Redefinition, SizeIsConstant
from ....formats.files import read_file
from ....formats.source.languages import by_suffix
from ....formats.text.document import Document
from ....i18n import _, ngettext
from ....stated.project import MOST_SOURCES, Project
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ...common.waiting import Waiting
from ..document.open_map import OpenMap

MOST_USES = 200


def ask_to_redefine(open_map: OpenMap, error: SizeIsConstant, then: Callable[[], object], refusal: str) -> None:
    """`then` runs on a yes, and `refusal` is the label of a no."""
    app, redefinitions = open_map.app, error.redefinitions

    def agree() -> None:
        open_map.tilemap.may_redefine |= {each.name for each in redefinitions}
        then()

    def show(uses: list[Row]) -> None:
        used = ngettext("The {count} line below may rely on it.", "The {count} lines below may rely on it.", len(uses))
        text = "\n".join([*map(str, redefinitions), used if uses else _("No other code was found to use it.")])
        choices = [Command(Action.BACK, refusal, lambda: None), Command("y", _("Change it when I save"), agree)]
        app.push(_Question(open_map, text, choices, uses))

    waiting = Waiting[list[Row]](app, _("Checking the size"), show, lambda _error: show([]))
    waiting.start(partial(_uses, redefinitions, error.path or redefinitions[0].path))


class _Question(Dialog):
    def __init__(self, open_map: OpenMap, text: str, choices: Sequence[Command], uses: list[Row]) -> None:
        super().__init__(open_map.app, _("The code defines the map's size"), text, choices)
        self._uses = uses

    def rows(self) -> list[Row]:
        return [*super().rows(), *self._uses]


def _uses(redefinitions: Sequence[Redefinition], map_file: Path) -> list[Row]:
    names = re.compile(r"\b(?:{})\b".format("|".join(re.escape(each.name) for each in redefinitions)))
    defined_at = {(each.path.resolve(), each.line) for each in redefinitions}
    found = (
        (line, f"{path.name}:{number}")
        for path in _source_files(map_file, redefinitions)
        for number, line in _lines(path)
        if names.search(line) and (path, number) not in defined_at
    )
    return [
        Row(" ".join(line.split())[:200], lambda: None, place, starts_group=not index)
        for index, (line, place) in enumerate(islice(found, MOST_USES))
    ]


def _source_files(map_file: Path, redefinitions: Sequence[Redefinition]) -> list[Path]:
    """The map's own file first, and then those of its project that are in its language."""
    own = [path.resolve() for path in (map_file, *(each.path for each in redefinitions))]
    language = by_suffix(map_file.suffix)
    if not language or language.bare:
        return own[:1]
    files = Project(own[0].parent).files
    others = [path for path in files if (its := by_suffix(path.suffix)) and its.name == language.name][:MOST_SOURCES]
    return list(dict.fromkeys([*own, *sorted(others)]))


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    with suppress(MapError):
        yield from enumerate(Document(read_file(path)).text.split("\n"), 1)
