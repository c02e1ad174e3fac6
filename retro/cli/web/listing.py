"""The files beside the page that show it elsewhere: in a link's preview, and on a phone's home screen."""

import json

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.geometry import Size
from retro.content.graphics.png import encode_png
from retro.content.skin.schema.model import Skin

PREVIEW = "preview.png"
PREVIEW_SIZE, ICON_SIDES = Size(1200, 630), (192, 512)
ICON_SHARE = 0.7  # of its side, since a phone cuts the corners off


def listing_files(skin: Skin, language: str, poster: Bitmap) -> dict[str, bytes]:
    ground, icon = skin.theme.list.selected, skin.icon_or_peg
    icons = {f"icon-{side}.png": side for side in ICON_SIDES}
    manifest = {  # without a start_url, a home screen starts it at the address that was added
        "name": skin.title,
        "lang": language,
        "display": "standalone",
        "background_color": "#000000",
        "theme_color": f"#{ground:06x}",
        "icons": [
            {"src": name, "sizes": f"{n}x{n}", "type": "image/png"}
            for name, n in icons.items()
        ],
    }
    pictures = {
        name: centred(icon, Size(side, side), ground, ICON_SHARE)
        for name, side in icons.items()
    }
    pictures[PREVIEW] = centred(poster, PREVIEW_SIZE, Colour(0), 1)
    files = {name: encode_png(picture) for name, picture in pictures.items()}
    return files | {"manifest.json": json.dumps(manifest, indent=1).encode()}


def centred(picture: Bitmap, size: Size, ground: Colour, share: float) -> Bitmap:
    """Enlarged by a whole number, on a ground of that size or, for a large picture, of that shape."""
    room = (
        min(size.width / picture.size.width, size.height / picture.size.height) * share
    )
    if room < 1:
        size = Size(*(int(side / room) + 1 for side in size))
    picture = picture.stretched(Size(max(1, int(room)), max(1, int(room))))
    colours = (*picture.colours[:254], ground)
    fill = bytes([len(colours)])
    rows = [row.replace(b"\0", fill).center(size.width, fill) for row in picture.rows]
    above = (size.height - len(rows)) // 2
    blank = [fill * size.width] * (size.height - len(rows))
    return Bitmap([*blank[:above], *rows, *blank[above:]], colours)
