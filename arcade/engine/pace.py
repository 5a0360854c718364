"""A game's speed: its name, and turning elapsed time into whole moves, whatever the frame rate."""

from math import ceil

from ..i18n import N_, _
from .game import Game

BOOSTS = (0.25, 0.5, 1, 2, 4, 8, 16, 64, 256)  # for watching
SLOWEST_FRAME_MS = 34  # when moves are quicker than frames, a slower frame than this plays no more of them
STALL_SHARE = 0.75  # of a move: a slow frame that takes more is a stall


class Pace:
    def __init__(self, move_ms: int) -> None:
        self.move_ms = self._first_ms = move_ms
        self.boost: float = 1
        self.tempo: float = 1  # the game's own change to the time of a move
        self.pause: float = 1  # the factor of `tempo` that lasts for this move alone
        self.progress = 1.0  # how much of the last move has been shown

    @property
    def ms(self) -> float:
        return self.move_ms * self.tempo / self.boost

    @property
    def steady_ms(self) -> float:
        """The speed to name: that of the game, without a pause or a boost."""
        return self.move_ms * self.tempo / self.pause

    def follow(self, game: Game) -> None:
        """Keep up with a game that changes its own speed."""
        self.tempo = game.move_ms / self._first_ms
        self.pause = game.pause

    def change_boost(self, notches: int) -> None:
        self.boost = BOOSTS[max(0, min(len(BOOSTS) - 1, BOOSTS.index(self.boost) + notches))]

    def due(self, ms: float) -> int:
        """How many moves to make now. The time of a stall is dropped, never caught up in a burst."""
        moves, self.progress = divmod(self.progress + ms / self.ms, 1)
        if moves and ms > max(SLOWEST_FRAME_MS, STALL_SHARE * self.ms):
            self.progress = 0
        return min(int(moves), ceil(SLOWEST_FRAME_MS / self.ms))

    def finish(self, ms: float) -> None:
        """Show the rest of the last move, with none to follow."""
        self.progress = min(1, self.progress + ms / self.ms)


SPEED_NAMES = {  # by milliseconds a move, slowest first
    360: N_("Snail"),
    340: N_("Sleepy"),
    320: N_("Lazy"),
    300: N_("Gentle"),
    280: N_("Calm"),
    260: N_("Relaxed"),
    240: N_("Slow"),
    # Translators: a speed, between Slow and Steady.
    220: N_("Easy"),
    200: N_("Steady"),
    180: N_("Normal"),
    160: N_("Brisk"),
    140: N_("Quick"),
    120: N_("Fast"),
    100: N_("Rapid"),
    80: N_("Blazing"),
    60: N_("Lightning"),
}


def speed_name(move_ms: float) -> str:
    """The nearest name, since a twist can make any speed."""
    return _(SPEED_NAMES[min(SPEED_NAMES, key=lambda named: abs(named - move_ms))])
