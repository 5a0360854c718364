"""Slow work, done beside the loop so that the window keeps answering."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Lock, Thread
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Worker(Generic[Result]):
    """Does one job at a time. Only the newest counts: one that has not begun is dropped for it."""

    def __init__(self) -> None:
        self._newest: Future[Result] | None = None
        self._waiting: deque[tuple[Callable[[], Result], Future[Result]]] = deque(maxlen=1)
        self._turn = Lock()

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
