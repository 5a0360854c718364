"""Reads source code and JSON: which of the maps found are listed, in what order, and with what notices."""

from itertools import takewhile

from ...errors import MapError, SkippedMap
from ...i18n import _, listed, sentences
from ..includes import Includes
from ..text.document import line_start
from ..text.lines import headers_of
from ..text.positions import LocatedMap
from .cells import ArraySite
from .language import Language
from .layers import with_layers
from .parsing.branches import preprocess
from .parsing.evaluator import SourceCode
from .search import Failure, Search

_SHORTEST_MAP = 30  # characters: a shorter broken array is no map
_MINOR_WIDTH, _MINOR_HEIGHT = 3, 2  # at most, as of a table of directions or colours
_LONGEST_HEADER = 10_000  # characters
_MOST_LISTED = 8  # arrays that a notice names


def read_source(text: str, language: Language, width: int | None, includes: Includes | None = None) -> list[LocatedMap]:
    """A broken array is an error if the file has no real map besides, and otherwise a notice."""
    code = preprocess(text, language, includes)
    search = Search(SourceCode(code.text, language, code.unsure, code.headers), width)
    candidates = search.maps
    if language.runs_in_order and not language.bare:
        candidates = _last_definitions_first(search.source, candidates)
    proper = [(site, located) for site, located in candidates if not _is_minor(located)]
    failures = [failure for failure in search.failures if failure.length > _SHORTEST_MAP or not candidates]
    if failures and not proper:
        raise max(failures, key=lambda failure: failure.length).error
    notices = _undefined_notices(code.assumed)
    maps = list(with_layers([(site.path, located) for site, located in proper or candidates]))
    if maps:
        _add_headers(maps, text)
        minor = [located.tilemap.name for _site, located in candidates if proper and _is_minor(located)]
        maps[0].tilemap.notices += [*notices, *_skipped_notices(failures, minor, search.skipped)]
    elif notices:
        raise MapError(sentences(_("No map was found."), *notices))
    return maps


def _add_headers(maps: list[LocatedMap], text: str) -> None:
    lines = text[:_LONGEST_HEADER].split("\n")
    headers = headers_of(list(takewhile(lambda line: line.lstrip()[:1] in "#/", lines)))
    if len(maps) > 1:
        headers.pop("name", None)
    for located in maps:
        located.tilemap.headers = dict(headers)


def _undefined_notices(names: list[str]) -> list[str]:
    notice = _("The file does not define these, so #if takes them as undefined: {names}.", names=_listed(names))
    return [notice] if names else []


def _skipped_notices(failures: list[Failure], minor: list[str], unread: list[str]) -> list[SkippedMap]:
    notices = [sentences(_("An array was skipped."), str(failure.error)) for failure in failures[:_MOST_LISTED]]
    if minor:
        notices.append(_("These were skipped as too small or plain to be maps: {names}.", names=_listed(minor)))
    if unread:
        notices.append(_("These were skipped as they could not be read as maps: {names}.", names=_listed(unread)))
    return [SkippedMap(notice) for notice in notices]


def _listed(names: list[str]) -> str:
    return listed(names[:_MOST_LISTED] + (["…"] if names[_MOST_LISTED:] else []))


def _last_definitions_first(
    source: SourceCode, in_order: list[tuple[ArraySite, LocatedMap]]
) -> list[tuple[ArraySite, LocatedMap]]:
    """A script that sets a name twice at its top level is left with the second map, so that takes the lead."""
    firsts: dict[str, int] = {}  # where each name is listed
    maps: list[tuple[ArraySite, LocatedMap]] = []
    replaced = []
    for site, located in in_order:
        unindented = site.path and not source.text[line_start(source.text, site.start)].isspace()
        at = firsts.setdefault(site.path, len(maps)) if unindented else len(maps)
        if at < len(maps) and maps[at][0].start != site.start:
            line = source.line_at(site.start)
            located.tilemap.notices.append(
                _("{path} is defined again at line {line}, and that one is listed first.", path=site.path, line=line)
            )
            replaced.append(maps[at])
            maps[at] = (site, located)
        else:
            maps.append((site, located))
    return maps + replaced


def _is_minor(located: LocatedMap) -> bool:
    """Directions, colours and blank grids stand beside many a map."""
    cells = located.tilemap.layers[0].cells
    blank = not located.layouts[0].runs and cells.min() == cells.max()
    return located.tilemap.width <= _MINOR_WIDTH or located.tilemap.height <= _MINOR_HEIGHT or bool(blank)
