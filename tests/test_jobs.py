from threading import Event

import pytest
from window import await_jobs

from gridarcade import jobs
from gridarcade.errors import ArcadeError
from gridarcade.jobs import Later


@pytest.fixture
def gate(monkeypatch):
    """An event for a slow job to wait on. No frame waits for that job."""
    monkeypatch.setattr(jobs, "PATIENCE", 0)
    monkeypatch.setattr(jobs, "LONGEST_TURN", 60)
    event = Event()
    yield event
    event.set()


def refuse():
    raise ArcadeError("No.")


def test_a_value_is_made_once_for_each_key():
    later, numbers = Later(), iter(range(9))
    assert [later.get(key, numbers.__next__) for key in "aabba"] == [0, 0, 1, 1, 2]


def test_the_loop_delivers_a_slow_value_and_the_old_one_stays_meanwhile(gate):
    later = Later()
    later.start(lambda: "old")
    later.wait()
    assert later.get("key", lambda: gate.wait() and "new") is None
    assert (jobs.schedule.deliver(), later.value) == (False, "old")
    gate.set()
    await_jobs()
    assert [jobs.schedule.deliver(), jobs.schedule.deliver()] == [True, False]
    assert later.get("key", refuse) == "new"


def test_only_the_newest_job_runs_and_is_delivered(gate):
    later, begun, ran, delivered = Later(), Event(), [], []
    later.start(lambda: begun.set() or gate.wait(), delivered.append)
    begun.wait()
    for number in range(3):
        later.start(lambda number=number: ran.append(number) or number, delivered.append)
    gate.set()
    await_jobs()
    jobs.schedule.deliver()
    assert (ran, delivered, later.busy) == ([2], [2], False)


def test_values_take_turns_but_a_long_job_loses_its_turn(gate, monkeypatch):
    slow, quick = Later(), Later()
    slow.get(1, gate.wait)
    assert (quick.get(1, refuse), quick.busy, jobs.schedule.deliver()) == (None, False, False)
    monkeypatch.setattr(jobs, "monotonic", lambda: float(2**40))
    assert jobs.schedule.deliver()
    quick.get(1, lambda: "made")
    quick.wait()
    assert (quick.value, slow.busy) == ("made", True)


def test_a_started_job_waits_for_no_turn(gate):
    Later().get(1, gate.wait)
    later = Later()
    later.start(lambda: "made")
    later.wait()
    assert later.value == "made"


def test_a_result_is_held_back_until_it_is_welcome():
    welcome = Event()
    later = Later(when=welcome.is_set)
    later.start(lambda: "made")
    await_jobs()
    assert (jobs.schedule.deliver(), later.value) == (False, None)
    welcome.set()
    assert (jobs.schedule.deliver(), later.value) == (True, "made")


def test_a_refusal_goes_to_failed_and_a_bug_is_raised():
    later, errors = Later(), []
    later.start(refuse, failed=errors.append)
    later.wait()
    later.start(lambda: 1 / 0, failed=errors.append)
    with pytest.raises(ZeroDivisionError):
        later.wait()
    assert list(map(str, errors)) == ["No."]


def test_a_job_begins_after_the_frame_that_starts_it_unless_that_waits_for_it():
    later, began = Later(), Event()
    with jobs.schedule.frame():
        later.start(began.set)
        assert not began.wait(0.02)
    assert began.wait(5)
    with jobs.schedule.frame():
        later.start(lambda: "made")
        later.wait()
        assert later.value == "made"
