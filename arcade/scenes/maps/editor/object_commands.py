"""What can be done with objects besides dragging them: adding, copying, deleting and going through them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ....app.scene import Command, rare
from ....editing.clipboard import Copy
from ....editing.object_boxes import ObjectBox, new_shape, new_tile
from ....formats.picture_files import image_size
from ....i18n import N_, _, listed, ngettext
from ....tilemap.objects import MapObject, Markup, Shape
from ....tilemap.rectangle import Rectangle
from ....tilemap.scenery import ObjectLayer
from ....tilemap.tileset import Size, Tileset
from ...common.dialog import Dialog
from ..document.open_map import OpenMap
from .object_card import ObjectCard, editable_layers
from .toolbox import Toolbox
from .tools.objects import is_editable

SHAPES: dict[Shape, str] = {"rectangle": N_("Rectangle"), "ellipse": N_("Ellipse"), "point": N_("Point")}
MOST_MODELS = 100
ADD, EDIT = "insert,ctrl+shift+e", "ctrl+e"


class ObjectCommands:
    def __init__(self, open_map: OpenMap, toolbox: Toolbox) -> None:
        self.map = open_map
        self.toolbox = toolbox
        self.tool = toolbox.object_tool
        self.brush = toolbox.brush

    def commands(self) -> list[Command]:
        snapping = _("Stop snapping to the grid") if self.tool.snaps else _("Snap to the grid")
        commands = [
            rare(ADD, _("Add an object…"), self._ask_model),
            rare(EDIT, _("Properties…"), partial(self._with_one, self._show_card)),
            rare("ctrl+b", _("Resize the object"), partial(self._with_one, self._resize)),
            rare("f8", _("Next object"), partial(self._step, 1)),
            rare("ctrl+f8", _("Previous object"), partial(self._step, -1)),
            rare("ctrl+g", snapping, self._toggle_snapping),
        ]
        in_bar = EDIT if len(self.tool.selected) == 1 else ADD
        is_in_hand = self.toolbox.tool is self.tool
        return [replace(each, in_bar=is_in_hand and each.trigger == in_bar) for each in commands]

    def instead_of(self, command: Command) -> Command:
        """While the tool is in hand, a command for selected cells works on the selected objects."""
        own = {"ctrl+x": self._cut, "ctrl+c": self._copy, "delete,backspace": self._delete, "ctrl+a": self._select_all}
        if self.toolbox.tool is self.tool and isinstance(command.trigger, str) and command.trigger in own:
            return replace(command, run=own[command.trigger])
        if self.toolbox.tool is self.tool and command.trigger in ("ctrl+f", "ctrl+shift+f", "z"):
            return replace(command, run=partial(self.map.app.toast, _("Objects are flipped and turned in Tiled.")))
        return command

    def _selected(self) -> list[MapObject]:
        """If there are none, the user is told."""
        self.brush.settle()
        self.toolbox.choose(self.tool)
        if not self.tool.selected:
            self.map.app.toast(_("Select an object first."))
        return self.tool.selected

    def _with_one(self, run: Callable[[MapObject], object]) -> None:
        things = self._selected()
        if len(things) > 1:
            self.map.app.toast(_("Select just one object."))
        elif things:
            run(things[0])

    def _show_card(self, thing: MapObject) -> None:
        self.map.app.push(ObjectCard(self.map, thing))

    def _resize(self, thing: MapObject) -> None:
        if ObjectBox(thing, self.map.camera.geometry).handles():
            self.tool.resize_by_keys()
            self.map.app.toast(_("Move the cursor to resize it."))
        else:
            self.map.app.toast(_("A point has no size."))

    def _copy(self) -> None:
        if things := self._selected():
            self.map.app.copied = Copy.of_objects(things, self.map.tilemap)
            self.map.app.toast(ngettext("Copied {count} object.", "Copied {count} objects.", len(things)))

    def _cut(self) -> None:
        self._copy()
        self._delete()

    def _delete(self) -> None:
        self.brush.history.remove_objects(self._selected())
        self.brush.history.commit()

    def _editable(self) -> list[MapObject]:
        return list(filter(is_editable, self.map.tilemap.objects))

    def _select_all(self) -> None:
        self.brush.settle()
        self.tool.select(self._editable())

    def _step(self, way: int) -> None:
        self.toolbox.choose(self.tool)
        things, selected = self._editable(), self.tool.selected
        if not things:
            self.map.app.toast(_("The map has no object in a layer that is shown and not locked."))
            return
        thing = things[(things.index(selected[0]) + way) % len(things) if selected else min(way, 0)]
        self.tool.select([thing])
        self.tool.go_to(thing.outline[0] if thing.points else Rectangle.around(thing.outline).center)

    def _toggle_snapping(self) -> None:
        self.tool.snaps = not self.tool.snaps
        self.map.app.toast(_("Objects snap to the grid.") if self.tool.snaps else _("Objects move freely."))

    def _ask_model(self) -> None:
        app, layers = self.map.app, editable_layers(self.map.tilemap)
        if not layers:
            app.toast(_("The map has no object layer that is shown and not locked."))
            return
        layer = next((thing.parent for thing in self.tool.selected if thing.parent), layers[-1])
        models = [*self._plain_models(layer), *self._own_models()]
        choices = [Command("", label, partial(self.toolbox.put_objects, [model])) for label, model in models]
        app.push(Dialog(app, _("Add which object?"), choices=choices))

    def _plain_models(self, layer: ObjectLayer) -> list[tuple[str, MapObject]]:
        tilemap, chip, geometry = self.map.tilemap, self.brush.chip, self.map.camera.geometry
        models = [(_(label), new_shape(shape, geometry)) for shape, label in SHAPES.items()]
        if tileset := tilemap.scenery.tileset_of(chip):
            size = _picture_size(tileset, chip - tileset.first)
            tile = new_tile(chip, self.brush.flip, size, tileset.alignment or tilemap.layout.object_alignment, geometry)
            tile.kind = tilemap.scenery.chip_kinds.get(chip, "")
            tile.properties = dict(tilemap.chip_properties(chip))
            tile.markup = Markup(Path(), ("object", {}, None, []), tuple(tile.properties))
            models.append((_("The chip in hand"), tile))
        return [
            (label, replace(model, parent=layer, rect=model.rect.move(layer.look.offset))) for label, model in models
        ]

    def _own_models(self) -> list[tuple[str, MapObject]]:
        """One of each name and class that the map has."""
        models: dict[str, MapObject] = {}
        for thing in self._editable():
            if words := listed([word for word in (thing.name, thing.kind) if word]):
                models.setdefault(words, thing)
        return [(_("Another {name}", name=words), models[words]) for words in sorted(models)[:MOST_MODELS]]


def _picture_size(tileset: Tileset, number: int) -> Size:
    if not (tile := tileset.tiles.get(number)):
        return tileset.tile_size
    width, height = image_size(tile.image) or tileset.tile_size
    return tile.width or width, tile.height or height
