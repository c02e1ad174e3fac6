"""Which skins are on offer, in which profile each is shown, and `--watch`, which loads one again."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from retro.app.clock import Clock
from retro.app.events import Edited, Event
from retro.app.log import Log
from retro.app.options import Options, Policy
from retro.app.screen.library import SkinLibrary
from retro.content.config import Config
from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Size, parse_size
from retro.content.language import Language
from retro.content.problems import BrokenFiles, InputError
from retro.content.skin.catalogue import Entry
from retro.content.skin.names import PROFILES, UPRIGHT, Outline, profile_named
from retro.content.skin.schema.model import Skin
from retro.content.skin.strays import strays

WATCH_TIME = 300


class Skins:
    def __init__(
        self,
        config: Config,
        options: Options,
        policy: Policy,
        log: Log,
        last_good: dict[str, Skin],
        language: Language,
    ) -> None:
        self.last_good = last_good  # each skin as it last loaded
        self._reported: set[str] = set()
        self._config, self._catalogue, self._log = config, config.catalogue, log
        self._options, self._policy, self.monitor = options, policy, options.monitor
        listed = (self._catalogue.named(name) for name, _ in config.merged.kiosk.skins)
        self._kiosk_skins = (
            [entry for entry in listed if entry] if policy.unattended else []
        )
        self._library = SkinLibrary(config.catalogue, language)
        self.has_changed = self._library.has_changed

    def first(self, default: str, profiles: dict[str, str]) -> tuple[Skin, str | None]:
        """The skin to start in and, if that only stands in for a broken one, the broken one's name."""
        options = self._options
        if self._config.unknown_names:
            self._log.warn(str(self._config.unknown_names.error()))
        name = self._first_name(options.skin or default)
        if self._kiosk_skins and not options.skin and name not in self.titles():
            name = self._kiosk_skins[0].name
        liked = [profiles.get(name)]
        try:
            return self.load(name, options.profile, liked), None
        except BrokenFiles as error:
            # A skin that was only remembered, or is being worked on, must not keep the game from starting.
            stand_in = self._config.shipped.skin
            if (options.skin and not options.watch) or not stand_in:
                raise
            self._log.warn(str(error), lasting=options.watch)
            return self.load(stand_in.name), name

    def entry(self, name_or_path: str) -> Entry:
        """A skin that is given by its path is listed from now on."""
        entry = self._catalogue.find(name_or_path)
        self._catalogue.add(entry)
        return entry

    def outlines(self) -> dict[str, Outline]:
        """Of the skins on offer, by name."""
        offered = self._kiosk_skins or self._catalogue.entries
        return {entry.name: self._library.outline(entry) for entry in offered}

    def titles(self) -> dict[str, str]:
        return {name: outline.title for name, outline in self.outlines().items()}

    def lineage(self, name: str) -> tuple[str, ...]:
        return self._library.outline(self.entry(name)).lineage

    def icon(self, name: str) -> Sprite | None:
        entry = self.entry(name)
        return None if entry.is_shipped else self._library.icon(entry)

    def use_language(self, language: Language) -> None:
        self._library.language = language

    def add_from(self, path: Path) -> str:
        """Copy a zip or a folder into the game directory, list it, and return its name. Raise InputError."""
        from retro.app.screen.draw_budget import faults  # seldom needed
        from retro.content.skin.adding import add_skin

        entry = add_skin(path, self._config.game_directory, self._catalogue, faults)
        self._catalogue.add(entry)
        return entry.name

    def names_after(self, name: str) -> list[str]:
        names = list(self.titles())
        after = names.index(name) + 1 if name in names else 0
        return names[after:] + names[:after]

    def fits(self, profile: str) -> bool:
        size = parse_size(profile)
        return (
            size.fits(self.monitor)
            if size and self.monitor and self._policy.limits_profiles
            else True
        )

    def load(
        self, name: str, profile: str | None = None, liked: Sequence[str | None] = ()
    ) -> Skin:
        """Load a skin in `profile`, or else in the first of `liked` that it has. Raise InputError."""
        entry = self.entry(name)
        self._library.forget_if_changed()
        try:
            self.last_good[entry.name] = self._load(entry, profile, liked)
        except BrokenFiles as error:
            # A typo that is saved while the game runs takes no skin away, unless its author is watching.
            if entry.name not in self.last_good or self._options.watch:
                raise
            if str(error) not in self._reported:
                self._reported.add(str(error))
                self._log.warn(f"{error}\nskin '{entry.name}' goes on as it was")
        return self.last_good[entry.name]

    def use_monitor(self, size: Size) -> None:
        self.monitor = size

    def _first_name(self, wanted: str) -> str:
        """Also tell of files that were meant to be used and are not: the wanted skin may be among them."""
        found = (
            strays(self._config.game_directory, self._catalogue)
            if self._policy.has_folder
            else []
        )
        unused = [str(stray) for stray in found if stray.is_meant]
        if unused:
            self._log.warn("\n".join(unused))
        try:
            return self.entry(wanted).name
        except InputError as error:
            raise InputError("\n".join((str(error), *unused))) from error

    def _load(
        self, entry: Entry, profile: str | None, liked: Sequence[str | None]
    ) -> Skin:
        wants_upright = UPRIGHT in liked
        if self._policy.turns_with_screen and self.monitor:
            wants_upright = self.monitor.height > self.monitor.width
        if profile == UPRIGHT or (profile is None and wants_upright):
            upright = self._library.upright(entry) if profile else self._upright(entry)
            if upright:
                return upright
        return self._library.load(entry, self._profile(entry, profile, liked))

    def _upright(self, entry: Entry) -> Skin | None:
        """A mistake in the upright layout alone leaves the wide one to play in."""
        try:
            return self._library.upright(entry)
        except BrokenFiles as error:
            self._library.load(
                entry, self._library.profiles(entry)[0]
            )  # which raises, if that is broken too
            self._log.warn(str(error))
            return None

    def _profile(
        self, entry: Entry, profile: str | None, liked: Iterable[str | None]
    ) -> str:
        profiles = self._library.profiles(entry)
        if profile not in (None, *profiles) and profile in self._library.part(
            entry, PROFILES
        ):
            return str(profile)
        by_size = sorted(profiles, key=lambda name: parse_size(name) or Size(0, 0))
        fitting = [name for name in by_size if self.fits(name)]
        largest = fitting[-1] if fitting else by_size[0]
        if profile is None:
            profile = next(
                (
                    name
                    for name in (*liked, self._options.usual_profile)
                    if name in profiles
                ),
                None,
            )
        if profile is None and self._policy.fills_monitor and self.monitor:
            return largest
        wanted = profile_named(entry.name, profiles, profile)
        if not self.fits(wanted) and wanted != largest:
            self._log.warn(
                f"{wanted} does not fit the {self.monitor} monitor; using {largest}"
            )
            return largest
        return wanted


class Watcher:
    def __init__(
        self, skins: Skins, reload: Callable[[], Skin], log: Log, clock: Clock
    ) -> None:
        self._skins, self._reload, self._log, self._clock = skins, reload, log, clock
        self._looked_at = clock.now

    def next_wake(self) -> int | None:
        return self._looked_at + WATCH_TIME

    def wake(self) -> list[Event]:
        self._looked_at = self._clock.now
        if not self._skins.has_changed():
            return []
        try:
            skin = self._reload()
        except InputError as error:
            self._log.warn(str(error), lasting=True)
            return []
        self._log.clear_notice()
        return [Edited(skin)]
