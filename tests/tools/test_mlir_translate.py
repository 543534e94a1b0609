"""Each file in tests/mlir/ gives the IR beside it. To rewrite that, run `hipfront mlir-translate` on it."""

import random
from pathlib import Path

import pytest

from hipfront.tools.mlir.dominance import Dominance

CASES = Path(__file__).parents[1] / "mlir"
TRANSLATE = "mlir-translate --mlir-to-llvmir"
VERIFY = "mlir-translate -mlir-to-llvmir -split-input-file -verify-diagnostics"


def function(parameters, *lines):
    return "\n".join([f"llvm.func @f({parameters}) {{", *lines, "llvm.return", "}\n"])


@pytest.mark.parametrize("expected", sorted(CASES.glob("*.ll")), ids=lambda path: path.stem)
def test_translation(tools, expected):
    assert tools.output(TRANSLATE, expected.with_suffix(".mlir").read_text()) == expected.read_text()


@pytest.mark.parametrize("case", sorted(CASES.glob("wrong_*.mlir")), ids=lambda path: path.stem)
def test_errors(tools, case):
    assert tools.output(VERIFY, case.read_text()) == ""


@pytest.mark.parametrize("lanes", [2, 4, 8, 16, 32, 64, 128])
@pytest.mark.parametrize(
    ("element", "spelt", "switches"), [("i32", "i32", ""), ("f32", "float", ", i1 false, i1 false")]
)
@pytest.mark.parametrize(
    ("shape", "operand", "passed"), [("32x32b", "", ""), ("16x32bx2", ", %gap", ", i64 3")]
)
def test_every_reducing_load(tools, lanes, element, spelt, switches, shape, operand, passed):
    load = f"nvvm.tcgen05.ld.red max %p{operand} {{shape = #nvvm.tcgen05_ldst_shape<shape_{shape}>}}"
    text = function(
        "%p: !llvm.ptr<6>",
        "%gap = llvm.mlir.constant(3) : i64",
        f"%all, %most = {load} : vector<{lanes}x{element}>, {element}",
    )
    name = f"llvm.nvvm.tcgen05.ld.red.{shape}.x{lanes}.{element}"
    call = f"call {{ <{lanes} x {spelt}>, {spelt} }} @{name}(ptr addrspace(6) %0{passed}, i32 1{switches})"
    assert call in tools.output(TRANSLATE, text)


def test_the_ir_compiles_to_ptx(tools):
    ir = (CASES / "tensor_memory.ll").read_text()
    ptx = tools.output("llc -mtriple=nvptx64 -mcpu=sm_100a", ir)
    assert "tcgen05.st.sync.aligned.16x32bx2.x2.unpack::16b.b32" in ptx


def test_two_edges_to_one_block_pass_different_values(tools):
    text = """llvm.func @f(%which: i1, %a: i32, %b: i32) -> i32 {
        llvm.cond_br %which, ^end(%a : i32), ^end(%b : i32)
    ^end(%r: i32):
        llvm.return %r : i32
    }"""
    assert "select i1 %0, i32 %1, i32 %2" in tools.output("opt -S -O1", tools.output(TRANSLATE, text))


def test_an_error_shows_its_line(tools):
    assert tools.error(TRANSLATE, function("%x: f32", "\t%y = llvm.add %x, %x : f32")).splitlines()[1:] == [
        "    2 |         %y = llvm.add %x, %x : f32",
        "      |              ^",
    ]


def test_the_immediates_of_any_intrinsic_are_checked(tools):
    call = 'llvm.call_intrinsic "llvm.amdgcn.s.sleep"(%n) : (i32) -> ()'
    error = tools.error(TRANSLATE, function("", "%n = llvm.mlir.constant(70000 : i32) : i32", call))
    assert "operand 1 of 'llvm.amdgcn.s.sleep' is 70000" in error


def test_a_stray_attribute_of_an_nvvm_operation_is_a_warning(tools):
    load = "%d, %r = nvvm.tcgen05.ld.red min %p {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>, nans}"
    done = tools.run(f"{TRANSLATE} in", function("%p: !llvm.ptr<6>", f"{load} : vector<2xf32>, f32"))
    assert done.status == 0
    assert "i1 false, i1 false)" in done.out
    assert done.err.startswith("in:2:10: warning: ")
    assert "did you mean 'nan'?" in done.err


def test_line_ends_a_byte_order_mark_and_accents_change_nothing(tools):
    text = (CASES / "branches.mlir").read_text()
    odd = "\ufeff// d\u00e9j\u00e0\r\n" + text.replace("\n", "\r\n").replace("  ", "\t").strip()
    assert tools.output(TRANSLATE, odd) == (CASES / "branches.ll").read_text()


