"""Small map files for the tests of readers and writers."""

import pytest

from gridarcade.errors import MapError
from gridarcade.formats.load import load_maps
from gridarcade.modes.campaign import campaign_levels

ROWS = [[1, 1, 1, 1, 1], [1, 0, 12, 0, 1], [1, 3, 0, 7, 1], [2, 2, 2, 2, 2]]
ROOM = ["#######", "#S..#E#", "#.~ *.#", "#######"]


def level_paths():
    return [level.path for level in campaign_levels()]


def table(separator=",", before="", after="", word=str, rows=ROWS):
    return "".join(before + separator.join(map(word, row)) + after + "\n" for row in rows)


def written(folder, content, name="map.txt"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def rows_of(tilemap, layer=0):
    """Its cells as lists of numbers, or as strings."""
    rows = tilemap.layers[layer].cells.tolist()
    return ["".join(map(chr, row)) for row in rows] if tilemap.characters else rows


def read(folder, content, name="map.txt", **options):
    return [rows_of(tilemap) for tilemap in load_maps(written(folder, content, name), **options)]


def refusal(folder, content, name="map.txt", **options):
    with pytest.raises(MapError) as caught:
        read(folder, content, name, **options)
    assert caught.value.path == folder / name
    return caught.value
