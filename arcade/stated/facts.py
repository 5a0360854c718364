"""All that a project states about one map."""

from itertools import chain
from typing import NamedTuple

from ..formats.art_tilesets import states_chip_size
from ..tilemap.model import TileMap
from .constants import chip_names
from .numbered import numbered_pictures
from .project import Project
from .sheets import stated_sheets
from .statement import Statement
from .tables import tile_tables


class Facts(NamedTuple):
    art: Statement | None = None
    walls: Statement | None = None  # it has the chips' roles and names


def facts_about(tilemap: TileMap, project: Project) -> Facts:
    """The surest kind of statement wins, and then the nearest. A map's own tilesets or legend win over all."""
    if tilemap.legend or states_chip_size(tilemap):
        return Facts()
    tables = list(tile_tables(project, tilemap))
    of_art = chain(tables, numbered_pictures(project, tilemap), stated_sheets(project, tilemap))
    of_walls = chain(tables, chip_names(project, tilemap))
    art = next((statement for statement in of_art if statement.art), None)
    walls = next((statement for statement in of_walls if statement.roles), None)
    return Facts(art, walls)
