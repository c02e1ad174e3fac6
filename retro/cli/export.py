"""`export`: the web version."""

from pathlib import Path

from retro.cli.arguments import Arguments
from retro.cli.common import config_of, skin_of
from retro.cli.web import runtime
from retro.cli.web.home import Home
from retro.cli.web.package import NAME, package
from retro.cli.web.page import finished_page
from retro.cli.web.site import write_site, zipped
from retro.host.bundle import Defaults


def export(arguments: Arguments) -> None:
    config, folder, kiosk = config_of(arguments), Path(arguments.out), bool(arguments.kiosk)
    skin = skin_of(config, arguments.skin, arguments.profile)
    if arguments.skin:
        config.catalogue.add(config.catalogue.find(arguments.skin))
    files = runtime.runtime_files(arguments.runtime) if arguments.runtime else {}
    home = Home(config, skin.name)
    app, bare_page = package(home.files, Defaults(skin.profile, kiosk, home.largest, home.wav_levels))
    page = finished_page(
        bare_page, skin, home.largest, kiosk=kiosk, runtime=runtime.LOADER if files else None
    )
    files["index.html"] = page.encode()
    archive = {f"{NAME}.zip": zipped(files)} if arguments.zip else {}
    files |= {f"{NAME}.pyxapp": app, **archive}
    write_site(folder, files)
    print(f"Wrote {folder / 'index.html'} and {', '.join([f'{NAME}.pyxapp', *archive])}")
