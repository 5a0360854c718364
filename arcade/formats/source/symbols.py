"""The names that a source file defines: variables, macros, enum members and the keys of objects."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from .blocks import Blocks
from .languages import Language
from .tokens import CELL, Group, Node, Token, text_at

_TYPE_NAME = re.compile(
    r"\b(?:typedef (?P<of_old>[\w: ]{1,60}) (?P<old>\w+);|using (?P<new>\w+) ?= ?(?P<of_new>[\w: ]{1,60});"
    r"|enum (?:class |struct )?(?P<enum>\w+))"
)
_STRUCT = re.compile(r"\bstruct\s+(?P<tag>\w+)?\s*\{(?P<fields>[^{}]{0,2000})\}\s*(?P<name>\w+)?")
_GRID_FIELD = re.compile(r"(\w[\w ]{0,60}) \w+\[[^\]]*\]\[")
_MACRO = re.compile(r"(?:\\\r?\n|/\*[\s\S]*?\*/|.)*+")
_OWNERS = ("class", "struct", "namespace", "interface")
_STATEMENTS = ("if", "elif", "else", "for", "while", "try", "except", "finally", "with", "case", "default")
_TESTS = ("if", "while", "switch", "for")
_SELF = ("self", "this", "cls")
_UPDATES = {"++", "--", "+=", "-=", "*=", "/=", "//=", "%=", "**=", "|=", "&=", "^=", "<<=", ">>="}
_MOST_DEFINITIONS = 16  # of one name that are compared; a name with more is a variable
_UNKNOWN: list[Node] = [Token("mark", "?", 0, 0, False)]  # an expression with no value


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
    def is_macro(self) -> bool:
        return text_at(self.nodes, self.first - 2).startswith("#")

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
    return re.split(r"\.|::|->", name)[-1]


def declaration_before(nodes: list[Node], index: int, language: Language) -> Declaration | None:
    """The name that the value at nodes[index] is given, by `=`, as a key, or by C++'s bare braces."""
    if text_at(nodes, index - 1) == ":":
        key = nodes[max(index - 2, 0)]
        return Declaration(key.text.strip("\"'"), key.start, []) if key.kind in ("word", "string") else None
    at = index - 1
    while at >= max(0, index - 16) and nodes[at].text not in ("=", ";", ",", "{"):
        at -= 1
    if text_at(nodes, at) != "=" or any(node.opens_line for node in nodes[at + 2 : index]):
        if not language.typed or text_at(nodes, index) != "{":
            return None
        at = index
    first = at - 1
    while first > max(0, at - 16) and not nodes[first].opens_line and nodes[first - 1].text not in (";", ",", "{"):
        first -= 1
    left = nodes[max(first, 0) : at]
    if not language.typed and ":" in (marks := [node.text for node in left]):
        colon = marks.index(":")
        left = left[colon + 1 :] if marks[0] in _STATEMENTS else left[:colon]  # the rest is a type
    words = [node for node in left if node.kind == "word" and node.text != "PROGMEM"]
    if not words or left[-1].text == "(":
        return None
    brackets = [node for node in [*left, *nodes[at:index]] if isinstance(node, Group) and node.text == "["]
    brackets = [node for node in brackets if node.start > words[-1].start]
    return Declaration(words[-1].text, left[0].start, [size for node in brackets for size in node.items() or [[]]])


def _variables(text: str, nodes: Iterable[Node], scope: Group) -> Iterator[Definition]:
    """The names among `nodes`, with values that only running the code would give."""
    for node in nodes:
        for name in CELL.findall(text, node.start, node.end) if node.kind in ("word", "cells") else ():
            yield Definition(name, node.start, scope, _UNKNOWN, 0)


