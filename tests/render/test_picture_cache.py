import ast
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame

import gridarcade
from gridarcade.render.picture_cache import picture_cache


def test_a_job_gets_a_copy_that_it_may_lock_while_the_loop_draws():
    made = []

    @picture_cache(maxsize=2)
    def square(color):
        made.append(picture := pygame.Surface((2, 2)))
        picture.fill(color)
        return picture

    with ThreadPoolExecutor(1) as pool:
        first, second = pool.map(square, ["red", "red"])
    first.lock()
    assert not second.get_locked()
    assert not square("red").get_locked()
    assert square("red") is square("red")
    assert square("red").get_at((0, 0)) == second.get_at((0, 0)) == pygame.Color("red")
    assert len(made) == 1


def test_no_surface_is_cached_in_another_way():
    decorators = {
        ast.unparse(decorator).partition("(")[0]
        for path in Path(gridarcade.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FunctionDef) and node.returns and "Surface" in ast.unparse(node.returns)
        for decorator in node.decorator_list
    }
    assert decorators & {"cache", "lru_cache", "picture_cache"} == {"picture_cache"}
