"""Starts the game from an exported .pyxapp, under `pyxel play`."""

import sys
from pathlib import Path

from retro.app.app import App
from retro.app.output import Output
from retro.content.cache import HOME
from retro.content.config import find_game_directory, load_config
from retro.content.saves.store import FolderStore
from retro.host.defaults import defaults_in
from retro.host.desktop import launcher, renewal
from retro.host.desktop.monitor import Monitor, NoDisplay
from retro.host.desktop.signals import stop_signals
from retro.host.desktop.window import WindowOptions


def main(folder: Path) -> None:
    """Run the exported game that pyxel has unpacked into this folder."""
    defaults = defaults_in(folder)
    config = load_config(folder / HOME)
    monitor = Monitor(keeps_awake=defaults.kiosk)
    handover = renewal.read_handover()
    store = FolderStore(find_game_directory() / "exported" / defaults.name)
    options = defaults.options()._replace(monitor=monitor.size)
    app = App(config, options, store, handover.app)
    try:
        monitor.require()
    except NoDisplay as error:
        sys.exit(f"retropegs: {error}")
    with stop_signals() as signals:
        window = WindowOptions(monitor, signals, handover)
        launcher.play(app, config, Output([sys.stdout]), window, launcher.Renewal())
