import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gridarcade.app.settings import Settings
from gridarcade.engine.game import Ending
from gridarcade.engine.run import Replay, Setup
from gridarcade.grid import Direction
from gridarcade.modes.classic import CLASSIC, WRAP
from gridarcade.modes.registry import MODES
from gridarcade.storage.map_choices import MapChoices
from gridarcade.storage.store import Store

SAMPLES = Path(__file__).parents[1] / "samples"


def result(score, moves=1, mode=CLASSIC):
    return Replay(Setup.of(mode, mode.rules, None, None, 1), [(Direction.UP,)] * moves, score, Ending.QUIT)


def test_a_run_is_one_row_however_often_it_is_recorded():
    store = Store()
    store.record("a", result(10), 180, 1)
    store.record("a", result(20, moves=5), 200, 2)
    [run] = Store().scores()
    assert (run.score, run.moves, run.slowest_ms, run.ended) == (20, 5, 200, "quit")


def test_two_copies_keep_each_others_runs_and_settings():
    one, other = Store(), Store()
    settings, other_settings = Settings(one), Settings(other)
    one.record("a", result(50), 180, 1)
    other.record("b", result(20), 180, 1)
    settings["volume"], other_settings["theme"] = 20, "dusk"
    assert other.best(result(0).setup.table).score == 50
    assert (Settings(Store())["volume"], Settings(Store())["theme"]) == (20, "dusk")


def test_unlike_runs_never_compete_and_fewer_moves_break_ties():
    store = Store()
    for token, run in enumerate([result(10, 9), result(10, 3), result(99, mode=WRAP)]):
        store.record(str(token), run, 180, 1)
    assert [run.moves for run in store.top(result(0).setup.table)] == [3, 9]


