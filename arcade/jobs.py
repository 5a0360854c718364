"""Slow work, done on a thread so that the window keeps answering. The loop delivers the results: nothing polls.

    picture = self._picture.get(size, partial(draw_board, setup, size))  # while drawing; None until it is made
    self._reload.start(partial(read, path), self._adopt, self._show_error)  # for work that an event sets off

A job owns its inputs: a `snapshot` of a map, and surfaces of its own, from `MapView.fork` or a `picture_cache`.
It must not use the store. All that is here is called on the loop's thread, and so are `done` and `failed`.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any, Generic, TypeVar

from .errors import ArcadeError

Result = TypeVar("Result")

PATIENCE = 0.005  # seconds in all that a frame waits for jobs, so that a quick one shows no gap
LONGEST_TURN = 0.1  # seconds that one `get` may keep the others from starting
_NO_KEY = object()


@dataclass
class _Job(Generic[Result]):
    done: Callable[[Result], object] | None
    failed: Callable[[Any], object] | None
    future: Future[Result] = field(default_factory=Future)


class Later(Generic[Result]):
    """One value that is slow to make. For several, such as a picker's pictures, use a `defaultdict(Later)`.

    Only the newest job counts: an older one is skipped if it has not begun, and else its result is dropped.
    The jobs of one `Later` never overlap.
    """

    def __init__(self, when: Callable[[], bool] = lambda: True) -> None:
        """The loop holds a result back while `when()` is false. Use it if `done` would disturb a dialog or a save."""
        self.value: Result | None = None  # the last result, which stays while the next is made
        self._when = when
        self._key: object = _NO_KEY
        self._job: _Job[Result] | None = None
        self._running = Lock()

    @property
    def busy(self) -> bool:
        """Whether a result has yet to be delivered."""
        return self._job is not None

    def get(self, key: object, make: Callable[[], Result]) -> Result | None:
        """What `make` returns, or None until then. It is made again whenever `key` differs from the last.

        Call this on every `draw`: the loop draws again when there is news. These jobs take turns, in the order of
        asking, because each running thread slows the frames. So a screen that has closed starts no more.
        """
        if key != self._key:
            if not schedule.take_turn(self):
                return None
            self.start(make)
            self._key = key
            self.hurry()
        return None if self.busy else self.value

    def start(
        self,
        make: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Any], object] | None = None,
    ) -> None:
        """Begin once this frame is drawn. A later frame sets `value`, calls `done` with it, and draws.

        `failed` gets an `ArcadeError` that `make` raises. Any other error is raised in the loop.
        """
        self.cancel()
        self._job = _Job(done, failed)
        schedule.undelivered.append(self)
        # A daemon, so that quitting waits for no load.
        Thread(target=self._run, args=(make, self._job.future), name="job", daemon=True).start()

    def cancel(self) -> None:
        """Nothing will be delivered. A job that has begun still runs to its end."""
        self._key = _NO_KEY
        if self._job:
            self._job.future.cancel()
            self._forget_job()

    def hurry(self) -> None:
        """Deliver the result now, if it comes within what is left of this frame's patience."""
        began = monotonic()
        if self._job:
            schedule.may_begin.set()
            wait([self._job.future], max(0, PATIENCE - schedule.waited))
        schedule.waited += monotonic() - began
        self._deliver()

    def wait(self) -> None:
        """Block until the result comes, and deliver it now."""
        if self._job:
            schedule.may_begin.set()
            wait([self._job.future])
        self._deliver()

    def _run(self, make: Callable[[], Result], future: Future[Result]) -> None:
        schedule.may_begin.wait()
        with self._running:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(make())
                except Exception as error:
                    future.set_exception(error)

    def _deliver(self) -> bool:
        job = self._job
        if not job or not job.future.done():
            return False
        self._forget_job()
        error = job.future.exception()
        if job.failed and isinstance(error, ArcadeError):
            job.failed(error)
            return True
        self.value = job.future.result()
        if job.done:
            job.done(self.value)
        return True

    def _forget_job(self) -> None:
        self._job = None
        schedule.undelivered.remove(self)


class Schedule:
    """What all jobs share: the loop that delivers them, its patience, and the turn."""

    def __init__(self) -> None:
        self.undelivered: list[Later[Any]] = []
        self.waited = 0.0  # seconds, in this frame
        self.may_begin = Event()
        self.may_begin.set()
        self._turn_holder: Later[Any] | None = None
        self._turn_ends = 0.0
        self._turn_wanted = False

    @contextmanager
    def frame(self) -> Iterator[None]:
        """New jobs wait for its end unless it waits for one, since a frame that starts jobs is often a heavy one."""
        self.may_begin.clear()
        try:
            yield
        finally:
            self.may_begin.set()

    def deliver(self) -> bool:
        """The loop calls this once a frame. Returns whether to draw again."""
        self.waited = 0
        delivered = [later._deliver() for later in self.undelivered.copy() if later._when()]
        if self._turn_wanted and self._turn_is_free():
            self._turn_wanted = False
            return True
        return any(delivered)

    def take_turn(self, later: Later[Any]) -> bool:
        if later is not self._turn_holder and not self._turn_is_free():
            self._turn_wanted = True
            return False
        if self._turn_is_free():
            self._turn_ends = monotonic() + LONGEST_TURN
        self._turn_holder = later
        return True

    def _turn_is_free(self) -> bool:
        return self._turn_holder not in self.undelivered or monotonic() >= self._turn_ends


schedule = Schedule()
