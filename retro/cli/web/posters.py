"""Pictures of each skin, which the page shows while the game loads."""

import base64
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


def first_picture(
    config: Config, skin: str, defaults: Defaults, shape: str = "wide"
) -> tuple[Bitmap, Skin]:
    """Return a screenshot of the game as it starts, and the skin that was loaded.

    `shape` is "wide" or "upright". The picture is taken in kiosk mode to hide the
    game's number, which differs for each visit.
    """
    options = Options(
        seed=0,
        skin=skin,
        usual_profile=defaults.profile,
        classic=defaults.classic,
        mute=True,
        kiosk=True,
        browser=True,
        monitor=SHAPES[shape],
    )
    app = App(config, options, Store())
    shown = app.observe().skin
    return Painter().picture(app.scene().machine), shown


def poster_of(config: Config, skin: str, defaults: Defaults) -> Poster:
    """Return a skin's loading pictures, wide and upright, and progress bar colours.

    Each picture has a `patch`: an overlay that the page shows if its URL switches
    classic mode the other way from the export's default.
    """
    switched = defaults._replace(classic=not defaults.classic)
    poster: Poster = {}
    for shape in SHAPES:
        picture, shown = first_picture(config, skin, defaults, shape)
        if shape == "wide" or shown.is_upright:
            other, _ = first_picture(config, skin, switched, shape)
            poster[shape] = {
                "url": data_url(picture),
                "patch": data_url(_patch(picture, other)),
                "size": picture.size,
            }
    look = shown.theme.list
    poster["bar"] = f"#{look.selected:06x}"
    poster["ground"] = f"#{look.selected_pen.colour:06x}"
    return poster


def _patch(under: Bitmap, wanted: Bitmap) -> Bitmap:
    """Return `wanted`, made transparent in each row that is the same in `under`."""
    blank = bytes(wanted.size.width)
    pairs = zip(_coloured_rows(under), _coloured_rows(wanted), wanted.rows, strict=True)
    rows = (blank if old == new else row for old, new, row in pairs)
    return Bitmap(rows, wanted.colours)


def _coloured_rows(picture: Bitmap) -> list[str]:
    """Return each pixel row as a string of hex colours, to compare across palettes."""
    names = ["", *(f"{colour:06x}" for colour in picture.colours)]
    return [row.decode("latin-1").translate(names) for row in picture.rows]


def data_url(bitmap: Bitmap) -> str:
    """Return the picture as a PNG `data:` URL."""
    return f"data:image/png;base64,{base64.b64encode(encode_png(bitmap)).decode()}"
