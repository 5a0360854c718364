"""The name of a stored run's board, as it is shown."""

import re

from ..i18n import _
from .arenas import arena_titles
from .registry import MODES


def board_name(mode_name: str, stored: str) -> str:
    """It is stored in English. A map of the player's keeps its name in every language."""
    mode = MODES.get(mode_name)
    if stored == mode_name or (mode and stored == mode.title):
        return _("Standard board")
    if mode and (generated := re.fullmatch(rf"{re.escape(mode.title)} (\d+x\d+)", stored)):
        return f"{_(mode.title)} {generated[1]}"
    built_in = (mode and (mode.campaign or mode.daily)) or stored in arena_titles().values()
    return _(stored) if built_in else stored
