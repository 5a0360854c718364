"""The table of modes, in the order of the title menu."""

from dataclasses import replace

from ..engine.rules import Rules
from .classic import CLASSIC, WRAP
from .levels import LEVELS
from .maze import MAZE
from .rush import RUSH
from .versus import VERSUS

TORCH = replace(
    MAZE,
    name="torch",
    title="Torchlight maze",
    rule="The maze in the dark: you see only what is near.",
    rules=Rules(torch=True),
)
DAILY = replace(
    CLASSIC,
    name="daily",
    title="Daily game",
    rule="Classic, with the same foods for everyone today (UTC).",
    keys="Arrows or WASD steer, Space pauses",
    on_map=None,
    adjustable=False,
    daily=True,
)

MODES = {mode.name: mode for mode in (CLASSIC, WRAP, RUSH, MAZE, TORCH, LEVELS, VERSUS, DAILY)}
