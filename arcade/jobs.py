"""Slow work, done beside the loop so that the window keeps answering.

A job owns its inputs: a `snapshot` of a map, and surfaces of its own, from `MapView.fork` or a `picture_cache`.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Lock, Thread
from typing import Generic, TypeVar

Result = TypeVar("Result")

PATIENCE = 0.005  # seconds that a frame waits for a job, so that a quick one shows no gap


class Worker(Generic[Result]):
    """Does one job at a time. Only the newest counts: one that has not begun is dropped for it."""

    def __init__(self, turn: "Lock | None" = None) -> None:
        """Workers that share a `turn` never work at once."""
        self._newest: Future[Result] | None = None
        self._waiting: deque[tuple[Callable[[], Result], Future[Result]]] = deque(maxlen=1)
        self._turn = turn or Lock()

    @property
    def busy(self) -> bool:
        """Whether there is a result still to be taken."""
        return self._newest is not None

    def start(self, work: Callable[[], Result]) -> None:
        self._newest = Future()
        self._waiting.append((work, self._newest))
        Thread(target=self._run, name="worker", daemon=True).start()  # a daemon, so that quitting waits for no load

    def take(self, patience: float = 0) -> Future[Result] | None:
        """The newest job, once, if it ends within this many seconds. Its `result()` raises what the work raised."""
        job = self._newest
        if not job or not wait([job], patience).done:
            return None
        self._newest = None
        return job

    def wait(self) -> None:
        if job := self._newest:
            wait([job])

    def abandon(self) -> None:
        self._newest = None

    def _run(self) -> None:
        with self._turn:
            if not self._waiting:
                return
            work, job = self._waiting.pop()
            try:
                job.set_result(work())
            except Exception as error:
                job.set_exception(error)


class Pending(Generic[Result]):
    """Something that a screen can be drawn without, such as a picture. Its `value` is None until it has been made."""

    _TURN = Lock()  # each thread that runs takes its share of time from the loop

    def __init__(self) -> None:
        self.value: Result | None = None
        self._worker = Worker[Result](self._TURN)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def make(self, work: Callable[[], Result]) -> None:
        """`work` runs on another thread, and so must not use the store. The old value stays meanwhile."""
        self._worker.start(work)
        self.arrived(PATIENCE)

    def make_once(self, work: Callable[[], Result]) -> None:
        """For a screen's `update`, so that the work need not slow its first picture."""
        if self.value is None and not self.busy:
            self._worker.start(work)

    def arrived(self, patience: float = 0) -> bool:
        """Call this each frame. It is true on the one that brings the value."""
        if job := self._worker.take(patience):
            self.value = job.result()
        return job is not None
