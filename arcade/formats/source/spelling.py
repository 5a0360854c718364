"""What may be written into a map in source code: the members of its enum, and the characters of its strings."""

import re
from collections.abc import Iterator
from functools import partial

from ...i18n import _
from ...tilemap.model import TileMap
from ..text.cell_values import number
from ..text.positions import CellPositions, Code, Found, Literal
from .cells import Place
from .element_types import ANY_NUMBER, element_type, enclosing
from .parsing.evaluator import Source
from .parsing.ranges import ANY_TYPE
from .parsing.strings import is_raw
from .parsing.tokens import Group, text_at

_MAY_BE_BOOL = re.compile(r'(?i)bool|#\s*include\s*"')
_HAS_ENUM = re.compile(r"(?<!import )(?<!from )\benum\b(?!\.)|\b(?:Enum|Flag)\s*\)")
_OPENS_ENUM = re.compile(r"\benum\b[^;{}=]*\Z")
_MEMBER = re.compile(r"(?P<cast>\(\w+\)\s*)?(?P<owner>\.|(?:\w+(?:\.|::))*?)(?P<name>[^\W\d]\w*)(?P<value>\.value)?")
_NO_CHIP = re.compile(r"(?i)(?:^|_)(?:count|max|num)(?:_|$)")
_QUOTE = re.compile(r"""\#*\"""|'''|\#*"|['`]|\[=*\[""")
_PREFIX = re.compile(r"(?:[\w$@]{0,3}|raw)\Z")
_SPLIT = re.compile(r"""\.split\(\s*(?:\)|(["'])(?P<at>[^\\])\1)""")
_ANY_SPLIT = re.compile(r"(?i)\b(?:split\w*|lines|getline|gmatch|fields|components)\s*\(")
_LINE_SPLIT = re.compile(r"(?i)(?:split)?lines|getline|\w+\s*\((?![^()\n]*(?:\\s|%s))[^()\n]{0,40}(?:\\n|newline)")
_LITERAL_TYPE = re.compile(r"\d\s*\|\s*\d|\benum\b|\bimport\b")
_TRIMS = re.compile(r"\s*\.(?:[lr]?strip|[Tt]rim\w*)\(\s*\)")
_TRIGRAPH = r"\?\?[=/'()!<>-]"


def note_spelling(found: Found, source: Source, place: Place, start: int, end: int) -> None:
    for layout in found.layouts:
        _note_layer(found.tilemap, layout, source, place, start, end)


def _note_layer(tilemap: TileMap, layout: CellPositions, source: Source, place: Place, start: int, end: int) -> None:
    language = source.language
    layout.code, layout.octal = (
        partial(_code, tilemap, layout, source, place, start, end),
        language.octal or language.guessed,
    )
    if not language.bare or source.names.anywhere:
        layout.fixed_size = _("The size cannot change: the code around this array may rely on it.")
    for chip, word in layout.words.items():
        if language.octal and chip not in tilemap.unknown and re.fullmatch(r"0\d+", word) and number(word) != chip:
            cause = _(
                "{word} is octal for {chip}, as in the compiled game. Remove the zero if {decimal} was meant.",
                word=word,
                chip=chip,
                decimal=int(word),
            )
            tilemap.notices.append(cause)
            break


def _code(tilemap: TileMap, layout: CellPositions, source: Source, place: Place, start: int, end: int) -> Code:
    known = {chip: word for chip, word in layout.words.items() if chip not in tilemap.unknown}
    name, holds, _ = element_type(source, place.start, start, end)
    typed = holds is not None
    if holds is None:
        least = range(2) if set(known) <= {0, 1} and _MAY_BE_BOOL.search(source.text) else ANY_TYPE
        if source.language.literal_types and _LITERAL_TYPE.search(source.text):
            least = range(1)
        least = min(least, source.types.bit_field or least, key=len)
        holds = range(min([0, *known]), max([least[-1], *known]) + 1)
    named = () if tilemap.characters else _members(source, known, place.scope, start)
    members = {chip: word for enum, chip, word in named if chip in holds or enum == name}
    # A 0 proves nothing: it may only stand for a cell that a short row leaves out.
    written = {chip: word for chip, word in layout.words.items() if word != "0"}
    names_only = written and not any(re.match(r"""[-\d]|\w?["']""", known.get(chip, "")) for chip in written)
    may_be_enum = len(known) < len(layout.words) or _HAS_ENUM.search(source.text)
    if truth := _truth_words(layout):
        members, holds, typed = truth, range(2), True
    elif names_only and may_be_enum and not (typed and source.language.type_first):
        holds = range(0)
    elif tilemap.characters:
        plain = not any(word.startswith(("b'", 'b"')) for word in known.values())
        holds, typed = range(source.language.characters) if plain else ANY_TYPE, True
    elif source.language.bare and not source.language.guessed:
        holds = ANY_NUMBER
    members = {chip: word for chip, word in members.items() if chip not in written}
    return Code(
        holds,
        typed,
        members,
        partial(_literal_at, source, ord(" ") in tilemap.chip_counts()),
        _trimmed(tilemap, layout, source),
    )


