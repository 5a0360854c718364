"""A document in the window: its picture and camera, and the watchers that analyse, reload and keep it."""

from ....app.loop import App
from ....editing.history import snapshot
from ....errors import EncodingNeeded, GuessedEncoding, MapError, WidthNeeded
from ....formats.project.reader import FILE_NAME
from ....grid import Point
from ....i18n import N_, _, sentences
from ....render.mapview import MapView
from ....storage.drafts import DraftKeeper
from ....storage.map_choices import note_recent
from ....tilemap.looks import look_of
from ....tilemap.model import TileMap
from .analysis import Analysis
from .map_camera import MapCamera
from .map_document import Changed, MapDocument
from .project_keeper import ProjectKeeper
from .reading import Reading
from .reloader import Reloader

ANIMATION_MS = 50  # how often animated chips are drawn again
ADVICE: dict[type, str] = {
    WidthNeeded: N_("Give the width under Options."),
    EncodingNeeded: N_("Choose its encoding under Options."),
    GuessedEncoding: N_("If the map looks wrong, choose its encoding under Options."),
}


class OpenMap:
    def __init__(self, app: App, reading: Reading) -> None:
        self.app = app
        self.document = MapDocument(reading)
        self.camera = MapCamera(reading.view)
        self.drafts = DraftKeeper(app.toast)
        self.revision = 0  # counts the document's changes, for pictures that are kept
        self.seen_notices: set[str] = set()
        self.clock_ms = 0.0  # for animated chips
        self.walked_to: Point | None = None  # where the last walk ended, until editing starts there
        self._look = look_of(self.tilemap)
        self._shift = self.tilemap.scenery.shift
        self.project = ProjectKeeper(self.document, app.toast, lambda path: self.reloader.files.accept(path))
        self.document.watchers += [
            self._keep_picture,
            self.project.document_changed,
            self._keep_choices,
            self._keep_draft,
        ]
        self.analysis = Analysis(self.document, self.camera, reading.census)
        self.reloader = Reloader(app, self.document, reading.watcher, self.adopt)
        self._keep_choices(Changed.CHOICES)

    @property
    def tilemap(self) -> TileMap:
        return self.document.tilemap

    @property
    def view(self) -> MapView:
        return self.camera.view

    @property
    def notices(self) -> list[str]:
        notices = [*self.view.notices, *self.tilemap.notices]
        count, width = self.analysis.likely_layers, self.document.width
        if count and not self.tilemap.parts:
            notices.insert(
                0, _("Press U to stack this with the files of its size beside it: {count} found.", count=count)
            )
        if width:
            notices.append(_("Read with a width of {width}, as you chose.", width=width))
        return [*self.project.notices, *dict.fromkeys(map(self.worded, notices))]

    def worded(self, message: str | MapError) -> str:
        """With the window's advice, and with the map's files by name alone, so that the cause fits on a line."""
        text = str(message)
        for path in filter(None, [*self.document.files, *self.tilemap.sheets]):
            text = text.replace(str(path), path.name)
        if isinstance(message, MapError) and message.path and message.path.name == FILE_NAME:
            text = text.replace(str(message.path), FILE_NAME)
        advice = ADVICE.get(type(message))
        return sentences(text, _(advice)) if advice else text

    def adopt(self, reading: Reading, same_map: bool = True) -> None:
        """Give the document a fresh reading, and its watchers what was made for them along with it."""
        self.camera.look_at(reading.view)
        self.analysis.census = reading.census
        self.reloader.files = reading.watcher
        self.document.adopt(reading, same_map)

    def go_to(self, reading: Reading) -> None:
        """Show another map, as if it had just been opened."""
        self.walked_to = None
        self.adopt(reading, same_map=False)
        self.camera.frame()

    def discard(self) -> None:
        """The user wants the edits gone, as the map closes."""
        self.document.history.cancel()
        self.document.history.mark_saved()
        self.drafts.drop()

    def update(self, ms: float) -> bool:
        """Returns whether there is anything new to show."""
        self.analysis.update(ms)
        files_changed = self.reloader.update(ms)
        return self._animate(ms) or files_changed

    def close(self) -> None:
        self.reloader.close()
        self.drafts.close()

    def _animate(self, ms: float) -> bool:
        if not self.view.animated or not self.app.focused or self.app.settings["reduced_motion"]:
            return False
        self.clock_ms += ms
        return self.clock_ms % ANIMATION_MS < ms

    def _keep_picture(self, changed: Changed) -> None:
        self.revision += 1
        look = look_of(self.tilemap)
        restyled = changed & Changed.CELLS and look != self._look
        self._look = look
        if restyled or changed & (Changed.SIZE | Changed.MEANING):
            theme = self.app.theme
            self.camera.look_at(MapView(self.tilemap, theme.name, theme.background, sky=True))
            self.reloader.files.add(self.view.files)
        if changed & Changed.SIZE and not self.camera.fitted:  # the same cells stay in view
            self.camera.go_to(self.camera.center + self.tilemap.scenery.shift - self._shift)
        self._shift = self.tilemap.scenery.shift

    def _keep_choices(self, changed: Changed) -> None:
        path = self.document.path
        if path and changed & (Changed.CHOICES | Changed.PROJECT):
            self.document.copy_choices().remember(self.app.store, path)
            note_recent(self.app.store, path)

    def _keep_draft(self, changed: Changed) -> None:
        document = self.document
        if not changed & (Changed.CELLS | Changed.MAP | Changed.SAVED):
            return
        if document.history.unsaved:
            self.drafts.keep(snapshot(document.tilemap), document.original, document.index)
        else:
            self.drafts.drop()
