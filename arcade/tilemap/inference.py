"""Guessing what another game's chips do: from their names, the usual characters, and then the map's shape."""

from typing import NamedTuple

import numpy as np

from . import names
from .chips import EMPTY, Role
from .floor_plan import Mask, border, largest_area, neighbours, roominess, sample, seam, share
from .model import Cells, Guess, Layer, TileMap

MOST, NEARLY_ALL = 0.6, 0.85
COMMON, NOTICEABLE = 0.2, 0.05  # of the cells
FEW = 8  # cells; a chip with fewer is a thing in the level, and no part of its building
HALL = 100  # cells, which is more than a puzzle's room has
JUMPING_ROOM = 4  # rows
MOST_KINDS = 100  # only the commonest chips are judged


class Plan(NamedTuple):
    cells: Cells
    counts: dict[int, int]  # commonest first
    blanks: frozenset[int]  # the chips that usually stand for nothing

    def of(self, chips: set[int]) -> Mask:
        return np.isin(self.cells, list(chips))


def guess(tilemap: TileMap) -> Guess:
    words = {chip: path.stem for chip, path in tilemap.art.pictures} | tilemap.spellings | tilemap.unknown
    roles = {chip: role for chip, word in words.items() if (role := names.named_role(word)) is not None}
    if any(layer.role is Role.SOLID and is_terrain(layer) for layer in tilemap.layers):
        return Guess(roles, EMPTY, side_view=True)
    layer = next((layer for layer in tilemap.layers if not layer.role), None)
    if layer is None or min(layer.cells.shape) < 3:  # too thin to have a shape
        roles = (_usual_characters({}) | names.MARKS if tilemap.characters else {}) | roles
        return Guess(roles)
    cells = sample(layer.cells)
    chips, amounts = np.unique(cells, return_counts=True)
    order = np.argsort(-amounts, kind="stable")[:MOST_KINDS]
    counts = dict(zip(chips[order].tolist(), amounts[order].tolist(), strict=True))
    blanks = names.FLOOR_CHARACTERS | {ord("0")} if tilemap.characters else frozenset({0})
    plan = Plan(cells, counts, blanks | {EMPTY})
    if tilemap.characters:
        roles |= {chip: role for chip in counts if chip > 0 and (role := names.named_role(chr(chip))) is not None}
        roles = _usual_characters(counts) | roles
    walls = {chip for chip, role in roles.items() if role is Role.SOLID and chip in counts}
    floors = {chip for chip, role in roles.items() if role not in (Role.SOLID, Role.HAZARD)} | {EMPTY}
    if _has_islands(land := cells != EMPTY):
        ledges = _in_rows(land)
        walls = {chip for chip in np.unique(cells[ledges]).tolist() if share(ledges[cells == chip]) >= 0.5}
        return Guess(dict.fromkeys(walls, Role.SOLID) | roles, EMPTY, side_view=True)
    if not (walls or tilemap.characters or tilemap.layers[1:]) and _is_maze(land):
        return Guess(roles | {EMPTY: Role.SOLID}, next(chip for chip in counts if chip != EMPTY))
    enclosing, outside = _enclosure(plan, walls, floors)
    walls |= enclosing - roles.keys()
    ground = _ground(plan, walls, outside)
    if ground is None:
        return Guess(dict.fromkeys(walls, Role.SOLID) | roles)
    side_view = is_side_view(cells == ground)
    if not any(other.role is Role.SOLID for other in tilemap.layers):  # or else that layer has all the walls
        floors |= {ground} if side_view else {ground, *outside}
        if ground not in plan.blanks and not side_view:
            floors |= plan.blanks - walls
        if _has_pillars(plan, walls):  # what else is common is a block to blow up
            walls |= {chip for chip, count in counts.items() if count >= FEW} - floors
        walls |= _walls_around(plan, walls, floors, side_view)
        if not tilemap.characters and not side_view and ground in plan.blanks:
            walls |= _wall_textures(plan, walls, floors)
        roles = dict.fromkeys(walls, Role.SOLID) | roles
    if tilemap.characters:
        roles = {chip: role for chip, role in names.MARKS.items() if 0 < counts.get(chip, 0) < FEW} | roles
    return Guess(roles, ground, side_view)


def is_terrain(layer: Layer) -> bool:
    """Whether it is a platformer's ground, with empty cells for the sky."""
    air = sample(layer.cells) == EMPTY
    return min(air.shape) >= 3 and (is_side_view(air) or _has_islands(~air))


def _has_islands(land: Mask) -> bool:
    """Separate pieces of ground, wider than they are high, with open air above and below."""
    if share(land) > 1 - MOST or share(land[0]) > 1 - NEARLY_ALL or share(land[-1]) > 1 - MOST:
        return False
    level, upright = np.count_nonzero(land[1:] != land[:-1]), np.count_nonzero(land[:, 1:] != land[:, :-1])
    is_flat = level > upright and share(_in_rows(land)[land]) >= NEARLY_ALL
    return bool(is_flat and share(largest_area(land)[land]) < NEARLY_ALL)


