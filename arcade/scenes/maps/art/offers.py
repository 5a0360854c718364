"""The likeliest art for a map, out of its project's pictures. Nothing here touches the window or the store."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ....errors import MapError
from ....formats.art_tilesets import dress, highest_usual_chip, likely_sizes, sheet_tilesets, states_chip_size
from ....formats.picture_files import picture_size
from ....stated.facts import facts_about
from ....stated.project import Project
from ....stated.statement import Statement, names_tiles, words_of
from ....tilemap.art import LARGEST_CHIP, Art
from ....tilemap.chips import Role
from ....tilemap.model import TileMap
from ....tilemap.roles import chip_roles, is_collision_mask
from ....tilemap.tileset import Size
from .seams import seen_chip_size, seen_gaps

MOST_OFFERS = 9
MOST_SHEETS = 200
MOST_FOLDERS = 100
LARGEST_SHEET = 4096 * 4096
OTHER_WORDS = {"player", "hero", "chara", "character", "enemy", "monster", "title", "button", "font", "icon", "logo"}
ROLE_NAMES = {Role.SOLID: ("wall", "brick", "block"), Role.FLOOR: ("floor", "ground")}
LARGEST_TILE, LEAST_TILES_ALIKE = 128, 4  # so many small pictures of one size are tiles, and not sheets

# What speaks for a candidate. Having a picture for every chip counts 1.
NAMED_LIKE_THE_MAP = 1.0
TILE_NAME = 0.4
TILE_FOLDER = 0.15
ALL_PICTURES_USED = 0.3
MATCHED_BY_NAME = 0.55
SHIFTED = -0.05  # a first ID other than 0
OTHER_NAME = -0.9  # such as "player"

LEAST_COVER = 0.5
LEAST_SCORE = 0.75
USUAL_MULTIPLE = 16  # of a chip's side


@dataclass
class Offer:
    art: Art
    layer_art: dict[str, Art] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)  # to stack as layers first, from the bottom up
    place: str = ""  # where the project states it; nothing for a guess
    walls: Statement | None = None

    def worn_by(self, tilemap: TileMap) -> TileMap:
        """A copy that shares the map's cells."""
        layers = [replace(layer) for layer in tilemap.layers]
        roles = (self.walls.roles if self.walls else {}) | tilemap.roles
        worn = replace(tilemap, layers=layers, builtin=False, roles=roles)
        dress(worn, self.art, self.layer_art)
        for layer in layers:
            layer.visible &= not is_collision_mask(worn, layer)
        return worn

    @property
    def main_art(self) -> Art:
        return next(iter(self.layer_art.values()), self.art)


def find_offers(tilemap: TileMap, project: Project) -> list[Offer]:
    """What the project states, and then the guesses from the best down. Each has the roles that it states."""
    art, walls = facts_about(tilemap, project)
    offers = [Offer(art.art, place=art.place)] if art else []
    offers += map(Offer, _guesses(tilemap, project.pictures, walls.names if walls else {}, MOST_OFFERS))
    if len(tilemap.layers) > 1:
        offers = [*_each_layer_in_its_own(tilemap, project), *offers]
    if walls and not art:
        offers.append(Offer(Art(), place=walls.place))
    return [replace(offer, walls=walls) for offer in offers]


def fitted(art: Art, tilemap: TileMap) -> Art:
    """With its chip size and any gaps settled. Raises MapError if its sheet cannot be read."""
    if art.chip or not art.sheets or art.sheets[0].is_dir():
        return art
    is_open = not (art.margin or art.spacing or states_chip_size(tilemap))
    return (seen_gaps(art) if is_open else None) or replace(art, chip=seen_chip_size(art, tilemap))


def _each_layer_in_its_own(tilemap: TileMap, project: Project) -> list[Offer]:
    arts = {}
    places = []
    stated_chip = None
    guessed = []
    paths = {part.name: part.path for part in tilemap.parts}
    for layer in tilemap.layers:
        alone = replace(tilemap, name=layer.name, layers=[layer], path=paths.get(layer.name, tilemap.path))
        stated = facts_about(alone, project).art
        named = [path for path in project.pictures if _named_alike(layer.name, path, path.parent)]
        if stated and stated.art.paths[0] in named:
            arts[layer.name] = stated.art
            places.append(stated.place)
            stated_chip = stated_chip or stated.art.chip
        elif guesses := _guesses(alone, named, {}, 1):
            arts[layer.name] = guesses[0]
            guessed.append(layer.name)
    for name in guessed:
        if stated_chip in likely_sizes(arts[name], 0):  # the layers of one level share a grid
            arts[name] = replace(arts[name], chip=stated_chip)
    return [Offer(Art(), arts, place=next(iter(places), ""))] if len(arts) > 1 else []


def _guesses(tilemap: TileMap, pictures: list[Path], names: dict[int, str], most: int) -> list[Art]:
    counts = tilemap.chip_counts()
    if not counts:
        return []

    def best(arts: Iterable[Art]) -> list[Art]:
        scores = {art: score for art in arts if (score := _score(art, tilemap, counts)) >= LEAST_SCORE}
        return sorted(scores, key=lambda art: -scores[art])[:most]

    arts = []
    for rough in best([*_candidates(tilemap, pictures, counts), *_by_name(tilemap, pictures, names)]):
        with suppress(MapError):
            art = rough if rough.spacing else fitted(replace(rough, chip=None), tilemap)
            arts += [art, replace(art, first_id=1)] if art.sheets and not art.first_id else [art]
    return best(arts)