def test_parts_are_translated_separately(tools):
    text = "// -----\n".join([function(""), "llvm.oops\n", function("%n: i8")])
    done = tools.run(f"{TRANSLATE} --split-input-file in", text)
    assert done.status == 1
    assert done.err.startswith("in:5:1: error: custom op 'llvm.oops' is unknown")
    assert done.out.count("define void @f(") == 2


@pytest.mark.parametrize(
    ("text", "errors"),
    [
        ("llvm.oops // expected-error {{is unknown}}", []),
        ("llvm.oops\n// expected-error @above {{oops}}", []),
        ("llvm.oops // expected-error-re {{'llvm.{{[[:alpha:]]+}}'}}", []),
        ("// expected-error@+2 {{oops}}\n\nllvm.oops", []),
        (
            "// expected-error-re @below {{op '{{[a-z.]+}}' is}}\n// expected-error @+1 {{op}}\nllvm.oops",
            [],
        ),
        (
            "// expected-error @below {{other}}\nllvm.oops",
            ["2:1: error: unexpected error", '1:4: error: expected error "other"'],
        ),
        ("// expected-warning {{any}}", ['1:4: error: expected warning "any" was not produced']),
        ("// expected-error-re {{a{{(}}}}", ["1:4: error: invalid regex"]),
    ],
)
def test_expectations(tools, text, errors):
    done = tools.run(f"{VERIFY} in", text)
    found = [line[3:] for line in done.err.splitlines() if line.startswith("in:")]
    assert done.status == bool(errors)
    assert len(found) == len(errors)
    assert all(map(str.startswith, found, errors))


def doubling(first, next, count=60):
    return first + "".join(next.format(n, n + 1) for n in range(count))


@pytest.mark.parametrize(
    "text",
    [
        "#a = " + "[" * 5000,
        "module {" * 5000,
        "!a = " + "!llvm.array<1 x " * 5000,
        "#a = " + "9" * 9000,
        "!a = i99999999",
        doubling("!t0 = i8\n", "!t{1} = !llvm.struct<(!t{0}, !t{0})>\n"),
        doubling("!t0 = i8\n", '!t{1} = !llvm.struct<"s{1}", (!t{0})>\n', 5000),
        "llvm.mlir.global @g(dense<1> : tensor<4000000000xi8>) : !llvm.array<4000000000 x i8>",
        function(
            "",
            "%p = llvm.mlir.addressof @f : !llvm.ptr",
            doubling("%0 = llvm.ptrtoint %p : !llvm.ptr to i64\n", "%{1} = llvm.add %{0}, %{0} : i64\n"),
        ),
        doubling("#a0 = 1 : i8\n!t0 = i8\n", "#a{1} = [#a{0}, #a{0}]\n!t{1} = !llvm.array<2 x !t{0}>\n")
        + "llvm.mlir.global @g(#a60) : !t60",
    ],
    ids=range(10),
)
def test_boundless_input_is_refused(tools, text):
    assert ": error: " in tools.error(TRANSLATE, text)


def test_parts_that_aliases_repeat_are_read_once(tools):
    step = '#a{1} = [#a{0}, #a{0}]\n!t{1} = !llvm.struct<"s{1}", (!t{0}, !t{0})>\n'
    text = doubling("#a0 = 0 : i8\n!t0 = i8\n", step) + "llvm.mlir.global @g(#a60) : !t60"
    assert "@g = global %s60 zeroinitializer" in tools.output(TRANSLATE, text)


def test_a_translation_must_be_chosen(tools):
    assert "--mlir-to-llvmir" in tools.error("mlir-translate")
    assert "unknown or unsupported flag '--import-llvm'" in tools.error("mlir-translate --import-llvm")


def test_dominance_agrees_with_its_definition():
    def reached(edges, without):
        found, waiting = set(), [0]
        while waiting:
            if (node := waiting.pop()) != without and node not in found:
                found.add(node)
                waiting += edges[node]
        return found

    numbers = random.Random(3)
    for _ in range(200):
        edges = {node: numbers.choices(range(1, 9), k=numbers.randrange(4)) for node in range(9)}
        dominance = Dominance(0, edges)
        for upper in edges:
            assert {lower for lower in edges if not dominance.dominates(upper, lower)} == reached(
                edges, upper
            )


def test_mutants_give_errors_or_valid_ir(monkeypatch):
    monkeypatch.syspath_prepend(CASES.parents[1])
    from scripts.fuzz import mlir
    from scripts.fuzz.findings import Findings

    findings = Findings(None)
    mlir.fuzz(range(1500), findings)
    assert not findings.kinds
    assert findings.totals["translated"] > 20
