"""Synthesise the effects and the music: `python assets/make_sounds.py [NAME ...]`. SoX encodes them."""

import subprocess
import sys
from pathlib import Path

import numpy as np
from audio.effects import EFFECTS
from audio.instruments import RATE
from audio.sequencer import render
from audio.songs import SONGS
from audio.twist_effects import TWIST_EFFECTS

ASSETS = Path(__file__).parent
VORBIS_QUALITY = 3


def write(samples: np.ndarray, path: Path) -> None:
    # -R makes the same bytes each time.
    command = ["sox", "-R", "-t", "f32", "-r", str(RATE), "-c", "1", "-", "-C", str(VORBIS_QUALITY), str(path)]
    subprocess.run(command, input=samples.astype(np.float32).tobytes(), check=True)


if __name__ == "__main__":
    effects = EFFECTS | TWIST_EFFECTS
    for name in sys.argv[1:] or [*effects, *SONGS]:
        if name in effects:
            write(effects[name].render(), ASSETS / "sounds" / f"{name}.ogg")
        elif name in SONGS:
            write(render(SONGS[name]), ASSETS / "music" / f"{name}.ogg")
        else:
            sys.exit(f"No effect or song is named {name}.")
