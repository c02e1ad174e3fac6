"""The widgets that a window is made of.

`ButtonWidget` is written as `type: button`, and so on.
"""

from collections.abc import Callable
from typing import Annotated, NamedTuple, NewType

from retro.content.graphics.bitmap import Colour, Sprite
from retro.content.graphics.geometry import Area, Point, Rect, Size
from retro.content.problems import Where
from retro.content.skin.schema.actions import Action, Template
from retro.content.skin.schema.conditions import When, holds
from retro.content.skin.schema.looks import (
    Align,
    ButtonLook,
    IconLook,
    Milliseconds,
    Pen,
    Pixels,
    Style,
)
from retro.content.skin.schema.vocabulary import FieldSource, ListSource
from retro.content.yaml.schema import Between

Columns = Annotated[int, Between(1, 64)]
RichText = NewType("RichText", str)  # paragraphs, with [links](topic)
BUTTONS = "buttons"  # the group of a dialog's buttons that name no container


class Place(NamedTuple):
    """The keys that every widget has, for its position and its visibility.

    A widget without a `rect` is placed automatically.
    """

    rect: Area | None = None
    inside: str = ""
    size: Size | None = None
    when: When = ()
    only_with: Action | None = None
    replaces: str = ""
    spreads_to: str = ""

    def applies(
        self, conditions: frozenset[str], is_enabled: Callable[[Action], bool]
    ) -> bool:
        """Return whether the widget shows now."""
        if not holds(self.when, conditions):
            return False
        return self.only_with is None or is_enabled(self.only_with)


class RowWidget(NamedTuple):
    """A container that puts its widgets side by side."""

    where: Where
    align: Align = "centre"


class ColumnWidget(NamedTuple):
    """A container that puts its widgets one below another."""

    where: Where


class GroupWidget(NamedTuple):
    """A container with a heading."""

    where: Where
    text: Template


class PanelWidget(NamedTuple):
    """A painted area or a picture, which may be clicked."""

    where: Where
    style: Style = Style()
    sprite: Sprite | None = None
    action: Action | None = None


class LabelWidget(NamedTuple):
    """A text, perhaps with a value at its right."""

    where: Where
    text: Template
    value: Template = Template("")
    pen: Pen | None = None
    align: Align = "left"
    middle: bool = False
    focuses: str = ""
    style: Style = Style()
    screen_bar: bool = False


class AfterGame(NamedTuple):
    """The label and action that a button takes on once the game is over."""

    label: str
    action: Action


class ButtonWidget(NamedTuple):
    """A push button."""

    where: Where
    label: str
    action: Action
    look: ButtonLook | None = None
    default: bool = False
    after: AfterGame | None = None


class CheckWidget(NamedTuple):
    """A check box, which is ticked while the setting of its action is on."""

    where: Where
    label: str
    action: Action


class RadioWidget(NamedTuple):
    """A radio button, which is selected while the setting of its action is on."""

    where: Where
    label: str
    action: Action


class StepperWidget(NamedTuple):
    """A spin box: a labelled value, with buttons to decrease and increase it."""

    where: Where
    text: str
    value: Template
    fewer: Action
    more: Action
    parts: tuple[str, ...] = ()


class BoardWidget(NamedTuple):
    """The rows of guesses. `rect` is the first row, and `step` the offset per row."""

    where: Where
    step: Point
    holes: Point
    hole_step: Point
    keys: tuple[Point, ...]
    style: Style = Style()
    chosen: Style | None = None
    marker: Sprite | None = None
    marker_at: Point = Point()
    numbers: Pen | None = None
    number_area: Area = Area()


class CodeWidget(NamedTuple):
    """The secret code, behind its shield."""

    where: Where
    holes: Point
    hole_step: Point
    shield: Style
    slide: Point = Point()
    slide_time: Milliseconds = 0
    cells: Annotated[int, Between(0, 6)] = 0


class TrayWidget(NamedTuple):
    """The grid of colours to choose from. Its `rect` is that of the first colour."""

    where: Where
    step: Point
    columns: Columns
    style: Style = Style()
    pressed: Style = Style()
    colours: Sprite | None = None
    vacant: Sprite | None = None


class ClockWidget(NamedTuple):
    """The time that is left in a timed game."""

    where: Where
    colour: Colour
    urgent: Colour
    idle: Colour
    digits: Sprite | None = None
    pen: Pen | None = None
    bar: Area | None = None


class ListWidget(NamedTuple):
    """A list whose rows the engine supplies."""

    where: Where
    source: ListSource
    row_height: Pixels = 0
    action: Action | None = None
    headings: tuple[str, ...] = ()
    at_once: bool = False


class TextWidget(NamedTuple):
    """The area that shows the current help topic."""

    where: Where
    pen: Pen | None = None
    heading: Pen | None = None
    link: Pen | None = None
    margin: Pixels = 4
    link_height: Pixels = 0
    columns: bool = True


class ChartWidget(NamedTuple):
    """A bar chart of the wins, by the guesses that they took."""

    where: Where
    bar: Style | None = None
    pen: Pen | None = None
    style: Style | None = None


class ReviewWidget(NamedTuple):
    """The lines of a game's review."""

    where: Where


class FieldWidget(NamedTuple):
    """A box to type in."""

    where: Where
    source: FieldSource


class KeypadWidget(NamedTuple):
    """A grid of keys that type into a field."""

    where: Where
    characters: str
    step: Point = Point()
    columns: Columns = 1
    look: ButtonLook | None = None


class Icon(NamedTuple):
    """An extra icon that an `IconsWidget` shows beside the skins' icons."""

    label: str
    sprite: Sprite
    action: Action
    kind: str = ""
    info: str = ""
    on_drop: Action | None = None


class IconWidget(NamedTuple):
    """A picture with a label, on a desktop."""

    where: Where
    label: str
    sprite: Sprite
    action: Action
    look: IconLook
    kind: str = ""
    info: str = ""
    on_drop: Action | None = None
    movable: bool = False


class IconsWidget(NamedTuple):
    """One icon for each listed skin."""

    where: Where
    cell: Size
    sprite: Sprite
    look: IconLook
    named: dict[str, Sprite] = {}
    kind: str = ""
    info: str = ""
    more: dict[str, Icon] = {}
    movable: bool = False


Container = RowWidget | ColumnWidget | GroupWidget
_Button = ButtonWidget | CheckWidget | RadioWidget | StepperWidget | KeypadWidget
_OfTheGame = (
    BoardWidget | CodeWidget | TrayWidget | ClockWidget | ChartWidget | ReviewWidget
)
_Text = LabelWidget | ListWidget | TextWidget | FieldWidget
Widget = (
    Container | PanelWidget | _Button | _OfTheGame | _Text | IconWidget | IconsWidget
)


def grid_cell(first: Rect, step: Point, columns: int, index: int) -> Rect:
    """Return the rectangle of the cell at `index`, in a grid filled row by row."""
    return first.moved(Point(step.x * (index % columns), step.y * (index // columns)))
