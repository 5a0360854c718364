"""The maps in source code and JSON: which of a file's arrays are maps, and what they are called."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import groupby, takewhile

import numpy as np

from ...errors import MapError
from ...tilemap.limits import check_size, check_total
from ..text.cell_values import stand_ins
from ..text.lines import headers_of
from ..text.positions import Found
from .branches import Branch, preprocess
from .changes import change_to
from .evaluator import Array, Item, Source, Value
from .grids import GridReader, Place
from .languages import Language
from .spelling import note_spelling
from .string_maps import is_drawn, read_long_string, read_rows
from .strings import Text
from .symbols import declaration_before, last_part
from .tokens import Group, Node, text_at

_BEFORE_VALUES = {"=", ":", ",", "=>", "!", "?", "else", "return", "default", "in", "Array"}
_MAP_NAME = re.compile(r"(?i)(?:map|^rows)$")
_WORTH_A_WORD = 30  # characters: a shorter broken array is no map
_MOST_LISTED = 8  # arrays that a notice names
_MOST_READ_AGAIN = 8 << 20  # characters, for the #if branches that are switched off
_MAY_HOLD_MAP = re.compile(r"""[{(]\s*(?:/[/*]|\{|"|[-\w']+\s*,[^;()]{12})|=\s*\w*["]""")
_FEWEST_COMMAS = 8  # of a flat array that is worth naming when it is skipped
_LAYER = re.compile(r"(?i)(.*layers)\[\d+\][^\[]*")


def read_source(text: str, language: Language, width: int | None) -> list[Found]:
    """A broken array is an error if the file has no real map besides, and otherwise a notice."""
    compiled = preprocess(text, language, {})
    search = _Search(compiled.text, language, width)
    search.put_redefined_last()
    notices = _add_optional_maps(search, text, compiled.optional)
    proper = [each for each in search.maps if not _is_minor(each[1])]
    failures = [error for length, error in search.failures if length > _WORTH_A_WORD or not search.maps]
    if failures and not proper:
        raise max(search.failures, key=lambda failure: failure[0])[1]
    maps = list(_with_layers([(place.path, found) for place, found in proper or search.maps]))
    headers = headers_of(list(takewhile(lambda line: line.lstrip()[:1] in "#/", text[:10_000].split("\n"))))
    for found in maps:
        found.tilemap.headers = {key: value for key, value in headers.items() if key != "name" or len(maps) == 1}
    if compiled.assumed:
        notices.append(f"the file does not define these, so #if takes them as undefined: {_listed(compiled.assumed)}")
    notices += [f"skipped an array: {error}" for error in failures[:_MOST_LISTED]]
    if proper and (minor := [found.tilemap.name for _, found in search.maps if _is_minor(found)]):
        notices.append(f"skipped as too small or plain to be maps: {_listed(minor)}")
    if skipped := search.skipped:
        notices.append(f"skipped as they could not be read as maps: {_listed(skipped)}")
    if maps:
        maps[0].tilemap.notices += notices
    return maps


def _listed(names: list[str]) -> str:
    return ", ".join(names[:_MOST_LISTED] + (["…"] if names[_MOST_LISTED:] else []))


def _add_optional_maps(search: "_Search", text: str, branches: list[Branch]) -> list[str]:
    """Read the file again for each #if branch that a macro from elsewhere might switch on. Returns the notices."""
    language, waiting, read = search.source.language, deque(branches), 0
    while waiting:
        branch = waiting.popleft()
        if not _MAY_HOLD_MAP.search(text, branch.start, branch.end):
            continue
        line = search.source.line_at(branch.start)
        if (read := read + len(text)) > _MOST_READ_AGAIN:
            return [f"line {line}: the #if branches that are switched off were not searched for maps from here on"]
        compiled = preprocess(text, language, branch.answers)
        other, span = _Search(compiled.text, language, search.width), range(branch.start, branch.end)
        waiting.extendleft(reversed([inner for inner in compiled.optional if inner.start in span[1:]]))
        for place, found in other.maps:
            if other.starts[id(found)] in span:
                found.tilemap.notices.append(f"line {line}: {found.tilemap.name} is in a branch that is switched off")
                search.add(place, found)
        lines = range(line, search.source.line_at(branch.end) + 1)
        search.failures += [(length, error) for length, error in other.failures if error.line in lines]
    return []


class _Search:
    def __init__(self, text: str, language: Language, width: int | None) -> None:
        self.source, self.width = Source(text, language), width
        self.maps: list[tuple[Place, Found]] = []
        self.starts: dict[int, int] = {}  # of each map's text, by the map's id
        self.failures: list[tuple[int, MapError]] = []  # each with the length of its text
        self.skipped: list[str] = []  # arrays that are no maps
        self._cells = 0
        self.look_in(self.source.root, Place("", self.source.root, [], 0))

    def add(self, place: Place, found: Found) -> None:
        self.maps.append((place, found))
        self._cells += found.tilemap.width * found.tilemap.height
        check_total(len(self.maps), self._cells)

    def put_redefined_last(self) -> None:
        """A script that sets a name twice at its top level is left with the second map, so that takes the lead."""
        if self.source.language.typed or self.source.language.bare:
            return
        text, firsts, replaced = self.source.text, dict[str, int](), []
        maps: list[tuple[Place, Found]] = []
        for place, found in self.maps:
            unindented = place.path and not text[text.rfind("\n", 0, place.start) + 1].isspace()
            at = firsts.setdefault(place.path, len(maps)) if unindented else len(maps)
            if at < len(maps) and maps[at][0].start != place.start:
                line = self.source.line_at(place.start)
                found.tilemap.notices.append(
                    f"line {line}: {place.path} is defined again, and this one is listed first"
                )
                replaced.append(maps[at])
                maps[at] = (place, found)
            else:
                maps.append((place, found))
        self.maps = maps + replaced

    def look_in(self, group: Group, outer: Place) -> None:
        nodes, index, item = group.nodes, 0, 0
        listed = bool(outer.path or group.text == "[") and group.text != "(" and len(nodes) > 1
        tried = 0  # statements before this index add no rows to a map
        while index < len(nodes):
            node, end = nodes[index], index + 1
            item += node.text == ","
            if node.kind == "word" and (node.opens_line or text_at(nodes, index - 1) in ("", ";")) and index >= tried:
                name, rows, tried = self.source.added_rows(group, index)
                place = Place(last_part(name), group, [], node.start)
                if len(rows.items) > 2 and self._take(rows, place, index, tried):
                    end = tried
            elif node.kind in ("group", "string"):
                place = self._place(group, index, outer, item if listed else None)
                inside, known, skipped = [node], len(self.maps) + len(self.failures), len(self.skipped)
                if self._starts_value(group, index):
                    value, end = self.source.expression(nodes, index, group)
                    # Part of a longer sum would be a wrong map, so only a lone group is searched further.
                    if self._take(value, place, index, end) or end > index + 1:
                        inside = []
                if inside and isinstance(node, Group):
                    self.look_in(node, place)
                if place.path and known == len(self.maps) + len(self.failures) and self._is_array(group, index):
                    self.skipped[skipped:] = [place.path]
            index = end

    def _is_array(self, group: Group, index: int) -> bool:
        """Whether a list stands here that has rows or many cells."""
        node, language = group.nodes[index], self.source.language
        if not isinstance(node, Group) or node.text != ("{" if language.typed else "[") or not node.nodes:
            return False
        if language.typed and (text_at(group.nodes, index - 1) not in ("=", "[") or node.nodes[-1].text == ";"):
            return False
        return node.nodes[0].text == node.text or self.source.text.count(",", node.start, node.end) >= _FEWEST_COMMAS

    def _starts_value(self, group: Group, index: int) -> bool:
        nodes = group.nodes
        before, node, language = text_at(nodes, index - 1), nodes[index], self.source.language
        if language.bare:
            return before not in ("+", "*")
        if node.text == "{":
            return "enum" not in _words_before(nodes, index)
        if language.typed and node.kind == "group":
            return before in ("=", ",") if node.text == "[" else before.endswith(("asList", ".of"))
        docstring = node.kind == "string" and node.opens_line and before in (":", "") and not group.parent
        return not docstring and (before in _BEFORE_VALUES or not index or (before, index) == ("*", 1))

    def _place(self, group: Group, index: int, outer: Place, item: int | None) -> Place:
        nodes = group.nodes
        if {"class", "struct", "namespace"} & _words_before(nodes, index):
            return Place("", group, [], nodes[index].start)
        if declared := declaration_before(nodes, index, self.source.language):
            values = [self.source.whole(size, group) for size in declared.sizes]
            sizes = [size if isinstance(size, int) and size > 0 else None for size in values]
            keyed = outer.path and text_at(nodes, index - 1) == ":"
            return Place(
                f"{outer.path}.{declared.name}" if keyed else last_part(declared.name), group, sizes, declared.start
            )
        if item is None:
            return outer._replace(scope=group, sizes=outer.sizes[-2:])
        return Place(f"{outer.path}[{item}]", group, outer.sizes[1:], outer.start)

    def _take(self, value: Value, place: Place, start: int, end: int) -> bool:
        """Whether `value`, which is these nodes of its scope, is a map or would be but for a mistake."""
        nodes = place.scope.nodes[start:end]
        try:
            maps = self._read(value, place)
            if maps and (change := change_to(self.source, value, place.scope, start, end, maps[0].tilemap.width)):
                cause = "the array is turned, cut or changed here by code, which is never run"
                raise MapError(cause, self.source.line_at(change.start))
        except MapError as error:
            if "past the limit" in error.cause:
                raise
            self.failures.append((nodes[-1].end - nodes[0].start, error))
            return True
        for count, found in enumerate(maps):
            path = f"{place.path}[{count}]" if len(maps) > 1 and isinstance(value, Array) else place.path
            found.tilemap.name = found.tilemap.name or self._title(place) or path
            note_spelling(found, self.source, place, nodes[0].start, nodes[-1].end)
            self.starts[id(found)] = nodes[0].start
            self.add(place, found)
        return bool(maps)

    def _read(self, value: Value, place: Place) -> list[Found]:
        if isinstance(value, Text):
            return read_long_string(self.source, value) if value.value.count("\n") > 1 else []
        if not isinstance(value, Array) or not value.items:
            return []
        strings = [string for item in value.items if (string := _string(item))]
        closed_by_null = self.source.text[value.items[-1].start : value.items[-1].end] in ("NULL", "nullptr", "0")
        named = _MAP_NAME.search(place.path) and len({len(row.value) for row in strings}) == 1 and strings[0].value
        if len(strings) == len(value.items) - closed_by_null and named:
            return [read_rows(self.source, strings)]
        if len(strings) > len(value.items) / 2 and is_drawn([string.value for string in strings]):
            if odd := [item for item in value.items[: len(value.items) - closed_by_null] if not _string(item)]:
                cause = "this row is not one string: a comma is missing, or it is code, which is never run"
                raise MapError(cause, self.source.line_at(odd[0].start))
            return [read_rows(self.source, strings)]
        rows = [self._unbraced(item.value, place) for item in value.items if isinstance(item.value, Array)]
        reader = GridReader(self.source, place, value)
        if not rows:
            maps = [] if len(strings) > len(value.items) / 2 else reader.flat(self.width)
        elif len(rows) < len(value.items):
            self._refuse_computed_row(value, rows)
            maps = []
        else:
            lone = len(rows) == 1 and len(rows[0].items) == 1 and not rows[0].items[0].several
            deeper = any(map(_is_deeper, rows[:3])) and not _holds_names(rows)
            maps = [] if lone or deeper else [reader.nested(rows)]
        thinnest = 1 if self._says_map(place) else 2
        return [found for found in maps if found and min(found.tilemap.width, found.tilemap.height) >= thinnest]

    def _unbraced(self, row: Array, place: Place) -> Array:
        """A row of a std::array may have a second pair of braces."""
        braced = len(row.items) == 1 and self.source.language.fills_rows and not place.sizes
        inner = row.items[0].value if braced else None
        return inner if isinstance(inner, Array) and self.source.text.startswith("{", inner.start) else row

    def _says_map(self, place: Place) -> bool:
        return self.source.language.bare or bool(re.search("(?i)map|layers", place.path))

    def _refuse_computed_row(self, array: Array, rows: list[Array]) -> None:
        if len(rows) > len(array.items) / 2 and all(row.items and row.items[0].several for row in rows[:3]):
            odd = next(item for item in array.items if not isinstance(item.value, Array))
            raise MapError("this row is not a list of cells, and code is never run", self.source.line_at(odd.start))

    def _title(self, place: Place) -> str:
        """The `name` or `title` of the object that holds the map."""
        keys = self.source.names.scopes.get(place.scope, {}) if place.scope.text == "{" else {}
        title = self.source.value_of(next((keys[key][0] for key in ("name", "title") if key in keys), None))
        return title.value if isinstance(title, Text) and not self.source.language.typed else ""


def _words_before(nodes: list[Node], index: int) -> set[str]:
    """The words that lead up to a bracket, as `enum class Tile` does."""
    leading = takewhile(
        lambda node: node.kind == "word" or node.text == ":", reversed(nodes[max(0, index - 6) : index])
    )
    return {node.text for node in leading} if nodes[index].text == "{" else set()


def _string(item: Item) -> Text | None:
    """The string that an item is, also in brackets of its own."""
    value = item.value
    if isinstance(value, Array) and len(value.items) == 1:
        value = value.items[0].value
    if not isinstance(value, Text) or "\n" in value.value.rstrip("\n"):
        return None
    return value._replace(pattern=None) if item.computed else value


def _is_deeper(row: Array) -> bool:
    """Whether what should be a row holds rows itself."""
    values = [item.value for item in row.items[:50]]
    strings = [value.value for value in values if isinstance(value, Text)]
    drawn = len(strings) == len(values) and is_drawn(strings) and max(map(len, strings)) > 3
    return drawn or any(isinstance(value, Array) for value in values)


def _holds_names(rows: list[Array]) -> bool:
    """Whether the rows' strings are the names of chips, like "grass", rather than rows of letters."""
    words = [[item.value.value for item in row.items[:50] if isinstance(item.value, Text)] for row in rows[:50]]
    if len({len(row.items) for row in rows}) > 1 or not all(row and all(map(str.isidentifier, row)) for row in words):
        return False
    return any(len(set(map(len, row))) > 1 or len(set(row)) == 1 for row in words)


def _is_minor(found: Found) -> bool:
    """Directions, colours and blank grids stand beside many a map."""
    cells = found.tilemap.layers[0].cells
    blank = not found.layouts[0].runs and cells.min() == cells.max()
    return found.tilemap.width < 4 or found.tilemap.height < 3 or bool(blank)


def _with_layers(maps: list[tuple[str, Found]]) -> Iterator[Found]:
    """The maps of one size in a list called `layers` are the layers of one map."""

    def stack(pair: tuple[str, Found]) -> object:
        listed, tilemap = _LAYER.fullmatch(pair[0]), pair[1].tilemap
        return (listed[1], tilemap.width, tilemap.height, tilemap.characters) if listed else id(pair)

    for _, pairs in groupby(maps, stack):
        (path, first), *others = pairs
        tilemap = first.tilemap
        tilemap.layers[0].name = tilemap.name
        unknown = [tilemap.unknown]
        for _, (other, layouts) in others:
            other.layers[0].name = other.name
            tilemap.layers += other.layers
            unknown.append(other.unknown)
            tilemap.spellings = other.spellings | tilemap.spellings
            first.layouts.extend(layouts)
        if others:
            _merge_unknown(first, unknown)
            check_size(tilemap.width, tilemap.height, len(tilemap.layers))
            tilemap.name = re.sub(r"(?i)[._]?layers\[\d+\][^\[]*$", "", path)
        yield first


def _merge_unknown(found: Found, unknown: list[dict[int, str]]) -> None:
    """Give the unknown chips of each layer IDs that no layer has as a real chip."""
    if not any(unknown):
        return
    tilemap, layers = found.tilemap, list(zip(found.tilemap.layers, found.layouts, unknown, strict=True))
    real = {chip for layer, _, own in layers for chip in np.unique(layer.cells).tolist() if chip not in own}
    chips = stand_ins((name for own in unknown for name in own.values()), real, tilemap.characters)
    for layer, layout, own in layers:
        moved, before = {old: chips[name] for old, name in own.items() if old != chips[name]}, layer.cells.copy()
        for old, new in moved.items():
            layer.cells[before == old] = new
        layout.words = {moved.get(chip, chip): word for chip, word in layout.words.items()}
        tilemap.spellings = {chip: word for chip, word in tilemap.spellings.items() if chip not in moved}
    tilemap.unknown = {chip: name for name, chip in chips.items()}
