"""The table of modes, and how they and their boards are listed."""

import re
from dataclasses import replace

from ..engine.rules import Rules
from ..i18n import N_, _
from .arenas import arena_titles
from .classic import CLASSIC, WRAP
from .daily import DAILY
from .gauntlet import GAUNTLET
from .levels import LEVELS
from .maze import MAZE
from .puzzles.chapters import built_in_puzzles
from .puzzles.game import PUZZLES
from .rush import RUSH
from .versus import VERSUS

TORCH = replace(
    MAZE,
    name="torch",
    title=N_("Torchlight maze"),
    rule=N_("The maze in the dark: you see only what is near."),
    rules=Rules(torch=True),
)

MODES = {mode.name: mode for mode in (CLASSIC, WRAP, PUZZLES, RUSH, MAZE, TORCH, LEVELS, VERSUS, GAUNTLET, DAILY)}
FEATURED = ("classic", "wrap", "levels", "gauntlet", "daily")  # the middle one has the title's large tile


def menu_order() -> list[str]:
    """The modes' names, with the featured ones first."""
    return [*FEATURED, *(name for name in MODES if name not in FEATURED)]


def board_name(mode_name: str, stored: str) -> str:
    """A stored run's board, as it is shown. It is stored in English, and a player's own map is never translated."""
    mode = MODES.get(mode_name)
    if stored == mode_name or (mode and stored == mode.title):
        return _("Standard board")
    if mode and (generated := re.fullmatch(rf"{re.escape(mode.title)} (\d+x\d+)", stored)):
        return f"{_(mode.title)} {generated[1]}"
    built_in = (mode and (mode.campaign or mode.daily)) or stored in arena_titles().values()
    built_in = built_in or (mode is PUZZLES and any(puzzle.name == stored for puzzle in built_in_puzzles()))
    return _(stored) if built_in else stored
