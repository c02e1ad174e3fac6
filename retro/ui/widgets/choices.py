"""Check boxes, radio buttons and steppers."""

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import Layer, Style, Theme, ToggleLook
from retro.content.skin.schema.widgets import CheckWidget, RadioWidget, StepperWidget
from retro.ui.canvas import Cut, mnemonic, mnemonic_key
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets.buttons import push_button
from retro.ui.widgets.measuring import Metrics, Need

LABEL_GAP = 5
FIELD_PADDING = 4  # above and below the text of an edit box


def _look_of(theme: Theme, spec: CheckWidget | RadioWidget) -> ToggleLook:
    """A theme that has none gets a box in the look of its lists."""
    is_radio, side = isinstance(spec, RadioWidget), theme.pen.font.height
    mark = Layer(inset=side // (3 if is_radio else 4), fill=theme.list.pen.colour)
    plain = ToggleLook(Size(side, side), theme.list.style, Style((mark,)))
    return (theme.radio if is_radio else theme.check) or plain


def toggle(
    context: LayoutContext, id_: str, spec: CheckWidget | RadioWidget, rect: Rect
) -> None:
    look, canvas = _look_of(context.theme, spec), context.canvas
    is_on, is_enabled = context.checked(spec.action), context.enabled(spec.action)
    box = Rect(rect.x, rect.centred(look.size).y, *look.size)
    for style, shows in (
        (look.box, True),
        (look.held, context.is_pushed(id_)),
        (look.on, is_on),
    ):
        if shows:
            canvas.style(style, box)
    beside = rect.within(Margins(left=box.width + LABEL_GAP))
    text, cell = _label(context, spec.label, beside, faint=not is_enabled)
    if context.has_focus(id_):
        canvas.dotted(
            cell.within(Margins(-2, -1, -2, -1)), context.theme.dialog_pen.colour
        )
    focus, act = context.focusing(id_), context.doing(spec.action)

    def switch() -> None:
        focus()
        if not (is_on and isinstance(spec, RadioWidget)):
            act()

    part = Part(
        id_, rect, text, selected=is_on, enabled=is_enabled, click=switch, choose=switch
    )
    context.add(
        part._replace(press=focus, mnemonic=mnemonic_key(spec.label), tab_stop=True)
    )


def measure_toggle(
    metrics: Metrics, spec: CheckWidget | RadioWidget, _width: int
) -> Need:
    box, font = _look_of(metrics.theme, spec).size, metrics.theme.pen.font
    width = box.width + LABEL_GAP + font.width(mnemonic(spec.label)[0]) + 2
    height = max(box.height, font.height + 2, metrics.fingertip)
    return Need(Size(width, height), Size(width, height))


def _label(
    context: LayoutContext, label: str, rect: Rect, *, faint: bool = False
) -> tuple[str, Rect]:
    """Write a label with its & letter underlined. Return its text and its cell."""
    pen, (text, underline) = context.theme.dialog_pen, mnemonic(label)
    top = rect.y + (rect.height - pen.font.height + 1) // 2
    cell = Rect(rect.x, top, pen.font.width(text), pen.font.height)
    context.canvas.fits(Cut(text, cell.width, rect.width))
    context.canvas.text(text, cell.corner, pen, underline=underline, faint=faint)
    return text, cell


def _is_spin(theme: Theme, height: int) -> bool:
    """Whether two small arrows stand above each other. They are too small for a finger."""
    return (
        theme.spin is not None
        and height <= theme.list.pen.font.height + 2 * FIELD_PADDING
    )


def _widths(theme: Theme, height: int) -> tuple[int, int]:
    """Of a stepper's box, and of all its controls."""
    box = theme.list.pen.font.width("000") + 6
    return box, box + (
        theme.scrollbar.size.width - 1 if _is_spin(theme, height) else 2 * height
    )


def stepper(context: LayoutContext, id_: str, spec: StepperWidget, rect: Rect) -> None:
    theme, canvas, value = context.theme, context.canvas, context.view.text(spec.value)
    (box_width, width), is_spin = (
        _widths(theme, rect.height),
        _is_spin(theme, rect.height),
    )
    text, _ = _label(
        context, context.view.text(spec.text), rect.within(Margins(right=width))
    )
    controls = rect.within(Margins(left=rect.width - width))
    box = controls._replace(
        x=controls.x + (0 if is_spin else rect.height), width=box_width
    )
    canvas.style(theme.list.style, box)
    cell = canvas.line_of_text(value, box.inset(2), theme.list.pen, "centre")
    if context.has_focus(id_):
        canvas.fill(cell.inset(-(theme.list.pen.leading // 2)), theme.list.selected)
        canvas.text(value, cell.corner, theme.list.selected_pen)
    steps = dict(
        zip(
            ("down", "up") if is_spin else ("left", "right"),
            (spec.fewer, spec.more),
            strict=True,
        )
    )
    handlers = {key: context.doing(action) for key, action in steps.items()}

    def press_key(key: str) -> bool:
        if key in handlers:
            handlers[key]()
        return key in handlers or key.isdecimal()  # which must not choose a button

    focus = context.focusing(id_)
    whole = Part(
        id_, rect, f"{text} {value}", press=focus, key=press_key, tab_stop=True
    )
    context.add(whole._replace(mnemonic=mnemonic_key(spec.text)))
    ids = spec.parts if len(spec.parts) == 2 else (f"fewer_{id_}", f"more_{id_}")
    for index, (key, action) in enumerate(steps.items()):
        part = Part(
            ids[index], rect, "-+"[index], enabled=context.enabled(action), press=focus
        )
        part = part._replace(click=handlers[key], choose=handlers[key])
        if is_spin:
            _spin_arrow(
                context,
                part,
                controls.within(Margins(left=box_width - 1)),
                is_up=bool(index),
            )
        else:
            place = Rect(
                box.right if index else controls.x, rect.y, rect.height, rect.height
            )
            push_button(context, part._replace(rect=place), theme.button)


def _spin_arrow(context: LayoutContext, part: Part, both: Rect, *, is_up: bool) -> None:
    """The two arrows share their middle line."""
    bar, spin, half = context.theme.scrollbar, context.theme.spin, both.height // 2
    assert spin
    rect = both._replace(height=half + 1) if is_up else both.within(Margins(top=half))
    is_pushed = context.is_pushed(part.id)
    context.canvas.style(bar.pressed if is_pushed else bar.button, rect)
    context.canvas.centre(
        (spin.up if is_up else spin.down).frames[0], rect.moved(Point(1, 1), is_pushed)
    )
    context.add(part._replace(rect=rect if is_up else rect.within(Margins(top=1))))


def field_height(metrics: Metrics) -> int:
    usual = metrics.look.button_size.height
    return (
        usual
        if metrics.finger
        else min(usual, metrics.theme.list.pen.font.height + 2 * FIELD_PADDING)
    )


def measure_stepper(metrics: Metrics, spec: StepperWidget, _width: int) -> Need:
    height, text = field_height(metrics), mnemonic(metrics.view.text(spec.text))[0]
    least = metrics.theme.pen.font.width(text) + 2 + _widths(metrics.theme, height)[1]
    return Need(
        Size(least + 2 * metrics.digit, height), Size(least, height), widens=True
    )
