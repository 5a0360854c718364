"""Watching a replay, with pause, speed and seeking."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.loop import App
from ...app.scene import Command, Scene
from ...engine.pace import Pace
from ...engine.run import Playback, Replay
from ...i18n import N_, _, pgettext
from ...jobs import Later
from ...modes.twists.registry import twists_in
from ...ui.canvas import Canvas
from ...ui.layout import cut_bottom, inset
from ...ui.shapes import disc
from ..common.hud import board_area, draw_hud, scenery_area
from ..mode_table import music_for
from .art.stage import Stage
from .sounds import animate_stage
from .twist_labels import draw_twist_strip

SEEK_MS = 3000
SEEKS_AT_MOST = 50  # from end to end, however long the run
TIMELINE_HEIGHT, TRACK_HEIGHT, KNOB = 26, 6, 16
QUICK_SEEK = 50  # moves; a longer seek is a job


class WatchReplay(Scene):
    guide = (
        ("{left_right}", N_("Seek; one move at a time while paused")),
        (N_("Home, End"), N_("To the start, or the end")),
    )

    def __init__(self, app: App, replay: Replay, offers: list[Command], show_route: bool = False) -> None:
        """The offers' labels are marked with N_, since the language may change while it waits."""
        super().__init__(app)
        self.replay = replay
        self.offers = offers
        self.playback = Playback(replay)
        self.music = music_for(replay.setup)
        self.stage = Stage.of(app)
        self.pace = Pace(self.playback.game.move_ms)
        self.paused = False
        self._shows_route = show_route
        if show_route:
            start = self.playback.game.picture().focus
            self.stage.route = list(replay.setup.board.cells_along(start, (way for (way,) in replay.moves)))
        self._dragging = False
        self._seeking = Later[Playback]()
        self._sought = 0

    @property
    def position(self) -> int:
        """The move that is shown, or that soon will be."""
        return self._sought if self._seeking.busy else self.playback.game.moves

    @property
    def title(self) -> str:
        mode = _(self.replay.setup.mode.title)
        return _("The route: {mode}", mode=mode) if self._shows_route else _("Replay: {mode}", mode=mode)

    def commands(self) -> list[Command]:
        playing = pgettext("to go on with a paused replay", "Play") if self.paused else _("Pause")
        if self.playback.finished:
            playing = pgettext("to watch again", "Again")
        return [
            Command(Action.PAUSE, playing, self.toggle_pause, also="enter,p"),
            Command(Action.BACK, _("Back"), self.close),
            Command(Action.FASTER, _("Faster"), partial(self.pace.change_boost, 1)),
            Command(Action.SLOWER, _("Slower"), partial(self.pace.change_boost, -1)),
            *(replace(offer, label=_(offer.label)) for offer in self.offers),
        ]

    def toggle_pause(self) -> None:
        self.paused = not self.paused and not self.playback.finished
        if self.playback.finished:
            self.seek(0)

    def interrupt(self) -> None:
        self.paused = True

    def seek(self, moves: int) -> None:
        moves = max(0, min(moves, len(self.replay.moves)))
        if not self._seeking.busy and 0 <= moves - self.position <= QUICK_SEEK:
            self.playback.seek(moves)
        elif moves != self.position:
            self._sought = moves
            self._seeking.start(partial(_played_to, self.replay, moves), self._show)
            self._seeking.hurry()
        self.pace.progress = 1
        self.stage.effects.playing.clear()

    def _show(self, playback: Playback) -> None:
        self.playback = playback

    def press(self, press: Press) -> None:
        total = len(self.replay.moves)
        if press.direction and press.direction.dx:
            stride = 1 if self.paused else max(SEEK_MS // self.pace.move_ms, total // SEEKS_AT_MOST)
            self.seek(self.position + press.direction.dx * stride)
        elif press.direction:
            self.pace.change_boost(-press.direction.dy)
        elif press.key in ("home", "end"):
            self.seek(0 if press.key == "home" else total)
        elif press.action is Action.CONFIRM and not press.repeat:
            self.toggle_pause()

    def point(self, pointer: Pointer) -> None:
        canvas = self.app.canvas
        line = canvas.pixels(_timeline(canvas).inflate(0, TIMELINE_HEIGHT))
        if pointer.gesture in (Gesture.DOWN, Gesture.UP):
            self._dragging = pointer.gesture is Gesture.DOWN and line.collidepoint(pointer.position)
        if self._dragging:
            self.seek(round(len(self.replay.moves) * (pointer.position[0] - line.left) / line.width))

    def update(self, ms: float) -> bool:
        if self.paused or self._dragging or self._seeking.busy:
            return False
        moving = not self.playback.finished or self.pace.progress < 1
        if self.playback.finished:
            self.pace.finish(ms)
        else:
            self.pace.follow(self.playback.game)
            self.stage.show(self.playback.seek(self.playback.game.moves + self.pace.due(ms)), self.pace.ms)
        return animate_stage(self.app, self.stage, ms) or moving

    def draw(self, canvas: Canvas) -> None:
        game = self.playback.game
        total = len(self.replay.moves)
        speed = _("Paused") if self.paused else f"×{self.pace.boost:g}"
        speed = _("Seeking…") if self._seeking.busy else speed
        figures = game.scores() | {
            pgettext("a replay's position", "Move"): f"{self.position}/{total}",
            _("Speed"): speed,
        }
        area = draw_hud(canvas, self.title, game.caption().note or self.replay.setup.subtitle, figures, game)
        self.stage.draw_scenery(canvas.region(scenery_area(canvas)), canvas.scale, game)
        area = draw_twist_strip(canvas, twists_in(game), area)
        area.height -= TIMELINE_HEIGHT
        self.stage.draw(canvas.region(area), canvas.scale, game, self.pace.progress)
        line = _timeline(canvas)
        canvas.box(line, canvas.theme.raised)
        line.width = line.width * self.position // max(1, total)
        canvas.box(line, canvas.theme.accent)
        disc(canvas.surface, canvas.theme.accent, canvas.pixels(line).midright, canvas.px(KNOB))
        self.draw_bar(canvas)


def _played_to(replay: Replay, moves: int) -> Playback:
    playback = Playback(replay)
    playback.seek(moves)
    return playback


def _timeline(canvas: Canvas) -> Rect:
    lower_half, _above = cut_bottom(inset(board_area(canvas), KNOB, 0), TIMELINE_HEIGHT // 2)
    return lower_half.move_to(height=TRACK_HEIGHT)
