"""Installs the pinned reference into .venv beside this file, unless it is there already."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).parent
PINS = HERE / "requirements.txt"
VENV = HERE / ".venv"
# Written last, so that an interrupted installation is done again.
INSTALLED = VENV / "installed.txt"

if not INSTALLED.exists() or INSTALLED.read_bytes() != PINS.read_bytes():
    venv.create(VENV, clear=True, symlinks=True, with_pip=True)
    pip = [str(VENV / "bin" / "python"), "-m", "pip", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "-r", str(PINS)], check=True, stdout=sys.stderr)
    shutil.copyfile(PINS, INSTALLED)
