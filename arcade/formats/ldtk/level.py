"""One LDtk level as a map."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from ...errors import MapError
from ...i18n import _, ngettext
from ...tilemap.chips import EMPTY, Role
from ...tilemap.limits import check_size
from ...tilemap.model import Layer, Legend, TileMap
from ...tilemap.objects import MapObject
from ...tilemap.rectangle import Rectangle
from ...tilemap.scenery import ImageLayer, Look, ObjectLayer, Scenery
from ...tilemap.tileset import Tile
from ..tiled.roles import role_named
from ..tiled.tilesets import MAX_TILE_SIDE
from .fitting import fitted
from .project import Definitions, swatch, tiles_of
from .values import Json, color, number, properties, whole

FLIPS = (0, 8, 4, 12)  # our bits for LDtk's: none, across, down and both
DEFAULT_GRID = 16
MAX_TILE_CELLS = 16  # across a tile, in the map's cells, as far as the order of drawing is worked out
PLAIN_ENTITY_OPACITY = 0.6


class Placed(NamedTuple):
    chip: int
    flips: int
    x: int
    y: int
    opacity: float


class LevelReader:
    def __init__(self, level: Json, project: Definitions) -> None:
        self._project = project
        layers = level["layerInstances"][::-1]  # LDtk lists the top one first
        self._grid = grid = _grid_of(layers)
        across, down = whole(level["pxWid"], 1), whole(level["pxHei"], 1)
        width, height = math.ceil(across / grid), math.ceil(down / grid)
        check_size(width, height)
        check_size(1, 1, len(layers))
        project.count(maps=1)
        self.tilemap = tilemap = TileMap(str(level["identifier"]), "ldtk", width, height, [], (grid, grid))
        tilemap.legend = Legend(project.roles)
        tilemap.properties = properties(level, project.folder)
        tilemap.scenery = Scenery(
            tilesets=project.tilesets,
            chip_properties=project.properties,
            chip_kinds=project.kinds,
            parallax_origin=(across / 2, down / 2),
            background=color(level.get("__bgColor")),
        )
        self._add_background(level)
        for layer in layers:
            self._add_layer(layer)

    def _add_background(self, level: Json) -> None:
        image = self._project.image(level.get("bgRelPath"))
        position = level.get("__bgPos")
        if image and position:
            x, y, width, height = (round(number(value, 0)) for value in position["cropRect"])
            left, top = map(number, position["topLeftPx"])
            across, down = map(number, position["scale"])
            if level.get("bgPos") == "Repeat":
                layer = ImageLayer("Background image", 0, True, Look(), image, (left - x, top - y), (True, True))
                self.tilemap.scenery.free_layers.append(layer)
                return
            rect = Rectangle(left, top, number(width * across, 0), number(height * down, 0))
            chip = self._project.picture(Tile(image, x, y, width, height))
            parent = self._object_layer("Background image", True, Look())
            self._add_object(MapObject(rect, shape="tile", chip=chip, parent=parent))

    def _add_layer(self, instance: Json) -> None:
        name = str(instance["__identifier"])
        visible = bool(instance.get("visible", True))
        uid = instance.get("layerDefUid", name)
        definition = self._project.layers.get(uid, {})
        x, y = (number(instance.get(f"__pxTotalOffset{axis}", 0)) for axis in "XY")
        across, down = (1 - number(definition.get(f"parallaxFactor{axis}", 0), -1, 1) for axis in "XY")
        look = Look((x, y), (1, 1, 1, number(instance.get("__opacity", 1), 0, 1)), (across, down))
        tiles = tiles_of(instance)
        if instance["__type"] == "Entities":
            parent = self._object_layer(name, visible, look)
            for entity in instance["entityInstances"]:
                self._add_entity(entity, parent)
        elif instance["__type"] == "IntGrid":
            self._add_int_grid(
                instance, uid, visible and not tiles, look
            )  # its tiles are drawn in place of its colours
            name = f"{name} tiles"
        if tiles or instance["__type"] == "Tiles":
            self._add_tiles(instance, definition, name, visible, look)

    def _add_int_grid(self, instance: Json, uid: object, visible: bool, look: Look) -> None:
        name = str(instance["__identifier"])
        tileset = self._project.int_grids[uid]
        width, height = whole(instance["__cWid"]), whole(instance["__cHei"])
        values = instance["intGridCsv"]
        if len(values) != width * height:
            cause = ngettext(
                "The layer {name!r} has {count:,} cell, but {width}x{height} is {needed:,}.",
                "The layer {name!r} has {count:,} cells, but {width}x{height} is {needed:,}.",
                len(values),
                name=name,
                width=width,
                height=height,
                needed=width * height,
            )
            raise MapError(cause)
        if strays := set(values) - {0, *tileset.tiles}:
            cause = _(
                "The layer {name!r} has the value {value}, which the project lacks.",
                name=name,
                value=str(strays.pop())[:20],
            )
            raise MapError(cause)
        numbers = np.array(values, np.int32).reshape(height, width)
        grid = whole(instance["__gridSize"], 1)
        if grid == self._grid:
            numbers = numbers[: self.tilemap.height, : self.tilemap.width]
            cells = self._cell_layer(name, visible, look).cells[: numbers.shape[0], : numbers.shape[1]]
            np.add(numbers, tileset.first, out=cells, where=numbers != 0)
            return
        parent = self._object_layer(name, visible, look)
        for y, x in np.argwhere(numbers).tolist():
            chip = tileset.first + int(numbers[y, x])
            rect = _rect(x * grid, y * grid, grid, grid, look)
            kind = self._project.kinds.get(chip, "")
            role = _object_role(self._project.roles.get(chip))
            self._add_object(MapObject(rect, kind=kind, shape="tile", chip=chip, role=role, parent=parent))

    def _add_tiles(self, instance: Json, definition: Json, name: str, visible: bool, look: Look) -> None:
        if not (tiles := tiles_of(instance)):
            self._cell_layer(name, visible, look)
            return
        tileset = self._project.sheets[instance.get("__tilesetDefUid")]
        side = tileset.tile_size[0]
        spare = whole(instance["__gridSize"], 1) - side
        left, top = (round(spare * number(definition.get(f"tilePivot{axis}", 0), 0, 1)) for axis in "XY")
        placed = (
            Placed(
                tileset.first + whole(tile["t"]),
                FLIPS[tile.get("f", 0) & 3],
                int(number(tile["px"][0])) + left,
                int(number(tile["px"][1])) + top,
                number(tile.get("a", 1), 0, 1),
            )
            for tile in tiles
        )
        role = Role.SOLID if instance["__type"] == "Tiles" and role_named(name) == Role.SOLID else None
        for ordinal, (height, plane) in enumerate(sorted(self._planes(placed, side).items()), 1):
            title = f"{name} {ordinal}" if ordinal > 1 else name
            if height % 2:
                parent = self._object_layer(title, visible, look)
                for chip, flips, x, y, opacity in plane:
                    rect = _rect(x, y, side, side, look)
                    thing = MapObject(
                        rect, shape="tile", chip=chip, flips=flips, opacity=opacity, role=role, parent=parent
                    )
                    self._add_object(thing)
            else:
                layer = self._cell_layer(title, visible, look)
                chips, turns, xs, ys, _ = np.array(plane, np.int32).T
                layer.cells[ys // side, xs // side] = chips
                layer.role = role
                if turns.any():
                    layer.flips = np.zeros(layer.cells.shape, np.uint8)
                    layer.flips[ys // side, xs // side] = turns

    def _planes(self, tiles: Iterator[Placed], side: int) -> dict[int, list[Placed]]:
        """Each tile at the lowest height that keeps it over the earlier ones that it touches.

        An even height is a layer of cells. An odd one holds objects: tiles that are off the grid or translucent.
        """
        grid = self._grid
        width, height = self.tilemap.width, self.tilemap.height
        reach = min(side, MAX_TILE_CELLS * grid) - 1
        planes: dict[int, list[Placed]] = defaultdict(list)
        tops: dict[tuple[int, int], int] = {}
        for tile in tiles:
            (x, off_x), (y, off_y) = divmod(tile.x, grid), divmod(tile.y, grid)
            fills_cell = side == grid and not off_x and not off_y and 0 <= x < width and 0 <= y < height
            if fills_cell and tile.opacity == 1:
                top = tops[x, y] = (tops.get((x, y), -1) | 1) + 1  # the next even height
            else:
                columns, rows = range(x, (tile.x + reach) // grid + 1), range(y, (tile.y + reach) // grid + 1)
                touched = list(product(columns, rows))
                top = max(tops.get(cell, 0) for cell in touched) | 1  # rounded up to an odd height
                tops |= dict.fromkeys(touched, top)
            planes[top].append(tile)
        return planes

    def _add_entity(self, instance: Json, parent: ObjectLayer) -> None:
        project = self._project
        kind = str(instance["__identifier"])
        definition = project.entities.get(instance.get("defUid"), {})
        width, height = (
            number(instance.get(side) or definition.get(side) or self._grid, 0) for side in ("width", "height")
        )
        x, y = map(number, instance["px"])
        across, down = map(number, instance.get("__pivot", (0, 0)))
        roles = (role_named(words) for words in (kind, *instance.get("__tags", ())))
        thing = MapObject(
            _rect(x - across * width, y - down * height, width, height, parent.look),
            name=kind,
            kind=kind,
            id=str(instance.get("iid", "")),
            properties=properties(instance, project.folder),
            shape="ellipse" if definition.get("renderMode") == "Ellipse" else "rectangle",
            pivot=(across * width, down * height),
            role=_object_role(next(filter(None, roles), None)),
            parent=parent,
        )
        part = instance.get("__tile") or {}
        sheet = project.sheets.get(part.get("tilesetUid"))
        if sheet and sheet.image:
            box = part.get("srcRect") or [part[key] for key in "xywh"]  # srcRect is from before LDtk 1.0
            mode = definition.get("tileRenderMode", "FitInside")
            tile, thing.picture_box = fitted(Tile(sheet.image, *map(whole, box)), mode, (width, height), (across, down))
            thing.chip = project.picture(tile, keeps_aspect=mode == "FitInside")
            thing.opacity = number(definition.get("tileOpacity", 1), 0, 1)
        elif not definition.get("hollow"):
            thing.chip = project.picture(swatch(instance.get("__smartColor") or definition.get("color")))
            thing.opacity = PLAIN_ENTITY_OPACITY
        self._add_object(thing)

    def _add_object(self, thing: MapObject) -> None:
        self._project.count(objects=1)
        self.tilemap.objects.append(thing)

    def _cell_layer(self, name: str, visible: bool, look: Look) -> Layer:
        tilemap = self.tilemap
        check_size(tilemap.width, tilemap.height, len(tilemap.layers) + 1)
        self._project.count(cells=tilemap.width * tilemap.height)
        cells = np.full((tilemap.height, tilemap.width), EMPTY, np.int32)
        tilemap.layers.append(Layer(name, cells, visible=visible, look=look))
        return tilemap.layers[-1]

    def _object_layer(self, name: str, visible: bool, look: Look) -> ObjectLayer:
        layer = ObjectLayer(name, len(self.tilemap.layers), visible, look, top_down=False)
        self.tilemap.scenery.free_layers.append(layer)
        return layer


def _grid_of(layers: list[Json]) -> int:
    """Each layer has its own cell size. The map takes the commonest, and IntGrid layers have the first say."""
    for kinds in (("IntGrid",), ("Tiles", "AutoLayer"), ("Entities",)):
        if sizes := Counter(layer.get("__gridSize", DEFAULT_GRID) for layer in layers if layer["__type"] in kinds):
            return whole(sizes.most_common(1)[0][0], 1, MAX_TILE_SIDE)
    return DEFAULT_GRID


def _rect(x: float, y: float, width: float, height: float, look: Look) -> Rectangle:
    return Rectangle(x + look.offset[0], y + look.offset[1], width, height)


def _object_role(role: Role | None) -> Role | None:
    """Portals pair up by their chips in cells, which an object lacks."""
    return None if role == Role.PORTAL else role
