"""How often the terrain brush chooses the chip that a level's maker chose, beside a rule that knows no terrains.

    python benchmarks/terrain.py [--layer NAME] MAP...

An edge cell has the background on one of its four sides. For each, the brush learns afresh without that cell's example,
and is told only which terrain to paint there. Copies of the level are not among its siblings. The peer takes the
commonest chip for the same eight filled or empty neighbours in that level, or else for the same four.
"""

import argparse
from collections import Counter
from statistics import median

from gridarcade import load_map
from gridarcade.editing.layers import plain_background
from gridarcade.editing.plane import Plane
from gridarcade.editing.terrain.joints import learn
from gridarcade.editing.terrain.neighbourhoods import (
    CENTRE,
    SIDES,
    Examples,
    Neighbourhood,
    Piece,
    count_neighbourhoods,
)
from gridarcade.editing.terrain.teachers import background_piece, sibling_examples


def brush_is_right(cell: Neighbourhood, examples: Examples, background: Piece) -> bool:
    """It is wrong if no other cell has the chip."""
    others = examples._replace(own=examples.own - Counter([cell]))
    terrain = learn(others, background).get(cell[CENTRE])
    return terrain is not None and terrain.choose(terrain.joint(cell, painted=[CENTRE])) == cell[CENTRE]


def peer_is_right(cell: Neighbourhood, seen: Counter[Neighbourhood], background: Piece) -> bool:
    for compared in (range(9), (CENTRE, *SIDES)):
        pieces = Counter[Piece]()
        for other, count in (seen - Counter([cell])).items():
            if all((other[index] == background) == (cell[index] == background) for index in compared):
                pieces[other[CENTRE]] += count
        if pieces:
            return pieces.most_common(1)[0][0] == cell[CENTRE]
    return False


def measure(path: str, layer_name: str | None) -> tuple[int, list[float]]:
    tilemap = load_map(path)
    layer = tilemap.layer(layer_name) if layer_name else tilemap.layers[0]
    own = count_neighbourhoods(Plane.of(layer))
    background = background_piece(own, plain_background(layer))
    edges = [cell for cell in own if cell[CENTRE] != background and any(cell[side] == background for side in SIDES)]
    siblings = sibling_examples(tilemap, tilemap.layers.index(layer))
    right = [
        [cell for cell in edges if brush_is_right(cell, Examples(own, siblings), background)],
        [cell for cell in edges if brush_is_right(cell, Examples(own, Counter()), background)],
        [cell for cell in edges if peer_is_right(cell, own, background)],
    ]
    total = sum(own[cell] for cell in edges)
    return total, [sum(own[cell] for cell in cells) / max(total, 1) for cells in right]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="+")
    parser.add_argument("--layer", help="the lowest, unless one is named")
    arguments = parser.parse_args()
    print("| Map | Edge cells | The brush | Without siblings | The peer |\n" + "|---" * 5 + "|")
    rows = []
    for path in arguments.maps:
        edges, shares = measure(path, arguments.layer)
        rows.append(shares)
        print(f"| {path} | {edges} |", *(f"{share:.0%} |" for share in shares), flush=True)
    print("| Median | |", *(f"{median(column):.1%} |" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
