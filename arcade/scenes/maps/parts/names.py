"""What the built-in chips and days are called in the window."""

from datetime import date

from ....i18n import N_, _, pgettext
from ....tilemap.chips import CHIPS, FIELD, GRASS, RIVER, SAND, TREE, WALL, WATER, role_name

DAYS = (
    N_("{day:02} January"),
    N_("{day:02} February"),
    N_("{day:02} March"),
    N_("{day:02} April"),
    N_("{day:02} May"),
    N_("{day:02} June"),
    N_("{day:02} July"),
    N_("{day:02} August"),
    N_("{day:02} September"),
    N_("{day:02} October"),
    N_("{day:02} November"),
    N_("{day:02} December"),
)


def chip_name(builtin_chip: int) -> str:
    """Those that are not terrain go by their role."""
    terrain = {
        GRASS: pgettext("a built-in chip", "grass"),
        FIELD: pgettext("a built-in chip", "field"),
        SAND: pgettext("a built-in chip", "sand"),
        WALL: pgettext("a built-in chip", "wall"),
        TREE: pgettext("a built-in chip", "tree"),
        WATER: pgettext("a built-in chip", "water"),
        RIVER: pgettext("a built-in chip", "river"),
    }
    return terrain.get(builtin_chip) or role_name(CHIPS[builtin_chip].role)


def day_and_month(day: date) -> str:
    return _(DAYS[day.month - 1], day=day.day)
