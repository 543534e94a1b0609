"""The builtin tables, their reader, and the parts of the learning script that need no Clang."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from hipfront.target.builtins import (
    TABLES,
    TypeSpec,
    all_builtins,
    builtin_names,
    can_select,
    chips_with,
    features_for_value,
    find_builtin,
    has_builtin,
)
from hipfront.target.calls import Operand
from hipfront.target.chips import all_chips, known_features, make_target, wave_target
from hipfront.target.features import alternatives
from hipfront.target.rows import Matrix, read_row, spell_row
from hipfront.target.signature import read_type

ROOT = Path(__file__).parents[2]
PREFIX = "__builtin_amdgcn_"
AMDGCN = [builtin for builtin in all_builtins() if builtin.name.startswith(PREFIX)]


def row(name):
    return find_builtin(PREFIX + name)


@pytest.fixture
def _scripts(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)


def test_every_builtin_has_one_row_that_can_be_found():
    names = builtin_names()
    assert len(AMDGCN) == 835
    assert len(names) == len(set(names))
    assert [find_builtin(name).name for name in names] == names


@pytest.mark.parametrize(
    "name", ["", "sum", "__builtin_", PREFIX, PREFIX + "workitem_id", "__builtin_nothing"]
)
def test_other_names_are_not_found(name):
    assert find_builtin(name) is None
    assert not has_builtin(make_target("gfx942"), name)


def test_a_look_up_parses_only_its_own_row():
    code = (
        "from hipfront.target import builtins as b\n"
        "assert b.find_builtin('sum') is None and b._families.cache_info().currsize == 0\n"
        f"assert b.find_builtin('{PREFIX}rcpf') and list(b._found) == ['{PREFIX}rcpf']"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)


def test_rows_are_written_as_they_are_read():
    texts = {family: Path(TABLES, f"{family}.txt").read_text() for family in {row.family for row in AMDGCN}}
    for builtin in AMDGCN:
        assert f"\n{spell_row(builtin)}\n" in texts[builtin.family]
        if "@" in builtin.fields.get("call", ""):
            assert str(builtin.call) == builtin.fields["call"]


def test_an_unknown_field_is_refused():
    with pytest.raises(ValueError, match="unknown field 'neds'"):
        read_row("__builtin_x() -> void\n  neds dpp", "generic/test")


@pytest.mark.parametrize(
    ("text", "spec", "ir"),
    [
        ("unsigned long long", TypeSpec("unsigned long long"), "i64"),
        ("__fp16<2>", TypeSpec("__fp16", 2, ext_vector=True), "<2 x half>"),
        ("char[4]", TypeSpec("char", 4), "<4 x i8>"),
        ("const void @1*", TypeSpec("void", pointer=True, const=True, address_space=1), "ptr addrspace(1)"),
        ("volatile int&", TypeSpec("int", reference=True, volatile=True), "ptr"),
    ],
)
def test_types(text, spec, ir):
    assert (read_type(text), str(spec), spec.ir) == (spec, text, ir)


def test_rows_name_only_known_features():
    assert all(option <= known_features() for builtin in AMDGCN for option in alternatives(builtin.features))


def test_a_row_without_a_lowering_says_where_every_operand_comes_from():
    for builtin in (builtin for builtin in AMDGCN if not builtin.lowering):
        assert builtin.call.conversion or builtin.call.result == builtin.result.ir
        for operand in builtin.call.operands:
            if operand.argument is None:
                assert operand.constant, builtin.name
            else:
                assert operand.conversion or operand.type == builtin.parameters[operand.argument].type.ir


def test_the_docs_describe_every_lowering_and_check():
    docs = (ROOT / "docs" / "builtin-tables.md").read_text()
    names = {name for builtin in AMDGCN for name in (builtin.lowering, builtin.check.partition(" ")[0])}
    assert names - {""} <= set(re.findall(r"^\| `(\w+)", docs, re.MULTILINE))


def test_dropped_and_added_operands():
    wmma = row("wmma_f32_16x16x32_f16")
    assert wmma.intrinsic == "llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16"
    assert [operand.argument for operand in wmma.call.operands] == [1, 3, 4, 5, 6, 7]
    assert [operand.argument for operand in wmma.llvm22_call.operands] == list(range(8))
    assert row("ds_append").call.operands[1] == Operand("i1", constant="false")
    assert row("ldexph").call.operands[1] == Operand("i16", 1, "trunc")


def test_an_optional_argument():
    clamp = row("wmma_i32_16x16x64_iu8").parameters[-1]
    assert (clamp.name, clamp.immediate, clamp.default) == ("clamp", True, 0)


def test_immediates():
    assert row("s_setreg").parameters[0].allowed == ((0, 65535),)
    assert row("div_scalef").parameters[2].immediate  # Clang does not check this one
    assert not row("readlane").parameters[1].immediate
    load = row("global_load_lds")
    assert [size for size in range(20) if load.parameters[2].allows(size)] == [1, 2, 4, 12, 16]
    assert [features_for_value(load, 2, size) for size in (4, 16)] == ["", "gfx950-insts"]


def test_matrix_rows_have_names_and_shapes():
    for builtin in AMDGCN:
        if re.match("wmma|swmmac|mfma|smfmac", builtin.name.removeprefix(PREFIX)):
            assert "{}x{}x{}".format(*builtin.matrix) in builtin.name
            names = [parameter.name for parameter in builtin.parameters]
            assert {"a", "b", "c"} <= set(names)
            assert len(set(names) - {""}) == len(names)
    assert row("mfma_f32_4x4x4f16").matrix == Matrix(4, 4, 4, 16, "f16", "f16", "f32", "f32")


def test_availability_follows_the_chip_and_the_wave_size():
    wide = row("wmma_f32_16x16x16_f16_w64")
    assert wide.wave_size == 64
    assert not has_builtin(make_target("gfx1100"), wide.name)
    assert has_builtin(make_target("gfx1100", ["+wavefrontsize64"]), wide.name)
    assert "gfx1100" in chips_with(wide)
    assert chips_with(wide, wave_size=32) == []
    assert chips_with(row("mfma_f32_32x32x8f16")) == [
        "gfx908",
        "gfx90a",
        "gfx942",
        "gfx950",
        "gfx9-4-generic",
    ]


@pytest.mark.parametrize(
    ("name", "cpu", "selects"),
    [
        ("mfma_f32_16x16x8bf16", "gfx90a", True),
        ("mfma_f32_16x16x8bf16", "gfx942", False),
        ("s_waitcnt", "gfx942", True),
        ("s_waitcnt", "gfx1250", False),
        ("s_waitcnt", "", True),
    ],
)
def test_what_the_back_end_cannot_select(name, cpu, selects):
    assert can_select(make_target(cpu), row(name)) is selects


@pytest.mark.usefixtures("_scripts")
def test_spans_of_chips_are_written_as_they_are_read():
    from scripts.learn.selection import spell_spans

    targets = [wave_target(chip, size) for chip in all_chips() for size in chip.wave_sizes]
    for builtin in (
        builtin for builtin in AMDGCN if "unselectable" in builtin.fields and chips_with(builtin)
    ):
        accepting = (target for target in targets if target.has(builtin.features))
        verdicts = {(target.cpu, target.wave_size): can_select(target, builtin) for target in accepting}
        assert " ".join(spell_spans(verdicts)) == builtin.fields["unselectable"]


@pytest.mark.usefixtures("_scripts")
def test_llvmlite_verifies_every_call_that_the_tables_give_for_it():
    from scripts.learn.llvm22 import accepts

    for builtin in (builtin for builtin in AMDGCN if builtin.call):
        call = builtin.llvm22_call
        assert accepts(builtin, call or builtin.call) is (call is not None), builtin.name
