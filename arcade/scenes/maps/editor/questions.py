"""What the editor settles with the user before it changes a layer."""

from collections.abc import Callable, Sequence
from functools import partial

from ....app.input.actions import Action
from ....app.scene import Command
from ....editing.brush import Brush
from ....editing.layers import chips_by_count
from ....i18n import _
from ....tilemap.model import Layer
from ...common.dialog import Dialog
from ..document.open_map import OpenMap
from .hand import ask_chip, set_background

MOST_OFFERED = 5

Then = Callable[[], object]


def may_change(open_map: OpenMap, layer: Layer) -> bool:
    """If not, the user is told why: a locked layer can be unlocked, and a hidden one is shown."""
    app, name = open_map.app, open_map.document.name_of(layer)
    if layer.locked:
        choices = [
            Command(Action.BACK, _("Leave it locked"), lambda: None),
            Command("", _("Unlock it until the map is closed"), partial(open_map.document.unlock, layer)),
        ]
        app.push(Dialog(app, _("The layer {name} is locked", name=name), _("Nothing was changed."), choices))
        return False
    if not layer.visible:
        open_map.document.toggle(layer)
        app.toast(_("The layer {name} was hidden, so nothing was changed. It is shown now.", name=name))
        return False
    return True


def may_erase(open_map: OpenMap, brush: Brush, layers: Sequence[Layer], retry: Then = lambda: None) -> bool:
    """As `may_change`, but the layers' backgrounds must be known too. `retry` runs once the user has named one."""
    if not all(may_change(open_map, layer) for layer in layers):
        return False
    unknown = [layer for layer in layers if brush.background_of(layer) is None]
    if unknown:
        ask_background(open_map, unknown[0], retry)
    return not unknown


def ask_background(open_map: OpenMap, layer: Layer, then: Then) -> None:
    app = open_map.app

    def choose(chip: int) -> None:
        set_background(open_map, layer, chip)
        then()

    title = _("What is the background of {name}?", name=open_map.document.name_of(layer))
    text = _("The eraser and a resize leave this chip. The commonest chips are listed first.")
    choices = [
        Command("", open_map.document.describe(chip), partial(choose, chip))
        for chip in chips_by_count(layer)[:MOST_OFFERED]
    ]
    choices.append(Command("c", _("Type a chip"), partial(ask_chip, open_map, title, choose)))
    app.push(Dialog(app, title, text, choices))
