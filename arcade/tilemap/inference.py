"""Guessing what another game's chips do: from their names, the usual characters, and then the map's shape."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from . import names
from .chips import EMPTY, Role
from .floor_plan import Mask, border, in_rows, largest_area, neighbours, outline, roominess, sample, seam, share
from .model import Cells, Guess, Layer, TileMap

MOST = 0.6
NEARLY_ALL = 0.85
COMMON = 0.2  # of the cells
NOTICEABLE = 0.05
FEW = 8  # cells; a chip with fewer is an item, not part of the terrain
HALL = 100  # cells, which is more than a puzzle's room has
JUMPING_ROOM = 4  # rows
THINNEST = 3  # cells; a thinner map has no shape to judge
MOST_KINDS = 100  # only the commonest chips are judged


@dataclass
class Plan:
    """One layer, and what the rules have decided about it so far."""

    cells: Cells
    counts: dict[int, int]  # commonest first
    characters: bool
    named: dict[int, Role]  # these win over the shape
    walls: set[int]
    floors: set[int]
    outside: set[int] = field(default_factory=set)  # these only fill the space around the level
    ground: int | None = None  # the chip to move on
    side_view: bool = False

    @property
    def blanks(self) -> frozenset[int]:
        """The chips that usually stand for nothing."""
        return names.FLOOR_CHARACTERS | {ord("0"), EMPTY} if self.characters else frozenset({0, EMPTY})

    def of(self, chips: set[int]) -> Mask:
        return np.isin(self.cells, list(chips))

    def undecided(self, fewest: int = 1) -> set[int]:
        """The chips with at least so many cells that are neither wall nor floor yet."""
        return {chip for chip, count in self.counts.items() if count >= fewest} - self.walls - self.floors


def guess(tilemap: TileMap) -> Guess:
    stems = {chip: clipping.file.stem for chip, clipping in tilemap.art.clippings.items() if not clipping.part}
    named = _named_roles(stems | tilemap.spellings | tilemap.unknown)
    wall_layers = [layer for layer in tilemap.layers if layer.role is Role.SOLID]
    if any(map(is_terrain, wall_layers)):
        return Guess(named, EMPTY, side_view=True)
    layer = next((layer for layer in tilemap.layers if not layer.role), None)
    if layer is None or min(layer.cells.shape) < THINNEST:
        return Guess(_usual_characters({}) | names.MARKS | named if tilemap.characters else named)
    plan = _plan(sample(layer.cells), tilemap.characters, named)
    if _has_islands(plan.cells != EMPTY):
        return Guess(
            dict.fromkeys(_chips_in_rows(plan.cells, plan.cells != EMPTY), Role.SOLID) | plan.named,
            EMPTY,
            side_view=True,
        )
    for rule in RULES:
        rule(plan)
    walls = {} if wall_layers else dict.fromkeys(plan.walls, Role.SOLID)
    return Guess(_rare_marks(plan) | walls | plan.named, plan.ground, plan.side_view)


def _plan(cells: Cells, characters: bool, named: dict[int, Role]) -> Plan:
    chips, amounts = np.unique(cells, return_counts=True)
    order = np.argsort(-amounts, kind="stable")[:MOST_KINDS]
    counts = dict(zip(chips[order].tolist(), amounts[order].tolist(), strict=True))
    if characters:
        named = _usual_characters(counts) | named | _named_roles({chip: chr(chip) for chip in counts if chip > 0})
    walls = {chip for chip in counts if named.get(chip) is Role.SOLID}
    floors = {chip for chip, role in named.items() if role not in (Role.SOLID, Role.HAZARD)}
    return Plan(cells, counts, characters, named, walls, floors | {EMPTY})


def _named_roles(words: dict[int, str]) -> dict[int, Role]:
    roles = {chip: names.named_role(word) for chip, word in words.items()}
    return {chip: role for chip, role in roles.items() if role is not None}


def _usual_characters(counts: dict[int, int]) -> dict[int, Role]:
    many = {chip for chip, count in counts.items() if count >= FEW}
    walls = names.WALL_CHARACTERS | (names.WALL_LETTERS & many)
    return {
        **dict.fromkeys(names.FLOOR_CHARACTERS, Role.FLOOR),
        **dict.fromkeys(walls, Role.SOLID),
        names.WATER_CHARACTER: Role.HAZARD,
    }


def _rare_marks(plan: Plan) -> dict[int, Role]:
    """The characters that mark a start, an exit or food, unless there are many of them."""
    marks = names.MARKS if plan.characters else {}
    return {chip: role for chip, role in marks.items() if 0 < plan.counts.get(chip, 0) < FEW}


def _enclosure(plan: Plan) -> None:
    """The chip that lies along the border is a wall, even with a gap in it."""
    edge = max(plan.counts, key=lambda chip: share(border(plan.cells == chip)))
    own = plan.cells == edge
    if edge in plan.named or edge in plan.floors or own.all():
        return
    if _clearly_encloses(own) if edge in plan.blanks else _keeps_to_border(own):
        plan.walls.add(edge)


def _ground(plan: Plan) -> None:
    """The ground is a blank that is not rare, or else the chip that forms the largest area."""
    free = [chip for chip in plan.counts if chip not in plan.walls]
    if not free:
        return
    room = sum(plan.counts[chip] for chip in free)
    blanks = [chip for chip in free if chip in plan.blanks and plan.counts[chip] >= NOTICEABLE * room]
    if not blanks and _has_pillars(plan):  # blocks may fill most of it, but the corners are left clear
        corners = plan.cells[np.ix_([1, 2, -3, -2], [1, 2, -3, -2])]
        plan.ground = max(free[:4], key=lambda chip: np.count_nonzero(corners == chip))
    else:
        plan.ground = max(blanks or free[:4], key=lambda chip: np.count_nonzero(largest_area(plan.cells == chip)))
    plan.floors.add(plan.ground)


def _view(plan: Plan) -> None:
    """In a side view the ground is the sky. Seen from above, any blank is floor too."""
    plan.side_view = plan.ground is not None and is_side_view(plan.cells == plan.ground)
    if not plan.side_view and plan.ground not in plan.blanks:
        plan.floors |= plan.blanks - plan.walls


def _blocks(plan: Plan) -> None:
    """Among pillars, every other common chip is a block to blow up."""
    if _has_pillars(plan):
        plan.walls |= plan.undecided(FEW)


def _stretches(plan: Plan) -> None:
    """A chip that forms stretches is a wall, unless it continues the floor or lies outside the level."""
    undecided, floor = plan.undecided(), plan.of(plan.floors)
    is_closed = share(border(floor)) < 1 - MOST
    masks = {chip: plan.cells == chip for chip in plan.counts if chip in undecided}
    long = {chip: own for chip, own in masks.items() if _forms_stretches(own) or (is_closed and _lines_border(own))}
    if plan.side_view:
        plan.walls |= long.keys() | (_chips_in_rows(plan.cells, ~floor) & undecided)
        return
    for chip, own in long.items():  # first, so that the floor is whole when the rest are judged
        if _continues(own, floor):
            plan.floors.add(chip)
            floor |= own
    plan.outside = {chip for chip, own in long.items() if _lies_outside(own, floor)}
    plan.walls |= long.keys() - plan.floors - plan.outside


def _corner_pieces(plan: Plan) -> None:
    """Where walls are built of several chips, a chip that no corridor leads through is one of them."""
    if plan.side_view or len(plan.walls) < 2:
        return
    floor = plan.of(plan.floors)
    pieces = plan.undecided() - plan.outside
    plan.walls |= {chip for chip in pieces if _is_corner_piece(plan.cells == chip, floor)}


def _textures(plan: Plan) -> None:
    """In closed rooms of 0 with several kinds of wall, as a raycaster has, every other number is a wall too."""
    if plan.characters or plan.side_view or plan.ground not in plan.blanks:
        return
    rooms, rest = largest_area(plan.of(plan.floors)), plan.undecided(2)
    has_kinds = len(plan.walls) > 1 or (np.count_nonzero(rooms) >= HALL and _forms_stretches(plan.of(rest)))
    if has_kinds and not border(rooms).any() and roominess(rooms) >= NEARLY_ALL:
        plan.walls |= rest


# In order: each rule builds on what those before it have decided.
RULES: tuple[Callable[[Plan], None], ...] = (_enclosure, _ground, _view, _blocks, _stretches, _corner_pieces, _textures)


def is_terrain(layer: Layer) -> bool:
    """Whether it is a platformer's ground, with empty cells for the sky."""
    air = sample(layer.cells) == EMPTY
    return min(air.shape) >= THINNEST and (is_side_view(air) or _has_islands(~air))


