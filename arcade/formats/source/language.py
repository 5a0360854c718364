"""The few ways in which programming languages differ, as far as their arrays go."""

from collections.abc import Mapping
from dataclasses import dataclass, field

NOTHING = "(?!)"  # a pattern that never matches
QUOTED = r"""(?:"(?:[^"\\\n]|\\\r?[\s\S])*+"|'(?:[^'\\\n]|\\\r?[\s\S])*+')"""


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    suffixes: str
    comments: str  # a pattern for what is passed over
    long_strings: str  # a pattern for strings that may span lines
    keywords: Mapping[str, int]  # the words that are numbers; -1 is an empty cell
    short_strings: str = f"(?:u8|[LuUrb@])?{QUOTED}"
    unary: str = "-+~!"
    operators: str = "| ^ & << >> + - * / %"  # those of the evaluator's that it has
    escapes: str = "bfnrt"  # the letters that are control characters after a backslash
    coded_escapes: str = "u[0-9a-fA-F]{4}"  # a pattern for those that give a character's number
    other_escape: str | None = None  # what is left of the backslash before any other character; None if unknown
    interpolation: str = ""  # a pattern for a string, with its quotes, that has code in it
    ranges: Mapping[str, range] = field(default_factory=dict)  # of the types that are not as in C
    integers: range = range(-(1 << 31), 1 << 31)  # within which its arithmetic is exact
    characters: int = 0x110000  # how many fit one element of a plain string
    trims_lines: bool = False  # a long string loses the spaces at the ends of its lines
    dedents: bool = False  # a long string loses as much indentation as its closing quotes have
    raw_quotes: tuple[str, ...] = ()  # that open a string with no escapes
    decimal_escapes: bool = False  # \65 is A
    skips_continued_indent: bool = False  # a backslash that ends a line also takes the next line's spaces
    sequences: str = NOTHING  # a pattern for characters that together mean something else, in any string
    joins: str = "+"  # the operator that joins strings
    number_suffix: str = NOTHING  # a pattern for a type that ends a number
    octal: bool = False  # 063 is 51
    bans_leading_zeros: bool = False
    character_numbers: bool = False  # 'A' is 65
    integer_division: bool = False  # 1 / 2 is 0
    brackets: tuple[str, str] = ("[", "]")  # around a list
    type_first: bool = False  # `int map[H][W] =`, rather than `map: Type =`
    list_lead: str = NOTHING  # a pattern for what may stand before a list's bracket
    list_calls: str = NOTHING  # a pattern for the functions that make a list of their arguments
    semicolon_lists: bool = False  # {1; 2} is {1, 2}
    first_index: int = 0
    repeats: bool = False  # [0; 5] is five zeros
    sized: bool = False  # [3][4] in a declaration is the array's size
    annotated: bool = False  # a name may be followed by its type
    typed_literal: str = NOTHING  # a pattern that finds the elements' type within a list
    typed_by_use: bool = False  # a list that is handed on takes its type from there
    inferred: str = ""  # the type of a list of numbers that is given to a name with no type
    narrow_types: str = NOTHING  # a pattern for signs that a type in the file may allow only a few numbers
    declarers: tuple[str, ...] = ()  # words that the name follows at once, with its type after it
    owners: tuple[str, ...] = ("class", "struct", "namespace", "interface")  # words before a body of members
    binders: tuple[str, ...] = ()  # words that bare variables follow, as in `for x in`
    unpacks: bool = False  # a, b = 1, 2
    iota: bool = False  # const ( … ) counts its lines
    enum_cases: bool = False  # an enum lists `case wall`, which is used as `.wall`
    key_mark: str = ":"  # between a key and its value
    keyed_braces: bool = True  # {key: value} is an object
    runs_in_order: bool = True  # the top level is run line by line, and may set a name again
    open_members: bool = False  # a member of a class or namespace may be used without its owner
    open_enums: bool = False  # the members of a plain enum are declared beside it
    conditionals: bool = False  # it has #if
    predefined: tuple[str, ...] = ()  # the macros that its compilers all define
    macros: bool = False  # #define gives text a name
    trigraphs: bool = False  # ??/ is a backslash
    byte_strings: bool = False  # an escape above 127 is a byte, whose character depends on the machine
    fills_rows: bool = False  # a row may leave out zeros, and may have a second pair of braces
    indented: bool = False  # blocks have no braces
    scripts: str = ""  # for a page, a pattern whose two groups are what leads up to a script, and the script
    guessed: bool = False  # the file is in some other language, which only looks like this one
    bare: bool = False  # it has only data, and no code
    declarations: tuple[str, str] = ("{array}", "{array}")  # how a map of numbers is written, and one of strings
    wide_prefix: str = ""  # before a written string that is not ASCII
