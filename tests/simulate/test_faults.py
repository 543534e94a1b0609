"""Each kind of mistake is found at its line, and what only looks like one is not."""

import numpy as np
import pytest

import hipfront


def run(body, grid=1, block=64, chip="gfx1100", **settings):
    """The body starts on line 3."""
    source = f"#include <hip/hip_runtime.h>\n__global__ void k(int *a) {{ int me = threadIdx.x;\n{body}\n}}"
    values = np.zeros(64, np.int32)
    try:
        hipfront.compile(source, chip).simulate("k", grid, block, [values], **settings)
    except (hipfront.KernelFault, hipfront.CompileError):
        assert not values.any()
        raise
    return values


@pytest.mark.parametrize(
    ("body", "flag", "lines", "words"),
    [
        (
            "a[me] = 1;\na[me] += a[-1];",
            "out-of-bounds",
            [4],
            "4 bytes at offset -4 of 'a', which has 256",
        ),
        ("int own[3] = {};\na[me] = own[me];", "out-of-bounds", [4], "thread (3, 0, 0) of block (0, 0, 0)"),
        ("a[me] = 1;\na[me] += a[63 - me];", "race", [3, 4], "writes 'a' at byte 128"),
        ("*a = me;", "race", [3, 3], "thread (1, 0, 0)"),
        ("__shared__ int s[64];\nint x = s[me];\nif (x) a[me] = 1;", "uninitialised", [5, 4], "of 's'"),
        ("if (me % 2) __syncthreads();\na[me] = 1;", "barrier", [3, 4], "without the rest of its wave"),
        ("if (me < 32) __syncthreads();\nelse __syncthreads();", "barrier", [3, 4], "a different one"),
        ("a[me] = 1;\nif (me == 40) __builtin_trap();", "trap", [4], "thread (40, 0, 0)"),
        ("while (!atomicAdd(a, 0)) {}", "hang", [3], "after 10000 steps"),
        ("while (me < 99) me %= 64;\na[0] = 1;", "hang", [3], "max_steps"),
        (
            "__shared__ int s[16384]; extern __shared__ int more[]; more[0] = s[0] = 0;",
            "launch",
            [2],
            "65540",
        ),
    ],
)
def test_a_mistake_is_found_at_its_line(body, flag, lines, words):
    with pytest.raises(hipfront.KernelFault) as caught:
        run(body, max_steps=10000, shared_bytes=4)
    [diagnostic] = caught.value.diagnostics
    assert (diagnostic.flag, [part.line for part in (diagnostic, *diagnostic.notes)]) == (flag, lines)
    assert words in str(caught.value)


@pytest.mark.parametrize("later", ["__builtin_amdgcn_s_barrier()", "__syncthreads()"])
def test_a_bare_barrier_may_stagger_the_waves(later):
    body = f"""if (me >= 32) __builtin_amdgcn_s_barrier();
      a[me % 32] += me;
      {later};
      a[32 + me % 32] += me;
      {later};"""
    assert np.array_equal(run(body), np.tile(2 * np.arange(32) + 32, 2))


def test_staggered_waves_can_still_race():
    with pytest.raises(hipfront.KernelFault, match="race"):
        run(
            "if (me >= 32) __builtin_amdgcn_s_barrier();\na[me] = 1;\n__syncthreads();\na[me % 32 + 32] += 1;"
        )


def test_a_struct_may_go_to_global_memory_as_an_integer_with_its_padding():
    body = "struct {{ short value; char flag; }} s; {}\nint word; memcpy(&word, &s, 4); a[me] = word;"
    assert (run(body.format("s.flag = 1;")) >> 16 & 255 == 1).all()
    with pytest.raises(hipfront.KernelFault, match="never set"):
        run(body.format(""))


def test_a_read_is_no_race_for_the_waves_that_do_not_use_it():
    body = "__shared__ int s; s = 4; __syncthreads();\nint old = s;\nif (!me) s = a[0] = old + 1;\n"
    assert run(body)[0] == 5
    with pytest.raises(hipfront.KernelFault, match="race"):
        run(body + "a[me] = old;")


def test_a_barrier_does_not_release_to_other_blocks():
    body = "if (!blockIdx.x) a[1] = 7;\n{};\nif (atomicAdd(a, 1)) {{ __threadfence(); a[2] = a[1]; }}"
    assert run(body.format("__threadfence()"), grid=2, block=1)[2] == 7
    with pytest.raises(hipfront.KernelFault, match="race"):
        run(body.format("__syncthreads()"), grid=2, block=1)


@pytest.mark.parametrize(
    "body",
    [
        "for (int i = 0; i < 2; i++) { if (me % 2) { a[me] = 1; return; } __syncthreads(); } a[me] = 1;",
        "for (int i = 0; i < 4; i++) ((char *)a)[i * 64 + (me + 1) % 64] = (me + 1) % 4 == 0;",
        "if (atomicAdd(a, 1) == 63) *a = 1; if (me) a[me] = 1;",
        "struct { unsigned x : 3, y : 9; } bits; bits.x = 1; a[me] = bits.x;",
        "int old = *a; while (old != 1) old = atomicCAS(a, old, 1); if (me) a[me] = 1;",
    ],
)
def test_correct_kernels_raise_nothing(body):
    assert (run(body) == 1).all()


def test_an_unchecked_run_stays_inside_its_arrays():
    assert (run("a[me + 64] = 5; a[me] = a[me - 64] + 1;", check=False) == 1).all()


def test_what_is_not_modelled_is_an_error_if_it_is_reached():
    body = "a[me] = 1;\nif (blockIdx.x) a[me] = __builtin_amdgcn_s_getpc();"
    assert run(body).all()
    with pytest.raises(
        hipfront.CompileError, match=r":4:\d+: error: cannot simulate a call of 'llvm.amdgcn.s.getpc'"
    ):
        run(body.replace("a[me] = 1", ""), grid=2)
    with pytest.raises(hipfront.CompileError, match="NVIDIA"):
        run("", chip="sm_80")
