"""The slow speed, which the campaign, the gauntlet and the daily game share."""

from collections.abc import Callable
from dataclasses import replace

from ...app.loop import App
from ...app.scene import Command
from ...engine.game import Mode
from ...engine.run import Setup
from ...i18n import _
from ...modes.campaign import SLOW_SPEED_MS
from ..mode_table import row_of

SLOW = "campaign_slow"  # the setting's stored name


def at_chosen_speed(app: App, setup: Setup) -> Setup:
    """A game that was shared at the other speed takes the player's own."""
    if not row_of(setup.mode).may_be_slow:
        return setup
    move_ms = SLOW_SPEED_MS if app.settings[SLOW] else setup.mode.rules.move_ms
    return replace(setup, rules=setup.rules.at_speed(move_ms))


def slow_terms(mode: Mode) -> str:
    if mode.daily:
        return _("Slow speed has its own score tables. Medals and streaks count.")
    return _("Slow speed has its own score tables. A win still opens the next tier.")


def speed_command(app: App, terms: str, then: Callable[[], object] = lambda: None) -> Command:
    """`terms` says what a slow run earns."""

    def toggle() -> None:
        app.settings[SLOW] = not app.settings[SLOW]
        app.toast(terms if app.settings[SLOW] else _("Full speed"))
        then()

    return Command("v", _("Speed: slow") if app.settings[SLOW] else _("Speed: full"), toggle)
