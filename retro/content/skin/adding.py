"""A skin as a zip: packing it, and copying it into the game directory. Either way it must pass the check."""

import io
import os
import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count, islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from retro.content.files import (
    absolute,
    find,
    is_absolute,
    is_device,
    is_printable,
    read_limited,
)
from retro.content.languages import Languages, check_own_languages
from retro.content.problems import (
    BrokenFiles,
    InputError,
    as_input_error,
    brief,
    wrong_kind,
)
from retro.content.skin.catalogue import (
    SKIN_FILE,
    SKIN_FILES,
    Catalogue,
    Entry,
    entry_at,
)
from retro.content.skin.load.loader import Loader
from retro.content.skin.load.reading import Check
from retro.content.skin.strays import SYSTEM_FILES

MAX_FILES = 1000
MAX_BYTES = 64 * 1024 * 1024  # both packed and unpacked
MAX_DEPTH = 16
BACKUPS = "backups"
_LITTER = (*SYSTEM_FILES, ".ds_store", ".git", "icon\r", "icon\uf00d")
_UNUSABLE = OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error
_UTF8_NAME = 0x800  # among a member's flags


class _Member(NamedTuple):
    path: PurePosixPath
    size: int
    is_plain: bool  # not a link, nor a device
    read: Callable[[], bytes]


def add_skin(
    source: Path,
    game_directory: Path,
    catalogue: Catalogue,
    last_check: Check,
    on_backup: Callable[[Path], None] | None = None,
) -> Entry:
    """With `on_backup`, it may replace one of its name. Raise InputError, having changed nothing."""
    source = absolute(source)
    with (
        as_input_error(f"{source} cannot be added", *_UNUSABLE),
        ExitStack() as afterwards,
    ):
        members = (
            _in_folder(source) if os.path.isdir(source) else _in_zip(source, afterwards)
        )
        inner, files = _skin_among(members)
        name = inner.name or (source.name if os.path.isdir(source) else source.stem)
        target = _place_for(
            name, game_directory, catalogue, may_replace=bool(on_backup)
        )
        staged = Path(afterwards.enter_context(TemporaryDirectory())) / name
        _unpack(files, inner, staged)
        _check(staged, source / inner, catalogue, last_check)
        backup = put_away(target, game_directory) if os.path.lexists(target) else None
        _copy(staged, target, backup)
        if backup and on_backup:
            on_backup(backup)
    return entry_at(target)


def packed(entry: Entry, out: Path, catalogue: Catalogue, last_check: Check) -> bytes:
    """Checked as it will arrive, with nothing beside it. Raise InputError."""
    folder, data = entry.file.parent, io.BytesIO()
    with as_input_error(f"{folder} cannot be packed", OSError, ValueError):
        inner, files = _skin_among(_in_folder(folder))
        files = [
            file
            for file in files
            if os.path.realpath(folder / file.path) != os.path.realpath(out)
        ]
        with (
            TemporaryDirectory() as scratch,
            zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            _unpack(files, inner, Path(scratch, entry.name))
            _check(Path(scratch, entry.name), folder, catalogue, last_check)
            for file in sorted(files, key=lambda file: file.path):
                archive.writestr(f"{entry.name}/{file.path}", file.read())
    return data.getvalue()


def put_away(path: Path, game_directory: Path) -> Path:
    """Move it among the backups, under its own name, so that it can be added again."""
    folders = (game_directory / BACKUPS / str(number) for number in count(1))
    backup = (
        next(folder for folder in folders if not os.path.lexists(folder / path.name))
        / path.name
    )
    backup.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(path, backup)
    return backup


def _is_litter(name: str) -> bool:
    return (
        name.lower() in _LITTER
        or name.startswith("._")
        or name.endswith("Zone.Identifier")
    )


def _name_of(info: zipfile.ZipInfo) -> str:
    """Python reads a name without the flag in the zip's old code page, which only Windows still means."""
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _in_folder(folder: Path) -> Iterator[_Member]:
    for inside, folders, names in os.walk(folder):
        folders[:] = (name for name in folders if not _is_litter(name))
        for path in (Path(inside, name) for name in (*names, *folders)):
            status = path.lstat()
            if not stat.S_ISDIR(status.st_mode):
                relative = PurePosixPath(path.relative_to(folder).as_posix())
                yield _Member(
                    relative,
                    status.st_size,
                    stat.S_ISREG(status.st_mode),
                    path.read_bytes,
                )


def _in_zip(file: Path, afterwards: ExitStack) -> Iterator[_Member]:
    data = read_limited(file, MAX_BYTES)
    if not data.startswith(b"PK"):
        raise wrong_kind(data, "a zip archive", "give a zip, or the skin's folder")
    if data.count(b"PK\x01\x02") > 4 * MAX_FILES:  # folders and litter have entries too
        raise ValueError(f"it has more than the limit of {MAX_FILES} files")
    archive = afterwards.enter_context(zipfile.ZipFile(io.BytesIO(data)))
    for info in archive.infolist():
        name = _name_of(info)
        if name.rstrip("/").count("/") > MAX_DEPTH:
            raise ValueError(f"its folders lie deeper than the limit of {MAX_DEPTH}")
        if is_absolute(name) or ".." in name.split("/"):
            raise ValueError(f"'{brief(name)}' in it leads outside the skin's folder")
        # Python would unpack the other methods without a bound.
        if info.flag_bits & 1 or info.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):
            raise ValueError(
                "it has a password or an unusual compression; unpack it, and give the folder"
            )
        if not name.endswith("/"):
            is_plain = not stat.S_ISLNK(info.external_attr >> 16)
            yield _Member(
                PurePosixPath(name),
                info.file_size,
                is_plain,
                partial(_read, archive, info),
            )


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    with archive.open(info) as file:
        return file.read(info.file_size + 1)


