"""Tiled's maps, in TMX or JSON: https://doc.mapeditor.org/en/stable/reference/tmx-map-format/"""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...errors import MapError
from ...i18n import _, listed
from ...tilemap.chips import EMPTY, Role
from ...tilemap.geometry import ORIENTATIONS, Layout, Spot
from ...tilemap.limits import MAX_CHIP, check_size, check_total
from ...tilemap.model import Layer, Legend, TileMap
from ...tilemap.objects import unused_id
from ...tilemap.scenery import ImageLayer, Look, ObjectLayer, Scenery
from ..format import MapFile
from .cells import Gids, decode, split
from .classes import Classes
from .elements import MAX_PIXELS, Node
from .files import JSON_START, Links, parse
from .objects import Objects
from .properties import merged
from .roles import layer_role
from .tilesets import MAX_TILE_SIDE, Tilesets

BLANK = "gridarcade-blank"  # the property in which we write Layer.blank
MAX_OFFSET = 1 << 20
HEAD_LENGTH = 16384  # a file is recognised by this much of its text
RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")

_XML_START = re.compile(r"(?:\s|<[?!](?:--.*?--|[^>\[]*(?:\[.*?\]\s*)?)>)*+<(?:map|tileset|template)[\s>/]", re.DOTALL)
# JSON is Tiled's if it has both words of one pair. The first pair knows a map that is cut short.
_JSON_MARKS = [
    ('"compressionlevel"', '"layers"'),
    *(('"tilewidth"', word) for word in ('"tilesets"', '"tilelayer"', '"tilecount"', '"imagewidth"')),
    ('"template"', '"object"'),
]


class LayerNode(NamedTuple):
    """A layer of any kind, with what the groups around it add."""

    node: Node
    look: Look = Look()
    visible: bool = True
    role: Role | None = None
    groups: tuple[Node, ...] = ()  # around it, from the outermost in


class Chunk(NamedTuple):
    """The cells of a layer, or of one chunk of it."""

    node: Node
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, node: Node, chunks: list["Chunk"]) -> "Chunk":
        left, top = min(chunk.x for chunk in chunks), min(chunk.y for chunk in chunks)
        right = max(chunk.x + chunk.width for chunk in chunks)
        bottom = max(chunk.y + chunk.height for chunk in chunks)
        return cls(node, left, top, right - left, bottom - top)

    def within(self, frame: "Chunk") -> "Chunk | None":
        """As much of it as lies in a rectangle."""
        x, y = max(self.x, frame.x), max(self.y, frame.y)
        right = min(self.x + self.width, frame.x + frame.width)
        bottom = min(self.y + self.height, frame.y + frame.height)
        return Chunk(self.node, x, y, right - x, bottom - y) if right > x and bottom > y else None

    def part_of(self, frame: "Chunk") -> tuple[slice, slice]:
        """Its rows and columns among those of a rectangle that holds it."""
        x, y = self.x - frame.x, self.y - frame.y
        return np.s_[y : y + self.height, x : x + self.width]


def recognises(file: MapFile) -> bool:
    head = file.text[:HEAD_LENGTH]
    if _XML_START.match(head):
        return True
    if JSON_START.match(head):
        return any(one in file.text and other in file.text for one, other in _JSON_MARKS)
    from .lua import table_start

    return table_start(file.text) is not None


def entries(group: LayerNode, classes: Classes | None = None) -> Iterator[LayerNode]:
    """Every layer within a group or a map, from the bottom up. Only with `classes` do they get roles."""
    groups = (*group.groups, group.node) if group.node.tag == "group" else ()
    for node in group.node.all("layer", "objectgroup", "imagelayer", "group"):
        x, y = group.look.offset
        red, green, blue, alpha = (channel / 255 for channel in node.color("tintcolor") or (255, 255, 255, 255))
        alpha *= node.opacity()
        tint = group.look.tint
        across, down = group.look.parallax
        look = Look(
            (x + node.number("offsetx"), y + node.number("offsety")),
            (tint[0] * red, tint[1] * green, tint[2] * blue, tint[3] * alpha),
            (across * node.number("parallaxx", 1), down * node.number("parallaxy", 1)),
        )
        if max(map(abs, look.offset)) > MAX_OFFSET:
            raise node.error(_("The offset is past the limit of {limit:,} pixels.", limit=MAX_OFFSET))
        role = layer_role(node, classes, group.role) if classes else None
        entry = LayerNode(node, look, group.visible and node.flag("visible", True), role, groups)
        yield from entries(entry, classes) if node.tag == "group" else [entry]


