"""What a Tiled map's author meant tiles, layers and objects to do, from the words that they chose."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...tilemap.chips import Role
from ...tilemap.model import TileMap
from ...tilemap.names import split_name
from ...tilemap.objects import MapObject
from .classes import Classes, class_of
from .elements import Node

_WORDS = {
    Role.SOLID: "solid wall collision collide collider collidable block blocked blocker blocking obstacle impassable",
    Role.HAZARD: "hazard danger deadly kill death damage spike lava water trap pit",
    Role.START: "start spawn spawnpoint playerstart player hero",
    Role.EXIT: "exit goal finish",
    Role.FOOD: "food coin collectible pickup",
    Role.PORTAL: "portal teleport teleporter",
    Role.FLOOR: "floor walkable passable",
}
ROLE_OF_WORD = {word: role for role, words in _WORDS.items() for word in words.split()}
# Beside one of these, a word has another sense: "no collision", "wall shadows", "enemy spawn".
_OTHER_SENSE = "no non not background bg decor decoration shadow enemy monster npc item"
YES, NO = ("true", "yes", "1", ""), ("false", "no", "0")
KINDS_OF_HAZARD = {"spike", "lava", "water", "trap", "pit"}  # what is not water may still be deadly


class Claim(NamedTuple):
    """A statement that something has a role, or does not have it. An earlier claim wins over a later one."""

    role: Role | None
    holds: bool = True
    name: str = ""  # of the property that says so, which hides an inherited one of that name


def tile_claims(node: Node, classes: Classes) -> list[Claim]:
    """Its properties and class, and then that it is solid if it has a collision shape."""
    claims = _stated(node, classes.defaults(node))
    shaped = any(not shape.all("point") for shape in node.first("objectgroup").all("object"))
    return [*claims, Claim(Role.SOLID)] if shaped else claims


def layer_role(node: Node, classes: Classes, group_role: Role | None) -> Role | None:
    """Only solid is taken from a name, since a layer named "water" often lies under the whole of the land."""
    named = Role.SOLID if role_named(node.get("name", "")) == Role.SOLID else None
    return role_of([*_stated(node, classes.defaults(node)), Claim(named), Claim(group_role)])


def object_role(thing: MapObject, node: Node, classes: Classes, tile: list[Claim]) -> Role | None:
    """As in Tiled, an object's own properties hide its tile's, and those hide its class's."""
    of_tile = {claim.name for claim in tile}
    defaults = {name: text for name, text in classes.defaults(node).items() if name not in of_tile}
    return _role_of_object(thing, _stated(node, defaults), tile)


def edited_role(thing: MapObject, tilemap: TileMap) -> Role | None:
    """The role that a new or changed object will have once it is saved and read again."""
    properties = {name: str(value) for name, value in thing.properties.items() if value != ""}
    of_tile = tilemap.legend.roles.get(thing.chip) if tilemap.legend and thing.chip is not None else None
    return _role_of_object(thing, _claims(thing.name, thing.kind, _of_properties(properties)), [Claim(of_tile)])


def _role_of_object(thing: MapObject, own: list[Claim], tile: list[Claim]) -> Role | None:
    role = role_of([*own, Claim(role_named(thing.name)), *tile, Claim(thing.parent.role if thing.parent else None)])
    is_route = not thing.closed and role in (Role.START, Role.FOOD)  # a line named "player" or "coins"
    return None if is_route or thing.shape == "text" else role


def role_of(claims: Iterable[Claim]) -> Role | None:
    """The first role that no earlier claim denies or hides. If a role was overruled, or solid denied, it is floor."""
    denied: set[Role] = set()
    seen: set[str] = set()
    overruled = False
    for role, holds, name in claims:
        hidden = name in seen
        if name:
            seen.add(name)
        if role is None:
            continue
        if holds and not hidden and role not in denied:
            return role
        if holds:
            overruled = True
        elif not hidden:
            denied.add(role)
    return Role.FLOOR if overruled or Role.SOLID in denied else None


def _stated(node: Node, defaults: Mapping[str, str]) -> list[Claim]:
    filled = {name: text for name, text in defaults.items() if text}  # an empty default is a field left to fill in
    return _claims(node.get("name", ""), class_of(node), [*_of_properties(node.properties()), *_of_properties(filled)])


def _claims(name: str, kind: str, of_properties: list[Claim]) -> list[Claim]:
    claims = [*of_properties, Claim(role_named(kind))]
    if Role.START in (role_named(kind), role_named(name)):
        # A player's "damage" or "collides" describes the player, and not the place where it starts.
        return [claim for claim in claims if role_named(claim.name) in (None, Role.START)]
    return claims


def _of_properties(properties: Mapping[str, str]) -> list[Claim]:
    """Those that give a role come before those that deny one."""
    return sorted((_of_property(name, text) for name, text in properties.items()), key=lambda one: not one.holds)


def _of_property(name: str, text: str) -> Claim:
    role = role_named(name)
    value = text.strip().lower()
    if name.lower() in ("role", "type", "kind", "class"):
        return Claim(role_named(text), True, name)
    if role is None or value not in YES + NO:
        return Claim(None, name=name)
    if role == Role.FLOOR:
        return Claim(Role.SOLID, value in NO, name)
    if value in NO and KINDS_OF_HAZARD.intersection(_words(name)):
        return Claim(None, name=name)
    return Claim(role, value in YES, name)


def _words(name: str) -> list[str]:
    return [word.removesuffix("s") for word in split_name(name) if not word.isdecimal()]


def role_named(name: str) -> Role | None:
    """The role of the last word that has one: a "water wall" is a wall."""
    words = _words(name)
    if set(words).intersection(_OTHER_SENSE.split()):
        return None
    return next((ROLE_OF_WORD[word] for word in reversed(words) if word in ROLE_OF_WORD), None)
