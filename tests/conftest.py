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
        help="also run the thorough tests, and those that need X, a browser or Wine",
    )


def pytest_ignore_collect(collection_path, config):
    if collection_path == ROOT / "tests/platform" and not config.getoption("--all"):
        return True
    return None  # False would overrule pytest's own reasons to ignore a path


def pytest_collection_modifyitems(config, items):
    """Leave out the thorough tests, unless `--all` is given."""
    if config.getoption("--all"):
        return
    left_out = [item for item in items if item.get_closest_marker("thorough")]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: slow, and so run only with --all")
    needs.is_strict = config.getoption("--all") and os.environ.get("CI") == "true"
    # With the default, looking for garbage takes a fifth of the time.
    gc.set_threshold(10_000, 20, 100)


def needs(*programs):
    """Skip the test if one of these Linux programs is missing, or in CI fail it."""
    if sys.platform == "win32":
        pytest.skip(f"needs Linux, with {', '.join(programs)}")
    missing = [name for name in programs if not shutil.which(name)]
    if missing:
        give_up = pytest.fail if needs.is_strict else pytest.skip
        give_up(f"needs {', '.join(missing)}")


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
    """Shorten a random test to its first quarter, unless `--all` is given."""
    return lambda count: count if request.config.getoption("--all") else count // 4


_thawed = lru_cache(maxsize=128)(thaw)


@pytest.fixture(autouse=True)
def shared_cache(tmp_path_factory, monkeypatch):
    """Read the shipped skins once, as `play` does, and not for each start."""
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
    """Return a Python that sees only these libraries, and so not the checkout."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    scripts = sysconfig.get_path("scripts", "venv", {"base": folder})
    (site / "libraries.pth").write_text(
        f"import sys; sys.path.append({str(libraries)!a})"
    )
    return Path(shutil.which("python", path=scripts))


def install(folder, source):
    """Install the game in a new environment, and return its command."""
    python = bare_environment(folder, sysconfig.get_path("purelib"))
    pip = [sys.executable, "-m", "pip", "--quiet", "--python", python]
    options = ["--ignore-installed", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "install", *options, source], check=True)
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
