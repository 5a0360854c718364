"""Who plays in a versus match, where, and with which twists."""

from dataclasses import replace
from functools import partial

from ...app.loop import App
from ...engine.rules import BOTS
from ...engine.run import Setup
from ...i18n import N_, _
from ...modes.arenas import arena_titles
from ...modes.versus import PLAYER_NAMES
from ...tilemap.model import TileMap
from ...ui.widgets import Row
from ..play.setups import Choice
from .arena_picker import ArenaPicker, in_arena
from .setup_card import SetupCard

NOBODY = ""
NAMES = {**PLAYER_NAMES, "keys": N_("You"), "wasd": N_("WASD keys"), "arrows": N_("Arrow keys"), NOBODY: N_("Nobody")}
ROUNDS = (1, 2, 3, 5, 10)


class Lobby(SetupCard):
    play_label = N_("Start the match")
    row_height = 30

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app, choice)
        self.seats = [*choice.mode.rules.players, NOBODY, NOBODY]
        self.rounds = choice.mode.rules.rounds
        match app.store.recall("versus"):
            case {"seats": [str(), str(), str(), str()] as seats, "rounds": int(rounds)}:
                if set(seats) <= set(NAMES) and rounds in ROUNDS:
                    self.seats = list(seats)
                    self.rounds = rounds
        self.arenas = arena_titles()
        stored = str(app.store.recall("arena"))
        self.arena = stored if stored in self.arenas else app.settings["board"] or ""

    def settings_rows(self) -> list[Row]:
        return [
            Row(_("Arena"), self._show_arenas, self._arena_name(), self._change_arena),
            *map(self._seat_row, range(len(self.seats))),
            Row(_("Rounds to win"), partial(self._change_rounds, 1), str(self.rounds), self._change_rounds),
            *self.rule_rows(),
        ]

    def _arena_name(self) -> str:
        if self.choice.tilemap:
            return self.choice.tilemap.name
        return "{}x{}".format(*self.choice.size) if self.choice.size else _(self.arenas[self.arena])

    def _seat_row(self, at: int) -> Row:
        reseat = partial(self._reseat, at)
        return Row(_("Snake {number}", number=at + 1), partial(reseat, 1), self._name(self.seats[at]), reseat)

    def _name(self, seat: str) -> str:
        return _("{gamepad} (unplugged)", gamepad=_(NAMES[seat])) if self._unplugged(seat) else _(NAMES[seat])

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

    def _show_arenas(self) -> None:
        self.app.push(ArenaPicker(self.app, self.choice.mode, self.arena, self._use_arena, self._use_map))

    def _change_arena(self, way: int) -> None:
        names = list(self.arenas)
        self._use_arena(names[(names.index(self.arena) + way) % len(names)])

    def _use_arena(self, name: str) -> None:
        self.arena = name
        self.choice = replace(self.choice, tilemap=None, size=None)
        self.app.store.remember("arena", name)

    def _use_map(self, tilemap: TileMap) -> None:
        self.choice = replace(self.choice, tilemap=tilemap)

    def start(self) -> None:
        if missing := next(filter(self._unplugged, self.seats), None):
            self.app.toast(_("{gamepad} is not plugged in.", gamepad=_(NAMES[missing])))
        elif {"keys", "wasd", "arrows"} <= set(self.seats):
            number = self.seats.index("keys") + 1
            self.app.toast(_("Snake {number} has no keys left. WASD and the arrows steer others.", number=number))
        else:
            self.app.store.remember("versus", {"seats": self.seats, "rounds": self.rounds})
            super().start()

    def chosen(self) -> Choice:
        match = replace(super().chosen(), players=tuple(filter(None, self.seats)), rounds=self.rounds)
        return match if match.tilemap or match.size else in_arena(match, self.arena)

    def record_of(self, setup: Setup) -> str:
        return _("Choose Arena to see them all")
