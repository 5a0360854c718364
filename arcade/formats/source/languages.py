"""The languages whose arrays are read."""

from dataclasses import replace
from functools import partial

from .language import QUOTED, Language

_BLOCK_COMMENT = r"/\*[\s\S]*?(?:\*/|\Z)"
_SLASHES = rf"//.*|{_BLOCK_COMMENT}"
_CONTINUED_LINE = r"(?:\\\r?\n|.)*+"
_DIRECTIVES = rf"\#(?![ \t]*(?:define|undef|include)\b)[ \t]*[a-z]+\b(?:{_BLOCK_COMMENT}|//.*|\\\r?\n|.)*+"
_REGEX = r"(?:(?<=[=(,:])|(?<=[=(,:&|] )|(?<=return ))/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}+\]|[^/\\\n\[]){1,200}+/"
_TRIPLE = r'"""[\s\S]*?(?:"""|\Z)'
_TRIPLES = _TRIPLE + r"|'''[\s\S]*?(?:'''|\Z)"
_RAW = r'(?:u8|[LuU])?R"(?P<fence>\w{0,16})\([\s\S]*?(?:\)(?P=fence)"|\Z)'
_LOGIC = "|| && == != < > <= >= | ^ & << >> + - * / %"
_TRUTHS = {"true": 1, "false": 0}
_PYTHON_WORDS = {"True": 1, "False": 0, "None": -1}
_HEX = "[0-9a-fA-F]"
_OCTAL = "[0-3][0-7]{2}|[0-7]{1,2}"


def _signed(bits: int) -> range:
    return range(-(1 << bits - 1), 1 << bits - 1)


def _unsigned(bits: int) -> range:
    return range(1 << bits)


def _integers(signed: str, unsigned: str) -> dict[str, range]:
    """The types that are named by a prefix and their bits."""
    kinds = ((signed, _signed), (unsigned, _unsigned))
    return {f"{prefix}{bits}": holds(bits) for prefix, holds in kinds for bits in (8, 16, 32, 64)}


