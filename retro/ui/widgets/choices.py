"""Check boxes, radio buttons and steppers (numbers with up and down buttons)."""

from functools import partial

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Layer, Style, Theme, ToggleLook
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import CheckWidget, RadioWidget, StepperWidget
from retro.ui.canvas import Cut, mnemonic, mnemonic_key
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.state import ShellState
from retro.ui.view import Do
from retro.ui.widgets.buttons import push_button
from retro.ui.widgets.field import FIELD_PADDING, field_height
from retro.ui.widgets.measuring import Metrics, Need, exactly
from retro.ui.windows.window import Window

LABEL_GAP = 5


def lay_out_toggle(
    context: LayoutContext, id_: str, spec: CheckWidget | RadioWidget, rect: Rect
) -> None:
    """Lay out a check box or a radio button, with its label."""
    canvas = context.canvas
    look = _toggle_look(context.theme, spec)
    is_on = context.checked(spec.action)
    is_enabled = context.enabled(spec.action)
    box = Rect(rect.x, rect.centred(look.size).y, *look.size)
    canvas.style(look.box, box)
    if context.is_pushed(id_):
        canvas.style(look.held, box)
    if is_on:
        canvas.style(look.on, box)
    beside = rect.within(Margins(left=box.width + LABEL_GAP))
    text, cell = _write_label(context, spec.label, beside, faint=not is_enabled)
    if context.has_focus(id_):
        outline = cell.within(Margins(-2, -1, -2, -1))
        canvas.dotted(outline, context.theme.dialog_pen.colour)
    focus = context.focusing(id_)
    act = context.doing(spec.action)

    def switch() -> None:
        focus()
        stays_on = is_on and isinstance(spec, RadioWidget)
        if not stays_on:
            act()

    part = Part(
        id_,
        rect,
        text,
        selected=is_on,
        enabled=is_enabled,
        press=focus,
        click=switch,
        choose=switch,
        mnemonic=mnemonic_key(spec.label),
        tab_stop=True,
    )
    context.add(part)


def measure_toggle(
    metrics: Metrics, spec: CheckWidget | RadioWidget, _width: int
) -> Need:
    """Return the size that a check box or radio button needs, with its label."""
    box = _toggle_look(metrics.theme, spec).size
    font = metrics.theme.pen.font
    text, _ = mnemonic(spec.label)
    width = box.width + LABEL_GAP + font.width(text) + 2
    height = max(box.height, font.height + 2, metrics.fingertip)
    return exactly(Size(width, height))


def _toggle_look(theme: Theme, spec: CheckWidget | RadioWidget) -> ToggleLook:
    """Return the theme's look for a check box or radio button.

    If the theme has none, a plain box is made in the style of its list boxes.
    """
    is_radio = isinstance(spec, RadioWidget)
    look = theme.radio if is_radio else theme.check
    if look:
        return look
    side = theme.pen.font.height
    inset = side // 3 if is_radio else side // 4
    mark = Layer(inset=inset, fill=theme.list.pen.colour)
    return ToggleLook(Size(side, side), box=theme.list.style, on=Style((mark,)))


def _write_label(
    context: LayoutContext, label: str, rect: Rect, *, faint: bool = False
) -> tuple[str, Rect]:
    """Write a label, underlining its mnemonic. Return the text and its rectangle."""
    pen = context.theme.dialog_pen
    text, underline = mnemonic(label)
    top = rect.y + (rect.height - pen.font.height + 1) // 2
    cell = Rect(rect.x, top, pen.font.width(text), pen.font.height)
    context.canvas.fits(Cut(text, cell.width, rect.width))
    context.canvas.text(text, cell.corner, pen, underline=underline, faint=faint)
    return text, cell


def lay_out_stepper(
    context: LayoutContext, id_: str, spec: StepperWidget, rect: Rect
) -> None:
    """Lay out a label, and a number that can be stepped down and up.

    The number has either spin arrows at its right, or a button on each side.
    """
    theme = context.theme
    window = context.window
    is_spin = _has_spin_arrows(theme, rect.height)
    controls_width = _controls_width(theme, rect.height)
    controls = rect.within(Margins(left=rect.width - controls_width))
    box_left = controls.x if is_spin else controls.x + rect.height
    box = controls._replace(x=box_left, width=_value_width(theme))

    value = context.view.text(spec.value)
    label_room = rect.within(Margins(right=controls_width))
    text, _ = _write_label(context, context.view.text(spec.text), label_room)
    _paint_value(context, value, box, has_focus=context.has_focus(id_))

    fewer_id, more_id = _step_ids(id_, spec)
    fewer = _step_part(context, id_, Part(fewer_id, rect, "-"), spec.fewer)
    more = _step_part(context, id_, Part(more_id, rect, "+"), spec.more)
    fewer_key, more_key = ("down", "up") if is_spin else ("left", "right")
    handlers = {
        fewer_key: context.doing(spec.fewer),
        more_key: context.doing(spec.more),
    }

    def press_key(key: str) -> bool:
        digit = key.removeprefix("shift+")  # as some keyboards need for one
        if digit.isdecimal():
            _type_digit(context.state, window, spec, digit)
            return True
        window.digits = ""
        if key in handlers:
            handlers[key]()
        return key in handlers

    whole = Part(
        id_,
        rect,
        f"{text} {value}",
        press=partial(_focus_stepper, window, id_),
        key=press_key,
        mnemonic=mnemonic_key(spec.text),
        tab_stop=True,
    )
    context.add(whole)
    if is_spin:
        arrows = controls.within(Margins(left=box.width - 1))
        _lay_out_spin_arrow(context, fewer, arrows, is_up=False)
        _lay_out_spin_arrow(context, more, arrows, is_up=True)
    else:
        left = controls._replace(width=rect.height)
        right = left._replace(x=box.right)
        push_button(context, fewer._replace(rect=left), theme.button)
        push_button(context, more._replace(rect=right), theme.button)


