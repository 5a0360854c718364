"""The tests' player, in real time, with a stopwatch on every frame."""

import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, process_time, sleep, thread_time

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from window import Player

from gridarcade.app.loop import FRAME_RATE, RESTING_RATE

SIZE = (1920, 1080)
LONGEST_WAIT = 30  # seconds


@dataclass
class Frames:
    """In seconds."""

    worst: float = 0
    worst_own_cpu: float = 0
    worst_cpu: float = 0  # of all threads
    cpu: float = 0
    elapsed: float = 0

    def summary(self) -> tuple[float, float, float, float]:
        return 1000 * self.worst, 1000 * self.worst_own_cpu, 1000 * self.worst_cpu, self.cpu / self.elapsed


class TimedPlayer(Player):
    def __init__(self) -> None:
        super().__init__(SIZE)  # the first frame is launch.py's to time
        self.app.finish_starting()
        self.screens: dict[str, Frames] = defaultdict(Frames)
        self.screen = ""  # under which frames are counted; with none they are not
        self._frame, self.app.frame = self.app.frame, self._timed_frame
        self._inside_frame: Callable[[], object] | None = None
        self._ms = 0.0

    def on(self, screen: str) -> "TimedPlayer":
        self.screen = screen
        return self

    def do(self, act: Callable[[], object]) -> None:
        """What a key would do, timed as part of the next frame."""
        self._inside_frame = act
        self.app.frame(0)

    def until(self, done: Callable[[], object]) -> None:
        start = perf_counter()
        while not done():
            assert perf_counter() - start < LONGEST_WAIT, f"{self.screen} is stuck at {self.stack}"
            self.app.frame(0)

    def reach(self, scene: str) -> None:
        self.until(lambda: self.stack[-1] == scene)

    def settle(self) -> None:
        """Sit out a waiting card, and a few frames of what follows it."""
        self.until(lambda: self.stack[-1] != "Waiting")
        self.wait(150)

    def wait(self, ms: float) -> None:
        end = perf_counter() + ms / 1000
        self.until(lambda: perf_counter() > end)

    def _timed_frame(self, _: float) -> bool:
        """Waking late counts too: that is how a thread which holds the GIL shows."""
        start, own, cpu = perf_counter(), thread_time(), process_time()
        act, self._inside_frame = self._inside_frame, None
        if act:
            act()
        drew = self._frame(self._ms)
        busy, own, busy_cpu = perf_counter() - start, thread_time() - own, process_time() - cpu
        rest = max(0, 1 / (FRAME_RATE if drew else RESTING_RATE) - busy)
        sleep(rest)
        elapsed = perf_counter() - start
        self._ms = 1000 * elapsed
        if self.screen:
            frames = self.screens[self.screen]
            frames.worst = max(frames.worst, elapsed - rest)
            frames.worst_own_cpu = max(frames.worst_own_cpu, own)
            frames.worst_cpu = max(frames.worst_cpu, busy_cpu, process_time() - cpu - rest)
            frames.cpu += process_time() - cpu
            frames.elapsed += elapsed
        return drew
