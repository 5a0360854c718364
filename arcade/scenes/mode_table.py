"""One row for each way of playing: its screens, its music, and how the menus show it.

A game's `CONTROLS` picks the row, so a mode that is played like an existing one needs no row of its own.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pkgutil import resolve_name
from typing import Any, NamedTuple

from ..engine.game import Controls, Ending, Mode
from ..engine.run import Setup, Tally
from ..i18n import N_, _, pgettext
from ..modes.arenas import arena
from ..modes.campaign import Progress, worlds
from ..modes.daily import daily_setup
from ..modes.levels import LEVELS
from ..modes.puzzles.chapters import PuzzleProgress, built_in_puzzles
from ..storage.daily_record import DailyRecord, today
from ..storage.store import Score, Store

PREVIEW_SEED = 7
CASTLE_SEED = 27  # on which a gauntlet opens in a castle, and not in the dark
PREVIEW_PUZZLE = 24  # a chapter's opener, so that the preview spoils nothing


def _own_preview(mode: Mode, seed: int = PREVIEW_SEED) -> Setup:
    rules = replace(mode.rules, length=mode.rules.length + mode.preview_growth)
    if mode.preview_arena:
        return Setup(mode, arena(mode.preview_arena), rules, seed)
    return Setup.of(mode, rules, None, mode.preview_size, seed)


def world_preview(world: int, mode: Mode = LEVELS) -> Setup:
    """A level from the middle of one of the campaign's worlds."""
    levels = list(worlds().values())[world]
    return Setup.of(mode, mode.rules, levels[len(levels) // 2].tilemap, None, None)


def _puzzle_preview(mode: Mode) -> Setup:
    return Setup.of(mode, mode.rules, built_in_puzzles()[PREVIEW_PUZZLE].tilemap, None, None)


def _daily_preview(mode: Mode) -> Setup:
    """Today's game, on another seed so that it gives no food away."""
    return replace(daily_setup(today()), seed=PREVIEW_SEED)


def _best_record(mode: Mode, store: Store, tallies: list[Tally]) -> str:
    bests = [tally.best_score for tally in tallies if tally.mode == mode.name and tally.best_score]
    return _("Best {score:,}", score=max(bests)) if bests and len(mode.rules.players) == 1 else ""


def _stars_record(kind: type[Progress], mode: Mode, store: Store, tallies: list[Tally]) -> str:
    progress = kind(tallies)
    return _("{stars} of {most_stars} stars", stars=progress.stars, most_stars=progress.most_stars)


def _streak_record(mode: Mode, store: Store, tallies: list[Tally]) -> str:
    streak = DailyRecord(store).streak(today())
    return _("Streak: {streak}", streak=streak) if streak else _("New every day")


def best_figure(store: Store, runs: list[Score]) -> tuple[int, str]:
    return max(run.score for run in runs), _("Best")


def _wins_figure(store: Store, runs: list[Score]) -> tuple[int, str]:
    return sum(run.ended == Ending.WON for run in runs), pgettext("matches won", "Won")


def _stars_figure(kind: type[Progress], store: Store, runs: list[Score]) -> tuple[int, str]:
    return kind(store.tallies()).stars, _("Stars")


class ModeRow(NamedTuple):
    """A screen is given by name, for `load_screen`, so that the title can be drawn before any is imported."""

    play: str  # called with the app, a setup and any ghost
    watch: str = "play.watch:WatchReplay"  # called with the app, a replay and its offers
    card: str = ""  # describes the game first, except on the command line; called with the app and a choice
    picker: str = ""  # chooses a level, unless a map is given; called like the card
    music: str = ""  # by default, the music of the board's look
    title: str = ""  # in the menus, in place of the mode's own
    rule: str = ""  # likewise
    previews: tuple[Callable[[Mode], Setup], ...] = (_own_preview,)  # side by side on the title's tile
    record: Callable[[Mode, Store, list[Tally]], str] = _best_record  # on the title's tile
    figure: Callable[[Store, list[Score]], tuple[int, str]] = best_figure  # on the tile among the scores
    must_win: bool = False  # a lost run has no score
    shows_help: bool = False  # the map's line of help is shown under the board
    may_be_slow: bool = False  # the slow speed applies; the campaign's picker sets it for its own levels
    setup_of_day: Callable[[date], Setup] | None = None  # the date settles everything but the speed


MODE_TABLE = {
    Controls.STEER: ModeRow(play="play.games.snake_play:SnakePlay"),
    Controls.STEP: ModeRow(play="play.games.walk_play:WalkPlay", music="calm"),
    Controls.MATCH: ModeRow(play="play.games.versus_play:VersusPlay", music="tense", figure=_wins_figure),
    Controls.STAGES: ModeRow(
        play="play.games.gauntlet_play:GauntletPlay",
        watch="play.games.gauntlet_watch:WatchGauntlet",
        may_be_slow=True,
        card="menus.tiers:TierMenu",
        previews=(partial(_own_preview, seed=CASTLE_SEED),),
        music="tense",
    ),
    Controls.STARS: ModeRow(
        play="play.games.snake_play:SnakePlay",
        picker="menus.level_picker:Levels",
        title=N_("Campaign"),
        rule=N_("Cross six worlds, and earn stars that unlock skins and foods."),
        previews=tuple(partial(world_preview, world) for world in (1, 3, 5)),
        record=partial(_stars_record, Progress),
        figure=partial(_stars_figure, Progress),
        must_win=True,
        shows_help=True,
    ),
    Controls.THINK: ModeRow(
        play="play.games.puzzle_play:PuzzlePlay",
        picker="menus.puzzle_picker:PuzzlePicker",
        music="calm",
        previews=(_puzzle_preview,),
        record=partial(_stars_record, PuzzleProgress),
        figure=partial(_stars_figure, PuzzleProgress),
        must_win=True,
    ),
    Controls.TARGETS: ModeRow(
        play="play.games.daily_play:daily_screen",
        card="menus.daily:DailyMenu",
        music="tense",
        previews=(_daily_preview,),
        record=_streak_record,
        may_be_slow=True,
        setup_of_day=daily_setup,
    ),
}


def row_of(mode: Mode) -> ModeRow:
    return MODE_TABLE[mode.game.CONTROLS]


def load_screen(name: str) -> Any:
    return resolve_name(f"{__package__}.{name}")


def menu_title(mode: Mode) -> str:
    """In English, until it is shown."""
    return row_of(mode).title or mode.title


def music_for(setup: Setup) -> str:
    return row_of(setup.mode).music or setup.board.look
