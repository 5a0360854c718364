"""The languages whose arrays are read, and the few ways in which they differ."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    suffixes: str
    comments: str  # a pattern for what is passed over
    long_strings: str  # a pattern for strings that may span lines
    keywords: Mapping[str, int]  # the words that are numbers; -1 is an empty cell
    operators: str = "| ^ & << >> + - * / %"  # those of the evaluator's that it has
    escapes: str = "bfnrt"  # the letters that are control characters after a backslash
    coded_escapes: str = "u[0-9a-fA-F]{4}"  # a pattern for those that give a character's number
    other_escape: str | None = None  # what is left of the backslash before any other character; None if unknown
    interpolation: str = ""  # a pattern for a string, with its quotes, that has code in it
    ranges: Mapping[str, range] = field(default_factory=dict)  # of the types that are not as in C
    integers: range = range(-(1 << 31), 1 << 31)  # within which its arithmetic is exact
    characters: int = 0x110000  # how many fit one element of a plain string
    trims_lines: bool = False  # a long string loses the spaces at the ends of its lines
    raw_triple_quotes: bool = False
    octal: bool = False  # 063 is 51
    bans_leading_zeros: bool = False
    character_numbers: bool = False  # 'A' is 65
    integer_division: bool = False  # 1 / 2 is 0
    ternary: bool = False  # a ? b : c is worked out
    brackets: tuple[str, str] = ("[", "]")  # around a list
    type_first: bool = False  # `int map[H][W] =`, rather than `map: Type =`
    keyed_braces: bool = True  # {key: value} is an object
    runs_in_order: bool = True  # the top level is run line by line, and may set a name again
    hoisting: str = ""  # the word that declares a name outside its block too
    open_members: bool = False  # a member of a class or namespace may be used without its owner
    open_enums: bool = False  # the members of a plain enum are declared beside it
    conditionals: bool = False  # it has #if
    macros: bool = False  # #define gives text a name
    trigraphs: bool = False  # ??/ is a backslash
    byte_strings: bool = False  # an escape above 127 is a byte, whose character depends on the machine
    fills_rows: bool = False  # a row may leave out zeros, and may have a second pair of braces
    indented: bool = False  # blocks have no braces
    bare: bool = False  # it has only data, and no code
    declarations: tuple[str, str] = ("{array}", "{array}")  # how a map of numbers is written, and one of strings
    wide_prefix: str = ""  # before a written string that is not ASCII


_BLOCK_COMMENT = r"/\*[\s\S]*?(?:\*/|\Z)"
_SLASHES = rf"//.*|{_BLOCK_COMMENT}"
_CONTINUED_LINE = r"(?:\\\r?\n|.)*+"
_DIRECTIVES = rf"\#(?![ \t]*(?:define|undef|include)\b)[ \t]*[a-z]+\b(?:{_BLOCK_COMMENT}|//.*|\\\r?\n|.)*+"
_REGEX = r"(?:(?<=[=(,:])|(?<=[=(,:&|] )|(?<=return ))/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}+\]|[^/\\\n\[]){1,200}+/"
_TRIPLE = r'"""[\s\S]*?(?:"""|\Z)'
_RAW = r'(?:u8|[LuU])?R"(?P<fence>\w{0,16})\([\s\S]*?(?:\)(?P=fence)"|\Z)'
_LOGIC = "|| && == != < > <= >= | ^ & << >> + - * / %"
_TRUTHS = {"true": 1, "false": 0}
_PYTHON_WORDS = {"True": 1, "False": 0, "None": -1}
_HEX = "[0-9a-fA-F]"
_OCTAL = "[0-3][0-7]{2}|[0-7]{1,2}"

_like_c = partial(
    Language,
    character_numbers=True,
    integer_division=True,
    ternary=True,
    brackets=("{", "}"),
    type_first=True,
    keyed_braces=False,
    runs_in_order=False,
    open_members=True,
)
C = _like_c(
    "c",
    ".c .h .cc .cpp .cxx .hpp .hh .ino",
    f"//{_CONTINUED_LINE}|{_BLOCK_COMMENT}|{_DIRECTIVES}",
    _RAW,
    _TRUTHS | {"TRUE": 1, "FALSE": 0},
    operators=_LOGIC,
    escapes="abfnrtv",
    coded_escapes=f"x{_HEX}+|u{_HEX}{{4}}|U{_HEX}{{8}}|[0-7]{{1,3}}",
    octal=True,
    open_enums=True,
    conditionals=True,
    macros=True,
    trigraphs=True,
    characters=0x80,
    byte_strings=True,
    fills_rows=True,
    declarations=("const int {name}{sizes} = {array};", "const {char} {name}{sizes} = {array};"),
    wide_prefix="L",
)
JAVA = _like_c(
    "java",
    ".java .pde",
    _SLASHES,
    _TRIPLE,
    _TRUTHS | {"null": -1},
    escapes="bfnrst",
    coded_escapes=f"u{_HEX}{{4}}|{_OCTAL}",
    ranges={"byte": range(-(1 << 7), 1 << 7), "char": range(1 << 16)},
    characters=0x10000,
    trims_lines=True,
    octal=True,
    declarations=("int[][] {name} = {array};", "String[] {name} = {array};"),
)
C_SHARP = _like_c(
    "c#",
    ".cs",
    f"{_SLASHES}|{_DIRECTIVES}",
    _TRIPLE + r'|@"[^"]*"',
    _TRUTHS | {"null": -1},
    operators=_LOGIC,
    escapes="0abfnrtv",
    coded_escapes=f"x{_HEX}{{1,4}}|u{_HEX}{{4}}|U{_HEX}{{8}}",
    ranges={"char": range(1 << 16)},
    characters=0x10000,
    raw_triple_quotes=True,
    conditionals=True,
    declarations=("int[,] {name} = {array};", "string[] {name} = {array};"),
)
JAVASCRIPT = Language(
    "javascript",
    ".js .mjs .cjs .jsx .ts .tsx",
    f"{_SLASHES}|{_REGEX}",
    r"`(?:[^`\\]|\\[\s\S])*+`",
    _TRUTHS | {"null": -1},
    operators="| ^ & << >> + - * / % **",
    escapes="bfnrtv",
    coded_escapes=rf"x{_HEX}{{2}}|u{_HEX}{{4}}|u\{{{_HEX}+\}}|{_OCTAL}",
    other_escape="",
    characters=0x10000,
    interpolation=r"`(?:[^\\$]|\\[\s\S]|\$(?!\{))*+\$",
    octal=True,
    hoisting="var",
    declarations=("const {name} = {array};", "const {name} = {array};"),
)
PYTHON = Language(
    "python",
    ".py .pyw",
    r"\#.*",
    _TRIPLE + r"|'''[\s\S]*?(?:'''|\Z)",
    _PYTHON_WORDS,
    operators="| ^ & << >> + - * / // % **",
    escapes="abfnrtv",
    coded_escapes=rf"x{_HEX}{{2}}|u{_HEX}{{4}}|U{_HEX}{{8}}|N\{{[\w -]+\}}|[0-7]{{1,3}}",
    other_escape="\\",
    integers=range(-(1 << 62), 1 << 62),
    bans_leading_zeros=True,
    indented=True,
    declarations=("{name} = {array}", "{name} = {array}"),
)
JSON = Language(  # and any other bare array
    "json", ".json", _SLASHES + r"|\#.*", _TRIPLE, _TRUTHS | _PYTHON_WORDS | {"null": -1, "nil": -1}, bare=True
)
LANGUAGES = (C, JAVA, C_SHARP, JAVASCRIPT, PYTHON, JSON)

_DECLARATION = re.compile(
    r"""(?mx) ^[ \t]* (?P<left> [^\W\d][\w \t\[\]<>:,.*&+/()$-]{0,200}? )
    (?: = | (?<=[\w\]]) (?<![ \t]\w) (?=[ \t]*\{\s*[{\d]) | (?<=export[ ]default) ) \s{0,80}
    (?P<right> (?: [\w.<>\[\], ]{0,60}? [\[{(] \s{0,200} (?:[\[{("'\#/\d-] | \w+\s*[,:]) ) | `|\"""|''' )"""
)
_CODE = re.compile(r"=|::|\b(?:return|include|define|ifndef|import|typedef|class|void)\b")
_BARE_ARRAY = re.compile(r"""(?m)^[ \t]*(?:[\w.]{1,30}\()?(?:[\[{(]\s*[\[{(]\s*[-\w"'\[{]|\{\s*"[^"\n]*"\s*:)""")
_ONE_LIST = re.compile(r"""\s*(?:(?:\#|//|```).*\s*)*+[\[{]\s*[-\d"'][^\[{]*\Z""")


def by_suffix(suffix: str) -> Language | None:
    return next((language for language in LANGUAGES if suffix.lower() in language.suffixes.split()), None)


def language_of(text: str, suffix: str) -> Language | None:
    """The language of the arrays in `text`, or None if it has none. The suffix only tells languages apart."""
    named = by_suffix(suffix)
    if named and not named.bare and _CODE.search(text):
        return named
    if not (named and named.bare) and (declaration := _DECLARATION.search(text)):
        return named or _guess(text, declaration)
    return JSON if _BARE_ARRAY.search(text) or _ONE_LIST.match(text) else None


def _guess(text: str, declaration: re.Match[str]) -> Language:
    if "[,]" in text or "using System" in text:
        return C_SHARP
    if re.search(r"\b(?:let|var|export)\b|^const \w+\W*$", declaration["left"]):
        return JAVASCRIPT
    if re.fullmatch(r"[\w.]+\s*(?::.*)?", declaration["left"]) and not declaration["right"].startswith(("{", "new ")):
        return PYTHON
    return JAVA if re.search(r"\w\[\][\[\] ]+\w", declaration["left"]) else C
