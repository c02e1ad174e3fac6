"""Finds, reads and writes files, in the same way on every system."""

import errno
import os
import re
import stat
import sys
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from retro.content.problems import InputError, as_input_error

PACKAGE = Path(__file__).resolve().parent.parent
YAML_SUFFIXES = (".yaml", ".yml")
# Written into the game's own pictures and sounds, which a command may then replace.
SIGNATURE = b"Written by retropegs"

# A file's time of change and its size, or None for a missing file.
Stamp = tuple[int, int] | None

_IGNORES_CASE = sys.platform in ("win32", "darwin")
_DRAFT = re.compile(r"\..+\.[0-9]+\.tmp")
_DEVICE = r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\..*)?"
_ODD_SPACE = "[\xa0\u2000-\u200a\u202f\u3000]"


def read_limited(path: Path, limit: int) -> bytes:
    """Read a file of at most `limit` bytes.

    Raise ValueError, before reading, for a larger one or a pipe that would block.
    """
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise ValueError("not a regular file")
    if status.st_size > limit:
        megabytes = limit >> 20
        size = f"{megabytes} MB" if megabytes else f"{limit >> 10} KB"
        raise ValueError(f"larger than the limit of {size}")
    return path.read_bytes()


def with_plain_line_ends(text: str) -> str:
    """Return the text with all its line endings converted to line feeds."""
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def line_end_of(text: str) -> str | None:
    """Return the line end that a text uses, or None if it has none."""
    for line_end in ("\r\n", "\n", "\r"):
        if line_end in text:
            return line_end
    return None


def entries(folder: Path) -> list[Path]:
    """List a folder in order of name. One that cannot be listed counts as empty."""
    try:
        paths = list(folder.iterdir())
    except (OSError, ValueError):
        return []
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))


def stamps_of(files: Iterable[Path]) -> dict[Path, Stamp]:
    """Map each file to its modification time and size, or to None if missing."""
    stamps: dict[Path, Stamp] = dict.fromkeys(files)
    for file in stamps:
        with suppress(OSError, ValueError):
            status = file.stat()
            stamps[file] = status.st_mtime_ns, status.st_size
    return stamps


def find(folder: Path, name: str) -> Path:
    """Return the path of `name` in a folder, matching it case-insensitively.

    `name` may include subfolders, separated by slashes or backslashes. The result is
    spelt as it is on disk, or as given if there is no such file.
    """
    path = folder
    for part in name.replace("\\", "/").split("/"):
        path = _entry_named(path, part)
    return path


def _entry_named(folder: Path, name: str) -> Path:
    """Return a folder's entry of this name, ignoring case and spacing if need be.

    If there is none, return the path as it was given.
    """
    exact = folder / name
    if os.path.exists(exact) and not _IGNORES_CASE:
        return exact
    alike = [path for path in entries(folder) if _plain(path.name) == _plain(name)]
    for path in alike:
        if path.name.casefold() == name.casefold():
            return path
    return alike[0] if alike else exact


def _plain(name: str) -> str:
    """Normalise a file name's case, spaces and accents, for comparing names."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def absolute(path: Path) -> Path:
    """Return the absolute path, with `~` expanded and symbolic links unresolved."""
    return Path(os.path.abspath(os.path.expanduser(path)))


def is_absolute(name: str) -> bool:
    """Return whether any system would take the name for an absolute path."""
    return name.startswith(("/", "\\", "~")) or name[1:2] == ":"


def is_printable(name: str) -> bool:
    """Return whether a name has only visible characters and spaces.

    Unlike `str.isprintable`, it allows the no-break spaces of downloaded files' names.
    """
    return re.sub(_ODD_SPACE, " ", name).isprintable()


def is_device(name: str) -> bool:
    """Return whether Windows reserves this file name for a device, such as `NUL`."""
    return bool(re.fullmatch(_DEVICE, name, re.IGNORECASE))


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    """Return whether a path lies in one of the folders, once links are followed."""
    real = os.path.realpath(path) + os.sep
    return any(
        real.startswith(os.path.join(os.path.realpath(folder), ""))
        for folder in folders
    )


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Write a file atomically, by writing a temporary file and renaming it.

    After a crash or a full disk, the file has either all its old data or all the new.
    If `durable` is false, this does not wait for the data to reach the disk.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    if mode is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "permission denied", str(path))
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        if mode is not None:
            draft.chmod(mode)
        draft.replace(path)
    except OSError as error:
        # The message would otherwise name the draft, or no file at all.
        error.filename = str(path)
        raise
    finally:
        if os.path.exists(draft):
            draft.unlink()


def drafts_in(folder: Path) -> list[Path]:
    """List the temporary files that `write_atomically` leaves if it is killed."""
    return [path for path in entries(folder) if _DRAFT.fullmatch(path.name)]


def write_output(
    path: Path,
    data: bytes,
    is_ours: Callable[[bytes], bool] = lambda old: SIGNATURE in old,
) -> None:
    """Atomically write an output file that the user has named.

    Raise InputError if the write fails, or if it would replace a file that the game did
    not write. `is_ours` decides that from the existing file's first bytes.
    """
    with as_input_error(f"{path} cannot be written", OSError):
        # A device such as /dev/stdout cannot be replaced.
        is_special = path.exists() and not (path.is_file() or path.is_dir())
        if is_special:
            path.write_bytes(data)
        else:
            check_ours(path, is_ours)
            write_atomically(path, data)


def check_ours(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    """Raise InputError if a non-empty file exists that the game did not write.

    `is_ours` gets the file's first bytes, and returns whether the game wrote them.
    """
    if not (path.is_file() and path.stat().st_size):
        return
    with path.open("rb") as file:
        start = file.read(4096)
    if not is_ours(start):
        raise InputError(
            f"{path} is there already, and is not replaced; choose another name"
        )
