"""The type of an array's elements, where the code beside the array states it beyond doubt."""

import re
from bisect import bisect_right
from typing import NamedTuple

from .source_tokens import Group, Node
from .source_values import Source


def _signed(bits: int) -> range:
    return range(-(1 << bits - 1), 1 << bits - 1)


ANY_NUMBER = _signed(64)
_TYPES = {  # a type's words are in alphabetical order
    r"_?bool(?:ean|_)?": range(2),
    r"char": range(1 << 7),  # its sign depends on the compiler
    r"char signed|sbyte|int8(?:_t|array)?|[is]8": _signed(8),
    r"char unsigned|u_?int8(?:_t|(?:clamped)?array)?|u8|u?byte|uchar|bytes|bytearray": range(1 << 8),
    r"(?:int )?short(?: signed)?|int16(?:_t|array)?|[is]16": _signed(16),
    r"(?:int )?short unsigned|u_?int16(?:_t|array)?|u16|ushort": range(1 << 16),
    r"(?:int|(?:int )?long(?: long)?)(?: signed)?|integer|int(?:32|64)(?:_t|array)?|[is]32": _signed(32),
    r"(?:int )?(?:long )*unsigned|u_?int(?:32|64)?(?:_t|array)?|u32|ulong|size_t": range(1 << 32),
    r"float(?:32|64)?(?:array)?|double": _signed(25),
}
_QUALIFIERS = re.compile(
    r"static|const|constexpr|constinit|extern|inline|volatile|final|readonly|public|private|protected|internal"
    r"|PROGMEM|std|vector|array|List|ArrayList"
)
_PLAIN_CALL = re.compile(
    r"list|tuple|Array|Array\.of|Object\.freeze|(?:np|numpy)\.(?:as)?array|\.astype|\.reshape|ord|int"
)
_CALL = re.compile(r"(?<![\w.])([\w.]++)\(")
_CALLEE = re.compile(r"[\w.]+\Z")
_METHOD = re.compile(r"\s*\.\w+\(.*")
_DTYPE = re.compile(r"""(?:dtype\s*=|\.astype\(|[\])]\s*,(?=\s*[\w."']+[\s,]*\)))\s*(?:np\.|numpy\.)?["']?(\w*)""")
_NEW = re.compile(r"\bnew\s+(\w+)\s*\[[^=]*\Z")
_SIZES = re.compile(r"\[[^\]]*\]|,[^,<>]*(?=>)")
_LOOK_AROUND = 400  # characters


class ElementType(NamedTuple):
    name: str
    holds: range | None  # None if it is not known for sure


def element_type(source: Source, start: int, end: int) -> ElementType:
    """Of the array that is written from `start` to `end`."""
    if not source.language.typed:
        return ElementType("", _converted(source, start, end))
    name = _declared(source, start, end)
    return ElementType(name, _signed(8) if name == "byte" and source.language.signed_bytes else _holds(name))


def enclosing(root: Group, position: int) -> list[Node]:
    """The groups around a position from the outermost in, and then the token at it."""
    path: list[Node] = [root]
    while isinstance(group := path[-1], Group):
        index = bisect_right(group.nodes, position, key=lambda node: node.start)
        if not index or group.nodes[index - 1].end <= position:
            break
        path.append(group.nodes[index - 1])
    return path


def _holds(name: str) -> range | None:
    return next((holds for pattern, holds in _TYPES.items() if re.fullmatch(pattern, name.lower())), None)


def _declared(source: Source, start: int, end: int) -> str:
    """The words of the type in `type name[…] =` or `new type[…]`. An array in a list has the list's type."""
    outer = [node.start for node in enclosing(source.root, start) if node.text == "{" and node.start < start]
    for opening in [max(start, source.text.find("{", start, end)), *reversed(outer)]:
        before = source.text[max(0, opening - _LOOK_AROUND) : opening]
        before = re.sub(rf"(?m){source.language.comments}|^[ \t]*#.*", " ", before)
        head = re.split(r"[;{}]", before)[-1]
        if new := _NEW.search(head):
            return new[1]
        if head.strip(", \t\r\n"):
            left, _, right = _SIZES.sub(" ", head).partition("=")
            if "=" in right or not re.fullmatch(r"[\w\s:<>*]+", left):
                return ""
            words = [word for word in re.findall(r"\w+", left) if not _QUALIFIERS.fullmatch(word)][:-1]
            return " ".join(sorted(part for word in words for part in _meaning(source, word)))
    return ""


def _meaning(source: Source, word: str) -> list[str]:
    """The words that a type's name stands for, if the file defines it."""
    alias = rf"\btypedef\s+([^;]{{1,80}}?)\s+{word}\s*;|\busing\s+{word}\s*=([^;]*);|#[ \t]*define[ \t]+{word}\b(.*)"
    meanings = {"".join(groups) for groups in re.findall(alias, source.text)}
    if not meanings or any("enum" in meaning for meaning in meanings):
        return [word]
    return [part for part in re.findall(r"\w+", " or ".join(meanings)) if not _QUALIFIERS.fullmatch(part)]


def _converted(source: Source, start: int, end: int) -> range | None:
    """A plain list holds any number, but a call around it or its rows may convert them."""
    text = source.text
    for group in reversed(enclosing(source.root, start)[1:]):
        if group.text == "{":
            break
        callee = _CALLEE.search(text, max(0, group.start - _LOOK_AROUND), group.start)
        if isinstance(group, Group) and any(node.text == "for" for node in group.nodes):
            return None
        if group.text == "(" and callee:
            start, end = callee.start(), max(end, group.end)
    if method := _METHOD.match(text, end):
        end = method.end()
    calls = _CALL.findall(text, start, end)
    types = [call.removesuffix(".from") for call in calls if not _PLAIN_CALL.fullmatch(call)]
    if any(call.endswith("array") and call != "bytearray" for call in calls):
        types += _DTYPE.findall(text, start, end)
    limits = {_holds(name) for name in types} or {ANY_NUMBER}
    return limits.pop() if len(limits) == 1 else None
