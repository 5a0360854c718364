import random
from itertools import product

import numpy as np
import pytest
from side_levels import course_of

from gridarcade.engine.gravity.course import HeldKeys, Motion
from gridarcade.engine.gravity.jumper import Feat, Jumper
from gridarcade.engine.gravity.search import LedgeSearch

KEYS = [HeldKeys(way, *held) for way in (-1, 0, 1) for held in ((False, False), (True, False), (False, True))]


def search_of(*rows, **jump):
    return LedgeSearch(*course_of(*rows, **jump))


def cells(mask):
    return {(x, y) for y, x in np.argwhere(mask).tolist()}


def random_course(chance, width, height):
    rows = [chance.choices(".#=^/", [30, 8, 3, 1, 2], k=width) for _ in range(height)]
    rows[chance.randrange(height)][-1] = "E"
    rows[height // 2][0] = "S"
    jump = {"height": chance.choice([0.5, 1, 2, 3.5]), "distance": chance.choice([1, 2, 3.5, 5])}
    return course_of(*map("".join, rows), **jump)


@pytest.mark.parametrize(("height", "distance"), list(product([0.5, 2, 4, 9], [1, 2, 5, 12])))
def test_a_jump_clears_a_gap_of_its_distance_and_no_more(height, distance):
    for gap, clears in ((distance, True), (distance + 1, False)):
        search = search_of(
            "S." + "." * gap + "." * 20 + "E", "##" + "." * gap + "#" * 21, height=height, distance=distance
        )
        assert (search.route() is not None) == clears


@pytest.mark.parametrize(("height", "climbs"), [(2.5, False), (2.99, False), (3, True)])
def test_a_jump_of_three_gets_onto_a_wall_of_three(height, climbs):
    search = search_of("......E", "..#####", "..#####", "S.#####", "#######", height=height)
    assert (search.route() is not None) == climbs


def test_a_pit_is_where_the_exit_can_no_longer_be_reached():
    search = search_of("S....E", "##..##", "##..##", "##..##", "######", height=2)
    assert cells(search.pits()) == {(2, 3), (3, 3)}
    assert not search_of("S....E", "##..##", "##..##", "######", height=2).pits().any()


def test_the_shade_ends_where_the_ground_does():
    assert cells(search_of("..S..", ".###.").standing()) == {(1, 0), (2, 0), (3, 0)}


def test_the_body_touches_only_the_cells_within_a_jump():
    assert cells(search_of(".#.", ".#.", ".#.", "S#.", "###", height=1).touched()) == {(0, 2), (0, 3)}


@pytest.mark.parametrize("seed", range(12))
def test_the_search_finds_exactly_what_stepping_through_every_pose_finds(seed):
    course, start = random_course(random.Random(seed), 7, 5)
    front = seen = {course.pose_in(start)}
    while front:
        front = {course.step(pose, keys) for pose in front for keys in KEYS} - seen
        seen |= front
    stood = [set(course.foot_cells(x, y)) for x, y, motion, _ticks in seen if motion is Motion.STANDING]
    search = LedgeSearch(course, start)
    shaded = cells(search.standing())
    assert shaded <= set().union(*stood)
    assert all(feet & shaded for feet in stood if min(feet).y >= 0)
    assert (search.route() is not None) == any(pose.motion is Motion.WON for pose in seen)


@pytest.mark.parametrize("seed", range(30))
def test_the_walker_wins_by_the_route_and_play_never_stands_anywhere_unshaded(seed):
    chance = random.Random(seed)
    course, start = random_course(chance, 24, 10)
    search = LedgeSearch(course, start)
    standing, route = search.standing(), search.route()
    if route is not None:
        feats = Jumper(course, start, route).advance((len(route) + 1) * course.arc.tick_seconds, HeldKeys())
        assert (feats[-1], Feat.LOST in feats) == (Feat.WON, False)
    for choices in (KEYS, [HeldKeys(1), HeldKeys(1, jump=True)]):  # at random, and then greedily towards the exit
        jumper = Jumper(course, start)
        for _ in range(120):
            keys = chance.choice(choices)
            if keys.jump:
                jumper.ask_to_jump()
            for _ in range(chance.randint(1, 12)):
                jumper.advance(course.arc.tick_seconds, keys)
                feet = course.foot_cells(jumper.pose.x, jumper.pose.y)
                assert not jumper.on_ground or any(y < 0 or standing[y, x] for x, y in feet)
        assert route is not None or not jumper.won
