"""What `export` has settled for the game that it made."""

import json
from pathlib import Path
from typing import NamedTuple

from retro.app.options import Options, random_number
from retro.content.saves.codec import from_json

DEFAULTS_FILE = "defaults.json"


class Defaults(NamedTuple):
    profile: str
    kiosk: bool
    name: str  # of its own storage, if it has any
    wav_levels: dict[str, tuple[float, ...]]

    @property
    def storage_prefix(self) -> str:
        return f"retropegs-{self.name}/" if self.name else "retropegs/"

    def options(self) -> Options:
        options = Options(random_number(), usual_profile=self.profile, kiosk=self.kiosk)
        return options._replace(saves=True, resumes=True, recalls=True)


def defaults_in(folder: Path) -> Defaults:
    return from_json(Defaults, json.loads((folder / DEFAULTS_FILE).read_bytes()))
