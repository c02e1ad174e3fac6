"""Widgets that only show something."""

from retro.content.geometry import Rect
from retro.content.skin.widgets import Label, Panel
from retro.ui.canvas import mnemonic, mnemonic_key
from retro.ui.parts import Part
from retro.ui.stage import Stage


def panel(stage: Stage, _id: str, spec: Panel, rect: Rect) -> None:
    stage.canvas.style(spec.style, rect)
    if spec.sprite:
        stage.canvas.centre(spec.sprite.frames[0], rect)


def label(stage: Stage, id_: str, spec: Label, rect: Rect) -> None:
    text = stage.view.text(spec.text)
    stage.canvas.style(spec.style, rect)
    pen = spec.pen or stage.theme.pen
    if spec.focuses:
        plain, underline = mnemonic(text)
        stage.canvas.text(plain, rect.corner, pen, underline=underline)
        stage.add(Part(id_, rect, plain, press=stage.focusing(spec.focuses), mnemonic=mnemonic_key(text)))
    else:
        stage.canvas.paragraph(text, rect, pen, spec.align, middle=spec.middle)
        stage.add(Part(id_, rect, text))
