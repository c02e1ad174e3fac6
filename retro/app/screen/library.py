"""Caches loaded skins, and reloads them when their files change."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from retro.content.cache import cached, entry_for_skin
from retro.content.files import Stamp, stamps_of
from retro.content.graphics.bitmap import Sprite
from retro.content.language import Language
from retro.content.problems import InputError
from retro.content.skin.catalogue import SHIPPED, Catalogue, Entry
from retro.content.skin.names import ICON, OUTLINE, PROFILES, UPRIGHT_IF_ANY, Outline
from retro.content.skin.schema.model import Skin

if TYPE_CHECKING:
    from retro.content.skin.load.loader import Loader


class SkinLibrary:
    """A cache of loaded skins, translated into the current language.

    For a broken skin, the methods that load it raise InputError, except `outline` and
    `icon`.
    """

    def __init__(self, catalogue: Catalogue, language: Language) -> None:
        self.language = language
        self._catalogue = catalogue
        self._known: dict[tuple[Entry, str, str], Any] = {}  # by part and language
        self._loaders: dict[Entry, Loader] = {}
        self._files: dict[Entry, set[Path]] = {}  # all that was read or looked for
        self._stamps: dict[Path, Stamp] = {}

    def outline(self, entry: Entry) -> Outline:
        """Return a skin's title, ancestors and `offers`, without fully loading it."""
        return cast(Outline, self.part(entry, OUTLINE))

    def profiles(self, entry: Entry) -> tuple[str, ...]:
        """Return the names of a skin's usable profiles (screen sizes).

        Inherited profiles that do not suit the skin are left out.
        """
        suits: dict[str, bool] = self.part(entry, PROFILES)
        return tuple(name for name in suits if suits[name])

    def icon(self, entry: Entry) -> Sprite | None:
        """Return the icon that a user gave a skin or its ancestor, or else None."""
        return cast(Sprite | None, self.part(entry, ICON))

    def load(self, entry: Entry, profile: str) -> Skin:
        """Return a skin in one profile."""
        return cast(Skin, self.part(entry, profile))

    def upright(self, entry: Entry) -> Skin | None:
        """Return a skin in its upright (portrait) layout, or None if it has none."""
        return cast(Skin | None, self.part(entry, UPRIGHT_IF_ANY))

    def layouts(self, entry: Entry) -> list[Skin]:
        """Return a skin in each of its layouts, with the upright one last."""
        upright = self.upright(entry)
        wide = [self.load(entry, profile) for profile in self.profiles(entry)]
        return [*wide, upright] if upright else wide

    def part(self, entry: Entry, what: str) -> Any:
        """Return one piece of a skin's data, translated and cached.

        `what` is a profile's name, or OUTLINE, ICON, PROFILES or UPRIGHT_IF_ANY.
        """
        key = entry, what, self.language.code
        if key not in self._known:
            self._known[key] = self._translated(entry, self._fetch(entry, what))
        return self._known[key]

    def has_changed(self) -> bool:
        """Return whether any skin's file has changed on disk since it was read."""
        return stamps_of(self._stamps) != self._stamps

    def forget_if_changed(self) -> None:
        """Empty the whole cache if any skin's file has changed on disk."""
        if self.has_changed():
            self._known.clear()
            self._loaders.clear()
            self._files.clear()
            self._stamps.clear()

    def _translated(self, entry: Entry, part: object) -> object:
        """Translate a skin or its outline. Other data is returned unchanged."""
        if isinstance(part, Outline):
            texts = self.language.texts(part.lineage)
            return part._replace(title=texts.get(part.title, part.title))
        if isinstance(part, Skin) and self.language.files:
            from retro.content.skin.words import translated  # not needed for English

            return translated(part, self.language, self.outline(entry).lineage)
        return part

    def _fetch(self, entry: Entry, what: str) -> Any:
        """Get a piece of a skin's data from the disk cache or the skin's files.

        The state of those files is recorded, so that `has_changed` can detect an edit.
        """
        files = self._files.setdefault(entry, set())
        name = entry_for_skin(entry.name, what)
        # Which skin another one extends depends on which there are.
        key = entry, self._catalogue.entries
        is_shipped = entry.file.parent == SHIPPED / entry.name
        read = partial(self._read, entry, what)
        try:
            return cached(name, read, files, key, keep=is_shipped)
        finally:
            unwatched = files - self._stamps.keys()
            self._stamps.update(stamps_of(unwatched))

    def _read(self, entry: Entry, what: str) -> object:
        """Read the piece of data that `what` names from the skin's files."""
        # These are slow to import, and seldom needed.
        from retro.app.screen.draw_budget import loader_for
        from retro.content.skin.load.loader import has_own_icon, outline_of

        files = self._files[entry]
        if what == OUTLINE:
            return outline_of(entry, self._catalogue, files)
        if what == ICON:
            with suppress(InputError):
                if has_own_icon(entry, self._catalogue):
                    return self.load(entry, self.profiles(entry)[0]).icon
            return None
        if entry not in self._loaders:
            self._loaders[entry] = loader_for(entry, self._catalogue, files)
        loader = self._loaders[entry]
        if what == PROFILES:
            return {name: name in loader.profiles for name in loader.source.profiles}
        if what == UPRIGHT_IF_ANY:
            return loader.upright
        return loader.load(what)
