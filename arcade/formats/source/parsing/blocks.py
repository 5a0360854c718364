"""The functions and classes of a language that marks them by indentation."""

import re
from bisect import bisect_right
from typing import NamedTuple

from .tokens import Node, text_at

FUNCTIONS = ("def", "func")
_MODIFIERS = ("async", "static")
_ENUM = re.compile(r"class \w+\(.*(?:Enum|Flag)\):")


class Block(NamedTuple):
    start: int
    indent: int
    title: str  # of a class; nothing for a function
    is_enum: bool
    outer: "Block | None"


class Blocks:
    def __init__(self, text: str, nodes: list[Node]) -> None:
        self._starts: list[int] = [0]
        self._blocks: list[Block | None] = [None]
        block = None
        for index, node in enumerate(nodes):
            if not node.opens_line:
                continue
            indent = node.start - text.rfind("\n", 0, node.start)
            while block and indent <= block.indent:
                block = block.outer
            word, following = node.text, text_at(nodes, index + 1)
            if word in _MODIFIERS and following in FUNCTIONS:
                word = following
            if word == "class":
                block = Block(node.start, indent, following, bool(_ENUM.match(text, node.start)), block)
            elif word in FUNCTIONS and following != "=":
                block = Block(node.start, indent, "", False, block)
            if block is not self._blocks[-1]:
                self._starts.append(node.start)
                self._blocks.append(block)

    def at(self, position: int) -> Block | None:
        """The innermost one."""
        return self._blocks[bisect_right(self._starts, position) - 1]

    def seen_from(self, position: int) -> list[int]:
        """The starts of those whose names can be used at `position`, from the inside out; -1 is the whole file."""
        starts: list[int] = []
        block = self.at(position)
        while block:
            if not starts or not block.title:
                starts.append(block.start)
            block = block.outer
        return [*starts, -1]
