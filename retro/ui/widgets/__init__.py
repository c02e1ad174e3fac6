"""Each widget is one function, which paints it and adds its parts."""

from collections.abc import Callable
from functools import cache
from typing import Any

from retro.content.graphics.geometry import Rect
from retro.content.skin.schema import widgets as specs
from retro.ui.context import LayoutContext
from retro.ui.widgets import board, controls, gauges, icons

LayOut = Callable[[LayoutContext, str, Any, Rect], None]
_ON_A_FIRST_SCREEN: dict[type, LayOut] = {
    specs.PanelWidget: controls.panel,
    specs.LabelWidget: controls.label,
    specs.ButtonWidget: controls.button,
    specs.KeypadWidget: controls.keypad,
    specs.BoardWidget: board.board,
    specs.CodeWidget: board.code,
    specs.TrayWidget: board.tray,
    specs.ClockWidget: gauges.clock,
    specs.ChartWidget: gauges.chart,
    specs.IconWidget: icons.icon,
    specs.IconsWidget: icons.icons,
}


def lay_out_for(kind: type) -> LayOut:
    return _ON_A_FIRST_SCREEN.get(kind) or _in_dialogs()[kind]


@cache
def _in_dialogs() -> dict[type, LayOut]:
    from retro.ui.widgets import field, hypertext, lists, sheet  # not needed for the first picture

    return {
        specs.FieldWidget: field.field,
        specs.ListWidget: lists.list_box,
        specs.TextWidget: hypertext.text,
        specs.ReviewWidget: sheet.sheet,
    }
