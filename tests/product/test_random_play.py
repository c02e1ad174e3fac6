"""A clumsy person plays in two copies of the game on each of two devices.

A plain model says what the statistics must then be.
"""

import errno
import itertools
import random
from collections import Counter

import pytest

from retro.content.saves.store import FolderStore
from tests.support.driver import Driver, statistics

DAYS = range(20270301, 20270307)
SKINS = ("win31", "wohle")
OWN_RULES = [
    f"4x{colours}x{rows}" for colours in (6, 7, 8) for rows in range(2, 10)
] + ["4x6x10"]
MOVES = {
    "miss": 9,
    "win": 3,
    "give_up": 0.5,
    "hint": 1,
    "today": 3,
    "new": 3,
    "number": 1,
    "day": 2,
}
MOVES |= {"set_code": 1, "resume": 2, "skin": 1, "quit": 1, "leave_three": 2}
ENDINGS = itertools.count()


class Model:
    """One device, as seen on its screens. A game's key is its rules and number."""

    def __init__(self, home):
        self.home, self.full = home, set()  # the files that cannot be written just now
        self.rows = {}  # of the unfinished games, in the order of their last answers
        self.results = {}
        self.overtaken = set()  # their results came from the other device
        self.counted = set()  # each ending: its place in time, its key and its phase

    def look_at(self, game):
        state = game.state
        key = game.app.observe().game.identity
        if game.app.observe().game.no_record == "second_try":
            assert key in self.overtaken
        elif state["phase"] == "playing":
            known = self.rows.get(key, [])
            assert key not in self.results
            assert state["rows"][: len(known)] == known or key not in self.latest()
            if len(state["rows"]) != len(known):
                self.rows.pop(key, None)
                self.rows[key] = state["rows"]
        elif state["phase"] in ("won", "lost"):
            self.rows.pop(key, None)
            if state["match"] is not None:
                return  # a set code counts for nothing
            if key not in self.results:
                self.counted.add(((game.today, next(ENDINGS)), key, state["phase"]))
            assert self.results.setdefault(key, state["phase"]) == state["phase"]

    def latest(self):
        """Hints and set codes wait too, so this leaves them some of the 50 places."""
        return list(self.rows)[-30:]

    def first_endings(self):
        latest_first = sorted(self.counted, reverse=True)
        return {key: (order, end) for order, key, end in latest_first}

    def take_in(self, other):
        known = set(self.results)
        self.counted |= other.counted
        self.results = {key: end for key, (_, end) in self.first_endings().items()}
        self.overtaken |= other.results.keys() - known
        self.rows = {
            key: rows for key, rows in self.rows.items() if key not in self.results
        }

    def run(self, rules, today):
        """A win on either device keeps a day's run."""
        won = {key for _, key, end in self.counted if end == "won"}
        day = today if (rules, today) in self.results else today - 1
        length = 0
        while (rules, day - length) in won:
            length += 1
        return length

    def options(self, skin, today, more=""):
        date = f"2027-03-{today % 100:02}"
        return f"--persist --game-dir {self.home} --skin {skin} --today {date} {more}"


