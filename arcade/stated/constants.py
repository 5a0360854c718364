"""An enum, or a run of constants, that names a map's chips. The names give the roles."""

from collections.abc import Iterator

from ..formats.source.parsing.strings import Text
from ..formats.source.parsing.symbols import Definition
from ..tilemap.chips import Role
from ..tilemap.model import TileMap
from ..tilemap.names import named_role, role_words
from .code import CodeFile
from .project import Project
from .statement import Statement, covers, names_tiles, words_of

_MEASURES = {"size", "width", "height", "w", "h", "x", "y", "row", "col", "count", "num", "max", "min", "speed"}
_WIDEST_GAP = 2  # lines, from one constant of a run to the next


def chip_names(project: Project, tilemap: TileMap) -> Iterator[Statement]:
    """The enums and runs of constants that name the map's chips.

    Any short enum covers a map of 0, 1 and 2, so it must also name a wall of the map, and be about tiles.
    """
    for code in project.code_with("|".join(role_words(Role.SOLID))):
        for members in [*code.source.names.enums.values(), *_runs(code)]:
            names = _names(code, members, tilemap.characters)
            roles = {chip: role for chip, name in names.items() if (role := named_role(name)) is not None}
            if Role.SOLID not in roles.values() or not covers(names, tilemap):
                continue
            used = {roles.get(chip) for chip in tilemap.chip_counts()}
            if Role.SOLID in used and _is_about_tiles(members):
                yield Statement(code.place(members[0].position), roles=roles, names=names)


def _is_about_tiles(members: list[Definition]) -> bool:
    """NONE is a floor beside WALL, but a list of spells may have NONE and BARRIER too."""
    floors = [member for member in members if named_role(member.name) is Role.FLOOR]
    if not any("wall" in words_of(member.name) for member in members):
        floors = [member for member in floors if "none" not in words_of(member.name)]
    return bool(floors) or all(names_tiles(f"{member.owner} {member.name}") for member in members)


def _names(code: CodeFile, members: list[Definition], characters: bool) -> dict[int, str]:
    names: dict[int, str] = {}
    for member in members:
        value = code.source.value_of(member)
        if characters and isinstance(value, Text) and len(value.value) == 1:
            names.setdefault(ord(value.value), member.name)
        elif not characters and isinstance(value, int) and value >= 0 and not words_of(member.name) & _MEASURES:
            names.setdefault(value, member.name)
    return names


def _runs(code: CodeFile) -> Iterator[list[Definition]]:
    """Constants that stand together, each with a value of its own."""
    in_enums = {member.position for enum in code.source.names.enums.values() for member in enum}
    run: dict[object, Definition] = {}
    last_line = 0
    for constant in code.constants:
        if constant.position in in_enums or not _is_constant(code, constant) or words_of(constant.name) & _MEASURES:
            continue
        value = code.source.value_of(constant)
        if not isinstance(value, int | Text):
            continue
        key = value.value if isinstance(value, Text) else value
        line = code.source.line_at(constant.position)
        if key in run or line > last_line + _WIDEST_GAP:
            yield list(run.values())
            run = {}
        run[key] = constant
        last_line = line
    yield list(run.values())


def _is_constant(code: CodeFile, definition: Definition) -> bool:
    is_macro = definition.name in code.source.names.macros
    return is_macro or definition.name.isupper() or bool(words_of(definition.type) & {"const", "constexpr", "final"})
