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
        """Do not report the file's present state as a change."""
        self._known[path] = _signature(path)

    def changes(self, ms: float) -> list[Path]:
        """The files that have changed and then held still for a poll, as one in mid-save does not."""
        self._ms += ms
        if self._ms < POLL_MS:
            return []
        self._ms = 0
        before = self._seen
        self._seen = {path: _signature(path) for path in self._known}
        still = [path for path in before if self._seen[path] == before[path]]
        changed = [path for path in still if self._seen[path] != self._known[path]]
        self._known |= {path: self._seen[path] for path in changed}
        return changed


def _signature(path: Path) -> Signature:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
