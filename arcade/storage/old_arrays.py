"""Version 0.2.0 read no headers, and joined a source file's layers even where they had unknown chips.

So a map of its choices and drafts may now have another size, other chips or another name, or be several maps.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..editing.history import snapshot
from ..formats.convert import same_cells
from ..formats.read import maps_at
from ..formats.stack import in_file_order
from ..tilemap.model import Cells, Layer, TileMap
from .drafts import Draft, checksum
from .map_choices import MapChoices


class _Held(NamedTuple):
    tilemap: TileMap
    layer: Layer


class _Former(NamedTuple):
    """A layer as it was read, and where its cells are now."""

    cells: Cells
    heirs: list[Layer]
    places: Cells  # for each cell, an index into the heirs' cells, laid end to end
    chips: dict[int, int]  # today's chip for each one that was unknown


def carry_over_array_choices(choices: MapChoices, maps: Sequence[TileMap]) -> None:
    if choices.up_to_date or not _may_have_changed(maps):
        return
    stored = choices.map_names()
    for tilemap in maps:
        if tilemap.name not in stored and (former := _former_name(tilemap, maps, stored)):
            choices.copy_to(former, tilemap.name)
    chips = {old: new for layer in _former_layers(maps) for old, new in layer.chips.items()}
    choices.roles = {
        name: {str(chips.get(int(chip), chip)): role for chip, role in roles.items()}
        for name, roles in choices.roles.items()
    }
    choices.backgrounds = {
        name: {layer: chips.get(chip, chip) for layer, chip in by_layer.items()}
        for name, by_layer in choices.backgrounds.items()
    }
    choices.layer_roles = {name: dict(roles) for name, roles in choices.layer_roles.items()}
    for layer, art in [(None, choices.art), *choices.layer_art.items()]:
        if chips.keys() & dict(art.pictures):
            pictures = {chips.get(chip, chip): path for chip, path in art.pictures}
            choices.set_art(replace(art, pictures=tuple(sorted(pictures.items()))), layer)
    choices.up_to_date = True


def edited_arrays(draft: Draft, edited: TileMap, maps: Sequence[TileMap]) -> Iterator[tuple[int, TileMap]]:
    """Each of today's maps that an old draft changes, with its index."""
    if not _may_have_changed(maps):
        return
    copies = [snapshot(tilemap) for tilemap in maps]
    layers = _former_layers(copies)
    count = len(edited.layers)
    for first in sorted(range(len(layers) - count + 1), key=lambda index: abs(index - draft.index)):
        originals = layers[first : first + count]
        whole = replace(edited, layers=[Layer("", layer.cells) for layer in originals])
        fits = all(layer.cells.shape == (draft.height, draft.width) for layer in originals)
        if fits and checksum(whole) == draft.original:
            chips = {old: new for layer in layers for old, new in layer.chips.items()}
            for original, layer in zip(originals, edited.layers, strict=True):
                _paint(original, layer.cells, chips)
            break
    stand_ins = {chip for tilemap in maps for chip in tilemap.unknown}
    if any(stand_ins & (copy.chip_counts().keys() - copy.unknown.keys()) for copy in copies):
        return  # a name was painted into a map that now lacks it, and saving would write its stand-in
    yield from ((index, copy) for index, copy in enumerate(copies) if not same_cells(copy, maps[index]))


def _may_have_changed(maps: Sequence[TileMap]) -> bool:
    origin = maps[0].origin
    return bool(origin and origin.included) or (len(maps) > 1 and any(tilemap.unknown for tilemap in maps))


def _former_name(tilemap: TileMap, maps: Sequence[TileMap], stored: set[str]) -> str | None:
    """`town.layers[1]` was a part of `town`. A bare `layers[1]` was a part of a map that had the file's name."""
    wholes = [name for name in stored if re.match(rf"(?i){re.escape(name)}(?:[._]?layers)?\[", tilemap.name)]
    gone = stored - {each.name for each in maps if len(each.layers) == 1}
    if not wholes and len(gone) == 1:
        return gone.pop()
    return max(wholes, key=len, default=None)


def _former_layers(maps: Sequence[TileMap]) -> list[_Former]:
    origin = maps[0].origin
    assert origin
    before = _layers_of(maps_at(origin._replace(included=())))
    now = _layers_of(in_file_order(list(maps)))
    formers = []
    for index, old in enumerate(before):
        heirs = [now[index].layer] if len(now) == len(before) else _named_after(old, now)
        if heirs and (former := _placed(old, heirs)):
            formers.append(former)
    return formers


def _layers_of(maps: Sequence[TileMap]) -> list[_Held]:
    return [_Held(tilemap, layer) for tilemap in maps for layer in tilemap.layers]


def _named_after(old: _Held, now: list[_Held]) -> list[Layer]:
    """With its size known, one flat array may turn out to be several maps or layers."""
    name = old.layer.name
    same = [layer for _tilemap, layer in now if layer.name == name]
    return same[:1] or [layer for tilemap, layer in now if name in (tilemap.name, tilemap.name.rpartition("[")[0])]


def _placed(old: _Held, heirs: list[Layer]) -> _Former | None:
    """Rows are filled out with zeros, whereas a flat array is cut anew. None if neither keeps the known chips."""
    cells = old.layer.cells
    height, width = cells.shape
    now = _end_to_end(heirs)
    is_unknown = np.isin(cells, list(old.tilemap.unknown))
    for stride in (max(width, heirs[0].cells.shape[1]), width):
        places = np.add.outer(np.arange(height) * stride, np.arange(width)).astype(np.int32)
        if places[-1, -1] < now.size and (is_unknown | (now[places] == cells)).all():
            pairs = set(zip(cells[is_unknown].tolist(), now[places][is_unknown].tolist(), strict=True))
            if len(chips := dict(pairs)) == len(pairs):
                return _Former(cells, heirs, places, chips)
    return None


def _paint(former: _Former, edited: Cells, chips: dict[int, int]) -> None:
    now = _end_to_end(former.heirs)
    changed = edited != former.cells
    now[former.places[changed]] = [chips.get(chip, chip) for chip in edited[changed].tolist()]
    for heir, cells in zip(former.heirs, np.split(now, len(former.heirs)), strict=True):
        heir.cells = cells.reshape(heir.cells.shape)


def _end_to_end(layers: list[Layer]) -> Cells:
    return np.concatenate([layer.cells.ravel() for layer in layers])
