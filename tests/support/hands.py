"""Three ways to work the same controls, for tests that must hold for each."""

import pytest

KEYS = {
    "set_code": "f3",
    "today": "f9",
    "review": "f7",
    "share": "s",
    "new": "f2",
    "ok": "enter",
    "cancel": "n",
}
LABELS = {"review": ["Review"], "share": ["Share"], "new": ["New", "Play"]}
every_hand = pytest.mark.parametrize("hand", ["pointer", "keyboard", "pad"])


class Hand:
    def __init__(self, game, kind):
        self._game, self._kind = game, kind

    def use(self, wish):
        """Return the events."""
        game, before = self._game, len(self._game.log)
        if self._kind == "keyboard":
            game.do(f"key {KEYS[wish]}")
        elif wish in ("set_code", "today"):
            self._choose(wish)
        elif wish in LABELS:
            self.press(
                [p for p in game.layout.parts if p.label in LABELS[wish] and p.choose][
                    -1
                ].id
            )
        else:
            self.press(wish)
        return game.log[before:]

    def guess(self, digits):
        game = self._game
        has_check = "check" in game.parts
        if self._kind == "keyboard":
            game.do(f"type {digits}", "key enter" if has_check else "")
            return
        for digit in digits:
            self.press(f"colour.{digit}")
        if has_check:
            self.press("check")

    def _choose(self, action):
        game, menu = self._game, "menu.game" if action == "today" else "menu.play"
        if "menu.game" not in game.parts:
            self.press("more")
            self.press(action)
            return
        self.press(menu)
        if self._kind == "pad":
            items = [
                id_
                for id_, part in game.parts.items()
                if id_.startswith(f"{menu}.") and part["label"]
            ]
            game.do(*["pad down"] * items.index(f"{menu}.{action}"), "pad a")
        else:
            self.press(f"{menu}.{action}")

    def press(self, id_):
        game = self._game
        if self._kind == "pointer":
            game.do(f"click {id_}")
            return
        for _ in range(len(game.layout.parts)):
            if self._kind == "keyboard":
                focus = game.app._owners.shell.active.focus
                if id_ == f"fewer_{focus}":
                    game.do("key down" if game.skin.theme.spin else "key left")
                    return
                game.do("key space" if id_ == focus else "key tab")
                if id_ == focus:
                    return
                continue
            game.do("pad r")
            if game.app.observe().focus.id == id_:
                game.do("pad a")
                return
        raise AssertionError(f"the {self._kind} cannot reach {id_}")
