"""Choosing a file. Typing narrows the list, and a typed path leads anywhere."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from ....app.clipboard import paste_line
from ....app.input.actions import Action, Press
from ....app.loop import App
from ....app.scene import Command, rare
from ....errors import ArcadeError
from ....grid import Direction
from ....i18n import N_, _, pgettext
from ....jobs import Later
from ....paths import MAPS, working_folder
from ....ui.canvas import Canvas
from ....ui.layout import DETAIL, GAP, SMALL_GAP, cut_left, cut_top, inset
from ....ui.widgets import Row, page, page_body
from ...common.folders import FolderEntry, fold, list_folder, places, short_path, typed_path
from ...common.menu import Menu
from ...common.prompt import draw_caret
from ..document.open_map import OpenMap
from .file_preview import FilePreview

FIELD_HEIGHT = 36
WIDEST = 1080
LIST_SHARE = 0.55  # of the width
MOST_LETTERS = 1000
MOST_IN_VIEW = 100


class Browser(Menu):
    takes_text = captures_keys = True
    choose_label = N_("Open")
    guide = (
        ("{up_down}", N_("Move")),
        (N_("Right, Left"), N_("Into a folder, and out")),
        # Translators: "Type" is to type on the keyboard.
        (N_("Type"), N_("Narrow the list, or give a path")),
    )

    def __init__(
        self, app: App, chosen: Callable[[Path], object], folder: Path | None = None, pictures: bool = False
    ) -> None:
        """With no folder it starts at the recent files and the examples. For `pictures` it closes on a choice."""
        super().__init__(app)
        self.chosen = chosen
        self.pictures = pictures
        self.list.row_height = 30
        self.preview = FilePreview(app, pictures)
        self.query = ""
        self.problem = ""
        self._listing = Later[list[FolderEntry]]()
        self._listed: Path | None = None
        self._entries: list[FolderEntry] = []
        self._shown: list[FolderEntry] = []
        self._go(folder)

    @classmethod
    def beside(cls, open_map: OpenMap, chosen: Callable[[Path], object], pictures: bool = False) -> None:
        open_map.app.push(cls(open_map.app, chosen, open_map.document.own_folder, pictures))

    def rows(self) -> list[Row]:
        """A folder may be huge, so the rows that are far from view are all one blank."""
        rows = [Row("", lambda: None)] * len(self._shown)
        page = max(self.list.page, MOST_IN_VIEW)
        for place in range(max(0, self.list.index - page), min(len(rows), self.list.index + page + 1)):
            entry = self._shown[place]
            label = entry.label or (entry.name + os.sep if entry.is_folder else entry.name)
            starts_group = not self._listed and place > 0 and entry.group != self._shown[place - 1].group
            rows[place] = Row(label, partial(self._open, entry), entry.detail, starts_group=starts_group)
        return rows

    def commands(self) -> list[Command]:
        return [
            Command(Action.CONFIRM, _("Open"), self.choose),
            Command(Action.BACK, pgettext("to empty", "Clear") if self.query else _("Back"), self._back),
            Command("left", _("Up a folder"), self._up, in_bar=bool(self.folder)),
            Command("ctrl+h", _("Recent and examples"), partial(self._go, None), in_bar=bool(self.folder)),
            Command("ctrl+v", _("Paste a path"), lambda: paste_line(self.app)),
            rare(Action.HELP, pgettext("of the keyboard", "Keys"), self.app.help),
            rare(Action.FULLSCREEN, _("Full screen"), self.app.toggle_fullscreen),
        ]

    def choose(self) -> None:
        typed = self._typed_path(self.query)
        named = self.query and self.list.index == 0 and os.path.lexists(typed)
        if named or (self.query and not self._shown):
            self.dropped(typed)
        else:
            super().choose()

    def typed(self, text: str) -> None:
        self._ask((self.query + text)[:MOST_LETTERS])

    def press(self, press: Press) -> None:
        entry = self._selected()
        if press.key == "backspace" and self.query:
            self._ask(self.query[:-1])
        elif len(press.key) == 1:
            return  # W, A, S and D are letters here
        elif (press.direction is Direction.LEFT or press.key == "backspace") and not press.repeat:
            self._up()
        elif press.direction is Direction.RIGHT and entry and entry.is_folder:
            self._open(entry)
        else:
            super().press(press)

    def dropped(self, path: Path) -> None:
        self._open(FolderEntry(str(path), os.path.isdir(path)))  # noqa: PTH112  (it never raises)

    def resume(self) -> None:
        """Files may have been opened or saved meanwhile."""
        entry = self._selected()
        self._listed = None
        self.preview = FilePreview(self.app, self.pictures)
        self._ask(self.query, entry.name if entry else "")

    def _selected(self) -> FolderEntry | None:
        return self._shown[self.list.index] if self.list.index < len(self._shown) else None

    def _typed_path(self, text: str) -> Path:
        return typed_path(text, self.folder or working_folder() or Path.home())

    def _path_of(self, entry: FolderEntry) -> Path:
        return typed_path("", (self._listed or Path()) / entry.name)

    def _open(self, entry: FolderEntry) -> None:
        path = self._path_of(entry)
        if entry.name == os.pardir:
            self._up()
        elif entry.is_folder:
            self._go(path)
        else:
            if self.pictures:
                self.close()
            self.chosen(path)

    def _back(self) -> None:
        if self.query:
            self._ask("")
        else:
            self.close()

    def _up(self) -> None:
        if folder := self._listed:
            is_top = folder.parent in (folder, MAPS)
            self._go(None if is_top else folder.parent, folder.name)

    def _go(self, folder: Path | None, select: str = "") -> None:
        self.folder = folder
        self._ask("", select)

    def _ask(self, query: str, select: str = "") -> None:
        """List the folder that the query leads to, narrowed by the query's last part."""
        self.query = query
        self._select = select
        head = os.path.split(query.strip("\"'"))[0]
        folder = self._typed_path(head) if head else self.folder
        if not folder:
            self._listing.cancel()
            self._listed = None
            self._show(places(self.app.store, self.pictures))
        elif folder != self._listed:
            self._listed = folder
            self._show([])
            self._listing.start(partial(list_folder, folder, self.pictures), self._show, self._show_problem)
            self._listing.hurry()
        else:
            self._narrow()

    def _show(self, entries: list[FolderEntry]) -> None:
        self._entries = entries
        self.problem = ""
        self._narrow()

    def _show_problem(self, error: ArcadeError) -> None:
        self.problem = str(error)

    def _narrow(self) -> None:
        wanted = fold(os.path.split(self.query.strip("\"'"))[1])
        hidden_too = wanted.startswith(".") or not self._listed
        shown = [entry for entry in self._entries if wanted in entry.folded and (hidden_too or entry.name[0] != ".")]
        if wanted:
            shown.sort(key=lambda entry: not entry.folded.startswith(wanted))
        up = [FolderEntry(os.pardir, True, _("Up a folder"))] if self._listed and not self.query else []
        self._shown = up + shown
        chosen = (place for place, entry in enumerate(self._shown) if entry.name == self._select)
        self.list.index = next(chosen, len(up) if shown else 0)
        self.list.top = 0

    def list_area(self, canvas: Canvas) -> Rect:
        return _areas(page_body(canvas, WIDEST))[1]

    def draw(self, canvas: Canvas) -> None:
        title = _("Choose a chip sheet") if self.pictures else _("Open a map")
        # Translators: a note beside the title "Open a map" or "Choose a chip sheet".
        field, listing, preview = _areas(page(canvas, title, _("or drop a file on this window"), WIDEST))
        self._draw_field(canvas, field)
        self.list.draw(canvas, self.rows(), DETAIL)
        if all(entry.name == os.pardir for entry in self._shown):
            color = canvas.theme.danger if self.problem else canvas.theme.dim
            canvas.paragraph(self._why_empty(), inset(listing, GAP, self.list.row_height + GAP), DETAIL, color)
        entry = self._selected()
        self.preview.draw(canvas, preview, self._path_of(entry) if entry and not entry.is_folder else None)
        self.draw_bar(canvas)

    def _why_empty(self) -> str:
        if self.problem:
            return self.problem
        if self._listing.busy:
            return _("Reading the folder…")
        if self.query:
            return _("No name here has those letters.")
        return _("No pictures here.") if self.pictures else _("No files here.")

    def _draw_field(self, canvas: Canvas, field: Rect) -> None:
        """The folder and what is typed after it, cut at the front if it is too long."""
        theme = canvas.theme
        room = field.width - 40
        canvas.box(field, radius=8)
        rooted = self.query.lstrip("\"'").startswith(("~", os.sep)) or Path(self.query).is_absolute()
        folder = short_path(self.folder).rstrip(os.sep) + os.sep if self.folder and not rooted else ""
        query = _tail(canvas, self.query + self.composition, room)
        folder = _tail(canvas, folder, room - canvas.text_width(query, DETAIL))
        left = canvas.text(folder, (field.left + 12, field.centery), DETAIL, theme.dim).right
        canvas.text(query, (left, field.centery), DETAIL)
        draw_caret(self, canvas, left, query, field, DETAIL)
        if not folder and not query:
            canvas.text(_("Type part of a name, or a path"), (left + 8, field.centery), DETAIL, theme.dim)


def _areas(body: Rect) -> tuple[Rect, Rect, Rect]:
    """The field, the list and the preview."""
    field, below = cut_top(body, FIELD_HEIGHT, SMALL_GAP)
    return field, *cut_left(below, int(below.width * LIST_SHARE), GAP)


def _tail(canvas: Canvas, text: str, room: int) -> str:
    """As much of its end as fits."""
    cut = next((cut for cut in range(len(text)) if canvas.text_width(text[cut:], DETAIL) <= room), len(text))
    return f"…{text[cut:]}" if cut else text
