"""Loads each skin once, and again when one of its files has been saved."""

from contextlib import suppress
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
from retro.content.skin.words import translated

if TYPE_CHECKING:
    from retro.content.skin.load.loader import Loader


class SkinLibrary:
    """For a broken skin, all but `outline` and `icon` raise InputError."""

    def __init__(self, catalogue: Catalogue, language: Language) -> None:
        self._catalogue, self.language = catalogue, language
        self._known: dict[tuple[Entry, str, str], Any] = {}  # also by language
        self._loaders: dict[Entry, Loader] = {}
        self._files: dict[Entry, set[Path]] = {}  # all that was read or looked for
        self._stamps: dict[Path, Stamp] = {}

    def outline(self, entry: Entry) -> Outline:
        return cast(Outline, self.part(entry, OUTLINE))

    def profiles(self, entry: Entry) -> tuple[str, ...]:
        """Those that suit it. It may inherit others."""
        return tuple(
            name for name, suits in self.part(entry, PROFILES).items() if suits
        )

    def icon(self, entry: Entry) -> Sprite | None:
        """If it has drawn one of its own."""
        return cast(Sprite | None, self.part(entry, ICON))

    def load(self, entry: Entry, profile: str) -> Skin:
        return cast(Skin, self.part(entry, profile))

    def upright(self, entry: Entry) -> Skin | None:
        return cast(Skin | None, self.part(entry, UPRIGHT_IF_ANY))

    def layouts(self, entry: Entry) -> list[Skin]:
        upright = self.upright(entry)
        wide = [self.load(entry, profile) for profile in self.profiles(entry)]
        return [*wide, upright] if upright else wide

    def part(self, entry: Entry, what: str) -> Any:
        key = entry, what, self.language.code
        if key not in self._known:
            self._known[key] = self._translated(entry, self._fetch(entry, what))
        return self._known[key]

    def has_changed(self) -> bool:
        """Whether a file of any skin that was loaded has been saved since."""
        return stamps_of(self._stamps) != self._stamps

    def forget_if_changed(self) -> None:
        if self.has_changed():
            self._known, self._loaders, self._files, self._stamps = {}, {}, {}, {}

    def _translated(self, entry: Entry, part: object) -> object:
        if isinstance(part, Outline):
            return part._replace(
                title=self.language.texts(part.lineage).get(part.title, part.title)
            )
        if isinstance(part, Skin) and self.language.files:
            return translated(part, self.language, self.outline(entry).lineage)
        return part

    def _fetch(self, entry: Entry, what: str) -> Any:
        files = self._files.setdefault(entry, set())
        key = (
            entry,
            self._catalogue.entries,
        )  # which skin another one extends depends on which there are
        try:
            name, keep = (
                entry_for_skin(entry.name, what),
                entry.file.parent == SHIPPED / entry.name,
            )
            return cached(name, lambda: self._read(entry, what), files, key, keep=keep)
        finally:
            self._stamps |= stamps_of(files - self._stamps.keys())

    def _read(self, entry: Entry, what: str) -> object:
        from retro.app.screen.draw_budget import (
            loader_for,  # slow to import, and seldom needed
        )
        from retro.content.skin.load.loader import has_own_icon, outline_of

        if what == OUTLINE:
            return outline_of(entry, self._catalogue, self._files[entry])
        if what == ICON:
            with suppress(InputError):
                if has_own_icon(entry, self._catalogue):
                    return self.load(entry, self.profiles(entry)[0]).icon
            return None
        if entry not in self._loaders:
            self._loaders[entry] = loader_for(
                entry, self._catalogue, self._files[entry]
            )
        loader = self._loaders[entry]
        if what == PROFILES:
            return {name: name in loader.profiles for name in loader.source.profiles}
        return loader.upright if what == UPRIGHT_IF_ANY else loader.load(what)
