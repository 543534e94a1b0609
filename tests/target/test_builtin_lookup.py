"""`hipfront builtins` and `list_builtins`."""

import json

import pytest
from click.testing import CliRunner

import hipfront
from hipfront.cli import commands


def run(line):
    return CliRunner().invoke(commands, ["builtins", *line.split()])


def names(*arguments):
    return [info.name.removeprefix("__builtin_amdgcn_") for info in hipfront.list_builtins(*arguments)]


def test_a_pattern_is_a_name_a_part_or_a_glob():
    assert names("s_barrier") == names("__builtin_amdgcn_s_barrier") == ["s_barrier"]
    assert "s_barrier_wait" in names("s_barrier*")
    assert names("ballot_w") == ["ballot_w32", "ballot_w64", "inverse_ballot_w32", "inverse_ballot_w64"]


def test_a_chip_keeps_only_what_works_on_it():
    assert names("inverse_ballot", "gfx1100") == ["inverse_ballot_w32"]
    assert names("inverse_ballot", "gfx1100", ["-mwavefrontsize64"]) == ["inverse_ballot_w64"]
    assert names("s_waitcnt", "gfx1250") == []
    with pytest.raises(ValueError, match="did you mean 'gfx942'"):
        names("", "gfx9422")


def test_several_builtins_are_listed_as_prototypes():
    assert run("read*lane -target-cpu gfx942").stdout.splitlines() == [
        "__builtin_amdgcn_readfirstlane(value: int) -> int  // simulated",
        "__builtin_amdgcn_readlane(value: int, lane: int) -> int  // simulated",
    ]


def test_an_empty_list_of_simulated_builtins_is_an_error():
    result = run("--simulated -target-cpu sm_90")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "can be simulated" in result.stderr


def test_one_builtin_is_explained():
    text = run("global_load_lds").stdout
    assert "3. size: unsigned int, constant, 1, 2, 4, 12 or 16" in text
    assert "llvm.amdgcn.global.load.lds" in text
    assert "// hipfront -target-cpu gfx942 -emit-llvm" in text


def test_json_has_the_facts():
    (facts,) = json.loads(run("mfma_f32_16x16x8bf16 --json").stdout)
    assert facts["chips"] == ["gfx908", "gfx90a"]
    assert "gfx942" in facts["unselectable"]
    assert facts["parameters"][3] == {
        "name": "cbsz",
        "type": "int",
        "constant": True,
        "allowed": [],
        "default": None,
    }
    assert json.loads(run("qqqq --json").stdout) == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("redlane", "did you mean '__builtin_amdgcn_readlane'?"),
        ("ballot_w32 -target-cpu gfx942", "use '__builtin_amdgcn_ballot_w64'"),
        ("-target-cpu sm_91", "unknown target CPU 'sm_91'"),
    ],
)
def test_nothing_to_show_is_an_error(line, words):
    result = run(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr


def test_every_example_compiles():
    for info in hipfront.list_builtins():
        assert info.example or not info.family.startswith("amdgcn"), info.name
        result = hipfront.compile(info.example, options=info.example_options)
        assert not (result.diagnostics and info.chips), info.name
        is_called = info.example and info.name != "__nvvm_reflect"  # which is answered at once
        assert not is_called or info.intrinsic.partition(".p0")[0] in result.ir, info.name
