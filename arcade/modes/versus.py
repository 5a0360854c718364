"""Versus: the snake rules with two to four snakes, in rounds."""

from dataclasses import replace

from ..engine.board import Board
from ..engine.game import Controls, Ending, Event, Happened, Move
from ..engine.rules import Rules
from ..i18n import N_, _
from .classic import CLASSIC, builtin_board
from .twists.registry import TwistedGame

ROUND_MOVES = 1000  # then the longest snake takes the round

PLAYER_NAMES = {
    "keys": N_("You"),
    "wasd": "WASD",
    "arrows": N_("Arrows"),
    "pad1": N_("Pad 1"),
    "pad2": N_("Pad 2"),
    "pad3": N_("Pad 3"),
    "pad4": N_("Pad 4"),
    "easy": N_("Easy bot"),
    "normal": N_("Normal bot"),
    "hard": N_("Hard bot"),
}


def seat_names(players: tuple[str, ...]) -> list[str]:
    names = [_(PLAYER_NAMES[player]) if player in PLAYER_NAMES else _("Player") for player in players]
    return [f"{name} {names[: at + 1].count(name)}" if names.count(name) > 1 else name for at, name in enumerate(names)]


class Versus(TwistedGame):
    """The score is the first player's rounds. After a round, the next move only sets up the next round."""

    CONTROLS = Controls.MATCH
    POINTS_PER_FOOD = 0

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        super().__init__(board, replace(rules, bonus=False), seed)  # its points would count as rounds
        self.wins = [0] * len(rules.players)
        self.round = 1
        self.round_moves = 0
        self.between_rounds = False
        self.round_winner: int | None = None

    def play(self, move: Move) -> list[Event]:
        if not self.between_rounds:
            self.round_moves += 1
            return super().play(move)
        # The starts rotate, in case a map makes one better than another.
        starts = self.area.starts(len(self.snakes))
        shift = self.round % len(starts)
        self.lay_out(starts[shift:] + starts[:shift])
        self.round += 1
        self.round_moves = 0
        self.between_rounds = False
        return []

    def judge(self) -> list[Event]:
        alive = self.living
        if len(alive) > 1 and self.round_moves < ROUND_MOVES:
            return []
        longest = [snake for snake in alive if len(snake.body) == max(len(other.body) for other in alive)]
        self.round_winner = self.snakes.index(longest[0]) if len(longest) == 1 else None
        self.between_rounds = True
        if self.round_winner is not None:
            self.wins[self.round_winner] += 1
            self.score = self.wins[0]
            if self.wins[self.round_winner] == self.rules.rounds:
                self.ended = Ending.WON if self.round_winner == 0 else Ending.RIVAL
        return [Event(Happened.ROUND_OVER, self.snakes[0].head)]

    def time_left(self) -> float:
        return 1 - self.round_moves / ROUND_MOVES

    def scores(self) -> dict[str, str]:
        return dict(zip(seat_names(self.rules.players), map(str, self.wins), strict=True))

    def status(self) -> dict[str, str]:
        return {_("Round"): str(self.round)} | self.twist_status()


VERSUS = replace(
    CLASSIC,
    name="versus",
    title=N_("Versus"),
    rule=N_("Two to four snakes. The last one alive takes the round."),
    keys=N_("Share the keyboard ({move}), use gamepads, or add bots"),
    game=Versus,
    rules=Rules(move_ms=140, length=4, foods=3, players=("keys", "normal")),
    board=lambda size, seed: builtin_board("versus", size),
    map_hint=N_("two to four snakes"),
    preview_growth=0,
    preview_arena="lagoon",
)
