"""Device printf, run on the CPU with a device library that records what would be sent to the host."""

import re
import struct

import llvmlite.binding as llvm
import pytest

import hipfront

np = pytest.importorskip("numpy")
cpu = pytest.importorskip("cpu")

DECLARATION = 'extern "C" __device__ int printf(const char *, ...);\n'

# A record is its kind, whether it is the last, its size, and its bytes.
RECORDER = """
typedef unsigned long word;
__device__ char *sent;
__device__ void record(char kind, int is_last, const void *data, word size) {
  *sent++ = kind, *sent++ = is_last, *sent++ = size;
  for (word i = 0; i < size; i++) *sent++ = ((const char *)data)[i];
}
extern "C" {
__device__ word __ockl_printf_begin(word version) { return 100; }
__device__ word __ockl_printf_append_string_n(word message, const char *text, word size, int is_last) {
  return record('s', is_last, text, size), message + 1;
}
__device__ word __ockl_printf_append_args(word message, int count, word first, word, word, word, word,
                                          word, word, int is_last) {
  return record('w', is_last, &first, 8 * count), message + 1;
}
}
"""


def messages(body, before=""):
    """For each call, its strings as bytes and its other arguments as 64-bit words."""
    test = f'extern "C" __device__ void test(char *out) {{ sent = out; {body}; }}'
    out = np.zeros(1024, np.uint8)
    cpu.run(DECLARATION + RECORDER + before + test, out)
    data, found = out.tobytes(), [[]]
    while data[0]:
        kind, is_last, size = data[:3]
        payload, data = data[3 : 3 + size], data[3 + size :]
        found[-1].append(payload if kind == ord("s") else int.from_bytes(payload, "little"))
        if is_last:
            found.append([])
    assert not found.pop()
    return found


def bits(number):
    return int.from_bytes(struct.pack("<d", number), "little")


@pytest.mark.parametrize("name", ["printf", "__builtin_printf"])
@pytest.mark.parametrize(
    ("format", "arguments", "expected"),
    [
        ("plain", "", []),
        ("%d %u %ld", "-1, 7u, -2L", [2**32 - 1, 7, 2**64 - 2]),
        ("%c %hd %d", "'a', (short)-2, true", [97, 2**32 - 2, 1]),
        ("%f %g", "1.5f, 0.1", [bits(1.5), bits(0.1)]),
        ("%s|%-8s", '"ab", ""', [b"ab\0", b"\0"]),
        ("%s", "(char *)0", [b""]),
        ("%p %p", "(char *)16, nullptr", [16, 0]),
        ("%*.*s %p", '4, 2, "abc", (char *)8', [4, 2, b"abc\0", 8]),
        ("%%s %p %%%s", '(char *)8, "x"', [8, b"x\0"]),
        ("%s", "5", [5]),
        ("%s %", '"x", (char *)8', [b"x\0", 8]),
        ("%d" * 9, "1, 2, 3, 4, 5, 6, 7, 8, 9", list(range(1, 10))),
    ],
)
def test_what_is_sent(name, format, arguments, expected):
    call = f'{name}("{format}"{", " * bool(arguments)}{arguments})'
    assert messages(call) == [[format.encode() + b"\0", *expected]]


@pytest.mark.parametrize("format", ['"%d%s" + 2', "pointer", "array"])
def test_a_constant_format_need_not_be_a_literal(format):
    before = 'constexpr const char *pointer = "%s"; const char array[] = "%s";'
    assert messages(f'printf({format}, "x")', before) == [[b"%s\0", b"x\0"]]


def test_a_format_that_is_not_constant_sends_pointers_as_words():
    assert messages('char format[] = "%s"; printf(format, (char *)8)') == [[b"%s\0", 8]]


def test_arguments_are_evaluated_before_the_message_begins():
    assert messages('printf("%d", printf("%d", 7))') == [[b"%d\0", 7], [b"%d\0", 102]]


def test_a_narrow_scoped_enumeration_keeps_its_sign():
    before = "enum class E : signed char { low = -1 };"
    assert messages('printf("%d", E::low)', before) == [[b"%d\0", 2**32 - 1]]


def test_the_header_declares_it_and_llvm_22_reads_the_result():
    source = """
        #include <hip/hip_runtime.h>
        #include <cassert>
        #include <cstdio>
        __global__ void k(int n, __attribute__((address_space(3))) char *text) {
          assert(n);
          std::printf("%d %s", n, text);
        }
        int main() { printf("on the host"); }
    """
    ir = hipfront.compile(source, "gfx942", ["--llvm-version=22"]).ir
    llvm.parse_assembly(ir).verify()
    assert "on the host" not in ir
    assert set(re.findall(r"declare .*@(\w*printf\w*)", ir)) == {
        "__ockl_printf_begin",
        "__ockl_printf_append_string_n",
        "__ockl_printf_append_args",
    }


@pytest.mark.parametrize(
    ("parameter", "options", "message", "column"),
    [
        ("S", [], "cannot compile this non-scalar arg to printf yet", 14),
        ("_Float16", [], "passing '_Float16' to printf is not supported", 14),
        ("__int128", [], "passing '__int128' to printf is not supported", 14),
    ],
)
def test_refusals(parameter, options, message, column):
    source = f'{DECLARATION}struct S {{}}; __device__ void f({parameter} x) {{\nprintf("%d", x); }}'
    with pytest.raises(hipfront.CompileError) as caught:
        hipfront.compile(source, "gfx942", options)
    (error,) = [one for one in caught.value.diagnostics if one.severity == "error"]
    assert (error.message, error.line, error.column) == (message, 3, column)
