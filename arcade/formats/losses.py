"""What a format can hold, and what it would lose of a map."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..i18n import N_, _, listed
from ..tilemap.chips import EMPTY, Role, role_name
from ..tilemap.limits import MAX_CHIP, MAX_LAYERS, MIN_CHIP
from ..tilemap.model import Layer, Legend, TileMap, topmost
from ..tilemap.puzzle import is_puzzle
from ..tilemap.roles import HEADER, cell_roles, chip_roles, has_empty_walls
from ..tilemap.scenery import ImageLayer, Look
from ..tilemap.tileset import Size, Tileset
from .art_tilesets import sheet_tilesets
from .picture_files import image_size
from .text.cell_values import HEXAGON_TURN


class Feature(Enum):
    """What a map may have besides its chips. The value tells of its loss."""

    FLIPS = N_("The flipped chips lose their flips.")
    HEXAGON_TURNS = N_("Hexagons lose their turns of 120 degrees.")
    OBJECTS = N_("The object layers are lost.")
    IMAGES = N_("The image layers are lost.")
    HIDDEN_LAYERS = N_("The hidden layers become visible.")
    LAYER_LOOKS = N_("A layer's offset, opacity or tint is lost.")
    ORIENTATION = N_("The isometric, oblique, staggered or hexagonal grid is lost.")


class Capacity(NamedTuple):
    features: frozenset[Feature] = frozenset({Feature.FLIPS})
    layers: int = MAX_LAYERS
    chips: range = range(MIN_CHIP, MAX_CHIP + 1)
    characters: bool = True
    tilesets: bool = False  # which give each chip its picture and its role
    upper_blank: int = EMPTY  # how the layers above the first write a clear cell
    chip_side: int | None = None  # the most pixels, where that is a limit


def fitted(tilemap: TileMap, capacity: Capacity) -> tuple[TileMap, list[str]]:
    """As much of the map's cells as the format holds, and a sentence for each loss."""
    layers = tilemap.layers
    losses = []
    if len(layers) > capacity.layers:
        losses.append(_("The {count} layers become one, with each cell's topmost chip.", count=len(layers)))
        layers = [topmost(tilemap)]
    losses += [_(kind.value) for kind, used in _IS_USED.items() if kind not in capacity.features and used(tilemap)]
    if Feature.FLIPS not in capacity.features:
        layers = [replace(layer, flips=None) for layer in layers]
    elif Feature.HEXAGON_TURNS not in capacity.features:
        layers = [_without_turns(layer) for layer in layers]
    if capacity.upper_blank != EMPTY:
        layers = [*layers[:1], *(_cleared_with(layer, capacity.upper_blank) for layer in layers[1:])]
    losses += _lost_chips(layers, capacity.chips)
    if capacity.chip_side and max(tilemap.chip_size) > capacity.chip_side:
        losses.append(_("The chip size is cut to {chip_side} pixels.", chip_side=capacity.chip_side))
    if losses:
        layers = [_within(layer, capacity.chips[0], capacity.chips[-1]) for layer in layers]
    losses += _made_up_chips(tilemap)
    return replace(tilemap, layers=layers), losses


def _lost_chips(layers: list[Layer], held: range) -> Iterator[str]:
    least = min((layer.cells.min() for layer in layers), default=0)
    if least < held[0]:
        if least == EMPTY:
            yield _("The empty cells are filled.")
        else:
            yield _("The chips below {lowest:,} are lost.", lowest=held[0])
    if any(layer.cells.max() > held[-1] for layer in layers):
        yield _("The chips above {highest:,} are lost.", highest=held[-1])


def _made_up_chips(tilemap: TileMap) -> Iterator[str]:
    names = [
        _("{name} as {chip}", name=tilemap.unknown[chip], chip=repr(chr(chip)) if tilemap.characters else chip)
        for chip in tilemap.chip_counts()
        if chip in tilemap.unknown
    ]
    if names:
        yield _("Chips whose numbers are unknown get made-up ones: {names}.", names=first_few(names))


