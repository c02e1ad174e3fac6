"""Measures the game beside an empty pyxel program.

docs/performance.md has the method.
"""

import sys
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("retropegs"))
IDLE_SECONDS = 20


def ratios(ours, theirs):
    return " | ".join(
        f"{a:.1f} / {b:.1f} = **{a / b:.2f}x**"
        for a, b in zip(ours, theirs, strict=True)
    )
