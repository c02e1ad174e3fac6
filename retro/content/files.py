"""Reading and writing files as people really have them."""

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
SIGNATURE = (
    b"Written by retropegs"  # in the pictures and sounds that a command may replace
)
_IGNORES_CASE = sys.platform in ("win32", "darwin")
Stamp = tuple[int, int] | None
_DRAFT = re.compile(r"\..+\.[0-9]+\.tmp")


def read_limited(path: Path, limit: int) -> bytes:
    """Read a file. Raise ValueError, before reading, for a file past the limit or a pipe that would block."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise ValueError("not a regular file")
    if status.st_size > limit:
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise ValueError(f"larger than the limit of {size}")
    return path.read_bytes()


def with_plain_line_ends(text: str) -> str:
    """Return the text with a line feed alone at the end of each line."""
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def line_end_of(text: str) -> str | None:
    """Return the line end that a text uses, or None if it has none."""
    for line_end in ("\r\n", "\n", "\r"):
        if line_end in text:
            return line_end
    return None


def entries(folder: Path) -> list[Path]:
    """What a folder holds, by name; nothing if it cannot be listed."""
    try:
        return sorted(
            folder.iterdir(), key=lambda path: (path.name.casefold(), path.name)
        )
    except (OSError, ValueError):
        return []


def stamps_of(files: Iterable[Path]) -> dict[Path, Stamp]:
    """What changes when each is saved. It is None for one that is missing."""
    stamps: dict[Path, Stamp] = dict.fromkeys(files)
    for file in stamps:
        with suppress(OSError, ValueError):
            status = file.stat()
            stamps[file] = status.st_mtime_ns, status.st_size
    return stamps


def find(folder: Path, name: str) -> Path:
    """Follow a relative name in any letter case and with either slash, as DOS and Windows would.

    The result has the file's own spelling.
    """
    path = folder
    for part in name.replace("\\", "/").split("/"):
        exact = path / part
        alike = () if os.path.exists(exact) and not _IGNORES_CASE else entries(path)
        same = [other for other in alike if _plain(other.name) == _plain(part)]
        path = min(
            same,
            key=lambda other: other.name.casefold() != part.casefold(),
            default=exact,
        )
    return path


def absolute(path: Path) -> Path:
    return Path(os.path.abspath(os.path.expanduser(path)))


def is_absolute(name: str) -> bool:
    """On any system."""
    return name.startswith(("/", "\\", "~")) or name[1:2] == ":"


def is_printable(name: str) -> bool:
    """Unlike `str.isprintable`, it takes the no-break spaces that downloaded files have in their names."""
    return re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", name).isprintable()


def is_device(name: str) -> bool:
    """Windows keeps such names for itself, in every folder. A name must do there too, to be shared."""
    return bool(
        re.fullmatch(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\..*)?", name, re.IGNORECASE)
    )


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    real = os.path.realpath(path) + os.sep
    return any(
        real.startswith(os.path.join(os.path.realpath(folder), ""))
        for folder in folders
    )


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """After a crash or a full disk, the file holds either all of the old data or all of the new."""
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
        error.filename = str(path)  # and not the draft's, or none
        raise
    finally:
        if os.path.exists(draft):
            draft.unlink()


def drafts_in(folder: Path) -> list[Path]:
    """The temporary files of `write_atomically`, which stay behind if the process is killed."""
    return [path for path in entries(folder) if _DRAFT.fullmatch(path.name)]


def write_output(
    path: Path,
    data: bytes,
    is_ours: Callable[[bytes], bool] = lambda old: SIGNATURE in old,
) -> None:
    """Write a file that the user has named, whole or not at all. Raise InputError."""
    with as_input_error(f"{path} cannot be written", OSError):
        if path.exists() and not (
            path.is_file() or path.is_dir()
        ):  # such as /dev/stdout
            path.write_bytes(data)
        else:
            check_ours(path, is_ours)
            write_atomically(path, data)


def check_ours(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    """Raise InputError unless the file is missing or empty, or its first bytes show it to be ours."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if not is_ours(file.read(4096)):
                raise InputError(
                    f"{path} is there already, and is not replaced; choose another name"
                )


def _plain(name: str) -> str:
    """Without letter case, odd spaces, and the two ways to store an accent."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
