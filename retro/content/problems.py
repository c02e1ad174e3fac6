"""Bad input: what is wrong with it, and where."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_KINDS = {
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
    """Something the user can put right. The text says what and where, one problem on a line."""


class BrokenFiles(InputError):
    """The problems are in files, and each has its place."""


class Where(NamedTuple):
    file: Path
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


Problem = tuple[Where, str]


class Problems:
    """Collects problems, so that one run reports them all."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = dict.fromkeys(found)

    def add(self, where: Where, cause: str) -> None:
        self._found[where, cause] = None

    def add_all(self, others: Iterable[Problem]) -> None:
        self._found |= dict.fromkeys(others)

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def __bool__(self) -> bool:
        return bool(self._found)

    def error(self) -> InputError:
        """A name that is unknown in several places of a file is said once."""
        lines: dict[tuple[object, str], list[Where]] = {}
        for where, cause in sorted(self._found):
            lines.setdefault(
                (where.file if cause.startswith("unknown ") else where, cause), []
            ).append(where)
        return BrokenFiles(
            "\n".join(_line(places, cause) for (_, cause), places in lines.items())
        )

    def stop(self, where: Where, cause: str) -> InputError:
        """For a problem after which nothing more can be read."""
        self.add(where, cause)
        return self.error()

    def raise_any(self) -> None:
        if self._found:
            raise self.error()


def _line(places: list[Where], cause: str) -> str:
    others = ", ".join(
        map(str, sorted({where.line for where in places} - {places[0].line}))
    )
    return f"{places[0]}: {cause}" + (f" (also on line {others})" if others else "")


def unknown(kind: str, name: str, choices: Iterable[str]) -> str:
    """Say that a name is not among the choices, and which one was probably meant."""
    names = list(choices)
    name = brief(name)
    guess = suggestion(name, names) or "."
    listed = ", ".join(names if len(names) <= 50 else [*names[:50], "..."])
    return f"unknown {kind} '{name}'{guess} " + (
        f"Choose from: {listed}" if names else "None is defined"
    )


def suggestion(name: str, choices: list[str]) -> str:
    """The end of a sentence that asks whether the closest choice was meant, if any is close."""
    import difflib  # only errors pay for this import

    close = difflib.get_close_matches(name.strip().lower(), choices[:500], n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


def spelt_as(name: str, choices: Iterable[str]) -> str:
    """The choice that differs from the name only in letter case, or else the name."""
    names = list(choices)
    return (
        name
        if name in names
        else next((other for other in names if other.lower() == name.lower()), name)
    )


def brief(text: str) -> str:
    """Text from a file, fit for one line of a message."""
    short = text if len(text) <= 60 else f"{text[:60]}..."
    return "".join(char if char.isprintable() else " " for char in short)


def cause_of(error: BaseException) -> str:
    """The reason alone, without the number and path that an OSError adds."""
    return (
        error.strerror.lower()
        if isinstance(error, OSError) and error.strerror
        else str(error)
    )


@contextmanager
def as_input_error(what: str, *kinds: type[Exception]) -> Iterator[None]:
    """Turn these kinds of error into an InputError that says `what`, and then the cause."""
    try:
        yield
    except kinds as error:
        raise InputError(f"{what}: {cause_of(error)}") from error


def wrong_kind(data: bytes, wanted: str, advice: str) -> ValueError:
    found = next(
        (kind for start, kind in _KINDS.items() if re.match(start, data, re.DOTALL)),
        None,
    )
    return ValueError(
        f"it is {found}, not {wanted}; {advice}" if found else f"not {wanted}; {advice}"
    )