_like_c = partial(
    Language,
    character_numbers=True,
    integer_division=True,
    brackets=("{", "}"),
    type_first=True,
    sized=True,
    keyed_braces=False,
    runs_in_order=False,
    open_members=True,
)
C = _like_c(
    "c",
    ".c .h",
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
    narrow_types=r"struct\b[^{};]{0,80}\{[^{}]{0,2000}?\w\s*:\s*\d{1,2}\s*[;,]",  # a bit-field
    characters=0x80,
    byte_strings=True,
    fills_rows=True,
    declarations=("const int {name}{sizes} = {array};", "const {char} {name}{sizes} = {array};"),
    wide_prefix="L",
)
C_PLUS_PLUS = replace(C, suffixes=".cc .cpp .cxx .hpp .hh .ino", predefined=("__cplusplus",))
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
    raw_quotes=('"""',),
    conditionals=True,
    declarations=("int[,] {name} = {array};", "string[] {name} = {array};"),
)
JAVASCRIPT = Language(
    "javascript",
    ".js .mjs .cjs .jsx",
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
    declarations=("const {name} = {array};", "const {name} = {array};"),
)
TYPESCRIPT = replace(
    JAVASCRIPT,
    name="typescript",
    suffixes=".ts .tsx .mts .cts",
    ranges={"number": range(-(1 << 53), 1 << 53)},
    bans_leading_zeros=True,
    annotated=True,
    binders=("for",),
    narrow_types=r"\d\s*\|\s*\d|\benum\b|\bimport\b",
)
HTML = replace(
    JAVASCRIPT,
    suffixes=".html .htm",
    sequences="(?i:</script|<!--)",
    scripts=r"(?is)(<!--.*?(?:-->|\Z)|<script\b[^<>]*>)((?<!-->).*?(?=</script|\Z))?",
)
PYTHON = Language(
    "python",
    ".py .pyw",
    r"\#.*",
    f"f?(?:{_TRIPLES})",
    _PYTHON_WORDS,
    short_strings=f"[urbf]?{QUOTED}",
    interpolation="f[^{}]*[{}]",
    operators="| ^ & << >> + - * / // % **",
    escapes="abfnrtv",
    coded_escapes=rf"x{_HEX}{{2}}|u{_HEX}{{4}}|U{_HEX}{{8}}|N\{{[\w -]+\}}|[0-7]{{1,3}}",
    other_escape="\\",
    integers=range(-(1 << 62), 1 << 62),
    bans_leading_zeros=True,
    indented=True,
    binders=("for", "import", "as"),
    declarations=("{name} = {array}", "{name} = {array}"),
)
GDSCRIPT = Language(
    "gdscript",
    ".gd",
    r"\#.*",
    _TRIPLES,
    _TRUTHS | {"null": -1},
    escapes="abfnrtv",
    coded_escapes=f"u{_HEX}{{4}}|U{_HEX}{{6}}",
    ranges={"PackedByteArray": _unsigned(8), "PoolByteArray": _unsigned(8)}
    | dict.fromkeys(("int", "PackedInt32Array", "PackedInt64Array", "PoolIntArray"), _signed(32)),
    integer_division=True,
    list_calls=r"(?:Packed|Pool)\w+Array",
    annotated=True,
    runs_in_order=False,
    open_enums=True,
    indented=True,
    binders=("for", "import", "as"),
    declarations=("var {name} = {array}", "var {name} = {array}"),
)
LUA = Language(
    "lua",
    ".lua",
    r"--\[(?:\[[\s\S]*?(?:\]\]|\Z)|=+\[[\s\S]*?(?:\]=+\]|\Z))|--.*",
    r"\[(?P<level>=*)\[[\s\S]*?(?:\](?P=level)\]|\Z)",
    _TRUTHS | {"nil": -1},
    unary="-",
    operators="| & << >> + - * / // %",
    escapes="abfnrtv",
    coded_escapes=rf"x{_HEX}{{2}}|u\{{{_HEX}+\}}|\d{{1,3}}",
    decimal_escapes=True,
    characters=0x80,
    byte_strings=True,
    raw_quotes=("[",),
    joins="..",
    brackets=("{", "}"),
    semicolon_lists=True,
    first_index=1,
    declarers=("local",),
    binders=("for",),
    unpacks=True,
    key_mark="=",
    declarations=("local {name} = {array}", "local {name} = {array}"),
)
_compiled = partial(
    Language,
    comments=_SLASHES,
    keywords=_TRUTHS,
    unary="-+",
    operators="+ - * / %",
    integer_division=True,
    annotated=True,
    typed_by_use=True,
    binders=("for",),
    runs_in_order=False,
)
GO = _compiled(
    "go",
    ".go",
    long_strings="`[^`]*`",
    escapes="abfnrtv",
    coded_escapes=f"x{_HEX}{{2}}|u{_HEX}{{4}}|U{_HEX}{{8}}|[0-7]{{3}}",
    ranges=_integers("int", "uint")
    | {"int": _signed(32), "uint": _unsigned(32), "byte": _unsigned(8), "rune": _signed(32)},
    characters=0x80,
    byte_strings=True,
    raw_quotes=("`",),
    octal=True,
    character_numbers=True,
    brackets=("{", "}"),
    list_lead=r"(?:\[[\w.*+ ]{0,40}\]){1,4}[\w.]+(?=[{(])",
    sized=True,
    typed_literal=r"\]([\w.]+)\{",
    declarers=("var", "const"),
    unpacks=True,
    iota=True,
    declarations=("var {name} = [][]int{array}", "var {name} = []string{array}"),
)
RUST = _compiled(
    "rust",
    ".rs",
    long_strings=r'b?r(?P<fence>\#{0,16})"[\s\S]*?(?:"(?P=fence)|\Z)|"(?:[^"\\]|\\[\s\S])*+"',
    short_strings=r"b?'(?:[^'\\\n]|\\.[^'\n]{0,9})'",  # a lone quote starts a lifetime
    operators="| ^ & << >> + - * / %",
    escapes="0nrt",
    coded_escapes=rf"x{_HEX}{{2}}|u\{{{_HEX}+\}}",
    ranges=_integers("i", "u") | {"isize": _signed(32), "usize": _unsigned(32)},
    characters=0x80,
    skips_continued_indent=True,
    number_suffix=r"_?[iu](?:8|16|32|64|128|size)",
    character_numbers=True,
    list_lead=r"&?vec!\s*(?=\[)|&(?=\[)",
    list_calls="(?:String|Vec)::from",
    repeats=True,
    typed_literal=r"[\d_A-Fa-f]([iu](?:8|16|32|64|128|size))\b",
    owners=("impl", "mod"),
    declarations=("let {name} = {array};", "let {name} = {array};"),
)
KOTLIN = _compiled(
    "kotlin",
    ".kt .kts",
    long_strings=r'"""[\s\S]*?(?:"{3,}|\Z)',
    keywords=_TRUTHS | {"null": -1},
    escapes="bnrt",
    interpolation=r'"""[^$]*+(?:\$(?![^\W\d]|\{)[^$]*+)*+\$|"(?:[^\\$]|\\.|\$(?![^\W\d]|\{))*+\$',
    sequences=r"\$(?:[^\W\d]|\{)",
    ranges={
        name: _signed(bits)
        for kind, bits in (("Byte", 8), ("Short", 16), ("Int", 32), ("Long", 64))
        for name in (kind, f"{kind}Array", f"{kind.lower()}ArrayOf")
    },
    characters=0x10000,
    raw_quotes=('"""',),
    bans_leading_zeros=True,
    brackets=("listOf(", ")"),
    list_calls=r"(?:[a-z]{1,8}(?:Array|List)|array|list)Of(?:<[\w<>?]{1,60}>)?",
    typed_literal=r"(\w+ArrayOf|(?<=<)\w+(?=>))",
    inferred="Int",
    owners=("class", "object"),
    keyed_braces=False,
    open_members=True,
    declarations=("val {name} = {array}", "val {name} = {array}"),
)
SWIFT = _compiled(
    "swift",
    ".swift",
    long_strings=rf'(?P<fence>\#{{1,16}})"[\s\S]*?(?:"(?P=fence)|\Z)|{_TRIPLE}',
    keywords=_TRUTHS | {"nil": -1},
    escapes="0nrt",
    coded_escapes=rf"u\{{{_HEX}+\}}",
    interpolation=r'"(?:[^\\]|\\[^(])*+\\\(|\#[\s\S]*\\\#',
    ranges=_integers("Int", "UInt") | {"Int": _signed(32), "UInt": _unsigned(32)},
    dedents=True,
    raw_quotes=("#",),
    typed_literal=r"\bas \[*(\w+)",
    inferred="Int",
    enum_cases=True,
    keyed_braces=False,
    open_members=True,
    declarations=("let {name} = {array}", "let {name} = {array}"),
)
JSON = Language(  # and any other bare array
    "json", ".json", _SLASHES + r"|\#.*", _TRIPLE, _TRUTHS | _PYTHON_WORDS | {"null": -1, "nil": -1}, bare=True
)
LANGUAGES = (
    C,
    C_PLUS_PLUS,
    JAVA,
    C_SHARP,
    JAVASCRIPT,
    TYPESCRIPT,
    HTML,
    PYTHON,
    GDSCRIPT,
    LUA,
    GO,
    RUST,
    KOTLIN,
    SWIFT,
    JSON,
)


def by_suffix(suffix: str) -> Language | None:
    return next((language for language in LANGUAGES if suffix.lower() in language.suffixes.split()), None)
