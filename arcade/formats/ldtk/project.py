"""What the levels of an LDtk project share: its definitions, and one numbering of its chips.

The values of each IntGrid layer come first, so the first such layer's chips are its own numbers. Then come the tiles
of each tileset, and last the pictures of entities and backgrounds.
"""

import math
import os
from pathlib import Path

from ...errors import PastLimit
from ...i18n import _
from ...tilemap.chips import Role, stable_color
from ...tilemap.limits import MAX_CHIP, check_elements, check_total
from ...tilemap.scenery import Properties
from ...tilemap.tileset import Image, Tile, Tileset
from ..png.codec import plain_png
from ..tiled.files import locate
from ..tiled.roles import role_named
from ..tiled.tilesets import MAX_TILE_SIDE, MAX_TILESETS
from .values import Json, color, whole

MAX_VALUE = 9999  # of an IntGrid
MAX_PICTURES = 1 << 16
TOP_LEFT = (0, 0)
CLIMBED = ("ladder", "stair", "rope", "vine")  # these share a collision layer with walls, but do not block


class Definitions:
    def __init__(self, definitions: Json, folder: Path) -> None:
        self.folder = folder
        self.layers: dict[object, Json] = {layer["uid"]: layer for layer in definitions.get("layers") or []}
        self.entities: dict[object, Json] = {entity["uid"]: entity for entity in definitions.get("entities") or []}
        self.tilesets: list[Tileset] = []
        self.int_grids: dict[object, Tileset] = {}  # by the layer's uid
        self.sheets: dict[object, Tileset] = {}  # by the tileset's uid
        self.roles: dict[int, Role] = {}
        self.kinds: dict[int, str] = {}
        self.properties: dict[int, Properties] = {}
        self.missing: dict[Path, None] = {}
        self._next_chip = self._maps = self._cells = self._objects = 0
        for layer in self.layers.values():
            if layer["__type"] == "IntGrid":
                self._add_int_grid(layer)
        for sheet in definitions.get("tilesets") or []:
            self._add_sheet(sheet)
        self._stretched, self._fitted = self._tileset(MAX_PICTURES, 1), self._tileset(MAX_PICTURES, 1)
        self._fitted.keeps_aspect = True
        self._pictures: dict[tuple[Tile, bool], int] = {}

    def count(self, maps: int = 0, cells: int = 0, objects: int = 0) -> None:
        """Check the limits of the whole project, before more is allocated."""
        self._maps += maps
        self._cells += cells
        self._objects += objects
        check_total(self._maps, self._cells)
        check_elements(self._objects, 0)

    def image(self, link: str | None) -> Image | None:
        if not link:
            return None
        path = locate(self.folder, link)
        if os.path.exists(path):  # noqa: PTH110 (Path.exists can raise)
            return Image(path)
        self.missing[path] = None
        return None

    def picture(self, tile: Tile, keeps_aspect: bool = False) -> int:
        """The chip that shows a part of an image."""
        if (tile, keeps_aspect) not in self._pictures:
            tileset = self._fitted if keeps_aspect else self._stretched
            number = len(tileset.tiles)
            if number == MAX_PICTURES:
                cause = _("The project is past the limit of {limit:,} pictures of entities.", limit=MAX_PICTURES)
                raise PastLimit(cause)
            tileset.tiles[number] = tile
            self._pictures[tile, keeps_aspect] = tileset.first + number
        return self._pictures[tile, keeps_aspect]

    def _tileset(self, count: int, side: int) -> Tileset:
        if len(self.tilesets) >= MAX_TILESETS or self._next_chip + count > MAX_CHIP:
            cause = _(
                "The project is past the limit of {limit:,} tilesets or {other_limit:,} tiles.",
                limit=MAX_TILESETS,
                other_limit=MAX_CHIP,
            )
            raise PastLimit(cause)
        self.tilesets.append(Tileset(self._next_chip, (side, side), alignment=TOP_LEFT))
        self._next_chip += max(count, 1)
        return self.tilesets[-1]

    def _add_int_grid(self, layer: Json) -> None:
        values = {whole(one["value"], 0, MAX_VALUE): one for one in layer["intGridValues"]}
        side = whole(layer["gridSize"], 1, MAX_TILE_SIDE)
        tileset = self.int_grids[layer["uid"]] = self._tileset(max(values, default=0) + 1, side)
        tileset.fits_grid = True
        tileset.source = layer["identifier"]
        groups = {group["uid"]: group["identifier"] for group in layer.get("intGridValuesGroups") or []}
        for value, one in values.items():
            chip = tileset.first + value
            name = str(one.get("identifier") or "")
            tileset.tiles[value] = swatch(one.get("color"), chip)
            if name:
                self.kinds[chip] = name
            role = _value_role(name, groups.get(one.get("groupUid")) or "", layer["identifier"])
            if role is not None:
                self.roles[chip] = role

    def _add_sheet(self, sheet: Json) -> None:
        side = whole(sheet["tileGridSize"], 1, MAX_TILE_SIDE)
        margin, spacing = whole(sheet.get("padding", 0)), whole(sheet.get("spacing", 0))
        # LDtk counts a last column or row that the image has only a part of.
        columns, rows = (
            max(1, math.ceil((whole(sheet[size]) - 2 * margin) / (side + spacing))) for size in ("pxWid", "pxHei")
        )
        tileset = self.sheets[sheet["uid"]] = self._tileset(columns * rows, side)
        tileset.image = self.image(sheet.get("relPath"))
        tileset.margin, tileset.spacing = margin, spacing
        tileset.columns = columns
        for tag in sheet.get("enumTags") or []:
            name = str(tag["enumValueId"])
            for chip in (tileset.first + whole(tile) for tile in tag["tileIds"]):
                self.properties.setdefault(chip, {})[name] = True
                if (role := role_named(name)) is not None:
                    self.roles.setdefault(chip, role)
        for note in sheet.get("customData") or []:
            self.properties.setdefault(tileset.first + whole(note["tileId"]), {})["data"] = note["data"]


