"""LLVM's instructions, apart from calls and jumps.

What LLVM leaves undefined gets a fixed result here, which is the GPU's where that is simple: a shift counts
modulo the width, and a conversion to an integer saturates.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from hipfront.ir import instructions as i
from hipfront.ir.constants import Conversion
from hipfront.ir.operations import AtomicOp, Op
from hipfront.ir.types import FLOAT, I1, I32, I64, IntType, Type, VectorType, scalar_of, shaped_like
from hipfront.ir.values import Value
from hipfront.simulate.accesses import Load, Store, Update
from hipfront.simulate.building import Known, ProgramBuilder
from hipfront.simulate.code import (
    Code,
    NotModelledError,
    Term,
    number,
    plain_type,
    shadow_type,
    width_of,
    zero,
)
from hipfront.simulate.lanes import LaneCode
from hipfront.simulate.models.denormals import in_float_mode
from hipfront.simulate.models.registry import Call
from hipfront.simulate.models.spaces import is_in
from hipfront.simulate.program import Address, Operand, Timing
from hipfront.simulate.protocol import AccessKind, Space
from hipfront.simulate.steps import Fence
from hipfront.simulate.symbols import element_address
from hipfront.target.atomics import ACQUIRING, RELEASING, Ordering

_SHIFTS: Final = (Op.SHL, Op.LSHR, Op.ASHR)
_DIVISIONS: Final = (Op.UDIV, Op.UREM, Op.SDIV, Op.SREM)
_WITHIN_WAVE: Final = ("wavefront", "singlethread")


def _arithmetic(c: Code, operation: Op, left: Term, right: Term) -> Term:
    width = width_of(scalar_of(left.type))
    if operation in _SHIFTS and not 0 <= right.number_or(-1) < width:
        right = c.binary("urem", right, width if width > 1 else 1)
    elif operation in _DIVISIONS and right.number_or(0) <= 0:
        stops_cpu = c.compare("eq", right, 0)
        if operation in (Op.SDIV, Op.SREM):
            overflows = c.binary("and", c.compare("eq", left, 1 << width - 1), c.compare("eq", right, -1))
            stops_cpu = c.binary("or", stops_cpu, overflows)
        right = c.select(stops_cpu, number(right.type, 1), right)
    return c.binary(operation, left, right)


def by_element(c: Code, type: Type, *shadows: Term) -> Term:
    """A shadow in which each element is unset if any bit of the inputs' element is."""
    spoilt = zero(shaped_like(type, I1))
    for shadow in shadows:
        spoilt = c.binary("or", spoilt, c.compare("ne", shadow, 0))
    return c.spread(spoilt, shadow_type(type))


def _elementwise(call: Call, rule: Callable[..., Term]) -> Operand:
    type = call.type
    return call.builder.compute(
        type, call.operands, rule, lambda c, _, shadows: by_element(c, type, *shadows)
    )


def binary(call: Call, operation: Op) -> Operand:
    type = call.type

    def shadow(c: Code, values: list[Term], shadows: list[Term]) -> Term:
        if operation in _SHIFTS:
            return c.binary(
                "or", _arithmetic(c, operation, shadows[0], values[1]), by_element(c, type, shadows[1])
            )
        if operation not in (Op.AND, Op.OR, Op.XOR):
            return by_element(c, type, *shadows)
        unset = c.binary("or", *shadows)
        if operation is not Op.XOR:  # a bit that is set decides an AND if it is 0, and an OR if it is 1
            for value, own in zip(values, shadows, strict=True):
                undecided = value if operation is Op.AND else c.binary("xor", value, -1)
                unset = c.binary("and", unset, c.binary("or", undecided, own))
        return unset

    rule = in_float_mode(call.builder, lambda c, a, b: _arithmetic(c, operation, a, b))
    return call.builder.compute(type, call.operands, rule, shadow)


def _is_pointer_bits(value: Value) -> bool:
    if isinstance(value, i.BinaryInst) and value.opcode is Op.ADD:
        return any(map(_is_pointer_bits, value.operands))
    return isinstance(value, (i.CastInst, Conversion)) and value.opcode is Op.PTRTOINT


def _cast(call: Call, one: i.Instruction) -> Known:
    if one.opcode is Op.ADDRSPACECAST:
        return call.address(0)
    halves = call.type is I32 and plain_type(one.operands[0].type) is I64
    if halves and (one.opcode is Op.PTRTOINT or _is_pointer_bits(one.operands[0])):
        return _low_word(call.builder, call.operand(0))
    return cast(call, one.opcode)


def _low_word(builder: ProgramBuilder, pointer: Operand) -> Operand:
    """On the GPU, that of a pointer to shared memory is the short form of the pointer."""

    def choose(c: LaneCode, wide: Term, short: Term) -> Term:
        return c.select(is_in(c, wide, Space.SHARED), short, c.resize(wide, I32))

    return builder.compute(I32, [pointer, builder.as_operand(Address(None, pointer), I32)], choose)


