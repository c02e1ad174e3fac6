"""Lists and unpacks the files of a skin in a zip or a folder, within size limits.

Anything unusable raises ValueError with the cause.
"""

import io
import os
import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from retro.content.files import is_absolute, is_device, is_printable, read_limited
from retro.content.problems import brief, wrong_kind
from retro.content.skin.catalogue import SKIN_FILE, SKIN_FILES
from retro.content.skin.strays import SYSTEM_FILES

MAX_FILES = 1000
_MAX_ENTRIES = 4 * MAX_FILES  # counting folders and litter too
MAX_BYTES = 64 * 1024 * 1024  # both packed and unpacked
MAX_DEPTH = 16
_LITTER = (*SYSTEM_FILES, ".ds_store", ".git", "icon\r", "icon\uf00d")
_ZIP_ENTRY = b"PK\x01\x02"  # begins each entry of a zip's directory
# Among an entry's flags.
_HAS_PASSWORD = 0x1
_UTF8_NAME = 0x800
_UNICODE_PATH = 0x7075  # among its extra fields
# Python would unpack the other methods without a bound.
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Member(NamedTuple):
    """A file in a zip or a folder, not yet read."""

    path: PurePosixPath
    size: int
    is_plain: bool  # not a link, nor a device
    read: Callable[[], bytes]
    is_name_guessed: bool = False  # the zip does not say which code page it is in


def members_of_folder(folder: Path) -> Iterator[Member]:
    """Yield the files below a folder. Links are not followed."""
    for inside, folders, names in os.walk(folder):
        folders[:] = (name for name in folders if not _is_litter(name))
        for name in (*names, *folders):
            path = Path(inside, name)
            status = path.lstat()
            if not stat.S_ISDIR(status.st_mode):
                yield Member(
                    path=PurePosixPath(path.relative_to(folder).as_posix()),
                    size=status.st_size,
                    is_plain=stat.S_ISREG(status.st_mode),
                    read=path.read_bytes,
                )


def members_of_zip(file: Path, afterwards: ExitStack) -> Iterator[Member]:
    """Yield the files in a zip.

    The open zip is added to the ExitStack `afterwards`, and the files can be read until
    that stack is closed.
    """
    data = read_limited(file, MAX_BYTES)
    if not data.startswith(b"PK"):
        raise wrong_kind(data, "a zip archive", "give a zip, or the skin's folder")
    if data.count(_ZIP_ENTRY) > _MAX_ENTRIES:
        raise ValueError(f"it has more than the limit of {MAX_FILES} files")
    archive = afterwards.enter_context(zipfile.ZipFile(io.BytesIO(data)))
    for info in archive.infolist():
        stated = _unicode_name(info)
        name = unicodedata.normalize("NFC", stated or info.filename).replace("\\", "/")
        _check_entry(name, info)
        if not name.endswith("/"):
            mode = info.external_attr >> 16
            yield Member(
                path=PurePosixPath(name),
                size=info.file_size,
                is_plain=not stat.S_ISLNK(mode),
                read=partial(_read, archive, info),
                is_name_guessed=stated is None,
            )


def skin_among(found: Iterator[Member]) -> tuple[PurePosixPath, list[Member]]:
    """Find the skin among these files, and return its folder and its own files."""
    entries = list(islice(found, _MAX_ENTRIES + 1))
    members = [
        member
        for member in entries
        if not any(_is_litter(part) for part in member.path.parts)
    ]
    if len(entries) > _MAX_ENTRIES or len(members) > MAX_FILES:
        raise ValueError(f"it has more than the limit of {MAX_FILES} files")
    folder = _folder_of_skin([member.path for member in members])
    files = [member for member in members if member.path.is_relative_to(folder)]
    if sum(member.size for member in files) > MAX_BYTES:
        raise ValueError(f"its files are larger than the limit of {MAX_BYTES >> 20} MB")
    return folder, files


def unpack(files: list[Member], inner: PurePosixPath, folder: Path) -> None:
    """Write a skin's files into `folder`, with their paths relative to `inner`."""
    for member in files:
        parts = member.path.relative_to(inner).parts
        if not (member.is_plain and all(is_portable(part) for part in parts)):
            cause = "is a link, or has a name that Windows cannot keep"
            raise ValueError(f"'{brief(str(member.path))}' in it {cause}")
        path = folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(member.read())


def is_portable(name: str) -> bool:
    """Return whether a file can have this name on every system."""
    is_refused_by_windows = is_device(name) or re.search(r'[<>:"|?*\\]|[. ]$', name)
    return is_printable(name) and not is_refused_by_windows


def _folder_of_skin(paths: list[PurePosixPath]) -> PurePosixPath:
    """Return the outermost folder with a skin file in it. There must be just one."""
    folders = {path.parent for path in paths if path.name.lower() in SKIN_FILES}
    outermost = sorted(each for each in folders if folders.isdisjoint(each.parents))
    if not outermost:
        raise ValueError(f"it has no {SKIN_FILE}")
    if len(outermost) > 1:
        names = brief(", ".join(map(str, outermost)))
        advice = "add their folders one by one"
        raise ValueError(f"it holds several skins ({names}); {advice}")
    return outermost[0]


def _is_litter(name: str) -> bool:
    """Return whether a name is clutter from a system or tool, such as `.DS_Store`."""
    return (
        name.lower() in _LITTER
        or name.startswith("._")
        or name.endswith("Zone.Identifier")
    )


def _unicode_name(info: zipfile.ZipInfo) -> str | None:
    """Return a zip entry's path in Unicode, or None if its encoding is unknown."""
    if info.flag_bits & _UTF8_NAME:
        return info.filename
    # Python has read it as code page 437, but each Windows writes in its own.
    written = info.orig_filename.encode("cp437")
    # The field has a version, and a checksum that shows whether it is up to date.
    start = struct.pack("<BI", 1, zlib.crc32(written))
    field = _extra_field(info, _UNICODE_PATH)
    with suppress(UnicodeError):
        return (field[len(start) :] if field.startswith(start) else written).decode()
    return None


def _extra_field(info: zipfile.ZipInfo, wanted: int) -> bytes:
    """Return the data of a zip entry's extra field with this id, or empty bytes."""
    extra = io.BytesIO(info.extra)
    while len(heading := extra.read(4)) == 4:
        kind, size = struct.unpack("<HH", heading)
        data = extra.read(size)
        if kind == wanted:
            return data
    return b""


def _check_entry(name: str, info: zipfile.ZipInfo) -> None:
    """Refuse an entry of a zip that cannot be unpacked safely."""
    if name.rstrip("/").count("/") > MAX_DEPTH:
        raise ValueError(f"its folders lie deeper than the limit of {MAX_DEPTH}")
    if is_absolute(name) or ".." in name.split("/"):
        raise ValueError(f"'{brief(name)}' in it leads outside the skin's folder")
    if info.flag_bits & _HAS_PASSWORD or info.compress_type not in _SAFE_METHODS:
        cause = "it has a password or an unusual compression"
        raise ValueError(f"{cause}; unpack it, and give the folder")


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    """Unpack an entry, reading at most one byte more than its stated size."""
    with archive.open(info) as file:
        return file.read(info.file_size + 1)
