"""`hipfront run`, and the list of what can be simulated."""

import json

import numpy as np
import pytest
from click.testing import CliRunner

import hipfront
from hipfront.cli import commands
from hipfront.testing.programs import COMPILERS


@pytest.fixture
def run(tmp_path, monkeypatch):
    """As a RUN line does."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "k.hip").write_text(
        "#include <hip/hip_runtime.h>\n"
        "template <class T> __global__ void add(T *out, const T *in, T n) {\n"
        "out[threadIdx.x] = in[threadIdx.x] + n; }"
    )
    np.save("in.npy", np.arange(4, dtype="i4"))
    return lambda words: COMPILERS["hipfront"](f"run k.hip add<int> -target-cpu gfx942 {words}".split())


def test_arrays_come_from_files_and_go_to_them(run, capfd):
    assert run("int32[4] in.npy -2 --block 4 --save out=out.npy --print out") == 0
    assert np.load("out.npy").tolist() == [-2, -1, 0, 1]
    assert capfd.readouterr().out == "out = [-2 -1  0  1]\n"


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("int32[4] in.npy 1 --block 5", "error: thread (4, 0, 0) of block (0, 0, 0) reads 4 bytes"),
        ("int32[4] absent.npy 1 --block 4", "cannot read 'absent.npy'"),
        ("int32[4] in.npy 1.5 --block 4", "takes an integer"),
        ("int32[4] in.npy 1 --block x", "--block"),
    ],
)
def test_a_failure_is_an_error_and_writes_nothing(run, capfd, tmp_path, words, complaint):
    assert run(words + " --save out=out.npy") == 1
    assert complaint in capfd.readouterr().err
    assert not (tmp_path / "out.npy").exists()


def test_the_builtins_that_can_be_simulated_are_listed():
    names = CliRunner().invoke(commands, ["builtins", "amdgcn_s_", "--simulated"]).output.split()
    assert "__builtin_amdgcn_s_barrier" in names
    assert "__builtin_amdgcn_s_getpc" not in names
    assert (
        "__builtin_amdgcn_fence" in CliRunner().invoke(commands, ["builtins", "--simulated"]).output.split()
    )


def test_the_listing_the_page_and_the_json_say_what_is_simulated():
    def output(*words):
        return CliRunner().invoke(commands, ["builtins", *words]).output

    lines = output("s_*").splitlines()
    assert "__builtin_amdgcn_s_barrier() -> void  // simulated" in lines
    assert "  simulated   no\n" in output("s_getpc")
    assert json.loads(output("__builtin_popcount", "--json"))[0]["simulated"] is True


@pytest.mark.parametrize(
    ("name", "chip", "is_simulated"),
    [
        ("__atomic_fetch_add", "gfx942", True),
        ("__atomic_fetch_add", "sm_80", False),
        ("__builtin_alloca", None, False),
        ("global_load_tr_b128_v4f16", None, False),
        ("swmmac_f32_16x16x32_f16_w32", "gfx1201", True),
    ],
)
def test_what_is_simulated_depends_on_the_chip_and_the_lowering(name, chip, is_simulated):
    assert [one.simulated for one in hipfront.list_builtins(name, chip)] == [is_simulated]
