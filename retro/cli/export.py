"""The `export` command, which writes the web version of the game."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from retro.app.output import complain
from retro.cli.arguments import Arguments
from retro.cli.common import config_of, skin_of
from retro.cli.export_report import print_contents, print_next_steps
from retro.cli.web import runtime
from retro.cli.web.home import Home
from retro.cli.web.html import Publishing, finished_page, words_of_page
from retro.cli.web.listing import listing_files
from retro.cli.web.package import APP, NAME, bare_page, package, whole_app, write_files
from retro.cli.web.posters import first_picture, poster_of
from retro.cli.web.site import write_site, zipped
from retro.cli.web.web_bundle import web_app
from retro.cli.web.worker import with_worker
from retro.content.cache import HOME, cache_in
from retro.content.config import Config, load_config
from retro.content.files import is_device
from retro.content.problems import InputError, brief
from retro.content.skin.catalogue import Entry
from retro.content.skin.schema.model import Skin
from retro.host.defaults import Defaults


class _Page(NamedTuple):
    """The finished web page, and the files and facts that go with it."""

    html: str
    loader: str  # the address of the engine's loader
    listing: dict[str, bytes]  # the icons, the link preview and the web manifest
    languages: list[str]  # the codes of the page's languages


def export(arguments: Arguments) -> None:
    """Write the site, and the app for `pyxel play`, into the chosen folder."""
    config = config_of(arguments)
    if config.unknown_names:
        complain(str(config.unknown_names.error()))
    storage_name = _storage_name(arguments.storage)
    first_skin, offered = _choose_skins(arguments, config)
    # Each step loads the skins again, so they are cached in between.
    with TemporaryDirectory() as scratch, cache_in(Path(scratch)):
        skin = skin_of(config, first_skin, arguments.profile)
        engine = runtime.runtime_files(arguments.runtime) if arguments.runtime else {}
        home = Home(config, skin.name, offered)
        defaults = Defaults(
            profile=skin.profile,
            kiosk=bool(arguments.kiosk),
            classic=bool(arguments.classic) or config.merged.classic,
            name=storage_name,
            wav_levels=home.wav_levels,
        )
        publishing = Publishing(
            fixed_language=config.fixed_language,
            url=arguments.url or "",
            runtime=runtime.loader_among(engine),
        )
        page = _make_page(home, skin, defaults, publishing)
    site = with_worker(page.html, page.loader, page.listing, engine)
    downloads = {APP: package(whole_app(home.files), defaults)}
    if arguments.zip:
        downloads[f"{NAME}.zip"] = zipped(site)
    folder = Path(arguments.out)
    write_site(folder, site | downloads)
    print_contents(skin, home, defaults, page.languages, config.fixed_language)
    print_next_steps(folder, list(site), list(downloads))


def _storage_name(name: str | None) -> str:
    """Validate and return the value of --name, or return "" if it was not given."""
    if name is None:
        return ""
    if not re.fullmatch(r"\w[\w.-]{0,39}", name):
        advice = "use up to 40 letters, digits, - . and _"
        raise InputError(f"--name: '{brief(name)}' will not do; {advice}")
    if is_device(name):
        raise InputError(f"--name: '{name}' will not do; Windows keeps it for a device")
    return name


def _choose_skins(arguments: Arguments, config: Config) -> tuple[str, list[Entry]]:
    """Return the name of the skin to start in, and the entries of all skins to export.

    The skin that was played last is ignored, so that an export can be repeated.
    A skin that the options name is added to the catalogue.
    """
    catalogue = config.catalogue
    only = [catalogue.find(name) for name in arguments.only or ()]
    first = [] if arguments.skin is None else [catalogue.find(arguments.skin)]
    for entry in only + first:
        catalogue.add(entry)
    if not only:
        return arguments.skin or config.default_skin, catalogue.entries
    offered = list(dict.fromkeys(only))
    if first and first[0] not in offered:
        raise InputError(f"--skin {arguments.skin} is not among the skins of --only")
    usual = catalogue.named(config.default_skin)
    if usual is None or usual not in offered:
        usual = offered[0]
    return arguments.skin or usual.name, offered


def _make_page(
    home: Home, skin: Skin, defaults: Defaults, publishing: Publishing
) -> _Page:
    """Build the web page from the export's own copy of the game directory.

    Using that copy makes the page's pictures and texts match what a visitor will get.
    """
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        write_files(folder / HOME, home.files)
        config = load_config(folder / HOME)
        config.catalogue.keep_only(home.skins)  # a parent is there only to be extended
        app = package(web_app(folder, config, home.page_files), defaults)
        bare = bare_page(app)
        posters = {
            name.lower(): poster_of(config, name, defaults) for name in home.skins
        }
        preview, shown = first_picture(config, skin.name, defaults)
        words = words_of_page(config, skin.name)
        languages = list(config.languages.codes())
    html, loader = finished_page(
        bare,
        skin=shown,
        posters=posters,
        defaults=defaults,
        publishing=publishing,
        words=words,
    )
    listing = listing_files(shown, publishing.language, preview)
    return _Page(html, loader, listing, languages)
