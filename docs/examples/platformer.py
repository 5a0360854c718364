"""Run with the arrow keys, jump with Space, drop through a plank with Down, and reach the flag."""

import math
from pathlib import Path

import pygame

from gridarcade import Collider, MapObject, MapView, Role, find_cells, load_map

HERE = Path(__file__).parent
ZOOM, RUN, JUMP, GRAVITY = 3, 1.75, 5.25, 0.25  # speeds are in map pixels a frame

pygame.init()
screen, clock, font = pygame.display.set_mode((960, 540)), pygame.Clock(), pygame.Font(size=40)
sky = pygame.transform.scale(pygame.image.load(HERE / "sky.png").convert(), screen.size)
stage = load_map(HERE / "hills.csv")  # gridarcade.toml gives its art and its roles
view, walls = MapView(stage, background=None), Collider(stage)

lift = MapObject((416, 160, 16, 16), role=Role.PLATFORM)
lift.image = view.chip_picture(12, 16)  # a plank; with an image it can be drawn as a sprite
stage.objects.append(lift)
(start,) = find_cells(stage, Role.START)
hero = pygame.sprite.Sprite()
hero.image = pygame.image.load(HERE / "hero.png")
hero.rect = hero.image.get_frect(midbottom=start.rect.midbottom)
frame, fall, coins, won = 0, 0, 0, False

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    keys = pygame.key.get_pressed()
    frame += 1
    lift.rect.y = 112 + 48 * math.cos(frame / 60)  # it carries whoever stands on it
    if walls.blocked(hero.rect, (0, 1)):  # on the ground
        fall = -JUMP if keys[pygame.K_SPACE] else 0
    elif walls.blocked(hero.rect, (0, -1)):  # against a ceiling
        fall = max(fall, 0)
    fall += GRAVITY
    run = (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]) * RUN
    hero.rect = walls.move(hero.rect, (run, fall), drop=keys[pygame.K_DOWN])
    hero.rect.x = pygame.math.clamp(hero.rect.x, 0, view.size[0] - hero.rect.width)
    for coin in walls.find(hero.rect, role=Role.FOOD):
        coin.remove()
        coins += 1
    if hero.rect.top > view.size[1] or Role.HAZARD in walls.touching(hero.rect.inflate(-6, -6)):
        hero.rect.midbottom, fall = start.rect.midbottom, 0
    won = won or Role.EXIT in walls.touching(hero.rect)

    screen.blit(sky)
    view.draw(screen, view.clamp(hero.rect.center, screen.size, ZOOM), ZOOM, sprites=[lift, hero])
    screen.blit(font.render(f"You made it! Coins: {coins}" if won else f"Coins: {coins}", True, "black"), (16, 16))
    pygame.display.flip()
    clock.tick(60)
