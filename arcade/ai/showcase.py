"""Moves that soon make a twist act, for its preview."""

from collections.abc import Callable, Iterator
from functools import partial

from ..engine.chance import Chance
from ..engine.game import Happened, Move
from ..engine.run import Setup
from ..engine.snake import SnakeGame
from ..grid import Direction
from .autopilot import Autopilot

SKILLED_MOVES, CARELESS_MOVES = 32, 90
CARELESS_TRIES = 20
TURNING = 0.2  # the chance of a needless turn
BLUNDERING = 0.25  # the chance of missing a needed one


def showcase(setup: Setup) -> list[Move]:
    """Moves whose last one sets a twist off, or none if no such moves were found."""
    for make_pilot, most in _pilots():
        game = setup.play([])
        moves = list[Move]()
        assert isinstance(game, SnakeGame)
        choose = make_pilot(game)
        while len(moves) < most and not game.ended:
            moves.append((choose(),))
            if any(event.what is Happened.TWIST for event in game.step(moves[-1])) and not game.ended:
                return moves
    return []


def _pilots() -> Iterator[tuple[Callable[[SnakeGame], Callable[[], Direction]], int]]:
    """Good play first. Some twists act only on a mistake, such as a crash or a missed meal."""
    yield lambda game: Autopilot(game).choose, SKILLED_MOVES
    for seed in range(CARELESS_TRIES):
        yield partial(_careless, chance=Chance(seed)), CARELESS_MOVES


def _careless(game: SnakeGame, chance: Chance) -> Callable[[], Direction]:
    def choose() -> Direction:
        snake = game.snakes[0]
        ways = [way for way, cell in game.board.ways(snake.head).items() if cell not in snake.body]
        turns = chance.fraction() < (TURNING if snake.heading in ways else 1 - BLUNDERING)
        return chance.choice(ways) if turns and ways else snake.heading

    return choose
