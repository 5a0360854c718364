import pygame
import pytest

from gridarcade.render import pixels


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize(
    ("size", "new_size"),
    [((8, 2), (70_000, 2)), ((70_000, 2), (8, 2)), ((40_000, 2), (66_000, 1)), ((2, 2), (2, 70_000))],
)
def test_a_picture_of_any_length_is_resized(size, new_size, smooth):
    picture = pixels.blank(size, alpha=False)
    picture.fill("red")
    picture.fill("blue", (size[0] // 2, 0, *size))
    resized = pixels.resized(picture, new_size, smooth)
    assert resized.size == new_size
    assert resized.get_at((0, 0)) == pygame.Color("red")
    assert resized.get_at((new_size[0] - 1, new_size[1] - 1)) == pygame.Color("blue")
