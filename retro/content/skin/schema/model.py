"""The `Skin` record, and the records for its screens, windows, rules and help."""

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
from retro.content.skin.schema.vocabulary import (
    ActionName,
    BoxKind,
    ConditionName,
    Role,
)
from retro.content.skin.schema.widgets import Place, RichText, Widget
from retro.content.sound.names import SoundEvent, SoundName
from retro.content.yaml.schema import Between
from retro.game.own_rules import named
from retro.game.rules import Feedback, Rules

FORMAT = 2
LINK = re.compile(r"\[([^\[\]\n]+)\]\((\w+)\)")  # [words](topic)
# The pictures of pegs that begin a paragraph, such as ![1] and ![black].
PICTURES = re.compile(r"^(?:!\[(?:[0-9]|black|white|cross|none)\] *)*")
WindowName = NewType("WindowName", str)
RulesName = NewType("RulesName", str)


class Library(NamedTuple):
    """A section of a skin, such as `fonts`, whose entries are referred to by name."""

    kind: Any  # the type of its entries
    noun: str  # what a message calls one


LIBRARIES = {
    "palette": Library(Colour, "colour"),
    "fonts": Library(Font, "font"),
    "sprites": Library(Sprite, "sprite"),
    "styles": Library(Style, "style"),
    "pens": Library(Pen, "pen"),
    "buttons": Library(looks.ButtonLook, "button look"),
    "frames": Library(Frame, "frame"),
}


class Menu(NamedTuple):
    """One menu of a menu bar."""

    label: str
    items: tuple[MenuItem, ...]
    at: Pixels | None = None


class Document(NamedTuple):
    """An inner (MDI) window that shows the widgets of its parent window.

    It opens maximised.
    """

    title: str
    frame: Frame
    rect: Area
    icon: Sprite
    control: looks.Gadget


