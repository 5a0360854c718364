from random import Random

from pygame import FRect

from gridarcade.tilemap.rectangle import Rectangle


def test_its_methods_agree_with_pygame():
    random = Random(1)
    for _ in range(500):
        first, second = ([random.randrange(6) for _ in range(4)] for _ in range(2))
        ours, theirs = Rectangle(*first), FRect(first)
        assert ours.colliderect(FRect(second)) == ours.colliderect(*second) == theirs.colliderect(second)
        assert ours.collidepoint(second[:2]) == theirs.collidepoint(second[:2])
        assert ours.inflate(*second[:2]) == theirs.inflate(*second[:2])
        copy = ours.copy()
        copy.size = second[2:]
        assert (ours, copy) == (first, first[:2] + second[2:])
