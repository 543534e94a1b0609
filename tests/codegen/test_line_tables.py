"""Line tables. The expected locations are Clang 23's."""

import re
import shutil
import subprocess

import pytest

import hipfront
from hipfront.backend.objects import elf

DWARFDUMP = shutil.which("llvm-dwarfdump-22") or shutil.which("llvm-dwarfdump")
LINES = "-gline-tables-only"
INLINED = """\
template <int N> __attribute__((always_inline)) __device__ int inner(int a) { return a * a; }
__attribute__((always_inline)) __device__ int outer(int a) { return inner<2>(a) ^ 5; }
extern "C" __global__ void k(int *p, int n) {
  for (int i = 0; i < n; ++i)
    p[i] = outer(p[i]);
}
"""


def ir_of(source, *flags, **named):
    return hipfront.compile(source, "gfx942", [LINES, *flags], **named).ir


def field(node, name):
    found = re.search(rf'\b{name}: ("[^"]*"|[^,)]+)', node)
    return found and found[1].strip('"')


def locations(ir, pattern):
    """For each instruction that matches, `line:column` and then the calls that it was inlined through."""
    nodes = dict(re.findall(r"(?m)^(!\d+) = (.*)$", ir))

    def chain(ref):
        node = nodes[ref]
        place, call = f"{field(node, 'line')}:{field(node, 'column') or 0}", field(node, "inlinedAt")
        return (
            f"{place} in {field(nodes[field(node, 'scope')], 'name')} from {chain(call)}" if call else place
        )

    lines = re.findall(rf"(?m)^  (?:%\S+ = )?{pattern}\b.*", ir)
    return [chain(ref[1]) if (ref := re.search(r"!dbg (!\d+)", line)) else None for line in lines]


@pytest.mark.parametrize(
    ("body", "pattern", "expected"),
    [
        ("int z = n\n / p[1];", "sdiv", ["3:2"]),
        ("int z = n;", "store i32", [None, "2:5"]),
        ("p[n] = 1;", "getelementptr", ["2:1"]),
        ("if (n > 1) p = 0;\nelse p = 0;", "br", ["2:7", "2:12", None]),
        ("for (int i = 0; i < n; ++i) {\n}", "br", ["2:6", "2:1", "3:1", "2:1"]),
        ("while (n--)\n p = 0;", "br", ["2:1", "2:1", "2:1"]),
        ("n = (n + 1) ? p[0] : 2;", "phi", ["2:5"]),
        ("return;", "ret", ["2:1"]),
        ("", "ret", ["3:1"]),
        ("{ Lock lock;\n  }", "call", ["3:3"]),
        ("n = TWICE( n);", "(?:load|mul)", ["2:12", "2:5"]),
        ("take(\n);", "call", ["2:1", "2:1"]),
        ("/* é */ n = 1;", "store i32 1", ["2:12"]),
        (" " * 70000 + "n = 1;", "store i32 1", ["2:0"]),
    ],
    ids=lambda value: str(value).strip()[:24],
)
def test_locations(body, pattern, expected):
    before = (
        "struct Lock { __device__ ~Lock(); }; __device__ int fresh(); __device__ void take(int = fresh());"
        "__device__ void f(int *p, int n) {"
    )
    assert locations(ir_of(f"{before}\n{body}\n}}", "-DTWICE(x)=x * 2"), pattern) == expected


def test_a_definition_is_at_its_own_name_and_initialisers():
    ir = ir_of("struct S { int a; __device__ S(int); };\n__device__ S::S(int q)\n : a(q)\n{}")
    assert set(re.findall(r'name: "S", .* line: (\d+), .* scopeLine: (\d+)', ir)) == {("2", "4")}
    assert locations(ir, "getelementptr") == ["3:4"]


@pytest.mark.parametrize("level", ["-O0", "-O3"])
def test_inlined_code_has_the_chain_of_calls(level):
    assert "1:88 in inner<2> from 2:69 in outer from 5:12" in locations(ir_of(INLINED, level), "mul")


