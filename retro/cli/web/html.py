"""Finishes the page that `pyxel app2html` writes, with a poster of each skin to show while it loads."""

import base64
import html
import json
import re
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urljoin

from retro.app.app import App
from retro.app.options import Options
from retro.app.screen.library import SkinLibrary
from retro.cli.web.listing import PREVIEW
from retro.cli.web.runtime import MODULE, PYODIDE_FILES, SERVED_MODULE
from retro.content.config import Config
from retro.content.graphics.bitmap import Bitmap
from retro.content.graphics.geometry import Size
from retro.content.graphics.png import encode_png
from retro.content.language import ENGLISH, Language
from retro.content.saves.store import Store
from retro.content.skin.schema.model import Skin
from retro.content.templates import forms_of
from retro.host.defaults import Defaults
from retro.host.painter import Painter

Poster = dict[str, Any]  # as `screen.js` reads it
SHAPES = {"wide": Size(2, 1), "upright": Size(1, 2)}
PARTS = Path(__file__).with_name("page")
SCRIPTS = (
    "words",
    "history",
    "notices",
    "screen",
    "sound",
    "share",
    "storage",
    "offline",
    "input",
    "loading",
)


class Publishing(NamedTuple):
    fixed_language: str | None  # or else the page follows the browser
    url: str  # of the page, if it is known
    runtime: str | None  # the loader's path, if the site has its own

    @property
    def language(self) -> str:
        return self.fixed_language or ENGLISH


def first_picture(
    config: Config, skin: str, profile: str, shape: str = "wide"
) -> tuple[Bitmap, Skin]:
    """As in a kiosk, the game's number is hidden, since each visitor will get another."""
    options = Options(
        0, skin, usual_profile=profile, kiosk=True, browser=True, monitor=SHAPES[shape]
    )
    app = App(config, options._replace(mute=True), Store())
    shown = app.observe().skin
    return Painter().picture(
        app.scene()._replace(size=shown.game.size)
    ), shown  # without the strip


def poster_of(config: Config, skin: str, profile: str) -> Poster:
    poster: Poster = {}
    for shape in SHAPES:
        picture, shown = first_picture(config, skin, profile, shape)
        if shape == "wide" or shown.is_upright:
            poster[shape] = {"url": data_url(picture), "size": picture.size}
    look = shown.theme.list
    return poster | {
        "bar": f"#{look.selected:06x}",
        "ground": f"#{look.selected_pen.colour:06x}",
    }


def words_of_page(config: Config, skin: str) -> dict[str, dict[str, str]]:
    """By language, since the page may have to speak before the game has loaded."""
    entry, words = config.catalogue.find(skin), {}
    library = SkinLibrary(config.catalogue, Language())
    english = library.load(entry, library.profiles(entry)[0])
    for code in config.languages.codes():
        texts = config.languages.load(code).texts(library.outline(entry).lineage)
        own = english.phrases.page._asdict() | {"ok": english.theme.message.ok}
        words[code] = {
            key: forms_of(texts.get(text, text))[-1] for key, text in own.items()
        }
    return words


def data_url(bitmap: Bitmap) -> str:
    return f"data:image/png;base64,{base64.b64encode(encode_png(bitmap)).decode()}"


def finished_page(
    bare: str,
    skin: Skin,
    posters: dict[str, Poster],
    defaults: Defaults,
    publishing: Publishing,
    words: dict[str, dict[str, str]],
) -> tuple[str, str]:
    """The page, and the address of the engine's loader."""
    script, launch = (
        re.search(r'<script src="([^"]+)"', bare),
        re.search(r"launchPyxel\(\{.*\}\)", bare),
    )
    if not (script and launch):
        raise RuntimeError(
            "this pyxel's app2html writes a page that the export does not know"
        )
    first = posters[skin.name.lower()]
    first_url = first["wide"].pop(
        "url"
    )  # it stands in the page itself, to show before any script runs
    settings = {
        "runtime": publishing.runtime or script[1],
        "offline": publishing.runtime is not None,
        "url": publishing.url,
        "kiosk": defaults.kiosk,
        "storage": defaults.storage_prefix,
        "skin": skin.name,
        "skins": posters,
        "words": words,
        "language": publishing.fixed_language,
    }
    description = (
        f"{skin.description or skin.title}. Break the hidden code of coloured pegs."
    )
    parts = {
        "title": html.escape(skin.title),
        "description": html.escape(description),
        "language": html.escape(publishing.language),
        "preview": html.escape(urljoin(publishing.url, PREVIEW)),
        "colour": first["bar"],
        "icon": data_url(skin.icon_or_peg),
        "poster": first_url,
        "style": _read("page.css"),
        "settings": json.dumps(settings).replace("<", "\\u003c"),
        "scripts": "\n".join(_read(f"{name}.js") for name in SCRIPTS),
        "launch": launch[0].replace('gamepad: "enabled"', 'gamepad: "disabled"'),
    }
    page = re.sub(r"@@(\w+)@@", lambda found: parts[found[1]], _read("page.html"))
    return page, publishing.runtime or script[1]


def with_worker(
    page: str, loader: str, extras: dict[str, bytes], engine: dict[str, bytes]
) -> dict[str, bytes]:
    """The site's files, with the service worker that keeps them. `engine` is empty without --runtime."""
    digests = {
        name: base64.b64encode(sha256(data).digest()).decode()
        for name, data in engine.items()
    }
    checksums = {name: f"sha256-{digest}" for name, digest in digests.items()}
    engine_id = sha256(ascii((loader, checksums)).encode()).hexdigest()[:16]
    version = sha256(f"{engine_id}{page}".encode()).hexdigest()[:16]
    settings = {
        "version": version,
        "engine": engine_id,
        "loader": loader,
        "checksums": checksums,
    }
    lists = {
        "extras": list(extras),
        "pyodide": [*PYODIDE_FILES, SERVED_MODULE if engine else MODULE],
    }
    worker = _read("worker.js").replace("@@settings@@", json.dumps(settings | lists))
    own = {
        "index.html": f"{page}<!-- {version} -->\n".encode(),
        "worker.js": worker.encode(),
    }
    return engine | extras | own


def _read(name: str) -> str:
    return (PARTS / name).read_text("utf-8")
