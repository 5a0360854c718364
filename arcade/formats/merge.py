"""Putting the edited cells and objects into a map whose file has changed meanwhile."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..errors import MapError
from ..i18n import _
from ..tilemap.model import TileMap
from ..tilemap.object_changes import changed_objects, object_changes
from ..tilemap.objects import ObjectList
from ..tilemap.origin import Origin
from .read import maps_at
from .rematch import chip_now, layer_places, map_places


def merged(base: TileMap, mine: TileMap, theirs: TileMap) -> TileMap:
    """Their map, with what I changed since `base`. Raises MapError unless each edit has one sure place in it."""
    if len({(each.width, each.height, each.scenery.first_cell, each.characters) for each in (base, mine, theirs)}) > 1:
        raise MapError(_("The file's map now has another size or position."))
    if not _same_maps(mine, theirs):
        raise MapError(_("The map cannot be found in the file as it is now."))
    layers = list(theirs.layers)
    moved_to = layer_places(base.layers, theirs.layers)
    for index, (old, my) in enumerate(zip(base.layers, mine.layers, strict=True)):
        edited = (my.cells != old.cells) | (my.all_flips != old.all_flips)
        if not edited.any():
            continue
        if index not in moved_to:
            raise MapError(_("The layer {name!r} cannot be found in the file as it is now.", name=old.name))
        their = layers[moved_to[index]]
        cells = their.cells.copy()
        cells[edited] = _renumbered(my.cells[edited], mine, theirs)
        flips = np.where(edited, my.all_flips, their.all_flips)
        layers[moved_to[index]] = replace(their, cells=cells, flips=flips if flips.any() else None)
    objects = ObjectList(thing.copy() for thing in changed_objects(theirs, object_changes(base, mine)))
    return replace(theirs, layers=layers, objects=objects, headers=_merged_headers(base, mine, theirs))


def _same_maps(mine: TileMap, theirs: TileMap) -> bool:
    """Whether they are the same maps of their files. Joined ones must also lie in the same rows."""
    files = {origin.path: origin for origin in theirs.origins}
    moves: dict[Origin, dict[int, int]] = {}
    expected = []
    for origin in mine.origins:
        file = origin._replace(place=0)
        if file not in moves and origin.path in files:
            moves[file] = map_places(maps_at(file), maps_at(files[origin.path]))
        expected.append((origin.path, moves.get(file, {}).get(origin.place)))
    actual = [(origin.path, origin.place) for origin in theirs.origins]
    if mine.joined:
        return expected == actual and [part.height for part in mine.parts] == [part.height for part in theirs.parts]
    return set(expected) <= set(actual)


def _renumbered(cells: NDArray[np.int32], mine: TileMap, theirs: TileMap) -> NDArray[np.int32]:
    chips, which = np.unique(cells, return_inverse=True)
    now = [chip_now(chip, mine, theirs) for chip in chips.tolist()]
    if None in now:
        label = mine.label(int(chips[now.index(None)]))
        raise MapError(_("The chip {chip} cannot be found in the file as it is now.", chip=label))
    return np.array(now, np.int32)[which]


def _merged_headers(base: TileMap, mine: TileMap, theirs: TileMap) -> dict[str, str]:
    """Their headers, with those that I set or removed since `base`."""
    changed = {key for key in base.headers | mine.headers if base.headers.get(key) != mine.headers.get(key)}
    kept = {key: value for key, value in theirs.headers.items() if key not in changed}
    return kept | {key: value for key, value in mine.headers.items() if key in changed}
