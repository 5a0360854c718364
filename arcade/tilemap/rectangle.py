"""A rectangle that needs no pygame."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from .geometry import Spot


class _Edge:
    """A place along one of a box's axes. Setting it moves the box."""

    def __init__(self, start: str, length: str, share: float) -> None:
        self._start = start
        self._length = length
        self._share = share

    def __get__(self, box: "Rectangle", _: object = None) -> float:
        return float(getattr(box, self._start) + self._share * getattr(box, self._length))

    def __set__(self, box: "Rectangle", value: float) -> None:
        setattr(box, self._start, value - self._share * getattr(box, self._length))


class _Anchor:
    """A point of a box. Setting it moves the box."""

    def __init__(self, across: _Edge, down: _Edge) -> None:
        self._across, self._down = across, down

    def __get__(self, box: "Rectangle", _: object = None) -> Spot:
        return self._across.__get__(box), self._down.__get__(box)

    def __set__(self, box: "Rectangle", spot: Iterable[float]) -> None:
        x, y = spot
        self._across.__set__(box, x)
        self._down.__set__(box, y)


class Rectangle(Sequence[float]):
    """x, y, width and height, with the names of pygame's Rect. pygame takes one wherever it takes a Rect."""

    __slots__ = ("height", "on_change", "width", "x", "y")

    left, centerx, right = (_Edge("x", "width", share) for share in (0, 0.5, 1))
    top, centery, bottom = (_Edge("y", "height", share) for share in (0, 0.5, 1))
    topleft, midtop, topright = _Anchor(left, top), _Anchor(centerx, top), _Anchor(right, top)
    midleft, center, midright = _Anchor(left, centery), _Anchor(centerx, centery), _Anchor(right, centery)
    bottomleft, midbottom, bottomright = _Anchor(left, bottom), _Anchor(centerx, bottom), _Anchor(right, bottom)

    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        self.on_change: Callable[[], None] | None = None
        self.x, self.y, self.width, self.height = x, y, width, height

    @classmethod
    def around(cls, points: Sequence[Spot]) -> "Rectangle":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def size(self) -> Spot:
        return self.width, self.height

    @size.setter
    def size(self, size: Spot) -> None:
        self.width, self.height = size

    def copy(self) -> "Rectangle":
        return Rectangle(*self)

    def inflate(self, *by: Any) -> "Rectangle":
        """Larger by a width and a height, about the same centre."""
        x, y = _unpacked(by)
        return Rectangle(self.x - x / 2, self.y - y / 2, self.width + x, self.height + y)

    def collidepoint(self, *point: Any) -> bool:
        x, y = _unpacked(point)
        return bool(self.left <= x < self.right and self.top <= y < self.bottom)

    def colliderect(self, *other: Any) -> bool:
        """As in pygame, a rectangle with no area overlaps nothing."""
        x, y, width, height = _unpacked(other)
        across = max(self.left, x) < min(self.right, x + width)
        return bool(across and max(self.top, y) < min(self.bottom, y + height))

    def move(self, *by: Any) -> "Rectangle":
        """By an x and a y, or a pair of them."""
        x, y = _unpacked(by)
        return Rectangle(self.x + x, self.y + y, self.width, self.height)

    def move_ip(self, *by: Any) -> None:
        self.topleft = self.move(*by).topleft

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)
        if self.on_change:
            self.on_change()

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.width, self.height))

    def __getitem__(self, index: Any) -> Any:
        return (self.x, self.y, self.width, self.height)[index]

    def __len__(self) -> int:
        return 4

    def __eq__(self, other: Any) -> bool:
        return hasattr(other, "__len__") and tuple(self) == tuple(other)

    def __reduce__(self) -> tuple[type["Rectangle"], tuple[float, ...]]:
        return Rectangle, tuple(self)

    def __repr__(self) -> str:
        return "Rectangle({:g}, {:g}, {:g}, {:g})".format(*self)


def _unpacked(arguments: tuple[Any, ...]) -> Any:
    """pygame takes numbers one by one, or together in one argument."""
    return arguments[0] if len(arguments) == 1 else arguments
