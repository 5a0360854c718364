"""Chips scaled for one zoom and tint, made on first use and found for a whole array of cells at once."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from ..tilemap.model import Cells
from ..tilemap.roles import translate
from ..tilemap.scenery import Tint
from .chipset import Chipset

Slots = NDArray[np.intp]

TABLE_KEYS = 1 << 21  # keys below this are looked up in an array, which is far quicker than sorting
FLIP_BITS = 4  # a key is a chip plus 1, above its flips
SLOT_BYTES = 100


def animated(chips: Cells, frames: dict[int, int]) -> Cells:
    """The chips, with each animated one replaced by the frame that it shows."""
    if not frames:
        return chips
    shown = translate(chips, frames, -1)
    return np.where(shown < 0, chips, shown)


class Atlas(ABC):
    """Gives each pair of a chip and its flips a slot, counting from 1. Slot 0 is the empty cell."""

    def __init__(self, chipset: Chipset, zoom: float, tint: Tint) -> None:
        self.chipset = chipset
        self.geometry = chipset.geometry
        self.zoom = zoom
        self.tint = tint
        self.bytes = 0  # roughly how much memory it holds
        self._slots: dict[int, int] = {}
        self._table = np.zeros(1, np.intp)

    def slots(self, chips: Cells, flips: NDArray[np.uint8] | None) -> Slots:
        keys = np.maximum(chips, -1, dtype=np.intp)
        keys += 1
        keys <<= FLIP_BITS
        if flips is not None:
            keys |= flips
        highest = int(keys.max(initial=0))
        if highest >= TABLE_KEYS:
            distinct, indexes = np.unique(keys, return_inverse=True)
            return self._slots_of(distinct)[indexes]
        if highest >= len(self._table):
            self._table = np.full(2 * highest + 1, -1, np.intp)
        slots = self._table.take(keys)
        if slots.min(initial=0) < 0:
            new = np.flatnonzero(np.bincount(keys[slots < 0]))
            self._table[new] = self._slots_of(new)
            slots = self._table.take(keys)
        return slots

    @abstractmethod
    def add(self, chips: list[int], flips: list[int]) -> None:
        """Fill the next slots."""

    def _slots_of(self, keys: Slots) -> Slots:
        wanted: list[int] = keys.tolist()
        if new := [key for key in wanted if key >> FLIP_BITS and key not in self._slots]:
            self._slots |= {key: slot for slot, key in enumerate(new, len(self._slots) + 1)}
            self.add([(key >> FLIP_BITS) - 1 for key in new], [key % (1 << FLIP_BITS) for key in new])
            self.bytes += SLOT_BYTES * len(new)
        return np.array([self._slots.get(key, 0) for key in wanted], np.intp)
