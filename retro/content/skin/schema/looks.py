"""How things look. These records are the schema: docs/skin-reference.md lists each of their fields."""

from typing import Annotated, Literal, NamedTuple

from retro.content.graphics.bitmap import Colour, Sprite
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Area, Margins, Point, Size
from retro.content.problems import Where
from retro.content.skin.schema.actions import Action, Template
from retro.content.yaml.schema import Between

MAX_SCREEN = 2048
Pixels = Annotated[int, Between(0, MAX_SCREEN)]
Length = Annotated[int, Between(1, MAX_SCREEN)]
Thickness = Annotated[int, Between(0, 64)]
Milliseconds = Annotated[int, Between(0, 10_000)]
Align = Literal["left", "centre", "right"]


class Layer(NamedTuple):
    """One coat of paint. Its parts go on in the order of these fields."""

    area: Area = Area()
    inset: Thickness = 0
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
    layers: tuple[Layer, ...] = ()


class Pen(NamedTuple):
    font: Font
    colour: Colour
    shadow: Colour | None = None
    leading: Thickness = 0


class ButtonLook(NamedTuple):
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
    area: Area
    action: Action
    up: Style
    down: Style | None = None
    maximised: Style | None = None


class Bars(NamedTuple):
    """Scroll bars in a frame, whose knobs show how much of the icons is in view."""

    across: Area
    down: Area
    knob: Style


class Frame(NamedTuple):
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
    """With no key at all, a separator."""

    label: str = ""
    action: Action = Action("nothing")
    shortcut: str = ""
    each: Literal["profile", "skin"] | None = None
    needs: tuple[str, ...] = ()
    rank: Annotated[int, Between(-9, 9)] = 0


class MenuLook(NamedTuple):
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
    size: Size
    track: Style
    button: Style
    pressed: Style
    up: Sprite
    down: Sprite


class ListLook(NamedTuple):
    style: Style
    pen: Pen
    selected: Colour
    selected_pen: Pen
    blink: Milliseconds = 0


class MessageLook(NamedTuple):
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
    margins: Margins
    gap: Thickness
    button_size: Size
    align: Align = "centre"


class Banner(NamedTuple):
    style: Style
    pen: Pen
    padding: Thickness = 4
    area: Area = Area()


class IconLook(NamedTuple):
    pen: Pen
    selected: Colour | None = None
    selected_pen: Pen | None = None
    gap: Thickness = 0
    overhang: Thickness = 0


class Theme(NamedTuple):
    pen: Pen
    button: ButtonLook
    focus: Style
    banner: Banner
    list: ListLook
    scrollbar: ScrollLook
    message: MessageLook
    dialog: DialogLook | None = None
    invitation: Banner | None = None
    menu: MenuLook | None = None
    minimised: IconLook | None = None
    slot: Area = Area(0, -72, 75, 72)
    switcher: Banner | None = None


class Pegs(NamedTuple):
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
    arrow: Sprite
    busy: Sprite | None = None
    link: Sprite | None = None
    sizing: Sprite | None = None


class Spoken(NamedTuple):
    """For a screen reader. These have values of their own, which `app/text/narration.py` fills in."""

    start: str
    peg: str
    erase: str
    take_out: str
    guess: str
    counted: str
    marks: tuple[str, ...]
    hint: str
    code: str
    hole: str
    vacant: str
    secret: str
    colours: tuple[str, ...] = ()


class ButtonWords(NamedTuple):
    """For the boxes that the engine makes."""

    new: str
    review: str
    share: str
    yes: str
    no: str
    cancel: str
    computer: str


class WaitingWords(NamedTuple):
    """What stands in place of its number, in the list of games that wait."""

    today: str
    own_code: str


class ReviewWords(NamedTuple):
    """Those that are no `Template` have values of their own."""

    title: Template
    won: Template
    lost: Template
    computer: Template
    heading: Template
    start: Template
    left: str
    row: str
    narrowed: str
    known: Template
    ruled_out: str
    repeats: Template
    no_blame: Template
    average: str
    lucky: Template
    unlucky: Template
    was_best: Template
    best: str
    too_large: Template
    few: Template


class CustomWords(NamedTuple):
    too_few_colours: Template
    no_room: Template
    switch: str  # has a value of its own, {skin}


class ShareWords(NamedTuple):
    won: Template
    helped: Template
    demo: Template
    lost: Template
    second_try: Template
    challenge: Template
    copied: Template


class PageWords(NamedTuple):
    """What the web page says around the game. Its script fills in the values."""

    how: str
    loading: str
    fullscreen: str
    reload: str
    copy: str
    slow: str
    upright: str
    failed: str
    not_loaded: str
    missing: str
    retry: str
    needs_server: str


class Phrases(NamedTuple):
    ready: Template
    making: Template
    handed_over: Template
    playing: Template
    hinted: Template
    demo: Template
    won: Template
    no_record_helped: Template
    no_record_second_try: Template
    no_record_entered_number: Template
    no_record_own_code: Template
    solved: Template
    lost_guesses: Template
    lost_time: Template
    lost_gave_up: Template
    over: Template
    one_guess: Template
    many_guesses: Template
    leave_game: Template
    will_wait: Template
    too_large: Template
    played_today: Template
    today: Template
    run_of_days: Template
    possible: Template
    hidden_number: Template
    times_heading: Template
    no_time: Template
    player: Template
    win_event: Template
    lose_event: Template
    no_sound: Template
    cannot_save: Template
    cannot_run: str  # has a value of its own, {name}
    copied: Template
    restored: Template
    countdown: Template
    invitation: Template
    rules: dict[str, str]
    buttons: ButtonWords
    waiting: WaitingWords
    review: ReviewWords
    share: ShareWords
    custom: CustomWords
    spoken: Spoken
    page: PageWords
