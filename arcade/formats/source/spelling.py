"""What may be written into a map in source code: the members of its enum, and the characters of its strings."""

import re
from collections.abc import Iterator
from functools import partial

from ...i18n import _
from ...tilemap.model import TileMap
from ..text.cell_values import number
from ..text.positions import CellPositions, Code, Literal, LocatedMap
from .cells import ArraySite
from .element_types import ANY_NUMBER, element_type
from .parsing.evaluator import SourceCode
from .parsing.ranges import ANY_TYPE
from .parsing.strings import is_raw
from .parsing.tokens import Group, enclosing

_MAY_BE_BOOL = re.compile(r'(?i)bool|#\s*include\s*"')
_HAS_ENUM = re.compile(r"(?<!import )(?<!from )\benum\b(?!\.)|\b(?:Enum|Flag)\s*\)")
_MEMBER = re.compile(r"(?P<cast>\(\w+\)\s*)?(?P<owner>\.|(?:\w+(?:\.|::))*?)(?P<name>[^\W\d]\w*)(?P<value>\.value)?")
_NO_CHIP = re.compile(r"(?i)(?:^|_)(?:count|max|num)(?:_|$)")
_QUOTE = re.compile(r"""\#*\"""|'''|\#*"|['`]|\[=*\[""")
_PREFIX = re.compile(r"(?:[\w$@]{0,3}|raw)\Z")
_SPLIT = re.compile(r"""\.split\(\s*(?:\)|(["'])(?P<at>[^\\])\1)""")
_ANY_SPLIT = re.compile(r"(?i)\b(?:split\w*|lines|getline|gmatch|fields|components)\s*\(")
_LINE_SPLIT = re.compile(r"(?i)(?:split)?lines|getline|\w+\s*\((?![^()\n]*(?:\\s|%s))[^()\n]{0,40}(?:\\n|newline)")
_LITERAL = re.compile(r"""[-\d]|\w?["']""")
_TRIMS = re.compile(r"\s*\.(?:[lr]?strip|[Tt]rim\w*)\(\s*\)")
_TRIGRAPH = r"\?\?[=/'()!<>-]"


def note_spelling(located: LocatedMap, source: SourceCode, site: ArraySite, start: int, end: int) -> None:
    """Note what saving will need to know of the map that is written from `start` to `end`."""
    for layout in located.layouts:
        layout.code = partial(_code, located.tilemap, layout, source, site, start, end)
        layout.octal = source.language.octal or source.language.guessed
        if source.language.octal:
            _note_octal(located.tilemap, layout)


def _note_octal(tilemap: TileMap, layout: CellPositions) -> None:
    for chip, word in layout.words.items():
        if chip not in tilemap.unknown and re.fullmatch(r"0\d+", word) and number(word) != chip:
            cause = _(
                "{word} is octal for {chip}, as in the compiled game. Remove the zero if {decimal} was meant.",
                word=word,
                chip=chip,
                decimal=int(word),
            )
            tilemap.notices.append(cause)
            break


def _code(tilemap: TileMap, layout: CellPositions, source: SourceCode, site: ArraySite, start: int, end: int) -> Code:
    language = source.language
    known = {chip: word for chip, word in layout.words.items() if chip not in tilemap.unknown}
    # A 0 proves nothing: it may only stand for a cell that a short row leaves out.
    written = {chip for chip, word in layout.words.items() if word != "0"}
    element = element_type(source, site.start, start, end)
    typed = element.holds is not None
    holds = element.holds or _safe_in_any_type(source, set(known))
    named = () if tilemap.characters else _members(source, known, site.scope, start)
    members = {chip: word for enum, chip, word in named if chip in holds or enum == element.name}
    if truth := _truth_words(layout):
        members, holds, typed = truth, range(2), True
    elif _may_be_of_enum(source, written, known) and not (typed and language.type_first):
        holds = range(0)
    elif tilemap.characters:
        of_bytes = any(word.startswith(("b'", 'b"')) for word in known.values())
        holds, typed = ANY_TYPE if of_bytes else range(language.characters), True
    elif language.bare and not language.guessed:
        holds = ANY_NUMBER
    members = {chip: members[chip] for chip in members.keys() - written}
    literal_at = partial(_literal_at, source, ord(" ") in tilemap.chip_counts())
    return Code(holds, typed, members, literal_at, _trimmed(tilemap, layout, source))