def lost_in_writing(tilemap: TileMap, written: TileMap, read: TileMap, capacity: Capacity) -> Iterator[str]:
    """The losses that show only when the file is read back. `written` is `tilemap` as it was fitted to the format."""
    yield from _lost_headers(written, read)
    if is_puzzle(tilemap) and tilemap.characters and not read.characters:
        yield _("A puzzle must be drawn in characters, such as # for a wall and S for the head.")
    yield from _lost_clear_cells(written, read)
    yield from _lost_roles(tilemap, read, capacity)
    yield from _lost_roles_in_layers(tilemap, read, capacity)
    yield from _lost_columns(written, read, capacity)
    if Feature.OBJECTS in capacity.features and _shapes(tilemap) - _shapes(read):
        yield _("Some objects are lost, or lose their shape or their rotation.")
    if capacity.tilesets and any(layer.art and layer.art != tilemap.art for layer in tilemap.layers):
        yield _("The layers lose their own art, as an ID has one picture in the whole file.")
    art = tilemap.art
    fitted = [clipping for clipping in art.clippings.values() if clipping.fit]
    is_plain = art.ground is None and len(fitted) == len(art.pictures) and not art.painting_of(tilemap.name)
    if capacity.tilesets and not is_plain:
        yield _("Each chip keeps only its picture: no painting, ground, own size or hiding is written.")


def _shapes(tilemap: TileMap) -> Counter[tuple[bool, bool]]:
    return Counter((bool(thing.points), bool(thing.rotation)) for thing in tilemap.objects)


def _lost_headers(written: TileMap, read: TileMap) -> Iterator[str]:
    """A header of several lines counts as kept if its key is, since a comment cannot hold it exactly."""
    if written.scenery.source and read.scenery.source:
        return  # Tiled's properties go over whole, but those that name files are spelled from the new folder
    kept = {"name": read.name} | {key: text.strip() for key, text in read.headers.items()}
    headers = [(key, text) for key, text in written.headers.items() if key != HEADER]
    if lost := [key for key, text in headers if key not in kept or (text.isprintable() and kept[key] != text.strip())]:
        yield _("These headers are lost: {names}.", names=first_few(lost))


def _lost_clear_cells(written: TileMap, read: TileMap) -> Iterator[str]:
    for before, after in zip(written.layers, read.layers, strict=True):
        if np.array_equal(_clear(before), _clear(after)):
            continue
        if before.blank == EMPTY:
            yield _("Each chip {chip} above the first layer becomes a clear cell.", chip=after.blank)
        else:
            name = before.name
            yield _(
                "The file does not say that chip {chip} is clear in the layer {name!r}.", chip=before.blank, name=name
            )
        return


def _lost_roles(tilemap: TileMap, read: TileMap, capacity: Capacity) -> Iterator[str]:
    """Only the roles that the map's own file states count. Any others are our guess or the user's choice."""
    if not (legend := tilemap.legend):
        return
    if not capacity.tilesets:
        roles = cell_roles(replace(tilemap, roles={}))
        differ = (roles != Role.FLOOR) & (roles != cell_roles(read))
        if names := [role_name(Role(role)) for role in np.unique(roles[differ])]:
            yield _("Cells lose these roles: {names}.", names=first_few(names))
    if legend.headings or legend.portal_targets:
        used = tilemap.chip_counts().keys()
        kept = read.legend or Legend()
        if used & legend.headings.keys() - kept.headings.keys():
            yield _("The way that a start faces is lost.")
        if used & legend.portal_targets.keys() - kept.portal_targets.keys():
            yield _("A one-way portal loses its target.")


def _lost_roles_in_layers(tilemap: TileMap, read: TileMap, capacity: Capacity) -> Iterator[str]:
    """A tileset gives a chip one role in every layer."""
    chosen = [role for layer in tilemap.layers for role in layer.roles.values() if role is not Role.FLOOR]
    if chosen and capacity.tilesets:
        roles = cell_roles(tilemap)
        lost = np.unique(roles[np.isin(roles, chosen) & (roles != cell_roles(read))])
        if names := [role_name(Role(role)) for role in lost]:
            yield _("Cells lose these roles: {names}.", names=first_few(names))


