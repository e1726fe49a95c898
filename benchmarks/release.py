"""The release that today's code is compared with, from this clone's history."""

import subprocess
import sys
from pathlib import Path

from scripts.build_hook import compile_catalogues
from scripts.running import ROOT

COMMIT = "418a0b6"
# It needs packages that today's code does not. They are kept between runs.
VENV = ROOT / ".venv" / f"release-{COMMIT}"


def is_in_clone() -> bool:
    try:
        asked = subprocess.run(["git", "cat-file", "-e", f"{COMMIT}^{{commit}}"], cwd=ROOT, capture_output=True)
    except FileNotFoundError:
        return False
    return asked.returncode == 0


def unpack(folder: Path) -> tuple[str, ...]:
    """Returns its `stepdice` command, to be run in that folder."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    compile_catalogues(folder)
    python, installed = str(VENV / "bin/python"), VENV / "installed"
    if not installed.exists():
        print(f"Installing the requirements of {COMMIT}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "-r", "requirements.txt"], cwd=folder, stdout=sys.stderr, check=True)
        installed.touch()
    return python, "-m", "config"
