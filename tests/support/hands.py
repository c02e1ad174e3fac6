"""Three ways to work the same controls, for tests that must hold for each."""

import pytest

KEYS = {
    "set_code": "f3",
    "today": "f9",
    "review": "f7",
    "share": "s",
    "new": "f2",
    "ok": "enter",
    "cancel": "esc",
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
            self._open_select_game()
            self.press(wish)
        elif wish in LABELS:
            self.press([p for p in game.layout.parts if p.label in LABELS[wish] and p.choose][-1].id)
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

    def _open_select_game(self):
        game = self._game
        if "menu.game" not in game.parts:
            self.press("more")
            self.press("select")
        elif self._kind == "pad":
            self.press("menu.game")
            game.do("pad down", "pad a")
        else:
            game.choose("select", "Select Game...")

    def press(self, id_):
        game = self._game
        if self._kind == "pointer":
            game.do(f"click {id_}")
            return
        for _ in range(len(game.layout.parts)):
            if self._kind == "keyboard":
                game.do("key tab")
                if next(part for part in game.layout.parts if part.id == id_).default:
                    game.do("key space")
                    return
                continue
            game.do("pad r")
            if game.app.observe().focus.id == id_:
                game.do("pad a")
                return
        raise AssertionError(f"the {self._kind} cannot reach {id_}")
