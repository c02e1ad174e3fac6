"""Writes a recording's first line, which holds the options that the run began with."""

from retro.app.options import FLAGS
from retro.app.owners import Owners
from retro.app.replay.script import quoted
from retro.content.language import ENGLISH
from retro.content.skin.names import profile_key


def options_step(owners: Owners) -> str:
    """Return the `options` line of a script, for a run that has just begun."""
    options = owners.options
    words = ["options"]
    for name, value in _values(owners).items():
        if value is not None:
            words += [f"--{name}", str(value)]
    words += [f"--{flag}" for flag in FLAGS if getattr(options, flag)]
    if options.chooses_seed:
        words.append("--chosen")
    for event, sound in options.sounds.items():
        file = sound.folder / sound.name if sound.folder else sound.name
        words += ["--sound", f"{event}={file}"]
    return " ".join(quoted(word) for word in words)


def _values(owners: Owners) -> dict[str, object]:
    """Return the values of the command-line options to record, by option name.

    An option whose value is None is left out of the recording.
    """
    options = owners.options
    skin = owners.screen.skin
    entry = owners.skins.entry(skin.name)
    is_given_by_path = options.skin and options.skin.lower() != entry.name.lower()
    language = owners.languages.language.code
    return {
        "skin": entry.file if is_given_by_path else entry.name,
        "profile": None if owners.policy.turns_with_screen else profile_key(skin),
        "rules": owners.play.rules.name,
        "seed": options.seed,
        "code": options.code,
        "monitor": options.monitor,
        "language": None if language == ENGLISH else language,
        "today": owners.clock.today(),
    }
