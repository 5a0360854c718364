import pytest
from sketches import sketch, sketched_board

from gridarcade.engine.board import Board
from gridarcade.errors import MapError
from gridarcade.grid import Direction, Point
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.model import TileMap


def test_portals_pair_by_id_and_a_lone_one_is_floor():
    assert sketched_board("1.2 ..1").portals == {(0, 0): (2, 1), (2, 1): (0, 0)}


def test_the_fingerprint_follows_content_and_not_the_name():
    renamed = sketch("S.# ...")
    renamed.name = "other"
    assert Board.of(renamed).fingerprint == sketched_board("S.# ...").fingerprint
    others = [
        sketched_board("S.# ..."),
        sketched_board("S.. ..#"),
        sketched_board("S.# ...", wraps=True),
        sketched_board("S. #. .."),
    ]
    assert len({other.fingerprint for other in others}) == 4


def test_another_games_numbers_mean_nothing_but_its_ring_is_solid():
    foreign = Board.of(TileMap.of("foreign", [[9, 9, 9, 9], [9, 2, 51, 9], [9, 9, 9, 9]]))
    assert [foreign.role(Point(x, 1)) for x in range(4)] == [Role.SOLID, Role.FLOOR, Role.FLOOR, Role.SOLID]


def test_the_heading_line_turns_the_start():
    drawn = sketch("S. ..")
    drawn.headers["heading"] = "Down"
    assert Board.of(drawn).starts == {(0, 0): Direction.DOWN}
    drawn.headers["heading"] = "sideways"
    with pytest.raises(MapError, match="up, down, left or right"):
        Board.of(drawn)
