"""The default properties of Tiled's classes, which are kept in the project's file and not in its maps."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import MAX_NESTING
from ...tilemap.scenery import Properties
from ..files import read_file
from . import elements
from .elements import Node
from .files import Links, locate
from .properties import Class, count, merged, typed

Defaults = dict[tuple[str, str], Node]  # by a class's use and name, an element whose properties are its defaults

MAX_MEMBERS = 4096  # of a class, with those of the classes within it
USES = ("map", "tile", "object")  # any other element is a layer


def class_of(node: Node) -> str:
    return node.get("class") or node.get("type", "")


class Classes:
    """The classes of the nearest project that holds the map, in the map's folder or above it."""

    def __init__(self, folder: Path, links: Links) -> None:
        self._folder = locate(folder, ".")
        self._links = links
        self._home = self._folder  # of the project
        self._members: dict[tuple[str, str], Properties] = {}
        self._depth = 0

    def defaults(self, node: Node) -> dict[str, str]:
        """The default properties of a tile, an object or a layer, as text."""
        declared = self._defaults.get(_key(node)) if class_of(node) else None
        return {} if declared is None else declared.properties()

    def inherited(self, node: Node) -> Properties:
        """What an element has from its class."""
        return self._typed(_key(node))

    def own(self, node: Node, folder: Path) -> Properties:
        """What an element sets itself. `folder` is that of its file."""
        return typed(node, folder, self._of_property)

    def properties(self, node: Node, folder: Path) -> Properties:
        return merged(self.inherited(node), self.own(node, folder))

    def _of_property(self, name: str) -> Class:
        key = "property", name
        return Class(self._typed(key), self._defaults.get(key, Node("class")) if name else Node("class"))

    def _typed(self, key: tuple[str, str]) -> Properties:
        if key in self._members:
            return self._members[key]
        self._members[key] = {}  # so that a class which holds itself comes to an end
        _use, name = key
        if not name or key not in self._defaults:
            return {}
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise PastLimit(_("The project's classes are nested past the limit of {limit}.", limit=MAX_NESTING))
        members = self._members[key] = self.own(self._defaults[key], self._home)
        self._depth -= 1
        if count(members) > MAX_MEMBERS:
            cause = _("The class {name!r} is past the limit of {limit:,} members.", name=name[:40], limit=MAX_MEMBERS)
            raise PastLimit(cause)
        return members

    @cached_property
    def _defaults(self) -> Defaults:
        for folder in (self._folder, *self._folder.parents):
            for path in sorted(folder.glob("*.tiled-project")):
                try:
                    project = json.loads(_text(path))
                    held = [locate(folder, name) for name in project.get("folders") or ["."]]
                    if folder == self._folder or any(map(self._folder.is_relative_to, held)):
                        self._links.watch(path)
                        self._home = folder
                        return self._object_types(project, folder) | _classes(project)
                except _DAMAGED as error:
                    self._links.complain(path, error)
        return {}

    def _object_types(self, project: dict[str, Any], folder: Path) -> Defaults:
        """Before Tiled 1.9, a project named a file of these instead."""
        if not (link := project.get("objectTypesFile")):
            return {}
        path = locate(folder, link)
        self._links.watch(path)
        try:
            if path.suffix.lower() == ".json":
                kinds = {kind["name"]: _members(kind.get("properties", [])) for kind in json.loads(_text(path))}
            else:
                kinds = {
                    kind.get("name", ""): _members(
                        [{**one.attrib, "value": one.get("default", "")} for one in kind.all("property")]
                    )
                    for kind in elements.parse(_text(path)).all("objecttype")
                }
        except _DAMAGED as error:
            self._links.complain(path, error)
            return {}
        return {(use, name): members for name, members in kinds.items() for use in ("tile", "object")}


_DAMAGED = (MapError, ValueError, TypeError, KeyError, AttributeError, RecursionError)


def _key(node: Node) -> tuple[str, str]:
    return node.tag if node.tag in USES else "layer", class_of(node)


def _text(path: Path) -> str:
    return read_file(path).decode("utf-8-sig")


def _classes(project: dict[str, Any]) -> Defaults:
    return {
        (use, kind["name"]): _members(kind.get("members", []))
        for kind in project.get("propertyTypes", [])
        for use in ["property", *kind.get("useAs", [])]
    }


def _members(members: list[dict[str, Any]]) -> Node:
    node = Node("class")
    stated = [{"propertytype": one.get("propertyType"), **one} for one in members if "value" in one]
    from .from_json import properties_node  # few maps have a project with classes

    node.append(properties_node(stated))
    return node
