"""A kept picture of a little more than a window shows, so that most frames are a single copy."""

from collections.abc import Iterator
from math import ceil

import numpy as np
import pygame

from ..tilemap.model import Layer
from . import pixels
from .painter import Painter

SLACK = 128  # pixels that the view can scroll before anything is painted
MAX_WATCHED = 8_000_000  # cells, over all layers
FEW_CELLS = 20_000  # fewer are quicker to compare as bytes
SWEEP_FRAMES = 30
AREA_COST = 100_000  # starting on an area costs as much as this many pixels


class CellSnapshot:
    """A copy of some of a layer's cells, to tell which of them the program has changed since."""

    def __init__(self, layer: Layer, span: tuple[slice, slice]) -> None:
        self.layer = layer
        self._span = span
        self._cells = layer.cells[span].copy()
        self._flips = None if layer.flips is None else layer.flips[span].copy()

    def changes(self, animated: list[int]) -> tuple[int, int, int, int] | None:
        """The left, top, right and bottom of the cells that changed since the last call, or that hold these chips."""
        cells = self.layer.cells[self._span]
        is_plain = not animated and self._flips is None and cells.size < FEW_CELLS
        if is_plain and cells.tobytes() == self._cells.tobytes():
            return None
        changed = cells != self._cells
        if self._flips is not None and self.layer.flips is not None:
            changed |= self.layer.flips[self._span] != self._flips
            self._flips[:] = self.layer.flips[self._span]
        if animated:
            changed |= np.isin(cells, animated)
        if not np.count_nonzero(changed):
            return None
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        self._cells[rows] = cells[rows]
        top, left = self._span[0].start, self._span[1].start
        return left + int(columns[0]), top + int(rows[0]), left + int(columns[-1]), top + int(rows[-1])


class Viewport:
    """Rectangles are in zoomed pixels. Without a background, it is clear where its layers have nothing."""

    def __init__(self, painter: Painter, size: tuple[int, int], background: pygame.Color | None) -> None:
        self.painter = painter
        self._background = background
        self._buffer = pixels.blank((size[0] + SLACK, size[1] + SLACK), alpha=background is None)
        self._blend = pixels.blend_mode(self._buffer)
        self._last_view = pygame.Rect()
        self._buffer_rect = self._buffer.get_rect()  # where the buffer lies
        self._painted = pygame.Rect()  # the part of that which is up to date
        self._stack: object = None  # what it was painted from; any change in this calls for a new start
        self._frames: dict[int, int] = {}
        self._snapshots: list[CellSnapshot] | None = None  # None if there are too many cells to compare
        self._sweep = 0

    def draw(self, surface: pygame.Surface, view: pygame.Rect, frames: dict[int, int]) -> None:
        self._update(view, frames)
        surface.blit(self._buffer, (0, 0), view.move(-self._buffer_rect.x, -self._buffer_rect.y), self._blend)

    def _update(self, view: pygame.Rect, frames: dict[int, int]) -> None:
        animated = [] if frames == self._frames else [chip for chip in frames if frames[chip] != self._frames.get(chip)]
        self._frames = frames
        stack = self.painter, [(one, one.look, getattr(one, "flips", None) is None) for one in self.painter.layers]
        moved = self.painter.objects_changed(self._painted)
        if stack != self._stack or not view.colliderect(self._painted):
            self._stack = stack
            self._buffer_rect.center = view.center
            self._painted = view
            self._paint(view)
            self._take_snapshots()
        else:
            for area in _merged([*moved, *self._stale(animated)]):
                self._paint(area)
            if not self._painted.contains(view):
                self._scroll(view)
                self._take_snapshots()
        self._last_view = view

    def _stale(self, animated: list[int]) -> Iterator[pygame.Rect]:
        painted = self._painted
        if self._snapshots is None:
            # Many cells share each pixel, so painting a band a frame costs less than comparing them all.
            self._sweep = (self._sweep + 1) % SWEEP_FRAMES
            height = ceil(painted.height / SWEEP_FRAMES)
            yield pygame.Rect(painted.left, painted.top + self._sweep * height, painted.width, height)
        for snapshot in self._snapshots or ():
            is_still = not animated or self.painter.is_per_pixel(snapshot.layer)
            if block := snapshot.changes([] if is_still else animated):
                yield self.painter.area_of(snapshot.layer, *block)
        if animated:
            yield from self.painter.objects_showing(animated, painted)

    def _take_snapshots(self) -> None:
        layers = [layer for layer in self.painter.layers if isinstance(layer, Layer)]
        spans = [self.painter.cells_under(self._painted, layer) for layer in layers]
        too_many = sum(layer.cells[span].size for layer, span in zip(layers, spans, strict=True)) > MAX_WATCHED
        self._snapshots = None if too_many else list(map(CellSnapshot, layers, spans))

    def _scroll(self, view: pygame.Rect) -> None:
        """Move on so that all the slack lies ahead, on both axes, and paint the strips that this uncovers."""
        old = self._buffer_rect.copy()
        new = self._buffer_rect
        painted = self._painted
        if view.x > self._last_view.x:
            new.left = view.left
        elif view.x < self._last_view.x:
            new.right = view.right
        if view.y > self._last_view.y:
            new.top = view.top
        elif view.y < self._last_view.y:
            new.bottom = view.bottom
        self._buffer.scroll(old.x - new.x, old.y - new.y)
        kept = new.clip(painted)
        self._painted = new.copy()
        self._paint(pygame.Rect(new.left, new.top, new.width, kept.top - new.top))
        self._paint(pygame.Rect(new.left, kept.bottom, new.width, new.bottom - kept.bottom))
        self._paint(pygame.Rect(new.left, kept.top, kept.left - new.left, kept.height))
        self._paint(pygame.Rect(kept.right, kept.top, new.right - kept.right, kept.height))

    def _paint(self, area: pygame.Rect) -> None:
        if area := area.clip(self._painted):
            part = self._buffer.subsurface(area.move(-self._buffer_rect.x, -self._buffer_rect.y))
            self.painter.paint(part, area, self._frames, self._background)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """The areas, or one around them all if that is no more work."""
    if not areas:
        return []
    around = areas[0].unionall(areas)
    work = sum(area.width * area.height + AREA_COST for area in areas)
    return areas if work < around.width * around.height else [around]
