"""Turns a song into a loop. Each part is written as steps: `-` holds the note before it, and `.` is a rest."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from .instruments import BASS, DRUM, HISS, PAD, RATE, Instrument
from .mixing import levelled

STEPS = 8  # in a bar of four beats
DECIBELS = -23  # over a whole loop
RING_SECONDS = 0.06  # that a note lasts into the next
ECHO_STEPS = 3
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
LOWEST_BASS, LOWEST_CHORD = 36, 53
# Each is an instrument, a length, a pitch, the pitch that it falls to, and a gain.
DRUMS = {
    "k": (DRUM, 0.16, 50, 26, 1.1),  # kick
    "t": (DRUM, 0.16, 60, 52, 0.55),  # tom
    "s": (HISS, 0.14, 98, 92, 0.45),  # snare
    "h": (HISS, 0.05, 118, 118, 0.16),  # hi-hat
}


class Song(NamedTuple):
    tempo: int  # beats a minute
    lead: Instrument
    backing: Instrument
    chords: str  # one for each bar of the melody
    melody: str
    bass: str  # a bar of chord notes: 0 is the root, 1 the third, 2 the fifth, 3 the octave
    arpeggio: str  # the same
    drums: str  # a bar, in the letters of DRUMS
    fill: str  # in place of every fourth bar of drums
    swing: float = 0  # the share of a step by which each off-beat is late


def pitch_of(note: str) -> int:
    """C4 is middle C."""
    return SEMITONES[note[0]] + 12 * (int(note[1]) + 1)


def chord_notes(chord: str, lowest: int) -> list[int]:
    root = lowest + (SEMITONES[chord[0]] - lowest) % 12
    third = root + (3 if chord.endswith("m") else 4)
    return [root, third, root + 7, root + 12, third + 12]


def _notes(part: str) -> Iterator[tuple[int, int, str]]:
    """Each note's first step, its length in steps, and its name."""
    step = 0
    for name, holds in re.findall(r"(\w+|\.)((?:[\s|]+-)*)", part):
        steps = 1 + holds.count("-")
        if name != ".":
            yield step, steps, name
        step += steps


@cache
def _sampled(instrument: Instrument, length: float, pitch: int, to_pitch: int) -> np.ndarray:
    return instrument(length, pitch, to_pitch)


def _drum_hits(bar: str) -> Iterator[tuple[int, np.ndarray]]:
    for step, _, letters in _notes(bar):
        for letter in letters:
            *drum, gain = DRUMS[letter]
            yield step, gain * _sampled(*drum)


def render(song: Song) -> np.ndarray:
    """What rings past the end is added to the start, so the loop has no seam."""
    chords = song.chords.split()
    step_seconds = 30 / song.tempo
    if [len(bar.split()) for bar in song.melody.split("|")] != [STEPS] * len(chords):
        raise ValueError(f"The melody needs a bar of {STEPS} steps for each chord.")
    step_samples = round(step_seconds * RATE)
    tune, rhythm = np.zeros((2, len(chords) * STEPS * step_samples))

    def add(track: np.ndarray, step: int, samples: np.ndarray) -> None:
        start = round((step + song.swing * (step % 2)) * step_samples)
        track[np.arange(start, start + len(samples)) % len(track)] += samples

    def held(instrument: Instrument, steps: int, pitch: int) -> np.ndarray:
        return _sampled(instrument, steps * step_seconds + RING_SECONDS, pitch, pitch)

    for step, steps, name in _notes(song.melody):
        add(tune, step, held(song.lead, steps, pitch_of(name)))
    for bar, chord in enumerate(chords):
        first = bar * STEPS
        low, high = chord_notes(chord, LOWEST_BASS), chord_notes(chord, LOWEST_CHORD)
        for pitch in high[:3]:
            add(tune, first, 0.13 * held(PAD, STEPS, pitch))
        for step, steps, name in _notes(song.arpeggio):
            add(tune, first + step, 0.33 * held(song.backing, steps, high[int(name)]))
        for step, steps, name in _notes(song.bass):
            add(rhythm, first + step, 0.55 * held(BASS, steps, low[int(name)]))
        for step, samples in _drum_hits(song.fill if bar % 4 == 3 else song.drums):
            add(rhythm, first + step, samples)
    echoes = sum(0.25**count * np.roll(tune, count * ECHO_STEPS * step_samples) for count in (1, 2))
    mix = tune + echoes + rhythm
    return levelled(mix, DECIBELS, len(mix) / RATE)
