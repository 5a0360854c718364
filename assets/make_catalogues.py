"""Extracts the marked texts, brings the catalogues in assets/locale/ up to date, and compiles them.

    python assets/make_catalogues.py [LANGUAGE ...]

With no language it does every catalogue that exists. A named language is started if it has none.
"""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

ROOT = Path(__file__).parent.parent
LOCALE = ROOT / "assets" / "locale"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
MAP_HEADERS = {
    "name": "The name of a built-in map.",
    "help": "A level's advice, in one line.",
    "idea": "A puzzle's hint.",
}


class PlainCatalog(Catalog):
    """Its header holds no dates, names or versions."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", "Grid Arcade"),
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]


def marked_texts() -> Iterator[Message]:
    for path in sorted((ROOT / "arcade").rglob("*.py"), key=Path.as_posix):
        source = path.read_bytes()
        if b"i18n import" in source or path.name == "i18n.py":
            found = extract.extract("python", io.BytesIO(source), KEYWORDS, ["Translators:"], strip_comment_tags=True)
            for _line, text, comments, context in found:
                yield Message(text, locations=_location(path), auto_comments=comments, context=context)
    maps = ROOT / "maps"
    for index in (maps / "campaign.json", maps / "puzzles.json"):
        for world in json.loads(index.read_bytes()):
            for text in (world["title"], world["line"], *(level["name"] for level in world["levels"])):
                yield Message(text, locations=_location(index))
    for path in sorted([*maps.glob("*/*.csv"), *maps.glob("puzzles/*.txt")], key=Path.as_posix):
        for key, text in re.findall(r"^# (name|help|idea): *(.+)", path.read_text(encoding="utf-8"), re.MULTILINE):
            yield Message(text, locations=_location(path), auto_comments=[MAP_HEADERS[key]])


def _location(path: Path) -> list[tuple[str, None]]:
    return [(path.relative_to(ROOT).as_posix(), None)]


def po_path(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "gridarcade.po"


def existing_languages() -> list[str]:
    return sorted(path.parent.parent.name for path in LOCALE.glob("*/LC_MESSAGES/*.po"))


def read(language: str) -> Catalog:
    with po_path(language).open("rb") as file:
        return pofile.read_po(file, language, abort_invalid=True)


def updated(language: str, texts: list[Message]) -> Catalog:
    """Today's texts, with the translations that they have. Those of texts that are gone are dropped."""
    old = read(language) if po_path(language).exists() else Catalog(header_comment="# Grid Arcade.")
    catalogue = PlainCatalog(language, header_comment=old.header_comment, fuzzy=False)  # which holds its glossary
    for text in map(Message.clone, texts):
        text.flags.clear()  # Babel guesses at formats, and tests/test_catalogues.py checks them
        known = old.get(text.id, text.context)
        if known and known.pluralizable == text.pluralizable:
            text.string, text.user_comments = known.string, known.user_comments
            text.flags = known.flags & {"fuzzy"}
        catalogue[text.id] = text
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalogue, use_fuzzy=False)
    return file.getvalue()


def untranslated(catalogue: Catalog) -> list[Message]:
    return [text for text in catalogue if text.id and (text.fuzzy or not all(forms(text.string)))]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """The singular and any plurals."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def main(languages: list[str]) -> None:
    texts = list(marked_texts())
    for language in languages or existing_languages():
        catalogue, path = updated(language, texts), po_path(language)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=0, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        print(f"{language}: {len(untranslated(catalogue))} of {len(catalogue)} texts are still to translate.")


if __name__ == "__main__":
    main(sys.argv[1:])
