"""Each sample compiles by the command in its own header, and so do the examples in the docs."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hipfront

ROOT = Path(__file__).parents[2]
SAMPLES = sorted((ROOT / "samples").glob("*.hip"))
PORTABLE = [path for path in SAMPLES if "It suits any chip" in path.read_text()]


def run_python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_sample_compiles_without_a_warning(sample):
    source = sample.read_text()
    commands = re.findall(r"^//\s+hipfront (.*)", source, re.M)
    assert len(commands) == 1 + (sample in PORTABLE)
    for command in commands:
        assert f"samples/{sample.name}" in command
        only_ir = ["-nogpulib", "-emit-llvm"] * (" -S " in command)
        done = run_python("-m", "hipfront", *shlex.split(command), *only_ir)
        assert (done.returncode, done.stderr) == (0, "")
        kernels = len(re.findall(r"^(?!__global__).*__global__", source, re.M))
        assert len(re.findall(r" (amdgpu|ptx)_kernel void @", done.stdout)) == kernels > 0


@pytest.mark.skipif(not shutil.which("ptxas"), reason="needs NVIDIA's ptxas")
@pytest.mark.parametrize("level", ["-O0", "-O3"])
@pytest.mark.parametrize("sample", PORTABLE, ids=lambda path: path.stem)
def test_ptxas_accepts_a_portable_sample(sample, level, tmp_path):
    ptx = tmp_path / "sample.ptx"
    ptx.write_text(hipfront.compile_file(sample, options=["--offload-arch=sm_90a", level]).assembly())
    done = subprocess.run(["ptxas", "-arch=sm_90a", ptx], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert ".entry" in ptx.read_text()


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_examples_run(page):
    examples = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)
    assert examples
    done = run_python("-c", "\n".join(examples))
    assert (done.returncode, done.stderr) == (0, "")
