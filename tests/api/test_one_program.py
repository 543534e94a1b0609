"""Every form of a result comes from the text that the compile read."""

import gc
import pickle
import time

import pytest

import hipfront
from hipfront import compiler
from hipfront.sema.context import Sema

STORE = 'extern "C" __global__ void k(int *x) { *x = VALUE; }'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def copied(result):
    return pickle.loads(pickle.dumps(result))


def test_files_may_change_appear_and_vanish(folder):
    for name in ("first", "second"):
        (folder / name).mkdir()
    (folder / "a.h").write_text("#define A 0x1000\n")
    (folder / "second/b.h").write_text("#define B 0x200\n")
    source = '#include "a.h"\n#include <b.h>\n#define VALUE (A + B + C)\n'
    source += '#if __has_include("c.h")\n#define C 1\n#else\n#define C 0x34\n#endif\n'
    result = copied(hipfront.compile(source + STORE, "gfx942", ["-Ifirst", "-Isecond"]))
    (folder / "a.h").unlink()
    (folder / "first/b.h").write_text("#error shadowed\n")
    (folder / "c.h").touch()
    assert "0x1234" in result.assembly()
    assert "i32 4660" in str(result.module)


def test_the_time_stands_still(monkeypatch):
    result = hipfront.compile("__device__ char built[] = __DATE__;", "gfx942")
    monkeypatch.setattr(time, "time", lambda: 1e9)
    assert str(copied(result).module) == result.ir


@pytest.mark.parametrize(
    ("condition", "options"),
    [
        ("defined(__OPTIMIZE__)", []),
        ("!defined(__NO_INLINE__)", []),
        ("JOIN(__OPTI, MIZE__)", ["-DJOIN(a,b)=a##b"]),
        ("FAST", ["-DFAST=__OPTIMIZE__"]),
    ],
)
@pytest.mark.parametrize("carry", [copied, lambda result: result])
def test_optimised_forms_see_the_macros_of_their_level(folder, condition, options, carry):
    (folder / "fast.h").write_text("#define VALUE 0x1234\n")
    source = f'#if {condition}\n#include "fast.h"\n#else\n#define VALUE 2\n#endif\n{STORE}'
    result = carry(hipfront.compile(source, "gfx942", options))
    (folder / "fast.h").unlink()
    assert "0x1234" in result.assembly()
    assert (0x1234).to_bytes(4, "little") in result.code_object()
    assert "store i32 2," in result.ir
    assert result.bitcode() == hipfront.compile(STORE, "gfx942", ["-DVALUE=2"]).bitcode()


def test_a_source_that_tests_no_such_macro_is_read_once(monkeypatch):
    result = hipfront.compile("// __OPTIMIZE__\n" + STORE, "gfx942", ["-DVALUE=0x1234"])
    monkeypatch.setattr(compiler, "preprocess", None)
    assert "0x1234" in result.assembly()


@pytest.mark.parametrize(
    ("optimised", "plain", "message"),
    [
        ("__global__ void k(float) {}", "__global__ void k(int) {}", "2:17: .* has other arguments"),
        (
            "struct S { char c; }; __global__ void k(S) {}",
            "struct S { int c; }; __global__ void k(S) {}",
            "has other arguments",
        ),
        ("", "__global__ void k(int) {}", "kernel 'k' is missing"),
    ],
)
def test_kernels_that_change_with_the_level_are_an_error(optimised, plain, message):
    source = f"#ifdef __OPTIMIZE__\n{optimised}\n#else\n{plain}\n#endif"
    result = hipfront.compile(source, "gfx942")
    for make in (result.code_object, result.assembly):
        with pytest.raises(hipfront.CompileError, match=message):
            make()
    assert hipfront.compile(source, "gfx942", ["-O3"]).code_object()


def test_a_portable_macro_packs_as_on_the_host():
    source = "#if defined(__GNUC__) && defined(__linux__)\n#define PACKED __attribute__((packed))\n#endif\n"
    source += "struct PACKED S { char tag; long n; }; __global__ void k(S s) {}"
    assert hipfront.compile(source, "gfx942").kernels[0].arguments[0].size == 9


def test_outputs_are_made_at_once():
    result = hipfront.compile(STORE, "gfx942", ["-DVALUE=1"], outputs=["code_object"])
    assert result.kernels[0].resources.vgprs > 0
    with pytest.raises(ValueError, match="outputs must be"):
        hipfront.compile("", "gfx942", outputs="assembly")


def test_a_later_form_is_the_same_however_it_is_reached():
    source = (
        "#warning once\ntemplate <class T> struct B { T t; }; __global__ void k(B<B<int>> *b) { b->t.t = 1; }"
    )
    at_once = hipfront.compile(source, "gfx942", outputs=["code_object"])
    later = hipfront.compile(source, "gfx942")
    assert str(later.module) == later.ir
    assert (
        later.code_object()
        == at_once.code_object()
        == hipfront.compile(source, "gfx942", ["-O3"]).code_object()
    )
    assert later.assembly() == at_once.assembly() == copied(later).assembly()
    assert len(later.diagnostics) == 1


def test_a_result_for_ir_alone_keeps_no_tree():
    def trees():
        gc.collect()
        return sum(isinstance(thing, Sema) for thing in gc.get_objects())

    before = trees()
    result = hipfront.compile(STORE, "gfx942", ["-DVALUE=1"])
    assert (trees(), len(result.kernels)) == (before, 1)
