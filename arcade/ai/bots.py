"""Computer players for versus.

Easy heads for food in a straight line and sees one step ahead, when it is paying attention.
Normal finds its way to food, and keeps out of dead ends and head-on meetings.
Hard also fights for ground: it counts the cells that it would reach first, after its nearest rival's best reply.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from ..engine.board import moves_between
from ..engine.chance import Chance
from ..engine.rules import BOTS, MOST_PLAYERS
from ..engine.snake import SnakeGame
from ..engine.snake_area import MOST_CELLS
from ..engine.snake_body import Snake
from ..engine.terrain import WaysFrom, without
from ..grid import Direction, Point, flood
from .bit_graph import BitGraph, Bits

BOT_STREAM = 101
SIGHT = 40  # moves ahead
NEARBY_CELLS = 600  # all that a bot sees where steps may change, since it must often look afresh
STALE_MOVES = 6  # after which it looks round again
DAYDREAM = 0.15  # easy's chance of going straight on when it should turn toward food
LATE_TURN = 0.02  # and when it should turn to live
GREED = 0.15  # and of overlooking a rival's head
FOOD_WORTH = 6  # to hard: the cells of ground that a step nearer food is worth
CRAMPED = 40  # and what it fears for each cell that it would lack to hold its body
HEAD_ON = 1000  # a likely draw: worse than any open position, and better than a trap


class Survey(NamedTuple):
    """The cells that a bot found around it, with the terrain's links and the move at that time."""

    graph: BitGraph
    links: WaysFrom
    move: int


class Bot:
    def __init__(self, game: SnakeGame, index: int, strength: str) -> None:
        if strength not in BOTS:
            raise ValueError(f"A bot is easy, normal or hard, not {strength!r}.")
        self.game = game
        self.index = index
        self.strength = strength
        self._homes = *islice(game.board.starts, MOST_PLAYERS), game.area.cells[0]
        self._survey: Survey | None = None

    def _graph(self, snake: Snake) -> BitGraph:
        """It leaves out the twists' walls, so that it lasts while they come and go."""
        game = self.game
        links = game.terrain.links()
        if game.has_plain_terrain and not game.terrain.routers:
            return _graph_around(self._homes, links, MOST_CELLS)
        if not self._survey or self._survey.links is not links or game.moves >= self._survey.move + STALE_MOVES:
            ways_from = links if game.has_plain_terrain else game.open_ways()
            self._survey = Survey(_graph_around((snake.head,), ways_from, NEARBY_CELLS), links, game.moves)
        return self._survey.graph

    def choose(self) -> Direction:
        game = self.game
        snake = game.snakes[self.index]
        steps = {} if snake.fate else safe_steps(game, snake)
        if not steps:
            return snake.heading
        steps = without(steps, game.shunned()) or steps
        goals = game.goals()
        chance = Chance(game.seed, BOT_STREAM, self.index, game.moves)
        # Ties go to the step toward food, and then to going straight, which looks purposeful.
        ways = sorted(
            chance.shuffled(list(steps)), key=lambda way: (_nearest(steps[way], goals), way is not snake.heading)
        )
        outlook = Outlook(game, snake, self._graph(snake))
        if self.strength == "easy":
            calm = [way for way in ways if steps[way] not in outlook.contested]
            best = (calm if calm and chance.fraction() >= GREED else ways)[0]
            lapse = DAYDREAM if snake.heading in calm else LATE_TURN
            return snake.heading if chance.fraction() < lapse else best
        merit = outlook.safety if self.strength == "normal" else outlook.advantage
        return max(ways, key=lambda way: merit(steps[way]))


def seat_bots(game: SnakeGame) -> dict[int, Callable[[], Direction]]:
    """What chooses the moves of each snake that a bot plays."""
    return {index: Bot(game, index, player).choose for index, player in enumerate(game.rules.players) if player in BOTS}


