"""Cuts the Japanese, Korean and Chinese fonts in assets/fonts/ out of Noto Sans CJK.

    python assets/make_fonts.py PATH/TO/NotoSansCJK-Bold.ttc

Each holds the common characters of its country's standard, and any others that its catalogue uses. The SIL Open Font
License counts a subset as a modified version, so each gets a name of its own and keeps the copyright and the licence.
"""

import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

ASSETS = Path(__file__).parent
FAMILY, UNIQUE_ID, FULL_NAME, POSTSCRIPT_NAME = 1, 3, 4, 6
COPYRIGHT, STYLE, VERSION, LICENCE, LICENCE_ADDRESS = 0, 2, 5, 13, 14
EVERYWHERE = "日本語한국어简体中文←↑→↓…—–·×★☆「」『』〜～"  # the languages' own names, and marks that our texts use
HALF_AND_FULL_WIDTH = "".join(map(chr, range(0xFF01, 0xFFA0)))


class Cut(NamedTuple):
    region: str  # as Noto names it
    encoding: str
    rows: tuple[range, ...]  # first bytes in that encoding


CUTS = {
    "ja": Cut("JP", "euc_jp", (range(0xA1, 0xA9), range(0xB0, 0xF5))),  # JIS X 0208: signs, kana and all its kanji
    "ko": Cut("KR", "euc_kr", (range(0xA1, 0xA5), range(0xB0, 0xC9))),  # KS X 1001: signs, jamo and hangul
    "zh_Hans": Cut("SC", "gb2312", (range(0xA1, 0xA4), range(0xB0, 0xF8))),  # GB 2312: signs and all its hanzi
}


def characters(language: str, cut: Cut) -> str:
    found = [EVERYWHERE, HALF_AND_FULL_WIDTH, *map(chr, range(0x20, 0x7F))]
    for first in (first for rows in cut.rows for first in rows):
        for second in range(0xA1, 0xFF):
            with suppress(UnicodeDecodeError):
                found.append(bytes((first, second)).decode(cut.encoding))
    found += [path.read_text(encoding="utf-8") for path in (ASSETS / "locale" / language).rglob("*.po")]
    return "".join(found)


def make(source: Path, language: str, cut: Cut) -> None:
    families = [font["name"].getDebugName(FAMILY) for font in TTCollection(source, lazy=True)]
    font = TTFont(source, fontNumber=families.index(f"Noto Sans CJK {cut.region}"), recalcTimestamp=False)
    font.recalcBBoxes = False
    kept_names = [COPYRIGHT, STYLE, VERSION, LICENCE, LICENCE_ADDRESS]
    options = subset.Options(layout_features=[], hinting=False, name_IDs=kept_names, notdef_outline=True)
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE", "GSUB", "GPOS"]
    cutter = subset.Subsetter(options)
    cutter.populate(text=characters(language, cut))
    cutter.subset(font)
    family, name = f"Arcade Sans {cut.region}", f"ArcadeSans{cut.region}"
    for number, text in {FAMILY: family, UNIQUE_ID: name, FULL_NAME: family, POSTSCRIPT_NAME: name}.items():
        font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)
    outlines = font["CFF "].cff
    outlines.fontNames = [name]
    outlines[0].FamilyName = outlines[0].FullName = family
    font.save(ASSETS / "fonts" / f"{name}.otf")


if __name__ == "__main__":
    for language, cut in CUTS.items():
        make(Path(sys.argv[1]), language, cut)
