"""Finding a font that has a text's letters, in any script."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

from pygame import Surface, font, register_quit, transform

_TYPEFACE = str(files("gridarcade.assets") / "fonts" / "Fredoka-Medium.ttf")
_DEFAULT_FONT_SHRINK = 0.6875  # pygame scales its own font's size by this
_UNDRAWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_OVERSAMPLE = 3  # at its own size, hinting spaces small letters unevenly
# Neither our typeface nor pygame's has Japanese, Chinese or Korean.
_SYSTEM_FONTS = (
    "notosanscjkjp yugothic meiryo msgothic microsoftyahei malgungothic hiraginosans pingfangsc applesdgothicneo "
    "arialunicodems arialunicode wenquanyizenhei ipagothic droidsansfallback dejavusans segoeuisymbol"
)


def line_picture(text: str, face: font.Font, color: str) -> Surface:
    if not text_width(text, face):
        return Surface((0, round(face.get_height() / _OVERSAMPLE)))
    large = face.render(text, True, color)
    return transform.smoothscale(large, (text_width(text, face), round(large.height / _OVERSAMPLE)))


def text_width(text: str, face: font.Font) -> int:
    return round(face.size(text)[0] / _OVERSAMPLE)


def clean(text: str) -> str:
    return _UNDRAWABLE.sub("?", unicodedata.normalize("NFC", text.replace("\t", " ")))


def font_for(text: str, size: int) -> font.Font:
    """The first font that has every letter of the text."""
    found = next((face for face in _faces(size * _OVERSAMPLE) if _covers(face, text)), None)
    return found or load_font(None, size * _OVERSAMPLE / _DEFAULT_FONT_SHRINK)


def _faces(size: int) -> Iterator[font.Font]:
    yield load_font(_TYPEFACE, size)
    yield load_font(None, size / _DEFAULT_FONT_SHRINK)
    yield from (load_font(path, size) for path in _system_font_paths())


def _covers(face: font.Font, text: str) -> bool:
    # A missing glyph is drawn as the same box as this non-character.
    return all(_glyph(face, character) != _glyph(face, "\ufdd0") for character in set(text) if character > "\xff")


@lru_cache(maxsize=4096)
def _glyph(face: font.Font, character: str) -> bytes:
    return face.render(character, True, "white").get_buffer().raw if face.size(character)[0] else b""


@lru_cache(maxsize=256)
def load_font(path: str | None, size: float) -> font.Font:
    font.init()
    register_quit(load_font.cache_clear)  # a program may quit pygame and start it again
    return font.Font(path, max(1, round(size)))


@cache
def _system_font_paths() -> list[str]:
    installed = set(font.get_fonts())
    return [path for name in _SYSTEM_FONTS.split() if name in installed and (path := font.match_font(name))]
