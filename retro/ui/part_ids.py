"""The ids of the parts that are named by the engine, and not by a skin.

Code may look up a part by one of these ids. It must never rely on the name that a skin
gave to a widget, since a skin may rename any widget. To find a button, look for its
action.
"""

from retro.content.skin.schema.actions import Action

_COLOUR = "colour."
_SKIN_ICON = "icon."
_MENU = "menu."

CODE = "code"  # the secret code, or the shield over it
GROUND = "ground"  # of the desktop, where no window lies
DEFINITION = "definition"  # a topic of the help that has popped up
SWITCHER = "switcher"  # the box of Alt+Tab
SCREEN_MENU_BAR = f"{_MENU}bar"
BANNER = "banner"  # a notice, or a kiosk's invitation or countdown
LABEL = "label"  # the ground of a kiosk's label
GAME_NAME = "label.game"
PLACARD = "placard"
OTHER_PLACARD = "placard.other"


def colour(peg: int) -> str:
    """Return the id of a colour in the tray."""
    return f"{_COLOUR}{peg}"


def is_colour(id_: str) -> bool:
    """Return whether the part is a colour in the tray."""
    return id_.startswith(_COLOUR)


def row(number: int) -> str:
    """Return the id of a scored row. The first is number 1."""
    return f"row.{number}"


def skin_icon(skin: str) -> str:
    """Return the id of the desktop icon that starts a skin's game."""
    return f"{_SKIN_ICON}{skin}"


def is_skin_icon(id_: str) -> bool:
    """Return whether the part is a desktop icon that starts a skin's game."""
    return id_.startswith(_SKIN_ICON)


def window(name: str) -> str:
    """Return the id of the background part that covers a window's whole area."""
    return f"window.{name}"


def frame_piece(window_name: str, piece: str) -> str:
    """Return the id of a window's title bar, or of a side or button of its frame."""
    return f"window.{window_name}.{piece}"


def frame_scroller(piece: str) -> str:
    """Return the id of a piece of a frame's scroll bars, such as `left` or `knob`."""
    return f"icons.{piece}"


def menu_title(menu: str) -> str:
    """Return the id of a menu's title in the bar."""
    return f"{_MENU}{menu}"


def menu_box(menu: str) -> str:
    """Return the id of the box that holds a drop-down menu's items."""
    return f"{_MENU}{menu}.box"


def menu_item(menu: str, action: Action) -> str:
    """Return the id of a menu's item, such as `menu.game.rules.game2`."""
    return ".".join(word for word in (menu_title(menu), *action) if word)


def is_in_menu(id_: str) -> bool:
    """Return whether the part is a menu's title, box or item."""
    return id_.startswith(_MENU)