def cast(call: Call, operation: Op) -> Operand:
    type, builder, value = call.type, call.builder, call.operand(0)
    if operation in (Op.BITCAST, Op.PTRTOINT, Op.PTRTOADDR, Op.INTTOPTR):
        return builder.reinterpret(value, type)
    if operation in (Op.TRUNC, Op.ZEXT, Op.SEXT):
        return builder.rearrange(type, [value], lambda c, term: c.cast(operation, term, type))
    if operation in (Op.FPTOSI, Op.FPTOUI):

        def saturate(c: Code, term: Term) -> Term:
            wide = c.resize(term, shaped_like(type, FLOAT)) if scalar_of(term.type).size < 4 else term
            return c.call(type, f"llvm.{operation}.sat.{type.suffix}.{wide.type.suffix}", wide)

        return _elementwise(call, saturate)
    return _elementwise(call, in_float_mode(builder, lambda c, term: c.cast(operation, term, type)))


def select(call: Call) -> Operand:
    def shadow(c: Code, values: list[Term], shadows: list[Term]) -> Term:
        chosen = c.select(values[0], *shadows[1:])
        return c.select(shadows[0], c.spread(number(I1, 1), chosen.type), chosen)

    return call.builder.compute(call.type, call.operands, Code.select, shadow)


def _element(call: Call, one: i.Instruction) -> Known:
    vector = call.operand(0).type
    assert isinstance(vector, VectorType)

    def move(c: Code, *terms: Term) -> Term:
        index = c.binary("urem", c.resize(terms[-1], I64), vector.count)
        type = terms[0].type if one.opcode is Op.INSERTELEMENT else scalar_of(terms[0].type)
        return c.let(type, f"{one.opcode} {', '.join(map(str, (*terms[:-1], index)))}")

    def shadow(c: Code, values: list[Term], shadows: list[Term]) -> Term:
        moved = move(c, *shadows[:-1], values[-1])
        return c.binary("or", moved, c.spread(c.any_bit(shadows[-1]), moved.type))

    return call.builder.compute(call.type, call.operands, move, shadow)


def _shuffle(call: Call, one: i.Instruction) -> Known:
    *halves, mask = call.operands

    def move(c: Code, left: Term, right: Term) -> Term:
        type = shaped_like(call.type, scalar_of(left.type))
        return c.let(type, f"shufflevector {left}, {right}, {mask.type.text} {mask.text}")

    return call.builder.rearrange(call.type, halves, move)


def _member(call: Call, one: i.MemberInst) -> Known:
    def move(c: Code, whole: Term, *part: Term) -> Term:
        if part:
            return c.let(whole.type, f"insertvalue {whole}, {part[0]}, {', '.join(map(str, one.indices))}")
        for index in one.indices:
            whole = c.member(whole, index)
        return whole

    return call.builder.rearrange(call.type, call.operands, move)


def _alloca(call: Call, one: i.AllocaInst) -> Known:
    if not one.has_fixed_size:
        raise NotModelledError("an array on the stack whose size is not a constant")
    name = one.name.partition(".")[0]
    return call.builder.variable(
        f"'{name}'", one.allocated_type.size * (call.number(0) if one.operands else 1)
    )


def _element_pointer(call: Call, one: i.ElementPointerInst) -> Known:
    indices = [call.operand(index) for index in range(1, len(one.operands))]
    return element_address(call.builder, call.address(0), one.source_etype, indices)


def _fence(builder: ProgramBuilder, one: i.MemoryInst, acquires: bool, releases: bool) -> None:
    scope = one.sync_scope.removesuffix("one-as").rstrip("-")
    acquires &= one.order in (*ACQUIRING, Ordering.SEQ_CST)
    releases &= one.order in (*RELEASING, Ordering.SEQ_CST) and scope not in _WITHIN_WAVE
    if builder.checks and (acquires or releases):
        builder.add(Fence(acquires, releases, reaches_device=scope != "workgroup"))


def load(builder: ProgramBuilder, type: Type, address: Address, kind: AccessKind) -> Operand:
    timing = builder.load_timing if kind is AccessKind.PLAIN else Timing.POLLING
    return builder.result(Load(type, address, timing, kind))


def store(builder: ProgramBuilder, value: Operand, address: Address, kind: AccessKind) -> None:
    builder.add(Store(value, address, kind))


def _load(call: Call, one: i.LoadInst) -> Known:
    timing = Timing.POLLING if one.order or one.volatile else call.builder.load_timing
    value = call.builder.result(Load(call.type, call.address(0), timing, _kind(one)))
    _fence(call.builder, one, acquires=True, releases=False)
    return value


def _store(call: Call, one: i.StoreInst) -> None:
    _fence(call.builder, one, acquires=False, releases=True)
    builder, value, target = call.builder, call.operand(0), call.address(1)
    if builder.checks and value.is_loaded and isinstance(value.type, IntType) and not target.is_private:
        value = _without_padding(builder, value, target)
    store(builder, value, target, _kind(one))


