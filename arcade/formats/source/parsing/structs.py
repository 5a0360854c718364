"""The sizes that a C list takes from its type: those of a struct's member, a typedef or a std::array."""

from collections.abc import Iterator
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from ..language import Language
from .symbols import declaration_before, last_part
from .tokens import Group, Node, index_at, split_cells, text_at

_KEYWORDS = ("struct", "class")
_NO_MEMBERS = {"static", "typedef", "using", "friend"}
_LONGEST_HEAD = 24  # nodes of a declaration


class CType(NamedTuple):
    sizes: list[list[Node]]  # the outermost first
    struct: Group | None = None  # the body of its elements' struct
    is_sure: bool = True  # False for a list that is somewhere in this type, we cannot tell where


class Structs:
    def __init__(self, text: str, root: Group, language: Language) -> None:
        self._text = text
        self._language = language
        self._named: dict[str, CType] = {}
        self._members: dict[Group, dict[str, CType]] = {}
        self._lists: dict[Group, CType | None] = {}
        self._has_types = language.fills_rows and any(word in text for word in (*_KEYWORDS, "typedef", "array"))
        if self._has_types:
            self._collect(root)

    def type_of(self, braces: Group) -> CType | None:
        """What the braces fill, if that is, or is part of, a type with sizes."""
        outer = braces.parent
        if not outer or braces.text != "{" or braces in self._members or not self._has_types:
            return None
        if braces not in self._lists:
            whole = self.type_of(outer)
            index = index_at(outer.nodes, braces.start)
            self._lists[braces] = self._part(whole, outer.nodes, index) if whole else self._declared(outer.nodes, index)
        return self._lists[braces]

    def possible_sizes(self, braces: Group) -> list[list[list[Node]]]:
        """The height and width of each grid that the braces may fill, where we cannot tell which."""
        kind = self.type_of(braces)
        if not kind or kind.is_sure:
            return []
        parts = self._members[kind.struct].values() if kind.struct else [kind]
        return [part.sizes[-2:] for part in parts if len(part.sizes) > 1 and all(part.sizes[-2:])]

    def _collect(self, scope: Group) -> None:
        nodes = scope.nodes
        typedef = None  # where the one that is being read starts
        for index, node in enumerate(nodes):
            if isinstance(node, Group) and node.text == "{":
                self._collect(node)
                tagged = text_at(nodes, index - 2) in _KEYWORDS
                if tagged or text_at(nodes, index - 1) in _KEYWORDS:
                    self._members[node] = dict(self._fields(node.nodes))
                if tagged:
                    self._named[nodes[index - 1].text] = CType([], node)
            elif node.text == "typedef":
                typedef = index
            elif node.text == ";" and typedef is not None:
                names = self._declarators(nodes[typedef:index])
                self._named |= {name: kind for name, kind in names if kind.sizes or kind.struct}
                typedef = None

    def _fields(self, body: list[Node]) -> Iterator[tuple[str, CType]]:
        for statement in _split(body, ";"):
            if not _NO_MEMBERS & {node.text for node in statement}:
                yield from self._declarators(statement)

    def _declarators(self, statement: list[Node]) -> Iterator[tuple[str, CType]]:
        """The names in `Cell a, b[2][3]`, each with its type."""
        base = None
        for nodes in _split(statement, ","):
            marks = [node.text for node in nodes]
            nodes = nodes[: marks.index("=")] if "=" in marks else nodes
            words = [node for node in nodes if node.kind == "word"]
            if not words:
                continue
            base = base or self._base([node for node in nodes if node.start < words[-1].start])
            sizes = [node.nodes for node in nodes if isinstance(node, Group) and node.text == "["]
            yield words[-1].text, CType([]) if "*" in marks else base._replace(sizes=sizes + base.sizes)

    def _base(self, nodes: list[Node]) -> CType:
        """The type that the nodes before a name state."""
        for node in reversed(nodes):
            if isinstance(node, Group) and node in self._members:
                return CType([], node)
            if named := self._named.get(last_part(node.text)):
                return named._replace(is_sure=all(each.text != "<" for each in nodes))
        if sum(last_part(node.text) == "array" for node in nodes) > 1:  # its braces may be doubled or left out
            _type, *ends = _split(nodes, ",")
            return CType([list(takewhile(lambda node: node.text != ">", end)) for end in ends[::-1]], is_sure=False)
        return CType([])

    def _declared(self, nodes: list[Node], index: int) -> CType | None:
        declared = declaration_before(nodes, index, self._language)
        if not declared:
            return None
        statements = _split(nodes[max(0, index - _LONGEST_HEAD) : index], ";")
        head = statements[-1] if statements else []
        names = [place for place, node in enumerate(head) if node.text == declared.name]
        before = head[: names[-1]] if names else []
        if any(node.text == "(" for node in before):  # a function stands before it
            before = before[index_at(before, declared.start) :]
        base = self._base(before)
        return base._replace(sizes=declared.sizes + base.sizes) if base.sizes or base.struct else None

    def _part(self, whole: CType, nodes: list[Node], index: int) -> CType:
        """The type of the braces at nodes[index], within a list of the type `whole`."""
        if not whole.is_sure:
            return whole
        if whole.sizes or not whole.struct:
            return whole._replace(sizes=whole.sizes[1:])
        members = self._members[whole.struct]
        if text_at(nodes, index - 1) == "=":  # as in .tiles = {
            member = members.get(last_part(text_at(nodes, index - 2)))
        else:
            member = self._in_turn(whole.struct, nodes, index)
        return member or whole._replace(is_sure=False)

    def _in_turn(self, struct: Group, nodes: list[Node], index: int) -> CType | None:
        """The member whose turn it is, unless a constructor, a named member or a list without braces hides that."""
        members = list(self._members[struct].values())
        if any(node.text in ("(", "<") for node in struct.nodes):
            return None
        place = 0
        for node in islice(nodes, index):
            items = split_cells(self._text[node.start : node.end]) if node.kind == "cells" else []
            for offset, item in enumerate(items):
                if place + offset >= len(members) or _needs_braces(members[place + offset], item):
                    return None
            place += max(len(items) - 1, 0)
            if node.text == ",":
                place += 1
            if node.text == "=" or place >= len(members):
                return None
        return members[place] if members else None


def _needs_braces(member: CType, item: str) -> bool:
    return bool(member.sizes or member.struct) and not item.startswith('"')


def _split(nodes: list[Node], mark: str) -> list[list[Node]]:
    return [list(run) for is_mark, run in groupby(nodes, lambda node: node.text == mark) if not is_mark]