def _focus_stepper(window: Window, id_: str) -> None:
    window.focus = id_
    window.digits = ""


def _type_digit(
    state: ShellState, window: Window, spec: StepperWidget, digit: str
) -> None:
    """Append a typed digit to a stepper's number.

    If the result is not a valid value, the digit starts a new number instead.
    """
    if spec.more.name != ActionName.ADJUST:
        return
    setting = spec.more.argument.rstrip("+-")
    for digits in (window.digits + digit, digit):
        action = Action(ActionName.ADJUST, f"{setting}={digits}")
        if state.view.enabled(Do(action, window)):
            window.digits = digits.lstrip("0")
            state.do(action, window)
            return


def measure_stepper(metrics: Metrics, spec: StepperWidget, _width: int) -> Need:
    """Return the size that a stepper's label and controls need, on one line."""
    height = field_height(metrics)
    text, _ = mnemonic(metrics.view.text(spec.text))
    label_width = metrics.theme.pen.font.width(text) + 2
    least = label_width + _controls_width(metrics.theme, height)
    liked = least + 2 * metrics.digit
    return Need(liked=Size(liked, height), least=Size(least, height), widens=True)


def _has_spin_arrows(theme: Theme, height: int) -> bool:
    """Return whether a stepper has small up and down arrows, not - and + buttons.

    A stepper that has been made taller for touch input gets the buttons.
    """
    usual_height = theme.list.pen.font.height + 2 * FIELD_PADDING
    return theme.spin is not None and height <= usual_height


def _value_width(theme: Theme) -> int:
    """Return the width of the box that shows a stepper's number."""
    return theme.list.pen.font.width("000") + 6


def _controls_width(theme: Theme, height: int) -> int:
    """Return the width of a stepper without its label."""
    if _has_spin_arrows(theme, height):
        return _value_width(theme) + theme.scrollbar.size.width - 1
    return _value_width(theme) + 2 * height


def _paint_value(
    context: LayoutContext, value: str, box: Rect, *, has_focus: bool
) -> None:
    canvas = context.canvas
    look = context.theme.list
    canvas.style(look.style, box)
    cell = canvas.line_of_text(value, box.inset(2), look.pen, "centre")
    if has_focus:
        canvas.fill(cell.inset(-(look.pen.leading // 2)), look.selected)
        canvas.text(value, cell.corner, look.selected_pen)


def _step_ids(id_: str, spec: StepperWidget) -> tuple[str, ...]:
    """Return the ids of the parts that step down and up."""
    if len(spec.parts) == 2:
        return spec.parts
    return f"fewer_{id_}", f"more_{id_}"


def _step_part(
    context: LayoutContext, stepper_id: str, part: Part, action: Action
) -> Part:
    """Return a stepper's - or + part, set to focus the stepper and do `action`."""
    act = context.doing(action)
    return part._replace(
        enabled=context.enabled(action),
        press=partial(_focus_stepper, context.window, stepper_id),
        click=act,
        choose=act,
    )


def _lay_out_spin_arrow(
    context: LayoutContext, part: Part, both: Rect, *, is_up: bool
) -> None:
    """Lay out a stepper's up or down arrow, in its half of the rectangle `both`.

    The row of pixels that the two share counts as the upper one's for clicks.
    """
    look = context.theme.scrollbar
    spin = context.theme.spin
    assert spin
    half = both.height // 2
    if is_up:
        arrow = spin.up
        rect = both._replace(height=half + 1)
        target = rect
    else:
        arrow = spin.down
        rect = both.within(Margins(top=half))
        target = rect.within(Margins(top=1))
    if context.is_pushed(part.id):
        context.canvas.style(look.pressed, rect)
        context.canvas.centre(arrow.frames[0], rect.moved(Point(1, 1)))
    else:
        context.canvas.style(look.button, rect)
        context.canvas.centre(arrow.frames[0], rect)
    context.add(part._replace(rect=target))
