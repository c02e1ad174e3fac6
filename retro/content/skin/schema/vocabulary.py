"""The names by which a skin refers to what the engine can do.

YAML spells each member in lower case. The skin reference explains them all.
"""

from enum import StrEnum, auto


class ActionName(StrEnum):
    """What a button, a menu item or a key can do."""

    # Starting a game
    NEW = auto()
    TIMER = auto()
    PLAY_NUMBER = auto()
    TIME_NUMBER = auto()
    PLAY_AGAIN = auto()
    TODAY = auto()
    RULES = auto()
    SET_CODE = auto()

    # Moves
    COLOUR = auto()
    CHECK = auto()
    ERASE = auto()
    TAKE_BACK = auto()
    NOTE = auto()
    GIVE_UP = auto()

    # Help from the computer
    HINT = auto()
    COUNT = auto()
    DEMO = auto()

    # After a game
    REVIEW = auto()
    SHARE = auto()
    CHALLENGE = auto()

    # Statistics
    SIGN = auto()
    SAVE_BACKUP = auto()
    LOAD_BACKUP = auto()

    # Custom Rules
    ADJUST = auto()
    PLAY_CUSTOM = auto()
    USUAL_RULES = auto()

    # Sounds
    SOUND = auto()
    TEST_SOUND = auto()
    SAVE_SOUNDS = auto()

    # The look and the language
    SYMBOLS = auto()
    SKIN = auto()
    NEXT_SKIN = auto()
    PROFILE = auto()
    LANGUAGE = auto()

    # The exhibit
    MACHINE = auto()
    ABOUT_MACHINE = auto()
    NEW_GAME = auto()
    HOW_TO_PLAY = auto()

    # Help
    TOPIC = auto()
    CONTENTS = auto()
    BACK = auto()
    PREVIOUS = auto()
    NEXT = auto()
    SHOW_TOPICS = auto()
    GO_TO = auto()

    # Dialogs
    OPEN = auto()
    CLOSE = auto()
    ACCEPT = auto()
    YES = auto()
    CHOOSE = auto()
    RUB_OUT = auto()
    NOTHING = auto()

    # Windows and screens
    CONTROL = auto()
    MINIMISE = auto()
    MAXIMISE = auto()
    RESTORE = auto()
    MOVE = auto()
    SIZE = auto()
    FRONT = auto()
    BEHIND = auto()
    NEXT_WINDOW = auto()
    PREVIOUS_WINDOW = auto()
    SHOW_DOCUMENT = auto()
    CLOSE_DOCUMENT = auto()
    FLIP_SCREEN = auto()
    SCROLL_LEFT = auto()
    SCROLL_RIGHT = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()

    # Desktops
    QUIT = auto()
    RUN = auto()
    END_SESSION = auto()
    NEXT_TASK = auto()
    PREVIOUS_TASK = auto()
    SWITCH_TO = auto()
    END_TASK = auto()
    CASCADE = auto()
    TILE = auto()
    ARRANGE_ICONS = auto()
    OPEN_ICON = auto()
    CLOSE_ICON = auto()
    CLEAN_UP = auto()
    SNAPSHOT = auto()
    REDRAW = auto()
    TELL = auto()
    TELL_AGAIN = auto()
    AUTO_ARRANGE = auto()
    MINIMISE_ON_USE = auto()
    SAVE_ON_EXIT = auto()


class ArgumentKind(StrEnum):
    """What the word after an action's name refers to, as in `open statistics`."""

    DIGIT = auto()
    LANGUAGE = auto()
    BOX_NAME = auto()
    PROFILE = auto()
    RULES = auto()
    SETTING = auto()
    SKIN = auto()
    TOPIC = auto()
    WINDOW = auto()


