"""Tiled's Lua export, turned into its JSON. It is one table of plain values, which is parsed and never run."""

import re
from typing import Any

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import MAX_NESTING, check_elements
from ..text.document import Span, line_at

Members = dict[str | int, Span]

MAX_DEPTH = 2 * MAX_NESTING + 8  # a group of layers is two tables
COMMENT = r"--\[(?P<level>=*)\[.*?(?:\](?P=level)\]|\Z)|--[^\n]*"
SHAPES = ("ellipse", "point", "capsule")
TEXT_KEYS = ("text", "fontfamily", "pixelsize", "wrap", "color", "bold", "italic", "halign", "valign")
ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}

_GAP = re.compile(rf"(?:\s+|{COMMENT})*", re.DOTALL)
_HEAD = re.compile(r"(?:return|(?:local\s+)?\w+\s*=)\s*(?=\{)")
_NAME = re.compile(r"([A-Za-z_]\w*+)\s*+=")
_KEY_END = re.compile(r"\s*+\]\s*+=")
_WHOLE_NUMBERS = re.compile(r"\{((?:\s*+[0-9]{1,10}+\s*+,)*+\s*+(?:[0-9]{1,10}+\s*+)?)\}")
_PLAIN = re.compile(
    r"""(?P<string> "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' ) | (?P<word> true | false | nil )
      | (?P<whole> -?[0-9]{1,18}+ (?![.eE0-9]) ) | (?P<real> -?[0-9]++ (?:\.[0-9]*+)? (?:[eE][-+]?[0-9]++)? )""",
    re.DOTALL | re.VERBOSE,
)


def table_start(text: str) -> int | None:
    """Where the table begins, if the text is Tiled's Lua."""
    head = _HEAD.match(text, _skip(text, 0))
    is_tiled = head and re.search(r"\bluaversion\s*=", text[head.end() :][:1000])
    return head.end() if head and is_tiled else None


class LuaTable:
    """A parsed table. `members` maps the start of each table in the text to the spans of its values."""

    def __init__(self, text: str, start: int) -> None:
        check_elements(0, text.count("=") // 4 + text.count("{"))
        self._text = text
        self.members: dict[int, Members] = {}
        self.value, _ = self._value(start, 0)

    def _value(self, start: int, depth: int) -> tuple[Any, int]:
        text = self._text
        if numbers := _WHOLE_NUMBERS.match(text, start):
            self.members[start] = {}
            return list(map(int, numbers[1].replace(",", " ").split())), numbers.end()
        if text.startswith("{", start):
            return self._table(start, depth + 1)
        if not (plain := _PLAIN.match(text, start)):
            raise self._error(start)
        if plain["string"]:
            return re.sub(r"(?s)\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), plain[0][1:-1]), plain.end()
        if plain["word"]:
            return {"true": True, "false": False}.get(plain[0]), plain.end()
        return int(plain[0]) if plain["whole"] else float(plain[0]), plain.end()

    def _table(self, start: int, depth: int) -> tuple[Any, int]:
        text = self._text
        if depth > MAX_DEPTH:
            raise PastLimit(_("Groups are nested past the limit of {limit}.", limit=MAX_NESTING), line_at(text, start))
        named: dict[str, Any] = {}
        items: list[Any] = []
        spans = self.members[start] = {}
        position = _skip(text, start + 1)
        while not text.startswith("}", position):
            key, position = self._key(position, depth)
            value, end = self._value(position, depth)
            spans[len(items) if key is None else key] = position, end
            if key is None:
                items.append(value)
            else:
                named[key] = value
            position = _skip(text, end)
            if text.startswith((",", ";"), position):
                position = _skip(text, position + 1)
            elif not text.startswith("}", position):
                raise self._error(position)
        return named or items, position + 1

    def _key(self, position: int, depth: int) -> tuple[str | None, int]:
        text = self._text
        if name := _NAME.match(text, position):
            return name[1], _skip(text, name.end())
        if not text.startswith("[", position):
            return None, position
        key, end = self._value(_skip(text, position + 1), depth)
        if not (closing := _KEY_END.match(text, end)):
            raise self._error(end)
        return str(key), _skip(text, closing.end())

    def _error(self, position: int) -> MapError:
        line = line_at(self._text, position)
        if words := self._text[position : position + 20].split():
            return MapError(
                _("Tiled's Lua export holds only plain values, but {word!r} stands here.", word=words[0]), line
            )
        return MapError(_("The file ends inside a table."), line)


def as_json(value: Any, key: str = "") -> Any:
    """The value as Tiled's JSON has it. `key` is the name that it, or the list that it is in, stands under."""
    if key == "data":
        return value
    if key == "properties":
        return _properties(value)
    if isinstance(value, list):
        if key.endswith("color") and value:
            return "#" + bytes([*value[3:], *value[:3]]).hex()
        return [as_json(item, key) for item in value]
    if not isinstance(value, dict):
        return value
    return _json_table({name.lower(): as_json(item, name) for name, item in value.items()}, key)


def _json_table(table: dict[str, Any], key: str) -> dict[str, Any]:
    if origin := table.pop("parallaxorigin", None):
        table |= {"parallaxoriginx": origin["x"], "parallaxoriginy": origin["y"]}
    if any("chunks" in layer or layer.get("infinite") for layer in table.get("layers", ())):
        table["infinite"] = True  # which the export does not state
    if key == "tilesets" and "filename" in table and "tilewidth" not in table:
        return {"firstgid": table.get("firstgid"), "source": table["filename"]}
    if (shape := table.pop("shape", None)) in SHAPES:
        table[shape] = True
    elif shape == "text":
        table["text"] = {name: table.pop(name) for name in TEXT_KEYS if name in table}
    return table


def _properties(table: Any) -> Any:
    """Lua writes a reference to an object as { id = 2 }, where JSON has the number."""
    if not isinstance(table, dict):
        return table
    return {name: value["id"] if _is_reference(value) else _properties(value) for name, value in table.items()}


def _is_reference(value: Any) -> bool:
    return isinstance(value, dict) and list(value) == ["id"] and isinstance(value["id"], int)


def _skip(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position
