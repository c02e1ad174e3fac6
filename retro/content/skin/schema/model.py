"""A whole skin, in one profile."""

import re
from typing import Annotated, Any, Literal, NamedTuple, NewType

from retro.content.graphics.bitmap import MAX_COLOURS, Bitmap, Colour, Sprite
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Area, Point, Rect, Size, scaled
from retro.content.problems import Where
from retro.content.skin.schema import looks
from retro.content.skin.schema.actions import Action, KeyName, PadButton, Template
from retro.content.skin.schema.conditions import When
from retro.content.skin.schema.looks import (
    Frame,
    MenuItem,
    Milliseconds,
    Pegs,
    Pen,
    Pixels,
    Style,
    Theme,
)
from retro.content.skin.schema.phrases import Phrases
from retro.content.skin.schema.vocabulary import ActionName, Role
from retro.content.skin.schema.widgets import Place, RichText, Widget
from retro.content.sound.names import SoundEvent, SoundName
from retro.content.yaml.schema import Between
from retro.game.own_rules import named
from retro.game.rules import Feedback, Rules

FORMAT = 2
LINK = re.compile(r"\[([^\[\]\n]+)\]\((\w+)\)")
PICTURES = re.compile(
    r"^(?:!\[(?:[0-9]|black|white|cross|none)\] *)*"
)  # of pegs, which begin a paragraph
WindowName = NewType("WindowName", str)
RulesName = NewType("RulesName", str)
# The sections whose entries are used by name, with what each holds.
LIBRARIES: dict[str, tuple[Any, str]] = {
    "palette": (Colour, "colour"),
    "fonts": (Font, "font"),
    "sprites": (Sprite, "sprite"),
    "styles": (Style, "style"),
    "pens": (Pen, "pen"),
    "buttons": (looks.ButtonLook, "button look"),
    "frames": (Frame, "frame"),
}


class Menu(NamedTuple):
    label: str
    items: tuple[MenuItem, ...]
    at: Pixels | None = None


class Document(NamedTuple):
    """A window inside another, which holds that one's widgets. It starts maximised."""

    title: str
    frame: Frame
    rect: Area
    icon: Sprite
    control: looks.Gadget


class WindowSpec(NamedTuple):
    where: Where
    places: dict[str, Place]  # of its widgets, which the loader takes from their keys
    widgets: dict[str, Widget]
    size: Size | None = (
        None  # of its contents; without one it is a dialog, which the engine sizes
    )
    role: Role | None = None
    title: Template = Template("")
    frame: Frame | None = None
    at: Point | None = None
    scale: Annotated[int, Between(50, 400)] = 100
    style: Style = Style()
    menus: dict[str, Menu] = {}
    modal: bool = False
    popup: bool = False
    stretch: bool = False
    maximised: bool = False
    icon: Sprite | None = None
    on_close: Action = Action(ActionName.CLOSE)
    fixed: bool = False
    document: Document | None = None
    keys: dict[KeyName, Action] = {}
    least: Size | None = None
    only_with: Action | None = None
    blocks_all: bool = False
    on_desktop: bool = False

    def __hash__(self) -> int:
        return id(self)  # its tables cannot be hashed, and they never change

    @property
    def inner_size(self) -> Size:
        return Size(*(scaled(side, self.scale) for side in self.size or (0, 0)))

    @property
    def room(self) -> Rect:
        """For its widgets, at its written size."""
        return Rect(0, 0, *self.inner_size)

    def rect_of(self, id_: str, room: Rect | None = None) -> Rect:
        """Of a widget. One that is still to be placed has all the room."""
        return (self.places[id_].rect or Area()).of(room or self.room, self.scale)

    def menu_height(self, theme: Theme) -> int:
        return theme.menu.bar_height if self.menus and theme.menu else 0

    def outer_size(self, theme: Theme) -> Size:
        left, top, right, bottom = self.frame.border if self.frame else (0, 0, 0, 0)
        width, height = self.inner_size
        return Size(
            left + width + right, top + self.menu_height(theme) + height + bottom
        )

    def first_rect(self, theme: Theme, screen: Rect) -> Rect:
        centred = screen.centred(self.outer_size(theme))
        half_snap = Point(self.frame.snap.width // 2, 0) if self.frame else Point()
        return Rect(
            *(self.at or self.snapped(centred.moved(half_snap)).corner), *centred.size
        )

    def snapped(self, rect: Rect) -> Rect:
        across, down = self.frame.snap if self.frame else (1, 1)
        return rect._replace(x=rect.x - rect.x % across, y=rect.y - rect.y % down)


class ScreenSpec(NamedTuple):
    where: Where
    size: Size
    pointers: looks.Pointers
    windows: tuple[WindowName, ...]
    touch_windows: tuple[WindowName, ...] = ()
    style: Style = Style()
    load_time: Milliseconds = 0
    fade_time: Milliseconds = 0
    shared: bool = False
    theme: Theme | None = None
    colours: Annotated[int, Between(2, MAX_COLOURS)] | None = None
    menus: dict[str, Menu] = {}
    double_click: Action | None = None
    bad_drop: Action | None = None
    messages: dict[str, str] = {}
    flash: Colour | None = None
    memory: Annotated[int, Between(0, 10**9)] = 0
    line_height: Annotated[int, Between(1, 8)] = 1
    programs: dict[str, str] = {}

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, *self.size)


