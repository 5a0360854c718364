import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sketches import follow, route, sketch, sketched_board

from gridarcade.engine import wayfinding
from gridarcade.engine.board import Board
from gridarcade.engine.rules import Rules
from gridarcade.engine.walk import Walk
from gridarcade.engine.wayfinding import reached_from, shortest_way
from gridarcade.grid import Point, flood
from gridarcade.tilemap.chips import EXIT, Role
from gridarcade.tilemap.model import Legend

CORNER = Point(0, 0)


@pytest.mark.parametrize(
    ("rows", "wraps", "way"),
    [
        ("S..E", False, "R3"),
        ("S~E ...", False, "D R2 U"),
        ("S...E ..... E....", False, "D2"),
        ("S#.E", True, "L"),
        ("S0#0E", False, "R2"),
        ("S#0 ##E ### 0##", True, "U D"),
    ],
)
def test_the_way_goes_round_hazards_through_portals_and_over_edges(rows, wraps, way):
    assert shortest_way(sketched_board(rows, wraps), CORNER) == route(way)


@pytest.mark.parametrize("rows", ["S..", "S#E", "S~E", "S0E# #### 0###"])
def test_no_way(rows):
    assert shortest_way(sketched_board(rows), CORNER) is None


def test_there_are_no_steps_from_an_exit_and_no_way_from_a_wall():
    assert shortest_way(sketched_board("E.."), CORNER) == []
    assert shortest_way(sketched_board("#.E"), CORNER) is None


def test_a_one_way_portal_does_not_lead_back():
    tilemap = sketch("S0#1E")
    roles = {1: Role.SOLID, 63: Role.EXIT, 110: Role.PORTAL, 111: Role.PORTAL}
    tilemap.legend = Legend(roles, portal_targets={110: 111})
    assert shortest_way(Board.of(tilemap), CORNER) == route("R2")
    tilemap.legend = Legend(roles, portal_targets={111: 110})
    assert shortest_way(Board.of(tilemap), CORNER) is None


@pytest.mark.parametrize("wide", [1, 3, 64])
@given(cells=st.text("......##~E001", min_size=47, max_size=47), wraps=st.booleans())
def test_it_agrees_with_a_plain_search(wide, cells, wraps):
    board = sketched_board(" ".join(("S" + cells)[row : row + 8] for row in range(0, 48, 8)), wraps)
    reached = flood(CORNER, lambda cell: board.ways(cell).values())
    distance = next((distance for cell, distance in reached if board.role(cell) is Role.EXIT), None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wayfinding, "WIDE", wide)
        way = shortest_way(board, CORNER)
    assert (way and len(way)) == distance
    if way:
        walk = Walk(board, Rules(), 0)
        follow(walk, way)
        assert walk.ended == "won"


def test_a_large_open_field():
    chips = np.zeros((700, 900), np.int32)
    chips[-1, -1] = EXIT
    assert len(shortest_way(Board("field", chips), CORNER)) == 699 + 899


@pytest.mark.parametrize("seed", range(40))
def test_the_reached_cells_are_those_that_single_steps_find(seed):
    chance = random.Random(seed)
    rows = ["".join(chance.choices(".#~E01", [20, 12, 2, 1, 1, 1], k=9)) for _ in range(7)]
    board = Board.of(sketch(" ".join(["S" + rows[0][1:], *rows[1:]])), wraps=seed % 2 == 0)
    front = seen = {Point(0, 0)}
    while front:
        front = {to for cell in front if board.role(cell) is not Role.EXIT for to in board.ways(cell).values()} - seen
        seen |= front
    assert {(x, y) for y, x in np.argwhere(reached_from(board, Point(0, 0))).tolist()} == seen
