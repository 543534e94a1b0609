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


def test_importing_the_package_imports_none_of_it():
    modules = printed("print(*sys.modules)")
    assert not [name for name in modules if name.startswith(("hipfront.", "llvmlite", "click"))]


def test_making_ir_imports_nothing_that_it_does_not_need():
    script = (
        "known = set(sys.modules); hipfront.compile(KERNEL, 'gfx942').ir; print(*sys.modules.keys() - known)"
    )
    unneeded = {"click", "dataclasses", "subprocess", "llvmlite.binding", "pycparser.c_lexer"}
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
        ("hipfront.compile(KERNEL, 'gfx942').code_object", 1),
        ("hipfront.compile_file(os.devnull, 'sm_80').assembly", 1),
    ],
)
def test_a_worker_starts_early_only_if_it_looks_to_be_needed(call, workers):
    script = f"{call}\nfrom hipfront.backend import isolation\nprint(len(isolation._pool.workers))"
    assert printed(script) == [str(workers)]


def test_an_early_start_changes_no_output():
    early = printed("print(hipfront.compile(KERNEL, 'gfx942').code_object().hex())")
    late = printed("print(getattr(hipfront.compile(KERNEL, 'gfx942'), 'code_object')().hex())")
    assert early == late


def test_an_early_start_for_a_chip_that_llvm_lacks_does_not_spoil_the_next_compile():
    script = """hipfront.compile(KERNEL, 'gfx1310')
print(hipfront.compile(KERNEL, 'gfx942').code_object()[:4].hex())"""
    assert printed(script) == [b"\x7fELF".hex()]


def test_a_worker_has_the_real_modules_once_llvm_is_loaded():
    script = """from hipfront.backend.isolation import call
for name in ('platform', 'llvmlite.ir', 'importlib.resources'):
    print(call(eval, f'__import__("importlib").import_module({name!r}).__spec__.name'))"""
    assert printed(script) == ["platform", "llvmlite.ir", "importlib.resources"]
