"""Code that turns, cuts or changes an array where it is defined, so that the game's map is not the one written."""

import re
from itertools import islice

from .element_types import enclosing
from .parsing.evaluator import Source
from .parsing.strings import Text
from .parsing.tokens import Group, Node, index_at, text_at
from .parsing.values import Value

_KEEPING = re.compile(  # methods that leave each cell in its place
    r"(?i)astype|copy|clone|to_?(?:(?:mutable)?list|(?:typed|char)?array|vec|string|owned)|into|chars|iter|as_bytes|components|split(?:lines)?|[lr]?strip(?:indent)?|lines"
    r"|trim(?:start|end|indent|margin)?|map|select|foreach|join|flat|flatten|ravel|encode|stream|collect"
)
_MOVING = re.compile(
    r"(?i)\b(?:reversed?|toreversed|flip(?:ud|lr)?|rot90|rotate\w*|transposed?|mirror\w*|swapaxes|zip|sort(?:ed)?"
    r"|roll|kron|pad|slice(?!\(\))|substr(?:ing)?|replace(?:all)?)\b|\w\[[^\[\]]{0,20}:[^\[\]]{0,20}\]"
)
_TURNING = re.compile(r"\.(?:T\b|transpose|swapaxes|flip|rot90)")
_COPYING = re.compile(r"(?i)(?:array|list|tuple|matrix|tensor|freeze|\.from|\.of|dedent|copy|int\d+)$")
_KEYWORDS = ("in", "return")
_ARITHMETIC = {"+", "-", "*", "/", "//", "%", "<<", ">>", "&", "|", "^", "@"}
_COMPUTING = re.compile(r"[\w)\]]\s*(?:[-+*/%&|^]|<<|>>)\s*[\w(]")
_QUOTED = re.compile(r"""'[^'\n]*'|"[^"\n]*\"""")
_BLANK_LINES_CUT = re.compile(r"(?:\[|\.slice\(|\.substring\()(?P<first>1)?(?:[:,] ?(?P<last>-1)?)?[\])]")
_NEXT_STATEMENTS = 3  # that count as part of an array's definition
_NEXT_NODES = 60  # within which they start
_RESHAPING = (  # statements, in which NAME is the array
    r"NAME(?:\.(?i:reverse|sort|append|push|push_back|add|extend|insert|unshift|pop|shift|splice|remove\w*|resize"
    r"|truncate|swap|rotate\w*)\(|\s*[+*]=)|del NAME\[|(?:table\.(?:insert|remove|sort)|[\w.:]*[rR]everse)\(NAME\b"
)
_REMAKING = re.compile(r"\.T\b|\b(?:concat\w*|append|[hv]stack|tile|repeat|delete)\(|\+\s*\[|\]\s*[+*]|\.\.\.|\[\*")
_REVERSING = re.compile(r"::-1|(?i:reverse)")


def change_after(source: Source, value: Value, name: str, declared: int, end: int) -> Node | None:
    """One of the next statements that turns or resizes the array called `name`. Setting a cell is just play."""
    if source.language.bare or not name.isidentifier():
        return None
    text, own = source.text, rf"(?:\w+\.)?{name}\b"
    *_, scope = (
        node
        for node in enclosing(source.root, declared)
        if (isinstance(node, Group) and node.start < declared) or node is source.root
    )
    nodes = scope.nodes if isinstance(scope, Group) else []
    first = index_at(nodes, end)
    later = range(first, min(first + _NEXT_NODES, len(nodes)))
    starts = (nodes[at] for at in later if nodes[at].opens_line or text_at(nodes, at - 1) == ";")
    for node in islice(starts, _NEXT_STATEMENTS):
        if node.opens_line and _indent(text, node.start) != _indent(text, declared):
            break  # it is run at another time
        statement = re.split(f"[;\n]|{source.language.comments}", text[node.start : node.start + 300])[0]
        if name not in statement:
            continue
        if not isinstance(value, Text) and re.match(_RESHAPING.replace("NAME", own), statement):
            return node
        if remade := re.match(rf"{own}\s*=(?!=)(.*\b{name}\b.*)", statement):
            code = _QUOTED.sub("''", remade[1])
            if _REVERSING.search(code) if isinstance(value, Text) else _MOVING.search(code) or _REMAKING.search(code):
                return node
    return None


