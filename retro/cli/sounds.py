"""The commands `sounds list`, `set`, `play` and `render`."""

from pathlib import Path

from retro.app.output import complain
from retro.cli.arguments import Arguments
from retro.cli.common import config_of, skin_of, sound_event, sounds_of
from retro.content.config import Config
from retro.content.files import write_output
from retro.content.problems import InputError, as_input_error
from retro.content.skin.schema.model import Skin
from retro.content.sound.ini import INI_FILE
from retro.content.sound.library import Sound, SoundLibrary
from retro.content.sound.mapping import SoundMap, ini_sounds, sound_map
from retro.content.sound.names import SILENCE, SOUND_EVENTS, SoundEvent, SoundName
from retro.content.sound.recording import Recording
from retro.content.yaml.edit import set_value
from retro.host.audio import Audio
from retro.host.engine import EngineError


def list_sounds(arguments: Arguments) -> None:
    """Print each event, its sound, and what chose it."""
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
    """Write an event's sound into the user's skins.yaml, for one skin or for all."""
    config = config_of(arguments, may_be_new=True)
    event = sound_event(arguments.event)
    name = _take_in(config, arguments.name)
    skin = skin_of(config, arguments.skin).name
    if arguments.skin and not config.catalogue.named(skin):
        raise InputError(f"skin '{skin}' is not listed; set its sounds in its own file")
    section = ("skins", skin, "sounds") if arguments.skin else ("sounds",)
    set_value(config.user_file, (*section, event), name)
    print(f"{event}: {name}, in {config.user_file}")

    changed = config_of(arguments)
    all_skins = [entry.name for entry in changed.catalogue.entries]
    affected = [skin] if arguments.skin else all_skins
    _warn_if_hidden(changed, affected, event, name)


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


def _warn_if_hidden(
    config: Config, skins: list[str], event: SoundEvent, name: str
) -> None:
    """Warn of each skin in which another choice wins over this sound."""
    for skin in skins:
        try:
            winner = _sound_map(config, skin_of(config, skin), {})[event]
        except InputError:
            continue  # a broken skin plays nothing
        if winner.name.lower() != name.lower():
            complain(
                f"warning: in skin {skin}, "
                f"{winner.place} hides this choice with {winner.name}"
            )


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
    """Return each event's sound in a skin, with MMIND.INI read from the store."""
    ini_file = config.store.read(INI_FILE) or b""
    ini = ini_sounds(ini_file, config.store.place_of(INI_FILE), skin)
    return sound_map(config, skin, ini, command_line)


def _named_sound(config: Config, arguments: Arguments) -> Sound | None:
    """Load the sound that the arguments name. With `--skin`, look there first."""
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
    """Return audio with this sound ready. Raise InputError if the engine refuses it."""
    audio = Audio(config.merged.volume)
    with as_input_error(f"{sound.name} cannot be played", EngineError):
        audio.prepare(sound)
    return audio
