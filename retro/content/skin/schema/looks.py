"""How things look.

These records are the schema: docs/skin-reference.md explains each of their fields.
"""

from typing import Annotated, Literal, NamedTuple

from retro.content.graphics.bitmap import Colour, Sprite
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Area, Margins, Point, Size
from retro.content.problems import Where
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import When
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.yaml.schema import Between

MAX_SCREEN = 2048
Pixels = Annotated[int, Between(0, MAX_SCREEN)]
Length = Annotated[int, Between(1, MAX_SCREEN)]
Thickness = Annotated[int, Between(0, 64)]
Milliseconds = Annotated[int, Between(0, 10_000)]
Align = Literal["left", "centre", "right"]


class Layer(NamedTuple):
    """One layer of a style. Its parts are drawn in the order of these fields."""

    area: Area = Area()
    inset: Thickness = 0
    level: Annotated[int, Between(0, 100)] = 100
    fill: Colour | None = None
    mix: Colour | None = None
    share: Annotated[int, Between(0, 100)] = 50
    gradient: tuple[Colour, ...] = ()
    tile: Sprite | None = None
    outline: Colour | None = None
    round: bool = False
    light: Colour | None = None
    dark: Colour | None = None
    width: Thickness = 1
    sprite: Sprite | None = None


class Style(NamedTuple):
    """Layers of paint for a rectangle, from the bottom up."""

    layers: tuple[Layer, ...] = ()


class Pen(NamedTuple):
    """A text style: its font, colour, shadow and line spacing."""

    font: Font
    colour: Colour
    shadow: Colour | None = None
    leading: Thickness = 0


class ButtonLook(NamedTuple):
    """How a push button looks in each of its states."""

    pen: Pen
    up: Style
    down: Style
    default: Style | None = None
    default_down: Style | None = None
    lit: Style | None = None
    nudge: Point = Point()
    shift: Point = Point(1, 1)
    disabled: Colour | None = None
    focus: Colour | None = None
    focused: Style = Style()


class Gadget(NamedTuple):
    """A button in a window's frame."""

    area: Area
    action: Action
    up: Style
    down: Style | None = None
    maximised: Style | None = None


class Bars(NamedTuple):
    """The scroll bars in a window's frame, for a window of icons.

    The size of a knob shows how much of the icon area is in view.
    """

    across: Area
    down: Area
    knob: Style


class Frame(NamedTuple):
    """A window's border, title bar and buttons, and how it is moved and resized."""

    active: Style
    border: Margins
    caption: Area
    pen: Pen
    inactive: Style | None = None
    inactive_pen: Pen | None = None
    title_ground: Colour | None = None
    align: Align = "centre"
    veil: Style = Style()
    gadgets: dict[str, Gadget] = {}
    sizing: Thickness = 0
    corner: Thickness = 0
    outline: Thickness = 1
    chequered: bool = False
    confined: bool = False
    snap: Size = Size(1, 1)
    raises: bool = True
    bars: Bars | None = None


class MenuItem(NamedTuple):
    """One item of a menu. An item that is written with no keys is a separator."""

    label: str = ""
    action: Action = Action(ActionName.NOTHING)
    shortcut: str = ""
    each: Literal["profile", "skin"] | None = None
    needs: tuple[str, ...] = ()
    when: When = ()


class MenuLook(NamedTuple):
    """How menus look, and the items in a window's control menu (its system menu)."""

    pen: Pen
    selected_pen: Pen
    selected: Colour
    disabled: Colour
    bar: Style
    box: Style
    separator: Style
    tick: Sprite
    bar_height: Length
    padding: Thickness
    item_height: Length
    separator_height: Length
    indent: Thickness
    control: tuple[MenuItem, ...] = ()
    text_top: Thickness = 0
    document: tuple[MenuItem, ...] = ()
    border: Margins = Margins(1, 1, 1, 1)
    ghost: Style | None = None


class ScrollLook(NamedTuple):
    """How a scroll bar looks."""

    size: Size
    track: Style
    button: Style
    pressed: Style
    up: Sprite
    down: Sprite


class ListLook(NamedTuple):
    """How a list looks."""

    style: Style
    pen: Pen
    selected: Colour
    selected_pen: Pen
    blink: Milliseconds = 0


class MessageLook(NamedTuple):
    """How a message box looks. Dialogs take their frame from it too."""

    frame: Frame
    pen: Pen
    button: ButtonLook
    button_size: Size
    margins: Margins
    gap: Thickness
    ok: str
    modal: bool = True
    information: Sprite | None = None
    warning: Sprite | None = None


class DialogLook(NamedTuple):
    """The margins, gaps and sizes used to lay out a dialog automatically."""

    margins: Margins
    gap: Thickness
    button_size: Size
    align: Align = "centre"
    buttons: Literal["foot", "side"] = "foot"
    panel: Area | None = None
    heading: Pen | None = None
    group_box: Colour | None = None
    arrows: Literal["nearest", "group"] = "nearest"


class ToggleLook(NamedTuple):
    """How a check box or a radio button looks.

    The style `box` is always drawn. `on` is drawn over it while the control is checked,
    and `held` while it is pressed.
    """

    size: Size
    box: Style
    on: Style
    held: Style = Style()


class SpinLook(NamedTuple):
    """The up and down arrows of a stepper (a spin box)."""

    up: Sprite
    down: Sprite


class Banner(NamedTuple):
    """How a notice that lies over the screen looks."""

    style: Style
    pen: Pen
    padding: Thickness = 4
    area: Area = Area()


class IconLook(NamedTuple):
    """How an icon's label looks, and how it shows that it is selected."""

    pen: Pen
    selected: Colour | None = None
    selected_pen: Pen | None = None
    gap: Thickness = 0
    overhang: Thickness = 0


class Theme(NamedTuple):
    """The looks that all the windows of a screen share."""

    pen: Pen
    button: ButtonLook
    focus: Style
    banner: Banner
    list: ListLook
    scrollbar: ScrollLook
    message: MessageLook
    dialog: DialogLook | None = None
    check: ToggleLook | None = None
    radio: ToggleLook | None = None
    spin: SpinLook | None = None
    menu: MenuLook | None = None
    minimised: IconLook | None = None
    slot: Area = Area(0, -72, 75, 72)
    switcher: Banner | None = None

    @property
    def dialog_look(self) -> DialogLook:
        """The theme's `dialog` settings, or defaults derived from its message box."""
        message = self.message
        return self.dialog or DialogLook(
            message.margins, message.gap // 2, message.button_size
        )

    @property
    def dialog_pen(self) -> Pen:
        """The text style for dialogs: the theme's pen, in the message box's colour."""
        return self.pen._replace(colour=self.message.pen.colour)


class Pegs(NamedTuple):
    """The pictures of the pegs, holes and key pegs, and the look of their symbols."""

    where: Where
    colours: Sprite
    hole: Sprite
    keys: Sprite
    symbol_pen: Pen
    symbol_edge: Colour
    symbol_disc: Thickness = 0
    vacant: Sprite | None = None
    key_plate: Style = Style()


class Pointers(NamedTuple):
    """The pictures of the mouse pointer."""

    arrow: Sprite
    busy: Sprite | None = None
    link: Sprite | None = None
    sizing: Sprite | None = None
