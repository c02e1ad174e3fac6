"""From arguments to the things that several commands need."""

import os
import re
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Literal, TextIO

from retro.app.app import App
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

LOG, RECORDING = (
    rb'\{"event": ',
    rb"options --skin .* --rules .* --seed ",
)  # how each begins


def config_of(arguments: Arguments, *, may_be_new: bool = False) -> Config:
    """`may_be_new` is for the commands that write the user's file."""
    if arguments.config and not may_be_new and not os.path.exists(arguments.config):
        raise InputError(f"--config: there is no {arguments.config}")
    given = (arguments.skin, *getattr(arguments, "names", ()))
    by_path = [entry_at(Path(name)) for name in given if name and os.path.exists(name)]
    return load_config(
        arguments.game_dir, arguments.config, arguments.language, more_skins=by_path
    )


def skin_of(config: Config, name: str | None, profile: str | None = None) -> Skin:
    from retro.app.screen.draw_budget import (
        loader_for,  # `play` has the shipped skins ready
    )

    if config.unknown_names and not name:
        complain(str(config.unknown_names.error()))
    entry = config.catalogue.find(name or default_skin(config, config.store))
    loader = loader_for(entry, config.catalogue)
    return loader.load(profile_named(entry.name, loader.profiles, profile))


def sound_event(name: str) -> SoundEvent:
    for event in SOUND_EVENTS:
        if event == name.strip().lower():
            return event
    raise InputError(unknown("event", name, SOUND_EVENTS))


def sounds_of(arguments: Arguments, config: Config) -> SoundMap:
    library, sounds = SoundLibrary(config.game_directory), {}
    for choice in arguments.sound or ():
        event, equals, name = choice.partition("=")
        if not equals:
            raise InputError(
                f"--sound {choice}: write EVENT=SOUND. The events: {', '.join(SOUND_EVENTS)}"
            )
        sounds[sound_event(event)] = library.from_command_line(name.strip(), "--sound")
    return sounds


def options_of(arguments: Arguments, config: Config, *, saves: bool) -> Options:
    fresh = arguments.seed is not None or arguments.record
    is_link = bool(arguments.chosen and fresh)
    flags: dict[str, Any] = {
        flag: bool(getattr(arguments, flag)) for flag in (*FLAGS, "watch")
    }
    return Options(
        random_number() if arguments.seed is None else arguments.seed,
        arguments.skin,
        arguments.profile,
        rules=arguments.rules,
        code=arguments.code,
        sounds=sounds_of(arguments, config),
        saves=saves,
        resumes=saves and not fresh,
        recalls=saves and not arguments.record,
        chooses_seed=is_link,
        is_link=is_link,
        today=arguments.today,
        records=bool(arguments.record),
        **flags,
    )


def app_of(
    arguments: Arguments, config: Config, *, saves: bool, monitor: Size | None = None
) -> App:
    options = options_of(arguments, config, saves=saves)._replace(
        monitor=arguments.monitor or monitor
    )
    return App(config, options, config.store)


def opened(
    files: ExitStack,
    path: Path | None,
    start: bytes = LOG,
    mode: Literal["a", "w"] = "a",
) -> list[TextIO]:
    """A file that is there already must begin with `start`."""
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
