"""Draws a picture into pyxel's own OpenGL window, at any scale.

pyxel cannot shrink its screen, enlarges it unevenly, and paints grey margins. So the
picture is drawn here instead. `pyxel.flip` then only swaps the buffers, because an
empty scissor rectangle discards pyxel's own drawing.
"""

import ctypes
from collections.abc import Callable
from ctypes import byref, c_char_p, c_float, c_int, c_uint, c_void_p
from pathlib import Path
from typing import Any

from retro.content.graphics.bitmap import channels
from retro.content.graphics.geometry import Rect, Size

# OpenGL's constants, by its own names without the GL
_ARRAY_BUFFER = 0x8892
_CLAMP_TO_EDGE = 0x812F
_COLOR_BUFFER_BIT = 0x4000
_FLOAT = 0x1406
_FRAGMENT_SHADER = 0x8B30
_LINEAR = 0x2601
_LINK_STATUS = 0x8B82
_NEAREST = 0x2600
_RGBA = 0x1908
_SCISSOR_TEST = 0x0C11
_SRGB8_ALPHA8 = 0x8C43
_STATIC_DRAW = 0x88E4
_TEXTURE0 = 0x84C0
_TEXTURE_2D = 0x0DE1
_TEXTURE_MAG_FILTER = 0x2800
_TEXTURE_MIN_FILTER = 0x2801
_TEXTURE_WRAP_S = 0x2802
_TEXTURE_WRAP_T = 0x2803
_TRIANGLE_STRIP = 5
_UNSIGNED_BYTE = 0x1401
_VERTEX_SHADER = 0x8B31

_FIRST_UNIT = 2  # pyxel uses texture units 0 and 1
_PIXEL_FORMAT = (_RGBA, _UNSIGNED_BYTE)
_SHADERS = Path(__file__).with_name("shaders")


