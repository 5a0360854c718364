"""The smallest edits that turn a map's text into the text of the edited map."""

from collections.abc import Iterator

import numpy as np

from ...errors import MapError
from ...i18n import _
from ...tilemap.lines import Lines
from ...tilemap.model import Cells, TileMap
from ..format import MapFile
from .cell_values import table_numbers
from .cell_writer import CellWriter
from .document import Edit
from .positions import CellPositions, LocatedMap
from .resizing import Resizing
from .size_fields import size_edits
from .spelling import Speller


def edits_for(file: MapFile, located: LocatedMap, tilemap: TileMap) -> Iterator[Edit]:
    """Raises a MapError with the reason if `tilemap` cannot be written where `located` stands in the file."""
    loaded = located.tilemap
    if len(tilemap.layers) != len(located.layouts) or tilemap.characters != loaded.characters:
        raise MapError(_("The file has no place for these layers."))
    lines = tilemap.lines_in(loaded)
    for layout, before, after in zip(located.layouts, loaded.layers, tilemap.layers, strict=True):
        old, new = table_numbers(before), table_numbers(after)
        if layout.repack:
            yield from layout.repack(old, new)
        elif not np.array_equal(old, new):
            present = set(np.unique(old).tolist()) if tilemap.characters else set()
            sequences = loaded.spellings | tilemap.spellings if tilemap.characters else {}
            speller = Speller(layout, tilemap.characters, present, loaded.unknown | tilemap.unknown, sequences)
            yield from _layer_edits(CellWriter(file.text, layout, speller), old, new, lines)
    if lines.size != (loaded.width, loaded.height):
        fields = [field for layout in located.layouts for field in layout.size_fields(len(located.layouts))]
        yield from size_edits(file, fields, loaded, tilemap)


def _layer_edits(writer: CellWriter, old: Cells, new: Cells, lines: Lines) -> Iterator[Edit]:
    layout = writer.layout
    if old.shape != new.shape and layout.fixed_size:
        raise MapError(layout.fixed_size)
    if lines.is_unchanged(*old.shape[::-1]) and not _paints_unwritten_rows(layout, old, new):
        return writer.repainted(old, new)
    return Resizing(writer, old, new, lines).edits()


def _paints_unwritten_rows(layout: CellPositions, old: Cells, new: Cells) -> bool:
    written = len(layout.rows)
    return layout.pads and written > 0 and not np.array_equal(old[written:], new[written:])
