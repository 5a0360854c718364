"""Adds a copy of a map to its source file: as the last item of its list, or declared beside it under the next name."""

import re
from collections.abc import Iterator

from ...errors import MapError
from ...i18n import _
from ..format import MapFile
from ..level_names import names_after
from ..text.document import Edit, indent_at, line_start
from ..text.positions import LocatedMap
from .cells import ArraySite
from .detection import code_in, language_of
from .parsing.branches import preprocess
from .parsing.evaluator import SourceCode
from .parsing.symbols import declaration_before, last_part
from .parsing.tokens import Group, Node, index_at, text_at
from .reader import read_source
from .search import Search

_NEEDS_NO_DECLARATION = ("python", "lua")
_OPEN_LIST = re.compile(r"^[^<]*(?:vector|List)\s*<|\[[\s,]*\]")
_FIXED_LENGTH = re.compile(r";\s*\w+\s*\]|=\s*\[\w+\]")  # as in Rust and in Go


def with_next_array(file: MapFile) -> bytes | None:
    """None if the map is written in a way that has no place for another."""
    language = language_of(file.text, file.path.suffix)
    if not language:
        return None
    text = code_in(file.text, language)
    cell = _first_cell(read_source(text, language, file.width, file.includes)[file.origin.place])
    code = preprocess(text, language, file.includes)
    source = SourceCode(code.text, language, code.unsure, code.headers)
    sites = {_first_cell(located): site for site, located in Search(source, file.width).maps}
    if cell is None or cell not in sites:
        return None
    site = sites[cell]
    if "[" in site.path:
        edits = _appended(file.text, source, site, cell)
    elif "." in site.path or language.bare:
        edits = _keyed(file.text, source, site, cell)
    else:
        edits = _declared(file.text, source, sites, cell)
    return file.document.changed(edits) if edits else None


def _first_cell(located: LocatedMap) -> int | None:
    return next((run.start for run in located.layouts[0].runs), None)


def _around(source: SourceCode, position: int) -> Iterator[tuple[Group, int]]:
    """From the outside in: each group around a position, and the index of its node that holds it."""
    node: Node = source.root
    while isinstance(node, Group) and node.nodes:
        index = max(0, index_at(node.nodes, position + 1) - 1)
        yield node, index
        node = node.nodes[index]


def _appended(text: str, source: SourceCode, site: ArraySite, cell: int) -> list[Edit]:
    name = last_part(site.path.partition("[")[0])
    for outer, index in _around(source, cell):
        listed = outer.nodes[index]
        declared = declaration_before(outer.nodes, index, source.language)
        if isinstance(listed, Group) and (last_part(declared.name) if declared else "") == name:
            size = declared.sizes[0] if declared and declared.sizes else []
            lead = source.text[line_start(source.text, declared.start) : listed.start] if declared else ""
            if not size and not _can_grow(source, lead):
                return []
            item = _item_at(listed, cell)
            return [*_room(source, outer, size, len(listed.items())), _last_item(text, listed, item)]
    return []


def _can_grow(source: SourceCode, declaration: str) -> bool:
    """A struct's fields look like a list's items, and some types state their length."""
    if source.language.type_first:
        return bool(_OPEN_LIST.search(declaration))
    return not _FIXED_LENGTH.search(declaration)


def _room(source: SourceCode, scope: Group, size: list[Node], count: int) -> list[Edit]:
    """A size that is a number grows. A constant is the user's to change, as the game's code relies on it."""
    if not size:
        return []
    declared = source.whole(size, scope)
    written = source.text[size[0].start : size[-1].end].partition(",")[0].rstrip()  # C# has [2, 3, 4]
    if written.isdecimal():
        return [Edit(size[0].start, size[0].start + len(written), str(max(int(written), count + 1)))]
    if isinstance(declared, int) and declared > count:
        return []
    cause = _(
        "The list has no room for another map. Raise {name} to {size}, and try again.", name=written, size=count + 1
    )
    raise MapError(cause, source.line_at(size[0].start))


def _keyed(text: str, source: SourceCode, site: ArraySite, cell: int) -> list[Edit]:
    holder = _holder(source, site, cell)[0]
    item = _item_at(holder, cell)
    name = last_part(site.path)
    edit = _last_item(text, holder, item)
    return [edit._replace(text=edit.text.replace(name, _free_name(name, source), 1))] if holder.text == "{" else []


def _item_at(listed: Group, position: int) -> list[Node]:
    return next(item for item in listed.items() if item and position < item[-1].end)


def _last_item(text: str, listed: Group, item: list[Node]) -> Edit:
    """A copy of the item, after the list's last."""
    start = item[0].start
    end = listed.items()[-1][-1].end
    return Edit(end, end, f",\n{indent_at(text, start)}{text[start : item[-1].end]}")


def _declared(text: str, source: SourceCode, sites: dict[int | None, ArraySite], cell: int) -> list[Edit]:
    """Declare a copy of the map, after the last map that is named like it."""
    site = sites[cell]
    start, end = _statement(source, site, cell)
    named = re.search(rf"(?<![\w$]){re.escape(site.path)}(?![\w$])", source.text[start:cell])
    if not site.path or not named or not _is_declaration(source, source.text[start : start + named.start()]):
        return []
    copy = text[start : start + named.start()] + _free_name(site.path, source) + text[start + named.end() : end]
    for other_cell, other in sites.items():
        if other_cell and other.scope is site.scope and _letters(other.path) == _letters(site.path):
            end = max(end, _statement(source, other, other_cell)[1])
    return [Edit(end, end, "\n\n" + copy)]


def _is_declaration(source: SourceCode, lead: str) -> bool:
    """Whether these words before a name declare it. `Stage::map` and a bare `map` are declared elsewhere."""
    if re.search(r"[=;{(#]|::\s*$", lead):
        return False
    is_member = lead.endswith(".")
    if source.language.name in _NEEDS_NO_DECLARATION or (is_member and source.language.name == "javascript"):
        return True
    return bool(lead.strip()) and not is_member


def _holder(source: SourceCode, site: ArraySite, cell: int) -> tuple[Group, int]:
    """The group that the map's name stands in, and the index of its node with the cells."""
    holders = [(group, index) for group, index in _around(source, cell) if group.start < site.start or not group.parent]
    return holders[-1]


def _statement(source: SourceCode, site: ArraySite, cell: int) -> tuple[int, int]:
    """The start and end of the statement that declares a map, from the start of its first line."""
    holder, index = _holder(source, site, cell)
    nodes = holder.nodes
    while nodes[index].text != ";" and index + 1 < len(nodes):
        if nodes[index + 1].opens_line and text_at(nodes, index + 1) != ";":
            break
        index += 1
    return line_start(source.text, site.start), nodes[index].end


def _free_name(name: str, source: SourceCode) -> str:
    taken = set(re.findall(r"[\w$]+", source.text))
    return next(each for each in names_after(name) if each not in taken)


def _letters(name: str) -> str:
    return re.sub(r"\d", "", name)
