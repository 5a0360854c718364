"""Which syntax a Tiled file has."""

from functools import cache, partial

from . import lua
from .elements import Node
from .files import JSON_START
from .reader import tile_layers
from .spans import Syntax
from .table_syntax import JSON, LUA, TableSyntax, json_members
from .xml_syntax import XmlSyntax


def syntax_of(text: str, root: Node) -> Syntax:
    layers = tile_layers(root)
    if (start := lua.table_start(text)) is not None:
        return TableSyntax(text, root, layers, start, lua.LuaTable(text, start).members.__getitem__, LUA)
    if json_start := JSON_START.match(text):
        return TableSyntax(text, root, layers, json_start.end(), cache(partial(json_members, text)), JSON)
    return XmlSyntax(text, root, layers)
