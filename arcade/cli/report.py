"""Maps described for the terminal and for programs."""

from typing import Any

import numpy as np

from ..formats.registry import format_name
from ..i18n import _, ngettext
from ..stated.levels import ListedLevel
from ..tilemap.chips import EMPTY, Role
from ..tilemap.model import Cells, TileMap, topmost
from ..tilemap.roles import used_roles
from .columns import columns, table
from .messages import printable

_TUTORIAL = {"a": " ", "g": "■", "m": "^", "t": "Y", "b": "□"}  # air, ground, mountain, tree, box
_CHIPS_LISTED = 12


def info_json(maps: list[TileMap], cells: bool) -> dict[str, Any]:
    described = [
        {
            "name": tilemap.name,
            "format": tilemap.format,
            "width": tilemap.width,
            "height": tilemap.height,
            "chip_size": list(tilemap.chip_size),
            "chips": {str(chip): count for chip, count in tilemap.chip_counts().items()},
            "unknown": {str(chip): spelling for chip, spelling in tilemap.unknown.items()},
            "roles": _role_names(used_roles(tilemap)),
            "layers": [
                {"name": layer.name, "filled": int(np.count_nonzero(layer.cells != EMPTY))}
                | ({"roles": _role_names(layer.roles)} if layer.roles else {})
                | ({"cells": layer.cells.tolist()} if cells else {})
                for layer in tilemap.layers
            ],
        }
        for tilemap in maps
    ]
    return {"maps": described, "notices": list(dict.fromkeys(notice for each in maps for notice in each.notices))}


def levels_json(levels: list[ListedLevel]) -> dict[str, Any]:
    described = [
        {"file": level.path.as_posix(), "name": level.name, "width": level.size[0], "height": level.size[1]}
        | ({"layers": [file.as_posix() for file in level.files]} if level.files else {})
        | ({"problem": level.problem} if level.problem else {})
        for level in levels
    ]
    return {"levels": described}


def levels_text(levels: list[ListedLevel]) -> str:
    rows = [
        [
            (level.path.parent / level.title).as_posix(),
            level.problem or "{}x{}".format(*level.size),
            ngettext("{count:,} layer", "{count:,} layers", len(level.files)) if level.files else "",
        ]
        for level in levels
    ]
    return table([list(map(printable, row)) for row in rows])


def _role_names(roles: dict[int, Role]) -> dict[str, str]:
    return {str(chip): role.name.lower() for chip, role in roles.items()}


def info_text(maps: list[TileMap]) -> str:
    lines = []
    for number, tilemap in enumerate(maps, 1):
        order = f"{number}. " if len(maps) > 1 else ""
        size = f"{tilemap.width}x{tilemap.height}"
        chip_size = "x".join(map(str, tilemap.chip_size))
        facts = {"name": tilemap.name, "size": size, "format": format_name(tilemap.format), "chip_size": chip_size}
        lines.append(order + _("{name}: {size} cells, {format}, chips of {chip_size} pixels", **facts))
        lines += [f"  {key}: {value}" for key, value in tilemap.headers.items() if key != "name"]
        if len(tilemap.layers) > 1:
            for layer in tilemap.layers:
                filled = np.count_nonzero(layer.cells != EMPTY)
                lines.append("  " + _("layer {name}: {filled:,} filled", name=layer.name, filled=filled))
        counts = sorted(tilemap.chip_counts().items(), key=lambda pair: -pair[1])
        lines += [
            f"  {count:>9,} x {_described(tilemap, chip)} {tilemap.chip_name(chip)}".rstrip()
            for chip, count in counts[:_CHIPS_LISTED]
        ]
        if rest := counts[_CHIPS_LISTED:]:
            more = ngettext("and {count:,} more kind of chip", "and {count:,} more kinds of chip", len(rest))
            lines.append(f"  {more}")
    return "\n".join(map(printable, lines))


def as_text(tilemap: TileMap) -> str:
    """The map as the terminal shows it: each cell's topmost chip, as its file spells it."""
    top = topmost(tilemap).cells
    chips = np.unique(top).tolist()
    if tilemap.characters:
        marks = {chip: printable(tilemap.spellings.get(chip, chr(chip))) if chip != EMPTY else " " for chip in chips}
        if not tilemap.legend and _is_tutorial(top):
            marks = {chip: _TUTORIAL.get(mark, mark) for chip, mark in marks.items()}
        return "\n".join("".join(map(marks.__getitem__, row.tolist())) for row in top)
    marks = {chip: printable(tilemap.label(chip)) if chip != EMPTY else "." for chip in chips}
    room = max(map(columns, marks.values()), default=0)
    marks = {chip: " " * (room - columns(mark)) + mark for chip, mark in marks.items()}
    return "\n".join(" ".join(map(marks.__getitem__, row.tolist())) for row in top)


def _is_tutorial(cells: Cells) -> bool:
    """Whether it is the tutorial's side view: only its five letters, with air at the top and ground at the bottom."""
    return ord("a") in cells[0] and ord("g") in cells[-1] and bool(np.isin(cells, list(map(ord, _TUTORIAL))).all())


def _described(tilemap: TileMap, chip: int) -> str:
    if chip in tilemap.unknown:
        return f"{tilemap.unknown[chip]} = ?"
    if tilemap.characters:
        return f"'{tilemap.label(chip)}'"
    label = tilemap.label(chip)
    return label if label.lstrip("0") == str(chip).lstrip("0") else f"{label} = {chip}"
