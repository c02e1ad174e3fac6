"""Brings up every state, menu, dialog and help topic of a skin, as a player would."""

from itertools import combinations

from retro.content.graphics.geometry import Rect
from retro.ui.windows.menus import LAYER
from tests.support.driver import Driver

DIALOGS = {
    "select": "Select Game...",
    "statistics": "Statistics...",
    "players": "Best Players...",
    "custom": "Custom Rules...",
    "count": "Count Codes",
}


def top_window(game):
    return game.layout.parts[-1].window


def faults_of(layout, name, size):
    """List what is cut, off the screen, outside its window, or on top of another."""
    parts = [part for part in layout.of(name) if part.label or part.choose]
    parts = [
        part
        for part in parts
        if not part.id.startswith("window.") and not (part.key and part.label)
    ]
    frames = [
        part.rect
        for part in layout.parts
        if part.id == f"window.{name}" and name != "main"
    ]
    return [
        *layout.cut_texts,
        *(rect for rect in frames if not Rect(0, 0, *size).holds(rect.inset(4))),
        *(part.id for part in parts for rect in frames if not rect.holds(part.rect)),
        *(
            (one.id, other.id)
            for one, other in combinations(parts, 2)
            if one.rect.touches(other.rect)
        ),
    ]


def every_view(options):
    """Yield the game, and the name of the window to look at."""
    game = Driver(f"{options} --seed 4000000000")
    yield game, "main"
    game.begin().do("click hint")
    yield game, "main"
    game.do("click erase")
    yield from _menus(game) if "menu.game" in game.parts else _more(game)
    yield from _help(game)
    end = "message" if game.skin.play.announce else "main"
    while game.state["phase"] == "playing":
        game.miss()
    yield game, end
    yield from _after_a_game(game)
    for help_ in ("", "click hint", "key f3"):
        game.do("key enter", "key f2", help_)
        if game.state["phase"] == "making":
            yield game, "main"
            game.miss()  # which sets the code
            yield game, "main"
        game.win()
        yield game, end
    game.do("key enter", "key f2")
    yield game, "message"  # which asks whether to end the match
    game.do("click ok")
    game.win()
    game.do("key enter")
    game.choose("select", DIALOGS["select"])
    game.do("click ok")
    yield game, "message"
    game.do("click play_again")
    game.win()
    yield game, end
    yield from _kiosk(options, end)


def _after_a_game(game):
    for key in ("f7", "s"):
        game.do(f"key {key}")
        yield game, "message"
    game.do("key f2")
    game.miss()
    game.do("key f9")
    yield game, "message"
    game.do("key enter")
    game.choose("waiting", "Resume...")
    yield game, "waiting"
    game.do("key esc")
    game.win()
    game.do("key f9")
    yield game, "message"


def _dialogs(game):
    for id_, label in DIALOGS.items():
        game.choose(id_, label)
        yield game, top_window(game)
        game.do("key esc")


def _menus(game):
    for name in game.skin.windows["main"].menus:
        game.do(f"click menu.{name}")
        yield game, LAYER
        game.do("key f10")
    yield from _dialogs(game)
    for menu, key in (("o", "c"), ("o", "o"), ("o", "l"), ("h", "s"), ("h", "a")):
        game.do(f"key alt+{menu}", f"key {key}")
        yield game, top_window(game)
        game.do("key esc")


def _more(game):
    game.do("click more")
    yield game, "more"
    for id_ in ("games", "language"):
        game.do(f"click {id_}")
        yield game, top_window(game)
        game.do("key esc", "key m")
    game.do("key esc")
    yield from _dialogs(game)


def _help(game):
    game.do("key f1")
    yield game, "help"
    while game.parts["next"]["enabled"]:
        game.do("click next")
        yield game, "help"
    game.do("key esc")


def _kiosk(options, end):
    game = Driver(f"{options} --kiosk")
    game.win()
    game.do("wait 5")
    yield game, "initials"
    game.do("type WWW", "click ok")
    yield game, "players"
    game.do("click ok")
    game.choose("select", DIALOGS["select"])
    game.do("type 5", "click ok")
    game.win()
    yield game, end
    game.do(
        "key enter", "click quit" if "quit" in game.parts else "key alt+f4", "wait 1"
    )
    yield game, game.skin.desktop.windows[-1]
