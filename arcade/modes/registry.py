"""The table of modes."""

from dataclasses import replace

from ..engine.rules import Rules
from ..i18n import N_
from .classic import CLASSIC, WRAP
from .daily import DAILY
from .gauntlet import GAUNTLET
from .levels import LEVELS
from .maze import MAZE
from .rush import RUSH
from .versus import VERSUS

TORCH = replace(
    MAZE,
    name="torch",
    title=N_("Torchlight maze"),
    rule=N_("The maze in the dark: you see only what is near."),
    rules=Rules(torch=True),
)

MODES = {mode.name: mode for mode in (CLASSIC, WRAP, RUSH, MAZE, TORCH, LEVELS, VERSUS, GAUNTLET, DAILY)}
FEATURED = ("classic", "wrap", "levels", "gauntlet", "daily")  # the middle one has the title's large tile


def menu_order() -> list[str]:
    """The modes' names, with the featured ones first."""
    return [*FEATURED, *(name for name in MODES if name not in FEATURED)]