class WindowSpec(NamedTuple):
    """A window, as a skin describes it."""

    where: Where
    places: dict[str, Place]  # of its widgets, which the loader takes from their keys
    widgets: dict[str, Widget]
    # Of its contents. Without a size it is a dialog, which the engine sizes.
    size: Size | None = None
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
    when: When = ()
    blocks_all: bool = False
    on_desktop: bool = False

    def __hash__(self) -> int:
        return id(self)  # its tables cannot be hashed, and they never change

    @property
    def inner_size(self) -> Size:
        """The size of the window's contents after scaling, or 0x0 for a dialog.

        A dialog gets its size only when it is laid out.
        """
        width, height = self.size or (0, 0)
        return Size(scaled(width, self.scale), scaled(height, self.scale))

    @property
    def room(self) -> Rect:
        """The rectangle for the window's widgets: `inner_size`, placed at (0, 0)."""
        return Rect(0, 0, *self.inner_size)

    def rect_of(self, id_: str, room: Rect | None = None) -> Rect:
        """Return a widget's rectangle, or all of `room` if it has no `rect`."""
        area = self.places[id_].rect or Area()
        return area.of(room or self.room, self.scale)

    def menu_height(self, theme: Theme) -> int:
        """Return the height of its menu bar, or 0 if it has none."""
        return theme.menu.bar_height if self.menus and theme.menu else 0

    def outer_size(self, theme: Theme) -> Size:
        """Return its size with its frame and menu bar."""
        left, top, right, bottom = self.frame.border if self.frame else (0, 0, 0, 0)
        width, height = self.inner_size
        height += self.menu_height(theme)
        return Size(left + width + right, top + height + bottom)

    def first_rect(self, theme: Theme, screen: Rect) -> Rect:
        """Return the window's rectangle when it opens: at `at`, or else centred."""
        size = self.outer_size(theme)
        if self.at:
            return Rect(*self.at, *size)
        half_snap = Point(self.frame.snap.width // 2, 0) if self.frame else Point()
        return self.snapped(screen.centred(size).moved(half_snap))

    def snapped(self, rect: Rect) -> Rect:
        """Return a rectangle moved left and up onto the frame's `snap` grid."""
        across, down = self.frame.snap if self.frame else (1, 1)
        return rect._replace(x=rect.x - rect.x % across, y=rect.y - rect.y % down)


class ScreenSpec(NamedTuple):
    """The game's screen, or the desktop's."""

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
        """The whole screen."""
        return Rect(0, 0, *self.size)


class PlaySpec(NamedTuple):
    """How a game is started, played and announced."""

    submit: Literal["check", "last_peg"] = "check"
    wait: bool = False
    announce: bool = False
    drag: bool = False
    right_button: Action = Action(ActionName.NOTHING)


class Cycle(NamedTuple):
    """Colours that are cycled for a while, to celebrate a win."""

    colours: tuple[Colour, ...] = ()
    step_time: Annotated[int, Between(20, 10_000)] = 80
    total_time: Milliseconds = 4000


class Hardware(NamedTuple):
    """The limits of the imitated machine, which the skin must keep to."""

    where: Where
    colours: Annotated[int, Between(2, MAX_COLOURS)] = MAX_COLOURS
    bits: Literal["1", "2", "4", "8"] = "8"
    copper: Annotated[int, Between(0, 16)] = 0


class Topic(NamedTuple):
    """One page of the help."""

    title: str
    text: RichText
    popup: bool = False
    keywords: tuple[str, ...] = ()
    when: When = ()


class RuleSet(NamedTuple):
    """Rules that a skin defines. The fields follow those of `Rules`, in order."""

    colours: Annotated[int, Between(2, 9)] = 6
    holes: Annotated[int, Between(2, 6)] = 4
    rows: Annotated[int, Between(1, 20)] = 10
    vacant: bool = False
    feedback: Feedback = "counted"
    seconds: Annotated[int, Between(0, 999)] = 0
    repeats: bool = True


class Offers(NamedTuple):
    """The most demanding rules that a skin declares it can show.

    The Custom Rules dialog reads this without loading the skin.
    """

    holes: Annotated[int, Between(2, 6)] = 4
    colours: Annotated[int, Between(2, 9)] = 6
    vacant: bool = False
    marks: bool = False
    clock: bool = False

    def covers(self, rules: Rules) -> bool:
        """Return whether these rules are within the declared limits."""
        needs = Offers(
            holes=rules.holes,
            colours=rules.colours,
            vacant=rules.switches[ConditionName.VACANT],
            marks=rules.switches[ConditionName.MARKS],
            clock=rules.switches[ConditionName.CLOCK],
        )
        pairs = zip(needs, self, strict=True)
        return all(needed <= offered for needed, offered in pairs)

    @property
    def largest(self) -> Rules:
        """The rules that need the most room while staying within these limits."""
        feedback: Feedback = "position" if self.marks else "counted"
        rules = Rules(
            name="",
            colours=self.colours,
            holes=self.holes,
            rows=20,
            vacant=self.vacant,
            feedback=feedback,
        )
        return named(rules)


class BoxButton(NamedTuple):
    """A button of a message box."""

    label: str  # may be one of the phrases for buttons, such as {review}
    action: Action
    default: bool = False
    when: When = ()
    only_with: Action | None = None


# Without any button, a box could not be closed by a finger.
_LONE_OK = {"ok": BoxButton("{ok}", Action(ActionName.CLOSE), default=True)}


class Skin(NamedTuple):
    """A whole skin in one layout, with every name resolved."""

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
    boxes: dict[BoxKind, dict[str, BoxButton]] = {}

    @property
    def screens(self) -> tuple[ScreenSpec, ...]:
        """The game's screen, and the desktop's if there is one."""
        return (self.game, self.desktop) if self.desktop else (self.game,)

    @property
    def icon_or_peg(self) -> Bitmap:
        """The skin's icon, or else its first peg."""
        return (self.icon or self.pegs.colours).frames[0]

    @property
    def shares_screen(self) -> bool:
        """Whether the game's windows open on the same screen as the desktop's.

        The desktop must be marked `shared`. Even then they do not if the two screens
        differ in size or style, as they may in a child skin.
        """
        game, desktop = self.game, self.desktop
        if desktop is None or not desktop.shared or desktop.touch_windows:
            return False
        is_alike = (game.size, game.style) == (desktop.size, desktop.style)
        game_windows = {*game.windows, *game.touch_windows}
        return is_alike and game_windows.isdisjoint(desktop.windows)

    def window_for(self, role: Role) -> str | None:
        """Return the name of the window that has this role, or None.

        A skin's own window is preferred to a standard dialog.
        """
        for name, spec in reversed(self.windows.items()):
            if spec.role == role:
                return name
        return None

    def buttons_of(self, kind: BoxKind) -> dict[str, BoxButton]:
        """Return the buttons of one kind of message box, by their ids."""
        return self.boxes.get(kind) or _LONE_OK

    def theme_of(self, screen: ScreenSpec) -> Theme:
        """Return a screen's own theme, or else the skin's."""
        return screen.theme or self.theme
