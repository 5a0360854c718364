"""Synthesise the sounds. Run it from anywhere: `python assets/make_sounds.py`."""

import wave
from pathlib import Path

import numpy as np

RATE = 22_050

# Notes as (start in seconds, length, MIDI pitch, pitch to slide to, loudness).
SOUNDS = {
    "move": [(0, 0.045, 79, 79, 0.16)],
    "choose": [(0, 0.07, 76, 76, 0.25), (0.05, 0.12, 83, 83, 0.25)],
    "eat": [(0, 0.06, 67, 76, 0.4), (0.045, 0.11, 84, 84, 0.3)],
    "bonus": [(0.05 * step, 0.14, pitch, pitch, 0.28) for step, pitch in enumerate((79, 83, 86, 91))],
    "portal": [(0, 0.2, 55, 86, 0.25), (0.04, 0.2, 62, 93, 0.14)],
    "lose": [(0, 0.14, 48, 31, 0.5), (0.1, 0.16, 63, 62, 0.25), (0.24, 0.34, 58, 53, 0.25)],
    "win": [(0.1 * step, 0.2 + 0.08 * step, pitch, pitch, 0.25) for step, pitch in enumerate((72, 76, 79, 84, 88))],
    "best": [(0.12 + 0.08 * step, 0.26, pitch, pitch, 0.2) for step, pitch in enumerate((86, 91, 95))],
    "thud": [(0, 0.16, 45, 33, 0.55), (0, 0.04, 64, 52, 0.2)],
    "whoosh": [(0, 0.14, 60, 79, 0.12)],
    "flutter": [(0.04 * step, 0.035, 88, 93, 0.1) for step in range(3)],
    "zip": [(0.08, 0.14, 72, 100, 0.18)],
    "glow": [(0.06, 0.45, 64, 64, 0.14), (0.1, 0.45, 71, 71, 0.12)],
    "dizzy": [(0.09 * step, 0.11, 74 - 3 * step, 78 - 5 * step, 0.26) for step in range(5)],
    "unlock": [(0, 0.03, 91, 86, 0.25), (0.06, 0.03, 86, 81, 0.25), (0.12, 0.2, 93, 93, 0.22)],
    "warp": [(0, 0.12, 88, 52, 0.2), (0.1, 0.2, 52, 91, 0.22)],
    "thread": [(0, 0.05, 86, 93, 0.16), (0.04, 0.09, 98, 98, 0.1)],
    "flip": [(0.06, 0.1, 60, 79, 0.22), (0.17, 0.14, 79, 60, 0.22)],
    "shimmer": [(0.05 * step, 0.3, pitch, pitch, 0.11) for step, pitch in enumerate((83, 89, 95, 89))],
    "scrape": [(0.025 * step, 0.04, 43 + step % 2, 41, 0.3) for step in range(4)],
    "crack": [(0, 0.03, 84, 55, 0.35), (0.03, 0.05, 72, 45, 0.35), (0.08, 0.08, 57, 38, 0.3)],
    "bump": [(0, 0.09, 50, 57, 0.3), (0.08, 0.14, 57, 53, 0.16)],
    "skid": [(0, 0.26, 100, 93, 0.08), (0.02, 0.24, 105, 99, 0.05)],
    "slow": [(0, 0.5, 79, 55, 0.24), (0.2, 0.03, 91, 91, 0.12), (0.45, 0.03, 86, 86, 0.12)],
    "snip": [(0, 0.035, 100, 84, 0.24), (0.09, 0.035, 103, 86, 0.24)],
    "phase": [(0, 0.2, 69, 78, 0.18), (0.14, 0.3, 78, 72, 0.16)],
    "fuse": [(0.03 * step, 0.03, 100 + step % 3 * 3, 96, 0.09) for step in range(8)],
    "boom": [(0, 0.4, 43, 24, 0.45), (0, 0.3, 49, 27, 0.2), (0, 0.08, 70, 40, 0.15)],
    "chisel": [(0, 0.04, 89, 84, 0.18), (0.09, 0.04, 89, 84, 0.18), (0.09, 0.14, 50, 45, 0.3)],
    "crumble": [(0.045 * step, 0.05, pitch, pitch - 7, 0.16) for step, pitch in enumerate((62, 55, 58, 50, 52, 45))],
    "clang": [(0.03, 0.28, 81, 81, 0.12), (0.03, 0.22, 87.4, 87.4, 0.1), (0.03, 0.14, 94.7, 94.7, 0.07)],
    "hum": [(0, 0.28, 50, 62, 0.14), (0, 0.28, 50.6, 62.6, 0.12)],
    **{
        f"combo-{times}": [
            (0.08 + 0.05 * step, 0.1, pitch, pitch, 0.17) for step, pitch in enumerate((84, 88, 91, 96, 100)[:times])
        ]
        for times in range(2, 6)
    },
    "fizzle": [(0, 0.09, 76, 72, 0.16), (0.08, 0.2, 69, 57, 0.16)],
    "rumble": [(0.07 * step, 0.11, 47 - step, 52 - 3 * step, 0.3) for step in range(4)],
    "surge": [(0.07 * step, 0.16, 52 + 4 * step, 64 + 4 * step, 0.13) for step in range(4)],
    "ebb": [(0.07 * step, 0.16, 72 - 4 * step, 64 - 4 * step, 0.09) for step in range(4)],
    "grind": [(0, 0.2, 40, 43, 0.25), (0, 0.2, 41, 44, 0.2), (0.16, 0.16, 47, 31, 0.45)],
    "release": [(0.08, 0.22, 45, 64, 0.2), (0.12, 0.2, 52, 71, 0.12)],
    "whistle": [(0, 0.06, 96, 98, 0.12), (0.08, 0.12, 96, 99, 0.12)],
}


def note(length: float, pitch: float, to_pitch: float) -> np.ndarray:
    """A soft chime: a sine with two overtones, which fades in and out without a click."""
    share = np.linspace(0, 1, round(length * RATE))
    phase = np.cumsum(440 * 2 ** ((pitch + (to_pitch - pitch) * share - 69) / 12)) * 2 * np.pi / RATE
    envelope = np.minimum(1, share * length / 0.004) * (1 - share) ** 2
    return (np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.1 * np.sin(3 * phase)) * envelope


if __name__ == "__main__":
    folder = Path(__file__).parent / "sounds"
    folder.mkdir(exist_ok=True)
    for name, notes in SOUNDS.items():
        mix = np.zeros(round(max(start + length for start, length, *_ in notes) * RATE) + 2)
        for start, length, pitch, to_pitch, loudness in notes:
            samples = note(length, pitch, to_pitch) * loudness
            mix[round(start * RATE) :][: len(samples)] += samples
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((mix * 32767).astype("<i2").tobytes())
