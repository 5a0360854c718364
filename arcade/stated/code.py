"""A source file of a project, as the source reader's tokens. So comments are skipped, and constants have values."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..formats.format import MapFile
from ..formats.source.language import Language
from ..formats.source.parsing.branches import preprocess
from ..formats.source.parsing.evaluator import SourceCode
from ..formats.source.parsing.symbols import Definition, last_part
from ..formats.source.parsing.tokens import CELL, Group, Node, Token, text_at
from ..formats.source.parsing.values import Value

_QUOTED = re.compile(r"""(?s)[\w$@]*(["'`])(.*)\1""")


class Call(NamedTuple):
    name: str
    brackets: Group
    arguments: list[list[Node]]


class CodeFile:
    def __init__(self, file: MapFile, name: str, language: Language, with_headers: bool) -> None:
        """`name` is the file's path within its project."""
        self.path: Path = file.path
        self.name = name
        code = preprocess(file.text, language, file.includes if with_headers else None)
        self.source = SourceCode(code.text, language, code.unsure, code.headers)

    def place(self, position: int) -> str:
        return f"{self.name}:{self.source.line_at(position)}"

    def written(self, node: Node) -> str:
        return self.source.text[node.start : node.end]

    def value(self, nodes: list[Node], scope: Group) -> Value:
        return self.source.whole(nodes, scope)

    @cached_property
    def nodes(self) -> list[tuple[Group, int, Node]]:
        """Each of the file's own, in order, with its group and its index there."""
        return [(group, index, node) for group, index, node in walk(self.source.root) if self._is_own(node.start)]

    @cached_property
    def strings(self) -> list[Node]:
        return [node for _group, _index, node in self.nodes if node.kind == "string"]

    @cached_property
    def calls(self) -> list[Call]:
        """Every word that is followed by round brackets, so a function's definition counts too."""
        return [
            Call(last_part(group.nodes[index - 1].text), node, self._arguments(node))
            for group, index, node in self.nodes
            if isinstance(node, Group) and node.text == "(" and index and group.nodes[index - 1].kind == "word"
        ]

    @cached_property
    def constants(self) -> list[Definition]:
        """The first definition of each name, in order."""
        firsts = {each.position: each for each in self.source.names.anywhere.values() if self._is_own(each.position)}
        return [firsts[position] for position in sorted(firsts)]

    def _is_own(self, position: int) -> bool:
        return position < self.source.own_end

    def _arguments(self, brackets: Group) -> list[list[Node]]:
        arguments: list[list[Node]] = []
        for item in filter(None, brackets.items()):
            if item[0].kind == "cells":  # one token for several plain arguments
                words = CELL.finditer(self.source.text, item[0].start, item[0].end)
                arguments += [[Token("word", word[0], *word.span())] for word in words]
            else:
                arguments.append(item)
        return arguments


def walk(group: Group) -> Iterator[tuple[Group, int, Node]]:
    for index, node in enumerate(group.nodes):
        yield group, index, node
        if isinstance(node, Group):
            yield from walk(node)


def strings_in(nodes: list[Node]) -> list[str]:
    """The texts of the string literals among the nodes, at any depth."""
    return [unquoted(node) for _group, _index, node in walk(Group("", 0, 0, nodes=nodes)) if node.kind == "string"]


def unquoted(string: Node) -> str:
    """A string literal's text as it is written, with any placeholders."""
    return match[2] if (match := _QUOTED.fullmatch(string.text)) else ""


def is_cell(nodes: list[Node], index: int) -> bool:
    """Whether something like `map[y][x]` starts at nodes[index]."""
    return text_at(nodes, index + 1) == text_at(nodes, index + 2) == "[" and nodes[index].kind == "word"
