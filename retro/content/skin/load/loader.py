"""From a skin's files to a checked `Skin` in each of the layouts that it can have."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path

from retro.content.graphics.geometry import Size
from retro.content.problems import InputError, Problem, Problems, Where
from retro.content.skin.catalogue import Catalogue, Entry
from retro.content.skin.check import checks
from retro.content.skin.check.blame import blamed
from retro.content.skin.load.family import Family, ParsedFiles
from retro.content.skin.load.inheritance import every_profile_suits, path_of_pegs
from retro.content.skin.load.reading import Check, Reading, read_layout
from retro.content.skin.load.source import Source
from retro.content.skin.names import UPRIGHT, Outline
from retro.content.skin.schema.model import Offers, Skin
from retro.content.yaml.nodes import node_at
from retro.content.yaml.schema import Reader

LONGEST_TITLE = 40


class Loader:
    """An inherited layout that does not suit the skin is left out. Other problems raise InputError."""

    def __init__(
        self,
        entry: Entry,
        catalogue: Catalogue,
        last_check: Check,
        files: set[Path] | None = None,
        parsed: ParsedFiles | None = None,
    ) -> None:
        self._last_check = last_check
        self.family = Family(entry, catalogue, files=files, parsed=parsed)
        self.source = Source(self.family)
        self._readings: dict[str, Reading] = {}
        self._inherited_peg_size = cache(self._read_peg_size)

    @cached_property
    def left_out(self) -> dict[str, str]:
        """Why, by profile. The first can be left out only for another that was made for the skin's pegs."""
        first, *others = self.source.profiles
        reasons = {
            name: reason for name in others if (reason := self._why_left_out(name))
        }
        has_a_home = any(self._keeping(name) for name in others if name not in reasons)
        if has_a_home and (reason := self._why_left_out(first)):
            return {first: reason} | reasons
        return reasons

    @property
    def profiles(self) -> tuple[str, ...]:
        return tuple(name for name in self.source.profiles if name not in self.left_out)

    @property
    def notes(self) -> list[str]:
        notes = [
            f"profile {name} is left out: {reason}"
            for name, reason in self.left_out.items()
        ]
        if self.source.has_upright and self.upright is None:
            notes.append(
                "the upright layout is left out: it was not made for your changes"
            )
        notes += dict.fromkeys(
            note for name in self.profiles for note in self.reading(name).notes
        )
        return [*notes, *self.source.upgrade.notes]

    def load(self, profile: str) -> Skin:
        """One that is left out still loads for whoever asks for it by name, if it has no problem."""
        self._raise_any([profile])
        skin = self.reading(profile).skin
        assert skin
        return skin._replace(profiles=self.profiles)

    @cached_property
    def upright(self) -> Skin | None:
        wide, is_inherited = (
            self.load(self.profiles[0]),
            bool(self.source.heirs_of(UPRIGHT)),
        )
        if not self.source.has_upright or (
            is_inherited and not self.source.upright_suits_heirs()
        ):
            return None
        skin, problems, *_ = reading = self.reading(UPRIGHT)
        for name in wide.shown_rules:  # turning the screen must keep every game
            if skin and name not in skin.shown_rules:
                problems += tuple(checks.rules_faults(skin, wide.all_rules[name]))
        self._readings[UPRIGHT] = reading._replace(problems=problems)
        return None if problems and is_inherited else self.load(UPRIGHT)

    def check(self) -> tuple[str, ...]:
        """Return the names of its layouts."""
        self._raise_any(self.profiles)
        return (*self.profiles, UPRIGHT) if self.upright else self.profiles

    def reading(self, layout: str) -> Reading:
        if layout not in self._readings:
            self._readings[layout] = read_layout(
                self.source, layout, self._last_check, self._keeping(layout)
            )
        return self._readings[layout]

    def _raise_any(self, layouts: Iterable[str]) -> None:
        """What one layout has shown is not said again for each of the others."""
        told, places, causes = Problems(), set[Where](), set[str]()
        for layout in layouts:
            problems = self.reading(layout).problems
            if all(cause in causes for _, cause in problems):
                continue
            located = self._blamed(layout, problems)
            suffix = (
                "" if layout == self.source.profiles[0] else f" (in profile {layout})"
            )
            for where, cause in located:
                if where not in places and cause not in causes:
                    told.add(where, cause + suffix)
            places.update(where for where, _ in located)
            causes.update(cause for _, cause in problems)
        told.raise_any()

    def _blamed(self, layout: str, problems: Sequence[Problem]) -> list[Problem]:
        read = partial(read_layout, layout=layout, last_check=self._last_check)
        return blamed(self.family, problems, lambda source: read(source).problems)

    def _why_left_out(self, profile: str) -> str | None:
        if every_profile_suits(self.source.heirs_of(profile)):
            return None
        if self._hidden_pegs(profile) and not self._keeping(profile):
            return f"it needs pegs of {self._inherited_peg_size(profile)}"
        try:
            return next((cause for _, cause in self.reading(profile).problems), None)
        except InputError as error:  # a file that only this profile includes
            return str(error)

    def _keeping(self, layout: str) -> tuple[str, ...]:
        """The skin's own picture of pegs takes the place of a profile's, if that is of the same size."""
        path = self._hidden_pegs(layout) if layout != UPRIGHT else ()
        usual = self.source.profiles[0]
        first = self.reading(usual).skin if path and layout != usual else None
        return (
            path
            if first and first.pegs.colours.size == self._inherited_peg_size(layout)
            else ()
        )

    def _hidden_pegs(self, profile: str) -> tuple[str, ...]:
        """The path of the pegs' sprite, if an heir has drawn it and the profile would replace that."""
        path = path_of_pegs(self.source.root)
        if not any(
            node_at(heir, *path, "file") for heir in self.source.heirs_of(profile)
        ):
            return ()
        own = node_at(self.source.root, *path, "file")
        shown = node_at(self.source.in_profile(profile, Problems()), *path, "file")
        return path if own != shown else ()

    def _read_peg_size(self, profile: str) -> Size | None:
        """As the profile has them without the heirs."""
        owners = self.family.generations[: -len(self.source.heirs_of(profile))]
        skin = read_layout(Source(self.family, owners), profile, lambda _skin: ()).skin
        return skin.pegs.colours.size if skin else None


def outline_of(entry: Entry, catalogue: Catalogue, files: set[Path]) -> Outline:
    """A broken skin shows its name, and says more when it is chosen."""
    try:
        family = Family(entry, catalogue, outline=True, files=files)
        source = Source(family)
    except InputError:
        return Outline(entry.name, (entry.name,))
    offers = Reader(Problems()).attempt(Offers, source.root.values.get("offers"), None)
    return Outline(
        source.text("title")[:LONGEST_TITLE] or entry.name, family.lineage, offers
    )


def has_own_icon(entry: Entry, catalogue: Catalogue) -> bool:
    """Whether a user has written one, in it or in a parent. The desktops have their own for shipped skins."""
    family = Family(entry, catalogue, outline=True)
    owners = zip(reversed(family.chain), family.generations, strict=True)
    return any(
        "icon" in written.values and not owner.is_shipped for owner, written in owners
    )
