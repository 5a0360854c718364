"""Which sound each event makes, and which music each game has."""

from collections.abc import Iterable

from ...engine.game import Controls, Ending, Event, Happened
from ...engine.run import Setup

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
MUSIC = {Controls.MATCH: "tense", Controls.STAGES: "tense", Controls.TARGETS: "tense", Controls.STEP: "calm"}


def sounds_of(events: Iterable[Event]) -> list[str]:
    """Each only once, since a sound played on top of itself is twice as loud."""
    return list(dict.fromkeys(event.sound or SOUNDS[event.what] for event in events if _is_heard(event)))


def _is_heard(event: Event) -> bool:
    return bool(event.sound) or event.what in SOUNDS


def music_for(setup: Setup) -> str:
    return MUSIC.get(setup.mode.game.CONTROLS) or setup.board.look
