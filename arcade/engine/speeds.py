"""Speeds as players name them."""

SPEED_NAMES = {  # by milliseconds a move, slowest first
    360: "Snail",
    340: "Sleepy",
    320: "Lazy",
    300: "Gentle",
    280: "Calm",
    260: "Relaxed",
    240: "Slow",
    220: "Easy",
    200: "Steady",
    180: "Normal",
    160: "Brisk",
    140: "Quick",
    120: "Fast",
    100: "Rapid",
    80: "Blazing",
    60: "Lightning",
}


def speed_name(move_ms: float) -> str:
    """The nearest name, since a twist can make any speed."""
    return SPEED_NAMES[min(SPEED_NAMES, key=lambda named: abs(named - move_ms))]
