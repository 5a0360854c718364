"""Version 0.1.0 named some maps otherwise, and read tables with a blank line between them as one map."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..errors import MapError
from ..formats.convert import same_cells
from ..tilemap.model import TileMap
from .drafts import Draft, DraftKeeper, checksum, orphans
from .map_choices import MapChoices
from .old_arrays import carry_over_array_choices, edited_arrays

_SUBSCRIPTS = re.compile(r"(\[[^][]*\])+$")


def carry_over_choices(choices: MapChoices, maps: Sequence[TileMap], path: Path) -> None:
    """A map with no roles or numbering under its name takes those of its former name."""
    carry_over_array_choices(choices, maps)
    names = {tilemap.name for tilemap in maps}
    for tilemap in maps:
        name = tilemap.name
        former = _SUBSCRIPTS.sub("", name)  # `levels[1] = …` was `levels`
        numbered = name.removeprefix(f"{path.stem} ").isdecimal()
        if former == name and path.stem not in names and (numbered or tilemap.characters):
            former = path.stem  # the whole file was one map
        if former in choices.roles:
            choices.roles.setdefault(name, dict(choices.roles[former]))
        if former in choices.builtin:
            choices.builtin.setdefault(name, choices.builtin[former])
        if former in choices.played:
            choices.played[name] = choices.played.get(name, set()) | choices.played[former]


def carry_over_draft(draft: Draft, choices: MapChoices) -> list[Draft]:
    """Replace a draft of an earlier version with one for each of today's maps that it changes. Any other stays."""
    if draft.lines is not None or not draft.path:
        return [draft]
    try:
        maps = choices.read_maps(draft.path)
        edited = draft.tilemap()
    except MapError:
        return [draft]
    if any((tilemap.name, checksum(tilemap)) == (draft.name, draft.original) for tilemap in maps):
        return [draft]
    tables = _original_indices(draft, maps) if draft.headers is None else range(0)
    keepers, kept = [], []
    for index, part in _edited_maps(edited, maps, tables) if tables else edited_arrays(draft, edited, maps):
        keeper = DraftKeeper()
        keepers.append(keeper)
        keeper.keep(part, maps[index], index)
        kept.append(keeper.kept())
    for keeper in keepers:
        if not all(kept):
            keeper.drop()
        keeper.close()
    files = [keeper.file for keeper in keepers]
    if parts := [each for each in orphans() if each.file in files]:
        draft.delete()
    return sorted(parts, key=lambda part: part.index) or [draft]


def _original_indices(draft: Draft, maps: Sequence[TileMap]) -> range:
    """The maps that, one below another, hold the cells that the draft was made from."""
    for first in sorted(range(len(maps)), key=lambda index: abs(index - draft.index)):
        end = first
        rows: list[list[int]] = []
        while len(rows) < draft.height and end < len(maps) and _is_part(maps[end], draft):
            rows += maps[end].layers[0].cells.tolist()
            end += 1
        if len(rows) == draft.height and checksum(TileMap.of("", rows)) == draft.original:
            return range(first, end)
    return range(0)


def _is_part(tilemap: TileMap, draft: Draft) -> bool:
    return tilemap.width == draft.width and len(tilemap.layers) == 1


def _edited_maps(edited: TileMap, maps: Sequence[TileMap], indices: range) -> Iterator[tuple[int, TileMap]]:
    whole = edited.layers[0]
    top = 0
    for index in indices:
        tilemap = maps[index]
        rows = slice(top, top + tilemap.height)
        flips = None if whole.flips is None else whole.flips[rows]
        part = replace(tilemap, layers=[replace(tilemap.layers[0], cells=whole.cells[rows], flips=flips)])
        if not same_cells(part, tilemap):
            yield index, part
        top = rows.stop
