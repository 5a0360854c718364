"""Giving a role to chips, to all but some, or to a whole layer. Each choice is remembered for the map."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from ....app.scene import Command
from ....formats.project.entries import EntryKey, short_name
from ....i18n import N_, _, ngettext
from ....tilemap.chips import Role, role_name
from ....tilemap.model import Layer
from ....tilemap.roles import layer_role
from ...common.dialog import Dialog
from ...common.prompt import Prompt
from ..document.legend_rows import LayerChip
from ..document.open_map import OpenMap

ROLE_MEANINGS = {
    Role.FLOOR: N_("Floor: can be walked on"),
    Role.SOLID: N_("Solid: blocks the way"),
    Role.HAZARD: N_("Hazard: kills, like water or spikes"),
    Role.START: N_("Start: where you begin"),
    Role.EXIT: N_("Exit: wins a walk"),
    Role.FOOD: N_("Food: is picked up, like a coin"),
    Role.PORTAL: N_("Portal: leads to the next with its ID"),
    Role.PLATFORM: N_("Platform: blocks only from above"),
}


def set_roles(open_map: OpenMap, roles: dict[int, Role], layer: str | None = None) -> None:
    if layer is None:
        open_map.analysis.census.roles.update(roles)  # at once, as the next census takes a while
    open_map.document.set_roles(roles, layer)


def give_roles(open_map: OpenMap, roles: Mapping[LayerChip, Role]) -> None:
    for layer in dict.fromkeys(each.layer for each in roles):
        set_roles(open_map, {each.chip: role for each, role in roles.items() if each.layer == layer}, layer)


def role_of(open_map: OpenMap, chip: LayerChip) -> Role:
    counted = next((row.role for row in open_map.analysis.census.legend if row.subject == chip), Role.FLOOR)
    chosen = chip.chosen_role(open_map.tilemap)
    return counted if chosen is None else chosen


def make_others_solid(open_map: OpenMap, chips: Collection[LayerChip]) -> None:
    """The others of their layers. These keep their roles, unless they were solid too."""
    layers = {chip.layer for chip in chips}
    others = [row.subject for row in open_map.analysis.census.legend if row.subject.layer in layers]
    kept = {chip: role_of(open_map, chip) for chip in chips}
    open_ones = {chip: Role.FLOOR if role is Role.SOLID else role for chip, role in kept.items()}
    give_roles(open_map, dict.fromkeys(others, Role.SOLID) | open_ones)


def ask_role(
    open_map: OpenMap, chips: Sequence[LayerChip], start_marking: Callable[[], object], given: Callable[[], object]
) -> None:
    alone = len(chips) == 1
    several = ngettext("What does this {count:,} chip do?", "What do these {count:,} chips do?", len(chips))
    title = _("What does {chip} do?", chip=_described(open_map, chips[0])) if alone else several
    others = _("All but this one is solid") if alone else _("All but these are solid")

    def give(role: Role) -> None:
        give_roles(open_map, dict.fromkeys(chips, role))
        given()

    def close_others() -> None:
        make_others_solid(open_map, chips)
        given()

    choices = [
        *(Command("", _(ROLE_MEANINGS[role]), partial(give, role)) for role in Role),
        Command("o", others, close_others),
        Command("x", _("Mark several chips, to give them one role"), start_marking),
        Command("l", _("Give a whole layer a role"), partial(_ask_layer, open_map)),
    ]
    if alone:
        choices.append(Command("n", _("Give it a name"), partial(ask_name, open_map, chips[0])))
    dialog = Dialog(open_map.app, title, choices=choices)
    dialog.list.index = role_of(open_map, chips[0])
    open_map.app.push(dialog)


def _described(open_map: OpenMap, chip: LayerChip) -> str:
    label = open_map.document.describe(chip.chip)
    return label if chip.layer is None else f"{label} ({short_name(chip.layer)})"


def ask_name(open_map: OpenMap, chip: LayerChip) -> None:
    def name(text: str) -> None:
        open_map.document.choose({EntryKey("names", chip.chip, chip.layer): text.strip() or None})

    now = open_map.tilemap.chip_name(chip.chip, chip.layer_in(open_map.tilemap))
    open_map.app.push(Prompt(open_map.app, _("Give it a name"), _described(open_map, chip), name, now))


def _ask_layer(open_map: OpenMap) -> None:
    tilemap = open_map.tilemap
    choices = []
    for layer in reversed(tilemap.layers):
        role = layer_role(tilemap, layer)
        name = layer.name or _("(no name)")
        label = name if role is None else _("{layer} ({role})", layer=name, role=role_name(role))
        choices.append(Command("", label, partial(_ask_layer_role, open_map, layer)))
    open_map.app.push(Dialog(open_map.app, _("Which layer?"), choices=choices))


def _ask_layer_role(open_map: OpenMap, layer: Layer) -> None:
    meanings = [*ROLE_MEANINGS.items(), (None, N_("Forget the role that you gave this layer"))]
    choices = [Command("", _(text), partial(open_map.document.set_layer_role, layer, role)) for role, text in meanings]
    dialog = Dialog(open_map.app, _("What does every chip in {name} do?", name=layer.name), choices=choices)
    dialog.list.index = layer_role(open_map.tilemap, layer) or Role.FLOOR
    open_map.app.push(dialog)
