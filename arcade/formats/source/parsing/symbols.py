"""The names that a source file defines: variables, macros, enum members and the keys of objects."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from ..language import Language
from .blocks import Blocks
from .headers import Header, compiled_order
from .tokens import Group, Node, Token, text_at

_STATEMENTS = ("if", "elif", "else", "for", "while", "try", "except", "finally", "with", "case", "default")
_SEPARATOR = re.compile(r"\.|::|->")
_BETWEEN_DECLARATIONS = (";", ",", "{")
_CONSTANT = re.compile(r"\b(?:const|constexpr|final)\b")
_SELF = ("self", "Self", "this", "cls")
MOST_DEFINITIONS = 16  # of one name that are compared; a name with more is a variable
POSITION = attrgetter("position")
_LONGEST_DECLARATION = 16  # nodes on each side of its =
UNKNOWN: list[Node] = [Token("mark", "?", 0, 0)]  # an expression with no value

_InScope = tuple[Group, int, str]  # brackets, the start of an indented block or -1, and a name


class Definition(NamedTuple):
    name: str
    position: int
    scope: Group
    nodes: list[Node]  # the value is the expression that starts at nodes[first], or 0 if there are none,
    first: int
    plus: int = 0  # plus this: an enum counts on from its last stated value
    owner: str = ""  # the enum, class or object that it is a member of
    type: str = ""  # the words before its name

    @property
    def takes_arguments(self) -> bool:
        """Of a macro."""
        return text_at(self.nodes, 2) == "(" and self.nodes[2].start == self.nodes[1].end

    def body(self) -> list[Node]:
        """A macro's text."""
        return self.nodes[self.first :]


class Declaration(NamedTuple):
    """What stands before a value."""

    name: str
    start: int
    sizes: list[list[Node]]  # as in map[H][W]


def last_part(name: str) -> str:
    return _SEPARATOR.split(name)[-1]


def declaration_before(nodes: list[Node], index: int, language: Language) -> Declaration | None:
    """The name that the value at nodes[index] is given, by `=`, as a key, or by C++'s bare braces."""
    if text_at(nodes, index - 1) == ":":
        key = nodes[max(index - 2, 0)]
        return Declaration(key.text.strip("\"'"), key.start, []) if key.kind in ("word", "string") else None
    at = index - 1
    while at >= max(0, index - _LONGEST_DECLARATION) and nodes[at].text not in ("=", *_BETWEEN_DECLARATIONS):
        at -= 1
    if text_at(nodes, at) == "=" and not any(node.opens_line for node in nodes[at + 2 : index]):
        return _declaration(_left_side(nodes, at, language), nodes[at:index], language)
    if language.typed_by_use and text_at(nodes, at + 2) == ":" and not nodes[index].opens_line:
        return Declaration(nodes[at + 1].text, nodes[at + 1].start, [])  # a key, and a list with its type
    if language.type_first and text_at(nodes, index) == "{":
        left = _left_side(nodes, index, language)
        return None if any(node.text == "new" for node in left) else _declaration(left, [], language)
    return None


def _left_side(nodes: list[Node], end: int, language: Language) -> list[Node]:
    """The nodes of a declaration before nodes[end], without a type that follows a colon."""
    first, earliest = end - 1, max(0, end - _LONGEST_DECLARATION)
    while first > earliest and not nodes[first].opens_line and nodes[first - 1].text not in _BETWEEN_DECLARATIONS:
        first -= 1
    left = nodes[max(first, 0) : end]
    marks = [node.text for node in left]
    if language.type_first or ":" not in marks:
        return left
    colon = marks.index(":")
    return left[colon + 1 :] if marks[0] in _STATEMENTS else left[:colon]


def _declaration(left: list[Node], right: list[Node], language: Language) -> Declaration | None:
    """`right` is what stands between the `=` and the value, which may give the sizes, as `new int[3, 4]` does."""
    words = [node for node in left if node.kind == "word" and node.text != "PROGMEM"]
    if not words or left[-1].text == "(":
        return None
    if words[0].text in language.declarers and len(words) > 1:
        words, left = words[:2], left[:2]
    name = words[-1]
    brackets = [node for node in left + right if isinstance(node, Group) and node.text == "["]
    sizes = [size for node in brackets if node.start > name.start for size in node.items() or [[]]]
    return Declaration(name.text, left[0].start, sizes)


