"""The numbers that tell one run's rules from another's."""

import json
from dataclasses import asdict, dataclass, replace

SPEEDS = range(60, 361, 20)  # milliseconds a move
FOOD_COUNTS = 1, 2, 3, 5, 9  # that a player can choose
MOST_PLAYERS = 4
TIERS = 5  # of the gauntlet
BOTS = ("easy", "normal", "hard")  # the players that the computer steers

RANGES = {
    "move_ms": range(SPEEDS[0], SPEEDS[-1] + 1),
    "length": range(1, 100),
    "foods": range(1, 100),
    "quota": range(100_000),
    "par": range(10_000_000),
    "limit": range(10_000),
    "rounds": range(1, 100),
    "tier": range(TIERS + 1),
    "flip_pause": range(100, 1000),
    "hunger_spare": range(1, 100),
    "hunger_bite": range(1, 100),
    "hunger_cells": range(100),
    "squeeze_moves": range(1, 100),
    "squeeze_open": range(1, 100),
    "tide_moves": range(1, 100),
    "tide_dry": range(1, 100),
}


@dataclass(frozen=True)
class Rules:
    move_ms: int = 180  # at the start
    length: int = 5
    foods: int = 1  # on the board at once
    bonus: bool = False  # a timed extra food
    quota: int = 0  # foods that open a level's exit
    par: int = 0  # moves
    limit: int = 0  # moves that a daily game lasts
    torch: bool = False
    players: tuple[str, ...] = ("you",)  # who steers each snake
    rounds: int = 3  # that win a match
    daily: str = ""  # the date of a daily game
    twists: tuple[str, ...] = ()  # their names, kept sorted, so that a set has one score table
    tier: int = 0  # of a gauntlet
    # A twist's numbers. A new run takes them from the twist's `tuning`; the defaults are those of older runs.
    flip_pause: int = 300  # percent of a move that a flip takes, so that the eye can find the new head
    hunger_spare: int = 10  # moves that the ring allows beyond the way to the food
    hunger_bite: int = 6  # moves between two lost cells
    hunger_cells: int = 0  # lost since the last meal, after which a snake starves; 0 is any number
    squeeze_moves: int = 18  # between two steps of the walls
    squeeze_open: int = 30  # percent of the floor, at the tightest
    tide_moves: int = 12  # between two waves
    tide_dry: int = 50  # percent of the floor, at high tide

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if type(value) is not type(getattr(Rules, name)) or (name in RANGES and value not in RANGES[name]):
                raise ValueError(f"The rule {name} cannot be {value!r}.")
        if not 1 <= len(self.players) <= MOST_PLAYERS or not all(isinstance(player, str) for player in self.players):
            raise ValueError("A game has one to four players.")
        if not all(isinstance(name, str) for name in self.twists):
            raise ValueError("Twists are given by their names.")
        object.__setattr__(self, "twists", tuple(sorted(set(self.twists))))

    def at_speed(self, move_ms: int) -> "Rules":
        """0 is the speed of a game with no clock, and changes nothing."""
        return replace(self, move_ms=move_ms or self.move_ms)

    def to_json(self) -> str:
        """Only what differs from the defaults, so that a rule added later changes no stored text."""
        changed = {name: value for name, value in asdict(self).items() if value != getattr(Rules, name)}
        return json.dumps(changed, sort_keys=True)

    @classmethod
    def from_json(cls, text: str) -> "Rules":
        values = json.loads(text)
        lists = {name: tuple(values[name]) for name in ("players", "twists") if name in values}
        return cls(**{**values, **lists})
