"""Which skins are on offer, and in which profile each is shown.

`--watch`, which loads a skin again when it is saved, is here too.
"""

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

WATCH_TIME = 300  # milliseconds between looks at the files


class Skins:
    """Finds and loads the skins of a running game."""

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
        self.monitor = options.monitor
        self._config = config
        self._catalogue = config.catalogue
        self._options = options
        self._policy = policy
        self._log = log
        self._reported: set[str] = set()
        self._first_name = ""
        self._kiosk_skins: list[Entry] = []
        if policy.unattended:
            for name, _ in config.merged.kiosk.skins:
                if entry := self._catalogue.named(name):
                    self._kiosk_skins.append(entry)
        self._library = SkinLibrary(config.catalogue, language)
        self.has_changed = self._library.has_changed

    def first(self, default: str, profiles: dict[str, str]) -> tuple[Skin, str | None]:
        """Load the skin to start in, and return it with the name of any broken skin.

        Normally that name is None. If the wanted skin is broken, the shipped default
        may be returned in its place. A broken skin that was asked for by `--skin`
        raises BrokenFiles instead, unless `--watch` is on.
        """
        options = self._options
        if self._config.unknown_names:
            self._log.warn(str(self._config.unknown_names.error()))
        name = self._starting_name(options.skin or default)
        if self._kiosk_skins and not options.skin and name not in self.titles():
            name = self._kiosk_skins[0].name
        self._first_name = name
        liked = [profiles.get(name)]
        try:
            return self.load(name, options.profile, liked), None
        except BrokenFiles as error:
            # A skin that was only remembered, or is being worked on, must not keep
            # the game from starting.
            stand_in = self._config.shipped.skin
            if (options.skin and not options.watch) or not stand_in:
                raise
            self._log.warn(str(error), lasting=options.watch)
            return self.load(stand_in.name), name

    def entry(self, name_or_path: str) -> Entry:
        """Return the catalogue entry for a skin's name or path.

        A skin that is given by its path is added to the catalogue.
        """
        entry = self._catalogue.find(name_or_path)
        self._catalogue.add(entry)
        return entry

    def outlines(self) -> dict[str, Outline]:
        """Return a summary (`Outline`) of each skin on offer, by name."""
        offered = self._kiosk_skins or filter(self._is_offered, self._catalogue.entries)
        return {entry.name: self._library.outline(entry) for entry in offered}

    def titles(self) -> dict[str, str]:
        """Return the title of each skin on offer, by name."""
        return {name: outline.title for name, outline in self.outlines().items()}

    def lineage(self, name: str) -> tuple[str, ...]:
        """Return a skin's name, its parent's, and so on."""
        return self._library.outline(self.entry(name)).lineage

    def icon(self, name: str) -> Sprite | None:
        """Return a user-made skin's own icon. Return None for a shipped skin."""
        entry = self.entry(name)
        return None if entry.is_shipped else self._library.icon(entry)

    def use_language(self, language: Language) -> None:
        """Load skins in this language from now on."""
        self._library.language = language

    def add_from(self, path: Path) -> str:
        """Install a skin from a zip or a folder, and return its name.

        It is copied into the game directory and added to the catalogue. Raise
        InputError if that fails.
        """
        from retro.app.screen.draw_budget import faults  # seldom needed
        from retro.content.skin.adding import add_skin

        entry = add_skin(path, self._config.game_directory, self._catalogue, faults)
        self._catalogue.add(entry)
        return entry.name

    def names_after(self, name: str) -> list[str]:
        """Return the names of the skins on offer, rotated so that `name` comes last."""
        names = list(self.titles())
        after = names.index(name) + 1 if name in names else 0
        return names[after:] + names[:after]

    def fits(self, profile: str) -> bool:
        """Return whether a profile may be used on this monitor."""
        size = parse_size(profile)
        if size and self.monitor and self._policy.limits_profiles:
            return size.fits(self.monitor)
        return True

    def load(
        self, name: str, profile: str | None = None, liked: Sequence[str | None] = ()
    ) -> Skin:
        """Load a skin in `profile`, or else in the first profile of `liked` it has.

        If the skin's files have been broken during this run, warn and return the
        version that last loaded, unless `--watch` is on. Otherwise raise InputError for
        a skin that cannot be loaded.
        """
        entry = self.entry(name)
        self._library.forget_if_changed()
        try:
            self.last_good[entry.name] = self._load(entry, profile, liked)
        except BrokenFiles as error:
            # A typo that is saved while the game runs takes no skin away, unless its
            # author is watching.
            if entry.name not in self.last_good or self._options.watch:
                raise
            if str(error) not in self._reported:
                self._reported.add(str(error))
                self._log.warn(f"{error}\nskin '{entry.name}' goes on as it was")
        return self.last_good[entry.name]

    def use_monitor(self, size: Size) -> None:
        """Choose profiles for a monitor of this size from now on."""
        self.monitor = size

    def _is_offered(self, entry: Entry) -> bool:
        """Return whether to offer a skin.

        Classic mode offers only the originals, and the skin that it started in.
        """
        if self._policy.has_extras or entry.name == self._first_name:
            return True
        return self._config.merged.listing(entry.name).original

    def _starting_name(self, wanted: str) -> str:
        """Return the catalogue's name for the wanted skin, or raise InputError.

        Also warn of misplaced or misnamed files in the game directory, since the wanted
        skin may be among them.
        """
        unused = []
        if not self._policy.in_browser:
            found = strays(self._config.game_directory, self._catalogue)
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
        """Load a skin's portrait layout if wanted and available, or else landscape."""
        upright = None
        if profile == UPRIGHT:
            upright = self._library.upright(entry)
        elif profile is None and self._wants_upright(liked):
            upright = self._upright_unless_broken(entry)
        if upright:
            return upright
        return self._library.load(entry, self._wide_profile(entry, profile, liked))

    def _wants_upright(self, liked: Sequence[str | None]) -> bool:
        if self._policy.turns_with_screen and self.monitor:
            return self.monitor.height > self.monitor.width
        return UPRIGHT in liked

    def _upright_unless_broken(self, entry: Entry) -> Skin | None:
        """Return a skin's upright (portrait) layout, or None if it has none.

        If only that layout is broken, warn and return None. If the landscape layout is
        broken too, raise BrokenFiles.
        """
        try:
            return self._library.upright(entry)
        except BrokenFiles as error:
            # This raises, if the wide layout is broken too.
            self._library.load(entry, self._library.profiles(entry)[0])
            self._log.warn(str(error))
            return None

    def _wide_profile(
        self, entry: Entry, asked: str | None, liked: Iterable[str | None]
    ) -> str:
        """Choose a landscape profile: `asked`, or else the first available of `liked`.

        Failing those, use the skin's default, or in a kiosk the largest that fits. A
        profile that is too large for the monitor is replaced by a smaller one, with a
        warning.
        """
        profiles = self._library.profiles(entry)
        all_profiles = self._library.part(entry, PROFILES)
        if asked and asked in all_profiles and asked not in profiles:
            return asked  # it is left out, but may still load
        if asked is None:
            wishes = (*liked, self._options.usual_profile)
            asked = next((name for name in wishes if name in profiles), None)
        largest = self._largest_that_fits(profiles)
        if asked is None and self._policy.fills_monitor and self.monitor:
            from retro.ui.label.plan import stage_on

            stage = stage_on(self.monitor)  # so that the label does not shrink it
            roomy = [it for it in profiles if (parse_size(it) or stage).fits(stage)]
            return self._largest_that_fits(roomy) if roomy else largest
        wanted = profile_named(entry.name, profiles, asked)
        if self.fits(wanted) or wanted == largest:
            return wanted
        cause = f"{wanted} does not fit the {self.monitor} monitor"
        self._log.warn(f"{cause}; using {largest}")
        return largest

    def _largest_that_fits(self, profiles: Iterable[str]) -> str:
        """Return the largest profile that fits the monitor, or else the smallest."""
        by_size = sorted(profiles, key=lambda name: parse_size(name) or Size(0, 0))
        fitting = [name for name in by_size if self.fits(name)]
        return fitting[-1] if fitting else by_size[0]


class Watcher:
    """Loads the skin again whenever one of its files is saved."""

    def __init__(
        self, skins: Skins, reload: Callable[[], Skin], log: Log, clock: Clock
    ) -> None:
        self._skins = skins
        self._reload = reload
        self._log = log
        self._clock = clock
        self._looked_at = clock.now

    def next_wake(self) -> int | None:
        """Return when to look at the files again."""
        return self._looked_at + WATCH_TIME

    def wake(self) -> list[Event]:
        """Reload the skin if its files have changed, and return an `Edited` event."""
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
