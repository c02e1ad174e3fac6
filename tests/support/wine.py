"""A Windows Python with the game installed, under Wine.

It is set up once, and kept in pytest's cache.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from importlib import metadata

from tests.support.driver import ROOT

PROGRAMS = ("wine", "wineserver", "micromamba", "x86_64-w64-mingw32-ld")
FOLDER = ROOT / ".pytest_cache/wine"
PYTHON = FOLDER / "Zoë Python"  # a space and an accent, as in many a user's name
ENV = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",
}
ENV |= {"LC_ALL": "C.UTF-8", "PYTHONDONTWRITEBYTECODE": ""}
_PACKAGES = ("pyxel", "PyYAML", "pytest", "pillow", "hatchling", "playwright", "pip")
# pyxel needs this function, and Wine 8 lacks it.
_SHIM = (
    "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def run(*command, env=None, **options):
    """Python under Wine needs pipes as its standard streams."""
    env = (
        env or {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    ) | ENV
    return subprocess.run(
        ["wine", *map(str, command)],
        env=env,
        input="",
        capture_output=True,
        text=True,
        errors="replace",
        **options,
    )


@contextmanager
def session():
    """Use Wine alone, and stop its programs at the end.

    It serves one display at a time.
    """
    import fcntl  # which Windows itself lacks

    FOLDER.mkdir(parents=True, exist_ok=True)
    with (FOLDER / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (FOLDER / "ready").exists():
            _make_python()
            _make_prefix()
            (FOLDER / "ready").touch()
        try:
            yield
        finally:
            for option in ("--kill", "--wait"):
                subprocess.run(["wineserver", option], env=os.environ | ENV)


def install(*sources):
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--upgrade",
        "--only-binary",
        ":all:",
    ]
    system = ["--platform", "win_amd64", "--python-version", "3.11"]
    subprocess.run(
        [*pip, *system, "--target", PYTHON / "Lib/site-packages", *sources], check=True
    )


def _make_python():
    shutil.rmtree(PYTHON, ignore_errors=True)
    plain = FOLDER / "python"  # micromamba takes no space in a name
    subprocess.run(
        [
            "micromamba",
            "create",
            "-qy",
            "--platform",
            "win-64",
            "-p",
            plain,
            "-c",
            "conda-forge",
            "python=3.11",
        ],
        check=True,
    )
    shutil.rmtree(plain / "lib", ignore_errors=True)  # for Wine, it would hide Lib
    plain.rename(PYTHON)
    install(*(f"{name}=={metadata.version(name)}" for name in _PACKAGES), "colorama")


def _make_prefix():
    run("winecfg", "-v", "win10", check=True)
    (FOLDER / "shim.def").write_text(_SHIM)
    subprocess.run(
        ["x86_64-w64-mingw32-as", "-o", "empty.o", os.devnull], cwd=FOLDER, check=True
    )
    shim = FOLDER / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    link = [
        "x86_64-w64-mingw32-ld",
        "--shared",
        "--entry",
        "0",
        "-o",
        shim,
        "empty.o",
        "shim.def",
    ]
    subprocess.run(link, cwd=FOLDER, check=True)
    subprocess.run(["wineserver", "--wait"], env=os.environ | ENV, check=True)