def _truth_words(layout: CellPositions) -> dict[int, str]:
    for words in (("false", "true"), ("False", "True")):
        if layout.words and set(layout.words.values()) <= set(words):
            return dict(enumerate(words))
    return {}


def _members(source: Source, words: dict[int, str], scope: Group, position: int) -> Iterator[tuple[str, int, str]]:
    """The enum, number and spelling of every member of the enums that `words` come from."""
    seen = set[tuple[int, int]]()
    aliased = [_aliased(source, word, scope, position) for word in words.values()]
    for used in filter(None, map(_MEMBER.fullmatch, [*words.values(), *aliased])):
        member = source.names.find(used["owner"] + used["name"], scope, position)
        if not member or not (body := _enum_body(source, member.position, member.owner)) or body in seen:
            continue
        seen.add(body)
        for name in reversed(re.findall(r"\b[^\W\d]\w*", source.text[slice(*body)])):
            other = source.names.find(used["owner"] + name, scope, position)
            if other and body[0] <= other.position < body[1] and not _NO_CHIP.search(name):
                word = used["owner"] + name + (used["value"] or "")
                if isinstance(chip := source.word("case" + word if word[0] == "." else word, scope, position), int):
                    yield member.owner, chip, (used["cast"] or "") + word


def _aliased(source: Source, word: str, scope: Group, position: int) -> str:
    """The member that a short name stands for, as in `W = Tile::Wall`."""
    alias = source.names.find(word, scope, position)
    return text_at(alias.nodes, alias.first) if alias and alias.first else ""


def _enum_body(source: Source, position: int, owner: str) -> tuple[int, int] | None:
    """The start and end of the enum that has a member at `position`."""
    groups = [node for node in enclosing(source.root, position) if isinstance(node, Group)]
    if groups and _OPENS_ENUM.search(source.text, max(0, groups[-1].start - 200), groups[-1].start):
        return groups[-1].start, groups[-1].end
    if (
        groups
        and source.language.iota
        and groups[-1].text == "("
        and "iota" in (node.text for node in groups[-1].nodes)
    ):
        return groups[-1].start, groups[-1].end
    python_enum = rf"(?m)^([ \t]*)class {re.escape(owner)}\(.*(?:Enum|Flag)\):.*\n(?:\1[ \t].*\n|[ \t\r]*\n)*"
    bodies = (match.span() for match in re.finditer(python_enum, source.text))
    return next((body for body in bodies if body[0] <= position < body[1]), None)


def _is_split_at_lines(source: Source, end: int) -> bool:
    """Whether the first split after a string is at its line ends. Any other might be at a space."""
    split = _ANY_SPLIT.search(source.text, end)
    return bool(split and _LINE_SPLIT.match(source.text, split.start()))


def _literal_at(source: Source, spaced: bool, position: int) -> Literal | None:
    text, language, token = source.text, source.language, enclosing(source.root, position)[-1]
    opening = _QUOTE.search(text, token.start, position) if token.kind == "string" else None
    if not opening:
        return None
    quote, before = opening[0][-1].replace("[", "]"), _PREFIX.search(text, max(0, opening.start() - 3), opening.start())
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


def _trimmed(tilemap: TileMap, layout: CellPositions, source: Source) -> frozenset[int]:
    if not tilemap.characters or not layout.runs:
        return frozenset()
    token, size = enclosing(source.root, layout.runs[0].start)[-1], tilemap.width * tilemap.height
    if source.language.trims_lines and token.text.startswith('"""'):
        return frozenset(range(tilemap.width - 1, size, tilemap.width))
    if source.language.skips_continued_indent and re.search(r"\\\r?\n", token.text):
        return frozenset(range(0, size, tilemap.width))
    return frozenset({0, size - 1} if _TRIMS.match(source.text, token.end) else ())
