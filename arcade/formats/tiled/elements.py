"""Tiled's files as a tree of XML elements, which remember their lines and check their own attributes."""

import math
import re
from collections.abc import Collection
from typing import cast
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ...errors import MapError, PastLimit
from ...i18n import _, sentences
from ...tilemap.limits import MAX_NESTING, check_elements

MAX_PIXELS = 1 << 24  # of a position or an offset
MAX_DEPTH = MAX_NESTING + 8  # groups, and the elements around and within them
_PIECE = 1 << 20  # characters that are parsed at a time, so that the text is not copied whole

Color = tuple[int, int, int, int]


class Node(Element):
    line: int | None = None

    def add(self, tag: str, /, **attributes: object) -> "Node":
        child = new_node(tag, **attributes)
        self.append(child)
        return child

    def all(self, *tags: str) -> list["Node"]:
        return [cast(Node, child) for child in self if child.tag in tags]

    def first(self, tag: str) -> "Node":
        """A child, or an empty one if there is none."""
        return next(iter(self.all(tag)), Node(tag))

    def number(
        self, name: str, default: float | None = 0, least: float = -MAX_PIXELS, most: float = MAX_PIXELS
    ) -> float:
        """An attribute that must be there if it has no default."""
        if not (text := self.get(name, "").strip()):
            if default is None:
                raise self.error(_("The attribute {name} is missing.", name=name))
            return default
        try:
            value = float(text.replace(",", "."))  # exporters in some locales write 0,5
        except ValueError:
            value = math.nan
        if math.isnan(value):
            raise self.error(_("The value {name}={text!r} is not a number.", name=name, text=text[:20]))
        if not least <= value <= most:
            cause = _(
                "The value {name}={text} is past the limits of {least:,} to {most:,}.",
                name=name,
                text=text[:20],
                least=least,
                most=most,
            )
            raise self.error(cause)
        return value

    def whole(self, name: str, default: int | None = 0, least: int = 0, most: int = MAX_PIXELS) -> int:
        value = self.number(name, default, least, most)
        if value != int(value):
            raise self.error(_("The value {name}={value} is not a whole number.", name=name, value=value))
        return int(value)

    def opacity(self) -> float:
        return min(max(self.number("opacity", 1), 0), 1)

    def flag(self, name: str, default: bool = False) -> bool:
        return self.get(name, str(default)).strip().lower() in ("1", "true")

    def choice(self, name: str, options: Collection[str]) -> str:
        """One of the options. As in Tiled, anything else means the first."""
        value = self.get(name, "").strip().lower()
        return value if value in options else next(iter(options))

    def color(self, name: str, prefix: str = "#") -> Color | None:
        """Red, green, blue and alpha, from #RRGGBB or #AARRGGBB."""
        if not (match := re.fullmatch(prefix + "([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", self.get(name, ""))):
            return None
        red, green, blue, alpha = bytes.fromhex(match[2] + (match[1] or "ff"))
        return red, green, blue, alpha

    def properties(self) -> dict[str, str]:
        children = self.first("properties").all("property")
        return {one.get("name", ""): one.get("value", one.text or "") for one in children if not len(one)}

    def error(self, cause: str, line: int | None = None) -> MapError:
        """An error that says which element it is in."""
        if name := self.get("name"):
            # Translators: {tag} is a word of the file, such as layer or objectgroup, and stays in English.
            hint = _("See the {tag} element {name!r}.", tag=self.tag, name=name[:40])
        else:
            hint = _("See the {tag} element.", tag=self.tag)
        return MapError(sentences(cause, hint), line or self.line)


def new_node(tag: str, /, **attributes: object) -> Node:
    return Node(tag, {name: str(value) for name, value in attributes.items()})


def parse(text: str) -> Node:
    return _XmlReader().read(text)


class _XmlReader:
    """Builds the tree, and checks the limits as it goes."""

    def __init__(self) -> None:
        self._builder = TreeBuilder(element_factory=Node)
        self._parser = expat.ParserCreate()
        self._open_tags = [""]
        self._objects = self._elements = 0

    def read(self, text: str) -> Node:
        parser = self._parser
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._builder.data
        parser.EntityDeclHandler = self._refuse_entity
        try:
            # The declaration is of no more use, and XML forbids the blank lines that people leave above it.
            parser.Parse(re.sub(r"\A(\s*)<\?xml[^>\n]*>", r"\1", text[:_PIECE]), False)
            for first in range(_PIECE, len(text), _PIECE):
                parser.Parse(text[first : first + _PIECE], False)
            parser.Parse("", True)
        except expat.ExpatError as error:
            tag = self._open_tags[-1]
            if tag and error.code == expat.errors.codes[expat.errors.XML_ERROR_NO_ELEMENTS]:
                raise MapError(_("This is bad XML: the file ends inside <{tag}>.", tag=tag), error.lineno) from None
            cause = _("This is bad XML: {reason}.", reason=expat.ErrorString(error.code))
            raise MapError(cause, error.lineno) from None
        except UnicodeError:
            raise MapError(_("This is bad XML: the text is not valid Unicode.")) from None
        return cast(Node, self._builder.close())

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and self._open_tags[-1] in ("data", "chunk")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        line = self._parser.CurrentLineNumber
        if self._is_cell(tag):
            self._builder.data(f"{attributes.get('gid') or 0},")  # as CSV, so that a cell does not cost an element
        else:
            if tag == "object":
                self._objects += 1
            self._elements += 1 + attributes.get("points", "").count(",")
            check_elements(self._objects, self._elements, line)
            cast(Node, self._builder.start(tag, attributes)).line = line
        self._open_tags.append(tag)
        if len(self._open_tags) > MAX_DEPTH:
            raise PastLimit(_("Groups are nested past the limit of {limit}.", limit=MAX_NESTING), line)

    def _end(self, tag: str) -> None:
        self._open_tags.pop()
        if not self._is_cell(tag):
            self._builder.end(tag)

    def _refuse_entity(self, *_declaration: object) -> None:
        line = self._parser.CurrentLineNumber
        raise MapError(_("XML entity declarations are not read. Tiled never writes them."), line)
