"""Push buttons."""

from retro.content.geometry import Point, Rect
from retro.content.skin.looks import ButtonLook
from retro.content.skin.widgets import Button
from retro.ui.canvas import mnemonic, mnemonic_key
from retro.ui.parts import Part
from retro.ui.stage import Stage


def button(stage: Stage, id_: str, spec: Button, rect: Rect) -> None:
    window, act = stage.window, stage.doing(spec.action)
    # A button that has the focus takes the default's thick outline.
    focus_on_button = isinstance(window.spec.widgets.get(window.focus), Button)
    part = Part(
        id_,
        rect,
        spec.label,
        selected=stage.view.checked(spec.action),
        enabled=stage.enabled(spec.action),
        press=None if window.home else stage.focusing(id_),
        click=act,
        choose=act,
        default=window.focus == id_ if focus_on_button else spec.default,
        tab_stop=True,
    )
    push_button(stage, part, spec.look or stage.theme.button)


def push_button(stage: Stage, part: Part, look: ButtonLook) -> None:
    canvas, rect, font = stage.canvas, part.rect, look.pen.font
    pushed, thick = stage.is_pushed(part.id), part.default and part.enabled
    if pushed:
        style = (thick and look.default_down) or look.down
    else:
        style = (part.selected and look.lit) or (thick and look.default) or look.up
    canvas.style(style, rect)
    text, underline = mnemonic(part.label)
    width = font.width(text)
    at = Point(rect.x + (rect.width - width) // 2, rect.y + (rect.height - font.ascent) // 2)
    at = at.plus(look.nudge).plus(look.shift, pushed)
    pen = look.pen if part.enabled or look.disabled is None else look.pen._replace(colour=look.disabled)
    if width + 2 > rect.width or font.height > rect.height:
        canvas.cut_texts.append(text)
    with canvas.clipped(rect):
        canvas.text(text, at, pen, underline=underline, faint=not part.enabled and look.disabled is None)
    if look.focus is not None and part.enabled and stage.has_focus(part.id):
        dots = Rect(at.x - 2, at.y - 1, width + 4, font.height + 3)
        for side in dots.overlap(Rect(rect.x, rect.y + 3, rect.width, rect.height - 6)).border():
            canvas.dither(side, look.focus)
    stage.add(part._replace(label=text, mnemonic=mnemonic_key(part.label)))
