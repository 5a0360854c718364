"""Names in a project file that a map lacks. A table is for many maps, so only near misses are reported."""

from collections.abc import Iterator
from pathlib import Path

from ...errors import MapError
from ...i18n import _
from ...tilemap.model import TileMap
from ...tilemap.names import nearest
from .entries import BY_CHIP, Entries, EntryKey, chip_number, short_name
from .reader import ProjectFile, line_of, text_of
from .values import Place

LIKENESS = 0.8
MOST_REPORTED = 3


def misspellings(path: Path, stated: Entries, tilemap: TileMap) -> list[str]:
    """Notices for the map in this file."""
    missed = {word: (key, meant) for key, word, meant in _near_misses(stated, tilemap)} if stated else {}
    project = ProjectFile.above(path) if missed else None
    if not project:
        return []
    notices = []
    for word, (key, meant) in list(missed.items())[:MOST_REPORTED]:
        name = "layer" if word == key.layer else key.name
        cause = _("{word!r} is unknown here. The nearest name is {nearest}.", word=word, nearest=meant)
        notices.append(str(MapError(f"{name}: {cause}", _line(project, key, word), Path(project.path.name))))
    return notices


def _near_misses(stated: Entries, tilemap: TileMap) -> Iterator[tuple[EntryKey, str, str]]:
    layers = {name for layer in tilemap.stack() for name in (layer.name, short_name(layer.name))}
    chips = {*tilemap.spellings.values(), *tilemap.unknown.values()}
    things = {name for thing in tilemap.objects for name in (thing.name, thing.kind)}
    used = {word for key in stated for word in (key.layer, key.item)}
    for key in stated:
        if key.layer is not None and key.layer not in layers:
            word, known = key.layer, layers
        elif isinstance(key.item, str) and key.name in BY_CHIP and chip_number(key.item, tilemap) is None:
            word, known = key.item, chips
        elif isinstance(key.item, str) and key.name == "objects" and key.item not in things:
            word, known = key.item, things
        else:
            continue
        if meant := nearest(word, known - used, LIKENESS):
            yield key, word, meant


def _line(project: ProjectFile, key: EntryKey, word: str) -> int | None:
    index = next((index for index, table in enumerate(project.tables) if key in table.entries), 0)
    inner = () if key.layer is None else ("layer", key.layer)
    place: Place = ("maps", index, *inner) if word == key.layer else ("maps", index, *inner, key.name)
    try:
        return line_of(place, text_of(project.data or b"", project.path))
    except LookupError:  # it is under layer_art
        return None