class Symbols:
    def __init__(self, text: str, root: Group, language: Language, headers: Sequence[Header]) -> None:
        self.language = language
        self.headers = headers
        self.anywhere: dict[str, Definition] = {}
        self.scopes: dict[Group, dict[str, list[Definition]]] = defaultdict(lambda: defaultdict(list))
        self.macros: dict[str, list[Definition]] = defaultdict(list)
        self.macro_lines: list[range] = []
        self.declared: set[_InScope] = set()  # the names that are set there
        self.variables: dict[_InScope, int] = {}  # where each parameter or loop variable is first named
        self.settings: dict[str, list[Definition]] = defaultdict(list)  # all that set a bare name, in any scope
        self.members: dict[tuple[str, str], list[Definition]] = defaultdict(list)  # by owner and name
        self.enums: dict[int, list[Definition]] = defaultdict(list)  # the members of each, by where it starts
        self._matches: dict[object, list[Definition]] = {}
        self.altered: set[str] = set()  # objects whose members may be set without being named
        self.blocks = Blocks(text, root.nodes if language.indented else [])

    def in_compiled_order(self, group: Group) -> Iterable[tuple[int, Node]]:
        """A group's nodes with their indices. A header's come where it is included."""
        if group.parent or not self.headers:
            return enumerate(group.nodes)
        return sorted(enumerate(group.nodes), key=lambda pair: self._order(pair[1].start))

    def _order(self, position: int) -> tuple[int, int]:
        return compiled_order(self.headers, position)

    def _count_before(self, definitions: list[Definition], position: int) -> int:
        return bisect_left(definitions, self._order(position), key=lambda each: self._order(each.position))

    def macro(self, name: str, position: int) -> Definition | None:
        """The #define that is in force at `position`. Within another macro, one that is redefined is unknown."""
        if not (definitions := self.macros.get(name)):
            return None
        line = bisect_right(self.macro_lines, self._order(position), key=lambda line: self._order(line.start))
        if line and position in self.macro_lines[line - 1]:
            defines = [each for each in definitions[:MOST_DEFINITIONS] if each.nodes[0].text.endswith("define")]
            if len(defines) > 1:
                return defines[0]._replace(nodes=defines[0].nodes[:2] + UNKNOWN)
            return defines[0] if defines else None
        count = self._count_before(definitions, position)
        return definitions[count - 1] if count and definitions[count - 1].nodes[0].text.endswith("define") else None

    def candidates(self, name: str, scope: Group, position: int) -> list[Definition]:
        """The definitions that must agree for `name` to have a value at `position`. We do not follow which one runs."""
        *owners, last = _SEPARATOR.split(name)
        if not owners:
            definitions = self._of_bare_name(name, scope, position)
        elif owners[-1] in self.altered:
            definitions = []
        else:
            definitions = self.members.get(("self" if owners[-1] in _SELF else owners[-1], last), [])
        return definitions if len(definitions) <= MOST_DEFINITIONS else []

    def _of_bare_name(self, name: str, scope: Group, position: int) -> list[Definition]:
        visible = {(outer, block, name) for outer in scope.outwards() for block in self.blocks.seen_from(position)}
        in_script = self.language.indented and self.language.runs_in_order and not self.blocks.at(position)
        until = position if in_script else math.inf  # the later lines of a script have not run yet
        if any(self.variables.get(key, math.inf) < until for key in visible):
            return []
        if not visible & self.declared:  # a class or a namespace may be open here
            return self.members.get(("self", name), []) if self.language.open_members else []
        nearest = self.find(name, scope, position)
        if nearest and _CONSTANT.search(nearest.type) and self.is_visible(nearest, scope, position):
            return [nearest]
        return self.settings[name][: bisect_left(self.settings[name], until, key=POSITION)]

    def find(self, name: str, scope: Group, position: int) -> Definition | None:
        """The likeliest definition, keys of objects included: the last before `position` in the innermost scope."""
        qualified = ".".join(_SEPARATOR.split(name)[-2:])
        if "." in qualified and qualified in self.anywhere:
            return self.anywhere[qualified]
        for outer in scope.outwards():
            if definitions := self.scopes.get(outer, {}).get(last_part(name)):
                return definitions[max(self._count_before(definitions, position) - 1, 0)]
        return self.anywhere.get(last_part(name))

    def is_visible(self, definition: Definition, scope: Group, position: int) -> bool:
        """Whether it is neither another object's member nor another function's variable."""
        block = self.blocks.at(definition.position)
        return definition.scope in scope.outwards() and (not block or block.start in self.blocks.seen_from(position))

    def enum_of(self, member: Definition) -> list[Definition]:
        """All the members of the enum that `member` is in, if it is in one."""
        return next((enum for enum in self.enums.values() if member.position in map(POSITION, enum)), [])

    def matching(self, test: Callable[[str], bool], scope: Group | None) -> list[Definition]:
        """The first definition of each name that passes `test`, in order, in one scope or else in the whole file."""
        if (test, scope) not in self._matches:
            firsts = [same[0] for same in self.scopes.get(scope, {}).values()] if scope else self.anywhere.values()
            self._matches[test, scope] = sorted((first for first in firsts if test(first.name)), key=POSITION)
        return self._matches[test, scope]

    def assign(self, name: str, definition: Definition) -> None:
        *owners, _last = _SEPARATOR.split(name)
        if owners:
            self.add(definition, "self" if owners[-1] in _SELF else owners[-1])
        else:
            self.declare(definition)

    def declare(self, definition: Definition) -> None:
        """Enter a setting of a bare name."""
        self.add(definition, *((definition.owner, "self") if definition.owner else ()))
        self.settings[definition.name].append(definition)
        self.declared.add(self._key(definition.name, definition.scope, definition.position))

    def hide(self, name: str, scope: Group, position: int) -> None:
        self.variables.setdefault(self._key(name, scope, position), position)

    def _key(self, name: str, scope: Group, position: int) -> _InScope:
        block = self.blocks.at(position)
        return scope, block.start if block else -1, name

    def add(self, definition: Definition, *owners: str) -> None:
        for owner in owners:
            self.members[owner, definition.name].append(definition)
        self.scopes[definition.scope][definition.name].append(definition)
        self.anywhere.setdefault(definition.name, definition)
        if definition.owner:
            self.anywhere.setdefault(f"{definition.owner}.{definition.name}", definition)
