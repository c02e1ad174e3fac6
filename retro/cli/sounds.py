"""The commands `sounds list`, `set`, `play` and `render`."""

from contextlib import suppress
from pathlib import Path

from retro.app.output import complain
from retro.cli.arguments import Arguments
from retro.cli.common import config_of, skin_of, sound_event, sounds_of
from retro.content.config import Config
from retro.content.files import write_output
from retro.content.problems import InputError, as_input_error
from retro.content.skin.schema.model import Skin
from retro.content.sound.ini import INI_FILE, read_ini, without_event
from retro.content.sound.library import SoundLibrary
from retro.content.sound.mapping import SoundMap, ini_sounds, reads_ini, sound_map
from retro.content.sound.names import (
    SILENCE,
    SOUND_EVENTS,
    SoundEvent,
    SoundName,
    is_silence,
)
from retro.content.sound.reading import Sound
from retro.content.sound.recording import Recording
from retro.content.yaml.edit import change_values
from retro.host.audio import Audio
from retro.host.engine import EngineError

DEFAULT = "default"  # in place of a sound's name, this forgets the choice


def list_sounds(arguments: Arguments) -> None:
    """Print each event, its sound, and the file or option that chose that sound."""
    config = config_of(arguments)
    library = SoundLibrary(config.game_directory)
    skin = skin_of(config, arguments.skin)
    sounds = _sound_map(config, skin, sounds_of(arguments, config))
    for event in SOUND_EVENTS:
        choice = SoundName(SILENCE, "--mute") if arguments.mute else sounds[event]
        try:
            sound = library.load(choice)
            name = sound.name if sound else SILENCE
        except InputError as error:
            complain(f"{error}; {config.shipped.sounds[event].name} plays instead")
            name = choice.name
        print(f"{event:7} {name:12} {choice.source}")


def set_sound(arguments: Arguments) -> None:
    """Choose an event's sound, for one skin or for all, or forget the choice.

    The choice goes into the user's skins.yaml. Earlier choices that would override it
    are removed from that file and from MMIND.INI.
    """
    config = config_of(arguments, may_be_new=True)
    event = sound_event(arguments.event)
    skin = _listed_skin(config, arguments.skin) if arguments.skin else None
    forgets = arguments.name.strip().lower() == DEFAULT
    name = None if forgets else _take_in(config, arguments.name)

    ini_file = config.store.read(INI_FILE) or b""
    in_ini = read_ini(ini_file, config.store.place_of(INI_FILE)).get(event)
    if skin and not reads_ini(skin):
        in_ini = None
    changes: dict[tuple[str, ...], str | None] = {}
    if skin is None:
        changes["sounds", event] = name
        for other in config.user.skins:
            changes["skins", other, "sounds", event] = None
    else:
        changes["skins", skin.name, "sounds", event] = name
        if in_ini:
            changes |= _kept_for_others(config, skin, event, in_ini)

    change_values(config.user_file, changes)
    if in_ini:
        with config.store.locked():
            ini_file = config.store.read(INI_FILE) or b""
            config.store.write(INI_FILE, without_event(ini_file, event))
    skins = skin.name if skin else "every skin"
    if forgets:
        print(f"{event}: your choice for {skins} is forgotten")
    else:
        print(f"{event}: {name} for {skins}, in {config.user_file}")


def _listed_skin(config: Config, name: str) -> Skin:
    """Load a skin. Raise InputError if it is not in the catalogue.

    skins.yaml can have settings only for a skin in the catalogue.
    """
    skin = skin_of(config, name)
    if not config.catalogue.named(skin.name):
        advice = "set its sounds in its own file"
        raise InputError(f"skin '{skin.name}' is not listed; {advice}")
    return skin


def _kept_for_others(
    config: Config, skin: Skin, event: SoundEvent, in_ini: SoundName
) -> dict[tuple[str, ...], str]:
    """Return skins.yaml changes that keep the other skins' sound for an event.

    The event is about to be removed from MMIND.INI. So its sound there is copied to the
    settings of every other skin that reads that file.
    """
    name = SILENCE if is_silence(in_ini.name) else in_ini.name
    if name != SILENCE and not SoundLibrary(config.game_directory).locate(in_ini):
        return {}
    kept: dict[tuple[str, ...], str] = {}
    for entry in config.catalogue.entries:
        with suppress(InputError):  # a broken skin plays nothing
            if entry.name != skin.name and reads_ini(skin_of(config, entry.name)):
                kept["skins", entry.name, "sounds", event] = name
    return kept


def _take_in(config: Config, given: str) -> str:
    """Check that a sound plays, and return the name by which skins.yaml can choose it.

    A file from elsewhere is copied into the game directory.
    """
    library = SoundLibrary(config.game_directory)
    choice = library.from_command_line(given, "sounds set")
    sound = library.load(choice)
    if sound:
        _audio_for(config, sound)
    if choice.folder is None:
        return sound.name if sound else SILENCE
    if not isinstance(sound, Recording):
        raise InputError(f"copy {given} into {config.game_directory / 'sounds'} first")
    return library.take_in(choice.folder / choice.name)


def play(arguments: Arguments) -> None:
    """Play one sound."""
    config = config_of(arguments)
    if sound := _named_sound(config, arguments):
        _audio_for(config, sound).play_alone(sound)


def render(arguments: Arguments) -> None:
    """Write one sound as a WAV file."""
    config = config_of(arguments)
    sound = _named_sound(config, arguments)
    if sound is None:
        raise InputError(f"'{SILENCE}' is silence, so there is nothing to render")
    write_output(Path(arguments.out), _audio_for(config, sound).render(sound))


def _sound_map(config: Config, skin: Skin, command_line: SoundMap) -> SoundMap:
    """Return each event's sound in a skin, taking the saved MMIND.INI into account."""
    ini_file = config.store.read(INI_FILE) or b""
    ini = ini_sounds(ini_file, config.store.place_of(INI_FILE), skin)
    return sound_map(config, skin, ini, command_line)


def _named_sound(config: Config, arguments: Arguments) -> Sound | None:
    """Load the sound that the arguments name. With `--skin`, try its sounds first."""
    library = SoundLibrary(config.game_directory)
    name = arguments.name
    if not arguments.skin:
        return library.load(library.from_command_line(name, "sounds"))
    for own in skin_of(config, arguments.skin).sounds.values():
        if Path(own.name).stem.lower() == Path(name).stem.lower():
            return library.load(own)
    folder = config.catalogue.find(arguments.skin).file.parent
    return library.load(SoundName(name, "sounds", folder=folder))


def _audio_for(config: Config, sound: Sound) -> Audio:
    """Return an `Audio` ready to play this sound. Raise InputError if pyxel cannot."""
    audio = Audio(config.merged.volume)
    with as_input_error(f"{sound.name} cannot be played", EngineError):
        audio.prepare(sound)
    return audio