def is_side_view(air: Mask) -> bool:
    """Open sky over ground, or else ledges that run across a mostly empty room."""
    if share(air[0]) >= NEARLY_ALL and share(air[-1]) < MOST and share(air) >= 0.5:
        return True
    inner = air[1:-1, 1:-1]
    is_lofty = len(inner) >= JUMPING_ROOM and share(inner) >= MOST
    if is_lofty and share(inner[0]) >= NEARLY_ALL and share(inner[-1]) < 1 - MOST:  # the same, in a frame
        return True
    level, upright = outline(inner)
    return share(air) >= MOST and share(air[-1]) < MOST and level > 2 * upright + FEW


def _has_islands(land: Mask) -> bool:
    """Separate pieces of ground, wider than they are high, with open air above and below."""
    if share(land) > 1 - MOST or share(land[0]) > 1 - NEARLY_ALL or share(land[-1]) > 1 - MOST:
        return False
    level, upright = outline(land)
    is_flat = level > upright and share(in_rows(land)[land]) >= NEARLY_ALL
    return is_flat and share(largest_area(land)[land]) < NEARLY_ALL


def _chips_in_rows(cells: Cells, land: Mask) -> set[int]:
    """The chips that lie mostly in rows of land. The others are items."""
    ledges = in_rows(land)
    return {chip for chip in np.unique(cells[ledges]).tolist() if share(ledges[cells == chip]) >= 0.5}


