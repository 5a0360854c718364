"""Small Tiled files and images for tests."""

import base64
import gzip
import zlib

import numpy as np
import pygame

from gridarcade.formats.format import MapFile
from gridarcade.formats.tiled.cells import zstd
from gridarcade.formats.tiled.format import TILED
from gridarcade.tilemap.origin import Origin

RED, GREEN, BLUE, YELLOW = (200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)
COLORS = {"r": RED, "g": GREEN, "b": BLUE, "y": YELLOW, "m": (255, 0, 255), ".": (0, 0, 0, 0), "h": (200, 0, 0, 128)}
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd().compress}


def save_image(path, rows):
    """An image drawn in letters, with a space between its rows."""
    rows = rows.split()
    image = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            image.set_at((x, y), COLORS[letter])
    pygame.image.save(image, path)
    return path


def letters(surface):
    """The opposite of save_image. Black is clear too, and any other colour is ?."""
    names = {tuple(pygame.Color(color)): letter for letter, color in COLORS.items()} | {(0, 0, 0, 255): "."}
    rows = ([tuple(surface.get_at((x, y))) for x in range(surface.width)] for y in range(surface.height))
    return " ".join("".join(names.get(color, "?") for color in row) for row in rows)


def attributes(values):
    return "".join(f' {name}="{value}"' for name, value in values.items())


def packed(gids, compression=""):
    return base64.b64encode(PACKERS[compression](np.array(gids, "<u4").tobytes())).decode()


def layer(gids, inside="", **more):
    rows = ",\n".join(",".join(map(str, row)) for row in gids)
    size = {"name": "ground", "width": len(gids[0]), "height": len(gids)}
    return f'<layer{attributes(size | more)}>{inside}\n<data encoding="csv">\n{rows}\n</data></layer>\n'


def tileset(inside="", image='source="sheet.png"', **more):
    own = {"firstgid": 1, "name": "sheet", "tilewidth": 2, "tileheight": 2}
    return f"<tileset{attributes(own | more)}>{f'<image {image}/>' if image else ''}{inside}</tileset>"


def tmx(*parts, **more):
    own = {"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 2, "tileheight": 2}
    return f"<map{attributes(own | more)}>\n{''.join(parts)}</map>"


def map_file(path, text):
    return MapFile(Origin(path, text if isinstance(text, bytes) else text.encode(), encoding="utf-8"))


def read(folder, text, name="map.tmx"):
    file = map_file(folder / name, text)
    assert TILED.recognises(file)
    return TILED.read(file)[0]
