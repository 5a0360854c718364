"""From a file to all that the viewer needs for a first frame. Nothing here touches the window or the store."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from ....editing.history import snapshot
from ....errors import MapError, SkippedMap
from ....formats.atomic import clear_leftovers
from ....formats.load import pick_map, with_layers
from ....formats.project.entries import EntryKey
from ....formats.project.misspellings import misspellings
from ....formats.project.reader import places_above, stated_for
from ....formats.rematch import Known, find_again
from ....formats.stack import joined
from ....i18n import _, sentences
from ....render.mapview import MapView
from ....storage.map_choices import MapChoices
from ....storage.old_names import carry_over_choices
from ....tilemap.model import TileMap
from ....tilemap.roles import settle
from ....ui.theme import Theme
from .analysis import Census
from .map_document import Contents
from .watcher import Watcher

Progress = Callable[[str], object]  # is told each stage as it begins
Pick = str | int | Known | None


@dataclass
class Reading(Contents):
    view: MapView
    census: Census
    watcher: Watcher = field(default_factory=Watcher)

    @classmethod
    def of(cls, tilemap: TileMap, choices: MapChoices, theme: Theme) -> "Reading":
        choices.apply(tilemap)
        settle(tilemap)
        view = MapView(tilemap, theme.name, theme.background, sky=True)
        _unused = view.animated  # it looks at every cell, so it is worked out here and not in a frame
        return cls(tilemap, snapshot(tilemap), choices, [], 0, view, Census.of(tilemap, view))


def read(
    path: Path, choices: MapChoices, theme: Theme, pick: Pick = None, progress: Progress = lambda stage: None
) -> Reading:
    # First, so that a save during the load is not missed.
    watcher = Watcher([path, *places_above(path), *choices.art.paths])
    choices.follow(stated_for(path))
    progress(_("Reading the cells"))
    maps = choices.read_maps(path)
    carry_over_choices(choices, maps, path)
    clear_leftovers(path.resolve().parent)
    usual = pick_map(maps, choices.stated.get(EntryKey("pick")))
    choices.follow_layers(usual.name)
    if pick is None and usual is not maps[0]:
        pick = choices.stated[EntryKey("pick")]
    if choices.joined:
        maps = [joined(maps)]
        pick = None
    main = _same_map(maps, pick, path) if isinstance(pick, Known) else pick_map(maps, pick)
    if "" in choices.layers:  # given before the name of the map was known
        layers = dict(choices.layers)
        layers[main.name] = layers.pop("")
        choices = replace(choices, layers=layers)
    sources = [] if choices.joined else [(Path(file), name) for file, name in choices.layers.get(main.name, [])]
    watcher.add(file for file, _name in sources)
    tilemap = with_layers(main, sources)
    watcher.add(header for origin in tilemap.origins for header, _data in origin.included or ())
    progress(_("Drawing {width}x{height} cells", width=tilemap.width, height=tilemap.height))
    reading = Reading.of(tilemap, choices, theme)
    tilemap.notices += misspellings(path, choices.stated, tilemap)
    watcher.add(reading.view.files)
    return replace(reading, watcher=watcher, names=[each.name for each in maps], index=maps.index(main))


def _same_map(maps: list[TileMap], known: Known, path: Path) -> TileMap:
    if (place := find_again(known, maps)) is None:
        skipped = [notice for notice in maps[0].notices if isinstance(notice, SkippedMap)]
        raise MapError(
            sentences(_("The map {name} is no longer in the file.", name=known.name), *skipped[:1]), path=path
        )
    return maps[place]
