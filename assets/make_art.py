"""Paint the sheets, the foods and the icon. Run it from anywhere: `python assets/make_art.py`."""

from pathlib import Path

import pygame
from pygame import Surface

from gridarcade.assets.art import props, terrain
from gridarcade.assets.art.foods import apple, foods
from gridarcade.assets.art.forms import SHADOW, edged, line, oval
from gridarcade.assets.art.palettes import PALETTES, Palette
from gridarcade.render import chip_art
from gridarcade.render.chip_art import ART_SIZE, PROP_SPAN, SheetTile, tile_rect
from gridarcade.scenes.play.art.foods import FOODS
from gridarcade.scenes.play.art.vector import Drawing, dot, rendered, slab
from gridarcade.tilemap.chips import PORTALS
from gridarcade.ui.theme import THEMES

FOOD_SIZE, FOOD_CELL, ICON_SIZE = 144, 128, 256


def cut(drawing: Drawing, cell: int = ART_SIZE, span: float = 1) -> Surface:
    picture = rendered(drawing, cell)
    return picture.subsurface(picture.get_rect(size=(cell * span, cell * span), center=picture.get_rect().center))


def tile_sets(palette: Palette) -> dict[SheetTile, list[Surface]]:
    corners, kinds = range(chip_art.CORNER_TILES), range(chip_art.DECOR_KINDS)
    lives = [frame / chip_art.RIPPLE_FRAMES for frame in range(chip_art.RIPPLE_FRAMES)]
    standing = {
        SheetTile.TREES: [props.tree(palette, other) for other in (False, True)],
        SheetTile.THICKETS: [props.thicket(palette, other) for other in (False, True)],
        SheetTile.EXIT: [props.way_out()],
        SheetTile.START: [props.start()],
        SheetTile.FOOD: [(oval(SHADOW, 0.05, 0.4, 0.7, 0.24), *apple(palette.food))],
        SheetTile.PORTALS: [props.portal(number) for number in range(len(PORTALS))],
    }
    return {
        SheetTile.GRASS: [terrain.ground(palette.grass, palette.paved)],
        SheetTile.FIELD: [terrain.ground(palette.field, palette.paved)],
        SheetTile.SAND: [terrain.ground(palette.sand)],
        SheetTile.GROUND_DECOR: [cut(props.ground_decor(palette, kind)) for kind in kinds],
        SheetTile.SAND_DECOR: [cut(props.specks(palette.sand, kind)) for kind in kinds],
        SheetTile.WALL_DECOR: [cut(props.wall_decor(palette, kind)) for kind in kinds],
        SheetTile.SAND_EDGES: [terrain.sand_edge(palette, cells) for cells in corners],
        SheetTile.WALLS: [terrain.wall(palette, cells) for cells in corners],
        SheetTile.SHORES: [terrain.shore(palette, cells, n) for n in range(chip_art.SHORE_FRAMES) for cells in corners],
        SheetTile.RIPPLES: [terrain.ripple(palette, life) for life in lives],
        SheetTile.CURRENTS: [terrain.current(palette, life) for life in lives],
        **{first: [cut(one, span=PROP_SPAN) for one in drawings] for first, drawings in standing.items()},
    }


def sheet(palette: Palette) -> Surface:
    picture = Surface(
        (chip_art.COLUMNS * ART_SIZE, tile_rect(SheetTile.PORTALS + len(PORTALS)).bottom), pygame.SRCALPHA
    )
    for first, tiles in tile_sets(palette).items():
        picture.blits([(tile, tile_rect(number)) for number, tile in enumerate(tiles, first)])
    return picture


def food_strip(palette: Palette) -> Surface:
    strip, drawings = Surface((FOOD_SIZE * len(FOODS), FOOD_SIZE), pygame.SRCALPHA), foods(palette.food)
    strip.blits(
        [
            (cut(drawings[name], FOOD_CELL, FOOD_SIZE / FOOD_CELL), (place * FOOD_SIZE, 0))
            for place, name in enumerate(FOODS)
        ]
    )
    return strip


def icon() -> Surface:
    body = line("#ffc94a", 0.2, (-0.28, 0.29), (0.28, 0.29), (0.28, 0.01), (-0.28, 0.01), (-0.28, -0.26), (0.2, -0.26))
    eyes = [form for y in (-0.33, -0.19) for form in (dot("#ffffff", 0.26, y, 0.13), dot("#10171f", 0.28, y, 0.07))]
    snake = edged("#66501e", *body, dot("#ffc94a", 0.24, -0.26, 0.29), width=0.025)
    return cut((slab("#2f7350", 0, 0, 1, 1, 0.2), *snake, *eyes), ICON_SIZE)


if __name__ == "__main__":
    folder = Path(__file__).parent
    pygame.image.save(icon(), folder / "icon.png")
    for name, palette in PALETTES.items():
        pygame.image.save(sheet(palette), folder / "looks" / f"{name}.png")
    for style in THEMES:
        pygame.image.save(food_strip(PALETTES[style]), folder / f"food-{style}.png")
