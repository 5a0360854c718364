import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from gridarcade.engine.run import Setup, Tally
from gridarcade.modes.campaign import Progress, campaign_levels, stars_for_win, worlds
from gridarcade.modes.levels import LEVELS
from gridarcade.storage.store import Store

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST = campaign_levels()[0]


def win(level, moves, **rules):
    return Tally("levels", level.fingerprint, replace(level.rules, **rules), True, 100, moves)


@pytest.mark.parametrize("level", campaign_levels(), ids=lambda level: level.path.stem)
def test_the_index_agrees_with_each_map(level):
    """If this fails after an edit, mind that players' stars on the level are keyed by the old values."""
    setup = Setup.of(LEVELS, LEVELS.rules, level.tilemap, None, None)
    assert (level.name, level.fingerprint, level.rules) == (setup.board.name, setup.board.fingerprint, setup.rules)
    assert setup.play([]).caption().title == f"{level.number}. {level.name}"
    assert 0 < len(level.tilemap.headers["help"]) <= 72


@pytest.mark.parametrize("world", worlds(), ids=lambda world: world.title)
def test_each_world_teaches_its_twist_alone_and_ends_on_a_longer_level_of_it(world):
    levels = worlds()[world]
    lesson = next(level for level in campaign_levels() if world.twist in level.rules.twists)
    assert lesson.world == world and lesson.rules.twists == (world.twist,)
    assert world.twist in levels[-1].rules.twists and levels[-1].rules.par > 1.5 * lesson.rules.par
    assert any(level.rules.length >= 30 for level in levels)
    assert len({level.tilemap.headers["look"] for level in levels}) == 1


@pytest.mark.parametrize(
    ("moves", "move_ms", "stars"),
    [(90, 160, 3), (91, 160, 2), (100, 160, 2), (101, 160, 1), (50, 240, 2), (101, 240, 1)],
)
def test_the_terms_for_stars(moves, move_ms, stars):
    assert stars_for_win(100, moves, move_ms) == stars


def test_a_level_keeps_its_best_stars_from_any_speed():
    progress = Progress([win(FIRST, 25, move_ms=240), win(FIRST, 99)])
    assert (progress.stars, progress.cleared, progress.fewest_moves[FIRST], progress.next_level.number) == (2, 1, 25, 2)


def test_a_loss_or_other_rules_earn_nothing():
    runs = [win(FIRST, 25)._replace(won=False), win(FIRST, 25, twists=("peaceful",)), win(FIRST, 5, quota=0)]
    assert Progress([*runs, win(FIRST, 25, par=999)]).stars == 0


@pytest.mark.parametrize(("sample", "cleared"), [("store-v1.sqlite", 1), ("campaign-v1.sqlite", 32)])
def test_levels_cleared_in_the_first_release_keep_their_stars(home, sample, cleared):
    shutil.copy(SAMPLES / sample, home / "arcade.sqlite")
    store = Store()
    progress = Progress(store.tallies())
    store.database.close()
    assert (progress.cleared, progress.stars) == (cleared, 3 * cleared)
