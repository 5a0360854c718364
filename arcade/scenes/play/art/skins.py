"""The skins that a player can choose from. They differ only in their picture."""

from enum import Enum, auto
from typing import NamedTuple

from ....i18n import N_
from ....ui.shapes import blend
from ....ui.theme import Theme


class Marking(Enum):
    SPOTS = auto()
    DIAMONDS = auto()
    RINGS = auto()
    STRIPES = auto()
    STARS = auto()
    NONE = auto()


class Pattern(NamedTuple):
    marking: Marking = Marking.NONE
    ink: str = ""  # of the marking; a darker body colour if empty
    bands: tuple[str, ...] = ()  # colours that take turns along the body, a cell each


class Skin(NamedTuple):
    title: str
    color: str
    pattern: Pattern
    outline: str = ""

    def faded(self, color: str, amount: float) -> "Skin":
        marking, ink, bands = self.pattern
        pattern = Pattern(marking, ink and blend(ink, color, amount), tuple(blend(one, color, amount) for one in bands))
        return self._replace(color=blend(self.color, color, amount), pattern=pattern)


_RAINBOW = ("#ff6b6b", "#ffa94d", "#ffe066", "#7fe08a", "#5cc8ff", "#b197fc")

SKINS = {
    "classic": Skin(N_("Classic"), "#ffc94a", Pattern(Marking.SPOTS)),
    # Translators: the skins of the snake. This one is named for the garter snake.
    "garter": Skin(N_("Garter"), "#b9ee5a", Pattern(Marking.DIAMONDS, "#3f8a3a")),
    # Translators: a skin, named for the coral snake.
    "coral": Skin(N_("Coral"), "#ff6a4d", Pattern(bands=("#ff6a4d", "#fff0c2", "#3a3040", "#fff0c2")), "#4a150c"),
    "ocean": Skin(N_("Ocean"), "#4db4ff", Pattern(Marking.RINGS, "#dff6ff")),
    "bumblebee": Skin(N_("Bumblebee"), "#ffd92e", Pattern(bands=("#ffd92e", "#40363a")), "#96760c"),
    "candy": Skin(N_("Candy"), "#ff8fc7", Pattern(bands=("#ff8fc7", "#fff6fb"))),
    "tiger": Skin(N_("Tiger"), "#ff9433", Pattern(Marking.STRIPES, "#40261c")),
    "frost": Skin(N_("Frost"), "#e6f7ff", Pattern(Marking.DIAMONDS, "#62b8f0"), "#14294a"),
    "ember": Skin(
        N_("Ember"), "#ffd75e", Pattern(bands=("#ffd75e", "#ffa23a", "#ff6a2b", "#d93a2b", "#ff6a2b", "#ffa23a"))
    ),
    "midnight": Skin(N_("Midnight"), "#37357d", Pattern(Marking.STARS, "#fff3b0"), "#b9b6ff"),
    "rainbow": Skin(N_("Rainbow"), _RAINBOW[0], Pattern(bands=_RAINBOW)),
    "royal": Skin(N_("Royal"), "#bd8fff", Pattern(Marking.DIAMONDS, "#ffd75e")),
}
DEFAULT_SKIN = "classic"


def player_skin(theme: Theme, number: int) -> Skin:
    """Each has its own marking, so that colour is not all that tells snakes apart."""
    number %= len(theme.snakes)
    return SKINS[DEFAULT_SKIN]._replace(color=theme.snakes[number], pattern=Pattern(list(Marking)[number]))


def chosen_skin(name: str, theme: Theme) -> Skin:
    return player_skin(theme, 0) if name == DEFAULT_SKIN else SKINS[name]