class Copy:
    def __init__(self, model, chance):
        self.model, self.chance = model, chance
        own = f"--rules {chance.choice(OWN_RULES)}"
        start = chance.choice(
            ["", "--daily", f"--seed {chance.choice(DAYS)}", own, own]
        )
        skin, today = chance.choice(SKINS), chance.choice(DAYS)
        self.game = Driver(model.options(skin, today, f"--desktop {start}"))
        self.game.today = today
        self.open_game()

    def open_game(self):
        self.game.do(f"double-click icon.{self.game.skin.name}", "wait 2")

    def tap(self, id_):
        self.game.tap(id_, twice=self.chance.random() < 0.4)

    def act(self):
        game, move = (
            self.game,
            self.chance.choices(list(MOVES), list(MOVES.values()))[0],
        )
        game.do("refocus")
        self.answer_message()
        if game.state["phase"] != "playing" and move in (
            "miss",
            "win",
            "give_up",
            "hint",
        ):
            move = self.chance.choice(["today", "new"])
        getattr(self, move)()
        self.answer_message()
        self.model.look_at(game)

    def answer_message(self):
        while "window.message" in self.game.parts:
            self.tap("ok")

    def enter(self, code):
        self.game.do("key delete", f"type {code[:-1]}")
        if "check" in self.game.parts:
            self.game.do(f"type {code[-1]}")
        self.tap("check" if "check" in self.game.parts else f"colour.{code[-1]}")

    def select(self, button):
        if "menu.game" in self.game.parts:
            menu = "menu.play" if button == "set_code" else "menu.game"
            button = f"{menu}.{button.replace('waiting', 'open.waiting')}"
        self.game.do(
            f"click {menu}" if "menu.game" in self.game.parts else "click more"
        )
        self.tap(button)

    def miss(self):
        self.enter(str(int(self.game.secret[0]) % 6 + 1) + self.game.secret[1:])

    def win(self):
        self.enter(self.game.secret)

    def give_up(self):
        self.game.choose("give_up", "Give Up")  # a day's game asks, and gets a Yes

    def hint(self):
        self.game.do("key h", "key delete")

    def today(self):
        self.select("today")

    def new(self):
        if "play" in self.game.parts:
            self.tap(self.chance.choice(["play", "timer"]))
        else:
            self.game.do("key f2")

    def leave_three(self):
        for _ in range(3):
            self.game.do("key f2")
            self.answer_message()
            self.miss()
            self.model.look_at(self.game)

    def number(self, number=None):
        self.game.choose("select", "Select Game...")
        self.game.do(f"type {number or self.chance.randrange(10**6, 10**7)}")
        self.tap("ok")

    def day(self):
        self.number(self.chance.choice(DAYS))

    def set_code(self):
        code = "".join(self.chance.choices("123456", k=4))
        self.select("set_code")
        self.answer_message()  # a match that is under way asks first
        self.enter(code)
        assert (
            self.game.secret,
            self.game.state["rows"],
            self.game.state["current"],
        ) == (code, [], "....")

    def resume(self):
        if "more" in self.game.parts:  # its Resume is there only while a game waits
            self.game.do("click more")
            is_offered = "waiting" in self.game.parts
            self.game.do("key esc")
            if not is_offered:
                return
        self.select("waiting")
        rows = [id_ for id_ in self.game.parts if id_.removeprefix("games.").isdigit()]
        self.game.do(f"click {self.chance.choice(rows)}" if rows else "key esc")
        self.tap("ok") if rows else self.game.do("key esc")

    def skin(self):
        self.game.do(f"skin {self.chance.choice(SKINS)}")

    def quit(self):
        self.game.do(
            "key alt+f4" if "check" in self.game.parts else "click quit", "wait 1"
        )
        self.open_game()


@pytest.fixture
def devices(tmp_path, monkeypatch):
    models, write = (
        [Model(tmp_path / name) for name in ("phone", "desktop")],
        FolderStore.write,
    )

    def write_if_there_is_room(store, name, data):
        if any(
            store.place_of("") == str(model.home) and name in model.full
            for model in models
        ):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(store, name, data)

    monkeypatch.setattr(FolderStore, "write", write_if_there_is_room)
    return models


def play_with_a_full_disk(model, copy, chance):
    """Fail one file at the end of a game. The program may end before there is room."""
    model.full = {chance.choice(["statistics.json", "games.json"])}
    copy.game.do("refocus")
    copy.answer_message()
    if copy.game.state["phase"] == "playing":
        copy.win()
        model.look_at(copy.game)
    model.full = set()
    if chance.random() < 0.5:
        return Copy(model, chance)
    copy.game.do("wait 6")
    return copy


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.thorough
def test_nothing_is_lost_and_nothing_counts_twice(seed, rounds, devices, cli, tmp_path):
    chance = random.Random(seed)
    copies = {
        (model, number): Copy(model, chance) for model in devices for number in range(2)
    }
    for step in range(rounds(480)):
        model, _ = place = chance.choice(list(copies))
        event = chance.choices(["act", "restart", "full", "backup"], [20, 4, 2, 1])[0]
        if event == "restart":
            copies[place] = Copy(model, chance)
        elif event == "full":
            copies[place] = play_with_a_full_disk(model, copies[place], chance)
        elif event == "backup":
            (other,), file = set(devices) - {model}, tmp_path / f"{step}.json"
            assert cli("stats", "backup", file, "--game-dir", other.home).status == 0
            for _ in range(chance.randint(1, 2)):
                assert (
                    cli("stats", "restore", file, "--game-dir", model.home).status == 0
                )
            model.take_in(other)
        copies[place].act()
    for model in devices:
        found = statistics(None, "--game-dir", model.home)
        played = Counter(rules for rules, _ in model.results)
        wins = Counter(key[0] for key, end in model.results.items() if end == "won")
        assert {key: each["played"] for key, each in found.items()} == played
        assert Counter({key: each["won"] for key, each in found.items()}) == wins
        assert len(wins) > 2
        for today in DAYS:
            game = Driver(model.options("win31", today, "--rules game1"))
            game.do("key f4")
            assert f": {model.run('game1', today)} (" in game.parts["days"]["label"]
        for rules, number in model.latest():
            game = Driver(
                model.options("win31", DAYS[0], f"--rules {rules} --seed {number}")
            )
            assert game.state["rows"] == model.rows[rules, number]
