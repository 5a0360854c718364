"""A Lua file that returns a table, as plain data. Nothing is run."""

from ..text.cell_values import NUMBER
from .evaluator import Source
from .languages import LUA
from .strings import Text
from .tokens import Group, Node, split_cells, text_at

Data = bool | int | float | str | list["Data"] | dict[str | int, "Data"] | None

_WORDS: dict[str, Data] = {"true": True, "false": False, "nil": None}


def returned_table(text: str) -> Data:
    """A table with keys is a dict, and any other is a list. None, if the file does not end by returning a table."""
    source = Source(text, LUA)
    nodes = source.root.nodes
    returns = text_at(nodes, len(nodes) - 2) == "return" and nodes[-1].text == "{"
    return _data(source, nodes[-1:], source.root) if returns else None


def _data(source: Source, nodes: list[Node], scope: Group) -> Data:
    if not nodes:
        raise source.error("A value is missing from this table.", scope.start)
    if len(nodes) == 1 and isinstance(table := nodes[0], Group) and table.text == "{":
        return _table(source, table)
    if all(node.kind != "string" for node in nodes):
        return _word(source, source.text[nodes[0].start : nodes[-1].end], scope, nodes[0].start)
    if not isinstance(value := source.whole(nodes, scope), Text):
        raise source.error("This value is code, which is never run.", nodes[0].start)
    return value.value


def _word(source: Source, word: str, scope: Group, position: int) -> Data:
    if word in _WORDS:
        return _WORDS[word]
    if (number := NUMBER.fullmatch(word)) and number["fraction"] and not number["suffix"] and "_" not in word:
        return float(word)
    if not isinstance(value := source.word(word, scope, position), int | Text):
        raise source.error("This value is code, which is never run.", position)
    return value.value if isinstance(value, Text) else value


def _table(source: Source, table: Group) -> Data:
    if not table.closed:
        raise source.error("The table that starts here is never closed.", table.start)
    listed, keyed = list[Data](), dict[str | int, Data]()
    for nodes in table.items():
        if text_at(nodes, 1) == "=":
            key = _data(source, nodes[0].nodes, table) if isinstance(nodes[0], Group) else nodes[0].text
            keyed[key if isinstance(key, str | int) else str(key)] = _data(source, nodes[2:], table)
        elif nodes and nodes[0].kind == "cells":
            words = split_cells(source.text[nodes[0].start : nodes[0].end])
            values = {word: _word(source, word, table, nodes[0].start) for word in set(words)}
            listed += map(values.__getitem__, words)
        else:
            listed.append(_data(source, nodes, table))
    return keyed | dict(enumerate(listed, 1)) if keyed else listed
