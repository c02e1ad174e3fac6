"""Turns arguments into the settings, skins and files that several commands need."""

import os
import re
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TextIO

from retro.app.options import FLAGS, Options, random_number
from retro.app.output import complain
from retro.app.saves import default_skin
from retro.cli.arguments import Arguments
from retro.content.config import Config, load_config
from retro.content.files import check_ours
from retro.content.graphics.geometry import Size
from retro.content.problems import InputError, as_input_error, unknown
from retro.content.skin.catalogue import entry_at
from retro.content.skin.names import profile_named
from retro.content.skin.schema.model import Skin
from retro.content.sound.library import SoundLibrary
from retro.content.sound.mapping import SoundMap
from retro.content.sound.names import SOUND_EVENTS, SoundEvent

if TYPE_CHECKING:
    from retro.app.app import App

# Patterns for the first bytes of the files that a run writes.
LOG_START = rb'\{"event": '
RECORDING_START = rb"options --skin .* --rules .* --seed "


def config_of(arguments: Arguments, *, may_be_new: bool = False) -> Config:
    """Load the settings that the arguments name.

    With `may_be_new`, the file may be missing, since the command will write it.
    """
    if arguments.config and not may_be_new and not os.path.exists(arguments.config):
        raise InputError(f"--config: there is no {arguments.config}")
    skins = (arguments.skin, *getattr(arguments, "names", ()))
    by_path = [entry_at(Path(name)) for name in skins if name and os.path.exists(name)]
    return load_config(
        arguments.game_dir, arguments.config, arguments.language, more_skins=by_path
    )


def skin_of(config: Config, name: str | None, profile: str | None = None) -> Skin:
    """Load a skin by its name or path. Without a name, load the default skin."""
    # `play` has the shipped skins ready, and does without this slow import.
    from retro.app.screen.draw_budget import loader_for

    if config.unknown_names and not name:
        complain(str(config.unknown_names.error()))
    entry = config.catalogue.find(name or default_skin(config, config.store))
    loader = loader_for(entry, config.catalogue)
    return loader.load(profile_named(entry.name, loader.profiles, profile))


def sound_event(name: str) -> SoundEvent:
    """Return the sound event of this name. Raise InputError if there is none."""
    for event in SOUND_EVENTS:
        if event == name.strip().lower():
            return event
    raise InputError(unknown("event", name, SOUND_EVENTS))


def sounds_of(arguments: Arguments, config: Config) -> SoundMap:
    """Return the sounds that `--sound` chooses."""
    library = SoundLibrary(config.game_directory)
    sounds = {}
    for choice in arguments.sound or ():
        event, equals, name = choice.partition("=")
        if not equals:
            advice = f"write EVENT=SOUND. The events: {', '.join(SOUND_EVENTS)}"
            raise InputError(f"--sound {choice}: {advice}")
        sounds[sound_event(event)] = library.from_command_line(name.strip(), "--sound")
    return sounds


def options_of(arguments: Arguments, config: Config, *, saves: bool) -> Options:
    """Build `Options` from the arguments. `saves` lets the run use saved data."""
    records = bool(arguments.record)
    starts_afresh = arguments.seed is not None or records
    is_link = bool(arguments.chosen) and starts_afresh
    flags: dict[str, Any] = {
        flag: bool(getattr(arguments, flag)) for flag in (*FLAGS, "watch")
    }
    flags["classic"] |= config.merged.classic
    return Options(
        seed=random_number() if arguments.seed is None else arguments.seed,
        skin=arguments.skin,
        profile=arguments.profile,
        rules=arguments.rules,
        code=arguments.code,
        sounds=sounds_of(arguments, config),
        saves=saves,
        resumes=saves and not starts_afresh,
        recalls=saves and not records,
        chooses_seed=is_link,
        is_link=is_link,
        today=arguments.today,
        records=records,
        **flags,
    )


def app_of(
    arguments: Arguments, config: Config, *, saves: bool, monitor: Size | None = None
) -> "App":
    """Make the App that the arguments describe.

    `monitor` is the monitor's size, used unless the arguments have --monitor.
    """
    from retro.app.app import App  # most commands do without this slow import

    options = options_of(arguments, config, saves=saves)
    options = options._replace(monitor=arguments.monitor or monitor)
    return App(config, options, config.store)


def opened(
    files: ExitStack,
    path: Path | None,
    start: bytes = LOG_START,
    mode: Literal["a", "w"] = "a",
) -> list[TextIO]:
    """Open a log or a recording for writing, and return it in a one-item list.

    The list is empty if `path` is None. The file is closed when the stack `files`
    exits. Raise InputError if the file cannot be written, or if it exists and does not
    begin with the pattern `start`.
    """
    if path is None:
        return []
    with as_input_error(f"{path} cannot be written", OSError):
        check_ours(path, lambda old: bool(re.match(start, old)))
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open(mode, encoding="utf-8", errors="backslashreplace")

    def close() -> None:
        with suppress(OSError):  # a failed write has been reported
            file.close()

    files.callback(close)
    return [file]