# The actions that are not listed here take no argument.
ARGUMENT_KINDS = {
    ActionName.ADJUST: ArgumentKind.SETTING,
    ActionName.COLOUR: ArgumentKind.DIGIT,
    ActionName.LANGUAGE: ArgumentKind.LANGUAGE,
    ActionName.MACHINE: ArgumentKind.SKIN,
    ActionName.OPEN: ArgumentKind.WINDOW,
    ActionName.PROFILE: ArgumentKind.PROFILE,
    ActionName.RULES: ArgumentKind.RULES,
    ActionName.SKIN: ArgumentKind.SKIN,
    ActionName.TELL: ArgumentKind.BOX_NAME,
    ActionName.TOPIC: ArgumentKind.TOPIC,
}


class ValueName(StrEnum):
    """The names of the placeholders that a text can have, such as `{played}`."""

    # The game
    STATUS = auto()
    RESULT = auto()
    NUMBER = auto()
    GUESS = auto()
    GUESSES = auto()
    TRIES = auto()
    CODE = auto()
    POSSIBLE = auto()
    COMPUTER_TRIES = auto()

    # A match
    MATCH = auto()
    CODEMAKER = auto()
    CODEBREAKER = auto()

    # Its rules
    RULES = auto()
    SHORT_RULES = auto()
    RULES_IN_WORDS = auto()
    HOLES = auto()
    COLOURS = auto()
    ROWS = auto()
    LIMIT = auto()
    CODES = auto()

    # Statistics
    PLAYED = auto()
    WON = auto()
    PERCENT = auto()
    STREAK = auto()
    BEST_STREAK = auto()
    BEST_TIMES = auto()
    TIMES_HEADING = auto()
    DAYS = auto()
    BEST_DAYS = auto()
    AVERAGE = auto()
    COMPUTER_AVERAGE = auto()
    BEST_GAME = auto()

    # Custom Rules
    CUSTOM_HOLES = auto()
    CUSTOM_COLOURS = auto()
    CUSTOM_ROWS = auto()
    CUSTOM_SECONDS = auto()
    CUSTOM_CODES = auto()
    CUSTOM_SKIN = auto()

    # Desktops
    ICON = auto()
    ICON_INFO = auto()
    MEMORY = auto()

    # The program
    TITLE = auto()
    VERSION = auto()
    FOLDER = auto()
    PROBLEM = auto()
    SECONDS = auto()


class ConditionName(StrEnum):
    """What a widget, a menu item or a paragraph of help can depend on."""

    # The device that was used last
    KEYBOARD = auto()
    TOUCH = auto()

    # The run
    CLASSIC = auto()
    KIOSK = auto()
    WEB = auto()
    DESKTOP = auto()
    TRANSLATED = auto()

    # The game on the board
    OVER = auto()
    DAILY = auto()
    MATCH = auto()

    # The rules in play
    MARKS = auto()
    VACANT = auto()
    CLOCK = auto()


class Role(StrEnum):
    """The purpose of a window, for windows that Python code needs to recognise."""

    HELP = auto()
    INDEX = auto()
    TASKS = auto()
    SOUNDS = auto()
    PLAYERS = auto()
    INITIALS = auto()
    RESUME = auto()
    LANGUAGE = auto()
    CUSTOM = auto()


class BoxKind(StrEnum):
    """What a message box is for. A skin's `boxes` have the buttons of each kind."""

    INFORMATION = auto()
    WARNING = auto()
    QUESTION = auto()
    RESULT = auto()
    EARLIER_RESULT = auto()
    REVIEW = auto()
    SHARED = auto()
    PLACARD = auto()


class ListSource(StrEnum):
    """The kinds of data that a list widget can show."""

    EVENTS = auto()
    SOUNDS = auto()
    SKINS = auto()
    PLAYERS = auto()
    GAMES = auto()
    LANGUAGES = auto()
    TASKS = auto()
    HISTORY = auto()
    KEYWORDS = auto()
    FOUND = auto()


class FieldSource(StrEnum):
    """The kinds of input that a text field can take."""

    NUMBER = auto()
    INITIALS = auto()
    TEXT = auto()
