"""Each widget is one function, which paints it and adds its parts."""

from collections.abc import Callable
from typing import Any

from retro.content.geometry import Rect
from retro.content.skin import widgets as specs
from retro.ui.stage import Stage
from retro.ui.widgets import board, buttons, entry, gauges, hypertext, icons, lists, plain

LAY_OUT: dict[type, Callable[[Stage, str, Any, Rect], None]] = {
    specs.Panel: plain.panel,
    specs.Label: plain.label,
    specs.Button: buttons.button,
    specs.Board: board.board,
    specs.Code: board.code,
    specs.Tray: board.tray,
    specs.Clock: gauges.clock,
    specs.Chart: gauges.chart,
    specs.List: lists.list_box,
    specs.Text: hypertext.text,
    specs.Field: entry.field,
    specs.Keypad: entry.keypad,
    specs.Icon: icons.icon,
    specs.Icons: icons.icons,
}
