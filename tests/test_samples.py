"""Each sample compiles by the command in its own header, and so do the examples in the docs."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SAMPLES = sorted((ROOT / "samples").glob("*.hip"))


def run_python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_sample_compiles_without_a_warning(sample):
    source = sample.read_text()
    (command,) = re.findall(r"^//\s+hipfront (.*)", source, re.M)
    assert f"samples/{sample.name}" in command
    done = run_python("-m", "hipfront", *shlex.split(command))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count(" amdgpu_kernel void @") == source.count("__global__") > 0


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_examples_run(page):
    examples = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)
    assert examples
    done = run_python("-c", "\n".join(examples))
    assert (done.returncode, done.stderr) == (0, "")
