"""Texts in the user's language. They are in English until `use_language` is called. See docs/contributing.md."""

import gettext
import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

LANGUAGES = {"en": "English", "ja": "日本語", "ko": "한국어", "zh_Hans": "简体中文"}
PSEUDO = "pseudo"  # English with each marked text in «», which shows up the unmarked ones
CATALOGUES = Path(str(files("gridarcade.assets"))) / "locale"
DOMAIN = "gridarcade"

# The scripts and regions that tell how Chinese is written.
_TRADITIONAL = {"hant", "cht", "tw", "hk", "mo"}
_SIMPLIFIED = {"hans", "chs", "cn", "sg"}

_language = "en"


def _(text: str, /, **values: object) -> str:
    """The translation, with its {placeholders} filled in."""
    return _filled(_catalogue(_language).gettext(text), values) if text else ""


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits the count, which also fills {count}."""
    return _filled(_catalogue(_language).ngettext(singular, plural, count), {"count": count, **values})


def pgettext(context: str, text: str, /, **values: object) -> str:
    """For a word that English uses in two senses. The context names the one that is meant."""
    return _filled(_catalogue(_language).pgettext(context, text), values)


def N_(text: str, /) -> str:
    """Marks a text that is defined at import. It stays English until it is passed to `_` where it is shown."""
    return text


def listed(items: Iterable[object]) -> str:
    return pgettext("between the items of a list", ", ").join(map(str, items))


def sentences(*texts: str) -> str:
    """Whole sentences in a row. Japanese and Chinese put no space after their full stop."""
    return "".join(text if text.endswith(("。", "！", "？")) else f"{text} " for text in texts if text).rstrip(" ")


def language() -> str:
    return _language


def use_language(code: str | None) -> None:
    """None follows the system."""
    global _language
    _language = code or system_language()


def system_language() -> str:
    """The first of the user's preferred languages that we have."""
    reads_traditional = False
    for name in _preferred_locales():
        code, *details = re.split("[-_.@]", name.lower())  # as in ja_JP.UTF-8 or zh-Hans-CN
        if code in (*LANGUAGES, PSEUDO):
            return code
        if code != "zh":
            continue
        if "hans" not in details and _TRADITIONAL.intersection(details):
            reads_traditional = True
        elif _SIMPLIFIED.intersection(details) or not reads_traditional:  # in zh_TW:zh, zh is traditional too
            return "zh_Hans"
    return "en"


def _preferred_locales() -> list[str]:
    if chosen := os.environ.get("LANGUAGE"):
        return chosen.split(":")
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return [name]
    return _desktop_locales()


def _desktop_locales() -> list[str]:
    """Windows, and macOS outside a terminal, set none of the variables."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")]
    if sys.platform == "darwin":
        import plistlib

        try:
            preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(preferences)["AppleLanguages"])
        except (OSError, ValueError, KeyError):
            pass
    return []


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    path = CATALOGUES / code / "LC_MESSAGES" / f"{DOMAIN}.mo"
    if not path.exists():
        return gettext.NullTranslations()
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)


def _filled(text: str, values: dict[str, object]) -> str:
    text = text.format_map(values) if values else text
    return f"«{text}»" if _language == PSEUDO else text
