"""The values of a source file's expressions: numbers, strings and lists, with constants and simple arithmetic.

Nothing is executed, and what cannot be worked out has the value None.
"""

import operator
import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise, starmap

from ....errors import MapError
from ....tilemap.limits import MAX_NESTING
from ...text.cell_values import number
from ..language import Language
from .collector import Collector
from .headers import Header, header_at
from .ranges import ANY_TYPE, Types, is_kept
from .strings import Text, lines_of, text_of
from .symbols import Definition, last_part
from .tokens import CELL, Group, Node, Token, index_at, parse, text_at
from .values import Arithmetic, Array, Item, Value, computed, same

_PREFIX, _TIGHTEST = 11, 13  # precedences
_UNARY: dict[str, Callable[[int], int]] = {
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
    "!": operator.not_,
}
_STRING_METHODS = ("toCharArray", "ToCharArray", "split", "to_string", "to_owned")  # that keep its cells
_MOST_EXPANDED = 500  # tokens that macros may add to an expression
_WRAPPER = re.compile(  # calls that give a list or a string back
    r"list|tuple|(?:as|byte)?array|(?:(?:Ui|I)nt\d+)?Array|asList|of|w?string|String|_T|TEXT|F|PSTR"
)
_NEW = r"new\s+(?=(?:(?:(?:Ui|I)nt\d+)?Array|String)\()"
_CAST = re.compile(
    r"\(((?:unsigned |signed )?(?:u?int\w*|char|s?byte|u?short|long|unsigned|[us]\d+))\)"
    r"|static_cast<([\w: ]{1,40})>\s*(?=\()|(int)(?=\()"
)
_FLOATING = re.compile(r"(?i)\d[\d_]*[.efd].*")
_JOINING_WORDS = {"if", "else", "not", "and", "or", "is", "in", "as", "new", "sizeof", "typeof", "lambda"}
_TYPED_BRACES = r"(?:new\b|std::|vector<)[\w\s:<>,.\[\]()]{0,80}(?=\{)"


