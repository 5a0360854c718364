"""The sheet that a project cuts into a map's chips."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..formats.picture_files import is_picture, picture_size
from ..tilemap.art import LARGEST_CHIP, Art
from ..tilemap.model import TileMap
from ..tilemap.tileset import Tileset
from .code import CodeFile, unquoted
from .dx_library import divided_sheets, shift_of_cells
from .project import Project
from .statement import Statement, covers, names_tiles, words_of

SHEET_WORDS = {"chip", "mapchip", "chipset", "terrain", "tileset"}
_SIZE_NAMES = {thing + side for thing in ("tile", "chip", "mapchip") for side in ("size", "width", "w", "sizex")}
_SMALLEST_CHIP = 4  # pixels


def stated_sheets(project: Project, tilemap: TileMap) -> Iterator[Statement]:
    """The sheets whose pieces a cell indexes, and then the only one that is named as this map's."""
    if tilemap.characters:
        return
    own = project.code_of(Path(os.path.realpath(tilemap.path))) if tilemap.path else None
    named: dict[Path, Statement] = {}
    divided = set()
    for sheet in divided_sheets(project):
        divided.add(sheet.art.sheets[0])
        shift = shift_of_cells(project, sheet.array) if sheet.array else None
        art = replace(sheet.art, first_id=sheet.art.first_id + (shift or 0))
        if covers(range(art.first_id, art.first_id + sheet.pieces), tilemap):
            statement = Statement(sheet.code.place(sheet.position), art)
            if shift is not None:
                yield statement
            elif _is_called_a_sheet(art.sheets[0], sheet.code, own):
                named.setdefault(art.sheets[0], statement)
    for path, place in _named_pictures(project, own):
        if path not in divided and (art := _cut(project, path, tilemap)):
            named.setdefault(path, Statement(place, art))
    yield from _only_one_for(tilemap, named)


def _is_called_a_sheet(path: Path, code: CodeFile, own: CodeFile | None) -> bool:
    """`code` names the picture. In the map's `own` file less will do: a word for tiles, or that file's name."""
    if own and code.path == own.path:
        return names_tiles(path.stem) or path.stem == own.path.stem
    return bool(words_of(path.stem) & SHEET_WORDS)


def _named_pictures(project: Project, own: CodeFile | None) -> Iterator[tuple[Path, str]]:
    others = project.code_with(rf"(?:{'|'.join(SHEET_WORDS)})[\w -]*\.(?:png|bmp|gif)")
    for code in [own, *others] if own else others:
        for string in code.strings:
            paths = project.pictures_named(unquoted(string)) if is_picture(unquoted(string)) else []
            if paths and _is_called_a_sheet(paths[0], code, own):
                yield paths[0], code.place(string.start)


def _cut(project: Project, path: Path, tilemap: TileMap) -> Art:
    """No art, unless the project states one size that cuts the sheet exactly, into enough chips."""
    whole = picture_size(path)
    cuts = [Tileset(0, (side, side), None) for side in _stated_sides(project)]
    if not whole or len(cuts) != 1 or not cuts[0].divides(whole) or cuts[0].count(whole) == 1:
        return Art()
    return Art((path,), cuts[0].tile_size) if covers(range(cuts[0].count(whole)), tilemap) else Art()


def _stated_sides(project: Project) -> set[int]:
    """The values of constants such as TILE_SIZE and chipWidth."""
    values = (
        code.source.value_of(constant)
        for code in project.code_with("(?:tile|chip)_?(?:size|w)")
        for constant in code.constants
        if constant.name.lower().replace("_", "") in _SIZE_NAMES
    )
    return {value for value in values if isinstance(value, int) and _SMALLEST_CHIP <= value <= LARGEST_CHIP}


def _only_one_for(tilemap: TileMap, named: dict[Path, Statement]) -> list[Statement]:
    """A level may have a file for each layer. The sheet `terrain` is then for `terrain.csv`, and not `coins.csv`."""
    own_words = {word for word in words_of(tilemap.name) if word.isalpha()}
    beside = tilemap.path.parent.glob(f"*{tilemap.path.suffix}") if tilemap.path else ()
    of_others = {word for path in beside if path != tilemap.path for word in words_of(path.stem)} - own_words
    free = [path for path in named if not words_of(path.stem) & of_others & SHEET_WORDS]
    chosen = [path for path in free if words_of(path.stem) & own_words] or free
    return [named[path] for path in chosen] if len(chosen) == 1 else []