def test_time_breaks_only_a_tie_of_moves():
    store = Store()
    for token, (moves, seconds) in enumerate([(9, 1), (3, 8), (3, 5)]):
        store.record(str(token), result(10, moves), 180, seconds)
    assert [run.seconds for run in store.top(result(0).setup.table)] == [5, 8, 1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_damaged_store_is_set_aside_untouched(home, damage):
    broken = damage((SAMPLES / "store-v1.sqlite").read_bytes())
    (home / "arcade.sqlite").write_bytes(broken)
    store = Store()
    store.record("a", result(10), 180, 1)
    [aside] = [path for path in home.glob("*.damaged-*") if not path.name.endswith(("-wal", "-shm"))]
    assert aside.read_bytes() == broken
    assert aside.name in store.database.problems[0]
    assert len(Store().scores()) == 1


def test_an_unwritable_store_is_reported_once_and_scores_last_while_it_runs(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("GRIDARCADE_HOME", str(home / "file" / "below"))
    store = Store()
    store.record("a", result(10), 180, 1)
    assert [problem.startswith("Scores and settings cannot be saved") for problem in store.database.problems] == [True]
    assert store.scores()[0].score == 10


def test_a_newer_store_is_left_alone(home):
    with closing(sqlite3.connect(home / "arcade.sqlite")) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = (home / "arcade.sqlite").read_bytes()
    store = Store()
    store.record("a", result(10), 180, 1)
    assert "newer" in store.database.problems[0]
    assert (home / "arcade.sqlite").read_bytes() == before


def test_a_version_1_store_still_opens_whole(home):
    shutil.copy(SAMPLES / "store-v1.sqlite", home / "arcade.sqlite")
    store = Store()
    runs = store.scores()
    assert len({run.mode for run in runs}) == 8
    for run in runs:
        replay = store.replay(run.id)
        assert (replay.fault(), replay.setup.table) == (None, run.score_table)
    for name in ("classic", "wrap", "rush", "maze", "versus"):
        assert store.best(Setup.of(MODES[name], MODES[name].rules, None, None, 0).table)
    settings = Settings(store)
    assert (settings["volume"], settings["theme"], settings.keys["pause"].name) == (30, "dusk", "p")


def test_names_that_sqlite_cannot_hold_are_still_remembered():
    store = Store()
    store.remember("map:\udcff", ["\udcff"])
    assert store.recall("map:\udcff") == ["\udcff"]


def test_what_was_stored_survives_a_kill():
    script = "from gridarcade.storage.store import Store\nstore = Store()\n"
    script += "for n in range(10**6): store.remember('n', n); print(n, flush=True)"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as writer:
        confirmed = [int(writer.stdout.readline()) for _ in range(50)]
        writer.kill()
    store = Store()
    assert store.recall("n") >= confirmed[-1]
    assert not store.database.problems


def test_a_run_competes_at_the_slowest_speed_that_it_used():
    store, run = Store(), result(10)
    store.record("a", run, 60, 1)
    assert store.best(run.setup.table_at(60))
    store.record("a", run, 360, 2)
    assert [bool(store.best(run.setup.table_at(ms))) for ms in (60, 180, 360)] == [False, False, True]


def test_a_version_1_run_that_was_slowed_moves_to_its_own_table(home):
    shutil.copy(SAMPLES / "store-v1.sqlite", home / "arcade.sqlite")
    with closing(sqlite3.connect(home / "arcade.sqlite")) as old, old:
        old.execute("UPDATE runs SET slowest_ms = 360 WHERE mode = 'classic'")
    setup = result(0).setup
    for store in Store(), Store():
        assert (store.best(setup.table), store.best(setup.table_at(360)).id) == (None, 1)
        assert (len(store.scores()), store.replay(1).fault()) == (9, None)


@pytest.mark.parametrize(
    "word", [b"CREATE TABLE runs", b"slowest_ms INTEGER", b"INTEGER PRIMARY", b"ranking", b"value "]
)
def test_a_schema_with_a_byte_that_is_not_utf_8_is_set_aside(home, word):
    broken = (SAMPLES / "store-v1.sqlite").read_bytes().replace(word, b"\xff" + word[1:], 1)
    (home / "arcade.sqlite").write_bytes(broken)
    store = Store()
    store.record("a", result(10), 180, 1)
    assert broken in [path.read_bytes() for path in home.glob("*.damaged-*")]
    assert (len(store.database.problems), len(Store().scores())) == (1, 10)


@pytest.mark.parametrize("value", ["CAST(x'32ff' AS TEXT)", "x'00'"])
@pytest.mark.parametrize("column", ["rules", "played_at", "score", "seconds", "slowest_ms"])
def test_a_damaged_run_is_left_out_and_hides_no_other(column, value):
    store = Store()
    store.record("a", result(10), 180, 1)
    store.record("b", result(20), 180, 1)
    store.database.run(f"UPDATE runs SET {column} = {value} WHERE token = 'b'")
    store = Store()
    assert [run.id for run in (*store.scores(), *store.tables(), store.best(result(0).setup.table))] == [1, 1, 1]
    assert ["left out" in problem for problem in store.database.problems] == [True]


def test_a_setting_with_a_bad_byte_is_forgotten_alone():
    store = Store()
    store.remember("good", "a")
    store.database.run("INSERT INTO settings VALUES ('bad', CAST(x'22ff22' AS TEXT))")
    assert (store.recall("bad"), store.recall("good"), store.database.saving) == (None, "a", True)


def test_damaged_values_that_are_still_json_give_way_to_the_defaults(player, tmp_path):
    store = player.app.store
    store.remember("key:pause", [19])
    store.remember("versus", {"seats": ["kexs", "easy", "", ""], "rounds": 3})
    MapChoices(roles={"stage": {"3": "hazarx"}}).remember(store, tmp_path)
    player.choose("Versus")
    assert (player.scene.seats[:2], Settings(store).keys) == (["keys", "normal"], {})
    assert MapChoices.recall(store, tmp_path) == MapChoices()
