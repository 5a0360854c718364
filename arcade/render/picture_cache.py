"""A cache of pictures that both the loop and its jobs may use."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import current_thread, main_thread
from typing import ParamSpec

from pygame import Surface

Key = ParamSpec("Key")


def picture_cache(maxsize: int) -> Callable[[Callable[Key, Surface]], Callable[Key, Surface]]:
    """Like `lru_cache`, but no surface is given to two threads: scaling one locks it, and then a blit of it raises.

    Each picture is made once and only ever copied. The loop keeps its copy, and a job gets a new one at each call.
    """

    def decorate(make: Callable[Key, Surface]) -> Callable[Key, Surface]:
        original: Callable[..., Surface] = lru_cache(maxsize)(make)

        def fresh(*args: object, **kwargs: object) -> Surface:
            return original(*args, **kwargs).copy()

        kept: Callable[..., Surface] = lru_cache(maxsize)(fresh)

        @wraps(make)
        def picture(*args: Key.args, **kwargs: Key.kwargs) -> Surface:
            source = kept if current_thread() is main_thread() else fresh
            return source(*args, **kwargs)

        return picture

    return decorate