def _skin_among(found: Iterator[_Member]) -> tuple[PurePosixPath, list[_Member]]:
    """The folder that holds the skin, and the files in it."""
    members = list(islice(found, MAX_FILES + 1))
    if len(members) > MAX_FILES:
        raise ValueError(f"it has more than the limit of {MAX_FILES} files")
    members = [
        member
        for member in members
        if not any(_is_litter(part) for part in member.path.parts)
    ]
    folders = {
        member.path.parent
        for member in members
        if member.path.name.lower() in SKIN_FILES
    }
    outermost = sorted(
        folder for folder in folders if not folders & set(folder.parents)
    )
    if len(outermost) != 1:
        names = brief(", ".join(map(str, outermost)))
        several = f"it holds several skins ({names}); add their folders one by one"
        raise ValueError(several if outermost else f"it has no {SKIN_FILE}")
    files = [member for member in members if member.path.is_relative_to(outermost[0])]
    if sum(member.size for member in files) > MAX_BYTES:
        raise ValueError(f"its files are larger than the limit of {MAX_BYTES >> 20} MB")
    return outermost[0], files


def _place_for(
    name: str, game_directory: Path, catalogue: Catalogue, *, may_replace: bool
) -> Path:
    if name.startswith(".") or not _is_portable(name):
        raise ValueError(f"'{brief(name)}' cannot be a skin's name; rename it")
    target = find(game_directory, f"skins/{name}")
    if (taken := catalogue.named(name)) and taken.file.parent != target:
        raise ValueError(f"there is a skin called '{name}' already: {taken.file}")
    if os.path.lexists(target) and not may_replace:
        advice = "'skins add --replace' updates it"
        raise ValueError(f"there is a skin called '{name}' already: {target}; {advice}")
    return target


def _is_portable(name: str) -> bool:
    return is_printable(name) and not (
        is_device(name) or re.search(r'[<>:"|?*\\]|[. ]$', name)
    )


def _unpack(files: list[_Member], inner: PurePosixPath, folder: Path) -> None:
    for member in files:
        parts = member.path.relative_to(inner).parts
        if not (member.is_plain and all(map(_is_portable, parts))):
            cause = "is a link, or has a name that Windows cannot keep"
            raise ValueError(f"'{brief(str(member.path))}' in it {cause}")
        path = folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(member.read())


def _check(staged: Path, origin: Path, catalogue: Catalogue, last_check: Check) -> None:
    try:
        Loader(entry_at(staged), catalogue, last_check).check()
        check_own_languages(Languages(staged), entry_at(staged))
    except InputError as error:
        raise BrokenFiles(str(error).replace(str(staged), str(origin))) from error


def _copy(staged: Path, target: Path, backup: Path | None) -> None:
    try:
        shutil.copytree(staged, target)
    except BaseException:
        shutil.rmtree(target, ignore_errors=True)
        if backup:
            shutil.move(backup, target)
        raise
