"""Code that turns, cuts or changes an array where it is defined, so that the game's map is not the one written."""

import re
from itertools import islice

from ...i18n import _
from .cells import ArraySite
from .parsing.evaluator import SourceCode
from .parsing.strings import Text
from .parsing.tokens import Group, Node, enclosing, index_at, text_at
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


def check_unchanged(source: SourceCode, value: Value, site: ArraySite, span: slice, width: int) -> None:
    """Refuse the map that is `span` of its scope's nodes, if the code that defines it also changes it."""
    if source.language.bare:
        return
    end = site.scope.nodes[span][-1].end
    change = _change_around(source, value, site.scope, span, width) or _change_after(source, value, site, end)
    if change:
        raise source.error(_("The array is turned, cut or changed here by code, which is never run."), change.start)


def _change_after(source: SourceCode, value: Value, site: ArraySite, end: int) -> Node | None:
    """One of the next statements that turns or resizes the array. Setting a cell is just play."""
    if not site.path.isidentifier():
        return None
    text = source.text
    groups = [node for node in enclosing(source.root, site.start) if isinstance(node, Group)]
    nodes = next((group for group in reversed(groups) if group.start < site.start), source.root).nodes
    first = index_at(nodes, end)
    later = range(first, min(first + _NEXT_NODES, len(nodes)))
    starts = (nodes[at] for at in later if nodes[at].opens_line or text_at(nodes, at - 1) == ";")
    for node in islice(starts, _NEXT_STATEMENTS):
        if node.opens_line and _indent(text, node.start) != _indent(text, site.start):
            break  # it is run at another time
        statement = re.split(f"[;\n]|{source.language.comments}", text[node.start : node.start + 300])[0]
        if site.path in statement and _reshapes(statement, site.path, value):
            return node
    return None


def _reshapes(statement: str, name: str, value: Value) -> bool:
    own = rf"(?:\w+\.)?{name}\b"
    remade = re.match(rf"{own}\s*=(?!=)(.*\b{name}\b.*)", statement)
    code = _QUOTED.sub("''", remade[1]) if remade else ""
    if isinstance(value, Text):
        return bool(_REVERSING.search(code))
    return bool(re.match(_RESHAPING.replace("NAME", own), statement) or _MOVING.search(code) or _REMAKING.search(code))


def _indent(text: str, position: int) -> int:
    line = text[text.rfind("\n", max(0, position - 200), position) + 1 : position][:200]
    return len(line) - len(line.lstrip())


def _change_around(source: SourceCode, value: Value, group: Group, span: slice, width: int) -> Node | None:
    """The code that changes the map in group.nodes[span], looking outwards through the calls around it."""
    start, end = span.start, span.stop
    listed = False  # in a list of maps, which may itself be cut or sorted freely
    while True:
        change = _following(source, value, group.nodes, end, width)
        if change and (not listed or _TURNING.match(source.text, change.start)):
            return change
        if not group.parent or group.text == "{":
            return None
        if text_at(group.nodes, start - 1) != "in":
            listed = listed or group.text == "["
        elif not listed and _comprehension_alters(source, value, group, start):
            return group.nodes[0]
        outer = group.parent.nodes
        start = index_at(outer, group.start)
        end = start + 1
        if _is_call(outer, start):
            start -= 1
            if (_TURNING if listed else _MOVING).search(outer[start].text):
                return outer[start]
            if not _COPYING.search(outer[start].text):
                return None  # the map is handed to the game
        if group.text == "(" and not isinstance(value, Text) and (operator := _operator_beside(outer, start, end)):
            return operator
        group = group.parent


def _comprehension_alters(source: SourceCode, value: Value, comprehension: Group, map_index: int) -> bool:
    """It may leave out a string's blank lines, but no other rows."""
    nodes = comprehension.nodes
    filters = not isinstance(value, Text) and any(node.text == "if" for node in nodes)
    return filters or _alters(source.text[comprehension.start + 1 : nodes[map_index].start])


def _is_call(nodes: list[Node], index: int) -> bool:
    follows_word = index > 0 and nodes[index - 1].kind == "word" and nodes[index - 1].text not in _KEYWORDS
    return follows_word and nodes[index].text == "("


def _operator_beside(nodes: list[Node], start: int, end: int) -> Node | None:
    if text_at(nodes, end) in _ARITHMETIC and not nodes[end].opens_line:
        return nodes[end]
    return nodes[start - 1] if start > 1 and nodes[start - 1].text in _ARITHMETIC else None


def _following(source: SourceCode, value: Value, nodes: list[Node], index: int, width: int) -> Node | None:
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
            index += 3 if called else 2
        else:
            break
    return None


def _alters(code: str) -> bool:
    """Whether code that is run for each row moves or computes its cells."""
    code = _QUOTED.sub("''", code[:1000])
    return bool(_MOVING.search(code) or _COMPUTING.search(code))


def _cuts_blank_lines(source: SourceCode, value: Value, node: Node) -> bool:
    cut = _BLANK_LINES_CUT.match(source.text, node.start)
    if not cut or not isinstance(value, Text) or cut[0] == "[1]":
        return False
    first, last = value.value.partition("\n")[0], value.value.rpartition("\n")[2]
    return not (cut["first"] and first.strip()) and not (cut["last"] and last.strip())