class Names:
    def __init__(self, text: str, root: Group, language: Language) -> None:
        self.text, self.language = text, language
        self.anywhere: dict[str, Definition] = {}
        self.scopes: dict[Group, dict[str, list[Definition]]] = defaultdict(lambda: defaultdict(list))
        self._macros: dict[str, list[Definition]] = defaultdict(list)
        self._macro_lines: list[range] = []
        self._declared: dict[tuple[Group, int, str], list[Definition]] = defaultdict(list)  # by scope, block and name
        self._members: dict[tuple[str, str], list[Definition]] = defaultdict(list)  # by owner and name
        self._changes: dict[str, list[Definition]] = defaultdict(list)  # made from a scope within the name's own
        self._matches: dict[object, list[Definition]] = {}
        self._altered: set[str] = set()  # objects whose members may be set without being named
        self._blocks = Blocks(text, root.nodes if language.indented else [])
        self._collect(root, "")

    @cached_property
    def types(self) -> dict[str, str]:
        """What the file's own type names stand for. A struct stands for the type of its grids."""
        grids = {
            name: " ".join(_GRID_FIELD.findall(match["fields"]))
            for match in _STRUCT.finditer(self.text)
            for name in filter(None, (match["tag"], match["name"]))
        }
        return grids | {
            match["old"] or match["new"] or match["enum"]: match["of_old"] or match["of_new"] or "enum"
            for match in _TYPE_NAME.finditer(self.text)
        }

    def macro(self, name: str, position: int) -> Definition | None:
        """The #define that is in force at `position`. Within another, which may be used anywhere, it must be alone."""
        if not (found := self._macros.get(name)):
            return None
        line = bisect_right(self._macro_lines, position, key=lambda line: line.start)
        if line and position in self._macro_lines[line - 1]:
            defines = [each for each in found[:_MOST_DEFINITIONS] if each.nodes[0].text.endswith("define")]
            if len(defines) > 1:
                return defines[0]._replace(nodes=defines[0].nodes[:2] + _UNKNOWN)
            return defines[0] if defines else None
        count = bisect_left(found, position, key=lambda definition: definition.position)
        return found[count - 1] if count and found[count - 1].nodes[0].text.endswith("define") else None

    def candidates(self, name: str, scope: Group, position: int) -> list[Definition]:
        """Every definition that may give `name` its value at `position`. None, if there are too many to compare."""
        if macro := self.macro(name, position):
            return [macro]
        *owners, last = re.split(r"\.|::|->", name)
        if owners:
            found = self._members.get(("self" if owners[-1] in _SELF else owners[-1], last), [])
            return found if len(found) <= _MOST_DEFINITIONS and owners[-1] not in self._altered else []
        found, changes = self._in_scope(name, scope, position), self._changes.get(name, [])
        if not found and self.language.typed:  # a class or a namespace may be open here
            found = self._members.get(("self", name), [])
        if len(found) + len(changes) > _MOST_DEFINITIONS:
            return []
        if self._runs_in_order(scope, position):
            found = [definition for definition in found if definition.position < position] or found
        return found + changes

    def find(self, name: str, scope: Group | None, position: int) -> Definition | None:
        """The likeliest definition, keys of objects included: the last before `position` in the innermost scope."""
        qualified = ".".join(re.split(r"\.|::|->", name)[-2:])
        if "." in qualified and qualified in self.anywhere:
            return self.anywhere[qualified]
        while scope:
            if scope in self.scopes and (found := self.scopes[scope].get(last_part(name))):
                return found[max(bisect_left(found, position, key=lambda definition: definition.position) - 1, 0)]
            scope = scope.parent
        return self.anywhere.get(last_part(name))

    def matching(self, test: Callable[[str], bool], scope: Group | None) -> list[Definition]:
        """The first definition of each name that passes `test`, in order, in one scope or else in the whole file."""
        if (test, scope) not in self._matches:
            firsts = [found[0] for found in self.scopes.get(scope, {}).values()] if scope else self.anywhere.values()
            passed = [definition for definition in firsts if test(definition.name)]
            self._matches[test, scope] = sorted(passed, key=lambda definition: definition.position)
        return self._matches[test, scope]

    def _in_scope(self, name: str, scope: Group | None, position: int) -> list[Definition]:
        blocks = self._blocks.seen_from(position)
        while scope:
            for block in blocks:
                if found := self._declared.get((scope, block, name)):
                    return found
            scope = scope.parent
        return []

    def _runs_in_order(self, scope: Group, position: int) -> bool:
        """Whether `position` is in a script's top level, where a later definition cannot have been run yet."""
        while scope.parent and (self.language.indented or scope.text != "{"):
            scope = scope.parent
        return not self.language.typed and not scope.parent and not self._blocks.at(position)

    def _collect(self, group: Group, owner: str) -> None:
        nodes, indented = group.nodes, self.language.indented and not group.parent
        for index, node in enumerate(nodes):
            if indented and node.opens_line:
                owner = block.title if (block := self._blocks.at(node.start)) else ""
            if self.language.indented and node.text in ("for", "import", "as"):
                named = takewhile(lambda name: not name.opens_line and name.text != "in", nodes[index + 1 : index + 40])
                self._declare(_variables(self.text, named, group))
            elif node.text == "." and text_at(nodes, index + 1) == ".":  # a spread
                self._altered.add(owner)
            elif node.text == "global" and indented:
                for name in takewhile(lambda name: not name.opens_line, nodes[index + 1 : index + 100]):
                    self._changes[name.text].append(Definition(name.text, name.start, group, _UNKNOWN, 0))
            elif isinstance(node, Group):
                self._collect_inside(node, group, index, owner)
            elif node.text in _UPDATES:  # from here on, only running the code would give its value
                at = index - 1 if index and nodes[index - 1].kind == "word" and not node.opens_line else index + 1
                changed = text_at(nodes, at)
                self._assign(changed, Definition(last_part(changed), node.start, group, _UNKNOWN, 0), declares=False)
            elif node.text.startswith("#") and node.text.endswith(("define", "undef")):
                line = _MACRO.match(self.text, node.start)
                stop = bisect_left(nodes, line.end() if line else 0, index, key=lambda node: node.start)
                macro = Definition(text_at(nodes, index + 1), node.start, group, nodes[index:stop], 2)
                self._macros[macro.name].append(macro)
                self._macro_lines.append(range(node.start, macro.nodes[-1].end))
                if node.text.endswith("define"):
                    self._list(macro)
            elif node.text == "=" and indented and text_at(nodes, index - 2) == ",":
                self._declare(self._unpacked(group, index))
            elif node.text == "=" or (node.text == ":" and group.text == "{" and not self.language.typed):
                self._collect_value(group, index, owner)

    def _collect_inside(self, inner: Group, group: Group, index: int, owner: str) -> None:
        nodes = group.nodes
        leading = takewhile(lambda node: node.text not in (";", "=", "(", "{"), nodes[max(0, index - 10) : index][::-1])
        before = [node.text for node in leading if node.text != "["][::-1] if inner.text == "{" else []
        self._collect_parameters(inner, group, index)
        if "enum" in before:
            titles = [word for word in before[before.index("enum") + 1 :] if word not in _OWNERS]
            title = titles[0] if titles and titles[0] != ":" else text_at(nodes, index + 1)
            members = list(self._enumerated(inner, group, title if title.isidentifier() else ""))
            scoped = not self.language.macros or bool(set(before[before.index("enum") :]) & set(_OWNERS))
            for member in members:
                self._list(member)
                self._members[member.owner, member.name].append(member)
                if owner and not scoped:
                    self._members[owner, member.name].append(member)
                if owner or scoped:
                    self._members["self", member.name].append(member)
                if not scoped:
                    self._declared[group, -1, member.name].append(member)
        elif len(inner.nodes) == 1 and {"const", "constexpr"} & set(before[-4:-1]):
            self._declare([Definition(before[-1], inner.start, group, inner.nodes, 0, 0, owner, " ".join(before[:-1]))])
        elif keywords := [at for at, word in enumerate(before[:-1]) if word in _OWNERS and not self.language.indented]:
            self._collect(inner, last_part(before[keywords[-1] + 1]))
        elif self.language.typed:
            self._collect(inner, "")
        else:
            named = declaration_before(nodes, index, self.language) if inner.nodes[1:] or inner.text == "(" else None
            self._collect(inner, last_part(named.name) if named else owner if group.text == "(" else "")

    def _collect_parameters(self, inner: Group, group: Group, index: int) -> None:
        """A function's parameters and a loop's variable hide the constants that have their names."""
        nodes = group.nodes
        head = index - (2 if text_at(nodes, index - 1) == "=>" else 1)
        if text_at(nodes, index - 2) == "def" and self.language.indented:
            self._declare(_variables(self.text, [item[0] for item in inner.items() if item], group))
        elif text_at(nodes, index - 1) == "for" and text_at(inner.nodes, 1) in ("of", "in"):
            for variable in _variables(self.text, inner.nodes[:1], group):
                self._changes[variable.name].append(variable)
        elif inner.text == "{" and text_at(nodes, head) == "(" and text_at(nodes, head - 1) not in _TESTS:
            parameters = nodes[head]
            items = parameters.items() if isinstance(parameters, Group) else []
            names = [item[-1] if self.language.typed else item[0] for item in items if item]
            for variable in _variables(self.text, names, inner):
                self._declared[inner, -1, variable.name].append(variable)

    def _collect_value(self, group: Group, index: int, owner: str) -> None:
        """The definition that the `=` or `:` at nodes[index] makes."""
        nodes, node = group.nodes, group.nodes[index]
        named = declaration_before(nodes, index + 1, self.language)
        if named and named.sizes and not self.language.typed:  # a part of it is set
            self._altered.add(named.name)
            self._assign(named.name, Definition(last_part(named.name), node.start, group, _UNKNOWN, 0), declares=False)
        if not named or (named.sizes and text_at(nodes, index + 1) != "{"):
            return
        first = index + 1
        while text_at(nodes, first + 1) == "=" and first < index + 2 * _MOST_DEFINITIONS:  # as in A = WALL = 1
            first += 2
        words = self.text[named.start : node.start].rpartition(named.name)[0] if node.text == "=" else ""
        definition = Definition(last_part(named.name), node.start, group, nodes, first, owner=owner, type=words)
        last = next(reversed(self.anywhere.values()), None)
        if last_part(text_at(nodes, index + 1)) == "auto":  # Python's enums count from 1
            counted = last if last and last.owner == owner else definition._replace(nodes=[])
            definition = counted._replace(name=definition.name, position=node.start, plus=counted.plus + 1)
            if not self._counts_on(counted):
                definition = definition._replace(nodes=_UNKNOWN, first=0)
        if node.text == ":":
            self._list(definition)
            self._members[owner, definition.name].append(definition)
        elif text_at(nodes, index - 2) == ",":  # as in float A = 1, B = 2
            self._declare([definition._replace(type=last.type if last and last.scope is group else "")])
        else:
            hoisted = words.strip() == "var" and not self.language.typed  # out of its block
            self._assign(named.name, definition, declares=bool(re.fullmatch(r"\w[^()]*", words)) and not hoisted)

    def _counts_on(self, last: Definition) -> bool:
        """Whether auto() is `last` plus 1. It is not in a Flag, and need not be after a second stated value."""
        if not (block := self._blocks.at(last.position)):
            return False
        head = self.text[block.start : min(last.position, block.start + 300)]
        bases = head.partition("(")[2].partition(")")[0]
        return not re.search(r"Flag|Str|\bstr\b", bases) and (last.plus > 0 or head.count("=") == 0)

    def _assign(self, name: str, definition: Definition, declares: bool) -> None:
        *owners, _ = re.split(r"\.|::|->", name)
        if owners:
            self._list(definition)
            self._members["self" if owners[-1] in _SELF else owners[-1], definition.name].append(definition)
        elif declares or self.language.indented or not definition.scope.parent:
            self._declare([definition])
        else:
            self._list(definition)
            self._changes[name].append(definition)

    def _unpacked(self, group: Group, index: int) -> Iterator[Definition]:
        """Python's `WALL, FLOOR = 1, 0` and `FLOOR, WALL = range(2)`."""
        nodes, first = group.nodes, index - 1
        while first > 1 and text_at(nodes, first - 1) == "," and not nodes[first].opens_line:
            first -= 2
        counting = bool(re.compile(r"=\s*range\(\d+\)").match(self.text, nodes[index].start))
        at = index + 1
        for count, name in enumerate(nodes[first:index:2]):
            yield Definition(name.text, name.start, group, [] if counting else nodes, at, count if counting else 0)
            if not counting:
                while at < len(nodes) and nodes[at].text != "," and not nodes[at].opens_line:
                    at += 1
                if text_at(nodes, at) != ",":
                    return
                at += 1

    def _enumerated(self, enum: Group, scope: Group, title: str) -> Iterator[Definition]:
        stated: list[Node] = []
        count = 0
        for item in filter(None, enum.items()):
            first = item[0]
            if "=" in (marks := [node.text for node in item]) and not first.text.startswith("#"):
                stated, count = item[marks.index("=") + 1 :], 0
            elif first.kind == "mark" or set(marks[1:]) - {"[", ";"}:  # it may stand for other members
                stated, count = _UNKNOWN, 0
            several = isinstance(first, Token) and first.kind == "cells"
            for name in CELL.findall(self.text, first.start, first.end) if several else [first.text]:
                if self.macro(name, first.start):
                    stated = _UNKNOWN
                yield Definition(name, first.start, scope, stated, 0, count, title or "enum")
                count += 1

    def _declare(self, definitions: Iterable[Definition]) -> None:
        for definition in definitions:
            if definition.nodes is not _UNKNOWN or definition.owner:
                self._list(definition)
            block = self._blocks.at(definition.position)
            self._declared[definition.scope, block.start if block else -1, definition.name].append(definition)
            if definition.owner:
                self._members[definition.owner, definition.name].append(definition)
                self._members["self", definition.name].append(definition)

    def _list(self, definition: Definition) -> None:
        self.scopes[definition.scope][definition.name].append(definition)
        self.anywhere.setdefault(definition.name, definition)
        if definition.owner:
            self.anywhere.setdefault(f"{definition.owner}.{definition.name}", definition)
