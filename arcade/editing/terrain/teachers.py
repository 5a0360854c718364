"""The layers that the terrain brush learns from: the one being painted, and the same layer of its sibling levels."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from glob import escape
from pathlib import Path

import numpy as np

from ...errors import MapError
from ...formats.load import load_layer_file
from ...formats.siblings import MOST_BYTES, MOST_FILES
from ...tilemap.chips import EMPTY
from ...tilemap.model import Layer, TileMap
from ...tilemap.roles import settle
from ..clipboard import chip_lookup, renumbered
from ..plane import Plane
from ..turns import holds_flips
from .joints import LearnedTerrain, learn
from .neighbourhoods import CENTRE, FOREIGN_CHIP, Examples, Neighbourhood, Piece, count_neighbourhoods, piece_of

MOST_CELLS = 4 << 20  # of all the siblings
NUMBER = re.compile(r"\d+")


def sibling_examples(tilemap: TileMap, layer_number: int) -> Counter[Neighbourhood]:
    """The siblings' neighbourhoods, in this map's numbering. A copy of a level teaches nothing, and is left out."""
    part, layer = _as_in_file(tilemap, layer_number)
    planes = [Plane.held_by(layer)]
    seen = Counter[Neighbourhood]()
    for level in _sibling_levels(part):
        for other in level.layers:
            if other.name == layer.name or len(level.layers) == len(part.layers) == 1:
                plane = _translated(level, other, part, layer)
                if not any(np.array_equal(plane.cells, each.cells) for each in planes):
                    planes.append(plane)
                    seen += count_neighbourhoods(plane)
        if sum(plane.cells.size for plane in planes[1:]) > MOST_CELLS:
            break
    return seen


def study(
    plane: Plane, background: int | None, guessed: set[Neighbourhood], siblings: Callable[[], Counter[Neighbourhood]]
) -> dict[Piece, LearnedTerrain]:
    """The terrains of a layer. The brush must not learn from what it has `guessed` itself."""
    own = count_neighbourhoods(plane)
    for neighbourhood in guessed:
        del own[neighbourhood]
    return learn(Examples(own, siblings()), background_piece(own, background))


def background_piece(seen: Counter[Neighbourhood], background: int | None) -> Piece:
    """What terrain stands out from: the layer's background, or its commonest piece if it shows none."""
    pieces = Counter[Piece]()
    for neighbourhood, count in seen.items():
        pieces[neighbourhood[CENTRE]] += count
    if background is not None and piece_of(background) in pieces:
        return piece_of(background)
    return max(pieces, key=pieces.__getitem__, default=piece_of(EMPTY))


def _as_in_file(tilemap: TileMap, layer_number: int) -> tuple[TileMap, Layer]:
    return [(part, layer) for part in tilemap.parts_or_self for layer in part.layers][layer_number]


def _sibling_levels(tilemap: TileMap) -> Iterator[TileMap]:
    """Tilesets say what a chip is. Without them, only a name that differs in its numbers shows that chips agree."""
    if not tilemap.origin:
        return
    own = tilemap.origin.path.absolute()
    budget = MOST_BYTES
    for path in _sibling_files(own, any_name=bool(tilemap.scenery.tilesets))[:MOST_FILES]:
        levels = []
        with suppress(MapError, OSError):
            if (size := path.stat().st_size) <= budget:
                budget -= size
                levels = load_layer_file(path, tilemap)
        for level in levels:
            is_itself = path == own and level.name == tilemap.name
            is_alike = tilemap.scenery.tilesets or len(levels) == 1 or _alike(level.name, tilemap.name)
            if is_alike and not is_itself and level.characters == tilemap.characters:
                settle(level)
                yield level


def _sibling_files(own: Path, any_name: bool) -> list[Path]:
    """The files in the map's folder, and in folders that differ from it by a number. The map's own is included."""
    folders = [own.parent]
    with suppress(OSError):
        if NUMBER.search(own.parent.name):
            folders += sorted(path for path in own.parent.parent.iterdir() if _alike(path.name, own.parent.name))
    files = (path for folder in dict.fromkeys(folders) for path in sorted(folder.glob(f"*{escape(own.suffix)}")))
    return [path for path in files if any_name or _alike(path.name, own.name)]


def _alike(name: str, other: str) -> bool:
    return NUMBER.sub("", name).lower() == NUMBER.sub("", other).lower()


def _translated(level: TileMap, layer: Layer, target: TileMap, target_layer: Layer) -> Plane:
    same_chip = chip_lookup(level, layer, target, target_layer)
    table = {chip: same_chip(chip) for chip in np.unique(layer.cells).tolist() if chip != EMPTY}
    cells = renumbered(layer.cells, {chip: FOREIGN_CHIP if same is None else same for chip, same in table.items()})
    flips = layer.all_flips
    if not holds_flips(target_layer):
        cells = np.where(flips, FOREIGN_CHIP, cells)
    return Plane(cells, np.where(cells < 0, 0, flips).astype(np.uint8))
