import gc
import os
import random
import shutil
import subprocess
import sys
import sysconfig
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from retro.cli.main import main
from retro.content import cache
from retro.content.cache import thaw
from tests.support.driver import ROOT


def pytest_addoption(parser):
    parser.addoption(
        "--renew",
        action="store_true",
        help="write the reference logs and pictures again",
    )
    parser.addoption(
        "--all",
        action="store_true",
        help="also run the tests that need X, a browser or Wine",
    )


def pytest_ignore_collect(collection_path, config):
    return (
        True
        if collection_path == ROOT / "tests/platform" and not config.getoption("--all")
        else None
    )


def pytest_configure(config):
    needs.is_strict = config.getoption("--all") and os.environ.get("CI") == "true"
    gc.set_threshold(
        10_000, 20, 100
    )  # with the default, looking for garbage takes a fifth of the time


def needs(*programs):
    """A missing program skips the test for a user, and fails it in CI. These programs are Linux's."""
    if sys.platform == "win32":
        pytest.skip(f"needs Linux, with {', '.join(programs)}")
    if missing := [name for name in programs if not shutil.which(name)]:
        (pytest.fail if needs.is_strict else pytest.skip)(f"needs {', '.join(missing)}")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The game directory. No test sees the user's own, or runs in the checkout."""
    monkeypatch.setenv("RETROPEGS_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("RETROPEGS_DEBUG", raising=False)
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_MESSAGES", "C")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seeded_numbers(monkeypatch):
    """Each start still gets another game, but a test plays the same ones every time."""
    chance = random.Random(0)
    monkeypatch.setattr(
        "retro.cli.common.random_number", lambda: chance.randint(1, 999_999)
    )


@pytest.fixture
def rounds(request):
    """How long a random test goes on: `--all` takes the whole count, and the quick run the first quarter."""
    return lambda count: count if request.config.getoption("--all") else count // 4


_thawed = lru_cache(maxsize=128)(thaw)


@pytest.fixture(autouse=True)
def shared_cache(tmp_path_factory, monkeypatch):
    """The shipped skins are read once, as in `play`, and not for each of thousands of starts."""
    monkeypatch.setattr(cache, "_folder", tmp_path_factory.getbasetemp() / "cache")
    monkeypatch.setattr(
        cache,
        "thaw",
        lambda data, roots=None: thaw(data, roots) if roots else _thawed(data),
    )


@pytest.fixture
def cli(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


def bare_environment(folder, libraries):
    """A Python that sees these libraries and nothing else; in particular, not the checkout."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (site / "libraries.pth").write_text(
        f"import sys; sys.path.append({str(libraries)!a})"
    )
    return Path(
        shutil.which(
            "python", path=sysconfig.get_path("scripts", "venv", {"base": folder})
        )
    )


def install(folder, source):
    python = bare_environment(folder, sysconfig.get_path("purelib"))
    pip = [
        sys.executable,
        "-m",
        "pip",
        "--quiet",
        "--python",
        python,
        "install",
        "--ignore-installed",
    ]
    subprocess.run([*pip, "--no-deps", "--no-build-isolation", source], check=True)
    return Path(shutil.which("retropegs", path=python.parent))


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
        cwd=ROOT,
        check=True,
    )
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def installed(wheel):
    """The command, as installed from a wheel."""
    return install(wheel.parent / "env", wheel)
