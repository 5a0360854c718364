import pytest
from sketches import sketch, sketched_board

from gridarcade.engine.board import Board
from gridarcade.engine.snake_area import MOST_CELLS, RUNWAY, SnakeArea
from gridarcade.errors import MapError
from gridarcade.grid import Point
from gridarcade.tilemap.model import TileMap


def test_no_food_in_dead_ends_or_sealed_rooms():
    area = SnakeArea(sketched_board("S...#.. ....#.. #.##### #.#####"))
    assert set(area.cells) == {Point(x, y) for x in range(4) for y in range(2)}


def test_a_side_room_feeds_only_a_snake_that_can_turn_in_it():
    area = SnakeArea(sketched_board("S...##.. ........ ....####"))
    assert area.has_room(Point(7, 0), 3)
    assert not area.has_room(Point(7, 0), 4)
    assert not area.has_room(Point(4, 1), 1)
    assert area.has_room(Point(0, 0), 99)


def test_portals_join_rooms():
    assert Point(6, 2) in SnakeArea(sketched_board("S..#... .1.#.1. ...#...")).cells


def test_without_a_start_the_snake_gets_a_runway_in_the_largest_room():
    area = SnakeArea(sketched_board("..#......... ..#......... ..#....#.... ..#........."))
    [(cell, way)] = area.starts(1)
    assert cell.x > 2
    assert len(list(area.lane(cell, way, RUNWAY))) == RUNWAY


def test_a_picked_start_takes_the_maps_heading():
    [(_, way)] = SnakeArea(Board.of(sketch(" ".join(["." * 9] * 15), heading="up"))).starts(1)
    assert way.name == "UP"


@pytest.mark.parametrize(("picture", "reason"), [("### ###", "no floor"), ("S.... ##.## ##.##", "turn round")])
def test_an_unplayable_map_says_why(picture, reason):
    with pytest.raises(MapError, match=reason):
        SnakeArea(sketched_board(picture))


def test_on_a_huge_map_food_stays_near_the_start():
    assert len(SnakeArea(Board.of(TileMap.of("plain", [[0] * 400] * 400))).cells) <= MOST_CELLS
