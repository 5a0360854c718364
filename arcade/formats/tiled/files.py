"""A Tiled file's elements, and the tilesets, templates and images that it links to."""

import base64
import os
import re
from pathlib import Path

from ...errors import MapError
from ...i18n import _, ngettext
from ...tilemap.tileset import Image
from ..files import read_file
from ..text.document import Document
from . import elements
from .elements import Node

# JSON may come after comments, a Markdown fence, or the wrapper of Tiled's JavaScript export.
JSON_START = re.compile(
    r"""(?: \s | (?://|\#|```)[^\n]* | /\*.*?\*/ )*+
        (?: \(function\(name,\s?data\)\{ .{,400}? \}\)\("[^"]*",\s* )? (?=\{)""",
    re.DOTALL | re.VERBOSE,
)
_NOT_RELATIVE = re.compile(r"[/\\]|:/|\w+:")  # absolute, one of Tiled's own resources, a drive or a URL


def parse(text: str) -> Node:
    if re.match(r"\s*<", text):
        return elements.parse(text)
    from . import from_json, lua  # XML has no need of them

    if (table := lua.table_start(text)) is not None:
        return from_json.parse_lua(text, table)
    start = JSON_START.match(text)
    return from_json.parse(text, start.end()) if start else elements.parse(text)


def locate(folder: Path, link: str) -> Path:
    """Like Tiled, takes `..` by its spelling, without following symbolic links."""
    return Path(os.path.abspath(folder / link.replace("\\", "/")))  # noqa: PTH100


def relink(root: Node, old_folder: Path, new_folder: Path, absolute_too: bool = False) -> None:
    for node in root.iter():
        is_file = node.tag in ("property", "item") and node.get("type") == "file"
        name = {"tileset": "source", "image": "source", "object": "template", "export": "target"}.get(node.tag)
        name = "value" if is_file else name
        if name and (link := node.get(name)) and (absolute_too or not _NOT_RELATIVE.match(link)):
            node.set(name, relative(locate(old_folder, link), new_folder))


def relative(target: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:  # on another drive
        return target.as_posix()


class Links:
    """The files that a map links to. A fault in one is only a notice, since the cells can be read without it."""

    def __init__(self) -> None:
        self._documents: dict[Path, Node | None] = {}
        self._missing_images: dict[Path, None] = {}
        self.problems: list[str] = []

    @property
    def files(self) -> list[Path]:
        return [*self._documents, *self._missing_images]

    @property
    def notices(self) -> list[str]:
        if not self._missing_images:
            return self.problems
        path, *others = self._missing_images
        missing = _("The image {path} is missing.", path=path)
        if others:
            missing = ngettext(
                "The image {path} and {count} more are missing.",
                "The image {path} and {count} more are missing.",
                len(others),
                path=path,
            )
        return [*self.problems, missing]

    def document(self, path: Path, kind: str) -> Node | None:
        if path not in self._documents:
            self._documents[path] = None
            try:
                node = parse(Document(read_file(path)).text)
                if node.tag != kind:
                    raise MapError(_("This is not a template.") if kind == "template" else _("This is not a tileset."))
                self._documents[path] = node
            except MapError as error:
                self.complain(path, error)
        return self._documents[path]

    def watch(self, path: Path) -> None:
        """Count a file of another kind among `files`."""
        self._documents.setdefault(path)

    def complain(self, path: Path, error: Exception) -> None:
        self._documents[path] = None
        known = error if isinstance(error, MapError) else MapError(_("This is not laid out as Tiled writes it."))
        self.problems.append(str(MapError(known.cause, known.line, path)))

    def image(self, node: Node, folder: Path) -> Image | None:
        """The <image> of a tileset, a tile or a layer."""
        image = node.first("image")
        color = image.color("trans", prefix="#?")
        key = color[:3] if color else None
        link = image.get("source", "")
        embedded = link.partition("base64,")[2] if link.startswith("data:") else image.first("data").text
        if embedded:
            try:
                return Image(base64.b64decode(embedded), key)
            except ValueError:
                self.problems.append(_("An embedded image has damaged base64 data."))
        elif link:
            path = locate(folder, link)
            if os.path.exists(path):  # noqa: PTH110 (Path.exists can raise)
                return Image(path, key)
            self._missing_images[path] = None
        return None
