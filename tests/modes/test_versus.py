from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sketches import WAYS, sketched_board

from gridarcade.ai.bots import Bot, safe_steps
from gridarcade.engine.board import Board
from gridarcade.engine.chance import Chance
from gridarcade.engine.game import Ending, Happened
from gridarcade.engine.run import Run, Setup
from gridarcade.grid import Direction, Point
from gridarcade.modes.versus import ROUND_MOVES, VERSUS, Versus

RIGHT, LEFT, UP, DOWN = Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN
FIELD = Board.blank((9, 7))  # its floor is from (1, 1) to (9, 7)


def versus(starts, seed=0, on=FIELD, **rules):
    placed = replace(on, starts={Point(x, y): way for x, y, way in starts})
    return Versus(placed, replace(VERSUS.rules, players=("keys",) * len(starts), **rules), seed)


def steer(game, *players):
    return [event for move in zip(*players, strict=True) for event in game.step(tuple(WAYS[way] for way in move))]


def fates(game):
    return [snake.fate for snake in game.snakes]


@pytest.mark.parametrize("length", [1, 2, 4])
@pytest.mark.parametrize("gap", [1, 2], ids=["face to face", "a cell between"])
def test_a_head_on_meeting_kills_both_and_draws_the_round(gap, length):
    game = versus([(4, 4, RIGHT), (4 + gap, 4, LEFT)], length=length)
    game.foods = [Point(1, 1)]
    events = steer(game, "R", "L")
    assert fates(game) == [Ending.RIVAL, Ending.RIVAL]
    assert (game.round_winner, game.wins, events[-1].what) == (None, [0, 0], Happened.ROUND_OVER)


def test_neither_gets_a_food_that_both_reach_at_once():
    game = versus([(4, 4, RIGHT), (6, 4, LEFT)])
    game.foods = [Point(5, 4)]
    steer(game, "R", "L")
    assert game.eaten == 0


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("food", "fate"), [(Point(1, 1), None), (Point(7, 4), Ending.RIVAL)])
def test_a_rivals_tail_can_be_followed_unless_the_rival_eats(order, food, fate):
    game = versus([(3, 3, DOWN), (6, 4, RIGHT)][::order])
    game.foods = [food]
    steer(game, *["D", "R"][::order])
    assert fates(game)[::order] == [fate, None]


STARTS = [(4, 2, RIGHT), (6, 6, LEFT), (8, 4, DOWN), (2, 4, UP)]


def scripted_round(starts, seed):
    """Each snake's moves and end, by its start. It steers by chance of its own, which is blind to its seat."""
    game = versus(starts, seed)
    chances = [Chance(seed, x, y) for x, y, _ in starts]
    while not game.between_rounds:
        choices = [list(safe_steps(game, snake)) or [UP] for snake in game.snakes]
        game.step(tuple(chance.choice(ways) for chance, ways in zip(chances, choices, strict=True)))
    ends = {start: (list(snake.body), snake.fate) for start, snake in zip(starts, game.snakes, strict=True)}
    return ends, game.moves, sorted(game.foods), None if game.round_winner is None else starts[game.round_winner]


@given(st.integers(2, 4), st.integers(0, 10_000))
def test_every_order_of_the_players_gives_the_same_round(count, seed):
    first, *others = (scripted_round(order, seed) for order in list(permutations(STARTS[:count]))[:: count - 1])
    assert all(other == first for other in others)


@given(st.integers(0, 10_000))
def test_players_who_mirror_each_other_always_draw(seed):
    game, chance = versus([(4, 2, RIGHT), (6, 6, LEFT)], seed, foods=1), Chance(seed)
    while not game.between_rounds:
        pair = [cell for cell in (Point(3, 4), Point(7, 4)) if cell not in game.occupied]
        game.foods = pair
        way = chance.choice(list(safe_steps(game, game.snakes[0])) or [UP])
        game.step((way, way.opposite))
        first, second = game.snakes
        assert [Point(10 - x, 8 - y) for x, y in first.body] == list(second.body)
        assert first.fate is second.fate
    assert game.round_winner is None


@pytest.mark.parametrize("count", [2, 4])
def test_the_arenas_starts_mirror_each_other(count):
    game = Versus(VERSUS.board(None, 0), replace(VERSUS.rules, players=("keys",) * count), 0)
    width, height = game.board.grid.width, game.board.grid.height
    bodies = {tuple(snake.body) for snake in game.snakes}
    assert {tuple(Point(width - 1 - x, height - 1 - y) for x, y in body) for body in bodies} == bodies


def test_the_starts_rotate_between_rounds():
    game = versus(STARTS[:3])
    heads = [snake.head for snake in game.snakes]
    steer(game, "UU", "DD", "RR")
    assert game.between_rounds
    steer(game, "U", "U", "U")
    assert (game.round, [snake.head for snake in game.snakes]) == (2, heads[1:] + heads[:1])


@pytest.mark.parametrize(("winner", "ended", "score"), [(0, Ending.WON, 2), (1, Ending.RIVAL, 0)])
def test_rounds_go_to_a_match(winner, ended, score):
    game = versus([(4, 1, RIGHT), (4, 7, RIGHT)], rounds=2)
    while not game.ended:
        outward = [UP if snake.head.y == 1 else DOWN for snake in game.snakes]
        outward[winner] = RIGHT
        game.step(tuple(outward))
    assert (game.ended, game.score, game.round, game.wins[winner]) == (ended, score, 2, 2)


@pytest.mark.parametrize(("foods", "winner"), [([], None), ([Point(5, 2)], 1)])
def test_when_time_is_up_the_longest_snake_takes_the_round(foods, winner):
    game = versus([(4, 0, RIGHT), (4, 2, RIGHT)], on=sketched_board("......... ......... .........", wraps=True))
    game.foods, game.round_moves = foods, ROUND_MOVES - 1
    steer(game, "R", "R")
    assert (game.between_rounds, game.round_winner, game.time_left()) == (True, winner, 0)


def test_a_match_has_no_bonus_food_and_replays_to_the_same_result():
    run = Run(Setup(VERSUS, FIELD, replace(VERSUS.rules, players=("normal", "easy"), bonus=True), 3))
    bots = [Bot(run.game, 0, "normal"), Bot(run.game, 1, "easy")]
    while not run.game.ended:
        run.step(tuple(bot.choose() for bot in bots))
        assert (run.game.twists, run.score) == ([], run.game.wins[0])
    assert run.result().fault() is None
