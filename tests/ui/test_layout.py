import pytest
from pygame import Rect

from gridarcade.ui.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, grid, inset, rows, stack


@pytest.mark.parametrize(
    ("cut", "piece", "rest"),
    [
        (cut_top, (10, 20, 100, 30), (10, 55, 100, 45)),
        (cut_bottom, (10, 70, 100, 30), (10, 20, 100, 45)),
        (cut_left, (10, 20, 30, 80), (45, 20, 65, 80)),
        (cut_right, (80, 20, 30, 80), (10, 20, 65, 80)),
    ],
)
def test_a_cut_gives_the_piece_and_the_rest_and_keeps_the_area(cut, piece, rest):
    area = Rect(10, 20, 100, 80)
    assert cut(area, 30, gap=5) == (piece, rest)
    assert area == (10, 20, 100, 80)


def test_margins_and_centring():
    area = Rect(10, 20, 100, 80)
    assert inset(area, 5) == (15, 25, 90, 70)
    assert inset(area, 5, 0) == (15, 20, 90, 80)
    assert centered(area, 20, 10) == (50, 55, 20, 10)


def test_a_stack_ends_with_the_rest():
    assert stack(Rect(0, 0, 9, 50), 10, 20, gap=2) == [(0, 0, 9, 10), (0, 12, 9, 20), (0, 34, 9, 16)]


def test_shares_are_equal():
    assert columns(Rect(0, 0, 35, 9), 3, gap=2) == [(0, 0, 10, 9), (12, 0, 10, 9), (24, 0, 10, 9)]
    assert rows(Rect(0, 5, 9, 22), 2, gap=2) == [(0, 5, 9, 10), (0, 17, 9, 10)]


def test_a_grid_fills_row_by_row():
    assert grid(Rect(0, 0, 22, 22), 3, across=2, gap=2) == [(0, 0, 10, 10), (12, 0, 10, 10), (0, 12, 10, 10)]
    assert grid(Rect(0, 0, 22, 22), 0, across=2) == []
