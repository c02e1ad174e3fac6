"""The widgets, and the table of the functions that lay out and measure each kind."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from retro.content.graphics.geometry import Rect, Size
from retro.content.skin.schema import widgets as specs
from retro.ui.context import LayoutContext
from retro.ui.widgets import board, buttons, gauges, icons, labels
from retro.ui.widgets.measuring import Metrics, Need


def _lay_out_nothing(
    _context: LayoutContext, _id: str, _spec: object, _rect: Rect
) -> None:
    """Do nothing, for a container that only places other widgets."""


def _measure_any_room(metrics: Metrics, _spec: object, _width: int) -> Need:
    """Return a default size, for a widget that fills whatever room it gets."""
    line = metrics.theme.pen.font.height + 2
    return Need(
        liked=Size(36 * metrics.digit, 7 * line),
        least=Size(10 * metrics.digit, 4 * line),
        widens=True,
        deepens=True,
    )


def _settle_unchanged(_metrics: Metrics, spec: Any, rect: Rect) -> tuple[Any, Rect]:
    return spec, rect


class WidgetKind(NamedTuple):
    """The functions that lay out and measure one kind of widget.

    `measure` and `settle` are used only for the automatic layout of dialogs.
    """

    # Paints it and adds its parts, given its id, its record and its place.
    lay_out: Callable[[LayoutContext, str, Any, Rect], None]
    # Says what room it needs, given the width on offer.
    measure: Callable[[Metrics, Any, int], Need] = _measure_any_room
    # Fills in the keys that depend on its place, and may narrow that place.
    settle: Callable[[Metrics, Any, Rect], tuple[Any, Rect]] = _settle_unchanged


def kind_of(widget: specs.Widget) -> WidgetKind:
    """Return the functions that lay out and measure a widget."""
    return _BASIC_KINDS.get(type(widget)) or _dialog_kinds()[type(widget)]


# A board or a desktop is made of these.
_BASIC_KINDS: dict[type, WidgetKind] = {
    specs.RowWidget: WidgetKind(_lay_out_nothing),
    specs.ColumnWidget: WidgetKind(_lay_out_nothing),
    specs.GroupWidget: WidgetKind(labels.lay_out_group),
    specs.PanelWidget: WidgetKind(labels.lay_out_panel, labels.measure_panel),
    specs.LabelWidget: WidgetKind(
        labels.lay_out_label, labels.measure_label, labels.with_dialog_pen
    ),
    specs.ButtonWidget: WidgetKind(buttons.lay_out_button, buttons.measure_button),
    specs.KeypadWidget: WidgetKind(
        buttons.lay_out_keypad, buttons.measure_keypad, buttons.settle_keypad
    ),
    specs.ChartWidget: WidgetKind(gauges.lay_out_chart, settle=labels.with_dialog_pen),
    specs.ClockWidget: WidgetKind(gauges.lay_out_clock),
    specs.BoardWidget: WidgetKind(board.lay_out_board),
    specs.CodeWidget: WidgetKind(board.lay_out_code),
    specs.TrayWidget: WidgetKind(board.lay_out_tray),
    specs.IconWidget: WidgetKind(icons.lay_out_icon),
    specs.IconsWidget: WidgetKind(icons.lay_out_icons),
}


@cache
def _dialog_kinds() -> dict[type, WidgetKind]:
    """Return the widget kinds that are not in `_BASIC_KINDS`.

    Their modules are imported on first use, to speed up start-up.
    """
    from retro.ui.widgets import choices, field, hypertext, lists, sheet

    return {
        specs.CheckWidget: WidgetKind(choices.lay_out_toggle, choices.measure_toggle),
        specs.RadioWidget: WidgetKind(choices.lay_out_toggle, choices.measure_toggle),
        specs.StepperWidget: WidgetKind(
            choices.lay_out_stepper, choices.measure_stepper
        ),
        specs.FieldWidget: WidgetKind(field.lay_out_field, field.measure_field),
        specs.ListWidget: WidgetKind(
            lists.lay_out_list, lists.measure_list, lists.settle_list
        ),
        specs.TextWidget: WidgetKind(
            hypertext.lay_out_text, hypertext.measure_text, labels.with_dialog_pen
        ),
        specs.ReviewWidget: WidgetKind(sheet.lay_out_sheet, sheet.measure_sheet),
    }
