"""An object's name, class, layer, place and properties. Each change is an edit, which undo takes back."""

import math
import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

from ....app.scene import Command
from ....editing.object_boxes import ObjectBox, position_of
from ....formats.tiled.elements import MAX_PIXELS
from ....i18n import N_, _
from ....tilemap.geometry import Spot
from ....tilemap.model import TileMap
from ....tilemap.objects import MapObject
from ....tilemap.scenery import ObjectLayer
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ...common.prompt import Prompt
from ..document.open_map import OpenMap
from ..parts.object_overlay import one_line

ADVICE = {
    str: N_("Type its text."),
    int: N_("Type a whole number."),
    float: N_("Type a number."),
}
NEW_VALUE = N_("Type true or false, a whole number, a number with a point, or a text.")
TWO_NUMBERS = N_("Type two numbers of pixels, as in 64, 32.")
MOST_WHOLE = (1 << 31) - 1  # that Tiled holds


class ObjectCard(Dialog):
    def __init__(self, open_map: OpenMap, thing: MapObject) -> None:
        super().__init__(open_map.app, _("Object {id}", id=thing.id))
        self.map = open_map
        self.thing = thing

    def rows(self) -> list[Row]:
        thing = self.thing
        box = ObjectBox(thing, self.map.camera.geometry)
        rows = [
            self._asking(_("Name"), _(ADVICE[str]), thing.name, self._rename),
            self._asking(_("Class"), _(ADVICE[str]), thing.kind, self._set_class),
            Row(_("Layer"), self._next_layer, one_line(thing.layer), self._next_layer),
            self._asking(_("Position"), _(TWO_NUMBERS), _spelled_pair(position_of(thing)), self._move),
        ]
        if box.handles():
            rows.append(self._asking(_("Size"), _(TWO_NUMBERS), _spelled_pair(box.size), partial(self._resize, box)))
        rows += [self._property_row(name, value) for name, value in thing.properties.items()]
        rows.append(Row(_("Add a property…"), partial(self._ask, _("Name"), _(ADVICE[str]), "", self._ask_value)))
        if self._removable():
            rows.append(Row(_("Remove a property…"), self._ask_removal))
        return rows

    def _ask(self, title: str, advice: str, value: str, accept: Callable[[str], object]) -> None:
        self.app.push(Prompt(self.app, title, advice, accept, value))

    def _asking(self, label: str, advice: str, value: str, accept: Callable[[str], object]) -> Row:
        def accept_if_changed(text: str) -> None:
            if text != value.strip():
                accept(text)

        if not value.isprintable():
            return self._fixed(label, value)
        return Row(label, partial(self._ask, label, advice, value, accept_if_changed), one_line(value))

    def _fixed(self, label: str, value: object) -> Row:
        return Row(label, partial(self.app.toast, _("This value is edited in Tiled.")), one_line(value))

    def _property_row(self, name: str, value: Any) -> Row:
        kind = type(value)
        if kind is bool:
            return Row(one_line(name), partial(self._set_property, name, not value), str(value).lower())
        if kind not in ADVICE:
            return self._fixed(one_line(name), value)
        advice = _(ADVICE[kind])
        return self._asking(
            one_line(name), advice, str(value), lambda text: self._set_property(name, _typed(text, kind))
        )

    def _change(self, **values: Any) -> None:
        history = self.map.document.history
        history.change_object(self.thing, **values)
        history.commit()

    def _rename(self, name: str) -> None:
        self._change(name=name)

    def _set_class(self, kind: str) -> None:
        """With none of its own, a tile object has its tile's."""
        kinds = self.map.tilemap.scenery.chip_kinds
        self._change(kind=kind or ("" if self.thing.chip is None else kinds.get(self.thing.chip, "")))

    def _next_layer(self, way: int = 1) -> None:
        layers = editable_layers(self.map.tilemap)
        if self.thing.parent in layers:
            self._change(parent=layers[(layers.index(self.thing.parent) + way) % len(layers)])

    def _move(self, text: str) -> None:
        (x, y), (old_x, old_y) = _pair(text), position_of(self.thing)
        self._change(rect=self.thing.rect.move(x - old_x, y - old_y))

    def _resize(self, box: ObjectBox, text: str) -> None:
        size = _pair(text)
        if any(new <= 0 and old > 0 for new, old in zip(size, box.size, strict=True)):
            raise ValueError(_("A size must be above 0."))
        self._change(**box.resized(size))

    def _set_property(self, name: str, value: object) -> None:
        self._change(properties=self.thing.properties | {name: value})

    def _ask_value(self, name: str) -> None:
        if not name or name in self.thing.properties:
            raise ValueError(_("Type a name that the object does not have yet."))
        self._ask(name, _(NEW_VALUE), "", lambda text: self._set_property(name, _typed(text, _type_of(text))))

    def _removable(self) -> list[str]:
        inherited = self.thing.markup.inherited if self.thing.markup else ()
        return [name for name in self.thing.properties if name not in inherited]

    def _ask_removal(self) -> None:
        def remove(name: str) -> None:
            self._change(properties={each: value for each, value in self.thing.properties.items() if each != name})
            self.list.select(0)

        choices = [Command("", one_line(name), partial(remove, name)) for name in self._removable()]
        self.app.push(Dialog(self.app, _("Remove which property?"), choices=choices))


def editable_layers(tilemap: TileMap) -> list[ObjectLayer]:
    return [layer for layer in tilemap.scenery.object_layers if layer.visible and not layer.locked]


def _type_of(text: str) -> type:
    if text.lower() in ("true", "false"):
        return bool
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,8})", text):  # 007 is a text
        return int
    return float if re.fullmatch(r"-?[0-9]+\.[0-9]+", text) else str


def _typed(text: str, kind: type) -> Any:
    if kind is bool:
        return text.lower() == "true"
    try:
        value = kind(text)
    except ValueError:
        raise ValueError(_(ADVICE[kind])) from None
    if (kind is int and abs(value) > MOST_WHOLE) or (kind is float and not math.isfinite(value)):
        raise ValueError(_("That number is too large."))
    return value


def _pair(text: str) -> Spot:
    try:
        x, y = map(float, re.split(r"[\s,x]+", unicodedata.normalize("NFKC", text)))
    except ValueError:
        raise ValueError(_(TWO_NUMBERS)) from None
    if not abs(x) + abs(y) < MAX_PIXELS / 2:
        raise ValueError(_("That number is too large."))
    return x, y


def _spelled_pair(pair: Any) -> str:
    return ", ".join(f"{round(number, 3) + 0:.10g}" for number in pair)
