"""Reads source code and JSON: which of the maps found are listed, in what order, and with what notices."""

import re
from collections import deque
from itertools import takewhile

from ...errors import SkippedMap
from ...i18n import _, listed, sentences
from ..text.lines import headers_of
from ..text.positions import Found
from .cells import Place
from .language import Language
from .layers import with_layers
from .parsing.branches import Branch, preprocess
from .parsing.evaluator import Source
from .search import Search

_SHORTEST_MAP = 30  # characters: a shorter broken array is no map
_MINOR_WIDTH, _MINOR_HEIGHT = 3, 2  # at most, as of a table of directions or colours
_LONGEST_HEADER = 10_000  # characters
_MOST_LISTED = 8  # arrays that a notice names
_MOST_READ_AGAIN = 8 << 20  # characters, for the #if branches that are switched off
_MAY_HOLD_MAP = re.compile(r"""[{(]\s*(?:/[/*]|\{|"|[-\w']+\s*,[^;()]{12})|=\s*\w*["]""")


def read_source(text: str, language: Language, width: int | None) -> list[Found]:
    """A broken array is an error if the file has no real map besides, and otherwise a notice."""
    compiled = preprocess(text, language, {})
    search = Search(compiled.text, language, width, compiled.unsure)
    if language.runs_in_order and not language.bare:
        search.maps = _put_redefined_last(search.source, search.maps)
    notices = _add_optional_maps(search, text, compiled.optional)
    proper = [each for each in search.maps if not _is_minor(each[1])]
    failures = [error for length, error in search.failures if length > _SHORTEST_MAP or not search.maps]
    if failures and not proper:
        raise max(search.failures, key=lambda failure: failure[0])[1]
    maps = list(with_layers([(place.path, found) for place, found in proper or search.maps]))
    headers = headers_of(list(takewhile(lambda line: line.lstrip()[:1] in "#/", text[:_LONGEST_HEADER].split("\n"))))
    for found in maps:
        found.tilemap.headers = {key: value for key, value in headers.items() if key != "name" or len(maps) == 1}
    if compiled.assumed:
        notices.append(
            _(
                "The file does not define these, so #if takes them as undefined: {names}.",
                names=_listed(compiled.assumed),
            )
        )
    notices += [SkippedMap(sentences(_("An array was skipped."), str(error))) for error in failures[:_MOST_LISTED]]
    if proper and (minor := [found.tilemap.name for _unused, found in search.maps if _is_minor(found)]):
        notices.append(
            SkippedMap(_("These were skipped as too small or plain to be maps: {names}.", names=_listed(minor)))
        )
    if search.skipped:
        notices.append(
            SkippedMap(
                _("These were skipped as they could not be read as maps: {names}.", names=_listed(search.skipped))
            )
        )
    if maps:
        maps[0].tilemap.notices += notices
    return maps


def _listed(names: list[str]) -> str:
    return listed(names[:_MOST_LISTED] + (["…"] if names[_MOST_LISTED:] else []))


def _add_optional_maps(search: Search, text: str, branches: list[Branch]) -> list[str]:
    """Read the file again for each #if branch that a macro from elsewhere might switch on. Returns the notices."""
    language, waiting, read = search.source.language, deque(branches), 0
    while waiting:
        branch = waiting.popleft()
        if not _MAY_HOLD_MAP.search(text, branch.start, branch.end):
            continue
        line = search.source.line_at(branch.start)
        if (read := read + len(text)) > _MOST_READ_AGAIN:
            return [
                _("From line {line} on, the #if branches that are switched off were not searched for maps.", line=line)
            ]
        compiled = preprocess(text, language, branch.answers)
        other, span = Search(compiled.text, language, search.width, compiled.unsure), range(branch.start, branch.end)
        waiting.extendleft(reversed([inner for inner in compiled.optional if inner.start in span[1:]]))
        for place, found in other.maps:
            if other.starts[id(found)] in span:
                found.tilemap.notices.append(
                    _("Line {line}: {name} is in a branch that is switched off.", line=line, name=found.tilemap.name)
                )
                search.add(place, found)
        lines = range(line, search.source.line_at(branch.end) + 1)
        search.failures += [(length, error) for length, error in other.failures if error.line in lines]
    return []


def _put_redefined_last(source: Source, in_order: list[tuple[Place, Found]]) -> list[tuple[Place, Found]]:
    """A script that sets a name twice at its top level is left with the second map, so that takes the lead."""
    firsts, maps, replaced = dict[str, int](), list[tuple[Place, Found]](), []
    for place, found in in_order:
        unindented = place.path and not source.text[source.text.rfind("\n", 0, place.start) + 1].isspace()
        at = firsts.setdefault(place.path, len(maps)) if unindented else len(maps)
        if at < len(maps) and maps[at][0].start != place.start:
            line = source.line_at(place.start)
            found.tilemap.notices.append(
                _("{path} is defined again at line {line}, and that one is listed first.", path=place.path, line=line)
            )
            replaced.append(maps[at])
            maps[at] = (place, found)
        else:
            maps.append((place, found))
    return maps + replaced


def _is_minor(found: Found) -> bool:
    """Directions, colours and blank grids stand beside many a map."""
    cells = found.tilemap.layers[0].cells
    blank = not found.layouts[0].runs and cells.min() == cells.max()
    return found.tilemap.width <= _MINOR_WIDTH or found.tilemap.height <= _MINOR_HEIGHT or bool(blank)
