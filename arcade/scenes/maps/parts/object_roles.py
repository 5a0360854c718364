"""Giving a role to one of a map's objects, or to all of its class or name."""

import math
from functools import partial

from ....app.scene import Command
from ....formats.project.entries import EntryKey
from ....grid import Point
from ....i18n import _
from ....tilemap.chips import Role, role_name
from ....tilemap.objects import MapObject
from ...common.dialog import Dialog
from ..document.open_map import OpenMap
from .role_choice import ROLE_MEANINGS

MOST_LISTED = 100


def ask_object(open_map: OpenMap, cell: Point | None) -> None:
    """Those nearest to the cell come first."""
    things = list(open_map.tilemap.objects)
    if cell:
        spot = open_map.view.cell_center(cell)
        things.sort(key=lambda thing: math.dist(thing.rect.center, spot))
    choices = [Command("", _listed(thing), partial(_ask_role, open_map, thing)) for thing in things[:MOST_LISTED]]
    open_map.app.push(Dialog(open_map.app, _("Which object?"), choices=choices))


def _label(thing: MapObject) -> str:
    return " ".join(filter(None, [thing.name or thing.kind or thing.layer, f"#{thing.id}"]))


def _listed(thing: MapObject) -> str:
    return _("{layer} ({role})", layer=_label(thing), role=role_name(thing.role)) if thing.role else _label(thing)


def _ask_role(open_map: OpenMap, thing: MapObject) -> None:
    roles = [role for role in Role if role is not Role.PORTAL]  # portals pair up by their chips
    choices = [Command("", _(ROLE_MEANINGS[role]), partial(_ask_which, open_map, thing, role)) for role in roles]
    dialog = Dialog(open_map.app, _("What does {chip} do?", chip=_label(thing)), choices=choices)
    dialog.list.index = roles.index(thing.role) if thing.role in roles else 0
    open_map.app.push(dialog)


def _ask_which(open_map: OpenMap, thing: MapObject, role: Role) -> None:
    own = EntryKey("objects", thing.id if isinstance(thing.id, int) else f"#{thing.id}")

    def give(key: EntryKey) -> None:
        open_map.document.choose({own: None} | {key: role.name.lower()})

    word = thing.name or thing.kind
    if not word:
        give(own)
        return
    choices = [
        Command("", _("Every object called {name}", name=word), partial(give, EntryKey("objects", word))),
        Command("", _("This one alone"), partial(give, own)),
    ]
    open_map.app.push(Dialog(open_map.app, _(ROLE_MEANINGS[role]), choices=choices))
