"""Walk with the arrow keys, and collect every coin. The map opens in Tiled."""

from pathlib import Path

import pygame

from gridarcade import Collider, MapView, load_map

HERE = Path(__file__).parent
ZOOM, SPEED = 3, 90  # the speed is in map pixels a second

pygame.init()
screen, clock, font = pygame.display.set_mode((960, 540)), pygame.Clock(), pygame.Font(size=40)
stage = load_map(HERE / "village.tmx")
view, walls = MapView(stage), Collider(stage)

(start,) = stage.find(name="start")
hero = pygame.sprite.Sprite()
hero.image = pygame.image.load(HERE / "hero.png")
hero.rect = hero.image.get_frect(center=start.rect.center)

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    seconds = clock.tick(60) / 1000
    keys = pygame.key.get_pressed()
    way = pygame.Vector2(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_DOWN] - keys[pygame.K_UP])
    if way:
        hero.rect = walls.move(hero.rect, way.normalize() * SPEED * seconds)
    for coin in walls.find(hero.rect, kind="coin"):
        coin.remove()

    view.draw(screen, view.clamp(hero.rect.center, screen.size, ZOOM), ZOOM, sprites=[hero], below="Roofs")
    left = len(stage.find(kind="coin"))
    text = f" Coins left: {left} " if left else " You found them all! "
    screen.blit(font.render(text, True, "white", "black"), (16, 16))
    pygame.display.flip()
