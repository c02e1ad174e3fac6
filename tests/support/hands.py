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
        self._game = game
        self._kind = kind

    def use(self, wish):
        """Do what is wished by the shortest way, and return the events."""
        game = self._game
        before = len(game.log)
        if self._kind == "keyboard":
            game.do(f"key {KEYS[wish]}")
        elif wish in ("set_code", "today"):
            self._choose(wish)
        elif wish in LABELS:
            labels = LABELS[wish]
            buttons = [p for p in game.layout.parts if p.label in labels and p.choose]
            self.press(buttons[-1].id)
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
        game = self._game
        menu = "menu.game" if action == "today" else "menu.play"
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
        if self._kind == "pointer":
            self._game.do(f"click {id_}")
            return
        step = self._step_by_key if self._kind == "keyboard" else self._step_by_pad
        for _ in range(len(self._game.layout.parts)):
            if step(id_):
                return
        raise AssertionError(f"the {self._kind} cannot reach {id_}")

    def _step_by_key(self, id_):
        """Press the control and return True, or else move the focus on."""
        game = self._game
        focus = game.app._owners.screen.shell.active.focus
        if id_ == f"fewer_{focus}":
            game.do("key down" if game.skin.theme.spin else "key left")
            return True
        if id_ == focus:
            game.do("key space")
            return True
        game.do("key tab")
        return False

    def _step_by_pad(self, id_):
        """Move the focus on. If it reaches the control, press that and return True."""
        game = self._game
        game.do("pad r")
        if game.app.observe().focus.id != id_:
            return False
        game.do("pad a")
        return True