def _candidates(tilemap: TileMap, pictures: list[Path], counts: dict[int, int]) -> Iterator[Art]:
    folders = [folder for folder, count in Counter(path.parent for path in pictures).items() if count > 1]
    for folder in sorted(folders, key=lambda path: not names_tiles(path.name))[:MOST_FOLDERS]:
        art = Art((folder,))
        yield art
        if _named_alike(tilemap.name, folder) and (shown := _shown(art, tilemap)):
            yield replace(art, first_id=min(counts) - min(shown))
    if tilemap.characters:
        return  # a sheet's order says nothing about characters
    highest = highest_usual_chip(tilemap)
    paths = sorted(pictures, key=lambda path: not names_tiles(path.name))[:MOST_SHEETS]
    sizes = {path: size for path in paths if path.suffix.lower() != ".jpg" and (size := picture_size(path))}
    alike = Counter((path.parent, size) for path, size in sizes.items() if max(size) <= LARGEST_TILE)
    for path, size in sizes.items():
        if size[0] * size[1] <= LARGEST_SHEET and alike[path.parent, size] < LEAST_TILES_ALIKE:
            chips = likely_sizes(Art((path,)), highest)[:1]
            if chips and chips[0] != size and _passes_for_a_sheet(path, chips[0], tilemap):
                yield Art((path,), chips[0])
            elif names_tiles(path.name):
                with suppress(MapError):
                    yield from filter(None, [seen_gaps(Art((path,)))])


def _passes_for_a_sheet(path: Path, chip: Size, tilemap: TileMap) -> bool:
    """Any picture can be cut small enough to have a piece for every chip."""
    named = names_tiles(f"{path.parent.name} {path.name}") or _named_alike(tilemap.name, path)
    return named or chip[0] % USUAL_MULTIPLE == 0


def _by_name(tilemap: TileMap, pictures: list[Path], stated: dict[int, str]) -> Iterator[Art]:
    """`wall.png` for a chip that the file or the project calls WALL, or else for the commonest solid one."""
    roles = chip_roles(tilemap)
    folders = defaultdict[Path, dict[str, Path]](dict)
    for path in pictures:
        folders[path.parent][path.stem.casefold()] = path
    counts = tilemap.chip_counts()
    names = {chip: [re.split(r"[._:]", stated.get(chip) or tilemap.label(chip))[-1].casefold()] for chip in counts}
    for role, usual_names in ROLE_NAMES.items():
        if chips := [chip for chip in counts if roles.get(chip, Role.FLOOR) == role]:
            names[max(chips, key=counts.__getitem__)] += usual_names
    for named in list(folders.values())[:MOST_FOLDERS]:
        found = {chip: named[name] for chip in names for name in names[chip][::-1] if name.isalpha() and name in named}
        if found and all(map(_is_one_tile, found.values())):
            yield Art(pictures=tuple(found.items()))


def _is_one_tile(path: Path) -> bool:
    size = picture_size(path)
    return bool(size and size[0] == size[1] and size[0] <= LARGEST_CHIP)


def _shown(art: Art, tilemap: TileMap) -> set[int]:
    """The chips that it has pictures for."""
    chips = {chip for chip, _ in art.pictures}
    try:
        for tileset in sheet_tilesets(art, tilemap, lambda image: picture_size(Path(str(image.source)))):
            size = tileset.image and picture_size(Path(str(tileset.image.source)))
            chips.update(tileset.first + tile for tile in (range(tileset.count(size)) if size else tileset.tiles))
    except MapError:
        return set()
    return chips


def _cover(shown: set[int], counts: dict[int, int]) -> float:
    """The commonest chip is often the sky or the floor, which many games leave undrawn, so it need not be shown."""
    background = max(counts, key=counts.__getitem__)
    wanted = {chip: count for chip, count in counts.items() if chip != background or chip in shown} or counts
    return sum(count for chip, count in wanted.items() if chip in shown) / sum(wanted.values())


def _score(art: Art, tilemap: TileMap, counts: dict[int, int]) -> float:
    """0 if it leaves too much of the map without pictures."""
    shown = _shown(art, tilemap)
    cover = _cover(shown, counts)
    if cover < LEAST_COVER and not art.pictures:
        return 0
    source = art.sheets[0] if art.sheets else art.paths[0].parent
    signs = [
        (NAMED_LIKE_THE_MAP, _named_alike(tilemap.name, source)),
        (TILE_NAME, names_tiles(source.name)),
        (TILE_FOLDER, names_tiles(source.parent.name)),
        (OTHER_NAME, OTHER_WORDS & words_of(f"{source.parent.name} {source.name}")),
        (MATCHED_BY_NAME, art.pictures),
        (SHIFTED, art.first_id),
    ]
    used = len(shown & counts.keys()) / max(1, len(shown))
    return cover + ALL_PICTURES_USED * used + sum(weight for weight, holds in signs if holds)


def _named_alike(name: str, *paths: Path) -> bool:
    """As `map_Grass` is with `grass.png`, `grass_tiles.png` or a folder `Grass`."""
    last_word = re.split(r"[\W_]+", name)[-1]
    own = words_of(last_word) if last_word.isalpha() else set()
    return bool(own) and any(words_of(path.stem) - {"tile"} == own for path in paths)
