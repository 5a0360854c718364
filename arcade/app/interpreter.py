"""Keeping Python's own pauses out of the frames: its turns between threads, and its full garbage collections."""

import gc
import sys

# pygame and numpy let go of the GIL dozens of times a frame, and a busy worker then keeps it for this long each time.
SWITCH_SECONDS = 0.0002
YOUNG_OBJECTS = 2000  # few enough that collecting them is quick
NEVER = 2**30
DUE_AFTER = 10  # younger collections between two full ones, as in Python's default
CALM_MS = 200  # since the last picture; the title rests for longer than this between its moves


def favour_frames() -> None:
    """Call this once the modules are loaded. From then on only `IdleCollector` looks through all objects."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS, DUE_AFTER, NEVER)


class IdleCollector:
    """A large board has so many objects that a full collection takes frames, so it waits until nothing moves."""

    def __init__(self) -> None:
        self._calm_ms = 0.0

    def update(self, ms: float, drew: bool) -> None:
        self._calm_ms = 0 if drew else self._calm_ms + ms
        is_due = gc.get_threshold()[2] == NEVER and gc.get_count()[2] > DUE_AFTER
        if is_due and self._calm_ms >= CALM_MS:
            gc.collect()
