"""Chips: their flips, and what each built-in ID and character means."""

import colorsys
from enum import IntEnum
from typing import NamedTuple

from ..i18n import pgettext

EMPTY = -1
GRASS, WALL, WATER, FIELD, TREE, SAND = range(6)
EXIT, OCTAL_EXIT = 63, 0o63  # C reads the exit's usual spelling, 063, as 51
START = 100
FOOD = 101
PORTALS = range(110, 120)
RIVER = 337
GOLDEN_ANGLE = 0.381966  # of a turn; hues this far apart never come close to repeating

# The bits of a cell's or an object's flips. On hexagons, DIAGONAL is a sixth of a turn.
HORIZONTAL, VERTICAL, DIAGONAL, THIRD_TURN = 8, 4, 2, 1


class Role(IntEnum):
    """What a chip does in a game."""

    FLOOR = 0
    SOLID = 1
    HAZARD = 2
    START = 3
    EXIT = 4
    FOOD = 5
    PORTAL = 6
    PLATFORM = 7  # it blocks only from above


def role_name(role: Role) -> str:
    return {
        Role.FLOOR: pgettext("a chip's role", "floor"),
        Role.SOLID: pgettext("a chip's role", "solid"),
        Role.HAZARD: pgettext("a chip's role", "hazard"),
        Role.START: pgettext("a chip's role", "start"),
        Role.EXIT: pgettext("a chip's role", "exit"),
        Role.FOOD: pgettext("a chip's role", "food"),
        Role.PORTAL: pgettext("a chip's role", "portal"),
        Role.PLATFORM: pgettext("a chip's role", "platform"),
    }[role]


class Chip(NamedTuple):
    name: str
    role: Role
    characters: str = ""  # how a map of characters writes it; the first is the one we write


BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))

CHIPS = {
    GRASS: Chip("grass", Role.FLOOR, " \u3000"),
    FIELD: Chip("field", Role.FLOOR, "."),
    SAND: Chip("sand", Role.FLOOR, "a"),
    WALL: Chip("wall", Role.SOLID, "#W■gmb" + BOX_DRAWING),
    TREE: Chip("tree", Role.SOLID, "t"),
    WATER: Chip("water", Role.HAZARD, "~"),
    RIVER: Chip("river", Role.HAZARD),
    EXIT: Chip("exit", Role.EXIT, "E"),
    OCTAL_EXIT: Chip("exit", Role.EXIT),
    START: Chip("start", Role.START, "SP@"),
    FOOD: Chip("food", Role.FOOD, "*"),
    **{portal: Chip("portal", Role.PORTAL) for portal in PORTALS},
}

CHIP_OF_CHARACTER = {ord(character): chip for chip, kind in CHIPS.items() for character in kind.characters}

CHIP_OF_ROLE = {
    Role.FLOOR: GRASS,
    Role.SOLID: WALL,
    Role.HAZARD: WATER,
    Role.START: START,
    Role.EXIT: EXIT,
    Role.FOOD: FOOD,
    Role.PORTAL: PORTALS[0],
    Role.PLATFORM: SAND,  # seen from above, it is floor
}


def hexagon_turn(flips: int) -> int:
    """The degrees by which these flips turn a hexagon."""
    return (60 if flips & DIAGONAL else 0) + (120 if flips & THIRD_TURN else 0)


def _nth_color(n: int) -> int:
    """Hues a golden angle apart, in tones dark enough for white text."""
    channels = colorsys.hls_to_rgb(0.6 + n * GOLDEN_ANGLE, (0.3, 0.44, 0.37)[n % 3], (0.35, 0.5)[n // 3 % 2])
    return int.from_bytes(bytes(round(channel * 255) for channel in channels))


COLORS = [_nth_color(n) for n in range(251)]  # 0xRRGGBB; a prime count, so that a sheet's columns do not repeat


def stable_color(chip: int) -> int:
    """The colour of a chip that has no picture."""
    return COLORS[chip % len(COLORS)]
