"""Which rules a mode can be played with, by any choice in the menus, on the command line or in a map."""

from ..engine.game import Mode
from ..engine.rules import FOOD_COUNTS, Rules
from .classic import CLASSIC
from .twists.registry import TWISTS

_MOST_DAILY_TWISTS = 3


def unoffered_rule(mode: Mode, rules: Rules) -> str | None:
    """The name of a rule whose value no player can get, if there is one. `checked_twists` checks how twists mix."""
    own = CLASSIC.rules if mode.daily and not rules.limit else mode.rules  # version 0.1.0's daily game was classic
    offered = {
        "foods": rules.foods == own.foods or (mode.adjustable and rules.foods in FOOD_COUNTS),
        "bonus": rules.bonus == own.bonus or mode.adjustable,
        "length": rules.length == own.length or mode.campaign,  # a level states its own length and quota
        "quota": rules.quota == own.quota or mode.campaign,
        "limit": rules.limit == own.limit,
        "torch": rules.torch == own.torch,
        "twists": _offers_twists(mode, rules.twists),
        "tier": not rules.tier or bool(own.tier),
    }
    for twist in TWISTS.values():
        offered |= {name: getattr(rules, name) in (getattr(own, name), value) for name, value in twist.tuning.items()}
    return next((name for name, is_offered in offered.items() if not is_offered), None)


def _offers_twists(mode: Mode, twists: tuple[str, ...]) -> bool:
    if mode.daily:
        return len(twists) <= _MOST_DAILY_TWISTS
    return mode.on_map is not None or twists == mode.rules.twists
