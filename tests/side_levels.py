"""Platformers' levels, drawn as text."""

from gridarcade import Role, TileMap
from gridarcade.engine.board import Board
from gridarcade.engine.gravity.arc import Arc
from gridarcade.engine.gravity.course import Course
from gridarcade.engine.gravity.jumper import start_on
from gridarcade.tilemap.scenery import ChipShapes, Outline

ROLES = {
    ".": Role.FLOOR,
    "#": Role.SOLID,
    "/": Role.SOLID,
    "=": Role.PLATFORM,
    "^": Role.HAZARD,
    "S": Role.START,
    "E": Role.EXIT,
    "*": Role.FOOD,
}


def side_level(*rows):
    tilemap = TileMap.of("level", list(rows))
    tilemap.roles = {ord(character): role for character, role in ROLES.items()}
    tilemap.scenery.chip_shapes[ord("/")] = ChipShapes((32, 32), [Outline([(0, 32), (32, 0), (32, 32)])])
    return tilemap


def course_of(*rows, height=3, distance=4):
    """The course, and its start."""
    tilemap = side_level(*rows)
    return Course(tilemap, Arc.of(height, distance)), start_on(Board.of(tilemap))
