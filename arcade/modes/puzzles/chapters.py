"""The built-in puzzles in their chapters, and the stars that the player has from them."""

from functools import cache

from ...engine.run import Tally
from ...i18n import _
from ..campaign import CampaignLevel, Progress, read_index

PUZZLE_STARS = 2


@cache
def built_in_puzzles() -> tuple[CampaignLevel, ...]:
    """Each one's `world` is its chapter."""
    return read_index("puzzles.json", "puzzles")


def find_puzzle(fingerprint: str) -> CampaignLevel | None:
    return next((puzzle for puzzle in built_in_puzzles() if puzzle.fingerprint == fingerprint), None)


def puzzle_stars(par: int, moves: int) -> int:
    """For a solution of this many moves."""
    return PUZZLE_STARS if moves <= par else 1


def puzzle_star_terms(par: int) -> tuple[str, str]:
    return _("Solve it"), _("Finish in {par} moves", par=par)


class PuzzleProgress(Progress):
    stars_a_level = PUZZLE_STARS

    def all_levels(self) -> tuple[CampaignLevel, ...]:
        return built_in_puzzles()

    def level_of(self, tally: Tally) -> CampaignLevel | None:
        return find_puzzle(tally.board) if tally.mode == "puzzles" else None

    def stars_for(self, level: CampaignLevel, tally: Tally) -> int:
        return puzzle_stars(level.rules.par, tally.fewest_moves)
