"""Writers for .csv, .txt and .json."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from ...errors import MapError
from ...tilemap.model import Layer, TileMap
from ...tilemap.roles import HEADER
from .cell_values import table_numbers
from .lines import split_lines
from .plain import read_plain


def write_csv(tilemap: TileMap, path: Path) -> bytes:
    # In quotes, a comment stays one cell of text in a spreadsheet, and no part of it becomes a formula.
    lines = header_lines(tilemap, "#")
    comments = ['"' + line.replace('"', '""') + '"' if set(line) & set(',;"') else line for line in lines]
    return _table_file(comments, tilemap, ",")


def write_text(tilemap: TileMap, path: Path) -> bytes:
    comments = header_lines(tilemap, "#")
    if not tilemap.characters:
        return _table_file(comments, tilemap, " ")
    rows = tilemap.character_rows(tilemap.layers[0])
    if not _reads_as_drawn("\n".join([*comments, *rows]), tilemap):
        comments.append(f"# characters: {tilemap.width}x{tilemap.height}")
    return file_of([*comments, *rows])


def write_json(tilemap: TileMap, path: Path) -> bytes:
    """A bare array for one layer of numbers, and otherwise, or to state its numbering, an object."""
    name = f'"name": {json.dumps(tilemap.name)}'
    if numbering := tilemap.headers.get(HEADER):
        name = f'"{HEADER}": {json.dumps(numbering)}, {name}'
    if tilemap.characters:
        rows = [json.dumps(row, ensure_ascii=False) for row in tilemap.character_rows(tilemap.layers[0])]
        rows = [f"[{row}]" for row in rows] if tilemap.width == 1 else rows
        return file_of([f'{{{name}, "rows": [', ",\n".join(f"  {row}" for row in rows), "]}"])
    arrays = ["[\n" + ",\n".join(f"  [{row}]" for row in number_rows(layer, ", ")) + "\n]" for layer in tilemap.layers]
    if len(arrays) == 1:
        return file_of([f'{{{name}, "rows": {arrays[0]}}}'] if numbering else arrays)
    named = [
        f'{{"name": {json.dumps(layer.name)}, "cells": {rows}}}'
        for layer, rows in zip(tilemap.layers, arrays, strict=True)
    ]
    return file_of([f'{{{name}, "layers": [', ",\n".join(named), "]}"])


def number_rows(
    layer: Layer, separator: str, aligned: bool = False, spellings: Mapping[int, str] = {}
) -> Iterator[str]:
    numbers = table_numbers(layer)
    words = {chip: spellings.get(chip, str(chip)) for chip in np.unique(numbers).tolist()}
    room = max(map(len, words.values())) if aligned else 0
    words = {chip: word.rjust(room) for chip, word in words.items()}
    return (separator.join(map(words.__getitem__, row.tolist())) for row in numbers)


def header_lines(tilemap: TileMap, mark: str) -> list[str]:
    """The map's headers as comments, each kept to one line."""
    lines = [f"{mark} {key}: {value}" for key, value in tilemap.headers.items()]
    return ["".join(letter if letter.isprintable() else " " for letter in line).rstrip() for line in lines]


def file_of(lines: list[str]) -> bytes:
    return ("\n".join(lines) + "\n").encode(errors="replace")


def _table_file(comments: list[str], tilemap: TileMap, separator: str) -> bytes:
    ending = "," if tilemap.width == 1 else ""  # a lone number would be read as digits
    return file_of([*comments, *(row + ending for row in number_rows(tilemap.layers[0], separator))])


def _reads_as_drawn(text: str, tilemap: TileMap) -> bool:
    """Rows of blanks or of letters that spell words need a line that states the size."""
    code_marks = set("[{=(") - set("".join(tilemap.headers.values()))
    if code_marks & set(text):  # the file might be taken for source code
        return False
    try:
        maps = read_plain(split_lines(text))
    except MapError:
        return False
    return len(maps) == 1 and np.array_equal(maps[0].tilemap.layers[0].cells, tilemap.layers[0].cells)
