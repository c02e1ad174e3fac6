"""A snapshot of a shell's open windows, which another shell can restore."""

from typing import NamedTuple

from retro.content.saves.choices import KeptWindow
from retro.ui.messages import Message
from retro.ui.windows.window import Placement, Program


class Arrangement(NamedTuple):
    """A snapshot of a shell's open windows, help history and message box."""

    windows: tuple[Placement, ...] = ()
    topics: tuple[str, ...] = ()  # the trail through the help
    message: Message | None = None

    def of(self, *programs: Program) -> "Arrangement":
        """Return a copy with only these programs' windows, and no dialog."""
        windows = tuple(
            window
            for window in self.windows
            if window.program in programs and not window.is_dialog
        )
        return Arrangement(windows, self.topics if "help" in programs else ())

    def without_game_places(self) -> "Arrangement":
        """Return a copy with no dialogs, and the game windows' geometry reset.

        The game's windows will then open at their default positions and sizes.
        """
        kept = self.of("desktop", "game", "help")
        windows = []
        for window in kept.windows:
            if window.program == "game":
                window = window._replace(kept=KeptWindow(), maximised=False)
            windows.append(window)
        return kept._replace(windows=tuple(windows))
