"""The arenas: small boards, alike in each quarter, for one snake or four.

Stored gauntlet runs and past dailies name them, so add a new file and never change an old one.
"""

from dataclasses import replace
from functools import cache

from ..engine.board import Board
from ..formats.load import load_map
from ..i18n import N_
from ..paths import MAPS

FIELDS = {"10x9": N_("Small field"), "17x15": N_("Medium field"), "": N_("Large field"), "40x30": N_("Huge field")}


def arena_names() -> list[str]:
    return sorted(path.stem for path in (MAPS / "arenas").glob("*.csv"))


@cache
def arena_titles() -> dict[str, str]:
    """An open field goes by its size, or "" for the mode's usual one, and an arena by its file's name. In English."""
    return FIELDS | {name: name.replace("-", " ").title() for name in arena_names()}


@cache
def arena(name: str) -> Board:
    tilemap = load_map(MAPS / "arenas" / f"{name}.csv", encoding="utf-8")
    return replace(Board.of(tilemap, tilemap.headers.get("edges") == "wrap"), name=tilemap.headers["name"])
