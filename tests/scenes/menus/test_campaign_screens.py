import re
from pathlib import Path

from sketches import route

from gridarcade.modes.achievements import UNLOCKS
from gridarcade.modes.campaign import campaign_levels
from gridarcade.scenes.play.art.foods import FOODS
from gridarcade.scenes.play.art.outfit import Outfit
from gridarcade.scenes.play.art.skins import SKINS

ROUTES = re.findall(r"(?m)^\d[\w-]+: (.*)", (Path(__file__).parents[2] / "modes/level_routes.txt").read_text())


def clear(player, number):
    """Steer the level on top along its route, with no pictures drawn on the way."""
    scene = player.scene
    for way in route(ROUTES[number - 1]):
        moves = scene.run.game.moves
        scene.driver.steer(way, "keys")
        scene.driver.started = True
        while scene.run.game.moves == moves:
            scene.update(30)


def test_the_arrows_cross_into_the_next_world_and_tab_jumps_there(player):
    player.choose("Campaign")
    numbers = []
    for key in ("down", "left", "right", "tab", "page up", "up"):
        player.press(key)
        numbers.append(player.scene.level.number)
    assert numbers == [5, 68, 5, 13, 1, 9]


def test_a_slow_clear_earns_two_stars_and_the_next_level_stays_slow(player):
    player.choose("Campaign")
    player.press("v", "enter")
    clear(player, 1)
    assert player.scene.outcome.stars == 2
    player.press("enter")
    assert (player.scene.title(), player.scene.setup.rules.move_ms) == ("2. Orchard", 240)
    player.press("esc")
    assert (player.scene.progress.stars, player.scene.level.number) == (2, 2)


def test_awards_are_announced_once_and_an_unlocked_skin_can_be_worn(player):
    player.choose("Collection")
    player.press("right", "enter")
    assert (Outfit.recalled(player.app.store).skin, player.app.toast_text) == ("classic", "Earn 5 stars.")
    player.press("esc")
    player.choose("Campaign")
    awards = []
    for number in (1, 2):
        player.press("enter")
        clear(player, number)
        awards.append(player.scene.awards)
    assert awards == [[("achievement", "hatchling")], [("skin", "garter")]]
    player.wait(700, 100)
    player.press("esc", "c", "right", "enter")
    assert Outfit.recalled(player.app.store).skin == "garter"


def test_a_clear_with_help_earns_nothing(player):
    player.choose("Campaign")
    player.press("enter")
    player.scene.run.settle()
    clear(player, 1)
    assert (player.scene.outcome.stars, player.app.toast_text, player.app.store.tallies()) == (None, "", [])


def test_the_last_level_leads_to_the_finale(player):
    player.choose("Campaign")
    player.scene.play(campaign_levels()[-1])
    clear(player, len(ROUTES))
    player.press("enter")
    assert player.stack[-2:] == ["Levels", "Finale"]
    player.press("enter", "f")
    assert player.stack[-2:] == ["Levels", "Finale"]


def test_every_skin_and_food_has_terms():
    assert (set(UNLOCKS["skin"]), set(UNLOCKS["food"])) == (set(SKINS), set(FOODS))
