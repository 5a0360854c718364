"""Notices when files change, by path, so that saving by rename counts too."""

from collections.abc import Iterable
from pathlib import Path

POLL_MS = 80

Signature = tuple[int, ...] | None


class Watcher:
    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._known: dict[Path, Signature] = {}
        self._seen: dict[Path, Signature] = {}
        self._ms = 0.0
        self.add(paths)

    def add(self, paths: Iterable[Path]) -> None:
        self._known = {path: _signature(path) for path in paths} | self._known

    def accept(self, path: Path) -> None:
        """The file as it is now is no news."""
        self._known[path] = _signature(path)

    def changes(self, ms: float) -> list[Path]:
        """The files that have changed and then held still for a poll, as one in mid-save does not."""
        self._ms += ms
        if self._ms < POLL_MS:
            return []
        before, self._seen, self._ms = self._seen, {path: _signature(path) for path in self._known}, 0
        changed = [path for path, now in self._seen.items() if self._known[path] != now == before.get(path, ())]
        self._known |= {path: self._seen[path] for path in changed}
        return changed


def _signature(path: Path) -> Signature:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
