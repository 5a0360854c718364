"""Slow work, with a card that shows how it is going."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic

from pygame import Rect
from pygame.transform import scale

from ...app.loop import App
from ...app.scene import Command, Scene
from ...jobs import Later, Result
from ...ui.canvas import Canvas
from ...ui.layout import DETAIL, GAP, LARGE, MARGIN, centered, cut_right, inset, stack

UNSEEN_MS = 120  # quicker work shows no card
CARD = (460, 128)
LINE_HEIGHT = 22
TRACK_HEIGHT = 10
CLOCK_WIDTH = 60
BAR_SHARE = 0.3  # of the track
MS_A_RADIAN = 350  # of the bar's swing
FRAME_MS = 50  # drawing more often would slow the work


class Waiting(Scene, Generic[Result]):
    """A `Later` with a card. Work that uses live state, such as a save, must not offer to cancel.

    Behind the card is a picture of the last frame, so the screens below are not drawn while the work runs.
    """

    def __init__(
        self,
        app: App,
        title: str,
        done: Callable[[Result], object],
        failed: Callable[[Any], object],
        may_cancel: bool = True,
    ) -> None:
        super().__init__(app)
        self.title = title
        self._done = done
        self._failed = failed
        self._may_cancel = may_cancel
        self.stage = ""
        self._later = Later[Result](when=self.is_on_top)
        self._ms = 0.0
        self.afterwards: Callable[[], object] = lambda: None  # once `done`, and any wait that it leads to, is over

    def start(self, work: Callable[[], Result]) -> None:
        """`failed` gets any `ArcadeError` that `work` raises. Quick work is finished before this returns."""
        self._later.start(work, self._succeed, self._fail)
        self._later.hurry()
        if self._later.busy:
            self._still = self.app.window.surface.copy()
            self.app.push(self)

    def commands(self) -> list[Command]:
        return super().commands() if self._may_cancel else []

    def may_quit(self) -> bool:
        return self._may_cancel

    def dropped(self, path: Path) -> None:
        if self._may_cancel:
            self.close()
            super().dropped(path)

    def leave(self) -> None:
        self._later.cancel()

    def update(self, ms: float) -> bool:
        self._ms += ms
        return self._ms % FRAME_MS < ms

    def show_stage(self, stage: str) -> None:
        """The work may call this, to say what it is doing."""
        self.stage = stage

    def _succeed(self, result: Result) -> None:
        self._close_if_shown()
        self._done(result)
        top = self.app.scenes[-1] if self.app.scenes else None
        if isinstance(top, Waiting):
            top.afterwards = self.afterwards
        else:
            self.afterwards()

    def _fail(self, error: Exception) -> None:
        self._close_if_shown()
        self._failed(error)

    def _close_if_shown(self) -> None:
        if self.is_on_top():
            self.close()

    def draw(self, canvas: Canvas) -> None:
        if self._still.size != canvas.surface.size:
            self._still = scale(self._still, canvas.surface.size)
        canvas.surface.blit(self._still)
        if self._ms < UNSEEN_MS:
            return
        canvas.darken()
        theme = canvas.theme
        card = centered(canvas.rect, *CARD)
        canvas.card(card)
        title, line, track, _rest = stack(inset(card, MARGIN), LINE_HEIGHT, LINE_HEIGHT, TRACK_HEIGHT, gap=GAP)
        clock, stage = cut_right(line, CLOCK_WIDTH)
        canvas.label(self.title, title, LARGE, theme.accent)
        canvas.label(self.stage, stage, DETAIL)
        canvas.text(f"{self._ms / 1000:.1f} s", clock.midright, DETAIL, theme.dim, "midright")
        self._draw_track(canvas, track)
        self.draw_bar(canvas)

    def _draw_track(self, canvas: Canvas, track: Rect) -> None:
        swing = 0 if self.app.settings["reduced_motion"] else (1 - math.cos(self._ms / MS_A_RADIAN)) / 2
        bar = track.move_to(width=track.width * BAR_SHARE)
        canvas.box(track, canvas.theme.background, TRACK_HEIGHT // 2)
        canvas.box(bar.move(swing * (track.width - bar.width), 0), canvas.theme.accent, TRACK_HEIGHT // 2)
