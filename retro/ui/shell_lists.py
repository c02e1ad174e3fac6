"""The contents of the task list, and of the help's keyword, topic and history lists."""

from retro.content.skin.schema.vocabulary import FieldSource, ListSource, Role
from retro.ui.state import ShellState
from retro.ui.view import ListRows
from retro.ui.windows.entry import all_selected
from retro.ui.windows.tasks import tasks_of
from retro.ui.windows.window import Window


def rows_of(state: ShellState, window: Window, source: ListSource) -> ListRows:
    """Return the rows of one of the shell's lists, and which of them is selected."""
    if source == ListSource.KEYWORDS:
        return _keyword_rows(state, window)
    if source == ListSource.TASKS:
        labels = [title_of(state, task) for task in tasks_of(state.manager)]
    else:
        topics = state.view.skin.topics
        labels = [topics[name].title for name in _topics_in(state, window, source)]
    if not labels:
        return ListRows(labels)
    return ListRows(labels, min(window.picked.get(source, 0), len(labels) - 1))


def pick(state: ShellState, window: Window, source: ListSource, row: int) -> None:
    """Select a row of a list.

    In the help's list of keywords, the keyword is also copied into the search field.
    """
    window.picked[source] = row
    if source == ListSource.KEYWORDS:
        entry = all_selected(_keywords(state)[row])._replace(is_untouched=False)
        window.values = dict.fromkeys(window.values, entry)


def title_of(state: ShellState, window: Window) -> str:
    """Return a window's title as it is shown now.

    The text after " - " names the window's document (the window inside it), and is
    shown only while the document is maximised.
    """
    title = state.view.text(window.spec.title)
    if window.document and not window.document.fills_its_room:
        return without_document(title)
    return title


def without_document(title: str) -> str:
    """Return a window's title up to " - ", which drops its inner window's name."""
    return title.partition(" - ")[0]


def picked_task(state: ShellState, window: Window) -> Window | None:
    """Return the program that is selected in the window's list of tasks."""
    row = rows_of(state, window, ListSource.TASKS).selected
    return None if row is None else tasks_of(state.manager)[row]


def picked_topic(state: ShellState, window: Window) -> str | None:
    """Return the help topic that is selected in the history or the search results."""
    is_history = window.spec.role == Role.INDEX and not window.fields
    source = ListSource.HISTORY if is_history else ListSource.FOUND
    row = rows_of(state, window, source).selected
    return None if row is None else _topics_in(state, window, source)[row]


def find_topics(state: ShellState, window: Window) -> None:
    """Set the window's search results to the help topics of the selected keyword."""
    rows = _keyword_rows(state, window)
    window.picked[ListSource.FOUND] = 0
    if rows.selected is None:
        window.found = ()
        return
    keyword = rows.labels[rows.selected]
    window.found = tuple(
        name
        for name, topic in state.topics().items()
        if keyword in (topic.title, *topic.keywords)
    )


def _keyword_rows(state: ShellState, window: Window) -> ListRows:
    """Return the rows of the help's keyword list.

    The selected row is the first that sorts at or after the text in the search field.
    """
    keywords = _keywords(state)
    if not keywords:
        return ListRows(keywords)
    typed = window.entry(FieldSource.TEXT).text.casefold()
    later = (row for row, word in enumerate(keywords) if word.casefold() >= typed)
    return ListRows(keywords, next(later, len(keywords) - 1))


def _topics_in(state: ShellState, window: Window, source: ListSource) -> list[str]:
    return state.help.visited if source == ListSource.HISTORY else list(window.found)


def _keywords(state: ShellState) -> list[str]:
    """Return the help's keywords, sorted. A topic with none is listed by its title."""
    words: set[str] = set()
    for topic in state.topics().values():
        words.update(topic.keywords or (topic.title,))
    return sorted(words, key=str.casefold)
