"""Measuring and setting loudness."""

import numpy as np

from .instruments import RATE

HIGHEST_PEAK = 0.7  # leaves room for the encoder, and for sounds that overlap
LOWEST_HZ = 25
FAINT_BELOW_HZ = 120  # to the ear, and from small speakers


def _high_pass(samples: np.ndarray, corner_hz: float) -> np.ndarray:
    """It treats the samples as a circle, so a loop stays whole."""
    frequency = np.fft.rfftfreq(len(samples), 1 / RATE)
    return np.fft.irfft(np.fft.rfft(samples) * frequency / np.hypot(frequency, corner_hz), len(samples))


def loudness(samples: np.ndarray, seconds: float) -> float:
    """The RMS of the loudest stretch of this length, with the deep bass counted less."""
    window = round(seconds * RATE)
    energy = np.cumsum(np.pad(_high_pass(samples, FAINT_BELOW_HZ), window) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def levelled(samples: np.ndarray, decibels: float, seconds: float) -> np.ndarray:
    """With no offset from zero, and at this loudness or as near as the peak allows."""
    samples = _high_pass(samples, LOWEST_HZ)
    return samples * min(10 ** (decibels / 20) / loudness(samples, seconds), HIGHEST_PEAK / np.abs(samples).max())
