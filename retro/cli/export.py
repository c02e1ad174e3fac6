"""`export`: the web version."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from retro.app.saves import default_skin
from retro.cli.arguments import Arguments
from retro.cli.common import config_of, skin_of
from retro.cli.web import runtime
from retro.cli.web.home import Home
from retro.cli.web.html import (
    Publishing,
    finished_page,
    first_picture,
    poster_of,
    with_worker,
    words_of_page,
)
from retro.cli.web.listing import listing_files
from retro.cli.web.package import APP, NAME, bare_page, package, whole_app, write_files
from retro.cli.web.site import write_site, zipped
from retro.cli.web.web_bundle import web_app
from retro.content.cache import HOME, cache_in
from retro.content.config import Config, load_config
from retro.content.files import is_device
from retro.content.problems import InputError, brief
from retro.content.skin.catalogue import Entry
from retro.content.skin.schema.model import Skin
from retro.host.defaults import Defaults


def export(arguments: Arguments) -> None:
    config, folder, name = (
        config_of(arguments),
        Path(arguments.out),
        arguments.storage or "",
    )
    if arguments.storage is not None and not re.fullmatch(r"\w[\w.-]{0,39}", name):
        raise InputError(
            f"--name: '{brief(name)}' will not do; use up to 40 letters, digits, - . and _"
        )
    if is_device(name):
        raise InputError(f"--name: '{name}' will not do; Windows keeps it for a device")
    first, offered = _skins(arguments, config)
    with (
        TemporaryDirectory() as scratch,
        cache_in(Path(scratch)),
    ):  # each step loads the skins again
        skin = skin_of(config, first, arguments.profile)
        files = runtime.runtime_files(arguments.runtime) if arguments.runtime else {}
        home = Home(config, skin.name, offered)
        defaults = Defaults(skin.profile, bool(arguments.kiosk), name, home.wav_levels)
        publishing = Publishing(
            config.fixed_language,
            arguments.url or "",
            runtime.LOADER if files else None,
        )
        files = with_worker(*_page(home, skin, defaults, publishing), files)
    archive = {f"{NAME}.zip": zipped(files)} if arguments.zip else {}
    files |= {APP: package(whole_app(home.files), defaults), **archive}
    write_site(folder, files)
    print(f"Wrote {folder / 'index.html'} and {', '.join([APP, *archive])}")


def _skins(arguments: Arguments, config: Config) -> tuple[str | None, list[Entry]]:
    """The one to start in, if that is not the default, and all that are offered."""
    catalogue = config.catalogue
    given = [
        catalogue.find(name)
        for name in (*(arguments.only or ()), arguments.skin)
        if name is not None
    ]
    for entry in given:
        catalogue.add(entry)
    if not arguments.only:
        return arguments.skin, catalogue.entries
    offered = list(dict.fromkeys(given[: len(arguments.only)]))
    if given[-1] not in offered:
        raise InputError(f"--skin {arguments.skin} is not among the skins of --only")
    usual = catalogue.named(default_skin(config, config.store))
    return arguments.skin or (usual if usual in offered else offered[0]).name, offered


def _page(
    home: Home, skin: Skin, defaults: Defaults, publishing: Publishing
) -> tuple[str, str, dict[str, bytes]]:
    """The page, its loader, and the files that list it elsewhere."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        write_files(folder / HOME, home.files)
        config = load_config(folder / HOME)
        config.catalogue.keep_only(home.skins)  # a parent is there only to be extended
        bare = bare_page(package(web_app(folder, config, home.page_files), defaults))
        posters = {
            name.lower(): poster_of(config, name, defaults.profile)
            for name in home.skins
        }
        preview, shown = first_picture(config, skin.name, defaults.profile)
        words = words_of_page(config, skin.name)
    page, loader = finished_page(bare, shown, posters, defaults, publishing, words)
    return page, loader, listing_files(shown, publishing.language, preview)
