"""Each instruction knows where in the source it comes from, through inlining too."""

import pytest

import hipfront
from hipfront.ir.operations import Op

SOURCE = """\
__attribute__((always_inline)) __device__ int inner(int a) { return a * a; }
__attribute__((always_inline)) __device__ int outer(int a) { return inner(a) ^ 5; }
extern "C" __global__ void k(int *p, int n) {
  for (int i = 0;
       i < n;
       ++i)
    p[i] = n
      / p[1]
      - outer(i);
  __atomic_fetch_add(p, 1, __ATOMIC_SEQ_CST);
}"""


def line(token):
    return SOURCE.count("\n", 0, token.offset) + 1


def instructions(chip="gfx942", flags=()):
    return hipfront.compile(SOURCE, chip, flags).module.get_global("k").instructions


@pytest.mark.parametrize("flags", [[], ["-O3", "-disable-llvm-passes"], ["--llvm-version=22"]])
@pytest.mark.parametrize("chip", ["gfx942", "sm_90"])
def test_no_instruction_lacks_a_location(chip, flags):
    assert {line(instruction.at) for instruction in instructions(chip, flags)} >= {3, 4, 5, 6, 7, 8, 9, 10}


def test_an_operation_is_at_its_operator():
    lines = {i.opcode: line(i.at) for i in instructions()}
    assert [lines[op] for op in (Op.ICMP, Op.ADD, Op.SDIV, Op.SUB, Op.ATOMICRMW)] == [5, 6, 8, 9, 10]


def test_an_inlined_instruction_has_the_chain_of_calls():
    (product,) = [i for i in instructions() if i.opcode is Op.MUL]
    call = product.inlined_at
    assert line(product.at) == 1
    assert [(one.callee.name, line(one.at)) for one in (call, call.outer)] == [
        ("_Z5inneri", 2),
        ("_Z5outeri", 9),
    ]
    assert call.outer.outer is None
