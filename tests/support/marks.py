"""Marks single cases of a test as `thorough`, so that they run only with `--all`.

A whole test takes `@pytest.mark.thorough`.
"""

import pytest


def thorough(*values):
    """Return one case for `parametrize` that runs only with `--all`."""
    return pytest.param(*values, marks=pytest.mark.thorough)


def mostly_thorough(values, *, quick):
    """Return a case for each value. Only the `quick` ones run without `--all`."""
    assert set(quick) <= set(values)
    return [value if value in quick else thorough(value) for value in values]
