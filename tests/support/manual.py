"""The manual's pages, and the examples in them.

An example's first line is a comment that names its file.
"""

import re
import shutil

from tests.support.driver import ROOT, write

PICTURES = ROOT / "docs/pictures"
PAGES = {
    path.stem: path.read_text("utf-8")
    for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
}
EXAMPLES = [
    (name, text)
    for page in PAGES.values()
    for text, name in re.findall(
        r"```(?:yaml|ini)\n([#;] (\S+)\n.*?)```", page, re.DOTALL
    )
]


def write_example(home, name, text):
    """Write an example. A later file of a skin comes with the earlier ones."""
    file = write(home / name, text)
    if name.startswith("skins/") and file.name != "skin.yaml":
        _include_up_to(home, name)
    for picture in re.findall(r"file: (\w+\.png)", text):
        shutil.copy(PICTURES / picture, file.parent)
    return file


def _include_up_to(home, name):
    """Write a skin's files as far as this one, and list them as the tutorial says."""
    folder = (home / name).parent
    so_far = EXAMPLES[: [other for other, _ in EXAMPLES].index(name) + 1]
    first, *later = (
        write(home / other, text)
        for other, text in so_far
        if (home / other).parent == folder
    )
    names = ", ".join(file.name for file in later)
    write(first, first.read_text().replace("include: []", f"include: [{names}]"))