class PlaySpec(NamedTuple):
    submit: Literal["check", "last_peg"] = "check"
    wait: bool = False
    announce: bool = False
    drag: bool = False
    right_button: Action = Action(ActionName.NOTHING)


class Cycle(NamedTuple):
    colours: tuple[Colour, ...] = ()
    step_time: Annotated[int, Between(20, 10_000)] = 80
    total_time: Milliseconds = 4000


class Hardware(NamedTuple):
    where: Where
    colours: Annotated[int, Between(2, MAX_COLOURS)] = MAX_COLOURS
    bits: Literal["1", "2", "4", "8"] = "8"
    copper: Annotated[int, Between(0, 16)] = 0


class Topic(NamedTuple):
    title: str
    text: RichText
    popup: bool = False
    keywords: tuple[str, ...] = ()
    when: When = ()


class RuleSet(NamedTuple):
    colours: Annotated[int, Between(2, 9)] = 6
    holes: Annotated[int, Between(2, 6)] = 4
    rows: Annotated[int, Between(1, 20)] = 10
    vacant: bool = False
    feedback: Feedback = "counted"
    seconds: Annotated[int, Between(0, 999)] = 0
    repeats: bool = True


class Offers(NamedTuple):
    """The largest rules that a skin claims to show. Custom Rules reads this without loading the skin."""

    holes: Annotated[int, Between(2, 6)] = 4
    colours: Annotated[int, Between(2, 9)] = 6
    vacant: bool = False
    marks: bool = False
    clock: bool = False

    def covers(self, rules: Rules) -> bool:
        needs = (
            rules.holes,
            rules.colours,
            *(rules.switches[name] for name in ("vacant", "marks", "clock")),
        )
        return all(
            needed <= offered for needed, offered in zip(needs, self, strict=True)
        )

    @property
    def largest(self) -> Rules:
        feedback: Feedback = "position" if self.marks else "counted"
        return named(Rules("", self.colours, self.holes, 20, self.vacant, feedback))


class Skin(NamedTuple):
    # The loader works these out.
    name: str
    profile: str
    profiles: tuple[str, ...]
    is_upright: bool
    all_rules: dict[str, Rules]
    shown_rules: tuple[str, ...]  # those that its board has room for
    # These are written.
    title: str
    rules: RulesName
    pegs: Pegs
    theme: Theme
    phrases: Phrases
    exhibit_font: Font
    game: ScreenSpec
    windows: dict[str, WindowSpec]
    description: str = ""
    desktop: ScreenSpec | None = None
    icon: Sprite | None = None
    offers: Offers | None = None
    play: PlaySpec = PlaySpec()
    cycle: Cycle = Cycle()
    hardware: Hardware | None = None
    keys: dict[KeyName, Action] = {}
    system_keys: dict[KeyName, Action] = {}
    pad: dict[PadButton, Action] = {}
    sounds: dict[SoundEvent, SoundName] = {}
    topics: dict[str, Topic] = {}

    @property
    def screens(self) -> tuple[ScreenSpec, ...]:
        return (self.game, self.desktop) if self.desktop else (self.game,)

    @property
    def icon_or_peg(self) -> Bitmap:
        return (self.icon or self.pegs.colours).frames[0]

    @property
    def shares_screen(self) -> bool:
        """Whether the game's windows open among the desktop's. A child may have made the two unlike."""
        game, desktop = self.game, self.desktop
        if desktop is None or not desktop.shared or desktop.touch_windows:
            return False
        is_alike = (game.size, game.style) == (desktop.size, desktop.style)
        return is_alike and not {*game.windows, *game.touch_windows} & {
            *desktop.windows
        }

    def window_for(self, role: Role) -> str | None:
        """The name of its window with that role. One of its own wins over a standard one."""
        return next(
            (
                name
                for name, spec in reversed(self.windows.items())
                if spec.role == role
            ),
            None,
        )

    def theme_of(self, screen: ScreenSpec) -> Theme:
        return screen.theme or self.theme
