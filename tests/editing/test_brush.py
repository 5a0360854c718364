import numpy as np
import pytest

from gridarcade.editing.brush import Brush, Tool
from gridarcade.editing.history import History
from gridarcade.grid import Point
from gridarcade.tilemap.model import Layer, TileMap


def brush_on(rows, characters=False):
    return Brush(History(TileMap.of("map", rows, characters=characters)), 7)


def drag(brush, tool, *xs):
    brush.choose(tool)
    brush.move(Point(xs[0], 0))
    brush.down()
    for x in xs[1:]:
        brush.move(Point(x, 0))
    brush.up()


@pytest.mark.parametrize(
    ("row", "characters", "left"),
    [([5, 3, 3], False, 3), ([5, -1], False, -1), (list(b"#.."), True, ord(".")), (list(b"#.  "), True, ord(" "))],
)
def test_the_eraser_leaves_what_the_map_uses_for_nothing(row, characters, left):
    drag(brush := brush_on([row], characters), Tool.ERASER, 0)
    assert brush.layer.cells[0, 0] == left


def test_a_shape_that_shrinks_gives_cells_back():
    drag(brush := brush_on([[1, 2, 3, 4]]), Tool.LINE, 0, 3, 1)
    assert (brush.layer.cells.tolist(), len(brush.history.done)) == ([[7, 7, 3, 4]], 1)


def test_the_picker_looks_through_an_empty_cell_and_returns_to_the_last_tool():
    brush = brush_on([[-1]])
    brush.history.tilemap.layers.append(Layer("roof", np.array([[4]], np.int32)))
    brush.choose(Tool.FILL)
    drag(brush, Tool.PICKER, 0)
    assert (brush.chip, brush.tool) == (4, Tool.FILL)


def test_pasting_keeps_flips_and_painting_clears_them():
    brush = brush_on([[1, 2]])
    brush.layer.flips = np.array([[8, 0]], np.uint8)
    brush.copy()
    brush.paste()
    brush.move(Point(1, 0))
    brush.down()
    drag(brush, Tool.PENCIL, 0)
    assert (brush.layer.cells.tolist(), brush.layer.flips.tolist()) == ([[7, 1]], [[0, 8]])
