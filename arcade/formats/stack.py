"""One map made of several: stacked as layers, or joined one below another. Each part is saved to its own file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..errors import CannotSaveInPlace, MapError
from ..i18n import _
from ..tilemap.chips import EMPTY
from ..tilemap.limits import check_size
from ..tilemap.lines import Lines
from ..tilemap.model import Layer, TileMap


def stacked(main: TileMap, parts: Sequence[TileMap]) -> TileMap:
    """The layers of `parts`, from the bottom up. `main` is one of them, and gives the name, the file and the art."""
    check_size(main.width, main.height, sum(len(part.layers) for part in parts))
    layers: list[Layer] = []
    for part in parts:
        check_stackable(main, part)
        for layer in part.layers:
            name = layer.name if len(part.layers) == 1 or part is main else f"{part.name}/{layer.name}"
            blank = clear_chip(part, layer) if layers else layer.blank
            flips = None if layer.flips is None else layer.flips.copy()
            layers.append(
                replace(layer, name=_unique(name, layers), cells=layer.cells.copy(), flips=flips, blank=blank)
            )
    return _whole(main, parts, layers)


def joined(parts: Sequence[TileMap]) -> TileMap:
    """The rows of each of a file's maps below those of the one before."""
    parts = in_file_order(parts)
    main = parts[0]
    if not can_join(parts):
        raise MapError(_("Only maps of one layer, one width and one kind can be joined."), path=main.path)
    for part in parts:
        _check_same_chips(main, part)
    cells = np.concatenate([part.layers[0].cells for part in parts])
    return replace(_whole(main, parts, [replace(main.layers[0], cells=cells)]), height=len(cells), joined=True)


def in_file_order(maps: Sequence[TileMap]) -> list[TileMap]:
    """Undo the change of order that loading makes when a file starts with a blank map."""
    return sorted(maps, key=lambda each: each.origin.place if each.origin else 0)


def can_join(parts: Sequence[TileMap]) -> bool:
    plain = all(len(part.layers) == 1 and part.layers[0].flips is None and not part.scenery.tilesets for part in parts)
    return plain and len({(part.width, part.characters) for part in parts}) == 1


def check_stackable(main: TileMap, part: TileMap) -> None:
    if (part.width, part.height) != (main.width, main.height):
        cause = _(
            "Layers must have one size: {name} is {size}, but {other} is {other_size}.",
            name=part.name,
            size=f"{part.width}x{part.height}",
            other=main.name,
            other_size=f"{main.width}x{main.height}",
        )
        raise MapError(cause, path=part.path)
    if part is not main and (part.scenery.tilesets or part.scenery.free_layers or not part.layers):
        cause = _("A map with tilesets or objects of its own cannot be a layer of another.")
        raise MapError(cause, path=part.path)
    _check_same_chips(main, part)


def pieces(whole: TileMap) -> Iterator[tuple[TileMap, TileMap]]:
    """Each part as its file holds it, and as it is now in `whole`."""
    parts = whole.parts
    if whole.joined and whole.height != sum(part.height for part in parts):
        raise CannotSaveInPlace(_("The height of joined maps cannot change."), path=whole.path)
    if len(whole.layers) != (1 if whole.joined else sum(len(part.layers) for part in parts)):
        raise CannotSaveInPlace(_("The files have no place for these layers."), path=whole.path)
    first_layer = first_row = 0
    for part in parts:
        rows = slice(first_row, first_row + part.height) if whole.joined else slice(None)
        layers = [
            replace(own, cells=now.cells[rows].copy(), flips=None if now.flips is None else now.flips[rows].copy())
            for own, now in zip(part.layers, whole.layers[first_layer:], strict=False)
        ]
        edited = replace(part, layers=layers, width=whole.width, height=len(layers[0].cells), lines=whole.lines)
        edited.may_redefine = whole.may_redefine
        if whole.joined:
            edited.lines = Lines(whole.loaded_lines.columns, np.arange(part.height))
        if is_main(whole, part):
            edited.headers = dict(whole.headers)
            edited.objects = whole.objects.snapshot()
            edited.scenery = whole.scenery
        yield part, edited
        if whole.joined:
            first_row += part.height
        else:
            first_layer += len(layers)


def is_main(whole: TileMap, part: TileMap) -> bool:
    return part.origin is whole.origin


def _whole(main: TileMap, parts: Sequence[TileMap], layers: list[Layer]) -> TileMap:
    whole = replace(main, layers=layers, parts=list(parts), headers=dict(main.headers), spellings={}, unknown={})
    whole.objects = main.objects.snapshot()
    whole.notices = list(main.notices)
    for part in parts:
        if any(whole.unknown.get(chip, name) != name for chip, name in part.unknown.items()):
            raise MapError(_("These maps name chips whose numbers their files do not give."), path=part.path)
        whole.spellings |= part.spellings
        whole.unknown |= part.unknown
        if part.path and part.path != main.path:
            whole.notices += [f"{part.path.name}: {notice}" for notice in part.notices]
    return whole


def _check_same_chips(main: TileMap, part: TileMap) -> None:
    if part.characters != main.characters:
        raise MapError(_("A map of characters and a map of numbers cannot be combined."), path=part.path)


def clear_chip(part: TileMap, layer: Layer) -> int:
    """What lets the layers below show. In a table with no empty cell, that is 0."""
    if layer.blank != EMPTY or EMPTY in layer.cells:
        return layer.blank
    usual = map(ord, " .0") if part.characters else [0]
    return next((chip for chip in usual if chip in layer.cells), EMPTY)


def _unique(name: str, layers: Sequence[Layer]) -> str:
    """Choices are remembered by a layer's name, so no two share one."""
    taken = {layer.name for layer in layers}
    names = (name, *(f"{name} ({number})" for number in range(2, len(layers) + 2)))
    return next(each for each in names if each not in taken)
