import random
import struct

import pytest

from hipfront.ir.constants import Float
from hipfront.ir.types import FLOAT_TYPES
from hipfront.tools import llvm22_text
from hipfront.tools.ir_text import IRText


def respell_text(text):
    return llvm22_text.respell_text(IRText(text)).text


@pytest.mark.parametrize(
    ("newer", "older"),
    [
        ("fadd float %x, 1.000000e-01", "fadd float %x, 0x3FB99999A0000000"),
        ("fcmp olt half %x, +inf", "fcmp olt half %x, 0xH7C00"),
        ("phi bfloat [ -qnan, %a ], [ f0x3E9A, %b ]", "phi bfloat [ 0xRFFC0, %a ], [ 0xR3E9A, %b ]"),
        ("@f(double 0.1, float +snan(0x1))", "@f(double 0.1, float 0x7FF0000020000000)"),
        ("splat (double -inf)", "splat (double 0xFFF0000000000000)"),
        ('fadd double\n%"float", 0.1 ; half', 'fadd double\n%"float", 0.1 ; half'),
        ('fadd float\n%"a double",0.1', 'fadd float\n%"a double",0x3FB99999A0000000'),
        ("float 0x1.8p1", "float 3.000000e+00"),
        ("uitofp nneg contract afn i32 %n to float", "uitofp nneg i32 %n to float"),
        ("ptr dead_on_return(8) %p", "ptr %p"),
        ("memory(read, target_mem: none)", "memory(read, target_mem0: none, target_mem1: none)"),
        ('{ "uniform-work-group-size" }', '{ "uniform-work-group-size"="true" }'),
        ("denormal_fpenv(float: preservesign)", '"denormal-fp-math-f32"="preserve-sign,preserve-sign"'),
    ],
)
def test_spellings(newer, older):
    assert respell_text(newer) == older
    assert respell_text(older) == older


@pytest.mark.parametrize(
    "text",
    [
        'float %x ; 0.1\n"0.1 +inf" /* f0x1 */',
        "float %a0.1, @f0x12, %sitofp fast, nofpclass(nan inf)",
        "float 1.0e99, half f0x12345, float +snan(0x0)",
        "fp128 0.1",
    ],
)
def test_other_text_and_mistakes_are_left_alone(text):
    assert respell_text(text) == text


def test_a_decimal_is_rounded_once():
    just_over_a_tie = "1.000000059604644775390625001"
    above_one = struct.unpack(">Q", struct.pack(">d", 1 + 2**-23))[0]
    assert respell_text(f"float {just_over_a_tie}") == f"float 0x{above_one:016X}"


@pytest.mark.parametrize("type", FLOAT_TYPES.values(), ids=str)
def test_any_constant_keeps_its_value(type):
    numbers = random.Random(1)
    for _ in range(300):
        constant = Float(type, type.format.from_bits(numbers.getrandbits(type.format.bits)))
        respelt = respell_text(constant.typed).split()[1]
        assert respelt == constant.for_llvm22().ref or float(respelt) == constant.value
