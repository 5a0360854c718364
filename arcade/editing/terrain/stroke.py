"""Painting or erasing a terrain, and fitting the cells beside the stroke to it."""

from collections.abc import Mapping

import numpy as np

from ...tilemap.floor_plan import Mask
from ...tilemap.model import Layer
from ..history import History
from ..plane import Plane
from ..shapes import Places
from .guesses import Guesses
from .joints import LearnedTerrain
from .neighbourhoods import CENTRE, FLIP_STATES, Neighbourhood, Piece, around, neighbourhoods_at, pieces_at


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

    @property
    def _plane(self) -> Plane:
        return Plane.held_by(self._layer)

    def paint(self, places: Places) -> None:
        self._painted.update(places.tolist())
        new = places[~self._is_terrain(places)]
        self._change(places, new, self._terrain.choose(frozenset()))  # a lone piece, until it is fitted

    def erase(self, places: Places) -> None:
        """Whatever else lies there stays."""
        places = places[self._is_terrain(places)]
        self._change(places, places, self._terrain.surroundings)

    def _is_terrain(self, places: Places) -> Mask:
        return np.isin(pieces_at(self._plane, places), list(self._terrain.pieces))

    def _change(self, passed: Places, replaced: Places, piece: Piece) -> None:
        near = np.unique(around(self._layer.cells.shape, passed))
        near = near[near >= 0]
        before = neighbourhoods_at(self._plane, near)
        self._put(replaced, [piece])
        after = neighbourhoods_at(self._plane, near)
        rows = around(self._layer.cells.shape, near).tolist()
        self._put(near, [self._fitted(*each) for each in zip(rows, before, after, strict=True)])

    def _fitted(self, places: list[int], before: Neighbourhood, after: Neighbourhood) -> Piece:
        """The piece for the centre. One that still fits stays, so that a variant chosen by hand is kept."""
        piece = after[CENTRE]
        place = places[CENTRE]
        terrain = self._terrain if piece in self._terrain.pieces else self._terrains.get(piece)
        if not terrain:
            return piece
        joint = terrain.joint(after, [index for index, each in enumerate(places) if each in self._painted])
        if place not in self._painted and joint == terrain.joint(before):
            return piece
        fitted = piece if terrain.fits(piece, joint) else terrain.choose(joint)
        if not terrain.knows(joint):
            self._guesses.note(place, fitted, after, terrain.surroundings)
        return fitted

    def _put(self, places: Places, pieces: list[Piece]) -> None:
        if len(places):
            chips, flips = np.divmod(pieces, FLIP_STATES)
            self._history.paint(self._layer, places, chips.astype(np.int32), flips.astype(np.uint8))
