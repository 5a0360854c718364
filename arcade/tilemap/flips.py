"""The bits of a cell's or an object's flips. On hexagons, DIAGONAL is a sixth of a turn."""

HORIZONTAL, VERTICAL, DIAGONAL, THIRD_TURN = 8, 4, 2, 1
