"""What the title offers, in its groups. Every mode of the registry is among them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...app.loop import App
from ...engine.game import Mode
from ...engine.run import Tally
from ...i18n import N_, _
from ...modes.campaign import Progress
from ...modes.registry import FEATURED, MODES, menu_order
from ...storage.daily_record import DailyRecord, today
from ..maps.opening import browse, choose_map, new_map
from .first_use import open_file, open_mode, play_map, show_collection, show_scores
from .options import Options
from .preview import Preview, example_preview, mode_preview, world_preview

SHOWN_WORLDS = (1, 3, 5)  # on the campaign's tile
CAMPAIGN_RULE = N_("Cross six worlds, and earn stars that unlock skins and foods.")


class MenuItem(NamedTuple):
    """Its texts are in English until they are shown."""

    title: str
    rule: str
    open: Callable[[App], object]
    previews: tuple[Callable[[App], Preview], ...] = ()  # side by side; with none it is a button
    record: Callable[[App, list[Tally]], str] = lambda app, tallies: ""
    hint: str = ""  # under the title, on a wide tile
    keys: str = ""


def mode_items() -> tuple[list[MenuItem], list[MenuItem]]:
    """The featured modes, and the rest."""
    items = [_item(MODES[name]) for name in menu_order()]
    return items[: len(FEATURED)], items[len(FEATURED) :]


def _item(mode: Mode) -> MenuItem:
    opening = partial(open_mode, mode=mode)
    title, rule = (N_("Campaign"), CAMPAIGN_RULE) if mode.campaign else (mode.title, mode.rule)
    strips = tuple(partial(world_preview, world=world) for world in SHOWN_WORLDS)
    previews = strips if mode.campaign else (partial(mode_preview, mode=mode),)
    return MenuItem(title, rule, opening, previews, partial(_record, mode=mode), keys=mode.keys)


def _record(app: App, tallies: list[Tally], mode: Mode) -> str:
    if mode.daily:
        streak = DailyRecord(app.store).streak(today())
        return _("Streak: {streak}", streak=streak) if streak else _("New every day")
    if mode.campaign:
        progress = Progress(tallies)
        return _("{stars} of {most_stars} stars", stars=progress.stars, most_stars=progress.most_stars)
    bests = [tally.best_score for tally in tallies if tally.mode == mode.name and tally.best_score]
    return _("Best {score:,}", score=max(bests)) if bests and len(mode.rules.players) == 1 else ""


MAP_ITEMS = (
    MenuItem(
        N_("Map viewer"),
        N_("Open a C array, a CSV or a Tiled map, or drop its file on this window."),
        lambda app: browse(app, partial(open_file, app)),
        (partial(example_preview, number=0),),
        hint=N_("See, walk and fix a map"),
    ),
    MenuItem(
        N_("Snake on a map"),
        N_("Any map of yours becomes the board, with any twists."),
        lambda app: choose_map(app, partial(play_map, app)),
        (partial(example_preview, number=1, mode=MODES["classic"]),),
        hint=N_("Play on one of yours"),
    ),
    MenuItem(
        N_("New map"),
        N_("Paint your own, from a blank board or a maze."),
        new_map,
        (partial(example_preview, number=2),),
        hint=N_("Paint your own"),
    ),
)

BUTTONS = (
    MenuItem(N_("Scores"), N_("See your best runs, watch them, and race their ghosts."), show_scores),
    MenuItem(
        N_("Collection"),
        N_("Choose a skin and a food, and see your achievements."),
        show_collection,
    ),
    MenuItem(N_("Settings"), N_("Change the sound, the colours and the keys."), lambda app: app.push(Options(app))),
)