def tile_layers(root: Node) -> list[Node]:
    return [entry.node for entry in entries(LayerNode(root)) if entry.node.tag == "layer"]


def read(file: MapFile) -> list[TileMap]:
    root = parse(file.text)
    if root.tag == "template":
        raise MapError(_("This is a Tiled template, not a map. Open a map (.tmx or .tmj) that uses it."))
    if root.tag != "map":
        raise MapError(_("This is a Tiled tileset, not a map. Open a map (.tmx or .tmj) that uses it."))
    path = file.path
    links = Links()
    classes = Classes(path.parent, links)
    layers = list(entries(LayerNode(root), classes))
    check_size(1, 1, len(layers))  # of every kind
    blocks = {entry: layer_blocks(entry.node, root) for entry in layers if entry.node.tag == "layer"}
    whole = _extent(root, [block for own in blocks.values() for block in own], len(blocks))
    layout = _layout(root)
    if (whole.x if layout.stagger_x else whole.y) % 2:
        layout = replace(layout, stagger_even=not layout.stagger_even)
    width, height = (root.whole(side, None, 1, MAX_TILE_SIDE) for side in ("tilewidth", "tileheight"))
    tilemap = TileMap(path.stem, "tiled", whole.width, whole.height, [], (width, height), layout=layout)
    tilemap.layers = [_layer(entry, own, whole, number) for number, (entry, own) in enumerate(blocks.items())]
    tilemap.headers = {key.lower(): value for key, value in root.properties().items() if (key + value).isprintable()}
    tilemap.scenery = Scenery(
        background=root.color("backgroundcolor"),
        first_cell=(whole.x, whole.y),
        infinite=root.flag("infinite"),
        source=file.origin,
    )
    _add_scenery(tilemap, root, layers, path.parent, links, classes)
    if modes := {entry.node.get("mode", "normal")[:20] for entry in layers} - {"normal"}:
        tilemap.notices.append(
            _("Layers with a blend mode ({names}) are drawn without it.", names=listed(sorted(modes)))
        )
    return [tilemap]


def _layout(root: Node) -> Layout:
    orientation = root.get("orientation", "").strip().lower() or "orthogonal"
    if orientation not in ORIENTATIONS:
        cause = _(
            "The orientation {orientation!r} is unknown. Tiled's are {names}.",
            orientation=orientation[:20],
            names=listed(ORIENTATIONS),
        )
        raise root.error(cause)
    skew = (root.whole(name, 0, -MAX_TILE_SIDE, MAX_TILE_SIDE) for name in ("skewx", "skewy"))
    skew_x, skew_y = skew if orientation == "oblique" else (0, 0)
    if skew_x * skew_y and skew_x * skew_y == root.whole("tilewidth") * root.whole("tileheight"):
        raise root.error(_("The grid is skewed so far that its cells are flat."))
    return Layout(
        orientation,
        order=root.choice("renderorder", RENDER_ORDERS),
        stagger_x=root.get("staggeraxis") == "x",
        stagger_even=root.get("staggerindex") == "even",
        side=root.whole("hexsidelength", most=MAX_TILE_SIDE) if orientation == "hexagonal" else 0,
        skew=(skew_x, skew_y),
    )


def layer_blocks(layer: Node, root: Node) -> list[Chunk]:
    def block(node: Node, sized: Node) -> Chunk:
        x, y = (sized.whole(name, least=-MAX_PIXELS) for name in "xy")
        size = (sized.whole(side, root.whole(side, most=MAX_CHIP), most=MAX_CHIP) for side in ("width", "height"))
        return Chunk(node, x, y, *size)

    data = layer.first("data")
    if chunks := data.all("chunk"):
        return [block(chunk, chunk) for chunk in chunks]
    return [block(data, layer)] if data.text and not data.text.isspace() else []


