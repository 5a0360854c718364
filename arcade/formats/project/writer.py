"""Changing entries of a project file. Its comments, its order and its other entries stay as they are."""

import codecs
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.container import OutOfOrderTableProxy
from tomlkit.items import InlineTable, Item, Table

from ...errors import MapError
from ...i18n import _
from ...tilemap.art import Clipping
from ..files import replace_file
from .comments import keeping_comments
from .entries import ART_TABLES, Entries, EntryKey
from .reader import ProjectFile, text_of

BY_ROLE = ("roles", "objects")  # written as lists, under each role
LONGEST_LINE = 100  # a longer list gets a line for each item
MOST_INLINE = 4  # names; more get a line each


def with_entries(
    project: ProjectFile, files: Sequence[str], changes: Entries, notes: Mapping[EntryKey, str] | None = None
) -> ProjectFile:
    """The file with these changes in its last table for exactly these patterns, or in a new one. Nothing is saved.

    A note becomes the comment of its entry's line, unless that has one.
    """
    alike = [index for index, table in enumerate(project.tables) if table.files == list(files)]
    if alike:
        return with_changes(project, alike[-1], changes, notes)
    text = text_of(project.data or b"", project.path).rstrip("\n")
    table = "[[maps]]\n" + tomlkit.dumps({"files": list(files)})
    longer = _with_text(project, f"{text}\n\n{table}" if text else table)
    return with_changes(longer, len(project.tables), changes, notes)


def with_changes(
    project: ProjectFile, index: int, changes: Entries, notes: Mapping[EntryKey, str] | None = None
) -> ProjectFile:
    """The file with these changes and notes in the table at this index. Nothing is saved."""
    plain = {key: _plain(project, key, value) for key, value in changes.items()}

    def edit(text: str) -> str:
        document = tomlkit.parse(text)
        table = _table_at(document, index)
        for key, value in plain.items():
            _put(_holder(table, key), key, value, changes)
        for key, note in (notes or {}).items():
            _comment(_holder(table, key), key, note)
        return document.as_string()

    try:
        return _with_text(project, keeping_comments(text_of(project.data or b"", project.path), edit))
    except (tomlkit.exceptions.TOMLKitError, ValueError, LookupError, MapError):
        cause = _("This entry cannot be changed as it is written. Write its table with [headers] instead of dots.")
        raise MapError(cause, path=project.path) from None


def with_file(project: ProjectFile, index: int, pattern: str) -> ProjectFile:
    """The table at this index is about one more file."""
    document = tomlkit.parse(text_of(project.data or b"", project.path))
    table = _table_at(document, index)
    if not isinstance(table["files"], list):
        table["files"] = [table["files"]]
    table["files"].append(pattern)
    return _with_text(project, document.as_string())


def save_project(changed: ProjectFile, former: ProjectFile) -> None:
    """Raises ChangedOnDisk if the file is no longer `former`."""
    if changed.data is not None and changed.data != former.data:
        replace_file(changed.path, changed.data, former.data)


def _with_text(project: ProjectFile, text: str) -> ProjectFile:
    """It is read again, so a file that we could not read is never saved."""
    old = project.data or b""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    return ProjectFile.parse(project.path, mark + text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode())


def _table_at(document: Any, index: int) -> Any:
    """A lone table may be written as [maps]."""
    return document["maps"][index] if isinstance(document["maps"], list) else document["maps"]


def _holder(table: Any, key: EntryKey) -> Any:
    """The table itself, or that of the key's layer."""
    layer = key.layer
    if layer is None:
        return table
    if layer in table.get("layer_art", ()):
        return table["layer_art"][layer]
    return _inner(_inner(table, "layer", tomlkit.table(is_super_table=True)), layer, tomlkit.table())


def _inner(table: Any, name: str, new: Table | InlineTable) -> Any:
    if name not in table:
        table[name] = tomlkit.inline_table() if isinstance(table, InlineTable) else new
    return table[name]


def _put(table: Any, key: EntryKey, value: Any, changes: Entries) -> None:
    if key.item is None:
        _set(table, key.name, value)
        return
    is_long = key.name in ART_TABLES or (key.name == "names" and _are_many(key, changes))
    if isinstance(table.get(key.name), OutOfOrderTableProxy):  # scattered dotted keys, which tomlkit edits wrongly
        gathered = tomlkit.inline_table()
        gathered.update(table[key.name].unwrap())
        del table[key.name]
        table[key.name] = gathered
    inner = _inner(table, key.name, tomlkit.table() if is_long else tomlkit.inline_table())
    if key.name in BY_ROLE:
        _list_under(inner, key.item, value)
    else:
        _set(inner, str(key.item), value)
    if isinstance(inner, InlineTable):
        _respace(table, key.name)


def _are_many(key: EntryKey, changes: Entries) -> bool:
    return sum((other.name, other.layer) == (key.name, key.layer) for other in changes) > MOST_INLINE


def _set(table: Any, name: str, value: Any) -> None:
    if isinstance(value, list) and len(str(value)) > LONGEST_LINE and isinstance(table, Table):
        lines = tomlkit.array().multiline(True)
        lines.extend(value)
        table[name] = lines
    elif value is not None:
        table[name] = value
    elif name in table:
        del table[name]


def _list_under(roles: Any, item: int | str, role: str | None) -> None:
    if role and role not in roles:
        roles[role] = []
    for name in list(roles):
        if not isinstance(roles[name], list):
            roles[name] = [roles[name]]
        listed = roles[name]
        if name == role and item not in listed:
            listed.append(item)
        elif name != role and item in listed:
            while item in listed:
                listed.remove(item)
            if not listed:
                del roles[name]


def _respace(table: Any, name: str) -> None:
    """tomlkit leaves uneven spaces in an inline table that it has changed."""
    inner = table[name]
    if not inner:
        del table[name]
        return
    pairs = [f"{tomlkit.key(key).as_string()} = {inner.item(key).as_string()}" for key in inner]
    table[name] = tomlkit.value("{ " + ", ".join(pairs) + " }")


def _comment(table: Any, key: EntryKey, note: str) -> None:
    line = table.item(key.name) if isinstance(table, Table) and key.name in table else None
    if isinstance(line, Item) and not line.trivia.comment:
        line.comment(" ".join(note.split()))


def _plain(project: ProjectFile, key: EntryKey, value: Any) -> Any:
    """A value as TOML holds it."""
    if isinstance(value, Path):
        return project.name_of(value)
    if isinstance(value, Clipping):
        table = tomlkit.inline_table()
        table.update(value.as_table(project.name_of(value.file)))
        return tomlkit.value("{ " + table.as_string()[1:-1] + " }")
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, tuple | list):
        return value
    if key.name == "color_key":
        return bytes(value).hex()
    if key.name == "chip":
        return value[0] if value[0] == value[1] else list(value)
    if key.name == "layers":
        return [[project.name_of(path), pick] if pick else project.name_of(path) for path, pick in value]
    return [project.name_of(path) for path in value]
