"""Speeds as players name them."""

from ..i18n import N_, _

SPEED_NAMES = {  # by milliseconds a move, slowest first
    360: N_("Snail"),
    340: N_("Sleepy"),
    320: N_("Lazy"),
    300: N_("Gentle"),
    280: N_("Calm"),
    260: N_("Relaxed"),
    240: N_("Slow"),
    # Translators: a speed, between Slow and Steady.
    220: N_("Easy"),
    200: N_("Steady"),
    180: N_("Normal"),
    160: N_("Brisk"),
    140: N_("Quick"),
    120: N_("Fast"),
    100: N_("Rapid"),
    80: N_("Blazing"),
    60: N_("Lightning"),
}


def speed_name(move_ms: float) -> str:
    """The nearest name, since a twist can make any speed."""
    return _(SPEED_NAMES[min(SPEED_NAMES, key=lambda named: abs(named - move_ms))])
