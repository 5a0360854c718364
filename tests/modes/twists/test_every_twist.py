"""Every twist in the table, alone, in pairs and in larger sets, keeps the game sound and fair."""

import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from gridarcade.ai.autopilot import Autopilot
from gridarcade.ai.autoplay import play_out
from gridarcade.ai.bots import Bot
from gridarcade.engine.picture import FOOD_SPRITE
from gridarcade.engine.run import Run, Setup
from gridarcade.grid import DIRECTIONS, flood
from gridarcade.modes.campaign import campaign_levels
from gridarcade.modes.classic import CLASSIC, WRAP
from gridarcade.modes.levels import LEVELS
from gridarcade.modes.twists.registry import TWISTS, conflict
from gridarcade.modes.twists.twist import SAFE_STEPS
from gridarcade.modes.versus import VERSUS
from gridarcade.paths import MAPS
from gridarcade.scenes.play.art.pieces import drawings
from gridarcade.storage.replay_file import from_document, save_replay

SOUNDS = {"", *(path.stem for path in (MAPS.parent / "assets/sounds").iterdir())}
SLIPS = 0.08  # the share of moves that are any safe one, as a person's might be


def mixes(names):
    return not any(conflict(*pair) for pair in combinations(names, 2))


def twisted(mode, names, seed, size=(11, 9), tilemap=None, **rules):
    return Setup.of(mode, replace(mode.rules, twists=tuple(names), **rules), tilemap, None if tilemap else size, seed)


def check_board(game):
    assert set(game.occupied) == {cell for snake in game.living for cell in snake.body}
    assert all(len(snake.body) == len(snake.ways) for snake in game.snakes)
    assert len(set(game.foods)) == len(game.foods)
    assert all(game.board.is_safe(food) and food not in game.occupied for food in game.foods)
    assert all(set(twist.notes) <= set(game.foods) for twist in game.twists)
    assert {piece.sprite for piece in game.picture().pieces} <= {FOOD_SPRITE, *drawings()}
    assert game.move_ms > 0


def check_fairness(game, walls_before, warned):
    """A new wall is far from every head or was warned of, and some goal can be reached."""
    for snake in game.living:
        for cell, steps in flood(snake.head, lambda cell: game.terrain.links()(cell).values()):
            if steps > SAFE_STEPS:
                break
            assert cell in walls_before or cell in warned or not any(cell in twist.walls for twist in game.twists)
    if len(game.snakes) == 1 and game.goals() and game.in_reach(game.snakes[0].head):
        ways, goals = game.open_ways(), set(game.goals())
        assert any(cell in goals for cell, _ in flood(game.snakes[0].head, lambda cell: ways(cell).values()))


def play_checked(setup, moves, path):
    run, random = Run(setup), Random(setup.seed)
    game = run.game
    check_board(game)
    check_fairness(game, set(game.exits), set())
    bots = [Bot(game, seat, "normal") for seat in range(len(game.snakes))]
    while not game.ended and game.moves < moves:
        move = tuple(bot.choose() for bot in bots)
        if random.random() < SLIPS:
            slip = (random.choice(DIRECTIONS), *move[1:])
            move = move if game.crashes(slip) else slip
        walls, warned = game.terrain.walls(), {piece.cell for piece in game.picture().pieces if piece.warning}
        doomed = set(game.crashes(move)) if not getattr(game, "between_rounds", False) else set()
        assert {event.sound for event in run.step(move)} <= SOUNDS
        assert all(snake.fate for snake in doomed)
        check_board(game)
        if not game.ended:
            check_fairness(game, walls, warned)
    save_replay(run.result(), path, force=True)
    replay = from_document(json.loads(path.read_text()))  # no menu offers a level with extra foods
    again = replay.setup.play(replay.moves)
    assert (again.score, again.ended, again.picture()) == (game.score, game.ended, game.picture())


@pytest.mark.parametrize("name", TWISTS)
def test_every_pair(name, tmp_path):
    for seed, other in enumerate(other for other in TWISTS if other > name and mixes((name, other))):
        mode = (CLASSIC, WRAP, CLASSIC, VERSUS)[(seed + len(name)) % 4]
        play_checked(twisted(mode, (name, other), seed), 80, tmp_path / "pair.replay")


@pytest.mark.parametrize("seed", range(24))
def test_larger_sets_on_maps(seed, tmp_path):
    random, names = Random(seed), []
    for name in random.sample(sorted(TWISTS), random.randint(3, 7)):
        if mixes([*names, name]):
            names.append(name)
    tilemap = random.choice([level.tilemap for level in campaign_levels() if not level.rules.twists])
    setup = twisted((LEVELS, CLASSIC, WRAP, VERSUS)[seed % 4], names, seed, tilemap=tilemap, foods=1 + seed % 3)
    play_checked(setup, 120, tmp_path / "set.replay")


@pytest.mark.parametrize("name", TWISTS)
def test_the_autopilot_feeds_and_promises_nothing(name):
    games = [twisted(CLASSIC, [name], seed, size=(13, 11)).play([]) for seed in range(2)]
    assert not games[0].has_plain_rules and not Autopilot(games[0]).guaranteed
    for game in games:
        play_out(game, 200)
    assert sum(game.eaten for game in games) >= 10


@pytest.mark.parametrize("name", TWISTS)
def test_its_record_is_whole(name):
    twist = TWISTS[name]
    assert twist.title and twist.rule.endswith(".") and len(twist.rule) <= 64 and twist.weight in range(4)
    assert all(other in TWISTS and reason.endswith(".") for other, reason in twist.conflicts.items())
