"""Ground, sand, walls and water. A corner tile is painted from masks, in cells measured from that corner."""

import numpy as np
import pygame
from pygame import Color, Surface

from gridarcade.render.chip_art import ART_SIZE, SHORE_FRAMES
from gridarcade.ui.shapes import blend, shade

from .palettes import Palette

OVERSAMPLE = 3  # painted large, then scaled down for smooth edges
SIZE = OVERSAMPLE * ART_SIZE
Y, X = ((np.indices((SIZE, SIZE)) + 0.5) / SIZE - 0.5).astype(np.float32)
EVERYWHERE = np.ones((SIZE, SIZE), bool)
SHADOW = "#0a102850"
WALL_HEIGHT = 0.24
COBBLES = ((0.2, 0.18), (0.72, 0.3), (0.36, 0.66), (0.88, 0.8))

Mask = np.ndarray


def painted(*coats: tuple[str, Mask]) -> Surface:
    """Each colour replaces those before it, wherever its mask is set."""
    colors = np.array([(*Color(coats[0][0])[:3], 0), *(tuple(Color(color)) for color, _ in coats)], np.uint16)
    top = np.zeros((SIZE, SIZE), np.uint8)
    for number, (_, mask) in enumerate(coats, 1):
        top[mask] = number
    # Averaged here because smoothscale leaves an opaque tile slightly clear, and so far slower to draw.
    samples = [colors[top[y::OVERSAMPLE, x::OVERSAMPLE]] for y in range(OVERSAMPLE) for x in range(OVERSAMPLE)]
    pixels = (sum(samples) // len(samples)).astype(np.uint8)
    return pygame.image.frombytes(pixels.tobytes(), (ART_SIZE, ART_SIZE), "RGBA")


def depth(corners: int, rounding: float, x: Mask = X, y: Mask = Y) -> Mask:
    """From 0 outside the chosen cells to 1 inside them. Their edge, with its corners rounded, is at one half."""
    right, low = (0.5 + 0.5 * np.sin(np.clip(axis / rounding, -1, 1) * np.pi / 2) for axis in (x, y))
    shares = ((1 - right) * (1 - low), right * (1 - low), (1 - right) * low, right * low)
    return sum((share for bit, share in enumerate(shares) if corners >> bit & 1), np.zeros_like(X))


def wavy(amount: float, waves: int) -> tuple[Mask, Mask]:
    return X + amount * np.sin(Y * waves * 2 * np.pi), Y + amount * np.sin(X * waves * 2 * np.pi + 1)


def ground(color: str, paved: bool = False) -> Surface:
    if not paved:
        return painted((color, EVERYWHERE))
    joint = np.maximum(abs(X), abs(Y)) > 0.475
    return painted((color, EVERYWHERE), (shade(color, 0.06), Y < -0.43), (shade(color, -0.16), joint))


def sand_edge(palette: Palette, corners: int) -> Surface:
    if palette.paved:  # a path, with a kerb
        inside = depth(corners, 0.2)
        return painted((palette.sand, inside > 0.52), (shade(palette.sand, -0.18), (inside > 0.52) & (inside < 0.7)))
    inside = depth(corners, 0.42, *wavy(0.022, 3))
    fringe = blend(palette.sand, palette.grass, 0.55)
    return painted((fringe, inside > 0.42), (shade(palette.sand, -0.07), inside > 0.56), (palette.sand, inside > 0.66))


def shore(palette: Palette, corners: int, frame: int) -> Surface:
    x, y = wavy(0.012, 2)
    inside, below_bank = depth(corners, 0.4, x, y), depth(corners, 0.4, x, y - 0.09)
    wet = np.minimum(inside, below_bank)
    tide = 0.58 + 0.09 * frame / (SHORE_FRAMES - 1)
    return painted(
        (palette.bank + "60", inside > 0.38),
        (palette.bank, inside > 0.47),
        (palette.foam, wet > 0.52),
        (palette.shallows, wet > tide),
        (blend(palette.shallows, palette.water, 0.55), wet > tide + 0.21),
        (palette.water, wet > 0.97),
    )


def wall(palette: Palette, corners: int) -> Surface:
    def solid(dx: float = 0, dy: float = 0) -> Mask:
        return depth(corners, 0.2, X + dx, Y + dy)

    body = solid() > 0.58
    top = body & (solid(0, WALL_HEIGHT) > 0.58)
    rim = top & ((solid(0, -0.05) <= 0.58) | (solid(0, WALL_HEIGHT + 0.04) <= 0.58) | (solid() < 0.82))
    stones, joints = masonry(palette.masonry)
    face_joints = abs((X + 0.25) % 0.5 - 0.25) < 0.015
    return painted(
        (SHADOW, (solid(-0.12, -0.17) > 0.5) | (solid(-0.06, -0.08) > 0.5)),
        (shade(palette.wall_face, -0.55), solid() > 0.4),
        (palette.wall_face, body),
        (shade(palette.wall_face, -0.2), body & (face_joints | (solid(0, 0.06) <= 0.58))),
        *((shade(palette.wall, tone), top & (stones == stone)) for stone, tone in enumerate((0, 0.07, -0.05, 0.03))),
        (shade(palette.wall, -0.19), top & joints),
        (shade(palette.wall, 0.3), rim),
    )


def masonry(kind: str) -> tuple[Mask, Mask]:
    """Which stone each pixel of a wall's top belongs to, and where the joints are."""
    if kind == "cobbles":
        reach = np.array([np.hypot((X - x + 0.5) % 1 - 0.5, (Y - y + 0.5) % 1 - 0.5) for x, y in COBBLES])
        nearest, second = np.sort(reach, axis=0)[:2]
        return reach.argmin(axis=0), second - nearest < 0.04
    if kind == "plain":
        return np.zeros_like(X), ~EVERYWHERE
    rows, columns = {"planks": (4, 1), "bricks": (4, 2), "blocks": (2, 1)}[kind]
    down = (Y + WALL_HEIGHT / 2) % 1 * rows
    across = (X + down // 1 % 2 * 0.5 / columns) % 1 * columns
    joints = (down % 1 < 0.03 * rows) | (across % 1 < 0.03 * columns)
    return (down // 1 + across // 1 * 2) % 4, joints


def ripple(palette: Palette, life: float) -> Surface:
    """A wavelet that swells, drifts and fades as `life` goes from 0 to 1."""
    strength, x = np.sin(life * np.pi), X - 0.14 * (life - 0.5)
    crest = abs(Y - 0.06 - 0.03 * np.sin(x * 20 - life * 4)) < 0.034 * np.sqrt(np.clip(1 - (x / 0.24) ** 2, 0, 1))
    return painted((f"{palette.foam}{round(150 * strength):02x}", crest))


def current(palette: Palette, life: float) -> Surface:
    coats = []
    for y, lag in ((-0.1, 0), (0.18, 0.5)):
        along = (life + lag + 0.25) % 1
        streak = np.hypot(np.clip(abs(X - 0.36 * (along - 0.5)) - 0.11, 0, 1), Y - y) < 0.026
        coats.append((f"{palette.foam}{round(150 * np.sin(along * np.pi)):02x}", streak))
    return painted(*coats)
