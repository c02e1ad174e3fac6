"""The widgets. Each has a function that paints it and adds its parts, and one that measures it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from retro.content.graphics.geometry import Rect, Size
from retro.content.skin.schema import widgets as specs
from retro.ui.context import LayoutContext
from retro.ui.widgets import (
    board,
    buttons,
    choices,
    field,
    gauges,
    hypertext,
    icons,
    labels,
    lists,
    sheet,
)
from retro.ui.widgets.measuring import Metrics, Need


def _any_room(metrics: Metrics, _spec: object, _width: int) -> Need:
    line = metrics.theme.pen.font.height + 2
    return Need(
        Size(36 * metrics.digit, 7 * line),
        Size(10 * metrics.digit, 4 * line),
        True,
        True,
    )


class WidgetKind(NamedTuple):
    lay_out: Callable[[LayoutContext, str, Any, Rect], None]
    measure: Callable[[Metrics, Any, int], Need] = _any_room  # given the width on offer
    # Fills in the keys that depend on its place, and may narrow that place.
    settle: Callable[[Metrics, Any, Rect], tuple[Any, Rect]] = (
        lambda _metrics, spec, rect: (spec, rect)
    )


WIDGET_KINDS: dict[type, WidgetKind] = {
    **dict.fromkeys((specs.RowWidget, specs.ColumnWidget), WidgetKind(lambda *_: None)),
    specs.GroupWidget: WidgetKind(labels.group),
    specs.PanelWidget: WidgetKind(labels.panel, labels.measure_panel),
    specs.LabelWidget: WidgetKind(
        labels.label, labels.measure_label, labels.with_dialog_pen
    ),
    specs.ButtonWidget: WidgetKind(buttons.button, buttons.measure_button),
    specs.KeypadWidget: WidgetKind(
        buttons.keypad, buttons.measure_keypad, buttons.settle_keypad
    ),
    specs.CheckWidget: WidgetKind(choices.toggle, choices.measure_toggle),
    specs.RadioWidget: WidgetKind(choices.toggle, choices.measure_toggle),
    specs.StepperWidget: WidgetKind(choices.stepper, choices.measure_stepper),
    specs.FieldWidget: WidgetKind(field.field, field.measure_field),
    specs.ListWidget: WidgetKind(lists.list_box, lists.measure_list, lists.settle_list),
    specs.TextWidget: WidgetKind(
        hypertext.text, hypertext.measure_text, labels.with_dialog_pen
    ),
    specs.ReviewWidget: WidgetKind(sheet.sheet, sheet.measure_sheet),
    specs.ChartWidget: WidgetKind(gauges.chart, _any_room, labels.with_dialog_pen),
    specs.ClockWidget: WidgetKind(gauges.clock),
    specs.BoardWidget: WidgetKind(board.board),
    specs.CodeWidget: WidgetKind(board.code),
    specs.TrayWidget: WidgetKind(board.tray),
    specs.IconWidget: WidgetKind(icons.icon),
    specs.IconsWidget: WidgetKind(icons.icons),
}
