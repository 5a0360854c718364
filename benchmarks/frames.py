"""The worst frame of every screen, through the real loop at 1920x1080, beside a bare frame.

    python benchmarks/frames.py [TOUR...]

Each tour in tours.py has a fresh process and data folder, so it pays for whatever is made on first use. It needs no
display; set SDL_VIDEODRIVER to use one. The exit status is 1 if any frame is over the limit.

The tours run in real time, so the machine must be idle. The limit is on wall time, since only that shows a frame which
a worker thread holds up with the GIL. The CPU times, of the loop's thread and of all threads, tell cost from noise.
"""

import json
import os
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from timed_player import SIZE, TimedPlayer
from tours import TOURS

from gridarcade.app.window import Window

LIMIT_MS = 50
IN_THIS_PROCESS = "--here"


def bare_frame_ms() -> float:
    """Filling the window and showing it."""
    window, times = Window(), []
    window.native.size = SIZE
    for shade in range(100):
        start = perf_counter()
        window.surface.fill((shade, 0, 0))
        window.native.flip()
        times.append(1000 * (perf_counter() - start))
    return median(times)


def take_tour(name: str) -> None:
    player = TimedPlayer()
    try:
        TOURS[name](player)
    finally:
        print(json.dumps({screen: frames.summary() for screen, frames in player.screens.items()}))


def main(names: list[str]) -> bool:
    bare, passed = bare_frame_ms(), True
    print(f"A bare frame takes {bare:.2f} ms.\n")
    print(
        "| Tour | Screen | Worst frame, ms | Bare frames | Loop's CPU, ms | All CPU, ms | Busy |\n" + "|---" * 7 + "|"
    )
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, __file__, IN_THIS_PROCESS, name]
            done = subprocess.run(command, env=os.environ | {"GRIDARCADE_HOME": folder}, stdout=subprocess.PIPE)
        for screen, (wall, own, cpu, busy) in json.loads(done.stdout or "{}").items():
            print(
                f"| {name} | {screen} | {wall:.0f} | {wall / bare:.0f} | {own:.0f} | {cpu:.0f} | {busy:.0%} |",
                flush=True,
            )
            passed &= wall < LIMIT_MS
        passed &= not done.returncode
        sys.stdout.flush()
    return passed


if __name__ == "__main__":
    if sys.argv[1:2] == [IN_THIS_PROCESS]:
        take_tour(sys.argv[2])
    else:
        sys.exit(not main(sys.argv[1:] or list(TOURS)))
