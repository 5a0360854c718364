"""The type of an array's elements, as the code beside the array states it."""

import re
from typing import NamedTuple

from .parsing.evaluator import SourceCode
from .parsing.ranges import ANY_TYPE
from .parsing.tokens import Group, enclosing

ANY_NUMBER = range(-(1 << 63), 1 << 63)
_EXACT_IN_FLOAT = range(-(1 << 24), 1 << 24)
_ONE_TYPE = re.compile(r"\w+|(?:\b(?:signed|unsigned|char|short|int|long)\b ?)+")
_FLOAT = re.compile(r"(?i)float(?:32|64)?(?:array)?|double")
_QUALIFIERS = re.compile(
    r"static|const|constexpr|constinit|extern|inline|volatile|final|readonly|public|private|protected|internal"
    r"|PROGMEM|std|vector|array|List|ArrayList"
)
_PLAIN_CALL = re.compile(
    r"list|tuple|dict|[\w.]+\.(?:append|push)|Array|Array\.of|Object\.freeze|(?:np|numpy)\.(?:as)?array|\.astype|\.reshape|ord|int"
)
_CALL = re.compile(r"(?<![\w.])([\w.]++)\(")
_CALLEE = re.compile(r"[\w.]+\Z")
_METHOD = re.compile(r"\s*\.\w+\(.*")
_TAKES_DTYPE = re.compile(r"(?:(?<!byte)array|matrix)$")
_DTYPE = re.compile(r"""(?:dtype\s*=|\.astype\(|[\])]\s*,(?=\s*[\w."']+[\s,]*\)))\s*(?:np\.|numpy\.)?["']?(\w*)""")
_NEW = re.compile(r"\bnew\s+(\w+)\s*\[[^=]*\Z")
_SIZES = re.compile(r"\[[^\]]*\]|,[^,<>]*(?=>)")
_LEAD = re.compile(r"(?:\[[^\[\]]{0,40}\]|[\w.<>?!&])+\Z")
_CAST_AFTER = re.compile(r"\s*as[!?]? \[*(\w+)")
_CONTAINERS = re.compile(r"(?:Readonly)?Array|(?:Mutable|Array)?List|Vec|readonly|static|mut")
_LOOK_AROUND = 400  # characters, or nodes


class ElementType(NamedTuple):
    name: str
    holds: range | None  # the numbers that are safe to write; None if the type is not known for sure
    keeps: range | None  # any other number may be changed by the compiler; None if no known type is named


def element_type(source: SourceCode, declared: int, start: int, end: int) -> ElementType:
    """The type of the array that is written from `start` to `end`, in a declaration that begins at `declared`."""
    language = source.language
    if language.guessed:
        return ElementType("", None, None)
    stated = _stated(source, declared, start, end) if language.annotated else set()
    if stated or language.typed_by_use:
        ranges = {language.ranges.get(name) for name in stated}
        holds = ranges.pop() if len(ranges) == 1 else None
        return ElementType("", holds, holds)
    if language.type_first:
        name = _declared(source, start, end)
        head = _head(source, source.text.find("{", min(declared, start), end))
        return ElementType(name, _holds(source, name), source.types.range_of(name) or source.types.range_of(head))
    names = _conversions(source, start, end)
    limits = {_holds(source, name) for name in names} or {ANY_NUMBER}
    return ElementType("", limits.pop() if len(limits) == 1 else None, source.types.range_of(" ".join(names)))


def _stated(source: SourceCode, declared: int, start: int, end: int) -> set[str]:
    """The types that `name: Type =` and the list itself give to the elements."""
    text, language = source.text, source.language
    groups = [node for node in enclosing(source.root, start)[1:] if isinstance(node, Group) and node.start > declared]
    opening = groups[0].start if groups else start
    lead = _LEAD.search(text, max(0, opening - _LOOK_AROUND), opening)
    first = lead.start() if lead else opening
    names = set[str]()
    if language.typed_by_use:
        literal = re.compile(language.typed_literal)
        names.update(literal.findall(text, first, opening + 1), literal.findall(text, start, end))
        if cast := _CAST_AFTER.match(text, end):
            names.add(cast[1])
    left, equals, right = text[max(declared, first - _LOOK_AROUND) : first].rpartition("=")
    callee = text[first:opening]
    listed = not callee or source.list_call.fullmatch(callee) or re.match(language.list_lead, text[first : opening + 1])
    is_assigned = equals and not right.strip() and listed
    if is_assigned:
        annotation = re.sub(r";[^\]]*", "", left.partition(":")[2])
        names.update(re.findall(r"\w+", annotation))
    names = {name for name in names if not _CONTAINERS.fullmatch(name)}
    return {language.inferred} if is_assigned and language.inferred and not names else names


def _holds(source: SourceCode, name: str) -> range | None:
    if source.language.annotated and name in source.language.ranges:
        return source.language.ranges[name]
    if _FLOAT.fullmatch(name):
        return _EXACT_IN_FLOAT
    if name == "char" and name not in source.language.ranges:
        return ANY_TYPE  # its sign depends on the compiler
    holds = source.types.well_known("int" if name == "Integer" else name) if _ONE_TYPE.fullmatch(name) else None
    return range(holds.start, -holds.start) if holds and holds.start else holds  # a signed type has no spare top bit


def _declared(source: SourceCode, start: int, end: int) -> str:
    """The words of the type in `type name[…] =` or `new type[…]`. An array in a list has the list's type."""
    outer = [node.start for node in enclosing(source.root, start) if node.text == "{" and node.start < start]
    for opening in [max(start, source.text.find("{", start, end)), *reversed(outer)]:
        head = _head(source, opening)
        if new := _NEW.search(head):
            return new[1]
        if head.strip(", \t\r\n"):
            left, _, right = _SIZES.sub(" ", head).partition("=")
            if "=" in right or not re.fullmatch(r"[\w\s:<>*]+", left):
                return ""
            return " ".join(sorted(_unqualified(source.types.written_out(" ".join(_unqualified(left)[:-1])))))
    return ""


def _unqualified(code: str) -> list[str]:
    return [word for word in re.findall(r"\w+", code) if not _QUALIFIERS.fullmatch(word)]


def _head(source: SourceCode, opening: int) -> str:
    """The code that leads up to a brace, without comments and directives."""
    before = source.text[max(0, opening - _LOOK_AROUND) : max(0, opening)]
    return re.split(r"[;{}]", re.sub(rf"(?m){source.language.comments}|^[ \t]*#.*", " ", before))[-1]


def _conversions(source: SourceCode, start: int, end: int) -> list[str]:
    """A plain list holds any number, but a call or a comprehension around it or its rows may convert them."""
    text = source.text
    for group in reversed(enclosing(source.root, start)[1:]):
        if group.text == "{":
            break
        callee = _CALLEE.search(text, max(0, group.start - _LOOK_AROUND), group.start)
        if isinstance(group, Group) and any(node.text == "for" for node in group.nodes[:_LOOK_AROUND]):
            return ["for"]
        if group.text == "(" and callee:
            start, end = callee.start(), max(end, group.end)
    if method := _METHOD.match(text, end):
        end = method.end()
    calls = _CALL.findall(text, start, end) if text.find("(", start, end) >= 0 else []
    types = [call.removesuffix(".from") for call in calls if not _PLAIN_CALL.fullmatch(call)]
    if any(map(_TAKES_DTYPE.search, calls)):
        types += _DTYPE.findall(text, start, end)
    return types
