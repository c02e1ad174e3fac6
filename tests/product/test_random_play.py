"""A clumsy, honest person plays in two copies of the game at once, beside a plain model."""

import random
from collections import Counter

import pytest

from tests.support.driver import Driver

DAYS = range(20270301, 20270307)
SKINS = ("win31", "wohle")
MOST_CODES = 8  # with the days, fewer than can wait
MOVES = {"miss": 9, "win": 3, "give_up": 0.3, "hint": 1, "today": 4, "new": 2, "number": 1, "day": 2}
MOVES |= {"set_code": 1, "resume": 2, "skin": 2, "quit": 1}


class Model:
    """It learns of games only from the screen. A game's key is its rules and its number."""

    def __init__(self):
        self.rows = {}  # of the days' games and the set codes
        self.results = {}
        self.codes = set()
        self.seen = Counter()

    def look_at(self, game):
        state = game.state
        key = state["rules"], state["number"]
        assert "second try" not in " ".join([*game.labels, state["share"] or ""]).lower()
        if state["phase"] in ("ready", "making"):
            return
        if state["number"] in DAYS or key in self.codes:
            known = self.rows.get(key, [])
            assert state["rows"][: len(known)] == known
            self.rows[key] = state["rows"]
        if state["phase"] != "playing":
            assert self.results.setdefault(key, state["phase"]) == state["phase"]

    def run(self, rules, today):
        day, length = today if (rules, today) in self.results else today - 1, 0
        while self.results.get((rules, day - length)) == "won":
            length += 1
        return length


def options(skin, today, more=""):
    return f"--persist --skin {skin} --today 2027-03-{today % 100:02} {more}"


class Copy:
    def __init__(self, model, chance):
        self.model, self.chance = model, chance
        skin, link = chance.choice(SKINS), chance.choice(DAYS)
        is_played = (skin.replace("win31", "game1"), link) in model.results
        start = chance.choice(["", "--daily", "" if is_played else f"--seed {link}"])
        self.game = Driver(options(skin, chance.choice(DAYS), f"--desktop {start}"))
        self.open_game()

    def open_game(self):
        self.game.do(f"double-click icon.{self.game.skin.name}", "wait 2")

    def tap(self, id_):
        self.game.tap(id_, twice=self.chance.random() < 0.4)

    def act(self):
        game, move = self.game, self.chance.choices(list(MOVES), list(MOVES.values()))[0]
        self.answer_message()
        game.do("refocus" if self.chance.random() < 0.5 else "key delete")
        if game.state["phase"] != "playing" and move in ("miss", "win", "give_up", "hint"):
            move = "today"
        getattr(self, move)()
        self.answer_message()
        game.do("refocus")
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
        self.game.do(f"click {menu}" if "menu.game" in self.game.parts else "click more")
        self.tap(button)

    def miss(self):
        self.enter(str(int(self.game.secret[0]) % 6 + 1) + self.game.secret[1:])

    def win(self):
        self.enter(self.game.secret)

    def give_up(self):
        self.game.choose("give_up", "Give Up")

    def hint(self):
        self.game.do("key h", "key delete")

    def today(self):
        self.select("today")

    def new(self):
        self.tap(self.chance.choice(["play", "timer"])) if "play" in self.game.parts else self.game.do(
            "key f2"
        )

    def number(self, number=None):
        self.game.choose("select", "Select Game...")
        self.game.do(f"type {number or self.chance.randrange(10**6, 10**7)}")
        self.tap("ok")

    def day(self):
        day = self.chance.choice(DAYS)
        if (self.game.state["rules"], day) not in self.model.results:
            self.number(day)

    def set_code(self):
        if len(self.model.codes) < MOST_CODES:
            code = "".join(self.chance.choices("123456", k=4))
            self.select("set_code")
            self.enter(code)
            state = self.game.state
            assert (self.game.secret, state["rows"], state["current"]) == (code, [], "....")
            self.model.codes.add((state["rules"], state["number"]))

    def resume(self):
        self.select("waiting")
        rows = [id_ for id_ in self.game.parts if id_.removeprefix("games.").isdigit()]
        self.game.do(f"click {self.chance.choice(rows)}" if rows else "key esc")
        self.tap("ok") if rows else self.game.do("key esc")
        self.model.seen["resumed"] += bool(rows)

    def skin(self):
        self.game.do(f"skin {self.chance.choice(SKINS)}")

    def quit(self):
        self.game.do("key alt+f4" if "check" in self.game.parts else "click quit", "wait 1")
        self.open_game()


@pytest.mark.parametrize("seed", range(3))
def test_no_row_no_first_try_and_no_day_is_lost(seed, rounds):
    model, chance = Model(), random.Random(seed)
    copies = [Copy(model, chance) for _ in range(2)]
    for _ in range(rounds(160)):
        which = chance.randrange(2)
        if chance.random() < 0.1:
            copies[which] = Copy(model, chance)
        copies[which].act()
        assert copies[which].game.warnings == []
    for skin, rules in zip(SKINS, ("game1", "wohle"), strict=True):
        for today in DAYS:
            game = Driver(options(skin, today))
            game.do("key f4")
            assert f": {model.run(rules, today)} (" in game.parts["days"]["label"]
        for (its_rules, number), rows in model.rows.items():
            if its_rules == rules and (rules, number) not in model.results:
                game.do("key esc")
                game.choose("select", "Select Game...")
                game.do(f"type {number}", "click ok")
                assert game.state["rows"] == rows
    assert model.seen["resumed"] and model.codes and any(number in DAYS for _, number in model.results)
