"""Computer players for versus.

Easy heads for food as the crow flies and sees one step ahead, when it is paying attention.
Normal finds its way to food, and keeps out of dead ends and head-on meetings.
Hard also fights for ground: it counts the cells that it would reach first, after its nearest rival's best reply.
"""

from functools import lru_cache, reduce
from itertools import islice, zip_longest
from operator import or_

from ..engine.board import Board
from ..engine.chance import Chance
from ..engine.snake import Snake, SnakeGame
from ..engine.snake_area import MOST_CELLS, snake_area_of
from ..grid import Direction, Point, flood
from .bit_graph import BitGraph, Bits
from .lookahead import open_ways

BOTS = ("easy", "normal", "hard")

BOT_STREAM = 101
SIGHT = 40  # moves ahead
DAYDREAM = 0.15  # easy's chance of going straight on when it should turn toward food
LATE_TURN = 0.02  # and when it should turn to live
GREED = 0.15  # and of overlooking a rival's head
FOOD_WORTH = 6  # to hard: the cells of ground that a step nearer food is worth
CRAMPED = 40  # and what it fears for each cell that it would lack to hold its body
HEAD_ON = 1000  # a likely draw: worse than any open position, and better than a trap


class Bot:
    def __init__(self, game: SnakeGame, index: int, strength: str) -> None:
        if strength not in BOTS:
            raise ValueError(f"a bot is easy, normal or hard, not {strength!r}")
        self.game, self.index, self.strength = game, index, strength
        self._network = bit_graph_of(game.board)

    def choose(self) -> Direction:
        game, snake = self.game, self.game.snakes[self.index]
        if snake.fate or not (steps := safe_steps(game, snake)):
            return snake.heading
        chance = Chance(game.seed, BOT_STREAM, self.index, game.moves)
        # Ties go to the step toward food, and then to going straight, which looks purposeful.
        ways = sorted(
            chance.shuffled(list(steps)), key=lambda way: (_nearest(steps[way], game.foods), way is not snake.heading)
        )
        outlook = Outlook(game, snake, self._network)
        if self.strength == "easy":
            calm = [way for way in ways if not outlook.is_contested(steps[way])]
            best = (calm if calm and chance.fraction() >= GREED else ways)[0]
            lapse = DAYDREAM if snake.heading in calm else LATE_TURN
            return snake.heading if chance.fraction() < lapse else best
        merit = outlook.safety if self.strength == "normal" else outlook.advantage
        return max(ways, key=lambda way: merit(steps[way]))


class Outlook:
    """The board as one snake sees it before a move."""

    def __init__(self, game: SnakeGame, snake: Snake, network: BitGraph) -> None:
        self.network = network
        self.length = len(snake.body)
        alive = [other for other in game.snakes if not other.fate]
        rivals = sorted(set(alive) - {snake}, key=lambda rival: (_nearest(snake.head, [rival.head]), rival.head))
        self.replies = [[network.bits([cell]) for cell in safe_steps(game, rival).values()] for rival in rivals]
        self.contested = reduce(or_, (cell for cells in self.replies for cell in cells), 0)
        self.foods = network.bits(game.foods)
        self.free = network.everywhere ^ network.bits(game.occupied)
        tails = [[None] * other.growth + list(islice(reversed(other.body), SIGHT)) for other in alive]
        leaving = [network.bits(filter(None, cells)) for cells in zip_longest(*tails)]
        self.leaving = (leaving + [0] * SIGHT)[:SIGHT]  # the cells that come free on each move

    def is_contested(self, cell: Point) -> bool:
        return bool(self.network.bits([cell]) & self.contested)

    def safety(self, cell: Point) -> tuple[int, bool, int]:
        """Room for the body first, then no head-on meeting, then the way to food."""
        room, _, to_food = self._race(self.network.bits([cell]), 0)
        return min(room, self.length), not self.is_contested(cell), -to_food

    def advantage(self, cell: Point) -> int:
        head = self.network.bits([cell])
        nearest, *others = self.replies or [[]]
        rest = reduce(or_, (cell for cells in others for cell in cells), 0)
        worst = min(self._worth(head, (reply | rest) & ~head) for reply in nearest or [0])
        return min(worst, 0) - HEAD_ON if self.is_contested(cell) else worst

    def _worth(self, head: Bits, rivals: Bits) -> int:
        mine, theirs, to_food = self._race(head, rivals)
        return mine - theirs - FOOD_WORTH * to_food - CRAMPED * max(0, self.length + SIGHT // 2 - mine)

    def _race(self, mine: Bits, theirs: Bits) -> tuple[int, int, int]:
        """From where the heads land: how many cells each side reaches first, and my moves to such a food."""
        spread = self.network.spread
        free = (self.free | self.leaving[0]) & ~(mine | theirs)
        my_ground, their_ground = mine, theirs
        to_food = 0 if mine & self.foods else SIGHT
        for moves, leaving in enumerate(self.leaving[1:], 1):
            free |= leaving
            mine, theirs = spread(mine) & free, theirs and spread(theirs) & free
            if not (mine or theirs):
                break
            free ^= mine | theirs
            mine ^= mine & theirs
            my_ground |= mine
            their_ground |= theirs
            if mine & self.foods:
                to_food = min(to_food, moves)
        return my_ground.bit_count(), their_ground.bit_count(), to_food


def safe_steps(game: SnakeGame, snake: Snake) -> dict[Direction, Point]:
    """The steps that can kill only by a head-on meeting."""
    ways = open_ways(game.board, game.exit_locked)

    def is_clear(cell: Point) -> bool:
        owner = game.occupied.get(cell)
        if not owner:
            return True
        may_eat = owner is not snake and any(target in game.foods for target in ways(owner.head).values())
        return cell == owner.body[-1] and not owner.growth and not may_eat

    return {way: cell for way, cell in ways(snake.head).items() if snake.steered(way) is way and is_clear(cell)}


@lru_cache(maxsize=8)
def bit_graph_of(board: Board) -> BitGraph:
    """The cells round the snakes' starts. Beyond them, on a huge map, a bot sees no room and turns back."""
    ways = open_ways(board, False)
    cells: set[Point] = set()
    for home in (*islice(board.starts, 4), snake_area_of(board).cells[0]):
        if home not in cells:
            cells.update(cell for cell, _ in islice(flood(home, lambda cell: ways(cell).values()), MOST_CELLS))
    return BitGraph({cell: [target for target in ways(cell).values() if target in cells] for cell in cells})


def _nearest(cell: Point, others: list[Point]) -> int:
    return min((abs(other.x - cell.x) + abs(other.y - cell.y) for other in others), default=0)
