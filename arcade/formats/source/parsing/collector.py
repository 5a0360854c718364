"""Finds the definitions in a source file, and enters them in its table of symbols."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from ..language import Language
from .blocks import FUNCTIONS
from .enums import cases, counted_constants
from .symbols import MOST_DEFINITIONS, UNKNOWN, Definition, Symbols, declaration_before, last_part
from .tokens import CELL, Group, Node, Token, index_at, text_at

_MACRO = re.compile(r"(?:\\\r?\n|/\*[\s\S]*?\*/|.)*+")
_SCOPED = ("class", "struct")  # after `enum`
_LONGEST_RESULT = 12  # nodes of the type that a function returns
_TESTS = ("if", "while", "switch", "for")
_UPDATES = {"++", "--", "+=", "-=", "*=", "/=", "//=", "%=", "**=", "|=", "&=", "^=", "<<=", ">>="}


class Collector:
    def __init__(self, text: str, root: Group, language: Language) -> None:
        self.text, self.language, self.names = text, language, Symbols(text, root, language)
        self._collect(root, "")

    def _collect(self, group: Group, owner: str) -> None:
        nodes, indented = group.nodes, self.language.indented and not group.parent
        for index, node in enumerate(nodes):
            if indented and node.opens_line:
                owner = block.title if (block := self.names.blocks.at(node.start)) else ""
            if (self.language.indented and node.text in ("for", "import", "as")) or (
                (self.language.annotated or self.language.unpacks) and node.text == "for"
            ):
                named = takewhile(
                    lambda name: not name.opens_line and name.text not in ("in", "=", "{"),
                    nodes[index + 1 : index + 40],
                )
                self.names.declare(_variables(self.text, named, group))
            elif node.text == "." and text_at(nodes, index + 1) == ".":  # a spread
                self.names.altered.add(owner)
            elif node.text == "global" and indented:
                for name in takewhile(lambda name: not name.opens_line, nodes[index + 1 : index + 100]):
                    self.names.changes[name.text].append(_variable(name.text, name, group))
            elif isinstance(node, Group):
                self._collect_inside(node, group, index, owner)
            elif node.text in _UPDATES:  # from here on, only running the code would give its value
                at = index - 1 if index and nodes[index - 1].kind == "word" and not node.opens_line else index + 1
                changed = text_at(nodes, at)
                self.names.assign(changed, _variable(changed, node, group), declares=False)
            elif node.text.startswith("#") and node.text.endswith(("define", "undef")):
                line = _MACRO.match(self.text, node.start)
                stop = index_at(nodes, line.end() if line else 0)
                macro = Definition(text_at(nodes, index + 1), node.start, group, nodes[index:stop], 2)
                self.names.macros[macro.name].append(macro)
                self.names.macro_lines.append(range(node.start, macro.nodes[-1].end))
                if node.text.endswith("define"):
                    self.names.add(macro)
            elif (
                node.text == "="
                and (indented or (self.language.unpacks and not self._is_key(node, group)))
                and text_at(nodes, index - 2) == ","
            ):
                self.names.declare(self._unpacked(group, index))
            elif node.text == "=" or self._is_key(node, group):
                self._collect_value(group, index, owner)

    def _is_key(self, mark: Node, group: Group) -> bool:
        return mark.text == self.language.key_mark and group.text == "{" and self.language.keyed_braces

    def _collect_inside(self, inner: Group, group: Group, index: int, owner: str) -> None:
        nodes = group.nodes
        leading = takewhile(lambda node: node.text not in (";", "=", "(", "{"), nodes[max(0, index - 10) : index][::-1])
        before = [node.text for node in leading if node.text != "["][::-1] if inner.text == "{" else []
        self._collect_parameters(inner, group, index)
        if self.language.iota and inner.text == "(" and text_at(nodes, index - 1) in self.language.declarers:
            self.names.declare(counted_constants(inner, group))
        elif "enum" in before and self.language.enum_cases:
            title = before[-1] if before[-1] == "enum" else before[before.index("enum") + 1]
            for member in cases(self.text, inner, group, title):
                self.names.add(member, title, "case")
            self._collect(inner, title)
        elif "enum" in before:
            titles = [word for word in before[before.index("enum") + 1 :] if word not in _SCOPED]
            title = titles[0] if titles and titles[0] != ":" else text_at(nodes, index + 1)
            scoped = not self.language.open_enums or bool(set(before[before.index("enum") :]) & set(_SCOPED))
            for member in list(self._enumerated(inner, group, title if title.isidentifier() else "enum")):
                self.names.add(member, member.owner)
                if owner and not scoped:
                    self.names.members[owner, member.name].append(member)
                if owner or scoped:
                    self.names.members["self", member.name].append(member)
                if not scoped:
                    self.names.declared[group, -1, member.name].append(member)
        elif len(inner.nodes) == 1 and {"const", "constexpr"} & set(before[-4:-1]):
            *words, name = before
            self.names.declare([Definition(name, inner.start, group, inner.nodes, 0, 0, owner, " ".join(words))])
        elif keywords := [
            at for at, word in enumerate(before[:-1]) if word in self.language.owners and not self.language.indented
        ]:
            self._collect(inner, last_part(before[keywords[-1] + 1]))
        elif not self.language.keyed_braces:
            self._collect(inner, "")
        else:
            named = declaration_before(nodes, index, self.language) if inner.nodes[1:] or inner.text == "(" else None
            self._collect(inner, last_part(named.name) if named else owner if group.text == "(" else "")

    def _collect_parameters(self, inner: Group, group: Group, index: int) -> None:
        """A function's parameters and a loop's variable hide the constants that have their names."""
        nodes = group.nodes
        head = index - (2 if text_at(nodes, index - 1) == "=>" else 1)
        defined = text_at(nodes, index - 2) in FUNCTIONS and self.language.indented
        unbraced = self.language.key_mark == "=" and "function" in (text_at(nodes, index - back) for back in (1, 2, 4))
        if defined or (unbraced and inner.text == "("):
            self.names.declare(_variables(self.text, [item[0] for item in inner.items() if item], group))
        elif text_at(nodes, index - 1) in ("const", "let", "var") and text_at(nodes, index + 1) == "=":
            self.names.declare(_variables(self.text, [inner], group))
        elif text_at(nodes, index - 1) == "for" and text_at(inner.nodes, 1) in ("of", "in"):
            for variable in _variables(self.text, inner.nodes[:1], group):
                self.names.changes[variable.name].append(variable)
        elif inner.text == "{" or head == index - 2:
            while self.language.annotated and head > max(0, index - _LONGEST_RESULT):  # back over the result's type
                if nodes[head].text in ("(", "{", ";", "=") or nodes[head].opens_line:
                    break
                head -= 1
            if text_at(nodes, head) != "(" or text_at(nodes, head - 1) in _TESTS:
                return
            parameters = nodes[head]
            items = parameters.items() if isinstance(parameters, Group) else []
            names = [name for item in items for name in (item[-1:] if self.language.type_first else item[:2])]
            for variable in _variables(self.text, names, inner):
                self.names.declared[inner, -1, variable.name].append(variable)

    def _collect_value(self, group: Group, index: int, owner: str) -> None:
        """The definition that the `=` or `:` at nodes[index] makes."""
        nodes, node = group.nodes, group.nodes[index]
        named = declaration_before(nodes, index + 1, self.language)
        if named and named.sizes and not self.language.type_first:  # a part of it is set
            self.names.altered.add(named.name)
            self.names.assign(named.name, _variable(named.name, node, group), declares=False)
        if not named or (named.sizes and text_at(nodes, index + 1) != "{"):
            return
        first = index + 1
        while text_at(nodes, first + 1) == "=" and first < index + 2 * MOST_DEFINITIONS:  # as in A = WALL = 1
            first += 2
        words = self.text[named.start : node.start].rpartition(named.name)[0] if node.text == "=" else ""
        definition = Definition(last_part(named.name), node.start, group, nodes, first, owner=owner, type=words)
        last = next(reversed(self.names.anywhere.values()), None)
        if last_part(text_at(nodes, index + 1)) == "auto":  # Python's enums count from 1
            counted = last if last and last.owner == owner else definition._replace(nodes=[])
            definition = counted._replace(name=definition.name, position=node.start, plus=counted.plus + 1)
            if not self._counts_on(counted):
                definition = definition._replace(nodes=UNKNOWN, first=0)
        if self._is_key(node, group):
            self.names.add(definition, owner)
        elif text_at(nodes, index - 2) == ",":  # as in float A = 1, B = 2
            self.names.declare([definition._replace(type=last.type if last and last.scope is group else "")])
        else:
            hoisted = words.strip() == self.language.hoisting
            self.names.assign(named.name, definition, declares=bool(re.fullmatch(r"\w[^()]*", words)) and not hoisted)

    def _counts_on(self, last: Definition) -> bool:
        """Whether auto() is `last` plus 1. It is not in a Flag, and need not be after a second stated value."""
        if not (block := self.names.blocks.at(last.position)):
            return False
        head = self.text[block.start : min(last.position, block.start + 300)]
        bases = head.partition("(")[2].partition(")")[0]
        return not re.search(r"Flag|Str|\bstr\b", bases) and (last.plus > 0 or head.count("=") == 0)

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
                stated, count = UNKNOWN, 0
            several = isinstance(first, Token) and first.kind == "cells"
            for name in CELL.findall(self.text, first.start, first.end) if several else [first.text]:
                if self.names.macro(name, first.start):
                    stated = UNKNOWN
                yield Definition(name, first.start, scope, stated, 0, count, title)
                count += 1


def _variable(name: str, node: Node, scope: Group) -> Definition:
    """With a value that only running the code would give."""
    return Definition(last_part(name), node.start, scope, UNKNOWN, 0)


def _variables(text: str, nodes: Iterable[Node], scope: Group) -> Iterator[Definition]:
    for node in nodes:
        if isinstance(node, Group):  # a pattern, as in function f({x, y})
            yield from _variables(text, node.nodes, scope)
        for name in CELL.findall(text, node.start, node.end) if node.kind in ("word", "cells") else ():
            yield _variable(name, node, scope)
