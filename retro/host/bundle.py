"""Where an exported .pyxapp starts, under `pyxel play`."""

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
    defaults = defaults_in(folder)
    config, monitor = load_config(folder / HOME), Monitor(keeps_awake=defaults.kiosk)
    handover = renewal.read_handover()
    saved = find_game_directory() / "exported" / defaults.name
    store = FolderStore(saved)
    app = App(
        config, defaults.options()._replace(monitor=monitor.size), store, handover.app
    )
    try:
        monitor.require()
    except NoDisplay as error:
        sys.exit(f"retropegs: {error}")
    with stop_signals() as signals:
        window = WindowOptions(monitor, signals, handover)
        launcher.play(app, config, Output([sys.stdout]), window, launcher.Renewal())
