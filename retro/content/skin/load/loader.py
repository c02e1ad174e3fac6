"""Loads and checks a skin, in each of the layouts that it can have."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path

from retro.content.graphics.geometry import Size
from retro.content.problems import InputError, Problem, Problems, Where
from retro.content.skin.catalogue import Catalogue, Entry
from retro.content.skin.check import checks
from retro.content.skin.check.blame import blamed
from retro.content.skin.load.family import Family, ParsedFiles
from retro.content.skin.load.inheritance import every_profile_suits, path_of_pegs
from retro.content.skin.load.reading import Check, Reading, no_check, read_layout
from retro.content.skin.load.source import Source
from retro.content.skin.names import UPRIGHT, Outline
from retro.content.skin.schema.model import Offers, Skin
from retro.content.yaml.nodes import node_at
from retro.content.yaml.schema import Reader

LONGEST_TITLE = 40


class Loader:
    """Loads the layouts of one skin, each when it is first needed.

    A layout is a profile (a screen size), or the upright layout for tall screens. An
    inherited layout that does not work with the skin's changes is left out. Other
    problems raise InputError. `files` and `parsed` are passed on to `Family`.
    """

    def __init__(
        self,
        entry: Entry,
        catalogue: Catalogue,
        last_check: Check,
        files: set[Path] | None = None,
        parsed: ParsedFiles | None = None,
    ) -> None:
        self.family = Family(entry, catalogue, files=files, parsed=parsed)
        self.source = Source(self.family)
        self._last_check = last_check
        self._readings: dict[str, Reading] = {}
        self._inherited_peg_size = cache(self._read_inherited_peg_size)

    @cached_property
    def left_out(self) -> dict[str, str]:
        """The inherited profiles that the skin cannot use, each with the reason.

        The first profile is left out only if another was made for pegs of the skin's
        size.
        """
        first, *others = self.source.profiles
        reasons = {}
        for name in others:
            if reason := self._why_left_out(name):
                reasons[name] = reason
        kept = [name for name in others if name not in reasons]
        pegs_fit_another = any(self._kept_pegs(name) for name in kept)
        reason = self._why_left_out(first) if pegs_fit_another else None
        return {first: reason, **reasons} if reason else reasons

    @property
    def profiles(self) -> tuple[str, ...]:
        """The names of the profiles that the skin can use."""
        return tuple(name for name in self.source.profiles if name not in self.left_out)

    @property
    def notes(self) -> list[str]:
        """The remarks for the skin's author that do not stop the skin from loading."""
        notes = [
            f"profile {name} is left out: {reason}"
            for name, reason in self.left_out.items()
        ]
        if self.source.has_upright and self.upright is None:
            reason = "it was not made for your changes"
            notes.append(f"the upright layout is left out: {reason}")
        notes += dict.fromkeys(
            note for name in self.profiles for note in self.reading(name).notes
        )
        return [*notes, *self.source.upgrade.notes, *self.source.retired_notes]

    def load(self, profile: str) -> Skin:
        """Return the skin in one layout, or raise InputError with its problems.

        A profile in `left_out` can be loaded too, if it has no problems.
        """
        self._raise_any([profile])
        skin = self.reading(profile).skin
        assert skin
        return skin._replace(profiles=self.profiles)

    @cached_property
    def upright(self) -> Skin | None:
        """The skin in its layout for tall screens, or None if it has no usable one."""
        wide = self.load(self.profiles[0])
        if not self.source.has_upright:
            return None
        is_inherited = bool(self.source.heirs_of(UPRIGHT))
        if is_inherited and not self.source.upright_suits_heirs():
            return None
        reading = self.reading(UPRIGHT)
        problems = reading.problems
        if reading.skin:
            problems += _lost_by_turning(wide, reading.skin)
        self._readings[UPRIGHT] = reading._replace(problems=problems)
        if problems and is_inherited:
            return None
        return self.load(UPRIGHT)

    def check(self) -> tuple[str, ...]:
        """Load every layout that suits the skin, and return their names."""
        self._raise_any(self.profiles)
        return (*self.profiles, UPRIGHT) if self.upright else self.profiles

    def reading(self, layout: str) -> Reading:
        """Read a layout, with caching. Its problems are returned and not raised."""
        if layout not in self._readings:
            self._readings[layout] = read_layout(
                self.source, layout, self._last_check, self._kept_pegs(layout)
            )
        return self._readings[layout]

    def _raise_any(self, layouts: Iterable[str]) -> None:
        """Raise InputError if these layouts have problems, listing each only once."""
        told = Problems()
        seen_places: set[Where] = set()
        seen_causes: set[str] = set()
        for layout in layouts:
            problems = self.reading(layout).problems
            if all(cause in seen_causes for _, cause in problems):
                continue
            located = self._blamed(layout, problems)
            is_first = layout == self.source.profiles[0]
            suffix = "" if is_first else f" (in profile {layout})"
            for where, cause in located:
                if where not in seen_places and cause not in seen_causes:
                    told.add(where, cause + suffix)
            seen_places.update(where for where, _ in located)
            seen_causes.update(cause for _, cause in problems)
        told.raise_any()

    def _blamed(self, layout: str, problems: Sequence[Problem]) -> list[Problem]:
        """Return a layout's problems, each at the skin's own line that causes it."""

        def problems_of(source: Source) -> Sequence[Problem]:
            return read_layout(source, layout, self._last_check).problems

        return blamed(self.family, problems, problems_of)

    def _why_left_out(self, profile: str) -> str | None:
        if every_profile_suits(self.source.heirs_of(profile)):
            return None
        if self._hidden_pegs(profile) and not self._kept_pegs(profile):
            return f"it needs pegs of {self._inherited_peg_size(profile)}"
        try:
            problems = self.reading(profile).problems
        except InputError as error:  # a file that only this profile includes
            return str(error)
        if not problems:
            return None
        _, cause = problems[0]
        return cause

    def _kept_pegs(self, layout: str) -> tuple[str, ...]:
        """Return the key path of the skin's own pegs, if this layout should use them.

        An inherited profile uses the skin's pegs in place of its own if both have the
        same size. Otherwise the path is empty.
        """
        path = () if layout == UPRIGHT else self._hidden_pegs(layout)
        first = self.source.profiles[0]
        if not path or layout == first:
            return ()
        skin = self.reading(first).skin
        if skin and skin.pegs.colours.size == self._inherited_peg_size(layout):
            return path
        return ()

    def _hidden_pegs(self, profile: str) -> tuple[str, ...]:
        """Return the key path of the skin's own pegs, if this profile overrides them.

        Only an inherited profile counts. Otherwise the path is empty.
        """
        path = path_of_pegs(self.source.root)
        heirs = self.source.heirs_of(profile)
        if not any(node_at(heir, *path, "file") for heir in heirs):
            return ()
        own = node_at(self.source.root, *path, "file")
        shown = node_at(self.source.in_profile(profile, Problems()), *path, "file")
        return path if own != shown else ()

    def _read_inherited_peg_size(self, profile: str) -> Size | None:
        """Return the size of a profile's pegs before any child skin changes them."""
        heirs = self.source.heirs_of(profile)
        owners = self.family.generations[: -len(heirs)]
        skin = read_layout(Source(self.family, owners), profile, no_check).skin
        return skin.pegs.colours.size if skin else None


