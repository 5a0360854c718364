"""How LDtk fits an entity's tile to the entity: its tile render modes."""

from ...tilemap.geometry import Spot
from ...tilemap.tileset import Tile

_CROPPED = ("Cover", "FullSizeCropped")


def fitted(tile: Tile, mode: str, size: Spot, pivot: Spot) -> tuple[Tile, tuple[float, float, float, float]]:
    """The part of the tile that shows, and where it lies, in shares of the entity. Both keep to the pivot."""
    if not (tile.width and tile.height and all(size)):
        return tile, (0, 0, 1, 1)
    ratios = size[0] / tile.width, size[1] / tile.height
    scale = {"FitInside": min(ratios), "Cover": max(ratios), "FullSizeCropped": 1, "FullSizeUncropped": 1}.get(mode)
    if scale is None:  # it is stretched
        return tile, (0, 0, 1, 1)
    across, down = scale / ratios[0], scale / ratios[1]
    if mode in _CROPPED:
        x, width = _cropped(tile.x, tile.width, across, pivot[0])
        y, height = _cropped(tile.y, tile.height, down, pivot[1])
        tile = Tile(tile.image, x, y, width, height)
        across, down = min(across, 1), min(down, 1)
    return tile, ((1 - across) * pivot[0], (1 - down) * pivot[1], across, down)


def _cropped(start: int, length: int, share: float, pivot: float) -> tuple[int, int]:
    kept = max(1, round(length / max(share, 1)))
    return start + round((length - kept) * pivot), kept
