import json
import os
import subprocess
import sys

import pytest

import sackson
from tests.helpers import FIRST_VERSIONS, ROOT

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def nbval(edition, *names):
    return subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "--nbval",
            "--nbval-current-env",
            "-q",
            "-p",
            "no:cacheprovider",
            *names,
        ],
        cwd=edition.path / "notebooks",
        env=os.environ | {"SACKSON_WORKSPACE": str(edition.path)},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_gives_its_stored_outputs(edition, path):
    run = nbval(edition, path.name)
    assert run.returncode == 0, run.stdout[-4000:]


def test_the_study_that_is_too_long_to_repeat_here_is_of_todays_rules(shelf):
    cells = json.loads((ROOT / "notebooks/take-it-away-history.ipynb").read_text(encoding="utf-8"))["cells"]
    (study,) = (each for each in cells if "nbval-skip" in each["metadata"].get("tags", ()))
    stored = "".join(study["outputs"][0]["data"]["text/plain"])
    assert (
        f"version {sackson.__version__}; rule set take-it-away-1969, hash {shelf.game('take-it-away-1969').rule_set.hash}"
        in stored
    )


def test_nbval_notices_a_changed_rule(edition):
    path = edition.path / "rules_yaml/isolation.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("[xo, ox]", "[ox, xo]"), encoding="utf-8")
    assert "Cell outputs differ" in nbval(edition, "isolation.ipynb").stdout


def test_there_is_a_notebook_for_each_game():
    assert {"start", *FIRST_VERSIONS} <= {path.stem for path in NOTEBOOKS}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_shows_a_board_without_a_kernel_and_stores_no_widget_state(path):
    notebook = json.loads(path.read_text(encoding="utf-8"))
    assert any("image/png" in each.get("data", {}) for cell in notebook["cells"] for each in cell.get("outputs", []))
    assert "widgets" not in notebook["metadata"]
