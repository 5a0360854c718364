"""Finding a map, a layer or a chip again in a file that has changed."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..tilemap.model import Layer, TileMap
from ..tilemap.scenery import Scenery
from ..tilemap.tileset import Tileset

_NUMBERED = re.compile(r"\[\d+\]|\d$")  # such a name passes to another map when one is added before it
_MAX_COMPARISONS = 1 << 20  # past this, only maps that have not changed are paired

# How much each sign counts when old and new are paired. Cells that are the same are also the nearest.
_SAME_ID = 3
_SAME_NAME = 2
_SAME_NUMBERED_NAME = 1
_NEAREST_CELLS = 1
_SAME_CELLS = 1


class Known(NamedTuple):
    """What was last known of a map."""

    name: str
    place: int
    cells: TileMap | None = None  # as the file held them
    among: int = 0  # how many maps the file had


def find_again(known: Known, maps: Sequence[TileMap]) -> int | None:
    """The map's index now: by its name, or by its cells where the name says little. None if it has gone.

    This is the best guess, for showing a map. Edits go only where `map_places` puts them.
    """
    named = [index for index, tilemap in enumerate(maps) if tilemap.name == known.name]
    indexes = named or list(range(len(maps)))
    if known.cells and (not named or _NUMBERED.search(known.name)):
        likeness = [_likeness(known.cells, tilemap) for tilemap in maps]
        best = max(likeness)
        if best < 1 and not named and len(maps) < known.among:
            return None
        if best == 1 or (best and len(maps) != known.among):
            indexes = [index for index, own in enumerate(likeness) if own == best]
    return min(indexes, key=lambda index: (index not in named, abs(index - known.place)))


def _likeness(one: TileMap, other: TileMap) -> float:
    """The share of their cells that are the same."""
    if (one.width, one.height, len(one.layers)) != (other.width, other.height, len(other.layers)) or not one.layers:
        return 0
    return float(np.mean([np.mean(a.cells == b.cells) for a, b in zip(one.layers, other.layers, strict=True)]))


class _Traits(NamedTuple):
    """What a map or a layer is known by."""

    name: str
    cells: NDArray[np.int32]
    id: int = 0


def map_places(then: Sequence[TileMap], now: Sequence[TileMap]) -> dict[int, int]:
    """Each map's new index, by its old one. A map that has gone, or that is in doubt, is left out."""
    old, new = (
        [_Traits(each.name, np.array([layer.cells for layer in each.layers], np.int32)) for each in maps]
        for maps in (then, now)
    )
    return _paired(old, new)


def layer_places(then: Sequence[Layer], now: Sequence[Layer]) -> dict[int, int]:
    """The same for the layers of a map."""
    old, new = ([_Traits(layer.name, layer.cells, layer.id) for layer in layers] for layers in (then, now))
    return _paired(old, new)


def chip_now(chip: int, then: TileMap, now: TileMap) -> int | None:
    """The ID that the same tile, or the same named constant, has now. None if it has gone or is in doubt."""
    tileset = then.scenery.tileset_of(chip)
    if tileset and (tileset.source or _picture_file(tileset)):
        return _tile_now(chip - tileset.first, tileset, now.scenery)
    spelled = {label: each for each, label in (now.spellings | now.unknown).items()}
    if (label := (then.spellings | then.unknown).get(chip)) in spelled:
        return spelled[label]
    return None if chip in then.unknown or chip in now.unknown else chip


def _tile_now(tile: int, old: Tileset, now: Scenery) -> int | None:
    scores = {new: _tileset_score(old, new) for new in now.tilesets}
    best = max(scores.values(), default=0)
    alike = [new for new, score in scores.items() if score == best]
    alike = [new for new in alike if new.first == old.first] or alike
    if not best or len(alike) > 1:
        return None
    chip = alike[0].first + tile
    return chip if now.tileset_of(chip) is alike[0] else None


def _tileset_score(old: Tileset, new: Tileset) -> int:
    """A point for the same file or name, and one for the same picture. With another tile size it is no match."""
    if old.tile_size != new.tile_size:
        return 0
    signs = [(old.source, new.source), (_picture_file(old), _picture_file(new))]
    return len([before for before, after in signs if before and before == after])


def _picture_file(tileset: Tileset) -> Path | None:
    return tileset.image.source if tileset.image and isinstance(tileset.image.source, Path) else None


def _paired(old: Sequence[_Traits], new: Sequence[_Traits]) -> dict[int, int]:
    """Those that have not changed at all are paired first, so that few are left to compare."""
    indexes: dict[int, int] = {}
    twins = _grouped(new)
    for key, before in _grouped(old).items():
        if len(before) == len(twins[key]):
            indexes.update(zip(before, twins[key], strict=True))
    rows = sorted(set(range(len(old))) - indexes.keys())
    columns = sorted(set(range(len(new))) - set(indexes.values()))
    if rows and columns and len(rows) * len(columns) <= _MAX_COMPARISONS:
        alone = len(old) == 1 and len(new) == 1
        pairs = _surest_pairs([old[row] for row in rows], [new[column] for column in columns], alone)
        indexes.update((rows[row], columns[column]) for row, column in pairs)
    return indexes


def _grouped(items: Sequence[_Traits]) -> dict[Hashable, list[int]]:
    """The indexes of the items, grouped with those that are exactly alike."""
    groups = defaultdict[Hashable, list[int]](list)
    for index, (name, cells, own_id) in enumerate(items):
        groups[name, own_id, cells.shape, sha256(cells.tobytes()).digest()].append(index)
    return groups


def _surest_pairs(old: Sequence[_Traits], new: Sequence[_Traits], alone: bool) -> Iterator[list[int]]:
    """Pair by the highest score first, skipping pairs that tie for a member. `alone` says there is one of each."""
    labels = np.array([[_label_score(one, other) for other in new] for one in old])
    likeness = _likenesses(old, new)
    nearest = (likeness == likeness.max(axis=0)) & (likeness == likeness.max(axis=1, keepdims=True))
    same = likeness == 1
    scores = np.where(labels < 0, 0, labels + np.where(nearest, _NEAREST_CELLS, 0) + np.where(same, _SAME_CELLS, 0))
    enough = (labels > 0) | same | alone  # being merely the nearest proves nothing
    while best := scores.max():
        tied = scores == best
        rivals = tied.sum(axis=0) + tied.sum(axis=1, keepdims=True) > 2
        yield from np.argwhere(tied & enough & ~rivals).tolist()
        scores[tied.any(axis=1), :] = 0
        scores[:, tied.any(axis=0)] = 0


def _label_score(old: _Traits, new: _Traits) -> int:
    """Below 0 if both the ID and the name differ, which rules the pair out."""
    score = _SAME_ID if old.id and old.id == new.id else 0
    if old.name == new.name:
        score += _SAME_NUMBERED_NAME if _NUMBERED.search(old.name) else _SAME_NAME
    return -1 if old.id and new.id and not score else score


def _likenesses(old: Sequence[_Traits], new: Sequence[_Traits]) -> NDArray[np.float64]:
    """The share of cells that are the same, for each pair."""
    shares = np.zeros((len(old), len(new)))
    for shape in {one.cells.shape for one in old if one.cells.size} & {one.cells.shape for one in new}:
        columns = [index for index, one in enumerate(new) if one.cells.shape == shape]
        others = np.array([new[index].cells.ravel() for index in columns])
        for row, one in enumerate(old):
            if one.cells.shape == shape:
                shares[row, columns] = (others == one.cells.ravel()).mean(axis=1)
    return shares
