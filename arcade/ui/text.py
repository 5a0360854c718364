"""Any string as pixels: file names in any script, cut or wrapped to fit."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache

from pygame import Surface, font, transform

_DEFAULT_FONT_SHRINK = 0.6875  # pygame scales its own font's size by this
_UNDRAWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LONGEST_LINE = 400
_OVERSAMPLE = 3  # at its own size, hinting spaces small letters unevenly
# The default font has no Japanese, Chinese or Korean.
_SYSTEM_FONTS = (
    "notosanscjkjp yugothic meiryo msgothic microsoftyahei malgungothic hiraginosans pingfangsc applesdgothicneo "
    "arialunicodems arialunicode wenquanyizenhei ipagothic droidsansfallback dejavusans segoeuisymbol"
)


@lru_cache(maxsize=1024)
def render(text: str, size: int, color: str, max_width: int | None = None) -> Surface:
    """One line, ending in an ellipsis if it would be too wide."""
    text = _clean(text[:_LONGEST_LINE])
    face = _font_for(text, size)
    if max_width is not None and _width(text, face) > max_width:
        text = text[: _fitting(text, face, max_width - _width("…", face) - 1)].rstrip() + "…"
    if not _width(text, face):
        return Surface((0, size))
    large = face.render(text, True, color)
    return transform.smoothscale(large, (_width(text, face), round(large.height / _OVERSAMPLE)))


def width(text: str, size: int) -> int:
    text = _clean(text)
    return _width(text, _font_for(text, size))


@lru_cache(maxsize=64)
def wrap(text: str, size: int, max_width: int) -> list[str]:
    """Lines that fit, broken at spaces where there are any."""
    lines = []
    for paragraph in map(_clean, text.split("\n")):
        face = _font_for(paragraph, size)
        while (cut := max(1, _fitting(paragraph, face, max_width))) < len(paragraph):
            cut = paragraph.rfind(" ", 1, cut + 1) + 1 or cut
            lines.append(paragraph[:cut].rstrip())
            paragraph = paragraph[cut:]
        lines.append(paragraph)
    return lines


def _width(text: str, face: font.Font) -> int:
    return round(face.size(text)[0] / _OVERSAMPLE)


def _clean(text: str) -> str:
    return _UNDRAWABLE.sub("?", unicodedata.normalize("NFC", text.replace("\t", " ")))


def _fitting(text: str, face: font.Font, max_width: int) -> int:
    """How many characters fit."""
    lengths = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(lengths, max_width, key=lambda length: _width(text[:length], face))


def _font_for(text: str, size: int) -> font.Font:
    default = _font(None, size)
    if text.isascii() or _covers(default, text):
        return default
    faces = (_font(path, size) for path in _system_font_paths())
    return next((face for face in faces if _covers(face, text)), default)


def _covers(face: font.Font, text: str) -> bool:
    # A missing glyph is drawn as the same box as this non-character.
    return all(_glyph(face, character) != _glyph(face, "\ufdd0") for character in set(text) if character > "\u017f")


@lru_cache(maxsize=4096)
def _glyph(face: font.Font, character: str) -> bytes:
    return face.render(character, True, "white").get_buffer().raw if face.size(character)[0] else b""


@lru_cache(maxsize=64)
def _font(path: str | None, size: int) -> font.Font:
    font.init()
    size *= _OVERSAMPLE
    return font.Font(path, max(1, size if path else round(size / _DEFAULT_FONT_SHRINK)))


@cache
def _system_font_paths() -> list[str]:
    installed = set(font.get_fonts())
    return [path for name in _SYSTEM_FONTS.split() if name in installed and (path := font.match_font(name))]
