"""A short run of each search in scripts/fuzz that needs no Clang, and that it would notice a fault."""

import signal
from random import Random

import pytest

from hipfront import compiler
from scripts.fuzz import faults, kernels, mutants
from scripts.fuzz.contexts import programs, search
from scripts.fuzz.findings import Findings
from scripts.fuzz.reduction import reduce
from scripts.fuzz.seeds import DEFAULT_FLAGS, Seed, read_seeds

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="hangs are caught by a timer")
SUM = "__device__ int f(int a) { return a + 1; }"


def test_mutants_of_generated_kernels():
    """These seeds do not change when a test is added, as those of read_seeds do."""
    seeds = [Seed(kernels.generate(Random(number)), DEFAULT_FLAGS) for number in range(20)]
    findings = Findings(None)
    mutants.fuzz(seeds, range(200), findings)
    assert not findings.kinds
    assert 0 < findings.totals["accepted"] < findings.totals["inputs"]


@pytest.mark.parametrize("number", range(20))
def test_generated_kernel_gives_valid_ir(number):
    ir, fault, refusal = faults.examine(kernels.generate(Random(number)), DEFAULT_FLAGS)
    assert not fault
    assert ir or "constant expression" in refusal


@pytest.mark.parametrize("number", range(40))
def test_generated_context_gives_valid_ir_or_a_located_error(number):
    ir, fault, refusal = faults.examine(*programs.generate(Random(number)))
    assert not fault
    assert ir or search.LOCATED.search(refusal)


def test_reduction_keeps_only_what_the_fault_needs():
    source = "int a;\nint b;\nvoid f() {\n  if (a) {\n    one();\n  } else {\n    two();\n  }\n  bad(b);\n}\n"
    shortest = reduce(source, lambda text: "bad(b)" in text and "int b;" in text)
    assert shortest == "int b;\nvoid f() {\n  bad(b);\n}\n"


def test_reduction_shortens_a_value_and_keeps_the_return():
    source = "int g();\nint f() {\n  int bad = g() + g() + g();\n  return 0;\n}\n"
    shortest = reduce(source, lambda text: "bad" in text and ("= g()" not in text or "int g" in text))
    assert shortest == "int f() {\n  int bad = 1;\n  return 0;\n}\n"


def test_seeds_come_from_cases_and_from_snippets():
    assert Seed(SUM, (*DEFAULT_FLAGS, "-std=c++20")) in read_seeds()
    assert any("struct Fp8 {" in seed.text and seed.flags == DEFAULT_FLAGS for seed in read_seeds())


def spin(*arguments):
    while True:
        pass


@pytest.mark.parametrize(("broken", "kind"), [(None, "TypeError in "), (spin, "hang in ")])
def test_a_crash_or_a_hang_is_a_fault(broken, kind, monkeypatch):
    assert faults.examine(SUM, DEFAULT_FLAGS).ir
    monkeypatch.setattr(compiler, "translate", broken)
    monkeypatch.setattr(faults, "CPU_SECONDS", 0.2)
    assert faults.examine(SUM, DEFAULT_FLAGS).fault.kind.startswith(kind)


def test_invalid_ir_is_a_fault():
    assert faults.verify("define i32 @f() {\n  %a = add i32 %a, 1\n  ret i32 %a\n}").kind.startswith(
        "invalid IR"
    )
