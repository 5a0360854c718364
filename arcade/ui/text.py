"""Any string as pixels: file names in any script, cut or wrapped to fit."""

from bisect import bisect_right
from functools import lru_cache

from pygame import Surface, font

from ..render.fonts import clean, font_for, line_picture, text_width

_LONGEST_LINE = 400


@lru_cache(maxsize=1024)
def render(text: str, size: int, color: str, max_width: int | None = None) -> Surface:
    """One line, ending in an ellipsis if it would be too wide."""
    text = clean(text[:_LONGEST_LINE])
    face = font_for(text, size)
    if max_width is not None and text_width(text, face) > max_width:
        text = text[: _fitting(text, face, max_width - text_width("…", face) - 1)].rstrip() + "…"
    return line_picture(text, face, color)


def width(text: str, size: int) -> int:
    text = clean(text)
    return text_width(text, font_for(text, size))


@lru_cache(maxsize=64)
def wrap(text: str, size: int, max_width: int) -> list[str]:
    """Lines that fit, broken at spaces where there are any."""
    lines = []
    for paragraph in map(clean, text.split("\n")):
        face = font_for(paragraph, size)
        while (cut := max(1, _fitting(paragraph, face, max_width))) < len(paragraph):
            cut = paragraph.rfind(" ", 1, cut + 1) + 1 or cut
            lines.append(paragraph[:cut].rstrip())
            paragraph = paragraph[cut:]
        lines.append(paragraph)
    return lines


def _fitting(text: str, face: font.Font, max_width: int) -> int:
    """How many characters fit."""
    lengths = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(lengths, max_width, key=lambda length: text_width(text[:length], face))
