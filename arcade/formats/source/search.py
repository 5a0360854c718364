"""Walks a source file for the values that may be maps, and names each map by where it stands."""

import re
from itertools import takewhile
from typing import NamedTuple

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import check_total
from ..text.positions import LocatedMap
from .cells import ArraySite
from .changes import check_unchanged
from .parsing.evaluator import SourceCode
from .parsing.strings import Text
from .parsing.structs import Structs
from .parsing.symbols import declaration_before, last_part
from .parsing.tokens import Group, Node, index_at, text_at
from .parsing.values import Array, Item, Value
from .shapes import maps_in
from .spelling import note_spelling
from .stated_sizes import note_sizes
from .uses import Uses

_BEFORE_VALUES = {"=", ":", ",", "=>", "!", "&", "?", "else", "return", "default", "in", "Array"}
_LIST_CALLS = ("asList", ".of")
_TYPE_BODIES = {"class", "struct", "namespace"}
_TITLE_KEYS = ("name", "title")
_FEWEST_COMMAS = 8  # of a flat array that is worth naming when it is skipped
_FEWEST_ADDED_ROWS = 3
_ADDS_ROW = re.compile(
    r"(?P<name>[\w.]{1,80}?)(?:\.(?:[aA]dd|append|push|push_back)(?=\()|\s*\+=|\[(?P<y>\d{1,5})\]\s*=)\s*"
)


class Failure(NamedTuple):
    """An array that would be a map but for a mistake."""

    length: int  # of its text
    error: MapError


