"""What a puzzle's screen tells the player: the rules of its pieces, and why a move was refused."""

from ....grid import Direction
from ....i18n import N_, _
from ....modes.puzzles.drawing import CRATE
from ....modes.puzzles.rules import CRACK, EXIT, FLIP_FOOD, PIT, PLATE_OF_GATE, WALL, WATER, State, bites

RULES = (  # the pieces that bring a rule into play, its sprite, and its words
    (EXIT, "gate", N_("Food makes you longer: eat it all to open the exit. You may step onto your tail's tip.")),
    ("AB", "raised-plate-a", N_("A plate holds its gate open while anything lies on it. A gate never shuts on you.")),
    (FLIP_FOOD, "flip-food", N_("A flip food makes you longer too, and your purple tail becomes your head.")),
    (WATER, "water-ripple", N_("You can span water while any part of you is on land.")),
    (CRATE, "box", N_("Push a crate onto a plate, or into water as a bridge.")),
    (CRACK, "cracked", N_("Cracked floor falls once your tail has left it.")),
)


def rules_in(drawing: tuple[str, ...]) -> list[tuple[str, str]]:
    """The sprite and the words of each rule that this puzzle needs."""
    drawn = set("".join(drawing))
    return [(sprite, _(words)) for pieces, sprite, words in RULES if drawn.intersection(pieces)]


def refusal(state: State, direction: Direction) -> str:
    """Nothing for a wall or a pit, which speak for themselves."""
    cell = state.ahead(direction)
    kind = state.ground[cell]
    if kind in (WALL, PIT):
        return ""
    if cell in state.body[1:2]:
        return _("You cannot reverse.")
    if bites(state.body, cell):
        return _("Your body is in the way.")
    if cell in state.crates:
        return _("The crate needs a free cell behind it.")
    if kind in PLATE_OF_GATE:
        return _("The gate is shut: nothing lies on its plate.")
    if kind == EXIT:
        return _("Eat every food first.")
    return _("Some part of you must stay on land.")
