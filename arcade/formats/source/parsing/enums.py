"""Numbers the members of enums: C's and those like it, Go's blocks of constants, and Swift's cases."""

from collections.abc import Iterator

from .symbols import UNKNOWN, Definition, Symbols
from .tokens import CELL, Group, Node, Token, text_at


def members(text: str, enum: Group, scope: Group, title: str, names: Symbols) -> Iterator[Definition]:
    """Each counts on from the last stated value. After a macro, which may stand for several, they are unknown."""
    stated: list[Node] = []
    count = 0
    for item in filter(None, enum.items()):
        first, marks = item[0], [node.text for node in item]
        if "=" in marks and not first.text.startswith("#"):
            stated, count = item[marks.index("=") + 1 :], 0
        elif first.kind == "mark" or set(marks[1:]) - {"[", ";"}:
            stated, count = UNKNOWN, 0
        for name in CELL.findall(text, first.start, first.end) if first.kind == "cells" else [first.text]:
            if names.macro(name, first.start):
                stated = UNKNOWN
            yield Definition(name, first.start, scope, stated, 0, count, title)
            count += 1


def counted_constants(block: Group, scope: Group) -> Iterator[Definition]:
    """A line with no value repeats the one above, and `iota` is the line's number."""
    stated = UNKNOWN
    for count, line in enumerate(_statements(block)):
        marks = [node.text for node in line]
        if "=" in marks:
            stated = UNKNOWN if "," in marks else line[marks.index("=") + 1 :] or UNKNOWN
        value = [Token("word", str(count), node.start, node.end) if node.text == "iota" else node for node in stated]
        yield Definition(marks[0], line[0].start, scope, value, 0)


def cases(text: str, enum: Group, scope: Group, title: str) -> Iterator[Definition]:
    stated: list[Node] = []
    count = 0
    for line in _statements(enum):
        if line[0].text != "case":
            continue
        for item in filter(None, Group("", 0, 0, nodes=line[1:]).items()):
            if text_at(item, 1) == "=":
                stated, count = item[2:], 0
            for name in CELL.finditer(text, item[0].start, item[0].end):
                yield Definition(name[0], name.start(), scope, stated, 0, count, title)
                count += 1


def _statements(group: Group) -> list[list[Node]]:
    lines: list[list[Node]] = [[]]
    for index, node in enumerate(group.nodes):
        if node.text == ";" or (node.opens_line and text_at(group.nodes, index - 1) not in (",", "=", "+", "|")):
            lines.append([])
        if node.text != ";":
            lines[-1].append(node)
    return [line for line in lines if line]