def _safe_in_any_type(source: SourceCode, chips: set[int]) -> range:
    """The numbers that an array with these chips is sure to hold, though its type is not known."""
    highest = ANY_TYPE[-1]
    if re.search(source.language.narrow_types, source.text):
        highest = 0
    elif chips <= {0, 1} and _MAY_BE_BOOL.search(source.text):
        highest = 1
    return range(min([0, *chips]), max([highest, *chips]) + 1)


def _may_be_of_enum(source: SourceCode, written: set[int], known: dict[int, str]) -> bool:
    """Whether the array holds only names, and those may be members of an enum, which takes no digits."""
    if not written or any(_LITERAL.match(known.get(chip, "")) for chip in written):
        return False
    return bool(written - known.keys() or _HAS_ENUM.search(source.text))


def _truth_words(layout: CellPositions) -> dict[int, str]:
    for words in (("false", "true"), ("False", "True")):
        if layout.words and set(layout.words.values()) <= set(words):
            return dict(enumerate(words))
    return {}


def _members(source: SourceCode, words: dict[int, str], scope: Group, position: int) -> Iterator[tuple[str, int, str]]:
    """The enum, number and spelling of every member of the enums that `words` come from."""
    names = source.names
    seen: set[int] = set()
    for used in filter(None, map(_MEMBER.fullmatch, words.values())):
        definition = names.find(used["owner"] + used["name"], scope, position)
        enum = names.enum_of(definition) if definition else []
        if not enum or enum[0].position in seen:
            continue
        seen.add(enum[0].position)
        for member in reversed(enum):  # of two with one number, the first is used
            word = used["owner"] + member.name + (used["value"] or "")
            chip = source.word("case" + word if word[0] == "." else word, scope, position)
            if isinstance(chip, int) and not _NO_CHIP.search(member.name):
                yield member.owner, chip, (used["cast"] or "") + word


def _is_split_at_lines(source: SourceCode, end: int) -> bool:
    """Whether the first split after a string is at its line ends. Any other might be at a space."""
    split = _ANY_SPLIT.search(source.text, end)
    return bool(split and _LINE_SPLIT.match(source.text, split.start()))


def _literal_at(source: SourceCode, spaced: bool, position: int) -> Literal | None:
    text, language, token = source.text, source.language, enclosing(source.root, position)[-1]
    opening = _QUOTE.search(text, token.start, position) if token.kind == "string" else None
    if not opening:
        return None
    quote = opening[0][-1].replace("[", "]")
    before = _PREFIX.search(text, max(0, opening.start() - 3), opening.start())
    prefix = before[0] if before else ""
    raw = is_raw(prefix, opening[0], language)
    reserved = quote if raw else ""
    if opening[0].startswith("#") and not prefix:
        reserved += "\\"  # before a # it starts an escape after all
    if not spaced and "\n" in token.text.replace("\\\n", "") and not _is_split_at_lines(source, token.end):
        reserved += " \u3000"
    if set(prefix) & set("fF$"):
        reserved += "{}"
    if split := _SPLIT.search(text[token.end : token.end + 40].partition("\n")[0]):
        reserved += split["at"] or " \u3000"
    characters = language.characters
    if set(prefix) & set("bB"):
        characters = len(ANY_TYPE)
    elif prefix in ("L", "u", "U", "LR"):
        characters = max(characters, 1 << 16)
    sequences = ["(?!)" if raw else rf"\\(?:0[89]|{language.coded_escapes}|.)"]
    sequences.append(language.sequences)
    if language.trigraphs and not raw:
        sequences.append(_TRIGRAPH)
    if quote == "`" and not raw:
        sequences.append(r"\$\{")
    return Literal(quote, raw, characters, reserved, re.compile("|".join(sequences)))


def _trimmed(tilemap: TileMap, layout: CellPositions, source: SourceCode) -> frozenset[int]:
    """The cells in which the program would drop a space."""
    if not tilemap.characters or not layout.runs:
        return frozenset()
    token = enclosing(source.root, layout.runs[0].start)[-1]
    size = tilemap.width * tilemap.height
    if source.language.trims_lines and token.text.startswith('"""'):
        return frozenset(range(tilemap.width - 1, size, tilemap.width))
    if source.language.skips_continued_indent and re.search(r"\\\r?\n", token.text):
        return frozenset(range(0, size, tilemap.width))
    return frozenset({0, size - 1} if _TRIMS.match(source.text, token.end) else ())