def lost_empty_walls(tilemap: TileMap, read: TileMap, capacity: Capacity) -> Iterator[str]:
    """Tilesets carry every guessed role but this one, since an empty cell has no tile to state it."""
    are_lost = has_empty_walls(tilemap, chip_roles(tilemap)) and not has_empty_walls(read, chip_roles(read))
    if capacity.tilesets and are_lost and _clear(tilemap.layers[0]).any():
        yield _(
            "The empty cells (-1) are walls in this map, but will be floor. Fill them with a wall chip to keep them."
        )


def _lost_columns(tilemap: TileMap, read: TileMap, capacity: Capacity) -> Iterator[str]:
    """Platinum numbers every sheet as if it had 16 or 256 columns, so the same ID may show another picture."""
    if capacity.tilesets or tilemap.sheet_columns == read.sheet_columns:
        return
    chips = tilemap.chip_counts()
    first = tilemap.art.first_id
    for tileset, size in _sheets(tilemap):
        renumbered = replace(tileset, columns=read.sheet_columns)
        own = (chip for chip in chips if 0 <= chip - tileset.first < tileset.count(size))
        if any(
            chip < first or tileset.box(chip - tileset.first, size) != renumbered.box(chip - first, size)
            for chip in own
        ):
            yield _("The sheet's column count is lost, so the IDs show other pictures.")
            return
        first += renumbered.count(size)


def _sheets(tilemap: TileMap) -> Iterator[tuple[Tileset, Size]]:
    """The user's sheets, or else the map's own, each with its size in pixels."""
    chosen = sheet_tilesets(tilemap.art, tilemap, image_size)
    for tileset in chosen if tilemap.art else tilemap.scenery.tilesets:
        if tileset.image and (size := image_size(tileset.image)):
            yield tileset, size


def _has_flips(tilemap: TileMap, bits: int) -> bool:
    return any(layer.flips is not None and (layer.flips & bits).any() for layer in tilemap.layers)


def _has_objects(tilemap: TileMap) -> bool:
    return bool(tilemap.objects) or any(not isinstance(layer, ImageLayer) for layer in tilemap.scenery.free_layers)


_IS_USED: dict[Feature, Callable[[TileMap], bool]] = {
    Feature.FLIPS: lambda tilemap: _has_flips(tilemap, 0xF ^ HEXAGON_TURN),
    Feature.HEXAGON_TURNS: lambda tilemap: _has_flips(tilemap, HEXAGON_TURN),
    Feature.OBJECTS: _has_objects,
    Feature.IMAGES: lambda tilemap: bool(tilemap.scenery.image_layers),
    Feature.HIDDEN_LAYERS: lambda tilemap: any(not layer.visible for layer in tilemap.layers),
    Feature.LAYER_LOOKS: lambda tilemap: any(layer.look != Look() for layer in tilemap.layers),
    Feature.ORIENTATION: lambda tilemap: tilemap.layout.orientation != "orthogonal",
}


def first_few(names: list[str], most: int = 8) -> str:
    return listed([*names[:most], "..."] if len(names) > most else names)


def _clear(layer: Layer) -> NDArray[np.bool_]:
    clear: NDArray[np.bool_] = (layer.cells == EMPTY) | (layer.cells == layer.blank)
    return clear


def _cleared_with(layer: Layer, blank: int) -> Layer:
    """Fill the clear cells with `blank`. If the layer also draws that chip, reading back will find it lost."""
    clear = _clear(layer)
    shown = ((layer.cells == blank) & ~clear).any()
    return replace(layer, cells=np.where(clear, np.int32(blank), layer.cells), blank=EMPTY if shown else blank)


def _without_turns(layer: Layer) -> Layer:
    return layer if layer.flips is None else replace(layer, flips=layer.flips & np.uint8(0xF ^ HEXAGON_TURN))


def _within(layer: Layer, lowest: int, highest: int) -> Layer:
    fits = (layer.cells >= lowest) & (layer.cells <= highest)
    return replace(layer, cells=np.where(fits, layer.cells, np.int32(max(lowest, EMPTY))))
