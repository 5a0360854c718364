"""Which of a terrain's pieces goes where."""

from collections import Counter, defaultdict
from collections.abc import Container

from .grouping import PieceGroup, groups
from .neighbourhoods import (
    CENTRE,
    CORNERS,
    OFF_MAP,
    SIDES,
    Examples,
    Joint,
    Neighbourhood,
    Piece,
    opposite,
    with_corners,
)


class LearnedTerrain:
    def __init__(self, group: PieceGroup, examples: Examples, enclosed: set[Piece]) -> None:
        """The examples are those that have one of its pieces in the centre. It shows no edge to `enclosed` pieces."""
        self.pieces = group.pieces
        self.surroundings = group.surroundings  # what erasing leaves
        self._within = group.pieces | enclosed | {OFF_MAP}
        self._outer_sides = group.outer_sides
        self._own = self._count_joints(examples.own)
        self._all = self._count_joints(examples.own + examples.siblings)
        self._closed_borders = {side for side in SIDES if self._ends_at_border(side, examples.own)}
        self._seen = [(joint, piece) for joint, pieces in self._all.items() for piece in pieces]
        rarest_first = sorted(self._seen, key=lambda each: self._all[each[0]][each[1]])
        self._usual_joints = {piece: joint for joint, piece in rarest_first}
        self._chosen: dict[Joint, Piece] = {}

    def joint(self, neighbourhood: Neighbourhood, painted: Container[int] = ()) -> Joint:
        """Two blocks that stand edge to edge stay two, except at the `painted` cells of the neighbourhood."""
        sides = {side for side in SIDES if self._goes_on(neighbourhood, side, painted)}
        return with_corners(sides, [corner for corner in CORNERS if neighbourhood[corner] in self._within])

    def knows(self, joint: Joint) -> bool:
        """A terrain of one piece leaves nothing to guess."""
        return len(self.pieces) == 1 or joint in self._all

    def fits(self, piece: Piece, joint: Joint) -> bool:
        """Whether this is where the piece is mostly seen. One slip in a level does not make it fit."""
        return self._usual_joints.get(piece) == joint

    def choose(self, joint: Joint) -> Piece:
        """The commonest piece at this joint, or at the most similar one. The map counts before its siblings."""
        if joint not in self._chosen:
            _known, self._chosen[joint] = min(self._seen, key=lambda each: self._misfit(joint, *each))
        return self._chosen[joint]

    def _misfit(self, joint: Joint, known: Joint, piece: Piece) -> tuple[int, ...]:
        differences = joint ^ known
        own = self._own[known][piece] if known in self._own else 0
        return len(differences.intersection(SIDES)), len(differences), -own, -self._all[known][piece], piece

    def _goes_on(self, neighbourhood: Neighbourhood, side: int, painted: Container[int]) -> bool:
        piece, other = neighbourhood[CENTRE], neighbourhood[side]
        is_outer = (piece, side) in self._outer_sides
        if other == OFF_MAP:
            return side not in self._closed_borders if CENTRE in painted else not is_outer
        if other not in self._within:
            return False
        if CENTRE in painted or side in painted or other == piece:
            return True
        return not (is_outer and (other, opposite(side)) in self._outer_sides)

    def _count_joints(self, seen: Counter[Neighbourhood]) -> dict[Joint, Counter[Piece]]:
        counts: dict[Joint, Counter[Piece]] = defaultdict(Counter)
        for neighbourhood, count in seen.items():
            counts[self.joint(neighbourhood)][neighbourhood[CENTRE]] += count
        return dict(counts)

    def _ends_at_border(self, side: int, seen: Counter[Neighbourhood]) -> bool:
        """Whether it shows an edge at this border of the map more often than it runs off there."""
        votes = Counter[bool]()
        for neighbourhood, count in seen.items():
            if neighbourhood[side] == OFF_MAP:
                votes[(neighbourhood[CENTRE], side) in self._outer_sides] += count
        return votes[True] > votes[False]


def learn(examples: Examples, background: Piece) -> dict[Piece, LearnedTerrain]:
    """The terrain of each piece. A filling that several share goes to the one that the map has most of."""
    own, siblings = _by_centre(examples.own), _by_centre(examples.siblings)
    found = list(groups(examples.own + examples.siblings, background))
    amid: dict[Piece, set[Piece]] = defaultdict(set)
    for group in found:
        amid[group.surroundings] |= group.pieces
    taught = [(group, Examples(_gathered(own, group.pieces), _gathered(siblings, group.pieces))) for group in found]
    terrains: dict[Piece, LearnedTerrain] = {}
    for group, its_examples in sorted(taught, key=lambda each: each[1].own.total()):
        enclosed = {other for piece in group.pieces for other in amid[piece]}
        terrains |= dict.fromkeys(group.pieces, LearnedTerrain(group, its_examples, enclosed))
    return terrains


def _by_centre(seen: Counter[Neighbourhood]) -> dict[Piece, dict[Neighbourhood, int]]:
    found: dict[Piece, dict[Neighbourhood, int]] = defaultdict(dict)
    for neighbourhood, count in seen.items():
        found[neighbourhood[CENTRE]][neighbourhood] = count
    return found


def _gathered(by_centre: dict[Piece, dict[Neighbourhood, int]], pieces: set[Piece]) -> Counter[Neighbourhood]:
    return Counter({each: count for piece in pieces for each, count in by_centre[piece].items()})
