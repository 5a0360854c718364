"""Compares objects and properties with pytmx's, on every .tmx file under a folder, and explains the differences.

    python benchmarks/objects_against_pytmx.py FOLDER

pytmx also lists tiles' collision shapes among the objects, and a tile's XML attributes among its properties.
The comparison leaves those out.
"""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytmx

from gridarcade import MapError, load_map

# pytmx mixes these XML attributes with the properties.
ATTRIBUTES = {"id", "x", "y", "width", "height", "frames", "colliders", "source", "trans", "type", "class"}
ATTRIBUTES |= {"terrain", "probability"}


def close(ours, theirs):
    if isinstance(ours, tuple | list) and isinstance(theirs, tuple | list):
        return len(ours) == len(theirs) and all(map(close, ours, theirs))
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return abs(ours - theirs) < 1e-3
    return ours == theirs


def cause(what, ours, theirs, written):
    """Why the two differ. `written` is the object's element, if they are an object's."""
    if written is not None and written.get("template"):
        return "pytmx does not read templates"
    if isinstance(ours, Path) and isinstance(theirs, str) and ours.name == Path(theirs).name:
        return "a file is a Path"
    if what == "property" and isinstance(ours, tuple) and theirs == f"#{bytes(ours[3:] + ours[:3]).hex()}":
        return "a colour is a tuple"
    if (ours, theirs) == ("", None):
        return "pytmx gives None for empty text"
    if what == "rect" and written.get("gid") and not written.get("width"):
        return "a tile object with no size has its tile's"
    return "unexplained"


def property_pairs(where, ours, theirs, written=None):
    for name in sorted({*ours, *theirs}):
        yield "property", f"{where} {name}", ours.get(name, "(none)"), theirs.get(name, "(none)"), written


def without_attributes(theirs, ours):
    return {name: value for name, value in theirs.items() if name not in ATTRIBUTES or name in ours}


def pairs(stage, peer, root):
    """What is compared, where, our value, pytmx's, and the object's element."""
    yield from property_pairs("map", stage.properties, peer.properties)
    for layer in peer.layers:
        if [one.name for one in stage.stack()].count(layer.name) == 1:
            yield from property_pairs(f"layer {layer.name}", stage.layer(layer.name or "").properties, layer.properties)
    for gid, properties in peer.tile_properties.items():
        chip = peer.tiledgidmap[gid] - 1
        ours = stage.chip_properties(chip)
        yield from property_pairs(f"chip {chip}", ours, without_attributes(properties, ours))
    yield from object_pairs(stage, peer, root)


def object_pairs(stage, peer, root):
    groups = [layer for layer in peer.layers if isinstance(layer, pytmx.TiledObjectGroup)]
    objects = [(group, thing) for group in groups for thing in group]
    of_tiles = set(root.findall("tileset//object"))  # pytmx lists these collision shapes among the map's objects
    placed = [(*pair, one) for pair, one in zip(objects, root.iter("object"), strict=True) if one not in of_tiles]
    yield "count", "objects", len(stage.objects), len(placed), None
    for ours, (group, theirs, written) in zip(stage.objects, placed, strict=False):
        where = f"object {ours.id}"
        yield "id", where, ours.id, theirs.id, written
        yield "name", where, ours.name, theirs.name or "", written
        yield "kind", where, ours.kind, theirs.type or getattr(theirs, "class", ""), written
        yield "layer", where, ours.layer, group.name or "", written
        yield "rotation", where, ours.rotation, theirs.rotation, written
        yield "chip", where, ours.chip, peer.tiledgidmap[theirs.gid] - 1 if theirs.gid else None, written
        if ours.points:
            yield "points", where, ours.points, [tuple(point) for point in getattr(theirs, "points", ())], written
        else:
            yield "rect", where, tuple(ours.rect), (theirs.x, theirs.y, theirs.width, theirs.height), written
        yield from property_pairs(
            where, ours.properties, without_attributes(theirs.properties, ours.properties), written
        )


def main(folder):
    compared, same, causes = Counter(), Counter(), Counter()
    for path in sorted(Path(folder).rglob("*.tmx")):
        try:
            peer = pytmx.TiledMap(str(path))
        except Exception:
            continue  # pytmx raises errors of many kinds for what it does not read
        compared["map"] += 1
        try:
            stage = load_map(path)
        except MapError as error:
            print(error)
            continue
        same["map"] += 1
        for what, where, ours, theirs, written in pairs(stage, peer, ElementTree.parse(path).getroot()):
            compared[what] += 1
            if close(ours, theirs):
                same[what] += 1
                continue
            why = cause(what, ours, theirs, written)
            causes[why] += 1
            if why == "unexplained":
                print(f"{path.relative_to(folder)}: {what} of {where}: {ours!r:.70} against {theirs!r:.70}")
    for what, count in compared.items():
        print(f"{what}: {same[what]} of {count} agree")
    for why, count in causes.most_common():
        print(f"{count} differ: {why}")


if __name__ == "__main__":
    main(sys.argv[1])
