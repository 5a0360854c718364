"""Levels: eat the quota, and the exit opens. The lines on top of a map's file set its terms."""

import re
from dataclasses import replace
from math import isqrt

from ..engine.board import Board, Size
from ..engine.game import Caption, Controls, Ending, Event, Mode, Verdict
from ..engine.rules import RANGES, Rules
from ..engine.wayfinding import shortest_way
from ..errors import MapError
from ..i18n import N_, _
from ..tilemap.chips import Role
from ..tilemap.model import TileMap
from .campaign import FULL_SPEED_MS, MOST_STARS, ace_moves, campaign_levels, find_level, stars_for_win
from .twists.gate import Gate
from .twists.registry import TwistedGame, TwistError, checked_twists
from .twists.twist import Twist

WIN_POINTS = 50
POINTS_PER_MOVE = 5  # under par
USUAL_QUOTA = 5
EDGES_JOIN = {
    **dict.fromkeys(("wall", "walls", "solid", "closed", "kill"), False),
    **dict.fromkeys(("wrap", "wraps", "wraparound", "open", "join"), True),
}


class Level(TwistedGame):
    """The map's food chips are its first foods. More come only as the quota needs them, so a score cannot be farmed."""

    CONTROLS = Controls.STARS

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        self.exits = frozenset(board.cells(Role.EXIT))
        super().__init__(board, rules, seed)

    @classmethod
    def tuned(cls, rules: Rules) -> Rules:
        """Its twists stay as they were when its par was set."""
        return rules

    def make_twists(self) -> list[Twist]:
        return [Gate(self), *super().make_twists()]

    def serve_food(self) -> None:
        if self.eaten + len(self.foods) < self.rules.quota:
            super().serve_food()

    def judge(self) -> list[Event]:
        snake = self.snakes[0]
        self.ended = snake.fate
        if self.board.role(snake.head) is Role.EXIT:
            self.ended = Ending.WON
            self.score += WIN_POINTS + POINTS_PER_MOVE * max(0, self.rules.par - self.moves)
        return []

    def status(self) -> dict[str, str]:
        own = {_("Food"): f"{self.eaten}/{self.rules.quota}", _("Moves"): str(self.moves)}
        return own | {_("Par"): str(self.rules.par)} | self.twist_status()

    def caption(self) -> Caption:
        level = find_level(self.board.fingerprint, self.rules)
        title = f"{level.number}. {_(level.name)}" if level else self.board.title
        return Caption(title, _(level.world.title) if level else "")

    def verdict(self, slowest_ms: int) -> Verdict:
        if self.ended is not Ending.WON:
            return Verdict()
        par = self.rules.par
        stars = stars_for_win(par, self.moves, slowest_ms)
        advice = {
            1: _("You took {moves} moves. Finish in {par} for two stars.", moves=self.moves, par=par),
            2: _(
                "You took {moves} moves. Finish in {par} at full speed for three stars.",
                moves=self.moves,
                par=ace_moves(par),
            ),
            MOST_STARS: _("You took only {moves} moves.", moves=self.moves),
        }
        return Verdict(_("Level cleared!"), stars, (advice[stars],))


def on_map(tilemap: TileMap, rules: Rules) -> tuple[Board, Rules]:
    """A map as a level. With no quota line, it is the map's foods; with no par line, an estimate."""
    quota = _number(tilemap, "quota")
    par = _number(tilemap, "par")
    board = replace(Board.of(tilemap, _edges_join(tilemap)), name=tilemap.headers.get("name") or tilemap.name)
    if Role.EXIT not in board.roles:
        raise MapError(_("A level needs an exit: chip 063, or E in a map of characters."), path=tilemap.path)
    rules = replace(rules, twists=_twists(tilemap, rules), length=_number(tilemap, "length") or rules.length)
    game = Level(board, replace(rules, quota=0), 0)
    way = shortest_way(game.board, game.snakes[0].head)
    if way is None:
        raise MapError(_("The map cannot be played as a level, because no exit can be reached."), path=tilemap.path)
    cells = len(game.area.cells)
    room = max(0, cells - rules.length)
    if quota is None:
        quota = min(len(game.foods) or USUAL_QUOTA, room)
    if quota > room:
        raise MapError(
            _("The quota is {quota}, but the snake has room to eat only {room}.", quota=quota, room=room),
            path=tilemap.path,
        )
    if par is None:
        par = min(len(way) + quota * isqrt(cells), RANGES["par"][-1])
    return board, replace(rules, quota=quota, par=par)


def _number(tilemap: TileMap, key: str) -> int | None:
    text = tilemap.headers.get(key)
    if text is None:
        return None
    allowed = RANGES[key]
    if not re.fullmatch(r"\d{1,9}", text) or int(text) not in allowed:
        cause = _(
            "The {key} is {text!r}, but must be a whole number from {least} to {most}.",
            key=key,
            text=text,
            least=allowed[0],
            most=allowed[-1],
        )
        raise MapError(cause, path=tilemap.path)
    return int(text)


def twists_named(tilemap: TileMap) -> list[str]:
    """The words of its `twists` header, which may not all be twists."""
    return re.findall(r"\w+", tilemap.headers.get("twists", "").lower())


def _twists(tilemap: TileMap, rules: Rules) -> tuple[str, ...]:
    """The map's own twists, with any that were chosen."""
    try:
        return checked_twists([*twists_named(tilemap), *rules.twists])
    except TwistError as error:
        raise MapError(error.cause, path=tilemap.path) from None


def _edges_join(tilemap: TileMap) -> bool:
    edges = tilemap.headers.get("edges", "wall")
    if edges.lower() not in EDGES_JOIN:
        raise MapError(_("The edges are {edges!r}, but must be wall or wrap.", edges=edges), path=tilemap.path)
    return EDGES_JOIN[edges.lower()]


def _first_board(size: Size | None, seed: int) -> Board:
    if size:
        raise MapError(_("A level has the size of its map, so no other can be chosen."))
    return on_map(campaign_levels()[0].tilemap, LEVELS.rules)[0]


LEVELS = Mode(
    name="levels",
    title=N_("Levels"),
    rule=N_("Eat the quota to open the exit, and get there under par."),
    keys=N_("{move} steer, {pause} pauses"),
    game=Level,
    rules=Rules(move_ms=FULL_SPEED_MS, length=4, quota=3, par=32),  # the first level's
    board=_first_board,
    on_map=on_map,
    map_hint=N_("eat, then reach the exit"),
    campaign=True,
    seed=0,
)
