"""`sounds list`, `set`, `play` and `render`."""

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
from retro.content.sound.names import SILENCE, SOUND_EVENTS, SoundName
from retro.content.sound.recording import Recording
from retro.content.yaml.edit import set_value
from retro.host.audio import Audio
from retro.host.engine import EngineError


def list_sounds(arguments: Arguments) -> None:
    config = config_of(arguments)
    library = SoundLibrary(config.game_directory)
    sounds = _map(config, skin_of(config, arguments.skin), sounds_of(arguments, config))
    for event in SOUND_EVENTS:
        choice = SoundName(SILENCE, "--mute") if arguments.mute else sounds[event]
        try:
            name = sound.name if (sound := library.load(choice)) else SILENCE
        except InputError as error:
            complain(f"{error}; {config.shipped.sounds[event].name} plays instead")
            name = choice.name
        print(f"{event:7} {name:12} {choice.source}")


def set_sound(arguments: Arguments) -> None:
    config, event = config_of(arguments, may_be_new=True), sound_event(arguments.event)
    library = SoundLibrary(config.game_directory)
    choice = library.from_command_line(arguments.name, "sounds set")
    sound = library.load(choice)
    if sound:
        _tried(config, sound)
    name = sound.name if sound else SILENCE
    if choice.folder and not isinstance(sound, Recording):
        raise InputError(
            f"copy {arguments.name} into {config.game_directory / 'sounds'} first"
        )
    if choice.folder:
        name = library.take_in(choice.folder / choice.name)
    skin = skin_of(config, arguments.skin).name
    if arguments.skin and not config.catalogue.named(skin):
        raise InputError(f"skin '{skin}' is not listed; set its sounds in its own file")
    set_value(
        config.user_file,
        (*(("skins", skin) if arguments.skin else ()), "sounds", event),
        name,
    )
    print(f"{event}: {name}, in {config.user_file}")
    config = config_of(arguments)
    for other in (
        [skin] if arguments.skin else [entry.name for entry in config.catalogue.entries]
    ):
        try:
            winner = _map(config, skin_of(config, other), {})[event]
        except InputError:
            continue  # a broken skin plays nothing
        if winner.name.lower() != name.lower():
            complain(
                f"warning: in skin {other}, {winner.place} hides this choice with {winner.name}"
            )


def play(arguments: Arguments) -> None:
    config = config_of(arguments)
    if sound := _sound(config, arguments):
        _tried(config, sound).play_alone(sound)


def render(arguments: Arguments) -> None:
    config = config_of(arguments)
    sound = _sound(config, arguments)
    if sound is None:
        raise InputError(f"'{SILENCE}' is silence, so there is nothing to render")
    write_output(Path(arguments.out), _tried(config, sound).render(sound))


def _map(config: Config, skin: Skin, command_line: SoundMap) -> SoundMap:
    ini = ini_sounds(
        config.store.read(INI_FILE) or b"", config.store.place_of(INI_FILE), skin
    )
    return sound_map(config, skin, ini, command_line)


def _sound(config: Config, arguments: Arguments) -> Sound | None:
    library, name = SoundLibrary(config.game_directory), arguments.name
    if arguments.skin:
        own = skin_of(config, arguments.skin).sounds.values()
        named = (
            sound
            for sound in own
            if Path(sound.name).stem.lower() == Path(name).stem.lower()
        )
        folder = config.catalogue.find(arguments.skin).file.parent
        return library.load(next(named, SoundName(name, "sounds", folder=folder)))
    return library.load(library.from_command_line(name, "sounds"))


def _tried(config: Config, sound: Sound) -> Audio:
    audio = Audio(config.merged.volume)
    with as_input_error(f"{sound.name} cannot be played", EngineError):
        audio.prepare(sound)
    return audio