def _keeps_to_border(own: Mask) -> bool:
    on_border = share(border(own))
    return on_border >= 0.5 and share(own[1:-1, 1:-1]) < on_border * (1 - COMMON)


def _clearly_encloses(own: Mask) -> bool:
    """It surrounds one area, as a thin frame or around rooms. A blank must do so to be taken for a wall."""
    inside, rest = own[1:-1, 1:-1], ~own
    surrounds_one_area = share(border(own)) >= NEARLY_ALL and share(largest_area(rest)[rest]) >= NEARLY_ALL
    is_thin = share(border(inside)) < COMMON and share(inside) < MOST
    has_rooms = roominess(rest) >= NEARLY_ALL and share(rest) >= COMMON
    return surrounds_one_area and (is_thin or has_rooms)


def _has_pillars(plan: Plan) -> bool:
    """Whether a pillar stands on every second cell, as in Bomberman."""
    solid = plan.of(plan.walls)
    pillars = (solid & (neighbours(solid) == 0))[2:-2:2, 2:-2:2]
    return pillars.size >= FEW and share(pillars) >= MOST


def _forms_stretches(own: Mask) -> bool:
    return int(own.sum()) >= FEW and share(neighbours(own)[own] > 0) >= 0.5


def _continues(own: Mask, floor: Mask) -> bool:
    """Corridors of two chips meet end to end, whereas a wall runs alongside the floor."""
    sides, straight = seam(own, floor)
    is_inner = share(border(own)) < COMMON and not _lines_border(own)
    return bool(is_inner and 0 < sides <= 0.5 * np.count_nonzero(own) and straight <= COMMON * sides)


def _lines_border(own: Mask) -> bool:
    on_border = np.count_nonzero(border(own))
    return bool(on_border > 1 and on_border >= 0.5 * np.count_nonzero(own))


def _lies_outside(own: Mask, floor: Mask) -> bool:
    """It fills the space between the level's wall and the map's edge."""
    is_apart = not (neighbours(floor) + neighbours(floor, diagonal=True))[own].any()
    return bool(is_apart and border(own).any() and roominess(own))


def _is_corner_piece(own: Mask, floor: Mask) -> bool:
    open_sides, open_corners = neighbours(floor)[own], neighbours(floor, diagonal=True)[own]
    return share((open_sides < 2) | ((open_sides == 2) & (open_corners >= 2))) >= MOST
