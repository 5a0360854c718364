"""The values of expressions, and the arithmetic on them on which the languages agree."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from ....errors import PastLimit
from ....i18n import _
from ....tilemap.limits import MAX_TOKENS
from ..language import Language
from .strings import Text


class Item(NamedTuple):
    """One item of a list, or a stretch of plain ones."""

    start: int
    end: int
    value: "Value"
    several: bool = False
    computed: bool = False  # the text there stands for other cells too, so it cannot be edited
    single: bool = True  # it is surely one item, unlike `*row`, `[2] = 5` or two with no comma between


class Array(NamedTuple):
    items: list[Item]
    start: int
    closed: bool = True
    end: int = 0


Value = int | Text | Array | None

_MOST_BUILT = 2 * MAX_TOKENS  # items
_CHARACTERS_AN_ITEM = 16
_OPERATORS: dict[str, tuple[int, Callable[[int, int], int | None]]] = {  # each with its precedence
    "||": (1, lambda a, b: bool(a or b)),
    "&&": (2, lambda a, b: bool(a and b)),
    "|": (3, operator.or_),
    "^": (4, operator.xor),
    "&": (5, operator.and_),
    "==": (6, operator.eq),
    "!=": (6, operator.ne),
    "<": (7, lambda a, b: a < b if min(a, b) >= 0 else None),
    ">": (7, lambda a, b: a > b if min(a, b) >= 0 else None),
    "<=": (7, lambda a, b: a <= b if min(a, b) >= 0 else None),
    ">=": (7, lambda a, b: a >= b if min(a, b) >= 0 else None),
    "<<": (8, lambda a, b: a << b if 0 <= b < 32 else None),
    ">>": (8, lambda a, b: a >> b if a >= 0 and 0 <= b < 32 else None),
    "+": (9, operator.add),
    "-": (9, operator.sub),
    "*": (10, operator.mul),
    "/": (10, lambda a, b: a // b if a >= 0 and b > 0 and not a % b else None),
    "//": (10, lambda a, b: a // b if a >= 0 and b > 0 else None),
    "%": (10, lambda a, b: a % b if a >= 0 and b > 0 else None),
    "**": (12, lambda a, b: a**b if 0 <= b < 32 else None),
}


class Arithmetic:
    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.language = language
        self.precedences = {mark: _OPERATORS[mark][0] for mark in language.operators.split()}
        self._built = 0

    def as_number(self, value: Value) -> Value:
        if isinstance(value, Text) and self.language.character_numbers and self.text[value.start - 1] == "'":
            return ord(value.value) if len(value.value) == 1 and not value.unknown else None
        return value

    def apply(self, mark: str, left: Value, right: Value) -> Value:
        left, right = self.as_number(left), self.as_number(right)
        if isinstance(left, int) and isinstance(right, int):
            return self._calculated(mark, left, right)
        if any(isinstance(side, Text) and side.unknown for side in (left, right)):
            return None
        if mark == "*" and isinstance(left, int):
            return self._repeated(right, max(left, 0))
        if mark == "*" and isinstance(right, int):
            return self._repeated(left, max(right, 0))
        return self._joined(left, right) if mark == "+" else None

    def _calculated(self, mark: str, left: int, right: int) -> int | None:
        exact = self.language.integers
        if left not in exact or right not in exact:
            return None
        _precedence, calculate = _OPERATORS["//" if mark == "/" and self.language.integer_division else mark]
        result = calculate(left, right)
        return int(result) if result is not None and int(result) in exact else None

    def _repeated(self, value: Value, times: int) -> Value:
        if isinstance(value, Text):
            self._spend(len(value.value) * times // _CHARACTERS_AN_ITEM)
            return Text(value.value * times, value.start, value.end, None)
        if isinstance(value, Array):
            self._spend(max(len(value.items), 1) * times)
            return value._replace(items=[item._replace(computed=True) for item in value.items] * times)
        return None

    def _joined(self, left: Value, right: Value) -> Value:
        if isinstance(left, Text) and isinstance(right, Text):
            self._spend((len(left.value) + len(right.value)) // _CHARACTERS_AN_ITEM)
            return Text(left.value + right.value, left.start, left.end, None)
        if isinstance(left, Array) and isinstance(right, Array):
            self._spend(len(left.items) + len(right.items))
            return left._replace(items=left.items + right.items)
        return None

    def _spend(self, items: int) -> None:
        self._built += items
        if self._built > _MOST_BUILT:
            raise PastLimit(_("The file's repeated lists are past the limit of {limit:,} items.", limit=_MOST_BUILT))


def same(one: Value, other: Value) -> bool:
    if isinstance(one, Text) and isinstance(other, Text):
        return (one.value, one.unknown) == (other.value, other.unknown)
    return isinstance(one, int) and one == other


def computed(value: Value) -> Value:
    """The value of a name. Its cells are written elsewhere, so they cannot be edited where the name is used."""
    if isinstance(value, Array):
        return value._replace(items=[item._replace(computed=True) for item in value.items])
    return value._replace(pattern=None) if isinstance(value, Text) else value
