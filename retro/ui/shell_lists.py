"""The lists that the shell fills itself: its programs, and the history and the index of its help."""

from retro.content.skin.schema.vocabulary import FieldSource, Role
from retro.ui.state import ShellState
from retro.ui.view import ListRows
from retro.ui.windows.entry import all_selected
from retro.ui.windows.tasks import tasks_of
from retro.ui.windows.window import Window


def rows_of(state: ShellState, window: Window, source: str) -> ListRows:
    if source == "keywords":
        keywords, typed = (
            _keywords(state),
            window.entry(FieldSource.TEXT).text.casefold(),
        )
        later = (
            row for row, keyword in enumerate(keywords) if keyword.casefold() >= typed
        )
        return ListRows(keywords, next(later, len(keywords) - 1) if keywords else None)
    if source == "tasks":
        labels = [title_of(state, task) for task in tasks_of(state.manager)]
    else:
        labels = [
            state.view.skin.topics[name].title
            for name in _topics(state, window, source)
        ]
    return ListRows(
        labels, min(window.picked.get(source, 0), len(labels) - 1) if labels else None
    )


def pick(state: ShellState, window: Window, source: str, row: int) -> None:
    """Select a row. A keyword also goes into the field."""
    window.picked[source] = row
    if source == "keywords":
        keyword = _keywords(state)[row]
        window.values = dict.fromkeys(
            window.values, all_selected(keyword)._replace(is_untouched=False)
        )


def title_of(state: ShellState, window: Window) -> str:
    """What follows a dash is the name of its document, which shows only while that is maximised."""
    title, document = state.view.text(window.spec.title), window.document
    return (
        title.partition(" - ")[0]
        if document and (document.minimised or not document.maximised)
        else title
    )


def picked_task(state: ShellState, window: Window) -> Window | None:
    row = rows_of(state, window, "tasks").selected
    return None if row is None else tasks_of(state.manager)[row]


def picked_topic(state: ShellState, window: Window) -> str | None:
    source = (
        "history" if window.spec.role == Role.INDEX and not window.fields else "found"
    )
    row = rows_of(state, window, source).selected
    return None if row is None else _topics(state, window, source)[row]


def find_topics(state: ShellState, window: Window) -> None:
    labels, row, *_ = rows_of(state, window, "keywords")
    topics = state.topics().items() if row is not None else ()
    window.found = tuple(
        name
        for name, topic in topics
        if labels[row or 0] in (topic.title, *topic.keywords)
    )
    window.picked["found"] = 0


def _topics(state: ShellState, window: Window, source: str) -> list[str]:
    return state.help.visited if source == "history" else list(window.found)


def _keywords(state: ShellState) -> list[str]:
    topics = state.topics().values()
    return sorted(
        {word for topic in topics for word in topic.keywords or (topic.title,)},
        key=str.casefold,
    )
