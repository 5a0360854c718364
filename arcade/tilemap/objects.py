"""The things that are placed freely on a map: spawn points, doors, coins, the outlines of walls."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, fields, replace
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..i18n import _
from .chips import Role
from .geometry import Spot, turned
from .rectangle import Rectangle
from .scenery import ObjectLayer, Properties

Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]
ObjectKey = tuple[int | str, int]  # an ID, and how many objects before this one have it too

PRECISION = 1e-4  # of a position, in pixels
ELLIPSE_SIDES = 24
REMEMBERED_CHANGES = 4096


class Markup(NamedTuple):
    """What a copy of a Tiled object needs besides its fields: its template, its font and its properties' types."""

    folder: Path  # where its links start
    element: tuple[Any, ...]  # a tag, attributes, text, and children of the same form
    inherited: tuple[str, ...]  # the properties that its template, its tile or its class has


@dataclass(eq=False, repr=False)
class MapObject:
    """Positions are in map pixels. `rect` and `points` are as they lie before the object is turned."""

    rect: Rectangle  # takes any x, y, width and height
    name: str = ""
    kind: str = ""  # Tiled's class, or LDtk's entity
    id: int | str = 0
    properties: Properties = field(default_factory=dict)
    shape: Shape = "rectangle"
    corners: Sequence[Spot] = ()  # from the rect's top left, for an outline that the rect does not settle
    rotation: float = 0  # in degrees, clockwise about the pivot
    pivot: Spot = (0, 0)  # from the rect's top left
    chip: int | None = None  # its picture, stretched over `picture_box`
    flips: int = 0
    opacity: float = 1
    visible: bool = True
    text: str = ""
    role: Role | None = None
    parent: ObjectLayer | None = None
    picture_box: tuple[float, float, float, float] = (0, 0, 1, 1)  # where the picture lies, in shares of the rect
    markup: Markup | None = None
    number: int | None = None  # which of a Tiled file's objects it was read as, from 0
    role_is_chosen: bool = False  # by the user,
    covered_role: Role | None = None  # in place of this one

    @property
    def own_role(self) -> Role | None:
        """The role that its file gives it."""
        return self.covered_role if self.role_is_chosen else self.role

    @property
    def layer(self) -> str:
        return self.parent.name if self.parent else ""

    @property
    def points(self) -> list[Spot]:
        """The corners of a polygon or a polyline."""
        drawn = self.corners if self.shape in ("polygon", "polyline") else ()
        return [(self.rect.x + x, self.rect.y + y) for x, y in drawn]

    @property
    def closed(self) -> bool:
        """Whether its outline has an inside."""
        return self.shape != "polyline"

    @property
    def outline(self) -> list[Spot]:
        """The corners of any shape, turned."""
        return self.placed(self.corners or corners_of(self.shape, self.rect.width, self.rect.height))

    @property
    def bounds(self) -> Rectangle:
        """The upright box around it, once it is turned."""
        return Rectangle.around(self.outline) if self.rotation else self.rect

    def placed(self, corners: Iterable[Spot]) -> list[Spot]:
        """Where points that are measured from the rect's top left lie on the map, once the object is turned."""
        left, top = self.rect.x, self.rect.y
        pivot_x, pivot_y = self.pivot
        if not self.rotation:
            return [(left + x, top + y) for x, y in corners]
        spun = (turned(x - pivot_x, y - pivot_y, self.rotation) for x, y in corners)
        return [(round(left + pivot_x + x, 9), round(top + pivot_y + y, 9)) for x, y in spun]

    def remove(self) -> None:
        """Take it off its map, if it is on one."""
        holder = getattr(self, "_holder", None)
        if holder is not None and self in holder:
            holder.remove(self)

    def copy(self) -> "MapObject":
        """One like it, which is on no map until it is appended to that map's objects."""
        return replace(self, properties=deepcopy(self.properties))

    def snapshot(self) -> "MapObject":
        """A quick copy that shares the values of its properties, for those who only read it."""
        copy = object.__new__(MapObject)
        vars(copy).update(self.__getstate__(), properties=dict(self.properties))
        copy.rect = self.rect
        return copy

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "rect":
            value = Rectangle(*value)
            value.on_change = self._changed
        object.__setattr__(self, name, value)
        if "_holder" in self.__dict__:
            self._changed()

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_holder"}

    def _changed(self) -> None:
        holder = getattr(self, "_holder", None)
        if holder is not None:
            holder.note_change(self)

    def __repr__(self) -> str:
        return f"MapObject(id={self.id!r}, name={self.name!r}, kind={self.kind!r}, rect={self.rect})"


_DERIVED = ("markup", "number", "role", "role_is_chosen", "covered_role")
_COMPARED = [each.name for each in fields(MapObject) if each.name not in ("rect", "parent", *_DERIVED)]