def _indent(text: str, position: int) -> int:
    line = text[text.rfind("\n", max(0, position - 200), position) + 1 : position][:200]
    return len(line) - len(line.lstrip())


def change_to(source: Source, value: Value, group: Group, start: int, end: int, width: int) -> Node | None:
    """The code that changes the map in group.nodes[start:end], looking outwards through the calls around it."""
    if source.language.bare:
        return None
    listed = False  # in a list of maps, which may itself be cut or sorted freely
    while True:
        nodes = group.nodes
        change = _following(source, value, nodes, end, width)
        if change and (not listed or _TURNING.match(source.text, change.start)):
            return change
        if not group.parent or group.text == "{":
            return None
        if text_at(nodes, start - 1) != "in":
            listed |= group.text == "["
        elif not listed:  # a comprehension, which may leave out a string's blank lines but no other rows
            filters = not isinstance(value, Text) and any(node.text == "if" for node in nodes)
            if filters or _alters(source.text[group.start + 1 : nodes[start].start]):
                return nodes[0]
        outer = group.parent.nodes
        start = index_at(outer, group.start)
        end = start + 1
        if group.text == "(" and start and outer[start - 1].kind == "word" and outer[start - 1].text not in _KEYWORDS:
            start -= 1
            if (_TURNING if listed else _MOVING).search(outer[start].text):
                return outer[start]
            if not _COPYING.search(outer[start].text):
                return None  # the map is handed to the game
        if not isinstance(value, Text) and group.text == "(":
            if text_at(outer, end) in _ARITHMETIC and not outer[end].opens_line:
                return outer[end]
            if text_at(outer, start - 1) in _ARITHMETIC and start > 1:
                return outer[start - 1]
        group = group.parent


def _following(source: Source, value: Value, nodes: list[Node], index: int, width: int) -> Node | None:
    """The first of the subscripts and methods from nodes[index] on that does not keep the map as it is."""
    while index < len(nodes):
        node = nodes[index]
        if node.text == "[" and not node.opens_line:
            if not _cuts_blank_lines(source, value, node):
                return node
            index += 1
        elif node.text == "." and index + 1 < len(nodes) and nodes[index + 1].start == node.end:
            method, called = nodes[index + 1].text, text_at(nodes, index + 2) == "("
            arguments = source.text[nodes[index + 2].start : nodes[index + 2].end] if called else ""
            if method == "reshape" and called:
                last = re.search(r"([\w.]+)[\s,)]*$", arguments[-80:])
                kept = bool(last and source.word(last[1], source.root, node.start) == width)
            elif method == "filter":
                kept = isinstance(value, Text)  # of its blank lines
            else:
                kept = bool(_KEEPING.fullmatch(method)) and not _alters(arguments)
            if not kept and not _cuts_blank_lines(source, value, node):
                return node
            index += 2 + called
        else:
            break
    return None


def _alters(code: str) -> bool:
    """Whether code that is run for each row moves or computes its cells."""
    code = _QUOTED.sub("''", code[:1000])
    return bool(_MOVING.search(code) or _COMPUTING.search(code))


def _cuts_blank_lines(source: Source, value: Value, node: Node) -> bool:
    cut = _BLANK_LINES_CUT.match(source.text, node.start)
    if not cut or not isinstance(value, Text) or cut[0] == "[1]":
        return False
    first, last = value.value.partition("\n")[0], value.value.rpartition("\n")[2]
    return not (cut["first"] and first.strip()) and not (cut["last"] and last.strip())
