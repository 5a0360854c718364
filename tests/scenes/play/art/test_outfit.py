import pygame
from sketches import snake_game, steer

from gridarcade.scenes.play.art.foods import FOODS
from gridarcade.scenes.play.art.outfit import Outfit, draw_food_sample, draw_skin
from gridarcade.scenes.play.art.skins import SKINS
from gridarcade.scenes.play.art.stage import Stage
from gridarcade.ui.theme import THEMES

THEME = THEMES["meadow"]


def frame(stage, game, progress=1):
    surface = pygame.Surface((600, 300))
    stage.draw_scenery(surface, 1, game)
    stage.draw(surface, 1, game, progress)
    return surface


def seen(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_every_skin_and_food_looks_different_in_play_and_in_a_menu():
    game = snake_game("....... .....S. *......", length=5)
    steer(game, "U")
    outfits = [Outfit(skin=name) for name in SKINS] + [Outfit(food=name) for name in list(FOODS)[1:]]
    assert len({seen(frame(Stage(THEME, outfit=outfit), game, 0.4)) for outfit in outfits}) == len(outfits)
    for draw, names in ((draw_skin, SKINS), (draw_food_sample, FOODS)):
        samples = {name: pygame.Surface((120, 60)) for name in names}
        for name, sample in samples.items():
            draw(sample, sample.get_rect(), name, THEME)
        assert len(set(map(seen, samples.values()))) == len(names)


def test_nothing_moves_by_itself_with_reduced_motion():
    game = snake_game("~~...E ~~..S* ......")
    for calm in (True, False):
        stage = Stage(THEME, calm, surrounded=True)
        before = seen(frame(stage, game))
        stage.update(400)
        assert (seen(frame(stage, game)) == before) is calm


def test_a_board_has_scenery_around_it_except_in_high_contrast():
    game = snake_game("...... ....S* ......")
    for name, plain in (("meadow", False), ("contrast", True)):
        corner = frame(Stage(THEMES[name], surrounded=True), game).get_at((40, 40))
        assert (corner == pygame.Color(THEMES[name].background)) is plain


def test_the_play_screen_shows_the_scenery_and_the_chosen_skin(player):
    player.app.store.remember("skin", "royal")
    player.app.store.remember("food", "no such food")
    player.choose("Classic")
    assert player.scene.stage.outfit == Outfit(skin="royal")
    beside_the_board = player.app.window.native.get_surface().subsurface(0, 200, 80, 200)
    red, green, blue, _ = pygame.transform.average_color(beside_the_board)
    assert green > max(red, blue)
