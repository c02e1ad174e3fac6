"""The widgets that a window is made of. `ButtonWidget` is written as `type: button`, and so on."""

from typing import Annotated, Literal, NamedTuple, NewType

from retro.content.graphics.bitmap import Colour, Sprite
from retro.content.graphics.geometry import Area, Point, Rect, Size
from retro.content.problems import Where
from retro.content.skin.schema.actions import Action, Template
from retro.content.skin.schema.looks import Align, ButtonLook, IconLook, Milliseconds, Pen, Pixels, Style
from retro.content.yaml.schema import Between

Columns = Annotated[int, Between(1, 64)]
ListSource = Literal[
    "events", "sounds", "skins", "players", "games", "languages", "tasks", "history", "keywords", "found"
]
RichText = NewType("RichText", str)  # paragraphs, with [links](topic)


class Lettering(NamedTuple):
    """Words in a picture. Their translation takes their place."""

    painted: str
    area: Area  # within the picture
    ground: Style
    pen: Pen
    text: str = ""


class PanelWidget(NamedTuple):
    where: Where
    rect: Area
    style: Style = Style()
    sprite: Sprite | None = None
    action: Action | None = None
    gives_way: bool = False
    words: Lettering | None = None


class LabelWidget(NamedTuple):
    where: Where
    rect: Area
    text: Template
    pen: Pen | None = None
    align: Align = "left"
    middle: bool = False
    focuses: str = ""
    style: Style = Style()
    gives_way: bool = False
    screen_bar: bool = False


class AfterGame(NamedTuple):
    """What a button turns into while a finished game leaves it nothing to do."""

    label: str
    action: Action


class ButtonWidget(NamedTuple):
    where: Where
    rect: Area
    label: str
    action: Action
    look: ButtonLook | None = None
    default: bool = False
    after: AfterGame | None = None
    only_with: Action | None = None
    gives_way: bool = False


class BoardWidget(NamedTuple):
    where: Where
    rect: Area  # the first row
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
    where: Where
    rect: Area
    holes: Point
    hole_step: Point
    shield: Style
    slide: Point = Point()
    slide_time: Milliseconds = 0


class TrayWidget(NamedTuple):
    where: Where
    rect: Area  # the first colour
    step: Point
    columns: Columns
    style: Style = Style()
    pressed: Style = Style()
    colours: Sprite | None = None
    vacant: Sprite | None = None


class ClockWidget(NamedTuple):
    where: Where
    rect: Area
    colour: Colour
    urgent: Colour
    idle: Colour
    digits: Sprite | None = None
    pen: Pen | None = None
    bar: Area | None = None


class ListWidget(NamedTuple):
    where: Where
    rect: Area
    source: ListSource
    row_height: Pixels = 0
    action: Action | None = None

    @property
    def rows_are_buttons(self) -> bool:
        """Picking one of these leaves the window, so the arrows only move the focus."""
        return self.source in ("skins", "games", "languages")


class TextWidget(NamedTuple):
    where: Where
    rect: Area
    pen: Pen | None = None
    heading: Pen | None = None
    link: Pen | None = None
    margin: Pixels = 4
    link_height: Pixels = 0
    columns: bool = True


class ChartWidget(NamedTuple):
    where: Where
    rect: Area
    bar: Style | None = None
    pen: Pen | None = None


class ReviewWidget(NamedTuple):
    where: Where
    rect: Area


class FieldWidget(NamedTuple):
    where: Where
    rect: Area
    source: Literal["number", "initials", "text"]


class KeypadWidget(NamedTuple):
    where: Where
    rect: Area  # the first key
    step: Point
    columns: Columns
    characters: str
    look: ButtonLook | None = None


class Icon(NamedTuple):
    label: str
    sprite: Sprite
    action: Action
    kind: str = ""
    info: str = ""
    on_drop: Action | None = None


class IconWidget(NamedTuple):
    where: Where
    rect: Area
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
    rect: Area
    cell: Size
    sprite: Sprite
    look: IconLook
    named: dict[str, Sprite] = {}
    kind: str = ""
    info: str = ""
    more: dict[str, Icon] = {}
    movable: bool = False


Widget = (
    PanelWidget
    | LabelWidget
    | ButtonWidget
    | BoardWidget
    | CodeWidget
    | TrayWidget
    | ClockWidget
    | ListWidget
    | TextWidget
    | ChartWidget
    | ReviewWidget
    | FieldWidget
    | KeypadWidget
    | IconWidget
    | IconsWidget
)


def grid_cell(first: Rect, step: Point, columns: int, index: int) -> Rect:
    return first.moved(Point(step.x * (index % columns), step.y * (index // columns)))
