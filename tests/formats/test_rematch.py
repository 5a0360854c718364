import pytest

from gridarcade.formats.rematch import Known, find_again
from gridarcade.tilemap.model import TileMap

MINE, EDITED, OTHER = [[1, 2, 3, 4]], [[1, 2, 3, 9]], [[7, 7, 7, 4]]


@pytest.mark.parametrize(
    ("name", "now", "place"),
    [
        ("cave", {"new": MINE, "hall": OTHER, "cave": OTHER}, 2),
        ("cave", {"hall": OTHER, "renamed": EDITED}, 1),
        ("cave", {"hall": OTHER}, None),
        ("m[1]", {"m[0]": OTHER, "m[1]": OTHER, "m[2]": MINE}, 2),
        ("m[1]", {"m[0]": OTHER, "m[1]": OTHER, "m[2]": EDITED}, 2),
        ("m[1]", {"m[0]": MINE, "m[1]": OTHER}, 0),
        ("m[1]", {"m[0]": EDITED, "m[1]": OTHER}, 1),
        ("m[1]", {"m[0]": MINE}, 0),
        ("m[1]", {"m[0]": OTHER}, None),
    ],
)
def test_the_second_of_two_maps_is_found_again(name, now, place):
    maps = [TileMap.of(*each) for each in now.items()]
    assert find_again(Known(name, 1, TileMap.of(name, MINE), 2), maps) == place
