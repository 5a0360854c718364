import pytest
from pygame import FRect, Rect, Vector2

from gridarcade import Collider, TileMap, find_cells, load_map

EVERYWHERE = Rect(0, 0, 999, 999)


@pytest.fixture(params=["characters", "names"])
def spelled(request, tmp_path):
    """A row of floor, a coin and a fence, with the three spellings."""
    if request.param == "characters":
        return TileMap.of("stage", [".*=", "..."]), ".", "*", "="
    path = tmp_path / "stage.c"
    path.write_text("enum { AIR, COIN, FENCE };\nint stage[2][3] = {{AIR, COIN, FENCE}, {AIR, AIR, AIR}};\n")
    return load_map(path), "AIR", "COIN", "FENCE"


def test_a_spelling_works_wherever_a_chip_does(spelled):
    stage, floor, coin, fence = spelled
    walls = Collider(stage, solid=[fence])
    assert walls.move(FRect(0, 0, 8, 8), Vector2(500, 0)).right == 64
    (cell,) = walls.find(EVERYWHERE, chip=coin)
    assert (cell.x, cell.y, cell.name) == (1, 0, coin)
    cell.replace(floor)
    assert find_cells(stage, coin) == [] and len(find_cells(stage, floor)) == 5
    cell.replace(coin)
    assert find_cells(stage, coin) == [cell]


def test_a_spelling_that_the_map_lacks_finds_nothing_and_cannot_be_placed(spelled):
    stage, *_ = spelled
    assert find_cells(stage, "GEM") == Collider(stage).find(EVERYWHERE, chip="GEM") == []
    with pytest.raises(ValueError, match="spells no chip as 'GEM'"):
        find_cells(stage)[0].replace("GEM")


def test_a_search_in_a_misspelled_layer_lists_the_layers():
    stage = TileMap.of("Ground", [[1]])
    searches = (
        lambda: stage.find(layer="ground"),
        lambda: find_cells(stage, layer="ground"),
        lambda: Collider(stage).find(EVERYWHERE, layer="ground"),
    )
    for search in searches:
        with pytest.raises(KeyError, match="Its layers are 'Ground'"):
            search()


@pytest.mark.parametrize(
    ("rows", "cause"), [([[1, 2], [1]], "same length"), (["##", "#"], "same length"), ([1, 2], "rows"), ([], "rows")]
)
def test_rows_that_make_no_map_say_why(rows, cause):
    with pytest.raises(ValueError, match=cause):
        TileMap.of("stage", rows)


def test_a_layer_named_like_a_chip_does_not_make_that_chip_solid():
    stage = TileMap.of("Ground", [[1]])
    stage.layers += TileMap.of("1", [[-1]]).layers
    assert not Collider(stage, solid=["1"]).blocked(EVERYWHERE)
