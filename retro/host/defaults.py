"""The default options that the `export` command stores in an exported game."""

import json
from pathlib import Path
from typing import NamedTuple

from retro.app.options import Options, random_number
from retro.content.saves.codec import from_json

DEFAULTS_FILE = "defaults.json"


class Defaults(NamedTuple):
    """How an exported game starts, unless its player asks for something else."""

    profile: str
    kiosk: bool
    classic: bool
    name: str  # of its own storage, if it has any
    wav_levels: dict[str, tuple[float, ...]]  # each recording's gain and peak

    @property
    def storage_prefix(self) -> str:
        """The prefix of this game's keys in a browser's localStorage."""
        return f"retropegs-{self.name}/" if self.name else "retropegs/"

    def options(self) -> Options:
        """Return the options for a run, with a random number for its first game."""
        return Options(
            seed=random_number(),
            usual_profile=self.profile,
            kiosk=self.kiosk,
            classic=self.classic,
            saves=True,
            resumes=True,
            recalls=True,
        )


def defaults_in(folder: Path) -> Defaults:
    """Read the `Defaults` of the exported game in this folder."""
    return from_json(Defaults, json.loads((folder / DEFAULTS_FILE).read_bytes()))
