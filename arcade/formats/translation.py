"""From a map of characters to a map of numbers, by the built-in table of chips."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from ..i18n import _, listed
from ..tilemap.chips import CHIP_OF_CHARACTER, CHIPS, EMPTY
from ..tilemap.model import Layer, TileMap
from ..tilemap.roles import builtin_chips, chip_roles, translate

LONGEST_KEY = 24


def as_numbers(tilemap: TileMap, states_roles: bool) -> tuple[TileMap, str, list[str]]:
    """The map in built-in IDs, its key, and the losses.

    Characters such as P, @ and S are one built-in chip. They can have IDs of their own only in a format that
    states each chip's role, since elsewhere the ID is all that makes a start a start.
    """
    used = tilemap.chip_counts()
    builtin = builtin_chips(tilemap) if tilemap.legend else CHIP_OF_CHARACTER
    sharers: dict[int, list[int]] = {}
    for chip in used:
        if chip in builtin:
            sharers.setdefault(builtin[chip], []).append(chip)
    if states_roles:
        sharers = {number: [max(chips, key=used.__getitem__)] for number, chips in sharers.items()}
    table = _completed({chip: number for number, chips in sharers.items() for chip in chips}, used)
    numbers = replace(
        tilemap,
        layers=[_renumbered(layer, table) for layer in tilemap.layers],
        characters=False,
        spellings={},
        unknown={table[chip]: spelling for chip, spelling in tilemap.unknown.items() if chip in table},
        legend=None,
        roles={table[chip]: role for chip, role in chip_roles(tilemap).items() if chip in table},
        builtin=bool(builtin_chips(tilemap)),
    )
    key = listed(f"{tilemap.label(chip)!r} = {table[chip]}" for chip in list(used)[:LONGEST_KEY])
    merged = [" ".join(repr(tilemap.label(chip)) for chip in chips) for chips in sharers.values() if len(chips) > 1]
    losses = [_("The characters {names} become one ID.", names=names) for names in merged]
    return numbers, _("Characters became chip IDs: {key}.", key=key), losses


def _renumbered(layer: Layer, table: dict[int, int]) -> Layer:
    roles = {table[chip]: role for chip, role in layer.roles.items() if chip in table}
    return replace(layer, cells=translate(layer.cells, table, EMPTY), roles=roles)


def _completed(table: dict[int, int], characters: Collection[int]) -> dict[int, int]:
    """The table with an ID for each character that it lacks. A digit is itself, and any other gets an unused ID."""
    digits = {chip: chip - ord("0") for chip in characters if chip not in table and chr(chip) in "0123456789"}
    table = table | {chip: digit for chip, digit in digits.items() if digit not in table.values()}
    taken = {*CHIPS, *table.values()}
    unused = (chip for chip in count() if chip not in taken)
    return table | {chip: next(unused) for chip in characters if chip not in table}
