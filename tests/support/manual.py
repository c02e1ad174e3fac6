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
    file = write(home / name, text)
    for picture in re.findall(r"file: (\w+\.png)", text):
        shutil.copy(PICTURES / picture, file.parent)
    return file
