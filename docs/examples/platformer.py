"""Run with the arrow keys, jump with Space, and reach the flag. The map is a plain CSV."""

from pathlib import Path

import pygame

from gridarcade import Collider, MapView, find_cells, load_map

HERE = Path(__file__).parent
BRICK, TURF, EARTH, COIN, SPIKES, FLAG, SIGN = 3, 6, 7, 8, 9, 10, 11  # chips of chips.png
ZOOM, RUN, JUMP, GRAVITY = 3, 1.75, 5.25, 0.25  # speeds are in map pixels a frame

pygame.init()
screen, clock, font = pygame.display.set_mode((960, 540)), pygame.Clock(), pygame.Font(size=40)
sky = pygame.transform.scale(pygame.image.load(HERE / "sky.png").convert(), screen.size)
stage = load_map(HERE / "hills.csv", sheets=[HERE / "chips.png"], chip=16)
view, walls = MapView(stage, background=None), Collider(stage, solid=[BRICK, TURF, EARTH])

(start,) = find_cells(stage, SIGN)
hero = pygame.sprite.Sprite()
hero.image = pygame.image.load(HERE / "hero.png")
hero.rect = hero.image.get_frect(midbottom=start.rect.midbottom)
fall, coins, won = 0, 0, False

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    keys = pygame.key.get_pressed()
    if walls.blocked(hero.rect, (0, 1)):  # on the ground
        fall = -JUMP if keys[pygame.K_SPACE] else 0
    elif walls.blocked(hero.rect, (0, -1)):  # against a ceiling
        fall = max(fall, 0)
    fall += GRAVITY
    hero.rect = walls.move(hero.rect, ((keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]) * RUN, fall))
    hero.rect.x = pygame.math.clamp(hero.rect.x, 0, view.size[0] - hero.rect.width)
    for coin in walls.find(hero.rect, chip=COIN):
        coin.remove()
        coins += 1
    if hero.rect.top > view.size[1] or walls.find(hero.rect.inflate(-6, -6), chip=SPIKES):
        hero.rect.midbottom, fall = start.rect.midbottom, 0
    won = won or bool(walls.find(hero.rect, chip=FLAG))

    screen.blit(sky)
    view.draw(screen, view.clamp(hero.rect.center, screen.size, ZOOM), ZOOM, sprites=[hero])
    screen.blit(font.render(f"You made it! Coins: {coins}" if won else f"Coins: {coins}", True, "black"), (16, 16))
    pygame.display.flip()
    clock.tick(60)
