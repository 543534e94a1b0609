"""What is read from objects and from assembly is what LLVM writes in its comments."""

import random
import re

import pytest

import hipfront
from hipfront.backend.llvm import steps
from hipfront.backend.objects import resources
from hipfront.backend.objects.linker import link
from hipfront.target.chips import all_chips, find_chip
from hipfront.target.resources import Resources

TRIPLE = "amdgcn-amd-amdhsa"
COMMENTS = {
    "vgprs": "NumVgprs",
    "sgprs": "TotalNumSgprs",
    "lds": "LDSByteSize",
    "scratch": "ScratchSize",
    "occupancy": "Occupancy",
}
# LLVM 22 does not know these, and GFX6 cannot run HIP.
NEWER = re.compile(r"gfx(6..|1154|117.|11-7-generic|12-5-generic|13.*)")
CHIPS = [chip.name for chip in all_chips() if not NEWER.fullmatch(chip.name)]


def build(text, chip, features=""):
    machine, text = steps.target_machine(TRIPLE, chip, features, "1"), f'target triple = "{TRIPLE}"\n{text}'
    return machine.emit_object(steps.parse(text)), machine.emit_assembly(steps.parse(text))


def random_kernel(rng, name, chip):
    """Its text and its least workgroup size. Empty inline assembly claims the registers."""
    most = rng.choice([64, 256, 1024, rng.randrange(1, 1025)])
    least = rng.choice([1, 1, most])
    attributes = f'"amdgpu-flat-work-group-size"="{least},{most}"'
    if rng.random() < 0.2:
        attributes += f' "amdgpu-waves-per-eu"="1,{rng.randrange(1, 8)}"'
    registers = [
        f"v{rng.randrange(rng.choice([8, 60, 250 if most <= 256 else 60]))}",
        f"s{rng.randrange(90)}",
    ]
    if "mai-insts" in chip.features and rng.random() < 0.5:
        registers.append(f"a{rng.randrange(60)}")
    # LLVM 22 does not round LDS up to the chip's unit, so these are whole units of every chip.
    lds = rng.randrange(0, rng.choice([1, 30000, chip.lds_limit]), 10240)
    text = f"""@{name}.lds = internal addrspace(3) global [{lds} x i8] poison
        define amdgpu_kernel void @{name}() {attributes} {{
          store volatile i8 0, ptr addrspace(3) @{name}.lds
          call void asm sideeffect "", "{",".join(f"~{{{register}}}" for register in registers)}"()
          ret void
        }}\n"""
    return text, least


@pytest.mark.parametrize("name", CHIPS)
def test_agrees_with_llvm(name):
    rng, chip = random.Random(name), find_chip(name)
    for wave_size in chip.wave_sizes:
        kernels = {f"k{number}": random_kernel(rng, f"k{number}", chip) for number in range(10)}
        least = {kernel: size for kernel, (_, size) in kernels.items()}
        features = f"+wavefrontsize{wave_size}" + rng.choice(["", ",+cumode"])
        relocatable, assembly = build("".join(text for text, _ in kernels.values()), name, features)
        used = resources.read(link(relocatable), name, least)
        assert list(used) == list(kernels)
        assert (
            used == resources.read(relocatable, name, least) == resources.read_assembly(assembly, name, least)
        )
        for field, comment in COMMENTS.items():
            printed = re.findall(rf"^; {comment}: (\d+)", assembly, re.M)
            assert [getattr(kernel, field) for kernel in used.values()] == list(map(int, printed)), field
        printed = re.findall(r"^; NumAgprs: (\d+)", assembly, re.M) or [0] * len(used)
        assert [kernel.agprs for kernel in used.values()] == list(map(int, printed))
        assert {kernel.wavefront_size for kernel in used.values()} == {wave_size}


@pytest.mark.parametrize("chip", ["gfx908", "gfx942", "gfx1100"])
def test_calls_spills_and_odd_names(chip):
    text = """define amdgpu_kernel void @"caf\\C3\\A9$"(ptr %function) "amdgpu-flat-work-group-size"="1,128" {
          call void %function()
          ret void
        }
        define amdgpu_kernel void @caller() {
          call void @callee()
          ret void
        }
        define internal void @callee() noinline norecurse {
          call void asm sideeffect "", "~{v36}"()
          ret void
        }
        define amdgpu_kernel void @true(ptr addrspace(1) %all) "amdgpu-num-vgpr"="24" {
          %lane = call i32 @llvm.amdgcn.workitem.id.x()
          %own = getelementptr <128 x i32>, ptr addrspace(1) %all, i32 %lane
          %value = load volatile <128 x i32>, ptr addrspace(1) %own
          store volatile <128 x i32> %value, ptr addrspace(1) %all
          ret void
        }"""
    relocatable, assembly = build(text, chip)
    used = resources.read(link(relocatable), chip)
    assert used == resources.read_assembly(assembly, chip)
    assert (used["café$"].dynamic_stack, used["café$"].max_threads) == (True, 128)
    assert (used["caller"].dynamic_stack, used["caller"].vgprs) == (False, 37)
    assert min(used["true"].vgpr_spills, used["true"].scratch) > 0
    assert used["true"].kernarg_size == 8 + 256


@pytest.mark.parametrize(
    ("chip", "lds", "waves"),
    [
        ("gfx942", 3800, 4),
        ("gfx950", 7700, 5),
        ("gfx1100", 5200, 12),
        ("gfx1201", 5200, 12),
        ("gfx1250", 4487, 14),
    ],
)
def test_occupancy_rounds_lds_up_as_clang_23_does(chip, lds, waves):
    source = f"""__global__ __attribute__((amdgpu_flat_work_group_size(1, 64))) void k() {{
      volatile __shared__ char a[{lds}]; a[0] = 1; }}"""
    assert hipfront.compile(source, chip, outputs=["assembly"]).kernels[0].resources.occupancy == waves


def test_no_kernels():
    relocatable, assembly = build("", "gfx942")
    assert resources.read(link(relocatable), "gfx942") == resources.read_assembly(assembly, "gfx942") == {}


def test_table():
    small = Resources(4, 0, 14, 0, 0, False, 0, 0, 8, 64, 1024, 24)
    large = Resources(128, 64, 102, 65536, 48, True, 11, 2, 1, 64, 256, 280)
    assert resources.table([("add", small), ("gemm<float>", large)]) == (
        "Kernel       VGPRs  AGPRs  SGPRs    LDS  Scratch  VGPR spills  SGPR spills  Waves/SIMD\n"
        "add              4      0     14      0        0            0            0           8\n"
        "gemm<float>    128     64    102  65536      48+           11            2           1\n"
    )
