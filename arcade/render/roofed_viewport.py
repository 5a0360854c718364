"""A viewport of the whole map that can put sprites under its upper layers, by drawing only their boxes again."""

from collections.abc import Iterator
from itertools import product

import pygame

from . import pixels
from .painter import Layers, Painter
from .standing import Standing, draw_standing
from .viewport import Viewport

BLOCK = 256  # pixels across


class SplitBlock:
    """A square of the map as two pictures: what is under the sprites, and what is over them."""

    def __init__(self, column: int, row: int) -> None:
        self.rect = pygame.Rect(column * BLOCK, row * BLOCK, BLOCK, BLOCK)
        self.floor = pixels.blank(self.rect.size, alpha=False)
        self.roof = pixels.blank(self.rect.size)
        self.stale = pygame.Rect()  # the part that must be painted before the next use

    def spoil(self, area: pygame.Rect) -> None:
        if part := area.clip(self.rect):
            self.stale = self.stale.union(part) if self.stale else part


class RoofedViewport(Viewport):
    """Only the blocks that a sprite has been in are kept apart, so the cost follows the sprites and not the window."""

    def __init__(self, painter: Painter, size: tuple[int, int], background: pygame.Color | None) -> None:
        super().__init__(painter, size, background)
        self._blocks: dict[tuple[int, int], SplitBlock] = {}
        self._floor: Layers = []

    def patch(self, surface: pygame.Surface, view: pygame.Rect, standing: list[Standing], floor: Layers) -> None:
        """Add sprites to the frame that `draw` has just made. `floor` is the layers that are under them."""
        if floor != self._floor:
            self._floor = floor
            self._blocks.clear()
        pieces = list(self._pieces(view, standing))
        surface.blits([(block.floor, spot, part) for block, part, spot in pieces], False)
        draw_standing(surface, view, standing)
        surface.blits([(block.roof, spot, part, pygame.BLEND_PREMULTIPLIED) for block, part, spot in pieces], False)

    def _pieces(
        self, view: pygame.Rect, standing: list[Standing]
    ) -> Iterator[tuple[SplitBlock, pygame.Rect, pygame.Rect]]:
        """The sprites' boxes, cut at the edges of blocks. Each comes with its place on its block and in the view."""
        boxes = [box for _, picture, x, y, _ in standing if (box := view.clip((x, y), picture.size))]
        if not boxes:
            return
        around = boxes[0].unionall(boxes)
        columns = range(around.left // BLOCK, (around.right - 1) // BLOCK + 1)
        for column, row in product(columns, range(around.top // BLOCK, (around.bottom - 1) // BLOCK + 1)):
            square = pygame.Rect(column * BLOCK, row * BLOCK, BLOCK, BLOCK)
            if hits := square.collidelistall(boxes):
                block = self._block(column, row)
                for piece in _apart([square.clip(boxes[hit]) for hit in hits]):
                    yield block, piece.move(-square.x, -square.y), piece.move(-view.x, -view.y)

    def _block(self, column: int, row: int) -> SplitBlock:
        block = self._blocks.get((column, row))
        if not block:
            block = self._blocks[column, row] = SplitBlock(column, row)
            block.spoil(self._painted)
        if area := block.stale:
            part = area.move(-block.rect.x, -block.rect.y)
            roof = self.painter.layers[len(self._floor) :]
            self.painter.paint(block.floor.subsurface(part), area, self._frames, self._background, self._floor)
            self.painter.paint(block.roof.subsurface(part), area, self._frames, None, roof)
            block.stale = pygame.Rect()
        return block

    def _paint(self, area: pygame.Rect) -> None:
        super()._paint(area)
        self._blocks = {key: block for key, block in self._blocks.items() if block.rect.colliderect(self._painted)}
        for block in self._blocks.values():
            block.spoil(area)


def _apart(boxes: list[pygame.Rect]) -> list[pygame.Rect]:
    """Boxes that overlap are joined, or a translucent roof would be drawn twice there."""
    apart: list[pygame.Rect] = []
    for box in boxes:
        while (other := box.collidelist(apart)) >= 0:
            box.union_ip(apart.pop(other))
        apart.append(box)
    return apart