def _lost_by_turning(wide: Skin, upright: Skin) -> tuple[Problem, ...]:
    """Return the problems of rules that the `wide` layout shows but `upright` cannot.

    A game under such rules could not go on after the screen is rotated.
    """
    return tuple(
        fault
        for name in wide.shown_rules
        if name not in upright.shown_rules
        for fault in checks.rules_faults(upright, wide.all_rules[name])
    )


def outline_of(entry: Entry, catalogue: Catalogue, files: set[Path]) -> Outline:
    """Return a skin's title, ancestry and supported rules, without fully loading it.

    This is enough for a menu. A broken skin gets its name as its title, and its errors
    are reported only when it is chosen.
    """
    try:
        family = Family(entry, catalogue, outline=True, files=files)
        source = Source(family)
    except InputError:
        return Outline(entry.name, (entry.name,))
    title = source.text("title")[:LONGEST_TITLE] or entry.name
    offers = Reader(Problems()).attempt(Offers, source.root.values.get("offers"), None)
    return Outline(title, family.lineage, offers)


def has_own_icon(entry: Entry, catalogue: Catalogue) -> bool:
    """Return whether a user has given the skin, or an ancestor of it, an icon.

    The desktops have their own icons for shipped skins.
    """
    family = Family(entry, catalogue, outline=True)
    owners = zip(reversed(family.chain), family.generations, strict=True)
    return any(
        "icon" in written.values and not owner.is_shipped for owner, written in owners
    )
