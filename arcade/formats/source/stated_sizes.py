"""Where source code states the size of an array: in its declaration, in a constant, or in another declaration."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ...i18n import _
from ..text.positions import AREA, HEIGHT, WIDTH, CellPositions, LocatedMap, SizeField
from .cells import ArraySite
from .parsing.evaluator import SourceCode
from .parsing.headers import header_at
from .parsing.strings import Text
from .parsing.symbols import Definition, last_part
from .parsing.values import Array, Value
from .widths import axes_named, size_names

_SIZE = r"[\w \t.:()+*/-]"
_BRACKETS = re.compile(rf"(?:\[{_SIZE}*(?:,{_SIZE}*)*\][ \t]*)+")  # [15][20], or [15, 20]
_INNERMOST_FIRST = re.compile(rf"(?:;{_SIZE}+\][ \t]*)+|(?:,{_SIZE}+>[ \t]*)+")  # Rust's, and std::array's
_ONE_SIZE = re.compile(rf"(?<=[\[,;]){_SIZE}*(?=[\],>])")
_OPERAND = re.compile(r"[\w$]+(?:(?:\.|::)[\w$]+)*")
_NUMBER = re.compile(r"[1-9]\d*(?=(?:_?[a-wyzA-WYZ]\w*)?\b)")
_PLAIN_VALUE = re.compile(rf"\(?\s*({_OPERAND.pattern})\s*\)?(?=[ \t]*(?:[,;}})\r\n#]|//|/\*|--|\Z))")
_WITHOUT_VALUE = re.compile(r"(?m)^[ \t]*(?:(?:pub )?type|using) .*|^[^\n=]{1,200}[\]>][^\n={]{0,200}$")
_TEMPLATE = re.compile(r"array\s*<[^;={}]*\Z")  # a declaration is otherwise taken to start after its last comma
_SIZED_ROW = re.compile(r"[^{\"']*\w\s*(?:\][\w.]*|,\s*\w+\s*>)\s*\{")  # as in new int[20] {
_OPEN_ENDED = re.compile(r"[\[*]|vector|string")
_LONGEST_TYPE = 200  # characters
_LONGEST_CHAIN = 8  # of constants that are defined as one another


class Size(NamedTuple):
    """The text of one size in a declaration."""

    start: int
    end: int


def note_sizes(located: LocatedMap, source: SourceCode, site: ArraySite, value: Value, start: int, maps: int) -> None:
    """Note what resizing will need to know of a map, which is one of so many `maps` that `value` holds."""
    tilemap = located.tilemap
    layout = located.layouts[0]
    layout.rows = _rows(value, layout, tilemap.width)
    layout.pads = source.language.fills_rows and len(site.sizes) > 1 and all(site.sizes[-2:]) and not tilemap.characters
    sizes = StatedSizes(source, site, start, (tilemap.height, tilemap.width), is_flat=not layout.rows)
    is_listed = maps > 1 or "[" in site.path
    layout.size_fields = lambda layers: sizes.fields(layout.rows, is_shared=is_listed and layers == 1)


def _rows(value: Value, layout: CellPositions, width: int) -> list[tuple[int, int]]:
    """The items of a list of rows. There are none for a flat array, or for rows that statements add."""
    if not isinstance(value, Array) or not value.end or not layout.runs:
        return []
    rows = [item for item in value.items if isinstance(item.value, Array | Text)]
    last = layout.runs[-1]
    y = last.first // width
    is_in_its_row = y < len(rows) and rows[y].start <= last.start <= rows[y].end and last.room <= width
    in_order = all(one.end <= two.start for one, two in pairwise(rows))  # not so in a list that is repeated
    return [(row.start, row.end) for row in rows] if is_in_its_row and in_order else []


class StatedSizes:
    def __init__(self, source: SourceCode, site: ArraySite, start: int, shape: tuple[int, int], is_flat: bool) -> None:
        """`start` is that of the array's cells, and `shape` is its height and width."""
        self._source = source
        self._site = site
        self._start = start
        self._shape = shape
        self._is_flat = is_flat
        self._name = re.split(r"[\[.]", site.path)[0]
        self._depth = site.path.count("[")  # how many of its declared sizes count maps, as in levels[3][15][20]

    def fields(self, rows: list[tuple[int, int]], is_shared: bool) -> list[SizeField]:
        """`is_shared` says that the declaration is of other maps too, so that even its numbers need the user's yes."""
        declared = (sizes[self._depth :] for sizes in self._declared(*self._declaration()))
        own = [sizes for sizes in declared if any(map(self._text, sizes))]
        fields = [field for sizes in own for field in self._fields(sizes, self._name if is_shared else "")]
        fields += self._redeclared()
        if not own:
            fields += self._of_its_type()
        if sized := next(filter(None, (_SIZED_ROW.match(self._source.text, *row) for row in rows)), None):
            fields.append(_refused(sized[0].rstrip("{ "), WIDTH))
        by_constant = {field.axis for field in fields if field.constant not in ("", self._name)}
        return [*fields, *(field for field in self._named() if field.axis not in by_constant)]

    def _declaration(self) -> tuple[int, int]:
        """The text from the array's name and type up to its first list. The lists of maps before it are left out."""
        text, start = self._source.text, self._site.start
        equals = text.find("=", start, self._start)
        opening = text.find(self._source.language.brackets[0], max(start, equals), self._start)
        if template := _TEMPLATE.search(text, max(0, start - _LONGEST_TYPE), start):
            start = template.start()
        return start, self._start if opening < 0 else opening

    def _declared(self, start: int, end: int) -> Iterator[list[Size]]:
        """Each list of sizes in a stretch of the code, the outermost first."""
        text, language = self._source.text, self._source.language
        for found in _BRACKETS.finditer(text, start, end) if language.sized else ():
            yield [Size(*size.span()) for size in _ONE_SIZE.finditer(text, *found.span())]
        for found in _INNERMOST_FIRST.finditer(text, start, end):
            if (language.repeats and found[0][0] == ";") or (
                language.macros and "array" in text[start : found.start()]
            ):
                yield [Size(*size.span()) for size in _ONE_SIZE.finditer(text, *found.span())][::-1]

    @cached_property
    def _elsewhere(self) -> list[tuple[str, list[Size]]]:
        """The other declarations that have sizes and no value, each with its line."""
        lines = _WITHOUT_VALUE.finditer(self._source.text)
        others = (line for line in lines if line.end() < self._site.start or line.start() > self._start)
        return [(line[0], sizes) for line in others for sizes in self._declared(*line.span())]

    def _redeclared(self) -> Iterator[SizeField]:
        for line, sizes in self._elsewhere:
            if re.search(rf"\bextern\b.*\b{re.escape(self._name)}\b", line) and sizes[self._depth :]:
                yield from self._fields(sizes[self._depth :], self._name)

    def _of_its_type(self) -> list[SizeField]:
        """An array with no sizes of its own may have those of a typedef or of a struct's member."""
        grids = [sizes[-2:] for _line, sizes in self._elsewhere if len(sizes) > 1]
        if exact := [sizes for sizes in grids if tuple(map(self._value, sizes)) == self._shape]:
            return [field for sizes in exact for field in self._fields(sizes, self._name)]
        if (
            not grids
            or not self._source.language.fills_rows
            or _OPEN_ENDED.search(self._source.text, *self._declaration())
        ):
            return []
        written = "".join(f"[{self._text(size)}]" for size in grids[0])  # C's rows may be shorter than their type's
        return [_refused(written, HEIGHT), _refused(written, WIDTH)]

    def _fields(self, sizes: list[Size], shared_as: str) -> Iterator[SizeField]:
        if len(sizes) > 1:
            pairs = list(zip(sizes[-2:], (HEIGHT, WIDTH), strict=True))
        elif self._is_flat:
            pairs = self._factors(sizes[-1])
        else:
            pairs = [(sizes[-1], HEIGHT)]
        for size, axis in pairs:
            if self._text(size):
                yield self._field(size, axis, shared_as)

    def _factors(self, size: Size) -> list[tuple[Size, int]]:
        """A flat array's size is a count of cells, or a product of its sides."""
        star = self._source.text.find("*", *size)
        if star < 0:
            return [(size, AREA)]
        first, second = Size(size.start, star), Size(star + 1, size.end)
        height, width = self._shape
        is_width = self._value(first) == width and (height != width or axes_named(self._text(first)) != [HEIGHT])
        return [(first, WIDTH), (second, HEIGHT)] if is_width else [(first, HEIGHT), (second, WIDTH)]

    def _field(self, size: Size, axis: int, shared_as: str) -> SizeField:
        """The number that the size follows cell for cell, as `WIDTH + 1` follows the one in WIDTH's definition."""
        written = self._text(size)
        operands = list(_OPERAND.finditer(self._source.text, *size))
        names = [operand for operand in operands if not operand[0][0].isdigit()]
        if not operands or len(names) > 1 or re.search(r"[*/]|-\s*[^\d\s]", written):
            return _refused(written, axis)
        if names:
            return self._constant(names[0][0], axis)
        return self._number(operands[0].start(), axis, shared_as) or _refused(written, axis)

    def _constant(self, name: str, axis: int, definition: Definition | None = None) -> SizeField:
        for _link in range(_LONGEST_CHAIN):
            definition = definition or self._definition(name)
            if not definition or definition.plus or definition.first >= len(definition.nodes):
                break
            if not (value := _PLAIN_VALUE.match(self._source.text, definition.nodes[definition.first].start)):
                break
            if field := self._number(value.start(1), axis, last_part(name)):
                return field
            name, definition = value[1], None
        return _refused(name, axis)

    def _definition(self, name: str) -> Definition | None:
        names, scope = self._source.names, self._site.scope
        candidates = names.candidates(name, scope, self._start)
        return names.macro(name, self._start) or (candidates[0] if len(candidates) == 1 else None)

    def _number(self, position: int, axis: int, constant: str) -> SizeField | None:
        if not (digits := _NUMBER.match(self._source.text, position)):
            return None
        header = header_at(self._source.headers, position)
        first = header.start if header else 0
        return SizeField(digits.start() - first, digits.end() - first, axis, constant, header and header.path)

    def _named(self) -> Iterator[SizeField]:
        """The constants that are called a width or a height, and have the map's. Others are worked out from them."""
        source, scope = self._source, self._site.scope
        for name in size_names(source, scope, self._start):
            definition = source.names.find(name, scope, self._start)
            if definition and source.names.is_visible(definition, scope, self._start):
                axes = [axis for axis in axes_named(name) if source.value_of(definition) == self._shape[axis]]
                if len(axes) == len(axes_named(name)):
                    fields = (self._constant(name, axis, definition) for axis in axes)
                    yield from (field for field in fields if not field.refusal)

    def _text(self, size: Size) -> str:
        return self._source.text[size.start : size.end].strip()

    def _value(self, size: Size) -> object:
        operand = _OPERAND.fullmatch(self._text(size))
        return operand and self._source.word(operand[0], self._site.scope, self._start)


def _refused(written: str, axis: int) -> SizeField:
    cause = _("The size comes from {size}, which is not a plain number here. Change it in the code.", size=written)
    return SizeField(0, 0, axis, refusal=cause)
