"""Writes the export's files, and never one over a file that it did not write itself."""

import hashlib
import io
import json
import os
import stat
import zipfile
from contextlib import suppress
from pathlib import Path

from retro.content.files import is_inside, write_atomically
from retro.content.problems import InputError

MANIFEST = (
    ".retropegs-export.json"  # the names and checksums of the last export's files
)


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (
                stat.S_IFREG | 0o644
            ) << 16  # so that a web server can read it
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    ours = _unchanged_since_last_export(folder)
    in_the_way = [
        name
        for name in (*files, MANIFEST)
        if _is_taken(folder, name) and name not in ours
    ]
    if in_the_way:
        raise InputError(
            f"{folder / in_the_way[0]} was not written by an export, or has been changed since; "
            "nothing was written. Move it away, or choose another folder"
        )
    for name, data in files.items():
        write_atomically(folder / name, data)
        ours[name] = _checksum(data)
        _write_manifest(
            folder, ours
        )  # after each file, so that a failed export can be repeated
    for name in ours.keys() - {*files, MANIFEST}:
        (folder / name).unlink()
    _write_manifest(folder, {name: ours[name] for name in files})


def _is_taken(folder: Path, name: str) -> bool:
    return os.path.lexists(folder / name) or not is_inside(folder / name, [folder])


def _unchanged_since_last_export(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        listed = json.loads((folder / MANIFEST).read_bytes())["files"].items()
        paths = ((name, checksum, folder / name) for name, checksum in listed)
        return {MANIFEST: ""} | {
            name: checksum
            for name, checksum, path in paths
            if is_inside(path, [folder])
            and path.is_file()
            and _checksum(path.read_bytes()) == checksum
        }
    return {}


def _write_manifest(folder: Path, checksums: dict[str, str]) -> None:
    files = {name: checksum for name, checksum in checksums.items() if name != MANIFEST}
    write_atomically(
        folder / MANIFEST, json.dumps({"format": 1, "files": files}, indent=1).encode()
    )


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
