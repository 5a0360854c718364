"""The arenas: small boards, alike in each quarter, for one snake or four.

Stored gauntlet runs and past dailies name them, so add a new file and never change an old one.
"""

from dataclasses import replace
from functools import cache

from ..engine.board import Board
from ..formats.load import load_map
from ..paths import MAPS


def arena_names() -> list[str]:
    return sorted(path.stem for path in (MAPS / "arenas").glob("*.csv"))


@cache
def arena(name: str) -> Board:
    tilemap = load_map(MAPS / "arenas" / f"{name}.csv", encoding="utf-8")
    return replace(Board.of(tilemap, tilemap.headers.get("edges") == "wrap"), name=tilemap.headers["name"])
