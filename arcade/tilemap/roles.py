"""What each chip and cell of a map does in a game."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from .chips import CHIP_OF_CHARACTER, CHIP_OF_ROLE, CHIPS, EMPTY, EXIT, FOOD, PORTALS, RIVER, START, Role
from .floor_plan import sample, share
from .inference import guess, is_side_view, is_terrain
from .model import Cells, Guess, Layer, TileMap
from .names import named_role, names_backdrop, names_standing_things
from .zones import fill_zones, zones_of

HEADER = "chips"  # as in "# chips: built-in"
BUILT_IN = "built-in"
OWN = "own"
SIGNS = {RIVER, EXIT, START, FOOD, *PORTALS}  # other games use 0 to 5 too, but seldom these
NEARLY_ALL = 0.95  # of the cells
MOST_STRANGERS = 2  # kinds of chip that are not built in
SPARSE = 0.25  # of a layer's cells


def has_own_art(tilemap: TileMap) -> bool:
    return bool(tilemap.sheets)


def uses_builtin(tilemap: TileMap) -> bool:
    """Whether the built-in table applies. If it does not, the numbering is another game's."""
    return not has_own_art(tilemap) and has_builtin_numbering(tilemap)


def has_builtin_numbering(tilemap: TileMap) -> bool:
    """Whether the user, the header or the cells say so, whatever art the map is shown in."""
    if tilemap.builtin is not None:
        return tilemap.builtin
    if _stated_numbering(tilemap) in (BUILT_IN, OWN):
        return _stated_numbering(tilemap) == BUILT_IN
    if tilemap.legend:
        return False
    counts = tilemap.chip_counts()
    for layer in tilemap.layers:
        if layer.blank in counts:
            counts[layer.blank] -= int(np.count_nonzero(layer.cells == layer.blank))
    return _has_builtin_characters(tilemap, set(counts)) if tilemap.characters else _has_builtin_ids(tilemap, counts)


def _stated_numbering(tilemap: TileMap) -> str:
    return tilemap.headers.get(HEADER, "").strip().lower()


def _has_builtin_characters(tilemap: TileMap, chips: set[int]) -> bool:
    if not chips <= CHIP_OF_CHARACTER.keys():
        return False
    if {ord("a"), ord("g")} <= chips:  # air and ground
        return True
    return any(CHIP_OF_CHARACTER[chip] in SIGNS for chip in chips) and not guessed(tilemap).side_view


def _has_builtin_ids(tilemap: TileMap, counts: Mapping[int, int]) -> bool:
    strangers = [count for chip, count in counts.items() if chip not in CHIPS]
    if sum(strangers) > (1 - NEARLY_ALL) * sum(counts.values()):
        return False
    padded = any(re.fullmatch(r"0\d\d", tilemap.spellings.get(chip, "")) for chip in counts)
    return padded or (len(strangers) <= MOST_STRANGERS and not SIGNS.isdisjoint(counts))


def has_builtin_roles(tilemap: TileMap) -> bool:
    """Under the map's own art, only its header asks for them."""
    is_stated = _stated_numbering(tilemap) == BUILT_IN
    return (is_stated or not has_own_art(tilemap)) and has_builtin_numbering(tilemap)


def guessed(tilemap: TileMap) -> Guess:
    """What the map's names and shape suggest."""
    if tilemap.guess:
        return tilemap.guess
    layers = [one for one in tilemap.layers if not _stands_on_a_floor(tilemap, one)]  # the floor may have walls too
    layers = [one for one in layers if one.role is not Role.FLOOR]
    return guess(replace(tilemap, layers=[replace(one, role=layer_role(tilemap, one)) for one in layers]))


def settle(tilemap: TileMap) -> None:
    """Decide the numbering and the guesses now, or painting could change them in mid-stroke."""
    tilemap.guess = guessed(tilemap)
    tilemap.builtin = has_builtin_numbering(tilemap)


def is_platformer(tilemap: TileMap) -> bool:
    """Whether another game's map seems to be seen from the side, by its chips or by its solid cells."""
    if tilemap.view:
        return tilemap.view == "side"
    is_flat = tilemap.layout.orientation == "orthogonal" and min(tilemap.width, tilemap.height) >= 3
    if uses_builtin(tilemap) or not is_flat:
        return False
    air = sample(cell_roles(tilemap).astype(np.int32)) != Role.SOLID
    return not air.all() and (guessed(tilemap).side_view or is_side_view(air))


def is_collision_mask(tilemap: TileMap, layer: Layer) -> bool:
    """A solid layer of one chip and no art of its own, among layers that have theirs. A game never draws it."""
    if layer.art or not any(other.art for other in tilemap.layers) or layer_role(tilemap, layer) is not Role.SOLID:
        return False
    return len(set(np.unique(layer.cells).tolist()) - {EMPTY, layer.blank}) == 1


def layer_role(tilemap: TileMap, layer: Layer) -> Role | None:
    """What every filled cell of a layer is. One of several that is named "walls" is solid, if it has gaps.

    So are objects on a floor, and a platformer's fullest layer, since its things are in the other layers.
    """
    if layer.name in tilemap.layer_roles:
        return tilemap.layer_roles[layer.name]
    if layer.role is not None or len(tilemap.layers) < 2 or _states_walls(tilemap):
        return layer.role
    if not tilemap.legend and named_role(layer.name) is Role.SOLID:
        return Role.SOLID if ((layer.cells == EMPTY) | (layer.cells == layer.blank)).any() else None
    if _stands_on_a_floor(tilemap, layer):
        return Role.SOLID
    in_front = (one for one in tilemap.layers if not names_backdrop(one.name))
    return Role.SOLID if layer is max(in_front, key=_filled_cells, default=None) and is_terrain(layer) else None


