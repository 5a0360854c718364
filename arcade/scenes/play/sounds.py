"""Which sound each event makes."""

from collections.abc import Iterable

from ...app.loop import App
from ...engine.game import Ending, Event, Happened
from .art.stage import Stage

SOUNDS = {
    Happened.ATE: "eat",
    Happened.BONUS: "bonus",
    Happened.PORTAL: "portal",
    Happened.CRASHED: "crash",
    Happened.DROWNED: "splash",
    Happened.OPENED: "open",
    Happened.ROUND_OVER: "round",
}
ENDING_SOUNDS = {Ending.WON: "win", Ending.TIME: "time-up", Ending.RIVAL: "lose"}


def sounds_of(events: Iterable[Event]) -> list[str]:
    """Each only once, since a sound played on top of itself is twice as loud."""
    return list(dict.fromkeys(event.sound or SOUNDS[event.what] for event in events if _is_heard(event)))


def _is_heard(event: Event) -> bool:
    return bool(event.sound) or event.what in SOUNDS


def animate_stage(app: App, stage: Stage, ms: float) -> bool:
    """Let the effects run, and sound each as it starts. Returns whether any was playing."""
    lively = bool(stage.effects.playing)
    for sound in sounds_of(stage.update(ms)):
        app.play_sound(sound)
    return lively
