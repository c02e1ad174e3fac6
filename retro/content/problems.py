"""Reports bad input: what is wrong with it, and where."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

# The first bytes of files that people give by mistake.
_FILE_KINDS = {
    rb"\x89PNG": "a PNG picture",
    rb"BM....\0\0\0\0": "a BMP picture",
    rb"GIF8": "a GIF picture",
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"RIFF....WEBP": "a WebP picture",
    rb"FORM....(ILBM|PBM )": "an IFF picture",
    rb"II\*\0|MM\0\*": "a TIFF picture",
    rb"8BPS": "a Photoshop picture",
    rb"gimp xcf": "a GIMP picture",
    rb".{0,300}<svg": "an SVG drawing",
    rb"\x00\x01\x00\x00\x00|true\x00|ttcf": "a TrueType (TTF) font",
    rb"OTTO": "an OpenType (OTF) font",
    rb"wOF[F2]": "a web (WOFF) font",
    rb"\x01fcp": "a PCF font",
    rb"FORM....AIF[FC]": "an AIFF sound",
    rb"FORM....8SVX": "an IFF sound",
    rb"\.snd": "an AU sound",
    rb"MThd": "MIDI music",
    rb"OggS.{24}OpusHead": "an Opus sound",
    rb"....ftyp": "an MP4 or M4A file",
    rb"0&\xb2u": "a WMA file",
    rb"PK\x03\x04": "a zip archive",
    rb"\x1f\x8b": "a gzip archive",
    rb"Rar!": "a RAR archive",
    rb"7z\xbc\xaf": "a 7z archive",
}


class InputError(Exception):
    """An error that the user can put right. Its text has one problem on each line."""


class BrokenFiles(InputError):
    """An InputError whose problems are in files, each with its place."""


class Where(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    file: Path
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


Problem = tuple[Where, str]


class Problems:
    """A collection of problems in input files, without duplicates.

    Readers add to it and carry on, so that one run can report every problem.
    """

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = dict.fromkeys(found)

    def add(self, where: Where, cause: str) -> None:
        self._found[where, cause] = None

    def add_all(self, others: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(others))

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def __bool__(self) -> bool:
        return bool(self._found)

    def error(self) -> InputError:
        """Return an InputError that lists the problems, sorted by file and line.

        A name that is unknown in several places of one file is listed only once.
        """
        groups: dict[tuple[Path | Where, str], list[Where]] = {}
        for where, cause in sorted(self._found):
            scope = where.file if cause.startswith("unknown ") else where
            groups.setdefault((scope, cause), []).append(where)
        lines = [_line(places, cause) for (_, cause), places in groups.items()]
        return BrokenFiles("\n".join(lines))

    def stop(self, where: Where, cause: str) -> InputError:
        """Add a problem that ends the reading, and return the error to raise."""
        self.add(where, cause)
        return self.error()

    def raise_any(self) -> None:
        """Raise InputError if there is any problem."""
        if self._found:
            raise self.error()


def _line(places: list[Where], cause: str) -> str:
    """Format a problem as `file:line:column: cause`, with any other line numbers."""
    first = places[0]
    others = sorted({where.line for where in places} - {first.line})
    if not others:
        return f"{first}: {cause}"
    return f"{first}: {cause} (also on line {', '.join(map(str, others))})"


def unknown(kind: str, name: str, choices: Iterable[str]) -> str:
    """Return a message that a name is unknown, with a suggestion and the choices."""
    names = list(choices)
    name = brief(name)
    ending = suggestion(name, names) or "."
    if len(names) > 50:
        names = [*names[:50], "..."]
    offer = f"Choose from: {', '.join(names)}" if names else "None is defined"
    return f"unknown {kind} '{name}'{ending} {offer}"


def suggestion(name: str, choices: list[str]) -> str:
    """Return "; did you mean ...?" with the closest choice, if any is close."""
    import difflib  # only errors pay for this import

    close = difflib.get_close_matches(name.strip().lower(), choices[:500], n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


def spelt_as(name: str, choices: Iterable[str]) -> str:
    """Return the choice that differs from a name only in case, or else the name."""
    names = list(choices)
    if name in names:
        return name
    for other in names:
        if other.lower() == name.lower():
            return other
    return name


def brief(text: str) -> str:
    """Shorten and clean text from a file, so that it fits one line of a message."""
    short = text if len(text) <= 60 else f"{text[:60]}..."
    return "".join(char if char.isprintable() else " " for char in short)


def cause_of(error: BaseException) -> str:
    """Return an error's reason, without the number and path that an OSError adds."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return str(error)


@contextmanager
def as_input_error(what: str, *kinds: type[Exception]) -> Iterator[None]:
    """Re-raise errors of these `kinds` from a `with` block as InputError.

    The message is `what`, followed by the original error's cause.
    """
    try:
        yield
    except kinds as error:
        raise InputError(f"{what}: {cause_of(error)}") from error


def wrong_kind(data: bytes, wanted: str, advice: str) -> ValueError:
    """Return a ValueError that says a file is not of the `wanted` type.

    The message names the file's actual type if its first bytes are recognised.
    """
    for start, kind in _FILE_KINDS.items():
        if re.match(start, data, re.DOTALL):
            return ValueError(f"it is {kind}, not {wanted}; {advice}")
    return ValueError(f"not {wanted}; {advice}")
