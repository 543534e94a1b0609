"""What a new process imports and starts, and that saving time there changes nothing else."""

import subprocess
import sys

import pytest

KERNEL = 'extern "C" __global__ void k(int *x) { if (*x) { *x = 7; } }'


def printed(script):
    setup = f"import os, sys, hipfront\nKERNEL = {KERNEL!r}\n"
    done = subprocess.run([sys.executable, "-X", "dev", "-c", setup + script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_importing_the_package_imports_no_compiler():
    modules = printed("print(*sys.modules)")
    assert [name for name in modules if name.startswith(("hipfront.", "llvmlite", "click"))] == [
        "hipfront.forks"
    ]


def test_making_ir_imports_nothing_that_it_does_not_need():
    script = (
        "known = set(sys.modules); hipfront.compile(KERNEL, 'gfx942').ir; print(*sys.modules.keys() - known)"
    )
    unneeded = {"click", "hipfront.workers", "llvmlite.binding"}
    unneeded |= {"hipfront.backend"}
    assert not unneeded.intersection(printed(script))


@pytest.mark.parametrize("first", ["", "import pycparser"])
def test_a_programs_own_pycparser_is_whole(first):
    script = f"""{first}
print(len(hipfront.compile(KERNEL, 'gfx942').kernels))
import pycparser
print(pycparser.CParser().parse('\\nint x;', 'a.c').ext[0].coord)"""
    assert printed(script) == ["1", "a.c:2:5"]


def test_the_parser_extends_the_installed_pycparser():
    import pycparser

    from hipfront.parse.parser import Parser

    assert Parser.__base__._parse_jump_statement.__code__ == pycparser.CParser._parse_jump_statement.__code__


@pytest.mark.parametrize(
    ("call", "workers"),
    [
        ("hipfront.compile(KERNEL, 'gfx942')", 0),
        ("hipfront.compile(KERNEL, 'gfx942', ['-O2'])", 1),
        ("hipfront.compile(KERNEL, 'gfx942').code_object", 0),
        ("hipfront.compile(KERNEL, 'gfx942', outputs=['ir'])", 0),
        ("hipfront.compile_file(os.devnull, 'sm_80', outputs=['assembly'])", 1),
    ],
)
def test_a_worker_starts_only_if_it_is_needed(call, workers):
    script = f"{call}\nfrom hipfront.backend import isolation\nprint(len(isolation._pool.workers))"
    assert printed(script) == [str(workers)]


def test_an_early_start_changes_no_output():
    early = printed("print(hipfront.compile(KERNEL, 'gfx942', outputs=['code_object']).code_object().hex())")
    late = printed("print(hipfront.compile(KERNEL, 'gfx942').code_object().hex())")
    assert early == late
