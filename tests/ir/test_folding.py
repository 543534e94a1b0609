"""Folding is checked against llvmlite's LLVM, and simplifying against folding."""

import ctypes
import math
import random

import llvmlite.binding as llvm
import pytest

from hipfront.ir import constants as c
from hipfront.ir import folding
from hipfront.ir import types as ir
from hipfront.ir.builder import Builder
from hipfront.ir.instructions import Block, CompareInst, Instruction
from hipfront.ir.module import Function, FunctionArgument, GlobalVariable, Module
from hipfront.ir.operations import INBOUNDS, NO_FLAGS, NSW, NUW, Op, Predicate
from hipfront.ir.passes.simplify import simplify

ARITHMETIC = [
    *map(Op, ("add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "sdiv", "udiv", "srem", "urem"))
]
PREDICATES = [*map(Predicate, ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"))]
FLOAT_ARITHMETIC = [*map(Op, ("fadd", "fsub", "fmul", "fdiv"))]
FLOAT_PREDICATES = [
    *map(Predicate, ("oeq", "one", "olt", "ole", "ogt", "oge", "une", "ult", "uge", "ord", "uno"))
]


def some_int(rng, type):
    top = 1 << type.width - 1
    edges = (0, 0, 1, 1, -1, -1, 2, 3, 4, 7, 8, top, top - 1)
    return c.Int(type, rng.choice(edges) if rng.random() < 0.7 else rng.getrandbits(type.width))


def some_float(rng, type):
    value = rng.choice(
        (0.0, 0.0, 1.0, 1.0, 0.5, math.inf, math.nan, rng.uniform(0, 1e3), rng.uniform(0, 1e12))
    )
    return c.Float(type, type.format.round(value if math.isnan(value) else rng.choice((value, -value))))


def literal(constant):
    """In a form that any version of LLVM reads."""
    if isinstance(constant, c.Float):
        return f"0x{ir.DOUBLE.format.to_bits(constant.value):016X}"
    return constant.ref


def folded_cases(rng):
    """An instruction's text, and what we fold it to."""
    narrow, wide = sorted(rng.sample((ir.I8, ir.I16, ir.I32, ir.I64), 2), key=lambda type: type.width)
    real = rng.choice((ir.FLOAT, ir.DOUBLE))
    integers, reals = [some_int(rng, wide) for _ in "ab"], [some_float(rng, real) for _ in "ab"]
    for prefix, names, fold, (a, b) in (
        ("", ARITHMETIC, folding.binary, integers),
        ("icmp", PREDICATES, folding.compare, integers),
        ("", FLOAT_ARITHMETIC, folding.binary, reals),
        ("fcmp", FLOAT_PREDICATES, folding.compare, reals),
    ):
        name = rng.choice(names)
        yield f"{prefix} {name} {a.type} {literal(a)}, {literal(b)}", fold(name, a, b)
    for names, value, type in (
        (("zext", "sext"), some_int(rng, narrow), wide),
        (("trunc",), integers[0], narrow),
        (("sitofp", "uitofp"), integers[0], real),
        (("fptosi", "fptoui"), reals[0], wide),
        (("fptrunc",), some_float(rng, ir.DOUBLE), ir.FLOAT),
    ):
        name = rng.choice(names)
        yield f"{name} {value.type} {literal(value)} to {type}", folding.cast(Op(name), value, type)


def test_folding_agrees_with_llvm():
    rng = random.Random(1)
    cases = [
        (text, result)
        for _ in range(150)
        for text, result in folded_cases(rng)
        if result.ref not in ("poison", "+qnan", "-qnan")
    ]
    lines = [
        f"%v{n} = {text}\n%p{n} = getelementptr i64, ptr %out, i64 {n}\nstore {result.type} %v{n}, ptr %p{n}"
        for n, (text, result) in enumerate(cases)
    ]
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    module = llvm.parse_assembly("\n".join(["define void @f(ptr %out) {", *lines, "ret void }"]))
    engine = llvm.create_mcjit_compiler(module, llvm.Target.from_default_triple().create_target_machine())
    engine.finalize_object()
    out = (ctypes.c_uint64 * len(cases))()
    ctypes.CFUNCTYPE(None, ctypes.c_void_p)(engine.get_function_address("f"))(out)
    for (text, result), bits in zip(cases, out, strict=True):
        assert folding.from_bits(result.type, bits).ref == result.ref, text


@pytest.mark.parametrize(
    ("opname", "left", "right"),
    [("sdiv", 1, 0), ("urem", 1, 0), ("sdiv", -(2**31), -1), ("srem", -(2**31), -1), ("shl", 1, 32)],
)
def test_undefined_arithmetic_is_poison(opname, left, right):
    assert folding.binary(Op(opname), c.i32(left), c.i32(right)).ref == "poison"


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.1, "1.000000e-01"), (-0.0, "-0.000000e+00"), (1e38, "f0x7E967699"), (1e-40, "9.999940e-41")],
)
def test_floats_print_as_llvm_prints_them(value, text):
    assert c.Float(ir.FLOAT, ir.FLOAT.format.round(value)).ref == text


def test_bitcasts_put_lane_zero_lowest():
    lanes = folding.cast(Op.BITCAST, c.i32(0x3C004000), ir.vector_type(ir.HALF, 2))
    assert [lane.value for lane in lanes.items] == [2.0, 1.0]
    assert folding.cast(Op.BITCAST, lanes, ir.I32).value == 0x3C004000


def test_offsets_add_up_and_cancel():
    table = GlobalVariable(Module("m", "", ""), "table", ir.array_type(ir.I32, 4), ir.GLOBAL)
    moved = folding.offset_address(folding.offset_address(table, 4, INBOUNDS), 8, INBOUNDS)
    assert moved.ref == "getelementptr inbounds nuw (i8, ptr addrspace(1) @table, i64 12)"
    assert folding.offset_address(moved, -12, NO_FLAGS) is table


def new_builder():
    builder = Builder(Function(Module("m", "", ""), "f", ir.VOID, []))
    builder.place(Block("entry"))
    return builder


def integer_expression(rng, builder, arguments, depth):
    def part():
        if rng.random() < 0.4:
            return some_int(rng, ir.I8)
        return integer_expression(rng, builder, arguments, depth - 1)

    if depth <= 0:
        return rng.choice(arguments)
    left, right, kind = part(), part(), rng.random()
    if kind < 0.65:
        opname = rng.choice(ARITHMETIC)
        flags = rng.choice((NO_FLAGS, NSW, NUW)) if opname in (Op.ADD, Op.SUB, Op.MUL) else NO_FLAGS
        return builder.binary(opname, left, right, flags)
    if kind < 0.75:
        narrow = builder.cast(Op.TRUNC, left, ir.int_type(4))
    else:
        narrow = builder.compare(rng.choice(PREDICATES), left, right)
    if narrow.type is ir.I1 and kind > 0.9:
        return builder.select(narrow, part(), part())
    return builder.cast(rng.choice((Op.ZEXT, Op.SEXT)), narrow, ir.I8)


def float_expression(rng, builder, arguments, depth):
    def part():
        if rng.random() < 0.4:
            return some_float(rng, ir.FLOAT)
        return float_expression(rng, builder, arguments, depth - 1)

    if depth <= 0:
        return rng.choice(arguments)
    if rng.random() < 0.6:
        return builder.binary(rng.choice(FLOAT_ARITHMETIC), part(), part())
    truth = builder.compare(rng.choice(FLOAT_PREDICATES), part(), part())
    value = builder.cast(rng.choice((Op.UITOFP, Op.SITOFP)), truth, ir.FLOAT)
    return builder.negate(value) if rng.random() < 0.2 else value


def overflows(instruction, a, b):
    exact = folding.WRAPPING[instruction.opcode]
    if instruction.flag_set == NSW:
        return not -128 <= exact(a.signed, b.signed) < 128
    return not 0 <= exact(a.value, b.value) < 256


def evaluate(value, inputs):
    if not isinstance(value, Instruction):
        return inputs.get(value, value)
    operands = [evaluate(operand, inputs) for operand in value.operands]
    if any(operand.ref == "poison" for operand in operands):
        return c.poison(value.type)
    if value.flag_set and overflows(value, *operands):
        return c.poison(value.type)
    if isinstance(value, CompareInst):
        return folding.compare(value.predicate, *operands)
    if value.opcode is Op.FNEG:
        return folding.negate(*operands)
    if len(operands) == 1:
        return folding.cast(value.opcode, *operands, value.type)
    return folding.select(*operands) if len(operands) == 3 else folding.binary(value.opcode, *operands)


@pytest.mark.parametrize(
    ("type", "expression", "sample"),
    [(ir.I8, integer_expression, some_int), (ir.FLOAT, float_expression, some_float)],
    ids=["integers", "floats"],
)
def test_simplifying_keeps_every_defined_result(type, expression, sample):
    rng, simplified = random.Random(2), 0
    arguments = [FunctionArgument(type, "%a"), FunctionArgument(type, "%b")]
    for _ in range(2000):
        builder = new_builder()
        expression(rng, builder, arguments, 3)
        for instruction in builder.code:
            if simpler := simplify(instruction):
                simplified += 1
                for _ in range(12):
                    inputs = {argument: sample(rng, type) for argument in arguments}
                    before, after = evaluate(instruction, inputs).ref, evaluate(simpler, inputs).ref
                    is_nan = before.endswith("nan") and after.endswith("nan")
                    assert before in (after, "poison") or is_nan, (builder.code, instruction, inputs)
    assert simplified > 500


def test_numbers_keep_the_sign_of_zero():
    texts = [c.number(ir.FLOAT, value).ref for value in (0, -0.0, 0.0, -0.0)]
    assert texts == ["0.000000e+00", "-0.000000e+00"] * 2
    assert c.zero(ir.FLOAT).is_zero


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.b-$_1", "a.b-$_1"),
        (".str", ".str"),
        ("1a", '"1a"'),
        ("a::b", '"a::b"'),
        ("é", '"\\C3\\A9"'),
        ("", '""'),
    ],
)
def test_a_name_is_quoted_unless_it_is_plain(name, text):
    assert ir.identifier(name) == text
