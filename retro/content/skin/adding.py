"""Copies a skin from a zip or a folder into the game directory, if it passes the check."""

import io
import os
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from retro.content.files import find, is_absolute, is_device, is_printable, read_limited
from retro.content.problems import BrokenFiles, InputError, brief, cause_of, wrong_kind
from retro.content.skin.catalogue import SKIN_FILE, SKIN_FILES, Catalogue, Entry, entry_at
from retro.content.skin.load.loader import Loader
from retro.content.skin.load.reading import Check
from retro.content.skin.strays import SYSTEM_FILES

MAX_FILES = 1000
MAX_BYTES = 64 * 1024 * 1024  # both packed and unpacked
_LITTER = (*SYSTEM_FILES, ".ds_store", ".git")


class _Member(NamedTuple):
    path: PurePosixPath
    size: int
    is_plain: bool  # not a link, nor a device
    read: Callable[[], bytes]


def add_skin(source: Path, game_directory: Path, catalogue: Catalogue, last_check: Check) -> Entry:
    """Raise InputError, having written nothing."""
    source = Path(os.path.abspath(os.path.expanduser(source)))
    try:
        with ExitStack() as afterwards:
            members = _in_folder(source) if os.path.isdir(source) else _in_zip(source, afterwards)
            inner, files = _skin_among(list(islice(members, MAX_FILES + 1)))
            name = inner.name or (source.name if os.path.isdir(source) else source.stem)
            target = _free_place(name, game_directory, catalogue)
            staged = Path(afterwards.enter_context(TemporaryDirectory())) / name
            _unpack(files, inner, staged)
            _check(staged, source / inner, catalogue, last_check)
            _copy(staged, target)
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{source} cannot be added: {cause_of(error)}") from error
    return entry_at(target)


def _in_folder(folder: Path) -> Iterator[_Member]:
    for inside, folders, names in os.walk(folder):
        folders[:] = (name for name in folders if name.lower() not in _LITTER)
        for path in (Path(inside, name) for name in (*names, *folders)):
            status = path.lstat()
            if not stat.S_ISDIR(status.st_mode):
                relative = PurePosixPath(path.relative_to(folder).as_posix())
                yield _Member(relative, status.st_size, stat.S_ISREG(status.st_mode), path.read_bytes)


def _in_zip(file: Path, afterwards: ExitStack) -> Iterator[_Member]:
    data = read_limited(file, MAX_BYTES)
    if not data.startswith(b"PK"):
        raise wrong_kind(data, "a zip archive", "give a zip, or the skin's folder")
    if data.count(b"PK\x01\x02") > 4 * MAX_FILES:  # folders and litter have entries too
        raise ValueError(f"it has more than the limit of {MAX_FILES} files")
    archive = afterwards.enter_context(zipfile.ZipFile(io.BytesIO(data)))
    for info in archive.infolist():
        name = info.filename.replace("\\", "/")
        if is_absolute(name) or ".." in name.split("/"):
            raise ValueError(f"'{brief(name)}' in it leads outside the skin's folder")
        # Python would unpack the other methods without a bound.
        if info.flag_bits & 1 or info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("it has a password or an unusual compression; unpack it, and give the folder")
        if not name.endswith("/"):
            is_plain = not stat.S_ISLNK(info.external_attr >> 16)
            yield _Member(PurePosixPath(name), info.file_size, is_plain, partial(_read, archive, info))


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    with archive.open(info) as file:
        return file.read(info.file_size + 1)


def _skin_among(members: list[_Member]) -> tuple[PurePosixPath, list[_Member]]:
    """The folder that holds the skin, and the files in it."""
    if len(members) > MAX_FILES:
        raise ValueError(f"it has more than the limit of {MAX_FILES} files")
    members = [member for member in members if not any(part.lower() in _LITTER for part in member.path.parts)]
    folders = {member.path.parent for member in members if member.path.name.lower() in SKIN_FILES}
    outermost = sorted(folder for folder in folders if not folders & set(folder.parents))
    if len(outermost) != 1:
        several = (
            f"it holds several skins ({brief(', '.join(map(str, outermost)))}); add their folders one by one"
        )
        raise ValueError(several if outermost else f"it has no {SKIN_FILE}")
    files = [member for member in members if member.path.is_relative_to(outermost[0])]
    if sum(member.size for member in files) > MAX_BYTES:
        raise ValueError(f"its files are larger than the limit of {MAX_BYTES >> 20} MB")
    return outermost[0], files


def _free_place(name: str, game_directory: Path, catalogue: Catalogue) -> Path:
    if name.startswith(".") or not _is_portable(name):
        raise ValueError(f"'{brief(name)}' cannot be a skin's name; rename it")
    target = find(game_directory, f"skins/{name}")
    if (taken := catalogue.named(name)) or os.path.lexists(target):
        raise ValueError(f"there is a skin called '{name}' already: {taken.file if taken else target}")
    return target


def _is_portable(name: str) -> bool:
    return is_printable(name) and not (is_device(name) or re.search(r'[<>:"|?*\\]|[. ]$', name))


def _unpack(files: list[_Member], inner: PurePosixPath, folder: Path) -> None:
    for member in files:
        parts = member.path.relative_to(inner).parts
        if not (member.is_plain and all(map(_is_portable, parts))):
            raise ValueError(
                f"'{brief(str(member.path))}' in it is a link, or has a name that Windows cannot keep"
            )
        path = folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(member.read())


def _check(staged: Path, origin: Path, catalogue: Catalogue, last_check: Check) -> None:
    try:
        Loader(entry_at(staged), catalogue, last_check).check()
    except InputError as error:
        raise BrokenFiles(str(error).replace(str(staged), str(origin))) from error


def _copy(staged: Path, target: Path) -> None:
    target.mkdir(parents=True)
    try:
        shutil.copytree(staged, target, dirs_exist_ok=True)
    except BaseException:
        shutil.rmtree(target, ignore_errors=True)
        raise