def swatch(text: object, chip: int = 0) -> Tile:
    """A picture of one colour, which LDtk writes as #RRGGBB."""
    rgba = color(text)
    return Tile(Image(plain_png((1, 1), int.from_bytes(bytes(rgba)) if rgba else stable_color(chip) << 8 | 0xFF)))


def project_of_level(level: Json, folder: Path) -> Definitions:
    """The definitions that can be worked out from one level alone."""
    layers = level["layerInstances"]
    int_grids = [
        {
            "uid": layer.get("layerDefUid", layer["__identifier"]),
            "__type": "IntGrid",
            "identifier": layer["__identifier"],
            "gridSize": layer["__gridSize"],
            "intGridValues": [{"value": value} for value in set(layer["intGridCsv"]) - {0}],
        }
        for layer in layers
        if layer["__type"] == "IntGrid"
    ]
    sheets: dict[object, Json] = {}
    placed: dict[object, list[Json]] = {}
    for layer in layers:
        if tiles := tiles_of(layer):
            uid = layer.get("__tilesetDefUid")
            side = whole(layer["__gridSize"], 1)
            placed.setdefault(uid, []).extend(tiles)
            width = side * (max(tile["t"] for tile in placed[uid]) + 1)
            link = layer.get("__tilesetRelPath")
            sheets[uid] = {"uid": uid, "tileGridSize": side, "pxWid": width, "pxHei": side, "relPath": link}
    project = Definitions({"layers": int_grids, "tilesets": sheets.values()}, folder)
    for uid, tileset in project.sheets.items():  # the sheet's spacing is unknown, but each tile says where it is
        if image := tileset.image:
            corners = {whole(tile["t"]): tile["src"] for tile in placed[uid]}
            tileset.tiles = {t: Tile(image, whole(x), whole(y), *tileset.tile_size) for t, (x, y) in corners.items()}
        tileset.image = tileset.columns = None
    return project


def tiles_of(layer: Json) -> list[Json]:
    """From the bottom up."""
    return [*(layer.get("autoLayerTiles") or []), *(layer.get("gridTiles") or [])]


def _value_role(name: str, group: str, layer: str) -> Role | None:
    for words in (name, group):
        if (role := role_named(words)) is not None:
            return role
    return None if any(word in name.lower() for word in CLIMBED) else role_named(layer)
