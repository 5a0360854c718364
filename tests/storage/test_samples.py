"""What was stored once must open for good. Never make these samples anew: add a version."""

import os
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from gridarcade.app.settings import Settings
from gridarcade.modes.campaign import Progress
from gridarcade.modes.daily import is_daily_setup
from gridarcade.modes.gauntlet import highest_open_tier
from gridarcade.modes.twists.registry import TWISTS
from gridarcade.scenes.play.art.outfit import Outfit
from gridarcade.scenes.play.ending.awards import take_new_awards
from gridarcade.storage.daily_record import DailyRecord
from gridarcade.storage.drafts import orphans
from gridarcade.storage.kept_runs import take_run
from gridarcade.storage.map_choices import MapChoices
from gridarcade.storage.replay_file import load_replay
from gridarcade.storage.shared_game import run_in
from gridarcade.storage.store import Store
from gridarcade.tilemap.art import Art
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.model import TileMap
from gridarcade.tilemap.object_changes import changed_objects
from gridarcade.tilemap.objects import MapObject

SAMPLES, STAGE = Path(__file__).parents[1] / "samples", Path("/games/stage.csv")


@pytest.fixture
def store(home):
    shutil.copy(SAMPLES / "features-v1.sqlite", home / "arcade.sqlite")
    with closing((store := Store()).database):
        yield store


@pytest.mark.parametrize("twist", TWISTS)
def test_each_twist_plays_as_it_did(twist):
    replay = load_replay(SAMPLES / "twists-v1" / f"{twist}.replay")
    assert (replay.setup.rules.twists, replay.fault()) == ((twist,), None)
    assert replay.score > 0


def test_the_gauntlet_has_the_same_stages_and_offers():
    replay = load_replay(SAMPLES / "gauntlet-v1.replay")
    assert replay.fault() is None
    assert replay.setup.play(replay.moves).stage > 3


@pytest.mark.parametrize("name", ["flip", "hunger", "squeeze", "tide", "gauntlet", "puzzle"])
def test_tuned_twists_a_tier_and_a_puzzle_play_as_they_did(name):
    replay = load_replay(SAMPLES / "tuned-v1" / f"{name}.replay")
    assert replay.fault() is None
    assert replay.score > 0


def test_shared_text_opens():
    runs = map(run_in, (SAMPLES / "shared-v1.txt").read_text().split())
    assert [(run.setup.mode.name, len(run.moves)) for run in runs] == [("puzzles", 10), ("classic", 60)]


def test_a_past_day_has_the_same_game():
    replay = load_replay(SAMPLES / "daily-arena-v1.replay")
    assert (replay.fault(), is_daily_setup(replay.setup)) == (None, True)


def test_medals_and_awards_stay_won(store):
    assert DailyRecord(store).medals == {date(2026, 12, 25): 2}
    assert "contender" in store.recall("awards_announced")
    assert "contender" not in [award.name for award in take_new_awards(store)]
    store.remember("awards_announced", [])
    assert "contender" in [award.name for award in take_new_awards(store)]


def test_stars_medals_and_runs_from_before_the_balance_changed_stay_as_they_were(home):
    shutil.copy(SAMPLES / "balance-v1.sqlite", home / "arcade.sqlite")
    with closing((store := Store()).database):
        progress, record = Progress(store.tallies()), DailyRecord(store)
        assert not any(store.replay(run.id).fault() for run in store.scores())
        assert highest_open_tier(store.tallies()) == 2
    fewer = {level.number: stars for level, stars in progress.stars_of.items() if stars in (1, 2)}
    assert (progress.stars, progress.cleared, fewer) == (45, 18, {3: 2, 6: 2, 14: 2, 31: 2, 33: 1, 52: 1, 67: 2})
    assert (record.medals, record.longest_streak) == ({date(2026, 12, 31): 3}, 1)


