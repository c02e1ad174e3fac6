"""PNG files of every kind, and the files that are refused in their place."""

import io
import os
import random
import struct
import zlib

import pytest
from PIL import Image

from tests.support.driver import Driver, write

HEAD = "format: 1\nextends: win31\nprofiles: null\n"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes among files")
def test_a_pipe_is_refused(problems, skin):
    os.mkfifo(skin(HEAD).with_name("pipe.png"))
    assert "not a regular file" in problems(HEAD + "icon: {file: pipe.png}")


def test_a_huge_picture_is_refused(problems, skin):
    folder = skin(HEAD).parent
    write(
        folder / "huge.png",
        b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR" + struct.pack(">IIB4x", 50_000, 50_000, 8),
    )
    assert "past the limit" in problems(HEAD + "icon: {file: huge.png}")


def interlaced(image):
    """Return an RGB image as an interlaced PNG, which Pillow cannot write."""
    passes = (
        (0, 0, 8, 8),
        (4, 0, 8, 8),
        (0, 4, 4, 8),
        (2, 0, 4, 4),
        (0, 2, 2, 4),
        (1, 0, 2, 2),
        (0, 1, 1, 2),
    )
    rows = (
        b"\0"
        + b"".join(
            bytes(image.getpixel((x, y))) for x in range(left, image.width, across)
        )
        for left, top, across, down in passes
        for y in range(top, image.height, down)
    )
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *image.size, 8, 2, 0, 0, 1),
        b"IDAT": zlib.compress(b"".join(rows)),
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(b)) + name + b + bytes(4) for name, b in chunks.items()
    )


def speckled(mode):
    """Return a small image of three colours, one of them transparent."""
    chance = random.Random(2)
    colours = [(9, 80, 200, 255), (250, 240, 7, 255), (0, 0, 0, 0)]
    image = Image.new("RGBA", (13, 11))
    image.putdata([chance.choice(colours) for _ in range(13 * 11)])
    return image.quantize(4) if mode == "P" else image.convert(mode)


def as_png(image):
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "interlaced"])
def test_every_kind_of_png_paints_as_pillow_reads_it(skin, mode):
    if mode == "interlaced":
        image = speckled("RGB")
        data = interlaced(image)
    else:
        image = speckled(mode)
        data = as_png(image)
    style = "[{fill: red}, {area: [0, 0, 13, 11], sprite: {file: 'art\\a.png'}}]"
    file = skin(f"{HEAD}game: {{style: {style}}}")
    write(file.parent / "Art/A.PNG", data)
    red = Image.new("RGBA", image.size, "red")
    expected = Image.alpha_composite(red, image.convert("RGBA")).convert("RGB")
    painted = Driver("--skin mine").picture().crop((0, 0, 13, 11))
    assert painted.tobytes() == expected.tobytes()


@pytest.mark.parametrize("kind", ["BMP", "GIF", "JPEG"])
def test_another_kind_of_picture_is_named(problems, skin, kind):
    Image.new("RGB", (4, 4)).save(skin(HEAD).with_name("a.png"), kind)
    message = problems(HEAD + "icon: {file: a.png}")
    assert f"it is a {kind} picture, not a PNG file; save it as PNG" in message
