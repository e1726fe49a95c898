"""The release, or another commit, that today's code is compared with, from this clone's history."""

import subprocess
import sys
from pathlib import Path

from scripts.build_hook import compile_catalogues
from scripts.running import ROOT

VERSION, COMMIT = "1.0.0", "418a0b6"


def is_in_clone(commit: str) -> bool:
    try:
        asked = subprocess.run(["git", "cat-file", "-e", f"{commit}^{{commit}}"], cwd=ROOT, capture_output=True)
    except FileNotFoundError:
        return False
    return asked.returncode == 0


def unpack(commit: str, folder: Path) -> tuple[str, ...]:
    """Returns its `stepdice` command, to be run in that folder."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    compile_catalogues(folder)
    # It may need packages that today's code does not. They are kept between runs.
    known_as = subprocess.check_output(["git", "rev-parse", commit], cwd=ROOT, text=True)[:7]
    venv = ROOT / ".venv" / f"release-{known_as}"
    python, installed = str(venv / "bin/python"), venv / "installed"
    if not installed.exists():
        print(f"Installing the requirements of {commit}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", "--clear", venv], check=True)
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "-r", "requirements.txt"], cwd=folder, stdout=sys.stderr, check=True)
        installed.touch()
    return python, "-m", "config"
