import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sketches import WAYS, snake_game

from gridarcade.engine.game import Ending
from gridarcade.engine.rules import Rules
from gridarcade.engine.run import Playback, Run, Setup
from gridarcade.errors import ReplayError
from gridarcade.modes.classic import CLASSIC
from gridarcade.storage.replay_file import from_document, is_replay, load_replay, save_replay

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def run():
    run = Run(Setup(CLASSIC, snake_game("..S*1.# ......# ~...1..").board, Rules(), 3))
    for letter in "RRRUUU":
        run.step((WAYS[letter],))
    assert run.game.ended is Ending.WALL
    return run


@pytest.fixture
def saved(run, tmp_path):
    save_replay(run.result(), tmp_path / "run.txt")
    return tmp_path / "run.txt"


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    return path


def test_a_replay_comes_back_whole(run, saved):
    replay = load_replay(saved)
    assert (replay.moves, replay.score, replay.setup.table) == (run.moves, run.score, run.setup.table)
    assert replay.fault() is None
    assert is_replay(saved)


@pytest.mark.parametrize("mode", ["classic", "wrap", "rush", "maze", "torch", "levels", "versus", "daily"])
def test_version_1_replays_still_earn_their_scores(mode):
    replay = load_replay(SAMPLES / f"{mode}-v1.replay")
    assert (replay.setup.mode.name, replay.fault()) == (mode, None)
    assert replay.score > 0


@pytest.mark.parametrize(
    ("change", "fault"),
    [({"score": 990}, "claims a score of 990"), ({"moves": "RRRUUUUU"}, "over after 6"), ({"ended": "won"}, "'won'")],
)
def test_a_false_claim_is_found(saved, change, fault):
    assert fault in load_replay(edit(saved, **change)).fault()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer"),
        ({"format": "other"}, "not a Grid Arcade replay"),
        ({"mode": "chess"}, "does not have"),
        ({"moves": "RX"}, "damaged"),
        ({"rules": {"foods": 10**9}}, "foods cannot be"),
        ({"rules": {"foods": 99}}, "never played with this value of foods"),
        ({"rules": {"length": 99}}, "value of length"),
        ({"rules": {"limit": 5}}, "value of limit"),
        ({"mode": "rush", "rules": {"length": 1, "foods": 5}}, "value of foods"),
        ({"mode": "gauntlet", "rules": {"length": 4, "twists": ["ice"]}}, "value of twists"),
        ({"mode": "daily", "rules": {"twists": ["ice", "dark", "keys", "tide"]}}, "value of twists"),
        ({"rules": {"foo": 1}}, "no rule 'foo'"),
        ({"rules": {"players": ["easy"]}}, "players are not those"),
        ({"version": "x"}, "not of the right kind"),
        ({"board": {"width": 10**6, "height": 10**6}}, "limit"),
    ],
)
def test_a_bad_file_is_explained(saved, change, message):
    with pytest.raises(ReplayError, match=message) as raised:
        load_replay(edit(saved, **change))
    assert saved.name in str(raised.value)


@pytest.mark.parametrize("kept", [0, 96])
def test_a_file_that_is_cut_short_is_explained(saved, kept):
    saved.write_bytes(saved.read_bytes()[:kept])
    with pytest.raises(ReplayError, match="cut short"):
        load_replay(saved)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3), st.lists, max_leaves=6
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(data=st.data(), junk=JUNK)
def test_a_mangled_file_loads_or_gives_our_error(saved, data, junk):
    document = json.loads(saved.read_text())
    part = data.draw(st.sampled_from([document, document["board"], document["rules"]]))
    part[data.draw(st.sampled_from([*part, "players"]))] = junk
    mangled = saved.with_suffix(".replay")
    mangled.write_text(json.dumps(document))
    try:
        assert isinstance(load_replay(mangled).fault(), str | None)
    except ReplayError as error:
        assert error.path == mangled


def test_practice_leaves_the_result_as_it_was_at_the_first_crash(run):
    result = run.result()
    run.rewind(4)
    assert (run.game.moves, run.game.ended) == (2, None)
    run.step((WAYS["U"],))
    assert run.result() == result


def test_seeking_back_and_forth_gives_the_same_game(run):
    playback = Playback(run.result())
    playback.seek(3)
    body = list(playback.game.snakes[0].body)
    playback.seek(99)
    assert playback.finished
    playback.seek(3)
    assert list(playback.game.snakes[0].body) == body


@pytest.mark.parametrize("place", ["format", "mode", "moves", "ended", "board.chips", "board.heading", "rules.\ud800"])
def test_a_lone_surrogate_that_is_not_in_a_name_is_explained(saved, place):
    document = json.loads(saved.read_text())
    part, _, key = place.rpartition(".")
    document.get(part, document)[key] = "\ud800"
    with pytest.raises(ReplayError) as raised:
        load_replay(edit(saved, **document))
    assert str(raised.value).isprintable()


@pytest.mark.parametrize(
    "change",
    [
        {"rules": {"foods": 9, "bonus": True, "move_ms": 60, "twists": ["dark", "ice", "magnet", "wings"]}},
        {"mode": "levels", "rules": {"length": 2, "quota": 7, "par": 90, "move_ms": 240, "twists": ["ice"]}},
        {"mode": "daily", "rules": {"daily": "2025-01-02"}},
    ],
)
def test_rules_that_a_player_can_get_are_accepted(saved, change):
    assert json.loads(load_replay(edit(saved, **change)).setup.rules.to_json()) == change["rules"]


def test_a_stored_run_opens_whatever_its_rules(saved):
    assert from_document(json.loads(edit(saved, rules={"foods": 4}).read_text())).setup.rules.foods == 4
