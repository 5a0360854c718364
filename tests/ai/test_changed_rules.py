"""The AI in games whose rules it can learn only by asking."""

import pytest
from sketches import sketched_board

from gridarcade.ai.autopilot import Autopilot
from gridarcade.ai.autoplay import play_out
from gridarcade.ai.bots import Bot
from gridarcade.engine.board import Board
from gridarcade.engine.game import Ending
from gridarcade.engine.rules import BOTS, Rules
from gridarcade.engine.snake import SnakeGame
from gridarcade.grid import DIRECTIONS, Point
from gridarcade.modes.rush import RUSH, Rush

BOARD = Board.blank((12, 12))


class Fence(SnakeGame):
    def is_wall(self, cell):
        return super().is_wall(cell) or (cell.x == 8 and 3 <= cell.y <= 10)


class MovingFence(SnakeGame):
    """It moves while a plan is under way."""

    def is_wall(self, cell):
        return super().is_wall(cell) or (cell.x == self.column and 3 <= cell.y <= 10)

    column = 8

    def judge(self):
        self.column = 3 + self.moves // 4 * 3 % 8
        return super().judge()


class Borderless(SnakeGame):
    """The outer wall stays, but a step into it lands on the far side."""

    def landing(self, cell, direction):
        x, y = cell.moved(direction)
        return Point((x - 1) % 12 + 1, (y - 1) % 12 + 1)


def subclass(**members):
    return type("Changed", (SnakeGame,), members)


@pytest.mark.parametrize("members", [{}, {"POINTS_PER_FOOD": 1, "status": lambda game: {}}], ids=["empty", "looks"])
def test_a_subclass_with_the_same_rules_is_played_as_well_as_classic(members):
    board, kind = Board.blank((8, 8)), subclass(**members)
    assert Autopilot(kind(board, Rules(), 0)).guaranteed
    for seed in range(10):
        assert play_out(kind(board, Rules(), seed))[:3] == (seed, True, play_out(SnakeGame(board, Rules(), seed)).moves)


@pytest.mark.parametrize("name", ["is_wall", "landing", "serve_food", "judge", "play", "step", "_arrive"])
def test_nothing_is_promised_once_a_rule_is_overridden(name):
    kind = subclass(**{name: lambda *args: getattr(SnakeGame, name)(*args)})
    assert not Autopilot(kind(BOARD, Rules(), 0)).guaranteed


def test_nothing_is_promised_with_other_growth_or_a_rival():
    assert not Autopilot(subclass(GROWTH_PER_FOOD=3)(BOARD, Rules(), 0)).guaranteed
    assert not Autopilot(SnakeGame(BOARD, Rules(players=("you", "easy")), 0)).guaranteed


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", [Fence, MovingFence, Borderless])
@pytest.mark.parametrize("player", ["autopilot", "hint", "normal", "hard"])
def test_it_eats_and_never_crashes_while_a_move_is_safe(player, kind, seed):
    game = kind(BOARD, Rules(), seed)
    pilot = Bot(game, 0, player) if player in BOTS else Autopilot(game)
    while game.eaten < 6 and (safe := [way for way in DIRECTIONS if not game.crashes((way,))]):
        assert pilot.choose() in safe and game.moves < 300
        ignored = player == "hint" and game.moves % 7 == 0
        game.step((safe[0] if ignored else pilot.choose(),))
    assert game.eaten >= 3


@pytest.mark.parametrize("player", ["autopilot", *BOTS])
def test_it_takes_a_short_cut_that_only_the_game_knows(player):
    game = Borderless(BOARD, Rules(length=1), 0)
    game.lay_out([(Point(12, 5), game.snakes[0].heading)])
    game.foods = [Point(1, 5)]
    game.step(((Bot(game, 0, player) if player in BOTS else Autopilot(game)).choose(),))
    assert game.eaten == 1


@pytest.mark.parametrize("strength", ["normal", "hard"])
def test_a_bot_keeps_out_of_a_dead_end_made_of_added_walls(strength):
    walls = {Point(x, y) for x in (5, 6, 7) for y in (1, 3)} | {Point(7, 2)}
    kind = subclass(is_wall=lambda game, cell: cell in walls)
    game = kind(sketched_board("......... ......... ....S.... ......... ........."), Rules(), 0)
    game.foods = [Point(6, 2)]
    game.step((Bot(game, 0, strength).choose(),))
    assert game.snakes[0].head.x == 4


def test_a_solution_that_an_added_wall_blocks_is_neither_promised_nor_followed():
    board = RUSH.board(None, 0)
    wall = Autopilot(Rush(board, RUSH.rules, 0)).route()[2]

    class Blocked(Rush):
        def is_wall(self, cell):
            return cell == wall or super().is_wall(cell)

    game = Blocked(board, RUSH.rules, 0)
    assert not Autopilot(game).guaranteed
    play_out(game)
    assert game.ended in (Ending.WON, Ending.TIME)
