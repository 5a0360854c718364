"""Whole files in and out, with every failure as a MapError."""

import os
import stat
from contextlib import nullcontext
from pathlib import Path

from ..errors import ChangedOnDisk, FileExists, MapError, PastLimit
from ..i18n import _
from ..tilemap.limits import MAX_FILE_BYTES
from .atomic import overwrite, rename_new, scratch_file, take_identity, writing_in
from .versions import keep_version, previous_versions

_SHARING_VIOLATION = 32  # Windows' error for a file that another program has open


def read_file(path: Path) -> bytes:
    """The bytes of an ordinary file. Pipes and devices are refused, as reading one may never end."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise MapError(_("This is a folder, not a file."), path=path)
        if not stat.S_ISREG(status.st_mode):
            raise MapError(_("This is a pipe or a device, not a file."), path=path)
        if status.st_size > MAX_FILE_BYTES:
            raise PastLimit(_("The file is past the limit of {limit} MiB.", limit=MAX_FILE_BYTES >> 20), path=path)
        return path.read_bytes()
    except (OSError, ValueError) as error:
        _refuse_if_held(path, error)
        raise MapError(_("The file cannot be read: {reason}.", reason=_reason(error)), path=path) from None


def read_if_present(path: Path) -> bytes | None:
    """None if there is no such file. A folder that cannot be entered is an error."""
    try:
        path.stat()
    except FileNotFoundError:
        return None
    except (OSError, ValueError):
        pass  # reading says why
    return read_file(path)


def write_file(path: Path, data: bytes, *, force: bool) -> list[str]:
    """Write all of `data` or nothing. Only `force` replaces a file, as `replace_file` does. Returns notices."""
    if not os.path.exists(path):  # noqa: PTH110  (it never raises)
        return replace_file(path, data, None)
    if not os.path.isfile(path):  # noqa: PTH113
        raise MapError(_("This is not an ordinary file, so it cannot be replaced."), path=path)
    if not force:
        raise FileExists(path)
    return replace_file(path, data, read_file(path))


def replace_file(path: Path, data: bytes, previous: bytes | None) -> list[str]:
    """Put `data` in place of `previous`, which is None for no file. Returns notices.

    What is replaced is kept in `previous_versions(path)`, and the file keeps its owner, permissions and links.
    Raises ChangedOnDisk if, at the last moment, the file holds anything else.
    """
    try:
        target = Path(os.path.realpath(path))
        with writing_in(target.parent):
            if previous is None:
                with scratch_file(target.parent, data) as scratch:
                    rename_new(scratch, target)
                return []
            return _replace(path, target, data, previous)
    except FileExistsError:
        raise ChangedOnDisk(_("Another program has just made a file of this name."), path=path) from None
    except (OSError, ValueError) as error:
        _refuse_if_held(path, error)
        raise MapError(_("The file cannot be written: {reason}.", reason=_reason(error)), path=path) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MapError(_("The folder cannot be made: {reason}.", reason=error.strerror), path=folder) from None


def _replace(path: Path, target: Path, data: bytes, previous: bytes) -> list[str]:
    _expect(path, previous)
    if not os.access(target, os.W_OK) or not target.stat().st_mode & 0o222:
        raise MapError(_("The file cannot be written, as it is read-only."), path=path)
    with scratch_file(target.parent, data, private=True) as scratch:
        if data != previous:
            _keep(path, previous)
        renamable = take_identity(scratch, target)
        _expect(path, previous)  # now that the slow steps are over
        if not renamable:
            overwrite(target, data, previous)
            return []
        # An open file can still be read once it is replaced. Windows instead refuses to replace an open file.
        with target.open("rb") if os.name == "posix" else nullcontext() as replaced:
            scratch.replace(target)
            last = replaced.read() if replaced else previous
    if last == previous:
        return []
    _keep(path, last)
    folder = previous_versions(path)
    return [_("Another program wrote the file as it was replaced. Its version is kept in {folder}.", folder=folder)]


def _expect(path: Path, previous: bytes) -> None:
    if read_if_present(path) != previous:
        raise ChangedOnDisk(_("Another program changed the file while it was being saved."), path=path)


def _keep(path: Path, data: bytes) -> None:
    try:
        keep_version(path, data)
    except OSError as error:
        cause = _(
            "Saving cannot keep the previous version in {folder}: {reason}.",
            folder=previous_versions(path),
            reason=_reason(error),
        )
        raise MapError(cause, path=path) from None


def _refuse_if_held(path: Path, error: Exception) -> None:
    """Windows reports a file that is open elsewhere as "access denied". Renaming it to itself tells the two apart."""
    if os.name != "nt" or not isinstance(error, PermissionError):
        return
    try:
        target = Path(os.path.realpath(path))
        target.rename(target)
    except OSError as refusal:
        if getattr(refusal, "winerror", None) == _SHARING_VIOLATION:
            cause = _("The file is open in another program, such as Excel. Close it there, and try again.")
            raise MapError(cause, path=path) from None


def _reason(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return _("no such file or folder")  # each system has its own words for it
    return (getattr(error, "strerror", None) or str(error)).lower()
