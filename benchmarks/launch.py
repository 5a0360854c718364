"""From starting Python to the first picture: the title menu beside a bare pygame window. It needs a display.

    python benchmarks/launch.py [ROUNDS]

The programs take turns, each in a fresh process that exits as soon as it has shown a frame. The figures are
medians of wall time. On X11, SDL starts OpenGL for a window by default, and Grid Arcade turns that off. On systems
where SDL does not start it, expect the ratio to the window without OpenGL.
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

BARE = """
import os, pygame
pygame.init()
pygame.display.set_mode((1100, 820), pygame.RESIZABLE).fill("black")
pygame.display.flip()
os._exit(0)
"""
# Starting the mixer is the first thing that the loop does after its first frame.
OURS = """
import os, pygame
pygame.mixer.init = lambda **options: os._exit(0)
from gridarcade.cli.main import main
main([])
"""
PROGRAMS = {
    "a bare pygame window": (BARE, {}),
    "a bare window without OpenGL, as ours is on X11": (BARE, {"SDL_FRAMEBUFFER_ACCELERATION": "0"}),
    "the title menu": (OURS, {}),
}


def milliseconds(program: str, environment: dict[str, str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", program], env=environment, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        # Bytecode is cached, as it is after an install. The first round makes the cache and is not counted.
        own = {"GRIDARCADE_HOME": folder, "PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [
            [milliseconds(program, os.environ | own | extra) for program, extra in PROGRAMS.values()]
            for _ in range(1 + rounds)
        ]
    medians = [median(column) for column in zip(*runs[1:], strict=True)]
    print("| to the first frame of | ms | the title menu takes |\n|---|---|---|")
    for name, ms in zip(PROGRAMS, medians, strict=True):
        print(f"| {name} | {ms:.0f} | {medians[-1] / ms:.2f}x |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 15)
