from threading import Event

import pytest

from gridarcade.jobs import Worker


def test_only_the_newest_waiting_job_runs():
    worker, begun, go_on, ran = Worker(), Event(), Event(), []
    worker.start(lambda: begun.set() or go_on.wait())
    begun.wait()
    for number in range(3):
        worker.start(lambda number=number: ran.append(number) or number)
    assert worker.take() is None
    go_on.set()
    worker.wait()
    assert (worker.take().result(), ran, worker.take(), worker.busy) == (2, [2], None, False)


def test_an_error_reaches_whoever_takes_the_result():
    worker = Worker()
    worker.start(lambda: 1 / 0)
    worker.wait()
    with pytest.raises(ZeroDivisionError):
        worker.take().result()
