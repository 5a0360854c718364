"""Writers for arrays in source code."""

import re
from pathlib import Path

from ...tilemap.model import Layer, TileMap
from ..text.cell_values import number
from ..text.writer import file_of, header_lines, number_rows
from .language import Language
from .languages import LANGUAGES, PYTHON, C

_UNSAFE_IN_COMMENT = re.compile(r"[^ -~]|\\|\?(?=\?)")  # a backslash continues a comment, and ??/ is one to C


def write_c(tilemap: TileMap, path: Path) -> bytes:
    """In ASCII alone, since a compiler reads the file in its own encoding, where other bytes may swallow a quote."""
    lines = [_UNSAFE_IN_COMMENT.sub(_universal_name, line) for line in header_lines(tilemap, "//")]
    lines += ["#include <stddef.h>"] if _is_wide(tilemap) else []
    linkage = "static " if path.suffix.lower() == ".h" else ""
    declaration = _declaration(tilemap, tilemap.layers, C, _identifier(tilemap), False)
    return file_of([*lines, linkage + re.sub(r"[^\0-\x7f]", _universal_name, declaration)])


def write_python(tilemap: TileMap, path: Path) -> bytes:
    headers = header_lines(tilemap, "#")
    # Python obeys a "coding:" in the first two lines, so no text of the map's goes there.
    lines = ["# A map from Grid Arcade.", "#", *headers] if headers else []
    return file_of([*lines, _declaration(tilemap, tilemap.layers, PYTHON, _identifier(tilemap).upper(), False)])


def as_source(tilemap: TileMap, layer: int = 0) -> str:
    """One layer as an array to paste into the map's own source file, with its constants; in C for any other map."""
    own = next((language for language in LANGUAGES if language.name == tilemap.format), None)
    kept = own is not None and tilemap.name.isidentifier()
    name = tilemap.name if kept else _identifier(tilemap, layers=False)
    return _declaration(tilemap, [tilemap.layers[layer]], own or C, name, own is not None) + "\n"


def _identifier(tilemap: TileMap, layers: bool = True) -> str:
    """The ending keeps a name from being a keyword, and tells the reader what the array is."""
    words = re.findall(r"[a-z0-9]+", tilemap.name[:60].lower())
    ending = "layers" if layers and len(tilemap.layers) > 1 else "map"
    words = ["level", *words] if not words or words == [ending] or words[0][0].isdigit() else words
    return "_".join(words if words[-1] == ending else [*words, ending])


def _declaration(tilemap: TileMap, layers: list[Layer], language: Language, name: str, constants: bool) -> str:
    opening, closing = language.brackets
    wide = language.wide_prefix if _is_wide(tilemap) else ""
    # A spelling is reused only if it means the same here: a table's 063 is not C's.
    spellings = {chip: word for chip, word in tilemap.spellings.items() if constants or _means(word, chip, language)}
    if constants:
        spellings |= tilemap.unknown

    def listed(items: list[str]) -> str:
        inside = ",\n".join(items).replace("\n", "\n    ") + ("" if language.bare else ",")
        return f"{opening}\n    {inside}\n{closing}"

    def array(layer: Layer) -> str:
        if tilemap.characters:
            rows = [wide + _string(row, language) for row in tilemap.character_rows(layer)]
            return listed([opening + row + closing for row in rows] if tilemap.width == 1 else rows)
        return listed([opening + row + closing for row in number_rows(layer, ", ", True, spellings)])

    length = tilemap.width
    if tilemap.characters:  # with room for the closing NUL
        length = 1 + max(len(row) for layer in layers for row in tilemap.character_rows(layer))
    sizes = [len(layers), tilemap.height, length] if len(layers) > 1 else [tilemap.height, length]
    of_numbers, of_strings = language.declarations
    return (of_strings if tilemap.characters else of_numbers).format(
        name=name,
        sizes="".join(f"[{size}]" for size in sizes),
        char="wchar_t" if wide else "char",
        array=listed([array(layer) for layer in layers]) if len(layers) > 1 else array(layers[0]),
    )


def _universal_name(character: re.Match[str]) -> str:
    code = ord(character[0])
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _means(word: str, chip: int, language: Language) -> bool:
    zeros = bool(re.fullmatch("0[0-7]+", word)) and language.octal
    return bool(zeros or re.fullmatch("0[xX][0-9a-fA-F]+", word)) and number(word, language.octal) == chip


def _is_wide(tilemap: TileMap) -> bool:
    return tilemap.characters and any(layer.cells.max() > 0x7F for layer in tilemap.layers)


def _string(row: str, language: Language) -> str:
    text = re.sub(r'[\\"]', r"\\\g<0>", row)
    text = re.sub(r"[\0-\x1f\x7f-\x9f]", lambda control: f"\\{ord(control[0]):03o}", text)
    return '"' + (re.sub(r"(?<=\?)\?", r"\\?", text) if language.trigraphs else text) + '"'
