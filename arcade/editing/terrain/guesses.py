"""The cells that were painted at a joint that no level shows. They are marked, and nothing is learned from them."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from ..plane import Plane
from .neighbourhoods import CENTRE, SIDES, Joint, Neighbourhood, Piece, neighbourhoods_at, with_corners


class GuessedPiece(NamedTuple):
    piece: Piece
    surroundings: Piece
    shape: Joint

    def stands_in(self, neighbourhood: Neighbourhood) -> bool:
        return neighbourhood[CENTRE] == self.piece and _shape(neighbourhood, self.surroundings) == self.shape


class Guesses:
    """A guess stands while its cell has that piece in that shape of terrain, so it follows undo and redo."""

    def __init__(self) -> None:
        self._made: dict[int, set[GuessedPiece]] = defaultdict(set)  # by place

    def note(self, place: int, piece: Piece, neighbourhood: Neighbourhood, surroundings: Piece) -> None:
        self._made[place].add(GuessedPiece(piece, surroundings, _shape(neighbourhood, surroundings)))

    def standing(self, plane: Plane) -> dict[int, Neighbourhood]:
        places = [place for place in self._made if place < plane.cells.size]
        now = zip(places, neighbourhoods_at(plane, np.array(places, np.int32)), strict=True)
        return {place: each for place, each in now if any(guess.stands_in(each) for guess in self._made[place])}


def _shape(neighbourhood: Neighbourhood, surroundings: Piece) -> Joint:
    filled = {index for index, piece in enumerate(neighbourhood) if piece != surroundings}
    return with_corners(filled.intersection(SIDES), filled)
