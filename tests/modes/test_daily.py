import time
from dataclasses import replace
from datetime import date, timedelta

import pytest

from gridarcade.ai.fallible import FalliblePlayer
from gridarcade.ai.targets import Targets, targets_of
from gridarcade.engine.game import Ending
from gridarcade.engine.run import Replay, Run
from gridarcade.grid import Direction
from gridarcade.modes.daily import daily_setup, is_daily_setup
from gridarcade.modes.twists.registry import TWISTS, checked_twists
from gridarcade.modes.twists.twist import Twist
from gridarcade.storage.daily_record import DailyRecord, store_targets, today
from gridarcade.storage.store import Store

DAY = date(2026, 12, 31)
YEAR = [DAY + timedelta(days=ahead) for ahead in range(366)]


def test_each_day_has_two_or_three_twists_that_mix():
    assert {len(checked_twists(daily_setup(day).rules.twists)) for day in YEAR} == {2, 3}


def test_a_new_twist_changes_no_day(monkeypatch):
    before = [daily_setup(day).table for day in YEAR]
    monkeypatch.setitem(TWISTS, "aaa", Twist)
    assert [daily_setup(day).table for day in YEAR] == before
    setup = daily_setup(DAY)
    assert (setup.board.name, setup.rules.twists, setup.seed) == ("Crossroads", ("squeeze", "wings"), 20261231)


def test_only_what_the_date_gives_is_that_days_game():
    setup = daily_setup(DAY)
    assert is_daily_setup(setup)
    assert not is_daily_setup(replace(setup, seed=1))
    assert not is_daily_setup(replace(setup, rules=replace(setup.rules, daily="soon")))


def test_a_past_day_keeps_its_rules_and_its_targets():
    setup = daily_setup(DAY)
    assert (setup.rules.squeeze_moves, targets_of(setup)) == (18, (140, 290, 470))


def test_a_new_day_has_its_twists_tuning():
    setup = next(setup for setup in map(daily_setup, YEAR[1:]) if "hunger" in setup.rules.twists)
    assert setup.rules.hunger_spare == 3


def test_a_new_days_gold_is_the_third_best_of_the_models_eight_tries():
    setup = daily_setup(date(2027, 1, 4))
    setup = replace(setup, rules=replace(setup.rules, limit=200))
    scores = []
    for attempt in range(8):
        player = FalliblePlayer(Run(setup), attempt)
        while not player.game.ended:
            player.move()
        scores.append(player.game.score)
    assert targets_of(setup).gold == sorted(scores)[-3] // 10 * 10


@pytest.mark.parametrize(("score", "medals"), [(0, 0), (119, 0), (120, 1), (250, 2), (399, 2), (400, 3)])
def test_medals(score, medals):
    assert Targets.under(500, (25, 50, 80)).medals(score) == medals


def test_the_record_counts_a_day_toward_a_streak_only_if_it_was_played_then():
    store, now = Store(), today()
    days = [now - timedelta(days=ago) for ago in range(8)]
    for ago in (1, 2, 3, 5, 6, 7):
        store.record(str(ago), Replay(daily_setup(days[ago]), [(Direction.UP,)], 100 * ago, Ending.QUIT), 150, 1)
        if ago != 3:
            store.database.run("UPDATE runs SET played_at = ? WHERE token = ?", [f"{days[ago]}T23:59:00Z", str(ago)])
    store_targets(store, days[3].isoformat(), Targets(100, 300, 400))
    record = DailyRecord(store)
    store.database.close()
    assert (record.streak(now), record.streak(now + timedelta(days=1)), record.longest_streak) == (2, 0, 3)
    assert record.medals == {days[3]: 2}


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's time zone")
@pytest.mark.parametrize(("before", "after"), [("EAST-14", "WEST+12"), ("WEST+12", "EAST-14")])
def test_a_streak_survives_a_change_of_time_zone(monkeypatch, before, after):
    store = Store()
    with monkeypatch.context() as patch:
        patch.setenv("TZ", before)
        time.tzset()
        day = today()
        store.record("run", Replay(daily_setup(day), [(Direction.UP,)], 0, Ending.QUIT), 150, 1)
        patch.setenv("TZ", after)
        time.tzset()
        record = DailyRecord(store)
    time.tzset()
    store.database.close()
    assert (record.streak(day), record.streak(day - timedelta(days=1))) == (1, 1)


def test_a_streak_joins_the_days_stored_by_utc_to_the_local_ones_and_counts_no_past_day():
    store = Store()
    for day, played_at in ((1, "01T23:00Z"), (2, "02T23:00+09:00"), (3, "03T07:00+09:00"), (4, "05T07:00+09:00")):
        store.record(str(day), Replay(daily_setup(date(2026, 3, day)), [(Direction.UP,)], 0, Ending.QUIT), 150, 1)
        store.database.run("UPDATE runs SET played_at = ? WHERE token = ?", [f"2026-03-{played_at}", str(day)])
    streak = DailyRecord(store).streak(date(2026, 3, 4))
    store.database.close()
    assert streak == 3
