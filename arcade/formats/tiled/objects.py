"""The objects of a Tiled map, with all that they take from their templates, tiles and classes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from ...errors import MapError
from ...tilemap.limits import MAX_CHIP
from ...tilemap.model import FLIP_SHIFT, TileMap
from ...tilemap.objects import MapObject, Markup
from ...tilemap.rectangle import Rectangle
from ...tilemap.scenery import ObjectLayer, Properties
from .cells import MAX_GID
from .classes import Classes, class_of
from .elements import Node
from .files import Links, locate
from .properties import merged
from .roles import object_role
from .shapes import ToPixels, read_shape
from .tilesets import Tilesets


@dataclass
class Objects:
    tilemap: TileMap
    folder: Path
    links: Links
    tilesets: Tilesets
    classes: Classes
    to_pixels: ToPixels

    def read(self, group: Node, layer: ObjectLayer) -> list[MapObject]:
        return [self._object(node, layer) for node in group.all("object")]

    def _object(self, written: Node, layer: ObjectLayer) -> MapObject:
        node, of_template = self._with_template(written)
        thing = self._tile_object(node) or self._shape(node)
        chip = -1 if thing.chip is None else thing.chip
        tile = self.tilesets.facts(chip)
        own = self.classes.own(written, self.folder)
        kind = class_of(node) or tile.kind
        of_class = self.classes.inherited(Node("object", {"class": kind}))
        thing.rect = thing.rect.move(*layer.look.offset)
        thing.id = node.whole("id", most=MAX_GID)
        thing.name = node.get("name", "")
        thing.kind = kind
        thing.parent = layer
        thing.properties = merged(of_class, tile.properties, of_template, own)
        thing.markup = self._markup(written, (*of_class, *tile.properties, *of_template))
        thing.visible = node.flag("visible", True)
        thing.opacity = node.opacity()
        thing.role = object_role(thing, node, self.classes, tile.claims)
        return thing

    def _markup(self, written: Node, inherited: tuple[str, ...]) -> Markup | None:
        kept = {name: text for name in ("template", "type", "class") if (text := written.get(name))}
        children = [_as_tuple(child) for child in written.all("properties", "text")]
        if not (kept or children or inherited):
            return None
        return Markup(self.folder, ("object", kept, None, children), inherited)

    def _with_template(self, node: Node) -> tuple[Node, Properties]:
        """The object, with whatever it does not set itself taken from its template, and the template's properties."""
        if not (link := node.get("template")):
            return node, {}
        path = locate(self.folder, link)
        if (template := self.links.document(path, "template")) is None:
            return node, {}
        base = template.first("object")
        tileset = template.first("tileset")
        try:
            gid = base.whole("gid", most=MAX_GID)
            read_shape(base)  # so that a fault in it is reported as the template's
            gid_shift = 1 - tileset.whole("firstgid", 1)
        except MapError as error:
            self.links.complain(path, error)
            return node, {}
        whole = Node("object", base.attrib | node.attrib)
        whole.line = node.line
        whole.add("properties").extend([*base.first("properties"), *node.first("properties")])
        whole.extend([*node, *base])
        if gid and "gid" not in node.attrib:
            whole.set("gid", str(gid + gid_shift + self.tilesets.first_chip(tileset, path.parent)))
        return whole, self.classes.own(base, path.parent)

    def _shape(self, node: Node) -> MapObject:
        if self.tilemap.layout.orientation in ("isometric", "oblique"):
            return read_shape(node, self.to_pixels)
        thing = read_shape(node)
        thing.rect = thing.rect.move(*self.to_pixels(0, 0))
        return thing

    def _tile_object(self, node: Node) -> MapObject | None:
        gid = node.whole("gid", least=-(1 << 31), most=MAX_GID) & MAX_GID  # some exporters write it signed
        if not gid & MAX_CHIP:
            return None
        chip = (gid & MAX_CHIP) - 1
        own = self.tilesets.size(chip) or self.tilemap.chip_size
        width, height = round(abs(node.number("width")), 4) or own[0], round(abs(node.number("height")), 4) or own[1]
        tileset = self.tilemap.scenery.tileset_of(chip)
        across, down = (tileset and tileset.alignment) or self.tilemap.layout.object_alignment
        x, y = self.to_pixels(node.number("x"), node.number("y"))
        return MapObject(
            Rectangle(x - across * width, y - down * height, width, height),
            shape="tile",
            rotation=node.number("rotation"),
            pivot=(across * width, down * height),
            chip=chip,
            flips=gid >> FLIP_SHIFT,
        )


def _as_tuple(node: Element) -> tuple[Any, ...]:
    return node.tag, node.attrib, None if len(node) else node.text, [_as_tuple(child) for child in node]
