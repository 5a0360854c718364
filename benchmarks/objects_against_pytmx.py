"""Compares objects and properties with pytmx's, on every .tmx file under a folder, and lists each difference."""

import sys
from collections import Counter
from pathlib import Path

import pytmx

from gridarcade import MapError, load_map


def close(ours, theirs):
    if isinstance(ours, tuple | list) and isinstance(theirs, tuple | list):
        return len(ours) == len(theirs) and all(map(close, ours, theirs))
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return abs(ours - theirs) < 1e-3
    return ours == theirs


def property_pairs(where, ours, theirs):
    for name in sorted({*ours, *theirs}):
        yield "property", f"{where} {name}", ours.get(name, "(none)"), theirs.get(name, "(none)")


def pairs(stage, peer):
    """What is compared, where, our value and pytmx's."""
    yield from property_pairs("map", stage.properties, peer.properties)
    for layer in peer.layers:
        if [one.name for one in stage.stack()].count(layer.name) == 1:
            yield from property_pairs(f"layer {layer.name}", stage.layer(layer.name or "").properties, layer.properties)
    attributes = {"id", "width", "height", "frames", "colliders", "source", "trans", "type", "class", "terrain"}
    attributes |= {"probability", "x", "y"}  # pytmx mixes a tile's XML attributes with its properties
    for gid, properties in peer.tile_properties.items():
        chip = peer.tiledgidmap[gid] - 1
        ours = stage.chip_properties(chip)
        theirs = {name: value for name, value in properties.items() if name not in attributes or name in ours}
        yield from property_pairs(f"chip {chip}", ours, theirs)
    groups = [layer for layer in peer.layers if isinstance(layer, pytmx.TiledObjectGroup)]
    objects = [(group, thing) for group in groups for thing in group]
    yield "count", "objects", len(stage.objects), len(objects)
    for ours, (group, theirs) in zip(stage.objects, objects, strict=False):
        where = f"object {ours.id}"
        yield "id", where, ours.id, theirs.id
        yield "name", where, ours.name, theirs.name or ""
        yield "kind", where, ours.kind, theirs.type or getattr(theirs, "class", "")
        yield "layer", where, ours.layer, group.name or ""
        yield "rotation", where, ours.rotation, theirs.rotation
        yield "chip", where, ours.chip, peer.tiledgidmap[theirs.gid] - 1 if theirs.gid else None
        if ours.points:
            yield "points", where, ours.points, [tuple(point) for point in getattr(theirs, "points", ())]
        else:
            yield "rect", where, tuple(ours.rect), (theirs.x, theirs.y, theirs.width, theirs.height)
        own = {name: one for name, one in theirs.properties.items() if name not in attributes or name in ours.properties}
        yield from property_pairs(where, ours.properties, own)


def main(folder):
    compared, same = Counter(), Counter()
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
        for what, where, ours, theirs in pairs(stage, peer):
            compared[what] += 1
            if close(ours, theirs):
                same[what] += 1
            else:
                print(f"{path.relative_to(folder)}: {what} of {where}: {ours!r:.70} against {theirs!r:.70}")
    for what, count in compared.items():
        print(f"{what}: {same[what]} of {count} agree")


if __name__ == "__main__":
    main(sys.argv[1])
