"""A line of text in any script: each letter in the first font that has it, all on one baseline."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from threading import RLock
from typing import NamedTuple

from pygame import SRCALPHA, Color, Surface, font, register_quit, transform

from ..i18n import language

_FONTS = files("gridarcade.assets") / "fonts"
_FREDOKA = str(_FONTS / "Fredoka-Medium.ttf")
_PYGAME_FONT = None  # it has Greek, Cyrillic and more accents
_CJK_FONTS = {
    "ja": str(_FONTS / "ArcadeSansJP.otf"),
    "zh_Hans": str(_FONTS / "ArcadeSansSC.otf"),
    "ko": str(_FONTS / "ArcadeSansKR.otf"),
}
# Sizes at which they look as large as Fredoka. pygame shrinks its own font, and CJK characters fill their square.
_SCALES: dict[str | None, float] = {_PYGAME_FONT: 1 / 0.6875, **dict.fromkeys(_CJK_FONTS.values(), 0.92)}
_UNDRAWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
JOINER = "\u200d"
_UNSEEN = re.compile(f"[{JOINER}\ufe00-\ufe0f\U000e0000-\U000e01ef]")  # they join or vary emoji, which our fonts cannot
_FONTS_IN_USE = RLock()  # jobs draw chips' labels too, and FreeType serves one thread at a time
_OVERSAMPLE = 3  # at its own size, hinting spaces small letters unevenly
_PROBE_SIZE = 24
_SYSTEM_FONTS = (  # for rarer characters
    "notosanscjkjp yugothic meiryo msgothic microsoftyahei malgungothic hiraginosans pingfangsc applesdgothicneo "
    "arialunicodems arialunicode wenquanyizenhei ipagothic droidsansfallback dejavusans segoeuisymbol"
)


class Face(NamedTuple):
    """How a text is set."""

    main: str | None  # the font that gives the line its height and baseline
    size: int
    language: str  # Japan and China draw many of the same characters differently


def font_for(text: str, size: int) -> Face:
    """Fredoka, unless the text has letters that only pygame's font has: a word looks best in one font."""
    unusual = (letter for letter in text if letter > "\xff" and letter.isalpha() and not _has(_FREDOKA, letter))
    main = _PYGAME_FONT if any(_has(_PYGAME_FONT, letter) for letter in unusual) else _FREDOKA
    return Face(main, size, language())


def line_picture(text: str, face: Face, color: str) -> Surface:
    with _FONTS_IN_USE:
        main = _sized(face.main, face)
        parts = runs(text, face)
        is_all_main = len(parts) == 1 and parts[0][0] is main
        large = _rendered(main, text, color) if is_all_main else _joined(parts, main, color)
    size = round(large.width / _OVERSAMPLE), round(large.height / _OVERSAMPLE)
    return transform.smoothscale(large, size) if all(size) else Surface(size, SRCALPHA)


def plain_picture(text: str, size: int, color: str) -> Surface:
    """In pygame's own font, which is narrow and quick to draw."""
    with _FONTS_IN_USE:
        return _rendered(_load_font(_PYGAME_FONT, size), text, color)


def text_width(text: str, face: Face) -> int:
    with _FONTS_IN_USE:
        return round(sum(own.size(part)[0] for own, part in runs(text, face)) / _OVERSAMPLE)


def clean(text: str) -> str:
    """The text as it can be measured and drawn."""
    seen = _UNSEEN.sub("", text).replace("\t", " ")
    return _UNDRAWABLE.sub("?", unicodedata.normalize("NFC", seen))


def runs(text: str, face: Face) -> list[tuple[font.Font, str]]:
    """The text in parts, each with the font that draws it."""
    if text.isascii():
        return [(_sized(face.main, face), text)]
    parts = groupby(text, lambda character: _font_with(character, face.main, face.language))
    return [(_sized(path, face), "".join(part)) for path, part in parts]


def _rendered(own: font.Font, text: str, color: str) -> Surface:
    """`Font.render` raises on text that has no width, such as a lone accent."""
    width, height = own.size(text)
    return own.render(text, True, color) if width else Surface((0, height), SRCALPHA)


def _joined(parts: list[tuple[font.Font, str]], main: font.Font, color: str) -> Surface:
    pictures = [(_rendered(own, part, color), main.get_ascent() - own.get_ascent()) for own, part in parts]
    line = Surface((sum(picture.width for picture, _ in pictures), main.get_height()), SRCALPHA)
    left = 0
    line.fill((*Color(color).rgb, 0))  # or shrinking would blend black into the edges
    for picture, top in pictures:
        line.blit(picture, (left, top))
        left += picture.width
    return line


@lru_cache(maxsize=16384)
def _font_with(character: str, main: str | None, language: str) -> str | None:
    if character <= "\xff":
        return main
    return next((path for path in _font_paths(main, language) if _has(path, character)), _PYGAME_FONT)


def _font_paths(main: str | None, language: str) -> Iterator[str | None]:
    yield main
    if language in _CJK_FONTS:
        yield _CJK_FONTS[language]
    yield _PYGAME_FONT
    yield from _CJK_FONTS.values()
    yield from _system_font_paths()


@lru_cache(maxsize=16384)
def _has(path: str | None, character: str) -> bool:
    # A missing glyph is drawn as the same box as this non-character.
    return _glyph(path, character) != _glyph(path, "\ufdd0")


def _glyph(path: str | None, character: str) -> bytes:
    with _FONTS_IN_USE:
        picture = _rendered(_load_font(path, _PROBE_SIZE), character, "white")
    return picture.get_buffer().raw if picture.width else b""


def _sized(path: str | None, face: Face) -> font.Font:
    return _load_font(path, face.size * _OVERSAMPLE * _SCALES.get(path, 1))


@lru_cache(maxsize=256)
def _load_font(path: str | None, size: float) -> font.Font:
    font.init()
    register_quit(_load_font.cache_clear)  # a program may quit pygame and start it again
    return font.Font(path, max(1, round(size)))


@cache
def _system_font_paths() -> list[str]:
    installed = set(font.get_fonts())
    return [path for name in _SYSTEM_FONTS.split() if name in installed and (path := font.match_font(name))]
