"""Painting or erasing a terrain, and fitting the cells beside the stroke to it."""

from collections.abc import Mapping

import numpy as np

from ...tilemap.model import Layer
from ..history import History, Plane
from ..shapes import Mask, Places
from .joints import LearnedTerrain
from .neighbourhoods import CENTRE, FLIP_STATES, Neighbourhood, Piece, around, neighbourhoods_at, pieces_at


class Guesses:
    """The cells that were painted at a joint that no level shows. One counts until it or a neighbour is edited."""

    def __init__(self) -> None:
        self._left: set[tuple[int, Neighbourhood]] = set()  # older states are kept, for undo

    def note(self, plane: Plane, places: Places) -> None:
        self._left.update(zip(places.tolist(), neighbourhoods_at(plane, places), strict=True))

    def standing(self, plane: Plane) -> dict[int, Neighbourhood]:
        places = list({place for place, _neighbourhood in self._left if place < plane.cells.size})
        now = zip(places, neighbourhoods_at(plane, np.array(places, np.int32)), strict=True)
        return dict(self._left.intersection(now))


class TerrainStroke:
    def __init__(
        self,
        history: History,
        layer: Layer,
        terrains: Mapping[Piece, LearnedTerrain],
        terrain: LearnedTerrain,
        guesses: Guesses,
    ) -> None:
        self._history = history
        self._layer = layer
        self._terrains = terrains
        self._terrain = terrain
        self._painted = set[int]()
        self._guesses = guesses
        self._guessed = set(guesses.standing(self._plane))  # places

    @property
    def _plane(self) -> Plane:
        return Plane(self._layer.cells, self._layer.flips)

    def paint(self, places: Places) -> None:
        self._painted.update(places.tolist())
        new = places[~self._is_terrain(places)]
        self._change(places, new, self._terrain.choose(frozenset()))

    def erase(self, places: Places) -> None:
        """Whatever else lies there stays."""
        places = places[self._is_terrain(places)]
        self._change(places, places, self._terrain.surroundings)

    def _is_terrain(self, places: Places) -> Mask:
        return np.isin(pieces_at(self._plane, places), list(self._terrain.pieces))

    def _change(self, passed: Places, replaced: Places, piece: Piece) -> None:
        near = self._widened(passed)
        before = neighbourhoods_at(self._plane, near)
        self._put(replaced, [piece])
        after = neighbourhoods_at(self._plane, near)
        rows = around(self._layer.cells.shape, near).tolist()
        self._put(near, [self._fitted(*each) for each in zip(rows, before, after, strict=True)])
        affected = self._widened(near)
        self._guesses.note(self._plane, affected[np.isin(affected, list(self._guessed))])

    def _widened(self, places: Places) -> Places:
        near = np.unique(around(self._layer.cells.shape, places))
        return near[near >= 0]

    def _fitted(self, places: list[int], before: Neighbourhood, after: Neighbourhood) -> Piece:
        """The piece for the centre. One that still fits stays, so that a variant chosen by hand is kept."""
        piece, place = after[CENTRE], places[CENTRE]
        terrain = self._terrain if piece in self._terrain.pieces else self._terrains.get(piece)
        if not terrain:
            self._guessed.discard(place)
            return piece
        joint = terrain.joint(after, [index for index, each in enumerate(places) if each in self._painted])
        if place not in self._painted and joint == terrain.joint(before):
            return piece
        if terrain.knows(joint):
            self._guessed.discard(place)
        else:
            self._guessed.add(place)
        return piece if terrain.fits(piece, joint) else terrain.choose(joint)

    def _put(self, places: Places, pieces: list[Piece]) -> None:
        if len(places):
            chips, flips = np.divmod(pieces, FLIP_STATES)
            self._history.paint(self._layer, places, chips.astype(np.int32), flips.astype(np.uint8))
