"""LDtk's files, as a format: a project (.ldtk) has a map for each level, and a level's own file (.ldtkl) has one."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import MAX_FILE_BYTES, MAX_NESTING, check_elements
from ...tilemap.model import TileMap
from ..files import read_file, read_if_present
from ..format import Format, MapFile
from ..losses import first_few
from ..text.document import Document
from ..tiled.files import locate
from ..tiled.from_json import bad_json
from .level import LevelReader
from .project import Definitions, project_of_level
from .values import Json

OLDEST = (0, 8)  # the first version to write intGridCsv


def recognises(file: MapFile) -> bool:
    marks = ('"layerInstances"', '"LDtk Project JSON"')
    return bool(re.match(r"\s*\{", file.text)) and any(mark in file.text for mark in marks)


def read(file: MapFile) -> list[TileMap]:
    with _explained():
        document = _decoded(file.text)
        project, maps = _project(document, file.path) if "defs" in document else _one_level(document, file.path)
    for tilemap in maps:
        tilemap.scenery.files += project.missing
        tilemap.notices += [_("The image {path} is missing.", path=path) for path in project.missing]
    return maps


def rewrite(file: MapFile, tilemap: TileMap) -> bytes:
    raise MapError(_("Only LDtk can redo the tiles that its rules place, so an LDtk level is saved as a new file."))


def _project(document: Json, path: Path) -> tuple[Definitions, list[TileMap]]:
    _check_version(document)
    project = Definitions(document["defs"], path.parent)
    maps: list[TileMap] = []
    absent: list[Path] = []
    bytes_read = 0
    for prefix, level in _levels(document):
        if level["layerInstances"] is not None:
            tilemap = LevelReader(level, project).tilemap
        else:
            own_file = locate(path.parent, level["externalRelPath"])
            data = read_if_present(own_file)
            if data is None:
                absent.append(own_file)
                continue
            bytes_read += len(data)
            if bytes_read > MAX_FILE_BYTES:
                cause = _("The project's levels are past the limit of {limit} MiB in all.", limit=MAX_FILE_BYTES >> 20)
                raise PastLimit(cause)
            with _explained(own_file):
                tilemap = LevelReader(_decoded(Document(data).text), project).tilemap
            tilemap.scenery.files.append(own_file)
        tilemap.name = prefix + tilemap.name
        maps.append(tilemap)
    missing = _("The files of these levels are missing: {names}.", names=first_few([str(one) for one in absent], 3))
    if not maps:
        raise MapError(missing if absent else _("The LDtk project has no levels."))
    for tilemap in maps if absent else ():
        tilemap.notices.append(missing)
        tilemap.scenery.files += absent
    return project, maps


def _check_version(document: Json) -> None:
    version = str(document.get("jsonVersion", ""))[:20]
    if version and tuple(map(int, re.findall("[0-9]+", version))) < OLDEST:
        raise MapError(_("This project is from LDtk {version}. Save it again in LDtk 0.8 or later.", version=version))


def _levels(document: Json) -> Iterator[tuple[str, Json]]:
    """Each level, with a prefix for its name. That is its world's name if the project has several worlds."""
    worlds = [world for world in (document, *(document.get("worlds") or [])) if world.get("levels")]
    for world in worlds:
        prefix = f"{world.get('identifier', 'World')}/" if len(worlds) > 1 else ""
        for level in world["levels"]:
            yield prefix, level


def _one_level(level: Json, path: Path) -> tuple[Definitions, list[TileMap]]:
    """LDtk keeps levels' files in a folder that is named after their project, and lies beside it."""
    folder = locate(path.parent, "..")
    home = folder / f"{locate(path.parent, '.').name}.ldtk"
    try:
        with _explained():
            project = Definitions(_decoded(Document(read_file(home)).text)["defs"], folder)
            tilemap = LevelReader(level, project).tilemap
    except MapError:
        project = project_of_level(level, folder)
        tilemap = LevelReader(level, project).tilemap
        tilemap.notices.append(
            _("The level was read without its project, {home}, which names and colours its values.", home=home)
        )
    tilemap.scenery.files.append(home)
    return project, [tilemap]


def _decoded(text: str) -> Json:
    check_elements(0, text.count("{"))  # before decoding, which takes many times the memory of the text
    document: Json = json.loads(text)
    return document


@contextmanager
def _explained(path: Path | None = None) -> Iterator[None]:
    """Every fault as a MapError. `path` is the file that it is in, if that is not the one being opened."""
    try:
        yield
    except MapError as error:
        error.path = error.path or path
        raise
    except json.JSONDecodeError as error:
        raise bad_json(error, path) from None
    except RecursionError:
        raise PastLimit(_("Brackets are nested past the limit of {limit}.", limit=MAX_NESTING), path=path) from None
    except KeyError as error:
        cause = _("The file is not laid out as LDtk's are: {key} is missing.", key=str(error)[:40])
        raise MapError(cause, path=path) from None
    except (TypeError, AttributeError, ValueError, IndexError, OverflowError):
        raise MapError(_("The file is not laid out as LDtk's are: a value is of the wrong kind."), path=path) from None


LDTK = Format(recognises, read, rewrite=rewrite)