class Search:
    def __init__(self, source: SourceCode, width: int | None) -> None:
        self.source = source
        self.maps: list[tuple[ArraySite, LocatedMap]] = []
        self.failures: list[Failure] = []
        self.skipped: list[str] = []  # the names of the arrays that are no maps
        self._width = width
        self._cells = 0
        self._uses = Uses(source)
        self._structs = Structs(source.text, source.root, source.language)
        self._look_in(source.root, ArraySite("", source.root, [], 0))

    def _look_in(self, group: Group, outer: ArraySite) -> None:
        nodes = group.nodes
        listed = (
            (outer.path or group.text == "[") and len(nodes) > 1 and (group.text != "(" or self._is_list_call(group))
        )
        index = item = 0
        tried = 0  # statements before this index add no rows to a map
        while index < len(nodes) and nodes[index].start < self.source.own_end:
            node, end = nodes[index], index + 1
            if node.text == ",":
                item += 1
            elif node.kind == "word" and index >= tried and (node.opens_line or text_at(nodes, index - 1) in ("", ";")):
                name, rows, tried = self._added_rows(group, index)
                site = ArraySite(last_part(name), group, [], node.start)
                if len(rows.items) >= _FEWEST_ADDED_ROWS and self._take(rows, site, index, tried):
                    end = tried
            elif node.kind in ("group", "string"):
                site = self._site(group, index, outer, item if listed else None)
                end = self._look_at(self._sized_by_type(site, node), index)
            index = end

    def _look_at(self, site: ArraySite, index: int) -> int:
        """Search the brackets or the string at `index` in its scope. Returns the index to go on from."""
        nodes, end = site.scope.nodes, index + 1
        results, skipped = len(self.maps) + len(self.failures), len(self.skipped)
        if _starts_value(self.source, site.scope, index):
            value, end = self.source.expression(nodes, index, site.scope)
            if self._take(value, site, index, end):
                return end
        # Part of a longer sum would be a wrong map, so only a lone group is searched further.
        node = nodes[index]
        if end == index + 1 and isinstance(node, Group):
            self._look_in(node, site)
        if site.path and results == len(self.maps) + len(self.failures) and self._is_large_list(nodes, index):
            self.skipped[skipped:] = [site.path]  # in place of its parts
        return end

    def _is_list_call(self, group: Group) -> bool:
        outer = group.parent.nodes if group.parent else []
        return bool(self.source.list_call.fullmatch(text_at(outer, index_at(outer, group.start) - 1)))

    def _added_rows(self, scope: Group, index: int) -> tuple[str, Array, int]:
        """Statements that each add a row to one name, as `map += "#..#";` does: the name, the rows, and the end."""
        nodes, start = scope.nodes, scope.nodes[index].start
        name = ""
        rows: list[Item] = []
        while index < len(nodes) and (adds := _ADDS_ROW.match(self.source.text, nodes[index].start)):
            in_turn = not adds["y"] or int(adds["y"]) == len(rows) + self.source.language.first_index
            if not in_turn or (rows and adds["name"] != name):
                break
            first = index_at(nodes, adds.end())
            value, end = self.source.expression(nodes, first, scope)
            if not isinstance(value, Array | Text):
                break
            rows.append(Item(nodes[first].start, nodes[first].end, value))
            name = adds["name"]
            index = end + 1 if text_at(nodes, end) == ";" else end
        return name, Array(rows, start), index

    def _is_large_list(self, nodes: list[Node], index: int) -> bool:
        """Whether a list stands here that has rows or many cells."""
        node = nodes[index]
        if not isinstance(node, Group) or node.text != self.source.language.brackets[0] or not node.nodes:
            return False
        if node.text == "{" and (text_at(nodes, index - 1) not in ("=", "[") or node.nodes[-1].text == ";"):
            return False  # a block of code
        if _is_type(self.source, node):
            return False
        return node.nodes[0].text == node.text or self.source.text.count(",", node.start, node.end) >= _FEWEST_COMMAS

    def _site(self, group: Group, index: int, outer: ArraySite, item: int | None) -> ArraySite:
        nodes = group.nodes
        if _TYPE_BODIES & _words_before(nodes, index):
            return ArraySite("", group, [], nodes[index].start)
        if declared := declaration_before(nodes, index, self.source.language):
            values = [self.source.whole(size, group) for size in declared.sizes]
            keyed = outer.path and text_at(nodes, index - 1) == self.source.language.key_mark
            path = f"{outer.path}.{declared.name}" if keyed else last_part(declared.name)
            if not self.source.language.sized and values and all(isinstance(size, int) for size in values):
                path += "".join(f"[{size}]" for size in values)  # one item of a list is set
            return self._sized(ArraySite(path, group, [], declared.start), declared.sizes)
        if item is None:
            return outer._replace(scope=group, sizes=outer.sizes[-2:])
        return outer._replace(path=f"{outer.path}[{item}]", scope=group, sizes=outer.sizes[1:])

    def _sized(self, site: ArraySite, declared: list[list[Node]]) -> ArraySite:
        values = [self.source.whole(size, site.scope) for size in declared]
        sizes = [size if isinstance(size, int) and size > 0 else None for size in values]
        unknown = [size for size, value in zip(declared, values, strict=True) if size and value is None]
        written = self.source.text[unknown[-1][0].start : unknown[-1][-1].end] if unknown else ""
        return site._replace(sizes=sizes, unknown_size=written)

    def _sized_by_type(self, site: ArraySite, node: Node) -> ArraySite:
        """C also fills a list to the size of the struct's member or the typedef that it is for."""
        kind = self._structs.type_of(node) if isinstance(node, Group) else None
        if kind and kind.is_sure and len(kind.sizes) > 1:
            return self._sized(site, kind.sizes)
        return site

    def _take(self, value: Value, site: ArraySite, start: int, end: int) -> bool:
        """Whether `value`, which is these nodes of its scope, is a map or would be but for a mistake."""
        nodes = site.scope.nodes[start:end]
        try:
            maps = maps_in(self.source, value, site, self._width)
            if maps:
                check_unchanged(self.source, value, site, slice(start, end), maps[0].tilemap.width)
            for tilemap, layouts in maps:
                if tilemap.characters and not layouts[0].separator:
                    self._uses.check_unsplit(tilemap.layers[0].cells, site.path, nodes[-1].end)
        except PastLimit:
            raise
        except MapError as error:
            self.failures.append(Failure(nodes[-1].end - nodes[0].start, error))
            return True
        for count, located in enumerate(maps):
            path = f"{site.path}[{count}]" if len(maps) > 1 and isinstance(value, Array) else site.path
            located.tilemap.name = located.tilemap.name or self._title(site) or path
            located.tilemap.format = self.source.language.name
            located.tilemap.notices += self._uses.notices(site.path, nodes[-1].end) + self._size_notices(
                site, located, nodes[-1]
            )
            note_spelling(located, self.source, site, nodes[0].start, nodes[-1].end)
            note_sizes(located, self.source, site, value, nodes[0].start, len(maps))
            self.maps.append((site, located))
            self._cells += located.tilemap.width * located.tilemap.height
            check_total(len(self.maps), self._cells)
        return bool(maps)

    def _size_notices(self, site: ArraySite, located: LocatedMap, node: Node) -> list[str]:
        """C fills an array to its declared size, so the game's map may be larger than the one that is written."""
        if not self.source.language.fills_rows or located.tilemap.characters:
            return []
        size = site.unknown_size if None in site.sizes[-2:] else ""
        grids = self._structs.possible_sizes(node) if isinstance(node, Group) else []
        shape = [located.tilemap.height, located.tilemap.width]
        if grids and all(self._sized(site, grid).sizes != shape for grid in grids):
            size = "".join(f"[{self.source.text[side[0].start : side[-1].end]}]" for side in grids[0])
        if not size:
            return []
        notice = _(
            "Line {line}: The declared size {size} cannot be worked out, so the map has the size that is written.",
            line=self.source.line_at(site.start),
            size=" ".join(size[:40].split()),
        )
        return [notice]

    def _title(self, site: ArraySite) -> str:
        """The name or title of the object that holds the map."""
        keyed = site.scope.text == "{" and self.source.language.keyed_braces
        keys = self.source.names.scopes.get(site.scope, {}) if keyed else {}
        title = self.source.value_of(next((keys[key][0] for key in _TITLE_KEYS if key in keys), None))
        return title.value if isinstance(title, Text) else ""


def _is_type(source: SourceCode, node: Node) -> bool:
    """Whether brackets are a type, such as `[[UInt8]]` or `[[u8; 4]; 3]`."""
    return source.language.annotated and node.text == "[" and source.text.find(",", node.start, node.end) < 0


def _starts_value(source: SourceCode, group: Group, index: int) -> bool:
    """Whether a bracket or a string begins an expression, rather than a subscript, a call or an operand."""
    before, node = text_at(group.nodes, index - 1), group.nodes[index]
    language = source.language
    if _is_type(source, node):
        return False
    if language.bare:
        return before not in ("+", "*")
    if node.text == "{":
        return "enum" not in _words_before(group.nodes, index)
    if node.kind == "group" and "[" not in language.brackets:
        if node.text == "[":
            return language.type_first and before in ("=", ",")
        return before.endswith(_LIST_CALLS) or bool(source.list_call.fullmatch(before))
    docstring = node.kind == "string" and node.opens_line and before in (":", "") and not group.parent
    unpacked = (before, index) == ("*", 1)
    return not docstring and (before in _BEFORE_VALUES or not index or unpacked)


def _words_before(nodes: list[Node], index: int) -> set[str]:
    """The words that lead up to a brace, as `enum class Tile` does."""
    leading = takewhile(lambda node: node.kind == "word" or node.text == ":", nodes[max(0, index - 6) : index][::-1])
    return {node.text for node in leading} if nodes[index].text == "{" else set()
