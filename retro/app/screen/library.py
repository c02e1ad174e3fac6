"""Loads each skin once, and again when one of its files has been saved."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from retro.app.options import Policy
from retro.content.cache import cached, entry_for_skin
from retro.content.files import Stamp, stamps_of
from retro.content.language import Language
from retro.content.skin.catalogue import SHIPPED, Catalogue, Entry
from retro.content.skin.names import LEFT_OUT, LINEAGE, PROFILES, TITLE, UPRIGHT_IF_ANY
from retro.content.skin.schema.model import Skin

if TYPE_CHECKING:
    from retro.content.skin.load.loader import Loader


class SkinLibrary:
    """For a broken skin, all but `title` and `lineage` raise InputError."""

    def __init__(self, catalogue: Catalogue, language: Language, policy: Policy | None = None) -> None:
        """With a `policy`, the help leaves out what is untrue in that run."""
        self._catalogue, self._language, self._policy = catalogue, language, policy
        self._known: dict[tuple[Entry, str], Any] = {}
        self._loaders: dict[Entry, Loader] = {}
        self._files: dict[Entry, set[Path]] = {}  # all that was read or looked for
        self._stamps: dict[Path, Stamp] = {}

    def title(self, entry: Entry) -> str:
        return cast(str, self.part(entry, TITLE))

    def profiles(self, entry: Entry) -> tuple[str, ...]:
        return cast(tuple[str, ...], self.part(entry, PROFILES))

    def lineage(self, entry: Entry) -> tuple[str, ...]:
        """Its name, its parent's, and so on."""
        return cast(tuple[str, ...], self.part(entry, LINEAGE))

    def left_out(self, entry: Entry) -> tuple[str, ...]:
        """The inherited profiles that do not suit it."""
        return cast(tuple[str, ...], self.part(entry, LEFT_OUT))

    def load(self, entry: Entry, profile: str) -> Skin:
        return cast(Skin, self.part(entry, profile))

    def upright(self, entry: Entry) -> Skin | None:
        return cast(Skin | None, self.part(entry, UPRIGHT_IF_ANY))

    def layouts(self, entry: Entry) -> list[Skin]:
        upright = self.upright(entry)
        return [
            *(self.load(entry, profile) for profile in self.profiles(entry)),
            *([upright] if upright else []),
        ]

    def part(self, entry: Entry, what: str) -> Any:
        if (entry, what) not in self._known:
            self._known[entry, what] = self._translated(self._fetch(entry, what))
        return self._known[entry, what]

    def has_changed(self) -> bool:
        """Whether a file of any skin that was loaded has been saved since."""
        return stamps_of(self._stamps) != self._stamps

    def forget_if_changed(self) -> None:
        if self.has_changed():
            self._known, self._loaders, self._files, self._stamps = {}, {}, {}, {}

    def _translated(self, part: object) -> object:
        translate = self._language.translate
        if not isinstance(part, Skin):
            return translate(part) if isinstance(part, str) else part
        untrue = self._untrue_words(part)
        if not (untrue or self._language.texts):
            return part
        from retro.content.skin.words import reworded, true_topics  # not needed on an English desktop

        skin = reworded(part, translate) if self._language.texts else part
        return skin._replace(topics=true_topics(part.topics, untrue, translate)) if untrue else skin

    def _untrue_words(self, skin: Skin) -> list[str]:
        policy, words = self._policy, list[str]()
        if policy and (policy.only_touch or (policy.touch and skin.is_upright)):
            words += skin.not_by_touch
        if policy and policy.unattended:
            words += skin.not_in_kiosk
        return words

    def _fetch(self, entry: Entry, what: str) -> Any:
        files = self._files.setdefault(entry, set())
        key = entry, self._catalogue.entries  # which skin another one extends depends on which there are
        try:
            keep = entry.file.parent == SHIPPED / entry.name
            return cached(
                entry_for_skin(entry.name, what), lambda: self._read(entry, what), files, key, keep=keep
            )
        finally:
            self._stamps |= stamps_of(files - self._stamps.keys())

    def _read(self, entry: Entry, what: str) -> object:
        from retro.app.screen.workload import loader_for  # slow to import, and seldom needed
        from retro.content.skin.load.loader import outline_of

        if what in (TITLE, LINEAGE):
            title, lineage = outline_of(entry, self._catalogue, self._files[entry])
            return title if what == TITLE else lineage
        if entry not in self._loaders:
            self._loaders[entry] = loader_for(entry, self._catalogue, self._files[entry])
        loader = self._loaders[entry]
        if what == PROFILES:
            return loader.profiles
        if what == LEFT_OUT:
            return tuple(loader.left_out)
        return loader.upright if what == UPRIGHT_IF_ANY else loader.load(what)
