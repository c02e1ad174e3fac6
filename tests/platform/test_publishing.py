"""The workflow that publishes the page."""

import os
import shutil
import subprocess
import sys
import tomllib

import yaml

from retro.cli.web.runtime import ENGINE_VERSION
from tests.conftest import needs
from tests.support.driver import ROOT

WORKFLOW = ROOT / ".github/workflows/pages.yml"
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/configure-pages": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
}


def workflow_steps():
    return yaml.safe_load(WORKFLOW.read_text())["jobs"]["publish"]["steps"]


def test_no_action_needs_node_20():
    for step in workflow_steps():
        if "uses" in step:
            action, version = step["uses"].split("@v")
            assert int(version) >= FIRST_ON_NODE_24[action]


def test_the_package_pins_the_pyxel_that_the_page_loads():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"pyxel=={ENGINE_VERSION}" in project["dependencies"]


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
    steps = workflow_steps()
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
    page = (clone / uploaded / "index.html").read_text("utf-8")
    assert '"url": "https://example.org/my.pegs/"' in page
    assert f"/pyxel@{ENGINE_VERSION}/" in page
    assert list(tmp_path.glob(f"python/**/pyxel-{ENGINE_VERSION}.dist-info"))