class Gl:
    """Holds one OpenGL texture, and draws it as a rectangle.

    `address_of` finds an OpenGL function by its name. The methods raise OSError if the
    driver lacks a function or refuses a shader.
    """

    def __init__(
        self, address_of: Callable[[str], int | None], unit: int = _FIRST_UNIT
    ) -> None:
        self._address_of = address_of
        self._unit = unit
        self._functions: dict[str, Any] = {}
        self._programs: dict[str, int] = {}
        self._texture_size: Size | None = None
        self._blends = False  # whether pixels are mixed, for a fractional scale
        self._vertices = self._make_rectangle()
        self._make_texture()
        self._can_blend = self._has_srgb_textures()
        self._call("glEnable", _SCISSOR_TEST)

    def another(self) -> "Gl":
        """Return a second Gl for the same window, with a texture of its own."""
        return Gl(self._address_of, self._unit + 1)

    def use_picture(self, size: Size, shown: Size) -> bool:
        """Prepare the texture for a picture of `size` that is scaled to `shown`.

        Return True if the texture was reallocated, so that the whole picture must be
        uploaded again.
        """
        blends = self._can_blend and shown.width % size.width != 0
        if size == self._texture_size and blends == self._blends:
            return False
        self._texture_size = size
        self._blends = blends
        self._call("glActiveTexture", _TEXTURE0 + self._unit)
        sampling = _LINEAR if blends else _NEAREST
        for filter_ in (_TEXTURE_MAG_FILTER, _TEXTURE_MIN_FILTER):
            self._call("glTexParameteri", _TEXTURE_2D, filter_, sampling)
        self._allocate_texture(_SRGB8_ALPHA8 if blends else _RGBA, size)
        return True

    def upload(self, area: Rect, pixels: bytes) -> None:
        """Replace an area of the picture with these RGBA pixels."""
        self._call("glActiveTexture", _TEXTURE0 + self._unit)
        self._call("glTexSubImage2D", _TEXTURE_2D, 0, *area, *_PIXEL_FORMAT, pixels)

    def clear(self, window: Size, colour: int) -> None:
        """Fill the whole window with one colour."""
        levels = (c_float(level / 255) for level in channels(colour))
        self._call("glScissor", 0, 0, *window)
        self._call("glClearColor", *levels, c_float(1))
        self._call("glClear", _COLOR_BUFFER_BIT)

    def draw(self, size: Size, shown: Rect, window: Size, area: Rect) -> None:
        """Draw the picture, scaled to the rectangle `shown` and clipped to `area`.

        `size` is the picture's own size, and `window` is the window's.
        """
        self._call("glScissor", area.x, window.height - area.bottom, *area.size)
        self._use_program(size, shown.size)
        self._call("glBindVertexArray", self._vertices)
        self._call("glViewport", shown.x, window.height - shown.bottom, *shown.size)
        self._call("glDrawArrays", _TRIANGLE_STRIP, 0, 4)
        self._call("glScissor", 0, 0, 0, 0)  # so that pyxel's own drawing is lost

    def _make_rectangle(self) -> int:
        """Return a new vertex array of the viewport's four corners."""
        vertices = self._generate("glGenVertexArrays")
        self._call("glBindVertexArray", vertices)
        self._call("glBindBuffer", _ARRAY_BUFFER, self._generate("glGenBuffers"))
        corners = (c_float * 8)(-1, -1, 1, -1, -1, 1, 1, 1)
        length = ctypes.c_ssize_t(ctypes.sizeof(corners))
        self._call("glBufferData", _ARRAY_BUFFER, length, corners, _STATIC_DRAW)
        self._call("glVertexAttribPointer", 0, 2, _FLOAT, 0, 0, None)
        self._call("glEnableVertexAttribArray", 0)
        return vertices

    def _make_texture(self) -> None:
        self._call("glActiveTexture", _TEXTURE0 + self._unit)
        self._call("glBindTexture", _TEXTURE_2D, self._generate("glGenTextures"))
        for side in (_TEXTURE_WRAP_S, _TEXTURE_WRAP_T):
            self._call("glTexParameteri", _TEXTURE_2D, side, _CLAMP_TO_EDGE)

    def _has_srgb_textures(self) -> bool:
        """Return whether the driver has sRGB textures, which smooth scaling needs.

        OpenGL ES 2 does not have them.
        """
        self._call("glGetError")  # clears an earlier error
        self._allocate_texture(_SRGB8_ALPHA8, Size(1, 1))
        return self._call("glGetError") == 0

    def _allocate_texture(self, kind: int, size: Size) -> None:
        self._call("glTexImage2D", _TEXTURE_2D, 0, kind, *size, 0, *_PIXEL_FORMAT, None)

    def _use_program(self, size: Size, shown: Size) -> None:
        """Activate the shader program for this scale, and set its uniforms."""
        if not self._blends:
            scaling = "WHOLE"
        elif shown.width > size.width:
            scaling = "ENLARGED"
        else:
            scaling = "SHRUNK"
        if scaling not in self._programs:
            self._programs[scaling] = self._make_program(scaling)
        program = self._programs[scaling]
        self._call("glUseProgram", program)
        location = self._call("glGetUniformLocation", program, b"picture")
        self._call("glUniform1i", location, self._unit)
        screen_pixel = (size.width / shown.width, size.height / shown.height)
        location = self._call("glGetUniformLocation", program, b"sizes")
        self._call("glUniform4f", location, *map(c_float, (*size, *screen_pixel)))

    def _make_program(self, scaling: str) -> int:
        program = self._call("glCreateProgram")
        self._attach_shader(program, _VERTEX_SHADER, "vertex.glsl", scaling)
        self._attach_shader(program, _FRAGMENT_SHADER, "fragment.glsl", scaling)
        self._call("glBindAttribLocation", program, 0, b"corner")
        self._call("glLinkProgram", program)
        is_linked = c_int()
        self._call("glGetProgramiv", program, _LINK_STATUS, byref(is_linked))
        if not is_linked:
            raise OSError("the graphics driver refused a shader")
        return program

    def _attach_shader(self, program: int, kind: int, file: str, scaling: str) -> None:
        source = f"#define {scaling}\n{(_SHADERS / file).read_text('utf-8')}"
        shader = self._call("glCreateShader", kind)
        self._call("glShaderSource", shader, 1, byref(c_char_p(source.encode())), None)
        self._call("glCompileShader", shader)
        self._call("glAttachShader", program, shader)

    def _generate(self, generator: str) -> int:
        """Create one OpenGL object with the named glGen function, and return its id."""
        number = c_uint()
        self._call(generator, 1, byref(number))
        return number.value

    def _call(self, name: str, *arguments: object) -> int:
        """Call an OpenGL function by its name."""
        if name not in self._functions:
            address = self._address_of(name)
            if not address:
                raise OSError(f"the graphics driver has no {name}")
            prototype = ctypes.CFUNCTYPE(c_int)
            self._functions[name] = ctypes.cast(c_void_p(address), prototype)
        return int(self._functions[name](*arguments))
