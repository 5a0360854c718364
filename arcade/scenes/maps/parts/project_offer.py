"""The offer to keep a map's choices in a project file, which is never made unasked."""

from functools import partial
from pathlib import Path

from ....app.scene import Command
from ....errors import MapError
from ....formats.project.entries import Entries, paths_in
from ....formats.project.reader import FILE_NAME, ProjectFile
from ....formats.project_folder import home_of, up_to_root
from ....i18n import _
from ...common.dialog import Dialog
from ..document.open_map import OpenMap


def offer_project(open_map: OpenMap, folder: Path | None = None) -> None:
    """A new file goes into `folder`, if the user has chosen one."""
    from ....formats.project.placing import family_pattern, own_pattern  # most users never need tomlkit

    app, path = open_map.app, open_map.document.path
    if not path or not open_map.document.own_folder:
        app.toast(_("Save the map first, so that it has a file to name."))
        return
    if not open_map.project.unwritten():
        app.toast(_("This map has no choices that are not in {name}.", name=FILE_NAME))
        return
    folder = folder or _home(path, open_map.project.unwritten())
    try:
        present = ProjectFile.above(path)
        project = present or ProjectFile.read(folder / FILE_NAME)
        patterns = family_pattern(project, path), own_pattern(project, path)
    except MapError as error:
        app.push(Dialog(app, _("{name} was not saved", name=FILE_NAME), str(error)))
        return
    keep = partial(_keep, open_map, project)
    if project.tables_for(path):
        choices = [Command("", _("Add them"), keep)]
    else:
        choices = [Command("", _("For {files}", files=pattern), partial(keep, pattern)) for pattern in patterns]
    if not present and folder.parent in up_to_root(path.parent):
        higher = partial(offer_project, open_map, folder.parent)
        choices.append(Command("", _("Go one folder up, if your art or other levels are there"), higher))
    choices.append(Command("", _("Not now"), lambda: None))
    text = _(
        "The window, every command and load_map will then agree. Later choices go there too: {path}",
        path=project.path,
    )
    app.push(Dialog(app, _("Keep your choices in {name}?", name=FILE_NAME), text, choices))


def _home(path: Path, choices: Entries) -> Path:
    folders = up_to_root(path.parent)
    top = folders[-1]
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
