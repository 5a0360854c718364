"""Any map as a TMX file. One that came from Tiled keeps everything that its file held."""

import re
from pathlib import Path
from xml.etree import ElementTree

from ...errors import MapError
from ...i18n import _
from ...tilemap.chips import EMPTY
from ...tilemap.model import Layer, TileMap
from ...tilemap.object_changes import object_changes
from ...tilemap.origin import Origin
from ..format import MapFile
from . import swatches
from .cells import COMPRESSORS, encode, join
from .elements import Node
from .files import parse, relink
from .from_scenery import add_scenery
from .placing import placed
from .reader import BLANK, LayerNode, entries, read

MAX_CSV_CELLS = 256 * 256  # a larger new layer is compressed
CHUNK = 16

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def write(tilemap: TileMap, path: Path) -> bytes:
    """The file's bytes, with its links spelled from `path`."""
    root = _linked_from(tilemap, path)
    swatches.add_swatches(root, tilemap, path.parent)
    if not root.flag("infinite"):
        left, top = tilemap.scenery.first_cell  # below 0 where a layer sticks out of its map
        root.attrib |= {"width": str(tilemap.width + left), "height": str(tilemap.height + top)}
    root.attrib |= {"tilewidth": str(tilemap.chip_size[0]), "tileheight": str(tilemap.chip_size[1])}
    root.attrib.setdefault("orientation", "orthogonal")
    _put_layers(root, tilemap)
    ElementTree.indent(root, " ")
    text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, "unicode"))
    data = f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
    return _with_objects(MapFile(Origin(path.absolute(), data)), tilemap)


def _with_objects(file: MapFile, tilemap: TileMap) -> bytes:
    """The file has the objects and image layers of the map's source, which edits may have moved since."""
    source = tilemap.scenery.source
    if not source or not (tilemap.scenery.free_layers or tilemap.objects):
        return file.data
    (loaded,) = read(MapFile(source))
    return placed(file, loaded, object_changes(loaded, tilemap), tilemap)


def companions(tilemap: TileMap, path: Path) -> dict[Path, bytes]:
    """The images that the file names and that do not come from the user."""
    return swatches.add_swatches(_linked_from(tilemap, path), tilemap, path.parent)


def _linked_from(tilemap: TileMap, path: Path) -> Node:
    if origin := tilemap.scenery.source:
        root = parse(MapFile(origin).text)
        relink(root, origin.path.parent, path.parent)
        return root
    root = Node("map", {"version": "1.8", "orientation": "orthogonal", "renderorder": "right-down"})
    if tilemap.scenery.tilesets and not swatches.chips_are_colors(tilemap):
        add_scenery(root, tilemap)
    else:
        if tilemap.headers:
            properties = root.add("properties")
            for name, value in tilemap.headers.items():
                properties.add("property", name=name, value=value)
        root.extend(swatches.tilesets(tilemap))
    relink(root, path.parent, path.parent, absolute_too=True)
    return root


def _put_layers(root: Node, tilemap: TileMap) -> None:
    """Each layer goes back into its own element. New ones go on top, and those that are gone are taken out."""
    unused = dict(enumerate(entry for entry in entries(LayerNode(root)) if entry.node.tag == "layer"))
    old_nodes = [entry.node for entry in unused.values()]
    parents = {child: parent for parent in root.iter() for child in parent if child.tag == "layer"}
    nodes = []
    for index, layer in enumerate(tilemap.layers):
        number = layer.number if tilemap.scenery.source else index
        entry = unused.pop(-1 if number is None else number, None) or LayerNode(_new_layer(root, layer))
        if layer.visible != entry.visible:
            entry.node.set("visible", str(int(layer.visible)))
        _put_cells(entry.node, layer, tilemap, root.flag("infinite"))
        nodes.append(entry.node)
    # The layers take the places that remain in turn, so that a change of order is kept too.
    gone = {entry.node for entry in unused.values()}
    spots = [(parents[old], list(parents[old]).index(old)) for old in old_nodes if old not in gone]
    for (parent, index), node in zip(spots, nodes, strict=False):
        parent[index] = node
    for node in gone:
        parents[node].remove(node)
    root.extend(nodes[len(spots) :])


def _new_layer(root: Node, layer: Layer) -> Node:
    taken = [entry.node.whole("id") for entry in entries(LayerNode(root))]
    number = max(root.whole("nextlayerid", 1), max(taken, default=0) + 1)
    root.set("nextlayerid", str(number + 1))
    node = Node("layer", {"id": str(number)})
    if layer.role:
        node.set("class", layer.role.name.lower())
    if layer.blank != EMPTY:
        node.add("properties").add("property", name=BLANK, type="int", value=layer.blank)
    return node


def check_shape(layer: Layer, tilemap: TileMap) -> None:
    if layer.cells.shape != (tilemap.height, tilemap.width):
        cause = _(
            "The layer {name!r} is not {width}x{height}, as its map is.",
            name=layer.name,
            width=tilemap.width,
            height=tilemap.height,
        )
        raise MapError(cause)


def _put_cells(node: Node, layer: Layer, tilemap: TileMap, infinite: bool) -> None:
    check_shape(layer, tilemap)
    node.attrib |= {"name": layer.name, "width": str(tilemap.width), "height": str(tilemap.height)}
    data = node.first("data") if node.all("data") else node.add("data")
    packing = {name: value for name in ("encoding", "compression") if (value := data.get(name, "").strip().lower())}
    if packing.get("encoding") != "base64" or packing.get("compression", "zlib") not in COMPRESSORS:
        readable = packing.get("encoding") == "csv" or layer.cells.size <= MAX_CSV_CELLS
        packing = {"encoding": "csv"} if readable else {"encoding": "base64", "compression": "zlib"}
    data.clear()
    data.attrib = packing
    gids = join(layer)
    left, top = tilemap.scenery.first_cell
    node.attrib.pop("x", None)
    node.attrib.pop("y", None)
    if not infinite:
        node.attrib |= {"x": str(left), "y": str(top)} if left or top else {}
        data.text = encode(gids, data)
        return
    for y in range(0, tilemap.height, CHUNK):
        for x in range(0, tilemap.width, CHUNK):
            part = gids[y : y + CHUNK, x : x + CHUNK]
            # The first and last chunks are written even if empty, so that the map is read back at the same size.
            if part.any() or (x, y) == (0, 0) or (x + CHUNK >= tilemap.width and y + CHUNK >= tilemap.height):
                chunk = data.add("chunk", x=left + x, y=top + y, width=part.shape[1], height=part.shape[0])
                chunk.text = encode(part, data)
