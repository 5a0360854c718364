"""The names that a source file defines: variables, macros, enum members and the keys of objects."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from ..language import Language
from .blocks import Blocks
from .tokens import Group, Node, Token, text_at

_STATEMENTS = ("if", "elif", "else", "for", "while", "try", "except", "finally", "with", "case", "default")
_SEPARATOR = re.compile(r"\.|::|->")
_SELF = ("self", "Self", "this", "cls")
MOST_DEFINITIONS = 16  # of one name that are compared; a name with more is a variable
POSITION = attrgetter("position")
_LONGEST_DECLARATION = 16  # nodes on each side of its =
UNKNOWN: list[Node] = [Token("mark", "?", 0, 0)]  # an expression with no value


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
    while at >= max(0, index - _LONGEST_DECLARATION) and nodes[at].text not in ("=", ";", ",", "{"):
        at -= 1
    if text_at(nodes, at) != "=" or any(node.opens_line for node in nodes[at + 2 : index]):
        if language.typed_by_use and text_at(nodes, at + 2) == ":" and not nodes[index].opens_line:
            return Declaration(nodes[at + 1].text, nodes[at + 1].start, [])  # a key, and a list with its type
        if not language.type_first or text_at(nodes, index) != "{":
            return None
        at = index
    first, earliest = at - 1, max(0, at - _LONGEST_DECLARATION)
    while first > earliest and not nodes[first].opens_line and nodes[first - 1].text not in (";", ",", "{"):
        first -= 1
    left = nodes[max(first, 0) : at]
    if not language.type_first and ":" in (marks := [node.text for node in left]):
        colon = marks.index(":")
        left = left[colon + 1 :] if marks[0] in _STATEMENTS else left[:colon]  # the rest is a type
    words = [node for node in left if node.kind == "word" and node.text != "PROGMEM"]
    if not words or left[-1].text == "(" or (at == index and any(word.text == "new" for word in words)):
        return None
    if words[0].text in language.declarers and words[1:]:
        words, left = words[:2], left[:2]
    brackets = [node for node in [*left, *nodes[at:index]] if isinstance(node, Group) and node.text == "["]
    brackets = [node for node in brackets if node.start > words[-1].start]
    return Declaration(words[-1].text, left[0].start, [size for node in brackets for size in node.items() or [[]]])


class Symbols:
    def __init__(self, text: str, root: Group, language: Language) -> None:
        self.language = language
        self.anywhere: dict[str, Definition] = {}
        self.scopes: dict[Group, dict[str, list[Definition]]] = defaultdict(lambda: defaultdict(list))
        self.macros: dict[str, list[Definition]] = defaultdict(list)
        self.macro_lines: list[range] = []
        self.declared: dict[tuple[Group, int, str], list[Definition]] = defaultdict(list)  # by scope, block and name
        self.members: dict[tuple[str, str], list[Definition]] = defaultdict(list)  # by owner and name
        self.changes: dict[str, list[Definition]] = defaultdict(list)  # made from a scope within the name's own
        self._matches: dict[object, list[Definition]] = {}
        self.altered: set[str] = set()  # objects whose members may be set without being named
        self.blocks = Blocks(text, root.nodes if language.indented else [])

    def macro(self, name: str, position: int) -> Definition | None:
        """The #define that is in force at `position`. Within another, which may be used anywhere, it must be alone."""
        if not (found := self.macros.get(name)):
            return None
        line = bisect_right(self.macro_lines, position, key=lambda line: line.start)
        if line and position in self.macro_lines[line - 1]:
            defines = [each for each in found[:MOST_DEFINITIONS] if each.nodes[0].text.endswith("define")]
            if len(defines) > 1:
                return defines[0]._replace(nodes=defines[0].nodes[:2] + UNKNOWN)
            return defines[0] if defines else None
        count = bisect_left(found, position, key=POSITION)
        return found[count - 1] if count and found[count - 1].nodes[0].text.endswith("define") else None

    def candidates(self, name: str, scope: Group, position: int) -> list[Definition]:
        """Every definition that may give `name` its value at `position`. None, if there are too many to compare."""
        if macro := self.macro(name, position):
            return [macro]
        *owners, last = _SEPARATOR.split(name)
        if owners:
            found = self.members.get(("self" if owners[-1] in _SELF else owners[-1], last), [])
            return found if len(found) <= MOST_DEFINITIONS and owners[-1] not in self.altered else []
        found, changes = self._in_scope(name, scope, position), self.changes.get(name, [])
        if not found and self.language.open_members:  # a class or a namespace may be open here
            found = self.members.get(("self", name), [])
        if len(found) + len(changes) > MOST_DEFINITIONS:
            return []
        if self._runs_in_order(scope, position):
            found = [definition for definition in found if definition.position < position] or found
        return found + changes

    def find(self, name: str, scope: Group | None, position: int) -> Definition | None:
        """The likeliest definition, keys of objects included: the last before `position` in the innermost scope."""
        qualified = ".".join(_SEPARATOR.split(name)[-2:])
        if "." in qualified and qualified in self.anywhere:
            return self.anywhere[qualified]
        while scope:
            if scope in self.scopes and (found := self.scopes[scope].get(last_part(name))):
                return found[max(bisect_left(found, position, key=POSITION) - 1, 0)]
            scope = scope.parent
        return self.anywhere.get(last_part(name))

    def matching(self, test: Callable[[str], bool], scope: Group | None) -> list[Definition]:
        """The first definition of each name that passes `test`, in order, in one scope or else in the whole file."""
        if (test, scope) not in self._matches:
            firsts = [found[0] for found in self.scopes.get(scope, {}).values()] if scope else self.anywhere.values()
            self._matches[test, scope] = sorted((first for first in firsts if test(first.name)), key=POSITION)
        return self._matches[test, scope]

    def _in_scope(self, name: str, scope: Group | None, position: int) -> list[Definition]:
        blocks = self.blocks.seen_from(position)
        while scope:
            for block in blocks:
                if found := self.declared.get((scope, block, name)):
                    return found
            scope = scope.parent
        return []

    def _runs_in_order(self, scope: Group, position: int) -> bool:
        """Whether `position` is in a script's top level, where a later definition cannot have been run yet."""
        while scope.parent and (self.language.indented or scope.text != "{"):
            scope = scope.parent
        return self.language.runs_in_order and not scope.parent and not self.blocks.at(position)

    def assign(self, name: str, definition: Definition, declares: bool) -> None:
        *owners, _ = _SEPARATOR.split(name)
        if owners:
            self.add(definition, "self" if owners[-1] in _SELF else owners[-1])
        elif declares or self.language.indented or not definition.scope.parent:
            self.declare([definition])
        else:
            self.add(definition)
            self.changes[name].append(definition)

    def declare(self, definitions: Iterable[Definition]) -> None:
        for definition in definitions:
            if definition.owner:
                self.add(definition, definition.owner, "self")
            elif definition.nodes is not UNKNOWN:
                self.add(definition)
            block = self.blocks.at(definition.position)
            self.declared[definition.scope, block.start if block else -1, definition.name].append(definition)

    def add(self, definition: Definition, *owners: str) -> None:
        for owner in owners:
            self.members[owner, definition.name].append(definition)
        self.scopes[definition.scope][definition.name].append(definition)
        self.anywhere.setdefault(definition.name, definition)
        if definition.owner:
            self.anywhere.setdefault(f"{definition.owner}.{definition.name}", definition)