def test_a_kept_run_opens(store):
    kept = take_run(store, "classic")
    replays = kept.played, kept.settled, kept.ghost
    assert [(len(replay.moves), replay.fault()) for replay in replays] == [(30, None), (20, None), (40, None)]
    assert (kept.move_ms, kept.slowest_ms, kept.seconds) == (160, 200, 5.5)


def test_the_players_choices_open(store):
    assert (Settings(store)["music"], Outfit.recalled(store)) == (20, ("garter", "cherries"))


def test_the_cards_show_the_last_choices(store, player):
    player.pick("Classic")
    assert sorted(player.scene.picker.chosen) == ["ice", "keys"]
    player.press("esc")
    player.pick("Versus")
    assert (player.scene.arena, player.scene.seats) == ("lagoon", ["keys", "normal", "normal", "normal"])


@pytest.mark.skipif(os.name == "nt", reason="the sample holds POSIX paths")
def test_art_stacks_and_walks_open(store):
    art = Art.checked(
        sheets=["/games/chips.png"], chip=(16, 24), first_id=1, margin=2, spacing=3, pictures={9: "/games/door.png"}
    )
    assert MapChoices.recall(store, STAGE) == MapChoices(
        art,
        layer_art={"roof": Art.checked(sheets=["/games/roof.png"])},
        roles={"stage": {"7": "hazard"}},
        layer_roles={"stage": {"roof": "solid"}},
        layers={"stage": [["/games/roof.csv", ""]]},
        backgrounds={"stage": {"roof": 4}},
        views={"stage": "side"},
        jumps={"stage": {"height": 2.5}},
    )
    beside = MapChoices.recall(store, STAGE.with_name("cave.csv"))
    assert (beside.art, beside.folder_roles) == (art, {"7": "hazard"})
    assert MapChoices.recall(store, STAGE.with_name("world.c")).joined


def test_a_draft_with_headers_opens(home):
    (home / "drafts").mkdir()
    shutil.copy(SAMPLES / "draft-headers-v1.sqlite", home / "drafts")
    (tilemap,) = (draft.tilemap() for draft in orphans())
    assert (tilemap.headers, tilemap.layers[0].cells.tolist()) == ({"name": "Ford", "quota": "2"}, [[100, 0, 63]])


@pytest.mark.skipif(os.name == "nt", reason="the sample holds POSIX paths")
def test_names_jumps_and_parts_of_pictures_open(home):
    shutil.copy(SAMPLES / "map-meanings-v1.sqlite", home / "arcade.sqlite")
    door = {"file": "/games/door.png", "part": [0, 16, 16, 32], "fit": False}
    with closing((store := Store()).database):
        assert MapChoices.recall(store, STAGE) == MapChoices(
            Art.checked(ground=2, paintings={"stage": "/games/sky.png"}, pictures={8: False, 9: door}),
            names={"stage": {"9": "door"}},
            roles_in_layers={"stage": {"roof": {"7": "platform"}}},
            names_in_layers={"stage": {"roof": {"7": "plank"}}},
            object_roles={"stage": {"#12": "exit"}},
            views={"stage": "side"},
            jumps={"stage": {"height": 3, "distance": 5}},
        )


def test_a_draft_with_a_new_size_and_objects_opens(home):
    (home / "drafts").mkdir()
    shutil.copy(SAMPLES / "draft-objects-v1.sqlite", home / "drafts")
    (draft,) = orphans()
    assert (draft.tilemap().layers[0].cells.tolist(), draft.builtin) == ([[5, 1, 2]], False)
    assert [sources.tolist() for sources in draft.lines] == [[-1, 0, 1], [0]]
    original = TileMap.of("stage", [[1, 2]])
    original.objects.extend([MapObject((0, 0, 8, 8), "coin", id=1), MapObject((8, 0, 8, 8), "saw", id=2)])
    coin, door = changed_objects(original, draft.objects)
    assert (coin.rect.x, door.role) == (32, Role.EXIT)
    assert door.properties == {"to": Path("cave.tmx"), "tint": (1, 2, 3, 255)}
