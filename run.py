"""Installs sackson into ./.venv if need be, then runs it. Needs nothing but Python 3.11 or later.

python3 run.py lab      the workbench; any other sackson command works too
python3 run.py test     the tests; further arguments go to pytest
python3 run.py lint     ruff, mypy and the import contract
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(TOOLS / "python")
# Minutes each. They run when pytest is given any argument, as in `run.py test tests/test_compiled.py`.
LONGEST = ("test_uncompiled_under_every_combination_of_readings", "test_compiled_over_a_pairwise_sample")


def install(extra: str) -> None:
    stamp = VENV / f"installed-{extra or 'base'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. The first time, this takes a few minutes.", flush=True)
    if not any(TOOLS.glob("pip*")):
        venv.create(VENV, with_pip=True)
    target = f".[{extra}]" if extra else "."
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "--editable", target], cwd=ROOT, check=True)
    stamp.write_text(wanted)


def main(command: str = "lab", *arguments: str) -> int:
    install(command if command in ("test", "lint") else "")
    if command == "test":
        chosen = arguments or [f"--deselect=tests/test_compiled.py::{name}[take-it-away]" for name in LONGEST]
        return subprocess.call([PYTHON, "-m", "pytest", "--numprocesses=3", "--dist=worksteal", *chosen], cwd=ROOT)
    if command == "lint":
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports", "--no-cache"])
        return max(abs(subprocess.call([str(TOOLS / tool), *rest], cwd=ROOT)) for tool, *rest in checks)
    line = [PYTHON, "-m", "sackson", command, *arguments]
    if os.name == "posix":
        os.execv(PYTHON, line)
    return subprocess.call(line)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python would run)
        sys.exit("sackson needs Python 3.11 or later.")
    try:
        sys.exit(main(*sys.argv[1:]))
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the reason is printed above.")
