"""The PTX of atomics, which LLVM 22 left to itself would make weaker than the source asks."""

import ctypes
import re

import pytest
from llvmlite import binding

import hipfront

RELAXED, ACQUIRE, RELEASE, ACQ_REL, SEQ_CST = 0, 2, 3, 4, 5
THREAD, BLOCK, DEVICE, SYSTEM = 1, 3, 4, 5


def compiled(type, call, chip="sm_90", *options):
    source = f'extern "C" __attribute__((device)) auto f({type} *p, {type} v) {{ return {call}; }}'
    return hipfront.compile(source, chip, options)


def instructions(type, call, chip="sm_90"):
    ptx = compiled(type, call, chip, "-target-feature", "+ptx88").assembly()
    return " ".join(re.findall(r"^\s*((?:atom|fence|membar)[\w.:]*)", ptx, re.MULTILINE))


@pytest.mark.parametrize(
    ("chip", "order", "scope", "expected"),
    [
        ("sm_90", RELAXED, DEVICE, "atom.add.u32"),
        ("sm_90", RELAXED, SYSTEM, "atom.relaxed.sys.add.u32"),
        ("sm_90", ACQUIRE, BLOCK, "atom.acquire.cta.add.u32"),
        ("sm_70", RELEASE, DEVICE, "atom.release.gpu.add.u32"),
        ("sm_90", SEQ_CST, SYSTEM, "fence.sc.sys atom.acquire.sys.add.u32"),
        ("sm_90", ACQ_REL, THREAD, "atom.acq_rel.cta.add.u32"),
        ("sm_60", ACQ_REL, SYSTEM, "membar.sys atom.sys.add.u32 membar.sys"),
        ("sm_52", ACQUIRE, DEVICE, "atom.add.u32 membar.gl"),
    ],
)
def test_orders_and_scopes(chip, order, scope, expected):
    assert instructions("int", f"__hip_atomic_fetch_add(p, v, {order}, {scope})", chip) == expected


@pytest.mark.parametrize(
    ("type", "call", "expected"),
    [
        ("long", "__atomic_fetch_sub(p, v, 4)", "atom.acq_rel.sys.add.u64"),
        ("unsigned", "__atomic_fetch_min(p, v, 4)", "atom.acq_rel.sys.min.u32"),
        ("double", "__atomic_fetch_add(p, v, 4)", "atom.acq_rel.sys.add.f64"),
        ("_Float16", "__atomic_fetch_add(p, v, 4)", "atom.acq_rel.sys.add.noftz.f16"),
        ("int *", "__atomic_exchange_n(p, v, 4)", "atom.acq_rel.sys.exch.b64"),
        ("char", "__atomic_fetch_or(p, v, 4)", "atom.acq_rel.sys.or.b32"),
        ("int", "__atomic_fetch_nand(p, v, 5)", "fence.sc.sys atom.relaxed.sys.cas.b32 fence.acquire.sys"),
        ("unsigned", "__nvvm_atom_sys_inc_gen_ui(p, v)", "atom.relaxed.sys.inc.u32"),
        ("int", "__atomic_signal_fence(5)", ""),
        ("int", f"__hip_atomic_load(p, 2, {THREAD})", ""),
    ],
)
def test_operations(type, call, expected):
    assert instructions(type, call) == expected


@pytest.mark.parametrize(("operation", "expected"), [("and", 0x0A), ("or", 0x5F), ("xor", 0x55)])
def test_a_narrow_update_spares_its_neighbours(operation, expected):
    """Runs it on the CPU, with an atomicrmw in place of the inline PTX."""
    call = f"__atomic_fetch_{operation}(p, v, 4)"
    text = compiled("unsigned char", call, "sm_90", "--llvm-version=22").ir
    text, count = re.subn(r"call i32 asm .*\((.*)\) #\d+", rf"atomicrmw {operation} \1 acq_rel", text)
    assert count == 1
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    module = binding.parse_assembly(re.sub(r'^target .*|"target-\w+"="[^"]*"', "", text, flags=re.MULTILINE))
    machine = binding.Target.from_default_triple().create_target_machine()
    with binding.create_mcjit_compiler(module, machine) as engine:
        f = ctypes.CFUNCTYPE(ctypes.c_uint8, ctypes.c_void_p, ctypes.c_uint8)(
            engine.get_function_address("f")
        )
        for place in range(4):
            before = bytes(0x5A if index == place else 0xC3 for index in range(4))
            word = ctypes.c_uint32.from_buffer_copy(before)
            assert f(ctypes.addressof(word) + place, 0x0F) == 0x5A
            assert bytes(word) == before.replace(b"\x5a", bytes([expected]))
