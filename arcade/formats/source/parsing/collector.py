"""Finds the definitions in a source file, and enters them in its table of symbols."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from ..language import Language
from .blocks import FUNCTIONS
from .enums import cases, counted_constants, members
from .headers import Header
from .symbols import MOST_DEFINITIONS, UNKNOWN, Definition, Symbols, declaration_before, last_part
from .tokens import CELL, Group, Node, index_at, text_at

_MACRO = re.compile(r"(?:\\\r?\n|/\*[\s\S]*?\*/|.)*+")
_SCOPED = ("class", "struct")  # after `enum`
_LONGEST_RESULT = 12  # nodes of the type that a function returns
_LONGEST_HEAD, _LONGEST_LINE = 10, 40  # nodes
_TESTS = ("if", "while", "switch")
_UPDATES = {"++", "--", "+=", "-=", "*=", "/=", "//=", "%=", "**=", "|=", "&=", "^=", "<<=", ">>="}


class Collector:
    def __init__(self, text: str, root: Group, language: Language, headers: Sequence[Header]) -> None:
        self.text = text
        self.language = language
        self.names = Symbols(text, root, language, headers)
        self._collect(root, "")

    def _collect(self, group: Group, owner: str) -> None:
        """`owner` is the class, namespace or object whose members `group` holds."""
        for index, node in self.names.in_compiled_order(group):
            if node.opens_line and self._is_indented(group):
                block = self.names.blocks.at(node.start)
                owner = block.title if block else ""
            if isinstance(node, Group):
                self._collect_parameters(node, group, index)
                self._collect_inside(node, group, index, owner)
            elif node.text == "=" and self._unpacks(group, index):
                for definition in self._unpacked(group, index):
                    self.names.declare(definition)
            elif node.text == "=" or self._is_key(node, group):
                self._collect_value(group, index, owner)
            elif node.text.startswith("#") and node.text.endswith(("define", "undef")):
                self._collect_macro(group, index)
            else:
                self._collect_variables(group, index, owner)

    def _is_indented(self, group: Group) -> bool:
        return self.language.indented and not group.parent

    def _unpacks(self, group: Group, index: int) -> bool:
        """Whether the `=` at nodes[index] sets several names."""
        may_unpack = self._is_indented(group) or (self.language.unpacks and not self._is_key(group.nodes[index], group))
        return may_unpack and text_at(group.nodes, index - 2) == ","

    def _collect_macro(self, group: Group, index: int) -> None:
        nodes, directive = group.nodes, group.nodes[index]
        line = _MACRO.match(self.text, directive.start)
        stop = index_at(nodes, line.end() if line else 0)
        macro = Definition(text_at(nodes, index + 1), directive.start, group, nodes[index:stop], 2)
        self.names.macros[macro.name].append(macro)
        self.names.macro_lines.append(range(directive.start, macro.nodes[-1].end))
        if directive.text.endswith("define"):
            self.names.add(macro)

    def _collect_variables(self, group: Group, index: int, owner: str) -> None:
        """The names whose values only running the code would give."""
        nodes, node = group.nodes, group.nodes[index]
        if node.text in self.language.binders:
            rest = nodes[index + 1 : index + _LONGEST_LINE]
            self._hide(takewhile(lambda name: not name.opens_line and name.text not in ("in", "=", "{"), rest), group)
        elif node.text == "." and text_at(nodes, index + 1) == ".":  # a spread
            self.names.altered.add(owner)
        elif node.text in _UPDATES:
            follows_name = index and nodes[index - 1].kind == "word" and not node.opens_line
            changed = text_at(nodes, index - 1 if follows_name else index + 1)
            self.names.assign(changed, _variable(changed, node, group))

    def _is_key(self, mark: Node, group: Group) -> bool:
        return mark.text == self.language.key_mark and group.text == "{" and self.language.keyed_braces

    def _collect_inside(self, inner: Group, group: Group, index: int, owner: str) -> None:
        nodes, language = group.nodes, self.language
        head = _head_of_braces(nodes, index)
        owners = [name for word, name in pairwise(head) if word in language.owners]
        if language.iota and inner.text == "(" and text_at(nodes, index - 1) in language.declarers:
            self._collect_constants(inner, group)
        elif "enum" in head:
            self._collect_enum(inner, group, head[head.index("enum") + 1 :], owner)
        elif len(inner.nodes) == 1 and {"const", "constexpr"} & set(head[-4:-1]):  # const int WALL{1}
            *words, name = head
            self.names.declare(Definition(name, inner.start, group, inner.nodes, 0, 0, owner, " ".join(words)))
        elif owners and not language.indented:
            self._collect(inner, last_part(owners[-1]))
        elif not language.keyed_braces:
            self._collect(inner, "")
        elif (len(inner.nodes) > 1 or inner.text == "(") and (named := declaration_before(nodes, index, language)):
            self._collect(inner, last_part(named.name))
        else:
            self._collect(inner, owner if group.text == "(" else "")

    def _collect_constants(self, block: Group, scope: Group) -> None:
        constants = list(counted_constants(block, scope))
        for constant in constants:
            self.names.declare(constant)
        if any(node.text == "iota" for node in block.nodes):
            self.names.enums[block.start] = constants

    def _collect_enum(self, enum: Group, scope: Group, head: list[str], owner: str) -> None:
        """`head` has the words between `enum` and the brace. With no name there, it may follow, as in a typedef."""
        titles = [word for word in head if word not in _SCOPED]
        title = titles[0] if titles and titles[0] != ":" else text_at(scope.nodes, index_at(scope.nodes, enum.end))
        title = title if title.isidentifier() else "enum"
        if self.language.enum_cases:
            self.names.enums[enum.start] = list(cases(self.text, enum, scope, title))
            for member in self.names.enums[enum.start]:
                self.names.add(member, title, "case")
            self._collect(enum, title)
            return
        scoped = not self.language.open_enums or titles != head
        self.names.enums[enum.start] = list(members(self.text, enum, scope, title, self.names))
        for member in self.names.enums[enum.start]:
            if scoped:
                self.names.add(member, title, "self")
            else:
                self.names.add(member, title)
                self.names.declare(member._replace(owner=owner))

    def _collect_parameters(self, inner: Group, group: Group, index: int) -> None:
        """A function's parameters and a loop's variable hide the constants that have their names."""
        nodes, before = group.nodes, text_at(group.nodes, index - 1)
        in_python = self.language.indented and text_at(nodes, index - 2) in FUNCTIONS
        in_lua = self.language.key_mark == "=" and "function" in (text_at(nodes, index - back) for back in (1, 2, 4))
        if in_python or (in_lua and inner.text == "("):
            self._hide([item[0] for item in inner.items() if item], group)
        elif before in ("const", "let", "var") and text_at(nodes, index + 1) == "=":
            self._hide([inner], group)
        elif before == "for" and text_at(inner.nodes, 1) in ("of", "in"):
            self._hide(inner.nodes[:1], group)
        elif inner.text == "{" or before == "=>":
            self._hide(self._parameters_before(nodes, index), inner)

    def _hide(self, nodes: Iterable[Node], scope: Group) -> None:
        for node in nodes:
            if isinstance(node, Group):  # a pattern, as in function f({x, y})
                self._hide(node.nodes, scope)
            elif node.kind in ("word", "cells"):
                for name in CELL.findall(self.text, node.start, node.end):
                    self.names.hide(last_part(name), scope, node.start)

    def _parameters_before(self, nodes: list[Node], body: int) -> list[Node]:
        at = body - 2 if text_at(nodes, body - 1) == "=>" else body - 1
        while self.language.annotated and at > max(0, body - _LONGEST_RESULT):  # back over the result's type
            if nodes[at].text in ("(", "{", ";", "=") or nodes[at].opens_line:
                break
            at -= 1
        if text_at(nodes, at) != "(" or text_at(nodes, at - 1) in _TESTS:
            return []
        parameters = nodes[at]
        items = parameters.items() if isinstance(parameters, Group) else []
        return [name for item in items for name in (item[-1:] if self.language.type_first else item[:2])]

    def _collect_value(self, group: Group, index: int, owner: str) -> None:
        """The definition that the `=` or `:` at nodes[index] makes."""
        nodes, node = group.nodes, group.nodes[index]
        named = declaration_before(nodes, index + 1, self.language)
        if named and named.sizes and not self.language.type_first:  # a part of it is set
            self.names.altered.add(named.name)
            self.names.assign(named.name, _variable(named.name, node, group))
        if not named or (named.sizes and text_at(nodes, index + 1) != "{"):
            return
        first = index + 1
        while text_at(nodes, first + 1) == "=" and first < index + 2 * MOST_DEFINITIONS:  # as in A = WALL = 1
            first += 2
        words = self.text[named.start : node.start].rpartition(named.name)[0] if node.text == "=" else ""
        definition = Definition(last_part(named.name), node.start, group, nodes, first, owner=owner, type=words)
        block = self.names.blocks.at(node.start)
        if block and block.is_enum and not group.parent:
            self.names.enums[block.start].append(definition)
        if self._is_key(node, group):
            self.names.add(definition, owner)
        elif text_at(nodes, index - 2) == ",":  # as in float A = 1, B = 2
            last = next(reversed(self.names.anywhere.values()), None)
            self.names.declare(definition._replace(type=last.type if last and last.scope is group else ""))
        else:
            self.names.assign(named.name, definition)

    def _unpacked(self, group: Group, index: int) -> Iterator[Definition]:
        """Python's `WALL, FLOOR = 1, 0` and `FLOOR, WALL = range(2)`."""
        nodes = group.nodes
        first = index - 1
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


def _head_of_braces(nodes: list[Node], index: int) -> list[str]:
    """What leads up to the braces at nodes[index], as `enum class Tile : int` does."""
    if nodes[index].text != "{":
        return []
    backwards = (node.text for node in reversed(nodes[max(0, index - _LONGEST_HEAD) : index]) if node.text != "[")
    return list(takewhile(lambda text: text not in (";", "=", "(", "{"), backwards))[::-1]


def _variable(name: str, node: Node, scope: Group) -> Definition:
    """With a value that only running the code would give."""
    return Definition(last_part(name), node.start, scope, UNKNOWN, 0)
