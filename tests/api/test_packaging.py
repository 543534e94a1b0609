"""The builtin tables are found in a checkout and in a wheel, and a pure wheel needs no compiler."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not (ROOT / "hipfront").exists(), reason="needs a checkout")


def look_up_from(folder):
    script = "import hipfront; print(hipfront.__file__, hipfront.list_builtins('s_sleep')[0].name)"
    path, name = subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True).rsplit(
        None, 1
    )
    assert Path(path).is_relative_to(folder)
    return name


def test_a_checkout_needs_no_symlink(tmp_path):
    for name in ("hipfront", "builtins"):
        shutil.copytree(ROOT / name, tmp_path / name, symlinks=True)
    assert not any(path.is_symlink() for path in tmp_path.rglob("*"))
    assert look_up_from(tmp_path) == "__builtin_amdgcn_s_sleep"


def test_the_default_wheel_is_pure_and_has_the_tables(tmp_path):
    pytest.importorskip("hatchling")
    line = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(line, cwd=ROOT, env={**os.environ, "HIPFRONT_COMPILE": "", "CC": "false"}, check=True)
    (wheel,) = tmp_path.glob("*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    assert look_up_from(tmp_path / "site") == "__builtin_amdgcn_s_sleep"
