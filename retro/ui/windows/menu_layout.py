"""Lays out the menu bar and the open menu."""

from functools import partial

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.skin.schema.looks import MenuItem, MenuLook
from retro.ui.canvas import Cut, mnemonic, tinted
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.windows.menus import LAYER, OpenMenu, title_id
from retro.ui.windows.window import Window


def menu_bar(
    context: LayoutContext, look: MenuLook, bar: Rect, indent: int = 0
) -> None:
    window, menus, x = context.window, context.menus, bar.x + indent
    context.canvas.style(look.bar, bar)
    for name, menu in menus.bar_of(window).items():
        text, underline = mnemonic(menu.label)
        x = max(x, bar.x + (menu.at or 0))
        width = look.pen.font.width(text) + 2 * look.padding
        rect = Rect(x, bar.y, width, bar.height - (look.border.top + 1) // 2)
        selected = menus.is_open(window, name)
        if selected:
            context.canvas.fill(rect, look.selected)
        at = Point(x + look.padding, bar.y + look.text_top)
        context.canvas.text(
            text, at, look.selected_pen if selected else look.pen, underline=underline
        )
        press, choose = (
            partial(menus.drop, window, name),
            partial(menus.drop, window, name, 0),
        )
        context.add(
            Part(
                title_id(window, name),
                rect,
                text,
                selected=selected,
                press=press,
                choose=choose,
            )
        )
        context.canvas.fits(Cut(text, rect.width, bar.right - x))
        x = rect.right


def open_menu(context: LayoutContext, look: MenuLook, menu: OpenMenu) -> None:
    context.window = menu.window
    if context.menus.are_the_screens:
        bar = Rect(
            0, context.manager.pulled, context.screen.size.width, look.bar_height
        )
        context.add(Part("menu.bar", bar), LAYER)
        menu_bar(context, look, bar)
    if menu.dropped:
        _dropped(context, look, menu)


def _dropped(context: LayoutContext, look: MenuLook, menu: OpenMenu) -> None:
    address = menu.window.top_level.name, title_id(menu.window, menu.name)
    title = next(
        (part.rect for part in context.parts if part.address == address),
        menu.window.rect,
    )
    menus, font, screen = context.menus, look.pen.font, context.screen.rect
    items = menus.items(menu.window, menu.name)
    left, top, right, bottom = look.border
    label_width = max(
        (font.width(mnemonic(item.label)[0]) for item in items), default=0
    )
    shortcut_width = max((font.width(item.shortcut) for item in items), default=0)
    width = (
        2 * look.indent
        - 3
        + label_width
        + (look.padding + shortcut_width if shortcut_width else 0)
    )
    rows = _rows(items, look, width, screen.height - top - bottom - 1)
    inner = Size(
        max((row.right for row in rows), default=0),
        max((row.bottom for row in rows), default=0),
    )
    box = Rect(
        title.x, title.bottom, left + inner.width + right, top + inner.height + bottom
    )
    if menu.window.minimised:
        picture = title.centred(icon_for(context, menu.window).size)
        box = box._replace(x=picture.x + 1, y=title.y - box.height)
    # The style is given one more pixel at the right and below, for its shadow.
    shaded = Rect(box.x, box.y, box.width + 1, box.height + 1).kept_in(screen)
    widest = max(
        (mnemonic(item.label)[0] for item in items), key=font.width, default=""
    )
    context.canvas.fits(Cut(widest, shaded.width, screen.width))
    context.canvas.style(look.box, shaded)
    context.add(Part(f"menu.{menu.name}.box", Rect(*shaded.corner, *box.size)), LAYER)
    for index, (item, id_, row) in enumerate(
        zip(items, menus.item_ids(menu), rows, strict=True)
    ):
        rect = row.moved(shaded.corner.plus(Point(left, top)))
        if item.label:
            part = Part(id_, rect, enabled=menus.is_enabled(item, menu.window))
            _item(context, look, item, part, index == menu.item, label_width)
        else:
            context.canvas.style(look.separator, rect)


def icon_for(context: LayoutContext, window: Window) -> Sprite:
    return window.spec.icon or context.skin.icon or context.skin.pegs.colours


def _rows(items: list[MenuItem], look: MenuLook, width: int, room: int) -> list[Rect]:
    """A menu that is taller than the screen goes on in a new column."""
    rows, x, y = [], 0, 0
    for item in items:
        height = look.item_height if item.label else look.separator_height
        if y and y + height > room:
            x, y = x + width, 0
        rows.append(Rect(x, y, width, height))
        y += height
    return rows


def _item(
    context: LayoutContext,
    look: MenuLook,
    item: MenuItem,
    part: Part,
    lit: bool,
    label_width: int,
) -> None:
    canvas, rect = context.canvas, part.rect
    enabled, checked = part.enabled, context.checked(item.action)
    pen = look.pen if enabled else look.pen._replace(colour=look.disabled)
    lit = lit and (enabled or not look.ghost)  # a ghosted item never lights up
    if lit:
        pen = look.selected_pen
        canvas.fill(rect, look.selected)
    if checked:
        canvas.centre(
            tinted(look.tick.frames[0], pen.colour),
            rect._replace(width=look.indent - 2),
        )
    text, underline = mnemonic(item.label)
    at, faint = (
        Point(rect.x + look.indent - 1, rect.y + look.text_top),
        lit and not enabled,
    )
    canvas.text(text, at, pen, underline=underline, faint=faint)
    canvas.text(
        item.shortcut, at.plus(Point(label_width + look.padding, 0)), pen, faint=faint
    )
    if look.ghost and not enabled:
        canvas.style(look.ghost, rect)
    context.add(part._replace(label=text, selected=checked), LAYER)