def _without_padding(builder: ProgramBuilder, value: Operand, target: Address) -> Operand:
    """An integer that is only copied may be a struct. It can go to global memory if any of it is set."""

    def shadow(c: LaneCode, values: list[Term], shadows: list[Term]) -> Term:
        is_excused = c.compare("ne", shadows[0], -1)
        if not target.storage:
            is_excused = c.binary("and", is_excused, is_in(c, values[1], Space.GLOBAL))
        return c.select(is_excused, zero(value.type), shadows[0])

    if target.storage and target.storage.space is not Space.GLOBAL:
        return value
    return builder.compute(value.type, [value, target.offset], lambda c, bits, _: bits, shadow)


def _kind(one: i.MemoryInst) -> AccessKind:
    return AccessKind.ATOMIC if one.order else AccessKind.PLAIN


def _wrapping_decrement(c: Code, old: Term, limit: Term) -> Term:
    wraps = c.binary("or", c.compare("eq", old, 0), c.compare("ugt", old, limit))
    return c.select(wraps, limit, c.binary("sub", old, 1))


_EXTREMES: Final = {
    AtomicOp.MAX: "smax",
    AtomicOp.MIN: "smin",
    AtomicOp.UMAX: "umax",
    AtomicOp.UMIN: "umin",
    AtomicOp.FMAX: "maxnum",
    AtomicOp.FMIN: "minnum",
    AtomicOp.FMAXIMUM: "maximum",
    AtomicOp.FMINIMUM: "minimum",
    AtomicOp.USUB_SAT: "usub.sat",
}
_UPDATES: Final[dict[AtomicOp, Callable[[Code, Term, Term], Term]]] = {
    AtomicOp.XCHG: lambda c, old, new: new,
    AtomicOp.NAND: lambda c, old, new: c.binary("xor", c.binary("and", old, new), -1),
    AtomicOp.UINC_WRAP: lambda c, old, top: c.select(
        c.compare("uge", old, top), zero(old.type), c.binary("add", old, 1)
    ),
    AtomicOp.UDEC_WRAP: _wrapping_decrement,
    AtomicOp.USUB_COND: lambda c, old, new: c.select(
        c.compare("uge", old, new), c.binary("sub", old, new), old
    ),
}


def update(builder: ProgramBuilder, operation: AtomicOp, address: Address, value: Operand) -> Operand:
    def rule(c: Code, old: Term, new: Term) -> tuple[Term, Term]:
        if operation in _EXTREMES:
            return c.intrinsic(_EXTREMES[operation], old, new), number(I1, 1)
        return _UPDATES[operation](c, old, new) if operation in _UPDATES else c.binary(
            operation, old, new
        ), number(I1, 1)

    step = Update(address, [value], rule, AccessKind.ATOMIC_UPDATE)
    step.replaces = operation is AtomicOp.XCHG
    return builder.result(step)


def compare_exchange(builder: ProgramBuilder, address: Address, wanted: Operand, new: Operand) -> Operand:
    def rule(c: Code, old: Term, expected: Term, value: Term) -> tuple[Term, Term]:
        return value, c.compare("eq", old, expected)

    return builder.result(Update(address, [wanted, new], rule, AccessKind.COMPARE_EXCHANGE))


def _atomic(call: Call, one: i.MemoryInst) -> Known:
    builder = call.builder
    _fence(builder, one, acquires=False, releases=True)
    if isinstance(one, i.AtomicUpdateInst):
        result = update(builder, one.update, call.address(0), call.operand(1))
    else:
        wanted = call.operand(1)
        old = compare_exchange(builder, call.address(0), wanted, call.operand(2))
        succeeded = builder.compute(I1, [old, wanted], lambda c, old, wanted: c.compare("eq", old, wanted))
        result = builder.assemble(call.type, [old, succeeded])
    _fence(builder, one, acquires=True, releases=False)
    return result


def _unary(call: Call, one: i.Instruction) -> Known:
    if one.opcode is Op.FNEG:
        return _elementwise(call, lambda c, term: c.negate(term))
    return call.known[0] if one.opcode is Op.FREEZE else binary(call, one.opcode)


def compare(call: Call, predicate: str) -> Operand:
    return _elementwise(call, in_float_mode(call.builder, lambda c, a, b: c.compare(predicate, a, b)))


_RULES: Final[dict[type, Callable[[Call, Any], Known | None]]] = {
    i.Instruction: _unary,
    i.BinaryInst: lambda call, one: binary(call, one.opcode),
    i.IntCompareInst: lambda call, one: compare(call, one.predicate),
    i.FloatCompareInst: lambda call, one: compare(call, one.predicate),
    i.CastInst: _cast,
    i.SelectInst: lambda call, one: select(call),
    i.ExtractElementInst: _element,
    i.InsertElementInst: _element,
    i.ShuffleInst: _shuffle,
    i.ExtractValueInst: _member,
    i.InsertValueInst: _member,
    i.AllocaInst: _alloca,
    i.ElementPointerInst: _element_pointer,
    i.LoadInst: _load,
    i.StoreInst: _store,
    i.AtomicUpdateInst: _atomic,
    i.CompareExchangeInst: _atomic,
    i.FenceInst: lambda call, one: _fence(call.builder, one, acquires=True, releases=True),
}


def lower(call: Call, one: i.Instruction) -> Known | None:
    return _RULES[type(one)](call, one)
