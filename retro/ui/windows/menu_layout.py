"""Lays out the menu bar and the open menu."""

from functools import partial

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.looks import MenuItem, MenuLook
from retro.ui import part_ids
from retro.ui.canvas import Cut, mnemonic, tinted
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.windows.menus import CONTROL, LAYER, OpenMenu, title_id
from retro.ui.windows.window import Window


def menu_bar(
    context: LayoutContext, look: MenuLook, bar: Rect, indent: int = 0, reach: int = 0
) -> None:
    """Lay out a window's menu titles, starting `indent` pixels from the bar's left.

    Each title's clickable area is at least `reach` pixels high, so it may extend below
    the bar.
    """
    context.canvas.style(look.bar, bar)
    height = _title_height(look)
    x = bar.x + indent
    for name, menu in context.menus.bar_of(context.window).items():
        text, underline = mnemonic(menu.label)
        x = max(x, bar.x + (menu.at or 0))
        rect = Rect(x, bar.y, look.pen.font.width(text) + 2 * look.padding, height)
        part = _title_part(context, name, text, rect)
        if part.selected:
            context.canvas.fill(rect, look.selected)
        pen = look.selected_pen if part.selected else look.pen
        at = Point(x + look.padding, bar.y + look.text_top)
        context.canvas.text(text, at, pen, underline=underline)
        context.add(part._replace(rect=rect._replace(height=max(height, reach))))
        context.canvas.fits(Cut(text, rect.width, bar.right - x))
        x = rect.right


def open_menu(context: LayoutContext, look: MenuLook, menu: OpenMenu) -> None:
    """Lay out the open menu.

    If the menus belong to the screen and not to a window, the screen's menu bar is laid
    out too.
    """
    context.window = menu.window
    if context.menus.are_the_screens:
        width = context.screen.size.width
        bar = Rect(0, context.manager.pulled, width, look.bar_height)
        context.add(Part(part_ids.SCREEN_MENU_BAR, bar), LAYER)
        menu_bar(context, look, bar)
    if menu.dropped:
        _dropped(context, _with_taller_items(look, menu.least_height), menu)


def icon_for(context: LayoutContext, window: Window) -> Sprite:
    """Return the picture of a window's icon: its own, the skin's, or else a peg."""
    return window.spec.icon or context.skin.icon or context.skin.pegs.colours


def _with_taller_items(look: MenuLook, least: int) -> MenuLook:
    """Return a menu look with items at least `least` pixels high, and text centred."""
    extra = max(0, least - look.item_height)
    return look._replace(
        item_height=look.item_height + extra, text_top=look.text_top + extra // 2
    )


def _title_part(context: LayoutContext, name: str, text: str, rect: Rect) -> Part:
    window = context.window
    return Part(
        title_id(window, name),
        rect,
        text,
        selected=context.menus.is_open(window, name),
        press=partial(context.menus.drop, window, name),
        choose=partial(context.menus.drop, window, name, item=0),
    )


def _dropped(context: LayoutContext, look: MenuLook, menu: OpenMenu) -> None:
    """Lay out the box of a drop-down menu, and its items."""
    menus = context.menus
    font = look.pen.font
    screen = context.screen.rect
    items = menus.items(menu.window, menu.name)
    labels = [mnemonic(item.label)[0] for item in items]
    widest = max(labels, key=font.width, default="")
    label_width = font.width(widest)
    rows = _rows(
        items,
        look,
        width=_row_width(items, look, label_width),
        room=screen.height - look.border.top - look.border.bottom - 1,
    )

    box = _box_around(context, look, menu, rows)
    # The style is given one more pixel at the right and below, for its shadow.
    shaded = Rect(box.x, box.y, box.width + 1, box.height + 1).kept_in(screen)
    box = Rect(*shaded.corner, *box.size)
    context.canvas.fits(Cut(widest, shaded.width, screen.width))
    context.canvas.style(look.box, shaded)
    context.add(Part(part_ids.menu_box(menu.name), box), LAYER)

    inside = box.within(look.border).corner
    ids = menus.item_ids(menu)
    for index, item in enumerate(items):
        rect = rows[index].moved(inside)
        if item.label:
            part = Part(ids[index], rect, enabled=menus.is_enabled(item, menu.window))
            _item(context, look, item, part, label_width, is_lit=index == menu.item)
        else:
            context.canvas.style(look.separator, rect)


