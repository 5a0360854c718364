"""A Tiled object layer: tile objects to draw, and shapes that give cells a role."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ...errors import MapError
from ...tilemap.chips import Role
from ...tilemap.geometry import Spot, turned
from ...tilemap.limits import MAX_CHIP
from ...tilemap.model import FLIP_SHIFT, Zone
from ...tilemap.scenery import TileObject
from .cells import MAX_GID
from .classes import Classes
from .elements import MAX_PIXELS, Node
from .files import Links, locate
from .roles import object_role
from .tilesets import Tilesets

ELLIPSE_SIDES = 24


@dataclass
class Objects:
    folder: Path
    links: Links
    tilesets: Tilesets
    classes: Classes
    place: Callable[[float, float], Spot]  # turns an object's coordinates into map pixels
    zones: list[Zone] = field(default_factory=list)

    def read(self, layer: Node, layer_role: Role | None, offset: Spot, alignment: Spot) -> list[TileObject]:
        """A layer's visible tile objects in drawing order. Its objects that have a role are added to `zones`."""
        objects = [self._with_template(node) for node in layer.all("object")]
        if layer.get("draworder") != "index":
            objects.sort(key=lambda node: node.number("y"))
        tile_objects = []
        for node in objects:
            placed = self._tile_object(node)
            if placed and node.flag("visible", True):
                tile_objects.append(placed)
            tile = self.tilesets.claims.get(placed.chip, []) if placed else []
            role = object_role(node, self.classes, tile, layer_role)
            closed = not node.all("polyline")
            # Portals pair up by their chips, which a shape lacks. A line named "player" or "coins" is a route.
            if role and role != Role.PORTAL and (closed or role not in (Role.START, Role.FOOD)):
                outline = self._tile_outline(placed, alignment) if placed else self._shape_outline(node)
                if outline:
                    self.zones.append(Zone(role, [(x + offset[0], y + offset[1]) for x, y in outline], closed))
        return tile_objects

    def _with_template(self, node: Node) -> Node:
        """The object, with whatever it does not set itself taken from its template."""
        if not (source := node.get("template")):
            return node
        path = locate(self.folder, source)
        if (template := self.links.document(path, "template")) is None:
            return node
        base, tileset = template.first("object"), template.first("tileset")
        try:
            gid = base.whole("gid", most=MAX_GID)
            self._tile_object(base)  # so that a fault in it is reported as the template's
            gid_shift = 1 - tileset.whole("firstgid", 1)
        except MapError as error:
            self.links.complain(path, error)
            return node
        merged = Node("object", base.attrib | node.attrib)
        merged.line = node.line
        merged.add("properties").extend([*base.first("properties"), *node.first("properties")])
        merged.extend([*node, *base])
        if gid and "gid" not in node.attrib:
            merged.set("gid", str(gid + gid_shift + self.tilesets.first_chip(tileset, path.parent)))
        return merged

    def _tile_object(self, node: Node) -> TileObject | None:
        gid = node.whole("gid", least=-(1 << 31), most=MAX_GID) & MAX_GID  # some exporters write it signed
        if not gid & MAX_CHIP:
            return None
        return TileObject(
            chip=(gid & MAX_CHIP) - 1,
            flips=gid >> FLIP_SHIFT,
            spot=self.place(node.number("x"), node.number("y")),
            size=(round(abs(node.number("width")), 4), round(abs(node.number("height")), 4)),
            rotation=node.number("rotation") % 360,
            opacity=min(max(node.number("opacity", 1), 0), 1),
        )

    def _tile_outline(self, placed: TileObject, alignment: Spot) -> list[Spot]:
        tileset = self.tilesets.holding(placed.chip)
        own = tileset.tile_size if tileset else (0, 0)
        width, height = placed.size[0] or own[0], placed.size[1] or own[1]
        across, down = (tileset and tileset.alignment) or alignment
        corners = [turned(x - across * width, y - down * height, placed.rotation) for x, y in _rectangle(width, height)]
        return [(placed.spot[0] + x, placed.spot[1] + y) for x, y in corners]

    def _shape_outline(self, node: Node) -> list[Spot]:
        if node.all("text"):
            return []
        width, height = node.number("width"), node.number("height")
        points = _rectangle(width, height)
        if drawn := node.all("polygon", "polyline"):
            points = _points(drawn[0])
        elif node.all("ellipse"):
            angles = (step * math.tau / ELLIPSE_SIDES for step in range(ELLIPSE_SIDES))
            points = [((1 + math.cos(angle)) * width / 2, (1 + math.sin(angle)) * height / 2) for angle in angles]
        left, top, rotation = node.number("x"), node.number("y"), node.number("rotation")
        pivot_x, pivot_y = self.place(left, top)
        placed = (self.place(left + x, top + y) for x, y in points)
        spun = (turned(x - pivot_x, y - pivot_y, rotation) for x, y in placed)
        return [(pivot_x + x, pivot_y + y) for x, y in spun]


def _rectangle(width: float, height: float) -> list[Spot]:
    return [(0, 0), (width, 0), (width, height), (0, height)]


def _points(polygon: Node) -> list[Spot]:
    try:
        points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in polygon.get("points", "").split())]
        if all(abs(x) + abs(y) < MAX_PIXELS for x, y in points):
            return points
    except ValueError:
        pass
    raise MapError(f"A {polygon.tag}'s points must be pairs of numbers, as in 0,0 16,8.", polygon.line)
