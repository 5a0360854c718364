"""A copy, and how it reads in another layer or file, where the same numbers may be other chips."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..errors import MapError
from ..i18n import _, sentences
from ..tilemap.model import Cells, Layer, TileMap
from ..tilemap.objects import MapObject
from ..tilemap.tileset import Tileset
from .cutout import Cutout
from .layers import distinct_name, plain_background
from .passengers import Passenger
from .plane import Plane
from .turns import holds_flips

Lookup = Callable[[int], int | None]  # from a chip of one map to the same in another, or None if that lacks it


@dataclass(frozen=True, eq=False)
class Copy:
    cutout: Cutout
    tilemap: TileMap  # which says what the chips are
    layers: Sequence[Layer]

    @classmethod
    def of_objects(cls, things: Sequence[MapObject], tilemap: TileMap) -> "Copy":
        """Objects with no cells under them."""
        passengers = [Passenger(thing.copy(), 0, 0) for thing in things]
        return cls(Cutout([], np.zeros((1, 1), bool), False, passengers), tilemap, [])

    def targets(self, tilemap: TileMap, active: Layer) -> list[Layer]:
        """One layer goes to the active one. Several go by their names, or else by their order."""
        if len(self.layers) == 1:
            return [active]
        named = {distinct_name(layer, tilemap.layers): layer for layer in tilemap.layers}
        names = [distinct_name(layer, self.tilemap.layers) for layer in self.layers]
        if all(name in named for name in names):
            return [named[name] for name in names]
        if len(tilemap.layers) == len(self.tilemap.layers):
            return [tilemap.layers[self.tilemap.layers.index(layer)] for layer in self.layers]
        missing = next(name for name in names if name not in named)
        raise MapError(_("The copy has several layers, and this map has none named {name}.", name=missing))

    def translated(self, tilemap: TileMap, layers: Sequence[Layer]) -> tuple[Cutout, str]:
        """For these layers of a map, and what would not be the same there.

        A chip that the map lacks keeps its number.
        """
        _check_same_kind(self.tilemap, tilemap)
        planes = []
        lacking = []
        doubts = []
        for plane, source, target in zip(self.cutout.planes, self.layers, layers, strict=True):
            if source is target:
                planes.append(plane)
                continue
            same_chip = chip_lookup(self.tilemap, source, tilemap, target)
            table = {chip: same_chip(chip) for chip in np.unique(plane.cells[self.cutout.mask]).tolist()}
            if source.blank in table:
                table[source.blank] = target.blank if plain_background(target) == target.blank else None
            lacking += [chip for chip, same in table.items() if same is None]
            planes.append(Plane(renumbered(plane.cells, table), plane.flips))
            if plane.all_flips[self.cutout.mask].any() and not holds_flips(target):
                doubts.append(_("This layer cannot hold flips, so the flipped chips would lose theirs."))
        if lacking:
            doubts.append(self._lack(lacking))
        passengers = [
            each._replace(thing=same)
            for each in self.cutout.passengers
            if (same := self._object_for(each.thing, tilemap))
        ]
        if left_out := len(self.cutout.passengers) - len(passengers):
            doubts.append(
                _("Objects that are left out, as this map lacks their layer or their tile: {count}.", count=left_out)
            )
        return replace(self.cutout, planes=planes, passengers=passengers), sentences(*dict.fromkeys(doubts))

    def _object_for(self, thing: MapObject, tilemap: TileMap) -> MapObject | None:
        layers = tilemap.scenery.object_layers
        named = (layer for layer in layers if layer.name == thing.layer)
        parent = thing.parent if thing.parent in layers else next(named, None)
        chip = None if thing.chip is None else _same_tile(thing.chip, self.tilemap, tilemap)
        if not parent or (chip is None and thing.chip is not None):
            return None
        return replace(thing, parent=parent, chip=chip, id=thing.id if tilemap.path == self.tilemap.path else 0)

    def _lack(self, chips: list[int]) -> str:
        if unknown := [self.tilemap.unknown[chip] for chip in chips if chip in self.tilemap.unknown]:
            raise MapError(_("The number of {name} is not known, and this layer does not use it.", name=unknown[0]))
        return _(
            "The copy's chip {chip} has another picture or name here, or none. Chips like that: {count}.",
            chip=self.tilemap.label(chips[0]),
            count=len(set(chips)),
        )


def _check_same_kind(source: TileMap, target: TileMap) -> None:
    if source.characters and not target.characters:
        raise MapError(_("The copy is made of characters, and this map of numbers."))
    if target.characters and not source.characters:
        raise MapError(_("The copy is made of numbers, and this map of characters."))


def chip_lookup(source: TileMap, source_layer: Layer, target: TileMap, target_layer: Layer) -> Lookup:
    if source.scenery.tilesets or target.scenery.tilesets:
        return lambda chip: _same_tile(chip, source, target)
    arts = source_layer.art or source.art, target_layer.art or target.art
    other_art = all(arts) and arts[0] != arts[1]
    other_numbering = not any(arts) and not source.characters and bool(source.builtin) != bool(target.builtin)
    names, target_names = _names(source), _names(target)
    by_name = {name: chip for chip, name in target_names.items()}

    def same_chip(chip: int) -> int | None:
        if chip in names and names[chip] in by_name:
            return by_name[names[chip]]
        other_name = chip in names and chip in target_names
        unknown = chip in source.unknown or chip in target.unknown
        return None if other_art or other_numbering or other_name or unknown else chip

    return same_chip


def _names(tilemap: TileMap) -> dict[int, str]:
    """The chips that are written as words, such as WALL."""
    return {chip: word for chip, word in tilemap.spellings.items() if word[:1].isidentifier()} | tilemap.unknown


def _same_tile(chip: int, source: TileMap, target: TileMap) -> int | None:
    """Each Tiled map numbers its tilesets in its own order."""
    own = source.scenery.tileset_of(chip)
    if not own:
        return None
    if source is target:
        return chip
    tile = chip - own.first
    for other in target.scenery.tilesets:
        if _picture(other, tile) == _picture(own, tile) and target.scenery.tileset_of(other.first + tile) is other:
            return other.first + tile
    return None


def _picture(tileset: Tileset, tile: int) -> object:
    """All that settles how a tile looks."""
    single = tileset.tiles.get(tile)
    image = single.image if single else tileset.image
    source = image.source if image else tileset.source
    cut = (single.x, single.y) if single else (tileset.tile_size, tileset.margin, tileset.spacing)
    return source.resolve() if isinstance(source, Path) else source, cut


def renumbered(cells: Cells, table: dict[int, int | None]) -> Cells:
    changes = {chip: same for chip, same in sorted(table.items()) if same not in (None, chip)}
    if not changes:
        return cells
    before, after = np.array([*changes], np.int32), np.array([*changes.values()], np.int32)
    index = np.searchsorted(before, cells).clip(max=len(before) - 1)
    return np.where(before[index] == cells, after[index], cells)
