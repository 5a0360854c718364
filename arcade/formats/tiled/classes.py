"""The default properties of Tiled's classes, which are kept in the project's file and not in its maps."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

from ...errors import MapError
from ..files import read_file
from . import elements
from .elements import Node
from .files import Links, locate

Defaults = dict[tuple[str, str], dict[str, str]]  # by what the class is used as, and its name


def class_of(node: Node) -> str:
    return node.get("class") or node.get("type", "")


class Classes:
    """Those of the nearest project, in a map's folder or above it, that holds the map."""

    def __init__(self, folder: Path, links: Links) -> None:
        self._folder, self._links = locate(folder, "."), links

    def defaults(self, node: Node) -> dict[str, str]:
        """Of a tile, an object or a layer."""
        use = node.tag if node.tag in ("tile", "object") else "layer"
        return self._defaults.get((use, name), {}) if (name := class_of(node)) else {}

    @cached_property
    def _defaults(self) -> Defaults:
        for folder in (self._folder, *self._folder.parents):
            for path in sorted(folder.glob("*.tiled-project")):
                try:
                    project = json.loads(_text(path))
                    held = [locate(folder, name) for name in project.get("folders") or ["."]]
                    if folder == self._folder or any(map(self._folder.is_relative_to, held)):
                        self._links.watch(path)
                        return self._object_types(project, folder) | _classes(project)
                except _DAMAGED as error:
                    self._links.complain(path, error)
        return {}

    def _object_types(self, project: dict[str, Any], folder: Path) -> Defaults:
        """Before Tiled 1.9, a project named a file of these instead."""
        if not (source := project.get("objectTypesFile")):
            return {}
        self._links.watch(path := locate(folder, source))
        try:
            if path.suffix.lower() == ".json":
                kinds = {kind["name"]: _members(kind.get("properties", [])) for kind in json.loads(_text(path))}
            else:
                kinds = {
                    kind.get("name", ""): {one.get("name", ""): one.get("default", "") for one in kind.all("property")}
                    for kind in elements.parse(_text(path)).all("objecttype")
                }
        except _DAMAGED as error:
            self._links.complain(path, error)
            return {}
        return {(use, name): members for name, members in kinds.items() for use in ("tile", "object")}


_DAMAGED = (MapError, ValueError, TypeError, KeyError, AttributeError, RecursionError)


def _text(path: Path) -> str:
    return read_file(path).decode("utf-8-sig")


def _classes(project: dict[str, Any]) -> Defaults:
    return {
        (use, kind["name"]): _members(kind.get("members", []))
        for kind in project.get("propertyTypes", [])
        for use in kind.get("useAs", [])
    }


def _members(members: list[dict[str, Any]]) -> dict[str, str]:
    return {str(one["name"]): str(one["value"]) for one in members if isinstance(one.get("value"), str | int | float)}