def _is_maze(paths: Mask) -> bool:
    """One network of corridors, inside a thin frame and round separate blocks."""
    blocks = ~paths[1:-1, 1:-1]
    is_framed = share(border(~paths)) >= NEARLY_ALL and share(border(blocks)) < MOST
    if not is_framed or not COMMON <= share(blocks) < MOST:
        return False
    is_network = roominess(paths) < MOST and share(largest_area(paths)[paths]) >= NEARLY_ALL
    return is_network and share(largest_area(blocks)[blocks]) < MOST


def _usual_characters(counts: dict[int, int]) -> dict[int, Role]:
    many = {chip for chip, count in counts.items() if count >= FEW}
    walls = names.WALL_CHARACTERS | (names.WALL_LETTERS & many)
    return {
        **dict.fromkeys(names.FLOOR_CHARACTERS, Role.FLOOR),
        **dict.fromkeys(walls, Role.SOLID),
        names.WATER_CHARACTER: Role.HAZARD,
    }


def _enclosure(plan: Plan, walls: set[int], floors: set[int]) -> tuple[set[int], set[int]]:
    """The chip that encloses the level, even with a tunnel in it, and the chip that only lies outside that."""
    edge = max(plan.counts, key=lambda chip: share(border(plan.cells == chip)))
    own = plan.cells == edge
    on_border, inside = share(border(own)), share(own[1:-1, 1:-1])
    if edge in walls or own.all():
        return set(), set()
    if (ring := _ring_within(plan, own)) is not None and ring not in floors:
        return {ring}, {edge}
    if edge in floors:
        return set(), set()
    surrounds_one_area = on_border >= NEARLY_ALL and share(largest_area(~own)[~own]) >= NEARLY_ALL
    if edge in plan.blanks:  # 0 is a wall only in a map that clearly says so
        is_thin = share(border(own[1:-1, 1:-1])) < COMMON and inside < MOST
        has_rooms = roominess(~own) >= NEARLY_ALL and share(~own) >= COMMON
        encloses = surrounds_one_area and (is_thin or has_rooms)
    else:
        keeps_to_border = on_border >= 0.5 and inside < on_border * (1 - COMMON)
        encloses = keeps_to_border or (surrounds_one_area and inside < NEARLY_ALL)
    return ({edge} if encloses else set()), set()


def _ring_within(plan: Plan, margin: Mask) -> int | None:
    """A thin line of one chip that parts a wide margin from a level of other chips, as in Sokoban."""
    beside = plan.cells[(neighbours(margin) > 0) & ~margin]
    chips, amounts = np.unique(beside, return_counts=True)
    ring = int(chips[amounts.argmax()])
    line = plan.cells == ring
    holds_a_level = np.count_nonzero(~line & ~margin) >= COMMON * np.count_nonzero(line)
    is_ring = amounts.max() == len(beside) and roominess(line) < MOST and ring not in plan.blanks
    return ring if is_ring and holds_a_level else None


def _ground(plan: Plan, walls: set[int], outside: set[int]) -> int | None:
    """The chip to move on: a blank that is not rare, or else the one that forms the largest area."""
    free = [chip for chip in plan.counts if chip not in walls | outside]
    room = sum(plan.counts[chip] for chip in free)
    blanks = [chip for chip in free if chip in plan.blanks and plan.counts[chip] >= NOTICEABLE * room]
    candidates = blanks or free[:4]
    if not blanks and _has_pillars(plan, walls):  # blocks may fill most of it, but the corners are left clear
        corners = plan.cells[np.ix_([1, 2, -3, -2], [1, 2, -3, -2])]
        return max(candidates, key=lambda chip: np.count_nonzero(corners == chip), default=None)
    return max(candidates, key=lambda chip: np.count_nonzero(largest_area(plan.cells == chip)), default=None)


def is_side_view(air: Mask) -> bool:
    """Open sky over ground, or else ledges that run across a mostly empty room."""
    if share(air[0]) >= NEARLY_ALL and share(air[-1]) < MOST and share(air) >= 0.5:
        return True
    inner = air[1:-1, 1:-1]
    is_lofty = len(inner) >= JUMPING_ROOM and share(inner) >= MOST
    if is_lofty and share(inner[0]) >= NEARLY_ALL and share(inner[-1]) < 1 - MOST:  # the same, in a frame
        return True
    level, upright = np.count_nonzero(inner[1:] != inner[:-1]), np.count_nonzero(inner[:, 1:] != inner[:, :-1])
    return bool(share(air) >= MOST and share(air[-1]) < MOST and level > 2 * upright + FEW)


