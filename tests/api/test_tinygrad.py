"""The plug-in, with kernels that tinygrad renders and tinygrad's ELF loader. No kernel runs here."""

import os
import struct
import subprocess
import sys

import pytest

pytest.importorskip("tinygrad")

from tinygrad import Context, Tensor, dtypes
from tinygrad import device as tinygrad_device
from tinygrad.codegen import do_to_program
from tinygrad.device import CompileError, Compiler
from tinygrad.helpers import Target
from tinygrad.renderer.cstyle import HIPRenderer
from tinygrad.runtime.support import compiler_amd
from tinygrad.runtime.support.elf import elf_loader
from tinygrad.uop.ops import Ops

from hipfront.backend.objects import elf, resources
from hipfront.tinygrad import HIPCompiler, install

KERNEL = 'extern "C" __attribute__((global)) void kernel(int *p) { *p = 1; }'
WGP_MODE = 1 << 29


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setattr(compiler_amd, "HIPCompiler", compiler_amd.HIPCompiler)
    monkeypatch.setattr(HIPRenderer, "__reduce__", HIPRenderer.__reduce__)
    install()
    with Context(CACHELEVEL=0, DEV="NULL"):
        yield


def empty(*shape, dtype=dtypes.float):
    return Tensor.empty(*shape, dtype=dtype)


def product(dtype, accumulator=dtypes.float):
    return empty(32, 256, dtype=dtype).matmul(empty(256, 32, dtype=dtype), dtype=accumulator)


def compile_kernels(tensor, arch):
    """The source and the code object of each."""
    renderer = HIPRenderer(Target("AMD", "HIP", arch))
    assert isinstance(renderer.compiler, HIPCompiler)
    kernels = [call.src[0] for call in tensor.schedule_linear().src if call.src[0].op is Ops.SINK]
    assert kernels
    programs = [{part.op: part.arg for part in do_to_program(kernel, renderer).src} for kernel in kernels]
    return [(program[Ops.SOURCE], program[Ops.BINARY]) for program in programs]


def load(code_object):
    """The image, checked as tinygrad uses it: its AMD device finds the descriptor first in .rodata."""
    image, sections, relocations = elf_loader(code_object)
    assert relocations == []
    start = next(section.header.sh_addr for section in sections if section.name == ".rodata")
    addresses = {symbol.name.decode(): symbol.value for symbol in elf.File(code_object).symbols()}
    (name,) = (name.removesuffix(".kd") for name in addresses if name.endswith(".kd"))
    entry, settings = struct.unpack_from("<16xq24xI", image, start)
    assert (addresses[f"{name}.kd"], addresses[name]) == (start, start + entry)
    assert not settings & WGP_MODE
    return bytes(image), addresses


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize("arch", ["gfx1100", "gfx1201", "gfx942:sramecc+:xnack-", "gfx950"])
def test_rendered_kernels_load(arch):
    tensors = [empty(64, 48).softmax(), empty(1024, dtype=dtypes.half).sqrt().sum(), empty(17, 32).argmax(1)]
    for tensor in tensors:
        for _, code_object in compile_kernels(tensor, arch):
            load(code_object)
            assert f"amdgcn-amd-amdhsa--{arch}".encode() in code_object
            (used,) = resources.read(code_object, arch.partition(":")[0]).values()
            assert used.scratch == 0


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    ("arch", "dtype", "accumulator"),
    [
        ("gfx1100", dtypes.bfloat16, dtypes.float),
        ("gfx1201", dtypes.bfloat16, dtypes.bfloat16),
        ("gfx942", dtypes.bfloat16, dtypes.float),
        ("gfx950", dtypes.fp8e4m3, dtypes.float),
    ],
    ids=str,
)
def test_matrix_builtins_take_unsigned_vectors(arch, dtype, accumulator):
    ((source, code_object),) = compile_kernels(product(dtype, accumulator), arch)
    assert "#define __WMMA" in source
    load(code_object)


def test_constant_tables_and_calls_need_no_relocation():
    source = """
        static __attribute__((constant)) const int table[] = {101, 103, 107, 109, 113};
        __attribute__((device, noinline)) int look_up(int i) { return table[i] + "some text"[i]; }
        extern "C" __attribute__((global)) void kernel(int *p) { *p = look_up(*p); }"""
    image, addresses = load(HIPCompiler("gfx1100").compile(source))
    assert struct.pack("<5i", 101, 103, 107, 109, 113) in image
    assert b"some text" in image
    assert "_Z7look_upi" in addresses


@pytest.mark.parametrize(
    ("arch", "source", "message"),
    [
        ("gfx1100", KERNEL.replace("1", "missing"), r"1:\d+: error: .*'missing'"),
        ("gfx1100", "__attribute__((device)) int f();" + KERNEL.replace("1", "f()"), "undefined symbol"),
        ("gfx1100", ".text\ns_endpgm", "not assembly"),
        ("gfx99", KERNEL, "gfx99"),
    ],
)
def test_raises_tinygrads_error(arch, source, message):
    compiler = HIPCompiler(arch)
    assert isinstance(compiler, Compiler)
    with pytest.raises(CompileError, match=message):
        compiler.compile(source)


def test_cache_serves_only_what_would_be_compiled_again(monkeypatch, tmp_path):
    stored = {}
    monkeypatch.setattr(tinygrad_device, "diskcache_get", lambda *key: stored.get(key))
    monkeypatch.setattr(tinygrad_device, "diskcache_put", lambda *row: stored.update({row[:2]: row[2]}))
    monkeypatch.setenv("HIP_DEVICE_LIB_PATH", str(tmp_path))
    compiler = HIPCompiler("gfx1100")
    assert compiler.compile_cached(KERNEL) is HIPCompiler("gfx1100").compile_cached(KERNEL)
    HIPCompiler("gfx1201").compile_cached(KERNEL)
    (tmp_path / "ocml.bc").write_text("a new library")
    compiler.compile_cached(KERNEL)
    assert len(stored) == 3

    header, objects = tmp_path / "value.h", set()
    for value in "23":
        header.write_text(f"#define VALUE {value}\n")
        objects.add(compiler.compile_cached(f'#include "{header}"\n' + KERNEL.replace("1", "VALUE")))
    assert len(objects) == 2


def test_disassembles_with_tinygrads_tool(monkeypatch):
    seen = []
    monkeypatch.setattr("hipfront.tinygrad.amdgpu_disassemble", seen.append)
    HIPCompiler("gfx1100").disassemble(b"object")
    assert seen == [b"object"]


def test_tinygrads_worker_processes_compile_with_hipfront():
    script = """if True:
        import hipfront.tinygrad
        hipfront.tinygrad.install()
        from tinygrad import Tensor
        from tinygrad.codegen import to_program_cache
        from tinygrad.engine import worker
        Tensor.empty(64, 48).softmax().realize()
        assert worker.worker_pool
        print([b"Linker: hipfront" in program.src[-1].arg for program in to_program_cache.values()])"""
    settings = {"DEV": "NULL:HIP:gfx1100", "PARALLEL": "1", "CACHELEVEL": "0"}
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True, timeout=120)
    assert done.stdout == "[True, True, True]\n", done.stderr
