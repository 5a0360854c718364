"""Which of a map's cells and objects are walls, and which are one-way platforms."""

import warnings
from collections.abc import Iterable, Iterator

from ...i18n import _, sentences
from ..chips import Role
from ..finding import RoleFinder
from ..model import TileMap
from ..names import nearest
from ..objects import MapObject
from .hulls import Bounds, Hull
from .nearby import NearbyCells, NearbyObjects

Choices = Iterable[Role | int | str]


class Chosen:
    """The roles, chips and names that a game has listed."""

    def __init__(self, tilemap: TileMap, choices: Choices) -> None:
        listed = [choices] if isinstance(choices, str | int) else list(choices)
        self._roles = {one for one in listed if isinstance(one, Role)}
        self._others = {one for one in listed if not isinstance(one, Role)}
        layers = {layer.name for layer in tilemap.stack()}
        spelled = (tilemap.chip_spelled(one) for one in listed if isinstance(one, str) and one not in layers)
        self._others |= {chip for chip in spelled if chip is not None}
        _warn_of_unknown(tilemap, [one for one in listed if isinstance(one, str)])

    def includes(self, role: Role | None, *names: int | str | None) -> bool:
        return role in self._roles or not self._others.isdisjoint(names)


class Walls:
    def __init__(self, tilemap: TileMap, solid: Chosen, platforms: Chosen) -> None:
        self.tilemap = tilemap
        self.roles = RoleFinder(tilemap)
        self.cells = NearbyCells(tilemap)
        self.objects = NearbyObjects(tilemap)
        self.stride = min(tilemap.chip_size) / 2
        self._solid = solid
        self._platforms = platforms

    def within(self, bounds: Bounds, drop: bool = False, without: MapObject | None = None) -> list[Hull]:
        """The hulls that may reach into the bounds. With `drop`, platforms are left out."""
        walls = [hull for thing, hulls in self.of_objects(bounds, drop) if thing is not without for hull in hulls]
        kinds = self.tilemap.scenery.chip_kinds
        for layer in self.tilemap.layers:
            for x, y, chip in self.cells.chips(layer, bounds):
                if role := self._role(drop, self.roles.of(layer, chip), chip, layer.name, kinds.get(chip)):
                    walls += _blocking(role, self.cells.hulls(layer, x, y, chip))
        return walls

    def of_objects(self, bounds: Bounds, drop: bool) -> Iterator[tuple[MapObject, list[Hull]]]:
        for thing, hulls in self.objects.within(bounds):
            role = self._role(drop, thing.role, thing.chip, thing.layer, thing.kind, thing.name)
            if role and thing.shape not in ("point", "text"):
                yield thing, _blocking(role, hulls)

    def _role(self, drop: bool, role: Role | None, *names: int | str | None) -> Role | None:
        """How something blocks, if it does."""
        if self._platforms.includes(role, *names):
            return None if drop else Role.PLATFORM
        return Role.SOLID if self._solid.includes(role, *names) else None


def _blocking(role: Role, hulls: list[Hull]) -> list[Hull]:
    return hulls if role is Role.SOLID else [top for hull in hulls for top in hull.tops()]


def _warn_of_unknown(tilemap: TileMap, names: list[str]) -> None:
    """It is no error, since one level of a game may lack a kind."""
    known = {layer.name for layer in tilemap.stack()}
    known |= {name for thing in tilemap.objects for name in (thing.kind, thing.name)}
    known |= {*tilemap.scenery.chip_kinds.values(), *tilemap.spellings.values(), *tilemap.unknown.values()}
    for name in names:
        if name in known or tilemap.chip_spelled(name) is not None:
            continue
        text = _("The map has no layer, kind or chip named {name!r}, so that name blocks nothing.", name=name)
        if meant := nearest(name, sorted(known - {""})):
            text = sentences(text, _("The nearest name is {name!r}.", name=meant))
        warnings.warn(text, stacklevel=4)
