"""Writes the export's files, overwriting only files from an earlier export."""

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

# This lists the names and checksums of the last export's files.
MANIFEST = ".retropegs-export.json"
# In a zip entry's attributes: a plain file that a web server may read.
_READABLE_FILE = (stat.S_IFREG | 0o644) << 16


def zipped(files: dict[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Return a zip archive of the files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _READABLE_FILE
            archive.writestr(entry, data, compression)
    return buffer.getvalue()


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files into the folder, and remove those left from the last export.

    Raise InputError, before anything is written, if someone else's file is in the way.
    """
    if os.path.lexists(folder) and not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    ours = _unchanged_since_last_export(folder)
    for name in (*files, MANIFEST):
        if _is_taken(folder, name) and name not in ours:
            raise InputError(
                f"{folder / name} was not written by an export, or has been changed "
                "since; nothing was written. Move it away, or choose another folder"
            )
    for name, data in files.items():
        write_atomically(folder / name, data)
        ours[name] = _checksum(data)
        # Note each file at once, so that a failed export can be repeated.
        _write_manifest(folder, ours)
    for name in ours.keys() - {*files, MANIFEST}:
        _remove(folder, name)
    _write_manifest(folder, {name: ours[name] for name in files})


def _remove(folder: Path, name: str) -> None:
    """Remove a file from the site, and the folders that this leaves empty."""
    (folder / name).unlink()
    with suppress(OSError):  # at the first that is not empty
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _is_taken(folder: Path, name: str) -> bool:
    """Return whether a path already exists in the folder, or points outside it."""
    return os.path.lexists(folder / name) or not is_inside(folder / name, [folder])


def _unchanged_since_last_export(folder: Path) -> dict[str, str]:
    """Return the checksums of the last export's files that are unchanged, by name.

    Only these files may be replaced. They include the manifest, which lists them. If
    the manifest is missing or damaged, the result is empty.
    """
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        unchanged = {MANIFEST: ""}
        for name, checksum in manifest["files"].items():
            path = folder / name
            is_there = is_inside(path, [folder]) and path.is_file()
            if is_there and _checksum(path.read_bytes()) == checksum:
                unchanged[name] = checksum
        return unchanged
    return {}


def _write_manifest(folder: Path, checksums: dict[str, str]) -> None:
    files = {name: checksum for name, checksum in checksums.items() if name != MANIFEST}
    text = json.dumps({"format": 1, "files": files}, indent=1)
    write_atomically(folder / MANIFEST, text.encode())


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
