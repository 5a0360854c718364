"""A project's pictures, each whole or cut into the cells of a sheet or the frames of a strip."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from pygame import Rect, Surface

from .....errors import MapError
from .....formats.art_tilesets import likely_sizes
from .....formats.picture_files import natural_order, picture_size
from .....render import pixels
from .....stated.project import Project
from .....tilemap.art import Art, Clipping, Color
from .....tilemap.tileset import Image, Size, Tileset

MOST_PIECES = 4096  # of one picture
MOST_FRAMES = 32  # a longer strip stays whole
FEWEST_LOOSE = 6  # so many square pictures of one size are chips, whatever they are called
LARGEST_USUAL = 128  # the side of a chip
SHEET_NAME = re.compile(r"(?<!projec)tile|chip|sheet|atlas|terrain", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    """A picture's file, and how it is cut."""

    path: Path
    name: str  # from the project's root
    size: Size | None  # None if its header does not say
    cell: Size | None = None  # None leaves it whole
    margin: int = 0
    spacing: int = 0

    @property
    def caption(self) -> str:
        size = "  {}x{}".format(*self.size) if self.size else ""
        return f"{self.path.parent.name}/{self.path.name}{size}"

    @property
    def short_name(self) -> str:
        stem = self.path.stem
        return f"{stem} {self.path.parent.name}" if stem.isdecimal() else stem

    def pieces(self) -> list[Clipping]:
        if not self.size or not self.cell:
            return [Clipping(self.path)]
        cut = Tileset(0, self.cell, None, self.margin, self.spacing)
        numbers = range(min(cut.count(self.size), MOST_PIECES))
        return [Clipping(self.path, cut.box(number, self.size)) for number in numbers] or [Clipping(self.path)]

    def thumbnails(self, side: int, color_key: Color | None) -> dict[Clipping, Surface]:
        """Of each piece. There are none if the file cannot be read."""
        try:
            whole = pixels.load(Image(self.path, color_key))
        except MapError:
            return {}
        thumbnails = {}
        for piece in self.pieces():
            part = whole.get_rect().clip(piece.part or whole.get_rect())
            if part and (size := part.fit(Rect(0, 0, side, side))):
                thumbnails[piece] = pixels.blittable(pixels.resized(whole.subsurface(part), size.size))
        return thumbnails


def find_sources(folder: Path, art: Art, cell: Size | None) -> list[Source]:
    """Those that look like chips come first. `cell` is the size of the map's cells, if its art tells that."""
    project = Project(folder)
    sizes = {path: picture_size(path) for path in project.pictures}
    cell = cell or _usual_cell(list(filter(None, sizes.values())))
    alike = Counter(sizes.values())
    sources = []
    for path, size in sizes.items():
        name = project.name_of(path)
        if path in art.sheets:
            sources.append(Source(path, name, size, cell, art.margin, art.spacing))
        elif not size or (size[0] == size[1] and alike[size] >= FEWEST_LOOSE):
            sources.append(Source(path, name, size))
        else:
            sources.append(Source(path, name, size, _cut_of(path, size, cell)))

    def rank(source: Source) -> tuple[object, ...]:
        piece = source.cell or source.size
        is_large = not piece or max(piece) > LARGEST_USUAL
        is_for_maps = SHEET_NAME.search(source.name)
        return piece != cell, is_large, not is_for_maps, source.path.parent, natural_order(source.path)

    return sorted(sources, key=rank)


def _usual_cell(sizes: list[Size]) -> Size | None:
    """The commonest size among the small square pictures and frames."""
    sides = Counter(height for width, height in sizes if height <= LARGEST_USUAL and width % height == 0)
    return next(((side, side) for side, _count in sides.most_common(1)), None)


def _cut_of(path: Path, size: Size, cell: Size | None) -> Size | None:
    width, height = size
    by_cell = Tileset(0, cell) if cell and size != cell else None
    if SHEET_NAME.search(path.stem) and max(size) > LARGEST_USUAL // 2 and size != cell:
        return cell if by_cell and by_cell.divides(size) else next(iter(likely_sizes(Art((path,)), 1)), None)
    if width % height == 0 and 1 < width // height <= MOST_FRAMES:
        return height, height
    return None
