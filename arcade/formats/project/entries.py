"""Choices one at a time, as a project file states them: each has a key and a value."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from ...tilemap.art import Art
from ...tilemap.model import TileMap

ART_TABLES = ("pictures", "paintings")
ART_KEYS = ("sheets", "chip", "first_id", "margin", "spacing", "columns", "color_key", "ground", *ART_TABLES)
READING_KEYS = ("width", "encoding", "pick", "layers")
BY_CHIP = ("roles", "names", "pictures")


class EntryKey(NamedTuple):
    """`EntryKey("roles", 7)` has a value such as "solid", and `EntryKey("sheets", layer="trees")` a tuple of paths."""

    name: str
    item: int | str | None = None  # a chip, an object or a part of the jump
    layer: str | None = None


Entries = dict[EntryKey, Any]  # among changes, None removes an entry


def art_entries(art: Art, layer: str | None = None) -> Entries:
    entries: Entries = {}
    for name in ART_KEYS:
        value = getattr(art, name)
        if name in ART_TABLES:
            entries |= {EntryKey(name, item, layer): picture for item, picture in value}
        elif value != getattr(Art, name):
            entries[EntryKey(name, None, layer)] = value
    return entries


def art_from(entries: Entries, layer: str | None = None) -> Art:
    own = {key: value for key, value in entries.items() if key.layer == layer and value is not None}
    options: dict[str, Any] = {key.name: value for key, value in own.items() if key.name in ART_KEYS}
    for name in ART_TABLES:
        options[name] = {key.item: picture for key, picture in own.items() if key.name == name}
    return Art.checked(**options)


def paths_in(value: object) -> list[Path]:
    """The files that an entry's value names."""
    if isinstance(value, tuple):
        return [path for part in value for path in paths_in(part)]
    return [value] if isinstance(value, Path) else []


def resolved(entries: Entries, tilemap: TileMap) -> Entries:
    """Those that are about this map, with its own layers' names and its chips as numbers."""
    layers = [layer.name for layer in tilemap.stack()]
    found = {}
    for key, value in entries.items():
        item = chip_number(key.item, tilemap) if key.name in BY_CHIP else key.item
        if item is None and key.item is not None:
            continue
        names = [None] if key.layer is None else [name for name in layers if key.layer in (name, short_name(name))]
        for name in names:
            found[EntryKey(key.name, item, name)] = chip_number(value, tilemap) if key.name == "ground" else value
    return found


def as_written(key: EntryKey, tilemap: TileMap) -> EntryKey:
    """A key in the words that hold for the game's other maps too."""
    if key.layer is not None:
        short = short_name(key.layer)
        if [short_name(layer.name) for layer in tilemap.stack()].count(short) == 1:
            key = key._replace(layer=short)
    if key.name not in BY_CHIP or not isinstance(key.item, int):
        return key
    return key._replace(item=chip_as_written(key.item, tilemap))


def chip_as_written(chip: int, tilemap: TileMap) -> int | str:
    if chip in tilemap.unknown:
        return tilemap.unknown[chip]
    return chr(chip) if tilemap.characters and chip >= 0 else chip


def chip_number(item: int | str | None, tilemap: TileMap) -> int | None:
    """In a map of characters, a single digit is that character."""
    if isinstance(item, str):
        return tilemap.chip_spelled(item)
    if tilemap.characters and item in range(10):
        return ord(str(item))
    return item


def short_name(layer: str) -> str:
    """Without the level that it belongs to: level_1_player is player."""
    return re.sub(r"^.*\d[-_ .](?=\D)", "", layer)