def _extent(root: Node, blocks: list[Chunk], layer_count: int) -> Chunk:
    """The rectangle that holds every cell. It is checked against the limits before any is decoded."""
    infinite = root.flag("infinite")
    parts = list(blocks)
    if not (infinite and blocks):
        default, least = (1, 0) if infinite else (None, 1)
        width, height = (root.whole(side, default, least, MAX_CHIP) for side in ("width", "height"))
        parts.append(Chunk(root, 0, 0, max(width, 1), max(height, 1)))
    whole = Chunk.around(root, parts)
    check_size(whole.width, whole.height, max(layer_count, 1))
    check_total(1, sum(block.width * block.height for block in blocks))  # chunks may overlap
    return whole._replace(width=max(whole.width, 1), height=max(whole.height, 1))


def _layer(entry: LayerNode, blocks: list[Chunk], whole: Chunk, number: int) -> Layer:
    node = entry.node
    cells, flips = split(_gids(node, blocks, whole))
    layer = Layer(node.get("name", ""), cells, flips, entry.visible, EMPTY, entry.role, entry.look, number)
    layer.locked = any(each.flag("locked", False) for each in (*entry.groups, node))
    if digits := re.fullmatch("[0-9]{1,8}", node.properties().get(BLANK, "")):
        layer.blank = int(digits[0])
    if digits := re.fullmatch("[0-9]{1,9}", node.get("id", "")):
        layer.id = int(digits[0])
    return layer


def _gids(layer: Node, blocks: list[Chunk], whole: Chunk) -> Gids:
    if [(block.width, block.height) for block in blocks] == [(whole.width, whole.height)]:
        return decode(layer, blocks[0].node, whole.width, whole.height)
    gids = np.zeros((whole.height, whole.width), np.uint32)
    for block in blocks:
        gids[block.part_of(whole)] = decode(layer, block.node, block.width, block.height)
    return gids


def _add_scenery(
    tilemap: TileMap, root: Node, layers: list[LayerNode], folder: Path, links: Links, classes: Classes
) -> None:
    scenery = tilemap.scenery
    tilesets = Tilesets(scenery, links, classes)
    for node in root.all("tileset"):
        tilesets.add(node, folder)

    # An infinite map's cells have moved so that the first is (0, 0), and all else must move with them.
    stated = _layout(root).geometry(root.whole("width"), root.whole("height"), tilemap.chip_size)
    shift_x, shift_y = np.subtract(tilemap.geometry().corner(0, 0), stated.corner(*scenery.first_cell)).tolist()

    def to_pixels(x: float, y: float) -> Spot:
        x, y = stated.object_spot(x, y)
        return round(x + shift_x, 9), round(y + shift_y, 9)

    objects = Objects(tilemap, folder, links, tilesets, classes, to_pixels)
    depth = 0
    for node, look, visible, role, groups in layers:
        name = node.get("name", "")
        properties = merged(*(classes.properties(one, folder) for one in (*groups, node)))
        if node.tag == "layer":
            tilemap.layers[depth].properties = properties
            depth += 1
        elif node.tag == "objectgroup":
            layer = ObjectLayer(name, depth, visible, look, node.get("draworder") != "index", properties=properties)
            layer.locked = any(each.flag("locked") for each in (*groups, node))
            layer.role = role
            scenery.free_layers.append(layer)
            tilemap.objects.extend(objects.read(node, layer))
        else:
            if "offsetx" not in node.attrib:  # before Tiled 0.15, x and y were an image layer's offset
                x, y = (node.number(name, 0, -MAX_OFFSET, MAX_OFFSET) for name in "xy")
                look = look._replace(offset=(look.offset[0] + x, look.offset[1] + y))
            repeats = node.flag("repeatx"), node.flag("repeaty")
            image = links.image(node, folder)
            picture = ImageLayer(name, depth, visible, look, image, (shift_x, shift_y), repeats, properties=properties)
            scenery.free_layers.append(picture)
    tilesets.describe_chips()
    for number, thing in enumerate(tilemap.objects):
        thing.number = number
    stated_id = re.fullmatch("[0-9]{1,9}", root.get("nextobjectid", ""))
    scenery.next_object_id = unused_id(tilemap.objects, int(stated_id[0]) if stated_id else 1)
    scenery.parallax_origin = root.number("parallaxoriginx") + shift_x, root.number("parallaxoriginy") + shift_y
    tilemap.properties = classes.properties(root, folder)
    scenery.files = links.files
    tilemap.legend = Legend(tilesets.roles())
    tilemap.builtin = tilesets.builtin
    tilemap.notices += links.notices
