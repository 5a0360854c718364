"""Which pieces make one terrain.

A side that often faces the background is an outer side. Pieces that meet with no outer side between them belong
together, so a crate that stands on the ground is no part of it. A terrain is an outline of such pieces, and the filling
inside it. Two outlines may share a filling, and one terrain may lie within another, as a pond does in sand.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from .neighbourhoods import CENTRE, FOREIGN_CHIP, OFF_MAP, SIDES, UP, Neighbourhood, Piece, opposite, piece_of

OFTEN = 0.2  # of the times that a piece is seen
MOST_NESTED = 6
NOT_TERRAIN = {OFF_MAP, piece_of(FOREIGN_CHIP)}

Side = tuple[Piece, int]


class PieceGroup(NamedTuple):
    pieces: set[Piece]
    outer_sides: set[Side]
    surroundings: Piece


class Contacts:
    """What is seen beside each piece."""

    def __init__(self, seen: Counter[Neighbourhood]) -> None:
        self._seen: dict[Piece, Counter[Neighbourhood]] = defaultdict(Counter)
        self._beside: dict[Side, Counter[Piece]] = defaultdict(Counter)
        for neighbourhood, count in seen.items():
            piece = neighbourhood[CENTRE]
            self._seen[piece][neighbourhood] = count
            for side in SIDES:
                if neighbourhood[side] != OFF_MAP:
                    self._beside[piece, side][neighbourhood[side]] += count
        self.pieces = set(self._seen) - NOT_TERRAIN

    def count(self, piece: Piece) -> int:
        return self._seen[piece].total()

    def often_touches(self, piece: Piece, outside: set[Piece]) -> bool:
        """Whether one of the `outside` pieces is often at its side or its corner."""
        seen = self._seen[piece]
        return sum(count for each, count in seen.items() if not outside.isdisjoint(each)) > OFTEN * seen.total()

    def often_faces(self, piece: Piece, side: int, outside: set[Piece]) -> bool:
        beside = self._beside[piece, side]
        return sum(count for other, count in beside.items() if other in outside) > OFTEN * beside.total()

    def is_amid(self, piece: Piece, others: set[Piece]) -> bool:
        """Whether each of its sides has been seen to meet one of them, or has met only the map's border."""
        sides = [self._beside[piece, side] for side in SIDES]
        return all(not beside or not others.isdisjoint(beside) for beside in sides)

    def neighbours(self, pieces: set[Piece]) -> set[Piece]:
        return {other for piece in pieces for side in SIDES for other in self._beside[piece, side]}

    def commonest_beside(self, pieces: set[Piece], choices: set[Piece]) -> Piece:
        counts = Counter[Piece]()
        for piece in pieces:
            for side in SIDES:
                counts.update(self._beside[piece, side])
        return max(choices, key=counts.__getitem__)

    def joined(self, piece: Piece, outer_sides: set[Side]) -> Iterator[Piece]:
        for side in SIDES:
            if (piece, side) not in outer_sides:
                yield from (other for other in self._beside[piece, side] if (other, opposite(side)) not in outer_sides)


def groups(seen: Counter[Neighbourhood], background: Piece) -> Iterator[PieceGroup]:
    """The terrains, starting with those that touch the background."""
    contacts = Contacts(seen)
    outside = {background}
    left = contacts.pieces - outside
    for _depth in range(MOST_NESTED):
        edges = {piece for piece in left if contacts.often_touches(piece, outside)}
        if left and not edges:  # a second background, such as a sky beside unused cells
            left.remove(max(left, key=contacts.count))
        outer_sides = {(piece, side) for piece in edges for side in SIDES if contacts.often_faces(piece, side, outside)}
        inner = left - edges
        outlines = list(_outlines(contacts, edges, outer_sides))
        for outline in [edges] if _are_one_terrain(contacts, outlines, outer_sides) else outlines:
            filling = _filling(contacts, outline, inner, outer_sides)
            left -= outline | filling
            yield PieceGroup(outline | filling, outer_sides, contacts.commonest_beside(outline, outside))
        outside = contacts.pieces - left | {background}


def _outlines(contacts: Contacts, edges: set[Piece], outer_sides: set[Side]) -> Iterator[set[Piece]]:
    free = set(edges)
    for first in sorted(edges):
        outline = set[Piece]()
        reached = {first} & free
        while reached:
            outline |= reached
            free -= reached
            reached = {other for piece in reached for other in contacts.joined(piece, outer_sides) if other in free}
        if outline:
            yield outline


def _are_one_terrain(contacts: Contacts, outlines: list[set[Piece]], outer_sides: set[Side]) -> bool:
    """Blocks, pillars and ledges of one material may never meet. No two of them have a piece of the same shape."""
    shapes = [
        shape
        for outline in outlines
        for shape in {tuple((piece, side) in outer_sides for side in SIDES) for piece in outline}
    ]
    if len(set(shapes)) < len(shapes) or sum(len(outline) > 1 for outline in outlines) < 2:
        return False
    return all(contacts.neighbours(one).isdisjoint(other) for one, other in combinations(outlines, 2))


def _filling(contacts: Contacts, outline: set[Piece], inner: set[Piece], outer_sides: set[Side]) -> set[Piece]:
    """One piece alone encloses nothing, but it may lie on top of a filling, as grass does on soil."""
    if len(outline) == 1 and (min(outline), UP) not in outer_sides:
        return set()
    joined = {other for piece in outline for other in contacts.joined(piece, outer_sides) if other in inner}
    within = outline | {piece for piece in joined if contacts.is_amid(piece, {piece})}
    return {piece for piece in joined if contacts.is_amid(piece, within | {piece})}
