"""Decides which sound each event has."""

from retro.content.config import Config
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import Role
from retro.content.sound.ini import read_ini
from retro.content.sound.names import SoundEvent, SoundName

SoundMap = dict[SoundEvent, SoundName]


def reads_ini(skin: Skin) -> bool:
    """Return whether a skin uses MMIND.INI, by having a Configure Sounds window."""
    return any(window.role == Role.SOUNDS for window in skin.windows.values())


def ini_sounds(ini_file: bytes, place: str, skin: Skin) -> SoundMap:
    """Return the sounds in MMIND.INI, or none if the skin lacks Configure Sounds."""
    if not reads_ini(skin):
        return {}
    # The dialog offers the skin's own sounds too, so their names lead to its folder.
    folders = {sound.name.lower(): sound.folder for sound in skin.sounds.values()}
    chosen = read_ini(ini_file, place)
    return {
        event: sound._replace(folder=folders.get(sound.name.lower()))
        for event, sound in chosen.items()
    }


def sound_map(
    config: Config, skin: Skin, ini: SoundMap, command_line: SoundMap
) -> SoundMap:
    """Return the sound for each event, merged from five sources.

    From the lowest priority to the highest, they are the shipped skins.yaml, the skin,
    the user's skins.yaml, MMIND.INI and the command line.
    """
    shipped = config.shipped.sounds_for(skin.name)
    user = config.user.sounds_for(skin.name)
    return shipped | skin.sounds | user | ini | command_line
