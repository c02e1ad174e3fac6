"""Finishes the page that `pyxel app2html` writes, with a poster of each skin to show while it loads."""

import base64
import html
import json
import re
from pathlib import Path
from typing import Any

from retro.app.app import App
from retro.app.options import Options
from retro.content.config import Config
from retro.content.graphics.bitmap import Bitmap
from retro.content.graphics.geometry import Size
from retro.content.graphics.png import encode_png
from retro.content.saves.store import Store
from retro.content.skin.schema.model import Skin
from retro.host.defaults import Defaults
from retro.host.painter import Painter

Poster = dict[str, Any]  # as `screen.js` reads it
SHAPES = {"wide": Size(2, 1), "upright": Size(1, 2)}
PARTS = Path(__file__).with_name("page")
SCRIPTS = ("notices.js", "screen.js", "sound.js", "share.js", "input.js", "loading.js")


def poster_of(config: Config, skin: str, profile: str) -> Poster:
    poster: Poster = {}
    for shape, page in SHAPES.items():
        # As in a kiosk, the game's number is hidden, since each visitor will get another.
        options = Options(0, skin, usual_profile=profile, kiosk=True, browser=True, mute=True, monitor=page)
        app = App(config, options, Store())
        scene, shown = app.scene(), app.observe().skin
        if shape == "wide" or shown.is_upright:
            poster[shape] = {"url": data_url(Painter().picture(scene)), "size": scene.size}
    look = shown.theme.list
    return poster | {"bar": f"#{look.selected:06x}", "ground": f"#{look.selected_pen.colour:06x}"}


def data_url(bitmap: Bitmap) -> str:
    return f"data:image/png;base64,{base64.b64encode(encode_png(bitmap)).decode()}"


def finished_page(
    bare: str, skin: Skin, posters: dict[str, Poster], defaults: Defaults, runtime: str | None
) -> str:
    script, launch = re.search(r'<script src="([^"]+)"', bare), re.search(r"launchPyxel\(\{.*\}\)", bare)
    if not (script and launch):
        raise RuntimeError("this pyxel's app2html writes a page that the export does not know")
    first = posters[skin.name.lower()]
    first_url = first["wide"].pop("url")  # it stands in the page itself, to show before any script runs
    settings = {
        "runtime": runtime or script[1],
        "offline": runtime is not None,
        "kiosk": defaults.kiosk,
        "storage": defaults.storage_prefix,
        "skin": skin.name,
        "skins": posters,
    }
    parts = {
        "title": html.escape(skin.title),
        "description": html.escape(
            f"{skin.description or skin.title}. Break the hidden code of coloured pegs."
        ),
        "colour": first["bar"],
        "icon": data_url((skin.icon or skin.pegs.colours).frames[0]),
        "poster": first_url,
        "style": _read("page.css"),
        "settings": json.dumps(settings).replace("<", "\\u003c"),
        "scripts": "\n".join(map(_read, SCRIPTS)),
        "launch": launch[0].replace('gamepad: "enabled"', 'gamepad: "disabled"'),
    }
    return re.sub(r"@@(\w+)@@", lambda found: parts[found[1]], _read("page.html"))


def _read(name: str) -> str:
    return (PARTS / name).read_text("utf-8")