def _stands_on_a_floor(tilemap: TileMap, layer: Layer) -> bool:
    """A sparse layer that is named like "objects" or "bushes", over a full one that is seen from above."""
    if layer is tilemap.layers[0] or not names_standing_things(layer.name) or _states_walls(tilemap):
        return False
    cells, floor = sample(layer.cells), sample(tilemap.layers[0].cells)
    is_sparse = share((cells != EMPTY) & (cells != layer.blank)) < SPARSE
    others = (one for one in tilemap.layers if one is not layer)
    return is_sparse and share(floor != EMPTY) >= NEARLY_ALL and not any(map(is_terrain, others))


def _filled_cells(layer: Layer) -> int:
    return int(np.count_nonzero(sample(layer.cells) != EMPTY))


def _states_walls(tilemap: TileMap) -> bool:
    """Whether the file marks chips or a layer as solid, or has an object layer of wall outlines."""
    if not tilemap.legend:
        return False
    if Role.SOLID in (*tilemap.legend.roles.values(), *(layer.role for layer in tilemap.layers)):
        return True
    of_walls = {layer for layer in tilemap.scenery.free_layers if named_role(layer.name) is Role.SOLID}
    return bool(of_walls) and sum(thing.parent in of_walls for thing in tilemap.objects) > 1


def _is_guessed(tilemap: TileMap) -> bool:
    return not has_builtin_roles(tilemap) and not _states_walls(tilemap)


def _stated_roles(tilemap: TileMap) -> dict[int, Role]:
    return (tilemap.legend.roles if tilemap.legend else {}) | tilemap.roles


def guessed_chips(tilemap: TileMap, chips: Iterable[int]) -> set[int]:
    """Those to which neither the user, the file nor the built-in table gives a role."""
    return set(chips) - _stated_roles(tilemap).keys() if _is_guessed(tilemap) else set()


def builtin_chips(tilemap: TileMap) -> dict[int, int]:
    """For each chip ID that has built-in art in this map, the built-in chip that it is."""
    if uses_builtin(tilemap):
        return builtin_table(tilemap)
    if tilemap.legend and tilemap.characters and not has_own_art(tilemap):
        return {chip: CHIP_OF_ROLE[role] for chip, role in tilemap.legend.roles.items()}
    return {}


def builtin_table(tilemap: TileMap) -> dict[int, int]:
    """The built-in chip for each ID in a map of this kind, whether or not the table applies."""
    return CHIP_OF_CHARACTER if tilemap.characters else {chip: chip for chip in CHIPS}


def builtin_roles(tilemap: TileMap) -> dict[int, Role]:
    """The roles that the built-in table has for a map of this kind, whether or not it applies."""
    return {chip: CHIPS[builtin].role for chip, builtin in builtin_table(tilemap).items()}


def chip_roles(tilemap: TileMap) -> dict[int, Role]:
    """The role of every chip that has one. Any other is floor."""
    roles = builtin_roles(tilemap) if has_builtin_roles(tilemap) else {}
    if _is_guessed(tilemap):
        roles = guessed(tilemap).roles
    return roles | _stated_roles(tilemap)


def has_empty_walls(tilemap: TileMap, roles: Mapping[int, Role]) -> bool:
    """Whether -1 is the wall of this table, whose `chip_roles` are given."""
    is_plain = len(tilemap.layers) == 1 and layer_role(tilemap, tilemap.layers[0]) is None
    return is_plain and roles.get(EMPTY) is Role.SOLID


def used_roles(tilemap: TileMap) -> dict[int, Role]:
    """The role of each chip that the map holds. One that is only in layers with a role has its layer's."""
    roles = chip_roles(tilemap)
    used: dict[int, Role] = {}
    for layer in sorted(tilemap.layers, key=lambda layer: layer_role(tilemap, layer) is None):
        whole = layer_role(tilemap, layer)
        for chip in np.unique(layer.cells).tolist():
            by_layer = whole is not None and chip != layer.blank
            used[chip] = tilemap.roles.get(chip, whole or Role.FLOOR) if by_layer else roles.get(chip, Role.FLOOR)
            used[chip] = layer.roles.get(chip, used[chip])
    return {chip: used[chip] for chip in sorted(used) if chip != EMPTY}


def cell_roles(tilemap: TileMap) -> NDArray[np.uint8]:
    """Each cell's role, indexed [y, x]: that of its topmost chip that is more than floor."""
    roles = chip_roles(tilemap)
    grid = np.zeros((tilemap.height, tilemap.width), np.uint8)
    for layer in tilemap.layers:
        whole = layer_role(tilemap, layer)
        by_layer = whole or layer.name in tilemap.layer_roles
        here = translate(layer.cells, (tilemap.roles if by_layer else roles) | layer.roles, whole or Role.FLOOR)
        is_filled = (layer.cells != layer.blank) & (layer.cells != EMPTY)
        counts = (here != Role.FLOOR) & (is_filled | has_empty_walls(tilemap, roles))
        np.copyto(grid, here, casting="unsafe", where=counts)
    if tilemap.objects:
        fill_zones(grid, zones_of(tilemap.objects), tilemap.geometry())
    return grid


def translate(cells: Cells, table: Mapping[int, int], default: int) -> Cells:
    """Every cell looked up in `table`."""
    keys = np.array([*sorted(table), np.iinfo(np.int32).max], np.int32)
    values = np.array([*(table[key] for key in sorted(table)), default], np.int32)
    indices = np.searchsorted(keys, cells)
    return np.where(keys[indices] == cells, values[indices], np.int32(default))