def _row_width(items: list[MenuItem], look: MenuLook, label_width: int) -> int:
    """Return the width of a menu's rows: the margins, labels and any shortcuts."""
    width = 2 * look.indent - 3 + label_width
    shortcuts = max((look.pen.font.width(item.shortcut) for item in items), default=0)
    if shortcuts:
        width += look.padding + shortcuts
    return width


def _rows(items: list[MenuItem], look: MenuLook, width: int, room: int) -> list[Rect]:
    """Return each menu item's rectangle, relative to the inside of the border.

    A menu that is taller than `room` continues in a new column.
    """
    rows = []
    x = y = 0
    for item in items:
        height = look.item_height if item.label else look.separator_height
        if y and y + height > room:
            x += width
            y = 0
        rows.append(Rect(x, y, width, height))
        y += height
    return rows


def _box_around(
    context: LayoutContext, look: MenuLook, menu: OpenMenu, rows: list[Rect]
) -> Rect:
    """Return a drop-down menu's rectangle, before it is moved to fit the screen.

    The menu goes under its title, or above the icon of a minimised window.
    """
    left, top, right, bottom = look.border
    width = left + max((row.right for row in rows), default=0) + right
    height = top + max((row.bottom for row in rows), default=0) + bottom
    title = _title_rect(context, menu)
    if menu.window.minimised:
        picture = title.centred(icon_for(context, menu.window).size)
        return Rect(picture.x + 1, title.y - height, width, height)
    bottom = title.bottom
    if menu.name != CONTROL:  # a title for a finger reaches past its bar
        bottom = min(bottom, title.y + _title_height(look))
    return Rect(title.x, bottom, width, height)


def _title_height(look: MenuLook) -> int:
    """Return the height of a menu's title, excluding the line under the menu bar."""
    return look.bar_height - (look.border.top + 1) // 2


def _title_rect(context: LayoutContext, menu: OpenMenu) -> Rect:
    """Return the rectangle of a menu's title, or of its window if no title shows."""
    address = menu.window.top_level.name, title_id(menu.window, menu.name)
    for part in context.parts:
        if part.address == address:
            return part.rect
    return menu.window.rect


def _item(
    context: LayoutContext,
    look: MenuLook,
    item: MenuItem,
    part: Part,
    label_width: int,
    *,
    is_lit: bool,
) -> None:
    """Paint one item, with its tick and its shortcut, and add its part."""
    canvas = context.canvas
    rect = part.rect
    ghost = None if part.enabled else look.ghost
    is_lit = is_lit and not ghost  # a ghosted item never lights up
    if is_lit:
        pen = look.selected_pen
        canvas.fill(rect, look.selected)
    elif part.enabled:
        pen = look.pen
    else:
        pen = look.pen._replace(colour=look.disabled)

    is_checked = context.checked(item.action)
    if is_checked:
        tick = tinted(look.tick.frames[0], pen.colour)
        canvas.centre(tick, rect._replace(width=look.indent - 2))
    text, underline = mnemonic(item.label)
    label_at = Point(rect.x + look.indent - 1, rect.y + look.text_top)
    shortcut_at = label_at.plus(Point(label_width + look.padding, 0))
    faint = is_lit and not part.enabled
    canvas.text(text, label_at, pen, underline=underline, faint=faint)
    canvas.text(item.shortcut, shortcut_at, pen, faint=faint)
    if ghost:
        canvas.style(ghost, rect)
    context.add(part._replace(label=text, selected=is_checked), LAYER)
