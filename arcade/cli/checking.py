"""What `gridarcade check` finds: the maps that its paths name, and a verdict on each."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import MapError
from ..formats.project.reader import FILE_NAME, ProjectFile, stated_for
from ..i18n import _, ngettext, sentences
from ..modes.puzzles.solver import spelled
from ..modes.way_out import WayOut
from ..stated.levels import Candidates, candidates, holds_levels, maps_of
from ..tilemap.floor_plan import Mask
from ..tilemap.model import Jump, TileMap
from .messages import printable, say

MOST_CELLS_NAMED = 8


class Overrides(NamedTuple):
    """What the options say, which wins over the project file."""

    side: bool
    jump: Jump

    def apply(self, tilemap: TileMap) -> None:
        if self.side or any(self.jump):
            tilemap.view = "side"
        tilemap.jump = Jump(self.jump.height or tilemap.jump.height, self.jump.distance or tilemap.jump.distance)


@dataclass
class CheckedMap:
    file: str
    name: str | None  # None if the file cannot be read
    finishable: bool | None = None
    unreached: list[list[int]] = field(default_factory=list)
    moves: str | None = None
    pits: list[list[int]] = field(default_factory=list)
    reason: str = ""
    rests_on: str = ""

    @property
    def fails(self) -> bool:
        return self.finishable is False or self.name is None

    def lines(self) -> Iterator[str]:
        verdicts = {True: _("can be finished"), False: _("CANNOT be finished"), None: _("cannot tell")}
        title = self.file if self.name in (None, Path(self.file).stem) else f"{self.file} ({self.name})"
        yield printable(f"{title}: {verdicts[self.finishable]}")
        details = [
            self.reason,
            self.moves and _("Shortest solution: {moves}", moves=self.moves),
            self.unreached and _("Foods and exits out of reach: {cells}", cells=_listed(self.unreached)),
            self.pits and _("Pits that cannot be left: {cells}", cells=_listed(self.pits)),
            self.rests_on,
        ]
        yield from (printable(f"  {detail}") for detail in details if detail)


def check_paths(paths: list[Path], overrides: Overrides) -> list[CheckedMap]:
    """A file that is a layer of another map is checked only as part of that."""
    checked: list[tuple[Path, CheckedMap]] = []
    layers: set[Path] = set()
    notices: list[str | MapError] = []
    for path, maps in maps_of(_files(paths)):
        if isinstance(maps, MapError):
            checked.append((path, CheckedMap(path.as_posix(), None, reason=str(maps))))
            continue
        for tilemap in maps:
            overrides.apply(tilemap)
            checked.append((path, _judged(path, tilemap)))
            if stated_for(path) or checked[-1][1].finishable is not None:  # not of each table that a search meets
                notices += tilemap.notices
            layers |= {part.path.resolve() for part in tilemap.parts if part.path} - {path.resolve()}
    say(*dict.fromkeys(notices))
    return [one for path, one in checked if path in paths or one.finishable is not None or path.resolve() not in layers]


def summary(checked: list[CheckedMap]) -> str:
    verdicts = [one.finishable for one in checked]
    counts = _(
        "Can be finished: {yes}. Cannot: {no}. Cannot tell: {unknown}.",
        yes=verdicts.count(True),
        no=verdicts.count(False),
        unknown=verdicts.count(None),
    )
    return sentences(ngettext("{count:,} map was checked.", "{count:,} maps were checked.", len(checked)), counts)


def _files(paths: list[Path]) -> Candidates:
    """No paths means the project's maps, or this folder."""
    if not paths:
        project = ProjectFile.above(Path(FILE_NAME))
        return candidates(Path(os.path.relpath(project.path)) if project and project.tables else Path())
    files: Candidates = {}
    for given in paths:
        for path, known in (candidates(given) if holds_levels(given) else {given: True}).items():
            files[path] = known or files.get(path, False)
    return files


def _judged(path: Path, tilemap: TileMap) -> CheckedMap:
    checked = CheckedMap(path.as_posix(), tilemap.name)
    way_out = WayOut.of(tilemap)
    checked.finishable = way_out.finishable
    checked.reason = way_out.doubt or way_out.verdict
    checked.rests_on = way_out.basis
    if way_out.finding and way_out.finishable:
        checked.moves = spelled(way_out.finding.moves)
    if way_out.reach and way_out.board and way_out.board.starts:
        checked.unreached = _cells(way_out.reach.missed, tilemap)
        checked.pits = _cells(way_out.reach.pits, tilemap)
    return checked


def _cells(mask: Mask, tilemap: TileMap) -> list[list[int]]:
    left, top = tilemap.scenery.first_cell
    return [[x + left, y + top] for y, x in np.argwhere(mask).tolist()]


def _listed(cells: list[list[int]]) -> str:
    more = ["…"] if len(cells) > MOST_CELLS_NAMED else []
    return " ".join([*(f"({x}, {y})" for x, y in cells[:MOST_CELLS_NAMED]), *more])