class Outlook:
    """The board as one snake sees it before a move."""

    def __init__(self, game: SnakeGame, snake: Snake, graph: BitGraph) -> None:
        self.graph = graph
        self.length = len(snake.body)
        alive = game.living
        rivals = sorted(set(alive) - {snake}, key=lambda rival: (moves_between(snake.head, rival.head), rival.head))
        nearest, *others = [list(safe_steps(game, rival).values()) for rival in rivals] or [[]]
        self.contested = set(chain(nearest, *others))
        # Each step of the nearest rival in turn, with all the steps of the others at once.
        self.replies = [graph.bits(chain([cell], *others)) for cell in nearest] or [graph.bits(chain(*others))]
        self.foods = graph.bits(game.goals())
        bodies = [game.obstacles(dict.fromkeys(other.body, 0), other is snake) for other in alive]
        self.free = graph.everywhere ^ graph.bits(chain(*bodies, game.terrain.walls(), game.shunned()))
        tails = [[None] * other.growth + list(islice(reversed(other.body), SIGHT)) for other in alive]
        leaving = [graph.bits(filter(None, cells)) for cells in zip_longest(*tails)]
        self.leaving = (leaving + [0] * SIGHT)[:SIGHT]  # the cells that come free on each move

    def safety(self, cell: Point) -> tuple[int, bool, int]:
        """Room for the body first, then no head-on meeting, then the way to food."""
        room, _, to_food = self._race(self.graph.bits([cell]), 0)
        return min(room, self.length), cell not in self.contested, -to_food

    def advantage(self, cell: Point) -> int:
        head = self.graph.bits([cell])
        worst = min(self._worth(head, reply & ~head) for reply in self.replies)
        return min(worst, 0) - HEAD_ON if cell in self.contested else worst

    def _worth(self, head: Bits, rivals: Bits) -> int:
        mine, theirs, to_food = self._race(head, rivals)
        return mine - theirs - FOOD_WORTH * to_food - CRAMPED * max(0, self.length + SIGHT // 2 - mine)

    def _race(self, mine: Bits, theirs: Bits) -> tuple[int, int, int]:
        """From where the heads land: how many cells each side reaches first, and the moves to a food of mine."""
        spread = self.graph.spread
        free = (self.free | self.leaving[0]) & ~(mine | theirs)
        my_ground, their_ground = mine, theirs
        to_food = 0 if mine & self.foods else SIGHT
        for moves, leaving in enumerate(self.leaving[1:], 1):
            free |= leaving
            mine = spread(mine) & free
            theirs = spread(theirs) & free if theirs else 0
            if not (mine or theirs):
                break
            free ^= mine | theirs
            mine ^= mine & theirs  # a tie goes to the rival
            my_ground |= mine
            their_ground |= theirs
            if mine & self.foods:
                to_food = min(to_food, moves)
        return my_ground.bit_count(), their_ground.bit_count(), to_food


def safe_steps(game: SnakeGame, snake: Snake) -> dict[Direction, Point]:
    """The steps that can kill only by a head-on meeting."""
    ways_from = game.open_ways()

    def is_clear(cell: Point) -> bool:
        owner = game.occupied.get(cell)
        if not owner or not game.obstacles({cell: 0}, own=False):
            return True
        may_eat = owner is not snake and any(target in game.foods for target in ways_from(owner.head).values())
        return cell == owner.body[-1] and not owner.growth and not may_eat

    return {way: cell for way, cell in game.next_steps(snake).items() if is_clear(cell)}


@lru_cache(maxsize=8)
def _graph_around(homes: tuple[Point, ...], ways_from: WaysFrom, most: int) -> BitGraph:
    """The nearest cells to each of these. Beyond them a bot sees no room and turns back."""
    cells: set[Point] = set()
    for home in homes:
        if home not in cells:
            cells.update(cell for cell, _ in islice(flood(home, lambda cell: ways_from(cell).values()), most))
    return BitGraph({cell: [target for target in ways_from(cell).values() if target in cells] for cell in cells})


def _nearest(cell: Point, others: list[Point]) -> int:
    return min((moves_between(cell, other) for other in others), default=0)
