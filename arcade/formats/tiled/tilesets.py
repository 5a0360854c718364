"""A Tiled map's tilesets, embedded or in files of their own."""

from bisect import insort_left
from dataclasses import dataclass, field, replace
from operator import attrgetter
from pathlib import Path

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.chips import Role
from ...tilemap.limits import MAX_CHIP
from ...tilemap.scenery import ChipShapes, Outline, Properties, Scenery
from ...tilemap.tileset import Size, Tile, Tileset
from .classes import Classes, class_of
from .elements import Node
from .files import Links, locate
from .roles import Claim, role_of, tile_claims
from .shapes import read_shape

MAX_TILE_SIDE = 8192
MAX_TILESETS = 1024
SPARE_CHIPS = 1 << 16  # IDs for each tileset that only a template uses, from the top of the range down
UNREAD = (1, 1)  # the tile size of a tileset that could not be read
STAND_IN = "gridarcade-stand-in"  # marks the colour swatches that we write for chips without a picture

ALIGNMENTS = {
    (vertical + horizontal or "center"): (x, y)
    for vertical, y in (("top", 0), ("", 0.5), ("bottom", 1))
    for horizontal, x in (("left", 0), ("", 0.5), ("right", 1))
}


@dataclass
class TileFacts:
    """What a tileset says of a tile, apart from its picture."""

    claims: list[Claim] = field(default_factory=list)
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    size: Size | None = None  # of an image of its own
    outlines: list[Outline] = field(default_factory=list)


def first_chip_of(tileset: Node) -> int:
    return tileset.whole("firstgid", 1, most=MAX_CHIP) - 1


class Tilesets:
    """Reads tilesets into a map's scenery."""

    def __init__(self, scenery: Scenery, links: Links, classes: Classes) -> None:
        self._scenery = scenery
        self._facts: dict[int, TileFacts] = {}
        self.builtin: bool | None = None  # whether a map that we wrote used the built-in chips
        self._links = links
        self._classes = classes
        self._files: dict[Path, tuple[Tileset, dict[int, TileFacts]]] = {}

    def roles(self) -> dict[int, Role]:
        return {chip: role for chip, tile in self._facts.items() if (role := role_of(tile.claims)) is not None}

    def facts(self, chip: int) -> TileFacts:
        return self._facts.get(chip) or TileFacts()

    def size(self, chip: int) -> Size | None:
        """The size of a chip's picture, if the map states it."""
        tileset = self._scenery.tileset_of(chip)
        return self.facts(chip).size or (tileset.tile_size if tileset and tileset.tile_size != UNREAD else None)

    def describe_chips(self) -> None:
        scenery = self._scenery
        for chip, tile in self._facts.items():
            if tile.properties:
                scenery.chip_properties[chip] = tile.properties
            if tile.kind:
                scenery.chip_kinds[chip] = tile.kind
            if tile.outlines:
                scenery.chip_shapes[chip] = ChipShapes(self.size(chip) or UNREAD, tile.outlines)

    def add(self, node: Node, folder: Path, first: int | None = None) -> Tileset:
        if len(self._scenery.tilesets) >= MAX_TILESETS:
            raise PastLimit(_("The map's tilesets are past the limit of {limit:,}.", limit=MAX_TILESETS), node.line)
        if first is None:
            first = max(0, first_chip_of(node))
        link = node.get("source")
        path = locate(folder, link) if link else None
        tileset, facts = self._linked(path, first) if path else self._read(node, folder, first)
        tileset = replace(tileset, first=first, source=path or node.get("name", ""))
        insort_left(self._scenery.tilesets, tileset, key=attrgetter("first"))
        self._facts |= {first + number: tile for number, tile in facts.items()}
        return tileset

    def first_chip(self, node: Node, folder: Path) -> int:
        """Where this map's numbering has the tileset that a template names."""
        known = self._files.get(locate(folder, node.get("source", "")))
        spare = MAX_CHIP - SPARE_CHIPS * (len(self._scenery.tilesets) + 1)
        return known[0].first if known else self.add(node, folder, spare).first

    def _linked(self, path: Path, first: int) -> tuple[Tileset, dict[int, TileFacts]]:
        if path not in self._files:
            self._files[path] = Tileset(first, UNREAD), {}
            try:
                if (node := self._links.document(path, "tileset")) is not None:
                    self._files[path] = self._read(node, path.parent, first)
            except MapError as error:
                self._links.complain(path, error)
        return self._files[path]

    def _read(self, node: Node, folder: Path, first: int) -> tuple[Tileset, dict[int, TileFacts]]:
        offset = node.first("tileoffset")
        width, height = (max(1, node.whole(side)) for side in ("tilewidth", "tileheight"))
        tileset = Tileset(
            first,
            (width, height),
            self._links.image(node, folder),
            margin=node.whole("margin"),
            spacing=node.whole("spacing"),
            offset=(offset.number("x"), offset.number("y")),
            alignment=ALIGNMENTS.get(node.get("objectalignment", "")),
            fits_grid=node.get("tilerendersize") == "grid",
            keeps_aspect=node.get("fillmode") == "preserve-aspect-fit",
        )
        stands_in_for = node.properties().get(STAND_IN)
        if stands_in_for == "builtin":
            self.builtin = True
        facts = {}
        for tile in node.all("tile"):
            number = tile.whole("id", most=MAX_CHIP)
            if not stands_in_for and (image := self._links.image(tile, folder)):
                tileset.tiles[number] = Tile(image, *map(tile.whole, ("x", "y", "width", "height")))
            if frames := tile.first("animation").all("frame"):
                tileset.animations[number] = [
                    (one.whole("tileid"), one.whole("duration", most=1 << 31)) for one in frames
                ]
            facts[number] = self._tile_facts(tile, folder)
        return tileset, facts

    def _tile_facts(self, tile: Node, folder: Path) -> TileFacts:
        width, height = (tile.whole(side) or tile.first("image").whole(side) for side in ("width", "height"))
        shapes = map(read_shape, tile.first("objectgroup").all("object"))
        return TileFacts(
            tile_claims(tile, self._classes),
            class_of(tile),
            self._classes.properties(tile, folder),
            (width, height) if width and height else None,
            [Outline(shape.outline, shape.closed) for shape in shapes if any(shape.rect.size)],
        )