class SourceCode:
    """A parsed file: its tokens (`root`), the names that it defines (`names`), and the values of its expressions."""

    def __init__(
        self, text: str, language: Language, unsure: Sequence[range] = (), headers: Sequence[Header] = ()
    ) -> None:
        """`unsure` has the stretches that the compiler may leave out. `text` ends with those of the `headers`."""
        self.text = text
        self.language = language
        self.headers = headers
        self.own_end = headers[0].start if headers else len(text)  # of the file's own text
        self.root = parse(text, language, [header.start for header in headers])
        self.names = Collector(text, self.root, language, headers).names
        self.types = Types(text, language)
        self.list_call = re.compile(language.list_calls)
        self._unsure = unsure
        self._known: dict[object, Value] = {}
        self._arithmetic = Arithmetic(text, language)
        self._list_lead = re.compile(f"{language.list_lead}|{_NEW}|{_TYPED_BRACES}")
        self._number_suffix = re.compile(f"(?:{language.number_suffix})$")
        self._depth = 0

    @cached_property
    def _line_ends(self) -> list[int]:
        return [match.start() for match in re.finditer("\n", self.text)]

    def line_at(self, position: int) -> int:
        """Within the file or the header that `position` is in."""
        header = header_at(self.headers, position)
        lines_above = bisect_left(self._line_ends, header.start) if header else 0
        return bisect_left(self._line_ends, position) - lines_above + 1

    def error(self, cause: str, position: int) -> MapError:
        return MapError(cause, self.line_at(position))

    def value_of(self, definition: Definition | None) -> Value:
        if definition is None:
            return None
        key = (definition.name, definition.position)
        if key not in self._known:
            self._known[key] = None  # in case it is defined by itself
            value = self._stated_value(definition)
            if definition.plus:
                value = self._arithmetic.apply("+", value, definition.plus)
            if isinstance(value, int) and not is_kept(value, self.types.range_of(definition.type)):
                value = None
            if not isinstance(value, Array) and any(definition.position in span for span in self._unsure):
                value = None
            self._known[key] = computed(value)
        return self._known[key]

    def _stated_value(self, definition: Definition) -> Value:
        nodes, first = definition.nodes, definition.first
        if not nodes:
            return 0
        if text_at(nodes, first - 2).startswith("#"):  # a macro
            return self.word(definition.name, definition.scope, nodes[-1].end + 1)
        value, end = self.expression(nodes, first, definition.scope)
        if self.language.macros and isinstance(value, int) and end > first + 1:
            value = self.whole(nodes[first:end], definition.scope)
        mark = text_at(nodes, end)
        ended = (
            end >= len(nodes) or mark in (",", ";") or (nodes[end].opens_line and mark not in ("?", ".", "&&", "||"))
        )
        floating = isinstance(value, int) and re.search(r"\b(?:float|double|decimal)\b", definition.type)
        return value if ended and not floating else None

    def word(self, word: str, scope: Group, position: int) -> Value:
        """The value of one plain cell, standing at `position`."""
        if word[0] in "\"'":
            return text_of(Token("string", word, position, position + len(word)), self.language)
        if word[0].isdigit():
            if self.language.guessed and re.match(r"0+[1-9]\d|0+[89]", word):
                return None  # octal in some languages
            try:
                return number(self._number_suffix.sub("", word.replace("'", "")), self.language.octal)
            except MapError:
                return None
        if word[0] == "-" and self.names.macro(word[1:], position):
            sign = Token("mark", "-", position, position)
            return self.whole([sign, sign._replace(kind="word", text=word[1:])], scope)
        if word[0] == "-":
            value = self.word(word[1:], scope, position)
            return -value if isinstance(value, int) else None
        if macro := self.names.macro(word, position):
            return None if macro.takes_arguments else computed(self.whole(macro.body(), scope, position))
        values = [self.value_of(each) for each in self.names.candidates(word.removesuffix(".value"), scope, position)]
        if not values:
            return self.language.keywords.get(word)
        return values[0] if all(same(values[0], other) for other in values[1:]) else None

    def is_several(self, word: str, position: int) -> bool:
        """Whether `word` is a macro for a number of items other than one."""
        if not self.names.macro(word, position):
            return False
        nodes = self._expanded([Token("word", word, position, position)], position, with_arguments=True)
        return not nodes or any(node.text == "," for node in nodes)

    def whole(self, nodes: list[Node], scope: Group, position: int | None = None) -> Value:
        """The value of an expression that takes up all of `nodes`, with the macros that hold at `position`."""
        if self.language.macros and nodes:
            nodes = self._expanded(nodes, nodes[0].start if position is None else position)
        value, end = self.expression(nodes, 0, scope)
        return value if end == len(nodes) else None

    def _expanded(self, nodes: list[Node], position: int, with_arguments: bool = False) -> list[Node]:
        """With macros as their text: if A is 1+1, then A*2 is 3. Nothing, if they go on without end."""
        done: list[Node] = []
        left = nodes[::-1]
        for _ in range(len(nodes) + _MOST_EXPANDED):
            if not left:
                return done
            node = left.pop()
            macro = self.names.macro(node.text, position) if node.kind == "word" else None
            if macro and (with_arguments or not macro.takes_arguments):
                left += reversed(macro.body())
            else:
                done.append(node)
        return done if not left else []

    def expression(self, nodes: list[Node], index: int, scope: Group, binding: int = 0) -> tuple[Value, int]:
        """The longest expression from nodes[index] on, and the index after it."""
        if index >= len(nodes) or self._depth > 2 * MAX_NESTING:
            return None, index + 1
        self._depth += 1
        try:
            value, index = self._operand(nodes, index, scope)
            precedences = self._arithmetic.precedences
            while precedences.get(text_at(nodes, index), 0) > binding:
                mark = nodes[index].text
                right, index = self.expression(nodes, index + 1, scope, _PREFIX if mark == "**" else precedences[mark])
                value = self._arithmetic.apply(mark, value, right)
            return value, index
        finally:
            self._depth -= 1

    def _operand(self, nodes: list[Node], index: int, scope: Group) -> tuple[Value, int]:
        node, after = nodes[index], index + 1
        following = nodes[after] if after < len(nodes) and not nodes[after].opens_line else None
        if lead := self._list_lead.match(self.text, node.start):
            return self.expression(nodes, index_at(nodes, lead.end()), scope, _TIGHTEST)
        if node.text == "." and following and self.language.enum_cases:
            return self.word(f"case.{following.text}", scope, node.start), after + 1
        if node.text in _UNARY and node.text in self.language.unary:
            value, after = self.expression(nodes, after, scope, _PREFIX)
            return (int(_UNARY[node.text](value)) if isinstance(value, int) else None), after
        if following and (cast := _CAST.match(self.text, node.start)):
            value, after = self.expression(nodes, index_at(nodes, cast.end()), scope, _TIGHTEST)
            return self._cast(value, cast[cast.lastindex or 0]), after
        if isinstance(node, Group):
            return self._list(node), after
        if node.kind == "string":
            return self._strings(nodes, index, scope)
        if node.kind == "mark":
            return None, after
        if isinstance(following, Group):
            return self._call(node, following), after + 1
        return self._word_among(nodes, index, scope), after

    def _cast(self, value: Value, type_name: str) -> Value:
        """A number that the cast would change is unknown."""
        value = self._arithmetic.as_number(value)
        kept = self.types.range_of(type_name) or ANY_TYPE
        return value if isinstance(value, int) and value in kept else None

    def _call(self, callee: Node, arguments: Group) -> Value:
        """Only a call that gives back the list or the string that it is given has a value."""
        wraps = _WRAPPER.fullmatch(last_part(callee.text)) or self.list_call.fullmatch(callee.text)
        if not wraps or arguments.text != "(" or self.names.macro(callee.text, callee.start):
            return None
        value = self._list(arguments)
        return None if isinstance(value, int) else value

    def _word_among(self, nodes: list[Node], index: int, scope: Group) -> Value:
        node = nodes[index]
        word = node.text or self.text[node.start : node.end]
        beside = {text_at(nodes, index - 1), text_at(nodes, index + 1)}
        if self.language.keywords.get(word, 0) < 0 and beside & self._arithmetic.precedences.keys():
            return None  # null is an empty cell, but no number
        if self.language.integer_division and _FLOATING.fullmatch(word):
            return None  # it would change what / means
        return self.word(word, scope, node.start)

    def _strings(self, nodes: list[Node], index: int, scope: Group) -> tuple[Value, int]:
        """A string, or the rows of a string that is joined from one a line."""
        if self.language.interpolation and re.match(self.language.interpolation, nodes[index].text):
            return None, index + 1
        texts = lines_of(nodes[index], self.language)
        while joined := nodes[index + 1 : index + (3 if text_at(nodes, index + 1) == self.language.joins else 2)]:
            if joined[-1].kind != "string" or not any(node.opens_line for node in joined):
                break
            index += len(joined)
            texts.append(text_of(nodes[index], self.language))
        value = texts[0] if len(texts) == 1 else Array([Item(row.start, row.end, row) for row in texts], texts[0].start)
        method = text_at(nodes, index + 2) if text_at(nodes, index + 1) == "." else ""
        if method == "repeat":
            return self._arithmetic.apply("*", value, self.whole(nodes[index + 3 : index + 4], scope)), index + 4
        return value, index + (4 if method in _STRING_METHODS else 1)

    def _list(self, group: Group) -> Value:
        if group not in self._known:
            repeats = self.language.repeats and group.text == "[" and any(node.text == ";" for node in group.nodes[1:])
            self._known[group] = self._repeated(group) if repeats else self._written_out(group)
        return self._known[group]

    def _repeated(self, group: Group) -> Value:
        """Rust's `[cell; times]`."""
        semicolon = [node.text for node in group.nodes].index(";", 1)
        cell, times = group.nodes[:semicolon], group.nodes[semicolon + 1 :]
        one = Array([Item(cell[0].start, cell[-1].end, self.whole(cell, group))], group.start, end=group.end)
        return self._arithmetic.apply("*", one, self.whole(times, group))

    def _written_out(self, group: Group) -> Value:
        items: list[Item] = []
        for nodes in group.items():
            items += self._items(self._undesignated(nodes, items, group), group)
        if group.text == "(" and len(items) == 1 and group.nodes[-1].text != ",":  # it may be no tuple
            if not items[0].several:
                return items[0].value
            if "," not in self.text[items[0].start : items[0].end]:
                return self.whole(group.nodes, group)
        return Array(items, group.start, group.closed, group.end)

    def _undesignated(self, nodes: list[Node], before: list[Item], scope: Group) -> list[Node]:
        """A row without its `[2] =`, if that is the place which it has anyway."""
        if len(nodes) > 2 and isinstance(nodes[0], Group) and (nodes[0].text, nodes[1].text) == ("[", "="):
            in_turn = self.whole(nodes[0].nodes, scope) == len(before) + self.language.first_index
            if in_turn and nodes[2].kind != "word" and all(item.single and not item.several for item in before[-1:]):
                return nodes[2:]
        return nodes

    def _items(self, nodes: list[Node], scope: Group) -> list[Item]:
        if not nodes:
            return [Item(scope.start, scope.start + 1, None)]
        first = nodes[0]
        if len(nodes) > 1 and all(starmap(self._are_rows, pairwise(nodes))):
            return [Item(node.start, node.end, self.whole([node], scope)) for node in nodes]
        if first.kind != "cells":
            return [Item(first.start, nodes[-1].end, self.whole(nodes, scope), single=self._is_single(nodes))]
        word = CELL.match(self.text, first.start)
        empty_rows = not self.text[first.start : first.end].strip('", \t\r\n') and len(scope.nodes) > 2
        named = self.word(word[0], scope, first.start) if word and word[0][0].isalpha() else None
        if empty_rows or isinstance(named, Array) or (isinstance(named, Text) and len(named.value) > 1):
            words = CELL.finditer(self.text, first.start, first.end)
            return [Item(*word.span(), self.word(word[0], scope, first.start)) for word in words]
        return [Item(first.start, first.end, None, several=True)]

    def _are_rows(self, one: Node, two: Node) -> bool:
        """Whether two lists have no comma between them, rather than being a cast or a subscript."""
        alike = isinstance(one, Group) and one.text == two.text
        return alike and (self.language.bare or two.opens_line or two.text == "{")

    def _is_single(self, nodes: list[Node]) -> bool:
        marks = {node.text for node in nodes}
        if self.language.enum_cases and nodes[0].text == ".":
            return len(nodes) == 2
        if (nodes[0].kind == "mark" and nodes[0].text.startswith(("*", ".", "#"))) or marks & {"=", "for"}:
            return False
        apart = any({one.kind, two.kind} <= {"word", "string"} for one, two in pairwise(nodes))
        if apart and not marks & _JOINING_WORDS:
            return False
        return not any(node.kind == "word" and self.is_several(node.text, node.start) for node in nodes)