def _has_pillars(plan: Plan, walls: set[int]) -> bool:
    """Whether a pillar stands on every second cell, as in Bomberman."""
    solid = plan.of(walls)
    pillars = (solid & (neighbours(solid) == 0))[2:-2:2, 2:-2:2]
    return pillars.size >= FEW and share(pillars) >= MOST


def _walls_around(plan: Plan, walls: set[int], floors: set[int], side_view: bool) -> set[int]:
    """The chips that bound the area to move in. The others are a part of it, or things that lie in it."""
    floor = plan.of(floors)
    others = {chip: plan.cells == chip for chip in plan.counts if chip not in walls | floors}
    if not walls and len(others) == 1 and np.count_nonzero(~floor) > 1 and largest_area(floor).sum() > 1:
        return set(others)  # a level of two chips is floor and wall
    is_closed = share(border(floor)) < 1 - MOST
    long = [chip for chip, own in others.items() if _forms_stretches(own) or (is_closed and _lines_border(own))]
    for chip in () if side_view else long:  # first, so that the floor is whole when the rest are judged
        if _continues(others[chip], floor) or _is_road(others[chip], floor):
            floor |= others.pop(chip)
    found = {chip for chip in long if chip in others and (side_view or not _lies_outside(others[chip], floor))}
    pieces = {chip: own for chip, own in others.items() if chip not in long}
    solid = plan.of(walls | found)
    if side_view:
        return found | _ledges(pieces, solid, floor)
    if len(walls | found) > 1:
        return found | {chip for chip, own in pieces.items() if _is_corner_piece(own, floor)}
    return found | {chip for chip, own in pieces.items() if _is_set_in_wall(own, solid)}


def _wall_textures(plan: Plan, walls: set[int], floors: set[int]) -> set[int]:
    """In closed rooms of 0 with several kinds of wall, as a raycaster has, every other number is a wall too."""
    rooms = largest_area(plan.of(floors))
    rest = {chip for chip, count in plan.counts.items() if count > 1} - floors - walls
    has_kinds = len(walls) > 1 or (np.count_nonzero(rooms) >= HALL and _forms_stretches(plan.of(rest)))
    return rest if has_kinds and not border(rooms).any() and roominess(rooms) >= NEARLY_ALL else set()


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


def _is_road(own: Mask, floor: Mask) -> bool:
    """The floor would fall into pieces if this chip were solid."""
    if border(floor).all() or share(border(own)) >= COMMON or np.count_nonzero(own) < COMMON * np.count_nonzero(floor):
        return False
    if roominess(own) >= NEARLY_ALL:  # a forest or a lake parts the floor too
        return False
    return share(largest_area(floor)[floor]) < 0.5 and share(largest_area(floor | own)[floor]) >= NEARLY_ALL


def _lies_outside(own: Mask, floor: Mask) -> bool:
    """It fills the space between the level's wall and the map's edge."""
    is_apart = not (neighbours(floor) + neighbours(floor, diagonal=True))[own].any()
    return bool(is_apart and border(own).any() and roominess(own))


def _is_set_in_wall(own: Mask, solid: Mask) -> bool:
    """It joins two walls and stands clear of others, unlike a thing in a corridor or in the corner of a room."""
    beside, at_corners = neighbours(solid | own)[own], neighbours(solid, diagonal=True)[own]
    return share((beside >= 2) & (at_corners <= 1) & (neighbours(solid)[own] > 0)) >= MOST


def _is_corner_piece(own: Mask, floor: Mask) -> bool:
    """Where walls are built of several chips: it joins two of them, and no corridor leads through it."""
    ways, open_corners = neighbours(floor)[own], neighbours(floor, diagonal=True)[own]
    return share((ways < 2) | ((ways == 2) & (open_corners >= 2))) >= MOST


def _ledges(pieces: dict[int, Mask], solid: Mask, air: Mask) -> set[int]:
    """The pieces of ledges, whereas a thing stands on the ground or floats alone."""
    floating = ~air & ~solid & np.pad(air[1:], ((0, 1), (0, 0)))
    in_mixed_rows = _in_rows(floating)
    found = {chip for chip, own in pieces.items() if share((_in_rows(own) | in_mixed_rows)[own]) >= MOST}
    for chip in found:
        solid = solid | pieces[chip]
    padded = np.pad(solid, 1)
    attached = padded[1:-1, :-2] | padded[1:-1, 2:] | (padded[:-2, 1:-1] & ~floating)  # beside a ledge, or under it
    return found | {chip for chip, own in pieces.items() if share(attached[own]) >= MOST}


def _in_rows(mask: Mask) -> Mask:
    """Its cells that lie in a row of three or more."""
    starts = np.pad(mask[:, :-2] & mask[:, 1:-1] & mask[:, 2:], ((0, 0), (2, 2)))
    return starts[:, :-2] | starts[:, 1:-1] | starts[:, 2:]
