"""The workflow that publishes the page."""

import os
import shutil
import subprocess
import sys

import yaml

from tests.conftest import needs
from tests.support.driver import ROOT

WORKFLOW = ROOT / ".github/workflows/pages.yml"


def test_actionlint_accepts_it():
    needs("micromamba")
    tools = ROOT / ".pytest_cache/actionlint"
    if not tools.exists():
        subprocess.run(
            [
                "micromamba",
                "create",
                "-qy",
                "-p",
                tools,
                "-c",
                "conda-forge",
                "actionlint",
            ],
            check=True,
        )
    result = subprocess.run(
        [tools / "bin/actionlint", WORKFLOW], capture_output=True, text=True
    )
    assert result.returncode == 0
    assert result.stdout == ""


def test_its_steps_build_the_folder_that_it_uploads(tmp_path):
    needs("bash")
    clone = tmp_path / "clone"
    steps = yaml.safe_load(WORKFLOW.read_text())["jobs"]["publish"]["steps"]
    shutil.copytree(
        ROOT, clone, ignore=shutil.ignore_patterns(".*", "tests", "__pycache__")
    )
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "python"], check=True)
    env = os.environ | {"PATH": f"{tmp_path}/python/bin:{os.environ['PATH']}"}
    for step in (step for step in steps if "run" in step):
        given = dict.fromkeys(step.get("env", {}), "https://example.org/my.pegs")
        subprocess.run(
            ["bash", "-e", "-c", step["run"]], cwd=clone, env=env | given, check=True
        )
    (uploaded,) = (
        step["with"]["path"] for step in steps if "upload" in step.get("uses", "")
    )
    assert '"url": "https://example.org/my.pegs/"' in (
        clone / uploaded / "index.html"
    ).read_text("utf-8")