class ObjectList(Sequence[MapObject]):
    """A map's objects in the file's order. It notes each change, so drawing and collision need not look for any."""

    def __init__(self, objects: Iterable[MapObject] = ()) -> None:
        self._order: dict[MapObject, int] = {}
        self._listed: list[MapObject] | None = None
        self.arrivals: dict[MapObject, tuple[int, Spot]] = {}  # the revision and top left of each, as it was appended
        self._changes: deque[MapObject] = deque(maxlen=REMEMBERED_CHANGES)
        self.revision = 0  # counts the changes
        self.extend(objects)

    def append(self, thing: MapObject) -> None:
        self._order.setdefault(thing, self.revision)
        self._listed = None
        vars(thing)["_holder"] = self
        self.note_change(thing)
        self.arrivals[thing] = self.revision, thing.rect.topleft

    def extend(self, objects: Iterable[MapObject]) -> None:
        for thing in objects:
            self.append(thing)

    def remove(self, thing: MapObject) -> None:
        if self._order.pop(thing, None) is None:
            raise ValueError(_("{thing} is not on this map.", thing=thing))
        self._listed = None
        self.arrivals.pop(thing, None)
        self.note_change(thing)

    @property
    def members(self) -> dict[MapObject, int]:
        """The objects, each with the number that orders it. Setting an earlier value brings that state back."""
        return dict(self._order)

    @members.setter
    def members(self, order: dict[MapObject, int]) -> None:
        changed = self._order.keys() ^ order.keys()
        self._order = dict(order)
        self._listed = None
        for thing in changed:
            vars(thing)["_holder"] = self
            self.note_change(thing)

    def snapshot(self) -> "ObjectList":
        return ObjectList(thing.snapshot() for thing in self)

    def clear(self) -> None:
        for thing in self:
            self.remove(thing)

    def note_change(self, thing: MapObject) -> None:
        self.revision += 1
        self._changes.append(thing)

    def changed_since(self, revision: int) -> set[MapObject] | None:
        """Those that were added, removed or changed, or None if that is too long ago to say."""
        count = self.revision - revision
        return set(islice(reversed(self._changes), count)) if count <= len(self._changes) else None

    def rank(self, thing: MapObject) -> tuple[float, int]:
        """The objects of a layer are drawn in order of this."""
        by_height = thing.parent is not None and thing.parent.top_down
        return (round(thing.rect.y + thing.pivot[1], 6) if by_height else 0), self._order[thing]

    def __getitem__(self, index: Any) -> Any:
        if self._listed is None:
            self._listed = list(self._order)
        return self._listed[index]

    def __iter__(self) -> Iterator[MapObject]:
        return iter(list(self._order))  # a copy, so that a loop may remove objects

    def __contains__(self, thing: object) -> bool:
        return thing in self._order

    def __len__(self) -> int:
        return len(self._order)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[type["ObjectList"], tuple[list[MapObject]]]:
        return ObjectList, (list(self),)

    def __repr__(self) -> str:
        return repr(list(self))


def keyed(objects: Iterable[MapObject]) -> dict[ObjectKey, MapObject]:
    """By what tells an object in another reading of its map. Old files have no IDs, and a copy has its model's."""
    seen = Counter[int | str]()
    found = {}
    for thing in objects:
        found[thing.id, seen[thing.id]] = thing
        seen[thing.id] += 1
    return found


def keyed_like(objects: Iterable[MapObject], earlier: Iterable[MapObject]) -> dict[ObjectKey, MapObject]:
    """As `keyed`, but where an object was removed from among several of one ID, the others keep their earlier keys."""
    now, before = keyed(objects), keyed(earlier)
    removed = Counter(each for each, _number in before) - Counter(each for each, _number in now)
    skipped = Counter[int | str]()
    found = {}
    for (own_id, number), thing in now.items():
        while skipped[own_id] < removed[own_id] and _is_another(before[own_id, number + skipped[own_id]], thing):
            skipped[own_id] += 1
        found[own_id, number + skipped[own_id]] = thing
    return found


def _is_another(earlier: MapObject, thing: MapObject) -> bool:
    return earlier.number != thing.number and bool(differences(earlier, thing))


def unused_id(objects: Iterable[MapObject], least: int = 1) -> int:
    return max([least, *(thing.id + 1 for thing in objects if isinstance(thing.id, int))])


def differences(before: MapObject, after: MapObject) -> dict[str, Any]:
    """The fields that differ, as `after` has them. The two may be of different readings of a map."""
    old, new = vars(before), vars(after)
    changed = {name: new[name] for name in _COMPARED if old[name] != new[name]}
    if not all(map(_is_close, before.rect, after.rect)):
        changed["rect"] = after.rect
    if _place(before.parent) != _place(after.parent):
        changed["parent"] = after.parent
    return changed


def _is_close(one: float, other: float) -> bool:
    return abs(one - other) < PRECISION


def _place(layer: ObjectLayer | None) -> tuple[str, int] | None:
    return (layer.name, layer.depth) if layer else None


def corners_of(shape: Shape, width: float, height: float) -> list[Spot]:
    """The outline of a shape that fills a box, from the box's top left."""
    if shape not in ("ellipse", "capsule"):
        return [(0, 0), (width, 0), (width, height), (0, height)]
    across, down = (width, height) if shape == "ellipse" else (min(width, height),) * 2
    quarter = ELLIPSE_SIDES // 4
    corners = []
    for number, (right, low) in enumerate(((1, 1), (0, 1), (0, 0), (1, 0))):
        for step in range(number * quarter, (number + 1) * quarter + 1):
            angle = step * math.tau / ELLIPSE_SIDES
            x = (1 + math.cos(angle)) * across / 2 + right * (width - across)
            y = (1 + math.sin(angle)) * down / 2 + low * (height - down)
            corners.append((round(x, 9), round(y, 9)))
    return list(dict.fromkeys(corners))
