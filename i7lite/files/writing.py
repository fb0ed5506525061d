"""The one way in which i7lite writes a file. A write happens whole, or raises OSError."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from i7lite.files.text import read_leniently

# Given the text that a file has now: why it must be left alone, or "".
Objection = Callable[[str], str]

_MOST_READ = 100_000_000  # characters, which is more than any file that i7lite writes


class Refusal(OSError):
    """The file is left alone, since it is not what was expected."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(errno.EPERM, reason, path)


def exists_as_file(path: Path) -> bool:
    """Raises OSError for a folder, and for a device or pipe, which might never answer."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    if not stat.S_ISREG(mode):
        raise Refusal(path, "That is not an ordinary file")
    return True


def check_writable(path: Path, objection: Objection) -> None:
    """An empty file has nothing to lose, so there can be no objection to it."""
    if not exists_as_file(path):
        return
    if (old := read_leniently(path, _MOST_READ)) and (reason := objection(old)):
        raise Refusal(path, reason)
    if not os.access(path, os.W_OK):  # renaming another file over it would not ask
        raise OSError(errno.EACCES, os.strerror(errno.EACCES), path)


def write_text(path: Path, text: str, objection: Objection, encoding: str = "utf-8") -> None:
    with _blaming(path):
        data = text.encode(encoding)
    write_bytes(path, data, objection)


def write_bytes(path: Path, data: bytes, objection: Objection) -> None:
    check_writable(path, objection)
    with _blaming(path):
        write_atomically(path, data)


def append_text(path: Path, text: str) -> None:
    """Adds in place, so that a program that follows the file sees it grow. Check it first."""
    with _blaming(path), open(path, "ab", buffering=0) as file:
        size, data = file.tell(), text.encode()
        try:
            while data:
                data = data[file.write(data) :]
        except BaseException:
            file.truncate(size)
            raise


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """`mode` is for a new file. An old one keeps its mode, and a link stays a link."""
    path = Path(os.path.realpath(path))
    partial = path.parent / f".i7lite-{os.urandom(6).hex()}.part"
    old = path.stat() if path.exists() else None
    mode = 0o600 if old else mode
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _copy_permissions(old, partial)
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def _copy_permissions(old: os.stat_result, new: Path) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):  # only a member can keep the group, and only root the owner
            os.chown(new, -1, old.st_gid)
            os.chown(new, old.st_uid, -1)
    new.chmod(stat.S_IMODE(old.st_mode))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Every failure becomes an OSError about this file, and not about the partial one."""
    try:
        yield
    except UnicodeEncodeError as error:
        code = ord(error.object[error.start])
        reason = f"The file is in {error.encoding.title()}, which has no character U+{code:04X}"
        raise OSError(errno.EILSEQ, reason, path) from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
