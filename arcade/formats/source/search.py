"""Walks a source file for the values that may be maps, and names each map by where it stands."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import check_total
from ..text.positions import Found
from .cells import Place
from .changes import change_after, change_to
from .language import Language
from .parsing.evaluator import Source
from .parsing.strings import Text
from .parsing.symbols import declaration_before, last_part
from .parsing.tokens import Group, Node, index_at, text_at
from .parsing.values import Array, Item, Value
from .shapes import maps_in
from .spelling import note_spelling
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


class Search:
    def __init__(self, text: str, language: Language, width: int | None, unsure: Sequence[range]) -> None:
        self.source, self.width = Source(text, language, unsure), width
        self.maps: list[tuple[Place, Found]] = []
        self.starts: dict[int, int] = {}  # of each map's text, by the map's id
        self.failures: list[tuple[int, MapError]] = []  # each with the length of its text
        self.skipped: list[str] = []  # arrays that are no maps
        self._cells, self._uses = 0, Uses(self.source)
        self._look_in(self.source.root, Place("", self.source.root, [], 0))

    def add(self, place: Place, found: Found) -> None:
        self.maps.append((place, found))
        self._cells += found.tilemap.width * found.tilemap.height
        check_total(len(self.maps), self._cells)

    def _look_in(self, group: Group, outer: Place) -> None:
        nodes, index, item = group.nodes, 0, 0
        listed = bool(outer.path or group.text == "[") and len(nodes) > 1
        listed &= group.text != "(" or self._is_list_call(group)
        tried = 0  # statements before this index add no rows to a map
        while index < len(nodes):
            node, end = nodes[index], index + 1
            item += node.text == ","
            if node.kind == "word" and (node.opens_line or text_at(nodes, index - 1) in ("", ";")) and index >= tried:
                name, rows, tried = self._added_rows(group, index)
                place = Place(last_part(name), group, [], node.start)
                if len(rows.items) >= _FEWEST_ADDED_ROWS and self._take(rows, place, index, tried):
                    end = tried
            elif node.kind in ("group", "string"):
                place = self._place(group, index, outer, item if listed else None)
                known, skipped, taken = len(self.maps) + len(self.failures), len(self.skipped), False
                if _starts_value(self.source, group, index):
                    value, end = self.source.expression(nodes, index, group)
                    taken = self._take(value, place, index, end)
                # Part of a longer sum would be a wrong map, so only a lone group is searched further.
                if not taken and end == index + 1 and isinstance(node, Group):
                    self._look_in(node, place)
                if place.path and known == len(self.maps) + len(self.failures) and self._is_large_list(nodes, index):
                    self.skipped[skipped:] = [place.path]
            index = end

    def _is_list_call(self, group: Group) -> bool:
        outer = group.parent.nodes if group.parent else []
        return bool(self.source.list_call.fullmatch(text_at(outer, index_at(outer, group.start) - 1)))

    def _added_rows(self, scope: Group, index: int) -> tuple[str, Array, int]:
        """Statements that each add a row to one name, as `map += "#..#";` does: the name, the rows, and the end."""
        nodes, name, start, rows = scope.nodes, "", scope.nodes[index].start, list[Item]()
        while index < len(nodes) and (adds := _ADDS_ROW.match(self.source.text, nodes[index].start)):
            if (rows and adds["name"] != name) or (
                adds["y"] and int(adds["y"]) != len(rows) + self.source.language.first_index
            ):
                break
            first = index_at(nodes, adds.end())
            value, end = self.source.expression(nodes, first, scope)
            if not isinstance(value, Array | Text):
                break
            rows.append(Item(nodes[first].start, nodes[first].end, value))
            name, index = adds["name"], end + (text_at(nodes, end) == ";")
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

    def _place(self, group: Group, index: int, outer: Place, item: int | None) -> Place:
        nodes = group.nodes
        if _TYPE_BODIES & _words_before(nodes, index):
            return Place("", group, [], nodes[index].start)
        if declared := declaration_before(nodes, index, self.source.language):
            values = [self.source.whole(size, group) for size in declared.sizes]
            sizes = [size if isinstance(size, int) and size > 0 else None for size in values]
            keyed = outer.path and text_at(nodes, index - 1) == self.source.language.key_mark
            path = f"{outer.path}.{declared.name}" if keyed else last_part(declared.name)
            if not self.source.language.sized and values and all(isinstance(size, int) for size in values):
                path += "".join(f"[{size}]" for size in values)  # one item of a list is set
            return Place(path, group, sizes, declared.start)
        if item is None:
            return outer._replace(scope=group, sizes=outer.sizes[-2:])
        return Place(f"{outer.path}[{item}]", group, outer.sizes[1:], outer.start)

    def _take(self, value: Value, place: Place, start: int, end: int) -> bool:
        """Whether `value`, which is these nodes of its scope, is a map or would be but for a mistake."""
        nodes = place.scope.nodes[start:end]
        try:
            maps = maps_in(self.source, value, place, self.width)
            if maps and (
                change := change_to(self.source, value, place.scope, start, end, maps[0].tilemap.width)
                or change_after(self.source, value, place.path, place.start, nodes[-1].end)
            ):
                cause = _("The array is turned, cut or changed here by code, which is never run.")
                raise self.source.error(cause, change.start)
            for tilemap, layouts in maps:
                if tilemap.characters and not layouts[0].separator:
                    self._uses.check_unsplit(tilemap.layers[0].cells, place.path, nodes[-1].end)
        except PastLimit:
            raise
        except MapError as error:
            self.failures.append((nodes[-1].end - nodes[0].start, error))
            return True
        for count, found in enumerate(maps):
            path = f"{place.path}[{count}]" if len(maps) > 1 and isinstance(value, Array) else place.path
            found.tilemap.name = found.tilemap.name or self._title(place) or path
            found.tilemap.notices += self._uses.notices(place.path, nodes[-1].end)
            note_spelling(found, self.source, place, nodes[0].start, nodes[-1].end)
            self.starts[id(found)] = nodes[0].start
            self.add(place, found)
        return bool(maps)

    def _title(self, place: Place) -> str:
        """Of the object that holds the map."""
        keyed = place.scope.text == "{" and self.source.language.keyed_braces
        keys = self.source.names.scopes.get(place.scope, {}) if keyed else {}
        title = self.source.value_of(next((keys[key][0] for key in _TITLE_KEYS if key in keys), None))
        return title.value if isinstance(title, Text) else ""


def _is_type(source: Source, node: Node) -> bool:
    """As `[[UInt8]]` and `[[u8; 4]; 3]` are."""
    return source.language.annotated and node.text == "[" and source.text.find(",", node.start, node.end) < 0


def _starts_value(source: Source, group: Group, index: int) -> bool:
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
