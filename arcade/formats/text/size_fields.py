"""Updating the numbers that state a map's size. A constant is changed only if the user has agreed to that."""

import re
from collections.abc import Iterable
from pathlib import Path

from ...errors import MapError, Redefinition, SizeIsConstant
from ...i18n import _
from ...tilemap.model import TileMap
from ..format import MapFile
from .document import Document, Edit, line_at, line_start
from .positions import SizeField


def size_edits(file: MapFile, fields: Iterable[SizeField], old: TileMap, new: TileMap) -> list[Edit]:
    """The edits to the file itself. Those to its headers are made in `file.includes`."""
    growths = _growths(fields, old, new)
    paths = dict.fromkeys(field.header for field in growths)
    documents = {path: Document(file.includes.files[path]) if path else file.document for path in paths}
    edits = {
        field: Edit(field.start, field.end, str(int(documents[field.header].text[field.start : field.end]) + growth))
        for field, growth in growths.items()
    }
    asked = [
        _redefinition(field.constant, field.header or file.path, documents[field.header].text, edit)
        for field, edit in edits.items()
        if field.constant and field.constant not in new.may_redefine
    ]
    if asked:
        raise SizeIsConstant(asked)
    for path in filter(None, paths):
        file.includes.files[path] = documents[path].changed(edits[field] for field in edits if field.header == path)
    return [edit for field, edit in edits.items() if not field.header]


def _growths(fields: Iterable[SizeField], old: TileMap, new: TileMap) -> dict[SizeField, int]:
    """How much each number grows, for those that do. One that is spare room, such as a string's, stays as spare."""
    by_axis = [after - before for before, after in zip(_sizes(old), _sizes(new), strict=True)]
    growths: dict[SizeField, int] = {}
    for field in fields:
        growth = by_axis[field.axis]
        if growth and field.refusal:
            raise MapError(field.refusal)
        if not field.refusal and growths.setdefault(field._replace(axis=0), growth) != growth:
            raise MapError(_("{name} gives both the width and the height, so they change alike.", name=field.constant))
    return {field: growth for field, growth in growths.items() if growth}


def _sizes(tilemap: TileMap) -> tuple[int, int, int]:
    return tilemap.height, tilemap.width, tilemap.height * tilemap.width


def _redefinition(name: str, path: Path, text: str, edit: Edit) -> Redefinition:
    before = text[line_start(text, edit.start) : edit.start][-60:]
    statement = re.sub(r"\s+", " ", before + text[edit.start : edit.end]).strip()
    return Redefinition(name, path, line_at(text, edit.start), statement, edit.text)
