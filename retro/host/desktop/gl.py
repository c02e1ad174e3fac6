"""Draws a picture into pyxel's own OpenGL window, at any scale.

pyxel cannot shrink its screen, enlarges it unevenly, and paints grey margins. So the picture is drawn here,
and pyxel's `flip`, whose drawing is scissored away, only presents it.
"""

import ctypes
from collections.abc import Callable
from ctypes import c_char_p, c_float, c_int, c_uint, c_void_p
from pathlib import Path
from typing import Any

from retro.content.graphics.geometry import Rect, Size

_TEXTURE_2D, _UNIT_2 = 0x0DE1, 0x84C2  # pyxel uses texture units 0 and 1
_MAGNIFY, _MINIFY, _WRAP_S, _WRAP_T = 0x2800, 0x2801, 0x2802, 0x2803
_NEAREST, _LINEAR, _CLAMP = 0x2600, 0x2601, 0x812F
_RGBA, _SRGBA, _BYTES, _FLOATS = 0x1908, 0x8C43, 0x1401, 0x1406
_SCISSOR_TEST, _COLOUR_BUFFER, _TRIANGLE_STRIP = 0x0C11, 0x4000, 5
_VERTEX_SHADER, _FRAGMENT_SHADER, _LINKED = 0x8B31, 0x8B30, 0x8B82
_ARRAY_BUFFER, _STATIC_DRAW = 0x8892, 0x88E4

_SHADERS = Path(__file__).with_name("shaders")


class Gl:
    """Raise OSError if the driver lacks something."""

    def __init__(self, address_of: Callable[[str], int | None]) -> None:
        self._address_of = address_of
        self._functions: dict[str, Any] = {}
        self._programs: dict[str, int] = {}
        self._uploaded: tuple[Size, bool] | None = None
        self._vertices = self._make("glGenVertexArrays")
        self._call("glBindVertexArray", self._vertices)
        self._call("glBindBuffer", _ARRAY_BUFFER, self._make("glGenBuffers"))
        corners = (c_float * 8)(-1, -1, 1, -1, -1, 1, 1, 1)
        length = ctypes.c_ssize_t(ctypes.sizeof(corners))
        self._call("glBufferData", _ARRAY_BUFFER, length, corners, _STATIC_DRAW)
        self._call("glVertexAttribPointer", 0, 2, _FLOATS, 0, 0, None)
        self._call("glEnableVertexAttribArray", 0)
        self._call("glActiveTexture", _UNIT_2)
        self._call("glBindTexture", _TEXTURE_2D, self._make("glGenTextures"))
        for side in (_WRAP_S, _WRAP_T):
            self._call("glTexParameteri", _TEXTURE_2D, side, _CLAMP)
        self._call("glGetError")
        self._call("glTexImage2D", _TEXTURE_2D, 0, _SRGBA, 1, 1, 0, _RGBA, _BYTES, None)
        self._can_blend = (
            self._call("glGetError") == 0
        )  # OpenGL ES 2 has no such texture
        self._blends = False
        self._call("glEnable", _SCISSOR_TEST)

    def use_picture(self, size: Size, shown: Size) -> bool:
        """Return whether the picture must now be uploaded whole."""
        blends = self._can_blend and shown.width % size.width != 0
        if (size, blends) == self._uploaded:
            return False
        self._uploaded, self._blends = (size, blends), blends
        self._call("glActiveTexture", _UNIT_2)
        for filter_ in (_MAGNIFY, _MINIFY):
            self._call(
                "glTexParameteri", _TEXTURE_2D, filter_, _LINEAR if blends else _NEAREST
            )
        self._call(
            "glTexImage2D",
            _TEXTURE_2D,
            0,
            _SRGBA if blends else _RGBA,
            *size,
            0,
            _RGBA,
            _BYTES,
            None,
        )
        return True

    def upload(self, area: Rect, pixels: bytes) -> None:
        self._call("glActiveTexture", _UNIT_2)
        self._call("glTexSubImage2D", _TEXTURE_2D, 0, *area, _RGBA, _BYTES, pixels)

    def draw(self, size: Size, shown: Rect, window: Size) -> None:
        self._call("glScissor", 0, 0, *window)
        if shown.size != window:
            self._call("glClearColor", *map(c_float, (0, 0, 0, 1)))
            self._call("glClear", _COLOUR_BUFFER)
        uneven = "ENLARGED" if shown.width > size.width else "SHRUNK"
        program = self._program(uneven if self._blends else "WHOLE")
        self._call("glUseProgram", program)
        self._call(
            "glUniform1i", self._call("glGetUniformLocation", program, b"picture"), 2
        )
        sizes = map(
            c_float, (*size, size.width / shown.width, size.height / shown.height)
        )
        self._call(
            "glUniform4f", self._call("glGetUniformLocation", program, b"sizes"), *sizes
        )
        self._call("glBindVertexArray", self._vertices)
        self._call("glViewport", shown.x, window.height - shown.bottom, *shown.size)
        self._call("glDrawArrays", _TRIANGLE_STRIP, 0, 4)
        self._call("glScissor", 0, 0, 0, 0)

    def _program(self, scaling: str) -> int:
        if scaling not in self._programs:
            program, linked = self._call("glCreateProgram"), c_int()
            for kind, name in (
                (_VERTEX_SHADER, "vertex.glsl"),
                (_FRAGMENT_SHADER, "fragment.glsl"),
            ):
                source = f"#define {scaling}\n{(_SHADERS / name).read_text('utf-8')}"
                shader = self._call("glCreateShader", kind)
                self._call(
                    "glShaderSource",
                    shader,
                    1,
                    ctypes.byref(c_char_p(source.encode())),
                    None,
                )
                self._call("glCompileShader", shader)
                self._call("glAttachShader", program, shader)
            self._call("glBindAttribLocation", program, 0, b"corner")
            self._call("glLinkProgram", program)
            self._call("glGetProgramiv", program, _LINKED, ctypes.byref(linked))
            if not linked:
                raise OSError("the graphics driver refused a shader")
            self._programs[scaling] = program
        return self._programs[scaling]

    def _make(self, generator: str) -> int:
        name = c_uint()
        self._call(generator, 1, ctypes.byref(name))
        return name.value

    def _call(self, name: str, *arguments: object) -> int:
        if name not in self._functions:
            address = self._address_of(name)
            if not address:
                raise OSError(f"the graphics driver has no {name}")
            self._functions[name] = ctypes.cast(
                c_void_p(address), ctypes.CFUNCTYPE(c_int)
            )
        return int(self._functions[name](*arguments))
