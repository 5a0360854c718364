from pathlib import Path

import numpy as np

from gridarcade.errors import MapError
from gridarcade.tilemap.model import Layer, TileMap


def test_an_error_names_what_it_knows():
    assert str(MapError("bad", 3, Path("a.csv"))) == "a.csv: line 3: bad"
    assert str(MapError("bad")) == "bad"


def test_chips_are_counted_over_all_layers_in_order():
    tilemap = TileMap.of("map", [[7, -1, 2]])
    tilemap.layers.append(Layer("top", np.array([[7, 0, -1]], np.int32)))
    assert (tilemap.width, tilemap.height) == (3, 1)
    assert list(tilemap.chip_counts().items()) == [(0, 1), (2, 1), (7, 2)]


def test_a_label_is_the_files_own_spelling():
    tilemap = TileMap.of("map", [[51]])
    tilemap.spellings[51] = "063"
    assert [tilemap.label(chip) for chip in (51, 7, -1)] == ["063", "7", "-1"]
    assert TileMap.of("map", [[35]], characters=True).label(35) == "#"