@pytest.mark.parametrize("level", ["-O0", "-O3"])
def test_a_nodebug_function_is_where_it_is_called(level):
    source = INLINED.replace("template <int N> ", "template <int N> [[gnu::nodebug]] ")
    assert "2:69 in outer from 5:12" in locations(ir_of(source, level), "mul")


def test_line_tables_change_no_instruction():
    def code(*flags):
        assembly = hipfront.compile(INLINED, "gfx942", flags).assembly()
        return re.findall(r"(?m)^\t((?:[sv]|global)_\w+)", assembly)

    assert code(LINES) == code() != []


def test_files():
    source = '__device__ void f(int n) {\n#include "part.h"\n#line 40 "/work/a\\"b/gen.py"\nn = 2;\n}'
    flags = "-fdebug-compilation-dir=/work/build", "-fdebug-prefix-map=/work=/src"
    ir = ir_of(source, *flags, headers={"part.h": "n = 1;"}, name="k.hip")
    files = re.findall(r'DIFile\(filename: "(.*)", directory: "(.*)"', ir)
    assert files == [("k.hip", "/src/build"), ("part.h", "/src/build"), ("a\\22b/gen.py", "/src")]
    assert locations(ir, "store i32 [12]") == ["1:3", "40:3"]
    assert ir.count("DILexicalBlockFile") == 2


def test_the_last_flag_wins():
    assert "!dbg" not in ir_of(INLINED, "-g0")
    assert '"Dwarf Version", i32 4' in ir_of(INLINED, "-gdwarf-4")
    assert "column:" not in ir_of(INLINED, "-gno-column-info")


def test_g_gives_the_same_with_one_warning(tools):
    result = hipfront.compile(INLINED, "gfx942", ["-g", "-Werror"], outputs=["code_object"])
    assert result.ir == ir_of(INLINED)
    assert ["variables are not described" in str(warning) for warning in result.diagnostics] == [True]
    done = tools.run("--offload-arch=gfx90a,gfx942 -g -c in -o out", INLINED)
    assert done.status == 0
    assert done.err.count("warning") == 1
    assert tools.output("-target-cpu gfx942 -emit-llvm -g -Wno-debug-variables", INLINED)


def test_the_module_keeps_them():
    result = hipfront.compile(INLINED, "gfx942", [LINES])
    assert str(result.module) == result.ir


def test_ptx_has_directives():
    ptx = hipfront.compile(INLINED, options=["--offload-arch=sm_90", LINES]).assembly()
    assert re.search(r"\.loc\s+1 1 88", ptx)
    assert ", debug" not in ptx


def test_the_code_object_keeps_the_sections():
    code = hipfront.compile(INLINED, "gfx942", [LINES]).code_object()
    assert {b".debug_line", b".debug_info"} <= {section.name for section in elf.File(code).sections}


@pytest.mark.skipif(not DWARFDUMP, reason="needs llvm-dwarfdump")
@pytest.mark.parametrize("flags", [["-O0"], ["-O3"], ["-O3", "-fdebug-default-version=4"]])
@pytest.mark.parametrize("assembly", ["", 'asm volatile("s_nop 1");'])
def test_a_debugger_can_read_the_code_object(tmp_path, flags, assembly):
    path = tmp_path / "k.hsaco"
    source = INLINED.replace("int n) {", "int n) {" + assembly)
    path.write_bytes(hipfront.compile(source, "gfx942", [LINES, *flags]).code_object())

    def dump(*words):
        return subprocess.run([DWARFDUMP, *words, path], capture_output=True, text=True).stdout

    assert "No errors" in dump("--verify")
    address = re.search(r"(?m)^(0x\w+) +1 +88 ", dump("--debug-line"))[1]
    found = dump(f"--lookup={address}")
    assert '"inner<2>"' in found
    assert "line 1, column 88" in found
