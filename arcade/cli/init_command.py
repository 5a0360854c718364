"""`gridarcade init`, which writes down what a game's project states about its maps."""

from argparse import Namespace
from pathlib import Path

from ..i18n import _, listed


def init(args: Namespace) -> None:
    from ..formats.load import load_maps
    from ..formats.picture_files import is_folder
    from ..formats.project.reader import FILE_NAME, ProjectFile
    from ..formats.project.writer import save_project
    from ..stated.entries import additions, maps_in, new_file, with_additions
    from ..stated.project import Project

    is_search = is_folder(args.file)
    folder: Path = (args.file if is_search else args.file.parent).resolve()
    former = ProjectFile.above(folder / FILE_NAME)
    project = Project(folder)
    maps = list(maps_in(folder, project)) if is_search else load_maps(args.file)[:1]
    found = additions(maps, former)
    if not found:
        print(_("The project states no further walls or art, so nothing was written. Choose them in the viewer."))
        return
    former = former or new_file(found, project)
    save_project(with_additions(former, found), former)
    for files, _entries, places in found:
        print(listed(map(former.name_of, files)))
        for place in dict.fromkeys(places.values()):
            keys = listed(name for name in places if places[name] == place)
            print("  " + _("{keys}: read from {place}", keys=keys, place=place))
    print(_("Saved as {path}.", path=former.path))
