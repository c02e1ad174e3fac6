"""Makes the page's link preview image, home-screen icons and web app manifest."""

import json

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.geometry import Size
from retro.content.graphics.png import encode_png
from retro.content.skin.schema.model import Skin

PREVIEW = "preview.png"
PREVIEW_SIZE = Size(1200, 630)
ICON_SIDES = (192, 512)
ICON_SHARE = 0.7  # of its side, since a phone cuts the corners off


def listing_files(skin: Skin, language: str, poster: Bitmap) -> dict[str, bytes]:
    """Return the icons, the preview and the web manifest, by name."""
    ground = skin.theme.list.selected
    icons = {f"icon-{side}.png": side for side in ICON_SIDES}
    manifest = {
        "name": skin.title,
        "lang": language,
        "start_url": ".",  # without one, Chromium does not offer to install the page
        "display": "standalone",
        "background_color": "#000000",
        "theme_color": f"#{ground:06x}",
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png"}
            for name, side in icons.items()
        ],
    }
    pictures = {
        name: centred(skin.icon_or_peg, Size(side, side), ground, ICON_SHARE)
        for name, side in icons.items()
    }
    pictures[PREVIEW] = centred(poster, PREVIEW_SIZE, Colour(0), share=1)
    files = {name: encode_png(picture) for name, picture in pictures.items()}
    files["manifest.json"] = json.dumps(manifest, indent=1).encode()
    return files


def centred(picture: Bitmap, size: Size, ground: Colour, share: float) -> Bitmap:
    """Return the picture scaled by a whole number, on a background of `size`.

    The picture is centred, and takes at most the fraction `share` of the width and
    height. `ground` is the background colour. A picture that is too large is not
    shrunk: the background grows instead, in the same proportions.
    """
    across = size.width / picture.size.width
    down = size.height / picture.size.height
    scale = min(across, down) * share
    if scale < 1:
        size = Size(int(size.width / scale) + 1, int(size.height / scale) + 1)
    zoom = max(1, int(scale))
    picture = picture.stretched(Size(zoom, zoom))
    colours = (*picture.colours[:254], ground)
    fill = bytes([len(colours)])
    rows = [row.replace(b"\0", fill).center(size.width, fill) for row in picture.rows]
    blank = [fill * size.width] * (size.height - len(rows))
    above = len(blank) // 2
    return Bitmap([*blank[:above], *rows, *blank[above:]], colours)
