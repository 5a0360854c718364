"""The errors that a user is told about."""

from pathlib import Path


class MapError(Exception):
    """A map that cannot be read, written or played. Its text names the file, the line and the cause."""

    def __init__(self, cause: str, line: int | None = None, path: Path | None = None) -> None:
        super().__init__(cause)
        self.cause, self.line, self.path = cause, line, path

    def __str__(self) -> str:
        place = [str(self.path)] if self.path else []
        if self.line:
            place.append(f"line {self.line}")
        return ": ".join([*place, self.cause])


class WidthNeeded(MapError):
    """A flat array whose file does not say how wide it is."""

    def __init__(self, cause: str, cell_count: int, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cell_count = cell_count
