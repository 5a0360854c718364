"""The stored runs in brief, from which stars and achievements are worked out."""

from typing import NamedTuple

from .rules import Rules


class Tally(NamedTuple):
    """All the runs of one score table that ended in one way. A run is stored only up to its first help."""

    mode: str
    board: str  # the fingerprint of one run's
    rules: Rules  # with the slowest speed that the runs used
    won: bool
    best_score: int
    fewest_moves: int
