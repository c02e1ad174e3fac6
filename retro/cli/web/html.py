"""Builds the game's web page from the minimal page that `pyxel app2html` writes."""

import html
import json
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from retro.app.screen.library import SkinLibrary
from retro.cli.web.listing import PREVIEW
from retro.cli.web.posters import Poster, data_url
from retro.cli.web.runtime import PUBLIC_LOADER
from retro.content.config import Config
from retro.content.language import ENGLISH, Language
from retro.content.skin.schema.model import Skin
from retro.content.templates import forms_of
from retro.host.defaults import Defaults

PARTS = Path(__file__).with_name("page")
# These are joined into one script, in this order, and so share their names.
SCRIPTS = (
    "words",
    "history",
    "notices",
    "label",
    "screen",
    "sound",
    "share",
    "storage",
    "offline",
    "game",
    "input",
    "loading",
)


class Publishing(NamedTuple):
    """How and where the page is to be published."""

    fixed_language: str | None  # or else the page follows the browser
    url: str  # of the page, if it is known
    runtime: str | None  # the loader's path, if the site has its own

    @property
    def language(self) -> str:
        """The language that the page declares before any script has run."""
        return self.fixed_language or ENGLISH


def words_of_page(config: Config, skin: str) -> dict[str, dict[str, str]]:
    """Return the page's own phrases, by language and then by key.

    They are written into the page, which may show them before the game has loaded.
    """
    entry = config.catalogue.find(skin)
    library = SkinLibrary(config.catalogue, Language())
    english = library.load(entry, library.profiles(entry)[0])
    phrases = english.phrases.page._asdict() | {"ok": english.theme.message.ok}
    words = {}
    for code in config.languages.codes():
        texts = config.languages.load(code).texts(library.outline(entry).lineage)
        words[code] = {
            key: forms_of(texts.get(text, text))[-1] for key, text in phrases.items()
        }
    return words


def finished_page(
    bare: str,
    *,
    skin: Skin,
    posters: dict[str, Poster],
    defaults: Defaults,
    publishing: Publishing,
    words: dict[str, dict[str, str]],
) -> tuple[str, str]:
    """Fill in the template `page.html`. Return the HTML and the URL of pyxel.js."""
    launch = _launch_in(bare)
    loader = publishing.runtime or PUBLIC_LOADER
    first_poster = posters[skin.name.lower()]
    # This picture moves into the page itself, to show before any script runs.
    first_url = first_poster["wide"].pop("url")
    settings = {
        "runtime": loader,
        "offline": publishing.runtime is not None,
        "url": publishing.url,
        "kiosk": defaults.kiosk,
        "classic": defaults.classic,
        "storage": defaults.storage_prefix,
        "skin": skin.name,
        "skins": posters,
        "words": words,
        "language": publishing.fixed_language,
    }
    about = skin.description or skin.title
    parts = {
        "title": html.escape(skin.title),
        "description": html.escape(f"{about}. Break the hidden code of coloured pegs."),
        "language": html.escape(publishing.language),
        "preview": html.escape(urljoin(publishing.url, PREVIEW)),
        "colour": first_poster["bar"],
        "icon": data_url(skin.icon_or_peg),
        "poster": first_url,
        "style": read_part("page.css"),
        "settings": json.dumps(settings).replace("<", "\\u003c"),
        "scripts": "\n".join(read_part(f"{name}.js") for name in SCRIPTS),
        "launch": launch.replace('gamepad: "enabled"', 'gamepad: "disabled"'),
    }
    page = re.sub(r"@@(\w+)@@", lambda found: parts[found[1]], read_part("page.html"))
    return page, loader


def read_part(name: str) -> str:
    """Return the text of a file in the folder `page`."""
    return (PARTS / name).read_text("utf-8")


def _launch_in(bare: str) -> str:
    """Extract the JavaScript `launchPyxel` call from the page that pyxel wrote."""
    launch = re.search(r"launchPyxel\(\{.*\}\)", bare)
    if launch is None:
        raise RuntimeError(
            "this pyxel's app2html writes a page that the export does not know"
        )
    return launch[0]
