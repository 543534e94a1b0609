import subprocess
import sys

import pytest

import hipfront
from hipfront.backend.objects import elf

HEADER = "#include <hip/hip_runtime.h>\n"
PROGRAM = """
__device__ int table[4] = {1, 2};
__device__ int *second = table + 1;
__device__ const char *text = "a;\\n";
static __device__ int zeros[100];
__device__ int v1, lds;
extern "C" __global__ void café() { v1 = lds; }
template <int N> __device__ __noinline__ int pick(int n) {
  return n < N ? text[n] : pick<N>(n - 9) * zeros[n]++;
}
template <int N> __global__ void k(int *n) {
  __shared__ int s[N]; s[n[1]] = pick<N>(*n); *n = s[n[2]] + *second;
}
template __global__ void k<7>(int *);
"""


def loaded(code_object):
    file = elf.File(code_object)
    sections = {
        each.name: (each.address, file.contents(each)) for each in file.sections if each.flags & elf.SHF_ALLOC
    }
    return file.identity, file.flags, sections


def errors(source, chip="gfx942"):
    with pytest.raises(hipfront.CompileError) as raised:
        hipfront.compile(HEADER + source, chip, ["-O2"]).code_object()
    return [each for each in raised.value.diagnostics if each.severity == "error"]


@pytest.mark.parametrize("level", ["-O1", "-O3"])
@pytest.mark.parametrize("chip", ["gfx906:xnack-", "gfx942", "gfx1030", "gfx1100", "gfx1201", "gfx1250"])
def test_assembling_llvms_text_gives_llvms_own_code_object(chip, level):
    llvms, ours = (
        hipfront.compile(HEADER + PROGRAM + end, options=[f"--offload-arch={chip}", level]).code_object()
        for end in ("", 'asm("; only a comment");')
    )
    assert loaded(ours) == loaded(llvms)


def test_operands_labels_and_data_reach_the_code_object():
    source = r"""
    __device__ void spin() {
      asm volatile("again%=: s_sleep %0 ; wait\n s_cbranch_scc1 again%=" :: "n"(2 + 1));
    }
    asm(".set magic, 0x12345678");
    __global__ void k() { spin(); spin(); asm volatile(".long magic"); }"""
    code = loaded(hipfront.compile(HEADER + source, "gfx942", ["-O2"]).code_object())[2][b".text"][1]
    assert code.startswith(bytes.fromhex("03008ebf feff85bf") * 2 + bytes.fromhex("78563412"))


def test_a_mistake_is_at_its_own_line_once():
    source = r"""__global__ void k(int *x) {
      for (int i = 0; i < 4; i++) asm volatile("s_nop %0" :: "n"(1));
      for (int i = 0; i < 4; i++) asm volatile("s_nop %0" :: "n"(100000));
      asm volatile("s_nop 0\n\t"
                   "v_mov_b32 %0, 1\n\t"
                   "v_wrong %0" : "=v"(*x));
      asm volatile(R"(
          s_nop 0
          s_wait_loadcnt 0
      )");
    }"""
    first, second, third = sorted(errors(source), key=lambda error: error.line)
    assert (first.line, second.line, third.line) == (4, 7, 10)
    assert "invalid instruction 'v_wrong'" in second.message
    assert "s_nop 0x186a0" in first.notes[0].message
    assert third.notes[-1].message == "gfx1200, gfx1201, gfx1250 and gfx1251 have it"


def test_an_older_chip_needs_a_clang():
    (error,) = errors('__global__ void k() {\n asm volatile("s_nop 0"); }', "gfx803")
    assert error.line == 3
    assert "--assembler=" in error.notes[0].message


def test_a_kernel_without_assembly_does_not_load_the_assembler():
    script = (
        "import sys, hipfront\n"
        "hipfront.compile('__attribute__((global)) void k() {}', 'gfx942').code_object()\n"
        "assert not [name for name in sys.modules if name.startswith('hipfront.isa')]"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
