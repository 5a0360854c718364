"""The offer to keep a map's choices in a project file, which is never made unasked."""

from functools import partial
from pathlib import Path

from ....app.scene import Command
from ....errors import MapError
from ....formats.project.entries import ART_KEYS, Entries, paths_in
from ....formats.project.reader import FILE_NAME, ProjectFile
from ....formats.project_folder import home_of, up_to_root
from ....i18n import _
from ...common.dialog import Dialog
from ..document.open_map import OpenMap


def offer_project(open_map: OpenMap) -> None:
    from ....formats.project.placing import family_pattern, own_pattern  # most users never need tomlkit

    app, path = open_map.app, open_map.document.path
    if not path or not open_map.document.own_folder:
        app.toast(_("Save the map first, so that it has a file to name."))
        return
    if not open_map.project.unwritten():
        app.toast(_("This map has no choices that are not in {name}.", name=FILE_NAME))
        return
    try:
        project = ProjectFile.above(path) or ProjectFile.read(_home(path, open_map.project.unwritten()) / FILE_NAME)
        patterns = family_pattern(project, path), own_pattern(project, path)
    except MapError as error:
        app.push(Dialog(app, _("{name} was not saved", name=FILE_NAME), str(error)))
        return
    keep = partial(_keep, open_map, project)
    if project.tables_for(path):
        choices = [Command("", _("Add them"), keep)]
    else:
        choices = [Command("", _("For {files}", files=pattern), partial(keep, pattern)) for pattern in patterns]
    choices.append(Command("", _("Not now"), lambda: None))
    text = _(
        "The window, every command and load_map will then agree. Later choices go there too: {path}",
        path=project.path,
    )
    app.push(Dialog(app, _("Keep your choices in {name}?", name=FILE_NAME), text, choices))


def _home(path: Path, choices: Entries) -> Path:
    """A map with no art yet leaves room for it, since a project file cannot name what lies outside its folder."""
    folders = up_to_root(path.parent)
    top = folders[-1]
    art = [file.resolve() for key, value in choices.items() if key.name in ART_KEYS for file in paths_in(value)]
    if not any(file.is_relative_to(top) for file in art):
        return top
    named = [file.resolve() for file in paths_in(tuple(choices.values()))]
    return home_of([folders[0] / path.name, *(file for file in named if file.is_relative_to(top))], top)


def _keep(open_map: OpenMap, project: ProjectFile, pattern: str = "") -> None:
    app = open_map.app
    app.toast(_("Your choices are in {name}.", name=FILE_NAME))
    try:
        open_map.project.write(project, open_map.project.unwritten(), pattern)
    except MapError as error:
        app.toast("")
        app.push(Dialog(app, _("{name} was not saved", name=FILE_NAME), str(error)))
