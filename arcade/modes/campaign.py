"""The campaign: its worlds, the terms for stars, and how far the player has come.

maps/campaign.json lists the levels, each with its board's fingerprint and its rules. Stars come from the stored runs
that have the same two. So a level may be renamed or moved, but new cells, or a new quota, length or twist, make it a
new level with no stars. When you change a par, add the old one to `earlier_pars`. `benchmarks/balance.py stars`
suggests pars, and tests/modes/level_routes.txt needs a route through each level.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ..engine.rules import Rules
from ..engine.run import Tally
from ..formats.load import load_map
from ..i18n import _
from ..paths import MAPS
from ..tilemap.model import TileMap

FULL_SPEED_MS, SLOW_SPEED_MS = 160, 240
MOST_STARS = 3  # a level


class World(NamedTuple):
    title: str
    twist: str  # the one that it brings in
    line: str
    color: str


@dataclass(frozen=True, eq=False)
class CampaignLevel:
    """What the index says of a level. That is enough to find its runs, so the map is read only when it is needed."""

    number: int
    name: str
    world: World
    path: Path
    fingerprint: str
    rules: Rules
    earlier_pars: tuple[int, ...]  # a run that was played under one keeps the stars that it earned then

    @cached_property
    def tilemap(self) -> TileMap:
        return load_map(self.path)


@cache
def campaign_levels() -> tuple[CampaignLevel, ...]:
    return read_index("campaign.json", "levels")


def read_index(index: str, folder: str) -> tuple[CampaignLevel, ...]:
    levels: list[CampaignLevel] = []
    for entry in json.loads((MAPS / index).read_text("utf-8")):
        world = World(*(entry[field] for field in World._fields))
        for level in entry["levels"]:
            path = MAPS / folder / level["file"]
            rules = Rules.from_json(json.dumps(level["rules"]))
            number = len(levels) + 1
            earlier_pars = tuple(level.get("earlier_pars", ()))
            levels.append(CampaignLevel(number, level["name"], world, path, level["fingerprint"], rules, earlier_pars))
    return tuple(levels)


@cache
def worlds() -> dict[World, list[CampaignLevel]]:
    return by_world(campaign_levels())


def by_world(levels: tuple[CampaignLevel, ...]) -> dict[World, list[CampaignLevel]]:
    return {level.world: [other for other in levels if other.world == level.world] for level in levels}


def find_level(fingerprint: str, rules: Rules) -> CampaignLevel | None:
    """The level that is played on this board by these rules, at any speed, and with any par that it has had."""
    for level in campaign_levels():
        is_its_board = level.fingerprint == fingerprint and rules.par in (level.rules.par, *level.earlier_pars)
        if is_its_board and level.rules == replace(rules, move_ms=FULL_SPEED_MS, par=level.rules.par):
            return level
    return None


def ace_moves(par: int) -> int:
    """The most moves that earn the third star: a tenth under par."""
    return par - par // 10


def stars_for_win(par: int, moves: int, slowest_ms: int) -> int:
    if moves <= ace_moves(par) and slowest_ms <= FULL_SPEED_MS:
        return 3
    return 2 if moves <= par else 1


def star_terms(par: int) -> tuple[str, str, str]:
    return (
        _("Reach the exit"),
        _("Finish in {par} moves", par=par),
        _("Finish in {par} at full speed", par=ace_moves(par)),
    )


class Progress:
    stars_a_level = MOST_STARS

    def __init__(self, tallies: Iterable[Tally]) -> None:
        self.levels = self.all_levels()
        self.worlds = by_world(self.levels)
        self.stars_of = dict.fromkeys(self.levels, 0)
        self.fewest_moves: dict[CampaignLevel, int] = {}  # of the levels that are cleared
        for tally in tallies:
            if tally.won and (level := self.level_of(tally)):
                moves = tally.fewest_moves
                self.stars_of[level] = max(self.stars_of[level], self.stars_for(level, tally))
                self.fewest_moves[level] = min(self.fewest_moves.get(level, moves), moves)
        self.stars = sum(self.stars_of.values())
        self.most_stars = self.stars_a_level * len(self.levels)
        self.cleared = len(self.fewest_moves)
        self.total = len(self.levels)

    def all_levels(self) -> tuple[CampaignLevel, ...]:
        return campaign_levels()

    def level_of(self, tally: Tally) -> CampaignLevel | None:
        return find_level(tally.board, tally.rules) if tally.mode == "levels" else None

    def stars_for(self, level: CampaignLevel, tally: Tally) -> int:
        return stars_for_win(tally.rules.par, tally.fewest_moves, tally.rules.move_ms)

    @property
    def next_level(self) -> CampaignLevel:
        """The first that is not cleared, or else the first with the fewest stars."""
        return min(self.levels, key=self.stars_of.__getitem__)

    def stars_in(self, world: World) -> int:
        return sum(self.stars_of[level] for level in self.worlds[world])

    def worlds_with(self, stars: int) -> int:
        """How many worlds have at least this many stars on every level."""
        return sum(all(self.stars_of[level] >= stars for level in levels) for levels in self.worlds.values())
