import errno
import os
import shutil
from pathlib import Path

import pytest

from gridarcade.errors import ChangedOnDisk, MapError
from gridarcade.formats.files import write_file
from gridarcade.formats.versions import previous_versions

as_root = pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give a file away")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    return tmp_path / "a"


def kept(path):
    return [file.read_bytes() for file in sorted(previous_versions(path).iterdir())]


def refuse(*_):
    raise PermissionError(errno.EPERM, "Operation not permitted")


def test_only_force_replaces(tmp_path):
    write_file(tmp_path / "a", b"old", force=False)
    with pytest.raises(MapError, match="exists already"):
        write_file(tmp_path / "a", b"new", force=False)
    assert (tmp_path / "a").read_bytes() == b"old"


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_permissions_and_links_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o750)
    link.symlink_to(real)
    write_file(link, b"new", force=True)
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o750)


def test_a_read_only_file_is_left_alone(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    (tmp_path / "a").chmod(0o444)
    with pytest.raises(MapError, match="read-only"):
        write_file(tmp_path / "a", b"new", force=True)


def test_a_full_disk_leaves_the_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MapError, match="no space left"):
        write_file(tmp_path / "a", b"new", force=True)
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("a", b"old")]


@pytest.mark.parametrize("name", ["", "missing/a", "a" * 300, "nul\0"], ids=["folder", "no folder", "long", "nul"])
def test_a_place_that_takes_no_file(tmp_path, name):
    with pytest.raises(MapError) as caught:
        write_file(tmp_path / name, b"", force=True)
    assert caught.value.path == tmp_path / name


def test_whatever_is_replaced_is_kept_and_the_file_is_seen_to_be_newer(old):
    os.utime(old, (0, 1e9))
    for data in (b"new", b"new", b"newer"):
        write_file(old, data, force=True)
    assert (kept(old), list(old.parent.iterdir())) == ([b"old", b"new"], [old])
    assert old.stat().st_mtime > 1e9


@pytest.mark.parametrize("name", ["a", "fresh"])
def test_a_write_by_another_program_meanwhile_is_not_replaced(old, monkeypatch, name):
    path = old.with_name(name)
    monkeypatch.setattr(os, "fsync", lambda _: path.write_bytes(b"theirs"))
    with pytest.raises(ChangedOnDisk):
        write_file(path, b"new", force=True)
    assert (path.read_bytes(), set(old.parent.iterdir())) == (b"theirs", {old, path})


@pytest.mark.skipif(os.name != "posix", reason="Windows does not replace an open file")
def test_a_write_after_the_last_look_is_kept(old, monkeypatch):
    def replace(scratch, target, real=Path.replace):
        old.write_bytes(b"theirs")
        real(scratch, target)

    monkeypatch.setattr(Path, "replace", replace)
    (notice,) = write_file(old, b"new", force=True)
    assert (old.read_bytes(), kept(old)) == (b"new", [b"old", b"theirs"])
    assert str(previous_versions(old)) in notice


def test_a_disk_without_hard_links_takes_a_new_file(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", refuse)
    write_file(tmp_path / "a", b"new", force=False)
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("a", b"new")]


@pytest.mark.parametrize("data", [b"x", b"much longer"])
def test_a_hard_link_is_kept(old, data):
    (link := old.with_name("link")).hardlink_to(old)
    write_file(old, data, force=True)
    assert (link.samefile(old), link.read_bytes(), kept(old)) == (True, data, [b"old"])


def test_a_hard_linked_file_gets_its_bytes_back_if_the_disk_fills(old, monkeypatch):
    def full(_):
        if old.read_bytes() != b"old":
            raise OSError(errno.ENOSPC, "No space left on device")

    old.with_name("link").hardlink_to(old)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MapError, match="no space left"):
        write_file(old, b"much longer", force=True)
    assert old.read_bytes() == b"old"


@as_root
@pytest.mark.parametrize("chown", [shutil.chown, refuse], ids=["may give files away", "may not"])
def test_the_owner_and_group_are_kept(old, monkeypatch, chown):
    os.chown(old, 1234, 5678)
    monkeypatch.setattr(shutil, "chown", chown)
    write_file(old, b"new", force=True)
    assert (old.stat().st_uid, old.stat().st_gid, old.read_bytes()) == (1234, 5678, b"new")


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is open")
def test_a_file_that_another_program_has_open_says_so(old):
    with old.open("rb"), pytest.raises(MapError, match="open in another program, such as Excel"):
        write_file(old, b"new", force=True)
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]
    write_file(old, b"new", force=True)
    assert old.read_bytes() == b"new"
