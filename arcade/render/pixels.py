"""Work on pictures. All are 32-bit, and those that have alpha hold it premultiplied, so they scale without fringes."""

import io
import math

import numpy as np
import pygame
from numpy.typing import NDArray

from ..errors import MapError
from ..formats.files import read_file
from ..i18n import _
from ..tilemap.scenery import NO_TINT, Tint
from ..tilemap.tileset import Image, Size, stated_size
from . import aseprite

Pixels = NDArray[np.uint32]  # 0xAARRGGBB, indexed [y, x]

MAX_PICTURE_PIXELS = 8192 * 8192
MAX_SCALED_SIDE = 32_767  # past this, pygame's scaling overflows: it gives wrong colours, raises or crashes
OPAQUE = np.uint32(0xFF000000)

_LEVELS = np.arange(256)
_UNMULTIPLIED = (_LEVELS * 255 / _LEVELS.clip(1)[:, None] + 0.5).clip(0, 255).astype(np.uint8)  # [alpha, colour]


def blank(size: Size, alpha: bool = True) -> pygame.Surface:
    """A clear or black picture, whatever the display's format is."""
    masks = (0xFF0000, 0xFF00, 0xFF, 0xFF000000 if alpha else 0)
    return pygame.Surface(size, pygame.SRCALPHA if alpha else 0, 32, masks)


def has_alpha(picture: pygame.Surface) -> bool:
    return bool(picture.get_masks()[3])


def view_of(picture: pygame.Surface) -> Pixels:
    """The picture's own memory. It cannot be blitted while this is alive."""
    return np.asarray(picture.get_view("2")).T


def pixels_of(picture: pygame.Surface) -> Pixels:
    """A copy of the pixels."""
    pixels = view_of(picture)
    return pixels.copy() if has_alpha(picture) else np.ascontiguousarray(pixels | OPAQUE)


def picture_of(pixels: Pixels) -> pygame.Surface:
    """A picture that shares its memory with the array."""
    return pygame.image.frombuffer(np.ascontiguousarray(pixels).data, (pixels.shape[1], pixels.shape[0]), "BGRA")


def load(image: Image) -> pygame.Surface:
    path = None if isinstance(image.source, bytes) else image.source
    data = image.source if isinstance(image.source, bytes) else read_file(image.source)
    if math.prod(stated_size(data) or (0, 0)) > MAX_PICTURE_PIXELS:
        raise MapError(
            _("The image is past the limit of {most:,} pixels (8192x8192).", most=MAX_PICTURE_PIXELS), path=path
        )
    try:
        if aseprite.is_aseprite(data):
            loaded = aseprite.decode(data, MAX_PICTURE_PIXELS)
        else:
            loaded = pygame.image.load(io.BytesIO(data), "image.tga" if path and path.suffix.lower() == ".tga" else "")
    except pygame.error as error:
        if path:
            raise MapError(_("It cannot be read as an image: {reason}.", reason=error), path=path) from None
        raise MapError(_("An embedded image cannot be read: {reason}.", reason=error)) from None
    picture = blank(loaded.size)
    picture.blit(loaded, (0, 0))  # onto clear pixels, this copies alpha as it is
    if image.color_key:
        pixels = view_of(picture)
        pixels[pixels == int.from_bytes(bytes((255, *image.color_key)))] = 0
    return picture.premul_alpha()


def flattened(picture: pygame.Surface) -> pygame.Surface:
    """The picture without its alpha if it is wholly opaque, as it then draws many times faster."""
    opaque = has_alpha(picture) and pygame.mask.from_surface(picture, 254).count() == math.prod(picture.size)
    return without_alpha(picture) if opaque else picture


def without_alpha(picture: pygame.Surface) -> pygame.Surface:
    flat = blank(picture.size, alpha=False)
    flat.blit(picture, (0, 0))
    return flat


def blend_mode(picture: pygame.Surface) -> int:
    return pygame.BLEND_PREMULTIPLIED if has_alpha(picture) else 0


def resized(picture: pygame.Surface, size: Size, smooth: bool = False) -> pygame.Surface:
    """Pixel art grows in crisp blocks and shrinks by averaging."""
    if size == picture.size:
        return picture
    if max(*size, *picture.size) > MAX_SCALED_SIDE:
        columns = np.arange(size[0]) * picture.width // size[0]
        rows = np.arange(size[1]) * picture.height // size[1]
        return picture_of(pixels_of(picture)[np.ix_(rows, columns)])
    if smooth or size[0] < picture.width or size[1] < picture.height:
        return pygame.transform.smoothscale(picture, size)
    return pygame.transform.scale(picture, size)


def sampled(picture: pygame.Surface, columns: NDArray[np.intp], rows: NDArray[np.intp]) -> pygame.Surface:
    """A picture with alpha, made of these columns and rows of another."""
    pixels = view_of(picture)[rows.clip(0, picture.height - 1)].take(columns, axis=1, mode="clip")
    return picture_of(pixels if has_alpha(picture) else pixels | OPAQUE)


def tinted(picture: pygame.Surface, tint: Tint) -> pygame.Surface:
    if tint == NO_TINT:
        return picture
    red, green, blue, opacity = tint
    channels = pixels_of(picture)[..., None].view(np.uint8).astype(np.float32)  # [y, x, blue green red alpha]
    if (red, green, blue) != (1, 1, 1):
        # Tiled multiplies as if the picture lay on white, and then gives it back its alpha.
        colors = channels[..., :3]
        alpha = channels[..., 3:]
        colors[:] = (colors + 255 - alpha) * np.array([blue, green, red], np.float32) * (alpha / 255)
    return picture_of((channels * opacity + 0.5).astype(np.uint8).view(np.uint32)[..., 0])


def grown(picture: pygame.Surface) -> pygame.Surface:
    """The picture with its opaque parts one pixel larger all round, which closes cracks between slanted edges."""
    pixels = pixels_of(picture)
    solid = np.where(pixels >= 0xF0000000, pixels | OPAQUE, np.uint32(0))
    under = np.zeros((picture.height + 2, picture.width + 2), np.uint32)
    for x, y in ((0, 0), (2, 0), (0, 2), (2, 2), (1, 0), (1, 2), (0, 1), (2, 1), (1, 1)):
        np.copyto(under[y : y + picture.height, x : x + picture.width], solid, where=solid > 0)
    result = picture_of(under)
    result.blit(picture, (1, 1), special_flags=blend_mode(picture))
    return result


def with_alpha(picture: pygame.Surface) -> pygame.Surface:
    return picture if has_alpha(picture) else picture_of(pixels_of(picture))


def blittable(picture: pygame.Surface) -> pygame.Surface:
    """The picture with ordinary alpha, as a plain `blit` and a PNG file expect."""
    if not has_alpha(picture):
        return picture
    pixels = pixels_of(picture)
    for row in range(0, len(pixels), 64):  # in bands, to spare memory on a large picture
        band = pixels[row : row + 64]
        partly = (band < OPAQUE) & (band > 0xFFFFFF)
        channels = band[partly].view(np.uint8).reshape(-1, 4)
        channels[:, :3] = _UNMULTIPLIED[channels[:, 3:], channels[:, :3]]
        band[partly] = channels.view(np.uint32)[:, 0]
    return picture_of(pixels)
