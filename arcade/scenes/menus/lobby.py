"""Who plays in a versus match, and where."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from ...ai.bots import BOTS
from ...app.loop import App
from ...modes.versus import PLAYER_NAMES
from ...render.mapview import MapView
from ...tilemap.model import TileMap
from ...ui.canvas import Canvas
from ...ui.widgets import Row
from ..common.menu import Menu
from ..maps.opening import choose_map
from ..play.launch import play
from ..play.setups import Choice
from .preview import SEED, draw_start

NOBODY = ""
NAMES = {**PLAYER_NAMES, "keys": "You (any keys or pad)", NOBODY: "Nobody"}
ROUNDS = (1, 2, 3, 5, 10)


class Lobby(Menu):
    note = "Left and right change a line."

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app)
        self.choice, self.title = choice, choice.mode.title
        self._use(choice.tilemap)
        self.seats, self.rounds = [*choice.mode.rules.players, NOBODY, NOBODY], choice.mode.rules.rounds
        match app.store.recall("versus"):
            case {"seats": [str(), str(), str(), str()] as seats, "rounds": int(rounds)}:
                if set(seats) <= set(NAMES) and rounds in ROUNDS:
                    self.seats, self.rounds = list(seats), rounds

    def rows(self) -> list[Row]:
        seats = [
            Row(f"Snake {at + 1}", partial(self._reseat, at, 1), self._name(seat), partial(self._reseat, at), at == 0)
            for at, seat in enumerate(self.seats)
        ]
        size = "{}x{}".format(*self.choice.size) if self.choice.size else self.app.settings["board"]
        board = self.choice.tilemap.name if self.choice.tilemap else size or "The arena"
        return [
            Row("Start the match", self._start),
            *seats,
            Row("Rounds to win", partial(self._change_rounds, 1), str(self.rounds), self._change_rounds, True),
            Row("Board", self._change_board, board, lambda way: self._change_board()),
        ]

    def _name(self, seat: str) -> str:
        return f"{NAMES[seat]} (not plugged in)" if self._unplugged(seat) else NAMES[seat]

    def _unplugged(self, seat: str) -> bool:
        return seat.startswith("pad") and all(pad.name != seat for pad in self.app.inputs.gamepads.pads.values())

    def _reseat(self, at: int, way: int) -> None:
        """The first snake is a person's, since the score is theirs. Nobody steers two."""
        others = self.seats[:at] + self.seats[at + 1 :]
        people = [seat for seat in PLAYER_NAMES if seat not in BOTS and seat not in others]
        choices = {0: people, 1: [*people, *BOTS]}.get(at, [*people, *BOTS, NOBODY])
        place = choices.index(self.seats[at]) + way if self.seats[at] in choices else 0
        self.seats[at] = choices[place % len(choices)]

    def _change_rounds(self, way: int) -> None:
        self.rounds = ROUNDS[(ROUNDS.index(self.rounds) + way) % len(ROUNDS)]

    def _change_board(self) -> None:
        if self.choice.tilemap:
            self._use(None)
        else:
            choose_map(self.app, self._use)

    def _use(self, tilemap: TileMap | None) -> None:
        self.choice = replace(self.choice, tilemap=tilemap)
        self._view = MapView(tilemap, self.app.theme.name) if tilemap else None

    def _start(self) -> None:
        if missing := next(filter(self._unplugged, self.seats), None):
            self.app.toast(f"{NAMES[missing]} is not plugged in.")
        elif {"keys", "wasd", "arrows"} <= set(self.seats):
            self.app.toast(f"Snake {self.seats.index('keys') + 1} has no keys left. WASD and the arrows steer others.")
        else:
            self.app.store.remember("versus", {"seats": self.seats, "rounds": self.rounds})
            play(self.app, self._match())

    def _match(self) -> Choice:
        return replace(self.choice, players=tuple(filter(None, self.seats)), rounds=self.rounds)

    def draw_below(self, canvas: Canvas, area: Rect) -> None:
        if self._view:  # a map can be too large to lay a match out on for each frame
            canvas.picture(self._view.thumbnail(canvas.pixels(area).size), area)
        else:
            draw_start(canvas, area, replace(self._match(), seed=SEED).setup(self.app))
