"""Whether a map can be finished, and what that verdict rests on. The window and `check` both ask here."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ..engine.board import Board
from ..engine.gravity.arc import Arc
from ..engine.gravity.course import Course, HeldKeys
from ..engine.gravity.jumper import start_on
from ..engine.gravity.search import LedgeSearch
from ..engine.reach import Reach
from ..engine.rules import Rules
from ..engine.walk import Walk
from ..errors import MapError
from ..formats.project.entries import short_name
from ..i18n import _, ngettext, sentences
from ..tilemap.chips import EMPTY, Role, role_name
from ..tilemap.finding import RoleFinder
from ..tilemap.model import TileMap
from ..tilemap.puzzle import is_puzzle
from ..tilemap.roles import cell_roles, guessed_chips, is_platformer, layer_role
from .levels import EDGES_JOIN
from .puzzles.drawing import start_of
from .puzzles.game import puzzle_board
from .puzzles.solver import MOST_STATES, Finding, solve, way_of_head

USUAL_HEIGHT, USUAL_DISTANCE = 4, 5  # of a jump that is not stated, in cells
MOST_GUESSES_NAMED = 6  # for each role


@dataclass(frozen=True, eq=False)
class WayOut:
    verdict: str  # empty for a map with no exit, as most games' maps have none
    board: Board | None = None  # None if it cannot be walked
    blocked: bool = False  # there are exits, and none can be reached
    reach: Reach | None = None
    way: NDArray[np.int32] | None = None  # from above: the x and y of each cell of the shortest way
    course: Course | None = None  # from the side
    route: list[HeldKeys] | None = None  # from the side: the keys for each tick of a way out,
    trail: NDArray[np.float64] | None = None  # and where they take the feet, in map pixels
    roles: NDArray[np.uint8] | None = None  # of each cell
    view: str = ""  # how the map was looked at, in words
    guesses: dict[Role, list[str]] = field(default_factory=dict)  # the chips and layers whose roles are guessed
    finding: Finding | None = None  # the solver's, for a puzzle

    @classmethod
    def of(cls, tilemap: TileMap) -> "WayOut":
        if is_puzzle(tilemap):
            return _of_puzzle(tilemap)
        from_the_side = is_side_on(tilemap)
        try:
            board = Board.of(tilemap, EDGES_JOIN.get(tilemap.headers.get("edges", "").lower(), False))
            way_out = _from_the_side(tilemap, board) if from_the_side else _from_above(board)
        except MapError as error:
            return cls(error.cause)
        view = _view_in_words(tilemap, from_the_side)
        return replace(way_out, roles=cell_roles(tilemap), view=view, guesses=_guesses(tilemap))

    @property
    def doubt(self) -> str:
        """Why there is no telling whether the map can be finished. Empty if there is."""
        if self.finding:
            too_many = _("The solver stops after {most:,} positions.", most=MOST_STATES)
            return too_many if self.finding.solvable is None else ""
        if not self.board:
            return self.verdict
        if not self.board.starts:
            return _("The map has no start.")
        if Role.EXIT not in self.board.roles:
            return _("The map has no exit.")
        return "" if self.reach else self.verdict

    @property
    def finishable(self) -> bool | None:
        return None if self.doubt else not self.blocked

    @property
    def basis(self) -> str:
        """What the verdict rests on, in sentences."""
        lists = []
        for role, names in sorted(self.guesses.items(), reverse=True):
            more = [f"(+{len(names) - MOST_GUESSES_NAMED})"] if len(names) > MOST_GUESSES_NAMED else []
            lists.append(f"{role_name(role)} {' '.join([*names[:MOST_GUESSES_NAMED], *more])}")
        return sentences(self.view, _("Guessed roles: {roles}.", roles="; ".join(lists)) if lists else "")


def is_side_on(tilemap: TileMap) -> bool:
    """Gravity needs level rows."""
    return tilemap.layout.orientation == "orthogonal" and is_platformer(tilemap)


def jump_of(tilemap: TileMap) -> dict[str, float]:
    return {"height": tilemap.jump.height or USUAL_HEIGHT, "distance": tilemap.jump.distance or USUAL_DISTANCE}


def _of_puzzle(tilemap: TileMap) -> WayOut:
    try:
        board = puzzle_board(tilemap)
    except MapError as error:
        return WayOut(error.cause)
    start = start_of(board.drawing)
    finding = solve(start)
    way_out = WayOut(_("Too large to tell"), board, roles=cell_roles(tilemap), finding=finding)
    if finding.solvable is None:
        return way_out
    if not finding.solvable:
        return replace(way_out, verdict=_("Unsolvable"), blocked=True)
    verdict = ngettext("Solvable in {count:,} move", "Solvable in {count:,} moves", len(finding.moves))
    return replace(way_out, verdict=verdict, way=np.array(way_of_head(start, finding.moves), np.int32))


def _from_above(board: Board) -> WayOut:
    walk = Walk(board, Rules(), 0)
    has_exit = Role.EXIT in board.roles
    reach = Reach.from_above(board, walk.start) if board.starts or has_exit else None
    if not has_exit:
        return WayOut("", board, reach=reach)
    if (steps := walk.solution()) is None:
        return WayOut(_("No exit can be reached."), board, True, reach)
    verdict = ngettext("Shortest way out: {count:,} step", "Shortest way out: {count:,} steps", len(steps))
    axes = (axis for cell in board.cells_along(walk.start, steps) for axis in cell)
    return WayOut(verdict, board, reach=reach, way=np.fromiter(axes, np.int32).reshape(-1, 2))


def _from_the_side(tilemap: TileMap, board: Board) -> WayOut:
    course = None
    start = start_on(board)
    try:
        course = Course(tilemap, Arc.of(**jump_of(tilemap)))
        search = LedgeSearch(course, start)
    except MapError as error:
        return WayOut(error.cause, board, course=course)
    reach = Reach.from_the_side(board, search)
    if Role.EXIT not in board.roles:
        return WayOut("", board, reach=reach, course=course)
    if (route := search.route()) is None:
        return WayOut(_("No exit can be reached."), board, True, reach, course=course)
    poses = accumulate(route, course.step, initial=course.pose_in(start))
    trail = np.array([course.feet(pose) for pose in poses])
    verdict = _("Way out: {seconds:.1f} s", seconds=len(route) * course.arc.tick_seconds)
    return WayOut(verdict, board, reach=reach, course=course, route=route, trail=trail)


def _view_in_words(tilemap: TileMap, from_the_side: bool) -> str:
    if not from_the_side:
        return _("Seen from above.") if tilemap.view else _("Seen from above (a guess).")
    view = _("Seen from the side.") if tilemap.view else _("Seen from the side (a guess).")
    if tilemap.jump.height and tilemap.jump.distance:
        return sentences(view, _("Jump: {height:g} high, {distance:g} far.", **jump_of(tilemap)))
    return sentences(view, _("Jump: {height:g} high, {distance:g} far (a guess).", **jump_of(tilemap)))


def _guesses(tilemap: TileMap) -> dict[Role, list[str]]:
    roles = RoleFinder(tilemap)
    names: dict[Role, dict[str, None]] = defaultdict(dict)
    is_stack = bool(tilemap.parts) and len(tilemap.layers) > 1  # each of its files numbers its own chips
    for layer in tilemap.layers:
        if layer.role is not None or layer.name in tilemap.layer_roles:
            continue
        chips = set(np.unique(layer.cells).tolist()) - {EMPTY, layer.blank} - layer.roles.keys() - tilemap.roles.keys()
        whole = layer_role(tilemap, layer)
        if whole is not None and chips:
            names[whole][layer.name] = None
            continue
        for chip in sorted(guessed_chips(tilemap, chips)):
            label = f"'{tilemap.label(chip)}'" if tilemap.characters else tilemap.label(chip)
            in_layer = f"({short_name(layer.name)})" if is_stack else ""
            names[roles.of(layer, chip)][label + in_layer] = None
    return {role: list(of_role) for role, of_role in names.items()}
