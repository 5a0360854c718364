"""Any string as pixels: file names in any script, cut or wrapped to fit."""

from bisect import bisect_right
from functools import lru_cache

from pygame import Surface

from ..i18n import language
from ..render.fonts import Face, clean, font_for, line_picture, text_width
from ..render.picture_cache import picture_cache
from .line_breaks import last_break

_LONGEST_LINE = 400
_WIDEST_LINE = 8192  # pixels; shrinking a much wider picture overruns memory inside pygame


def render(text: str, size: int, color: str, max_width: int | None = None) -> Surface:
    """One line, ending in an ellipsis if it would be too wide."""
    return _render(text, size, color, max_width, language())


@picture_cache(maxsize=1024)
def _render(text: str, size: int, color: str, max_width: int | None, _language: str) -> Surface:
    text = clean(text[:_LONGEST_LINE])
    face = font_for(text, size)
    room = _WIDEST_LINE if max_width is None else min(max_width, _WIDEST_LINE)
    if text_width(text, face) > room:
        text = text[: _fitting(text, face, room - text_width("…", face) - 1)].rstrip() + "…"
    return line_picture(text, face, color)


def width(text: str, size: int) -> int:
    text = clean(text)
    return text_width(text, font_for(text, size))


def wrap(text: str, size: int, max_width: int) -> list[str]:
    """Lines that fit, broken where their script allows."""
    return _wrap(text, size, max_width, language())


@lru_cache(maxsize=64)
def _wrap(text: str, size: int, max_width: int, _language: str) -> list[str]:
    lines = []
    for paragraph in map(clean, text.split("\n")):
        face = font_for(paragraph, size)
        while True:
            fitting = max(1, _fitting(paragraph, face, max_width))
            if fitting >= len(paragraph):
                break
            cut = last_break(paragraph, fitting)
            lines.append(paragraph[:cut].rstrip())
            paragraph = paragraph[cut:]
        lines.append(paragraph)
    return lines


def _fitting(text: str, face: Face, max_width: int) -> int:
    """How many characters fit."""
    lengths = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(lengths, max_width, key=lambda length: text_width(text[:length], face))
