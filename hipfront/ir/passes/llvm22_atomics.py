"""Works around the atomics that LLVM 22's NVPTX back end gets wrong.

For an `atomicrmw` that PTX has an instruction for, it writes a bare `atom`, which is relaxed and for one
device, whatever the order and scope were. It fails on any other that is `seq_cst`, and on the scope
of a single thread.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.attributes import NOUNWIND, AttrKind
from hipfront.ir.builder import Builder
from hipfront.ir.instructions import AtomicUpdateInst, FenceInst, Instruction, MemoryInst
from hipfront.ir.module import Function
from hipfront.ir.operations import NO_FLAGS, AtomicOp, Op
from hipfront.ir.passes.uses import Replacements, substitute
from hipfront.ir.values import Value
from hipfront.target.atomics import RELAXED, RELEASING, Ordering
from hipfront.target.chips import Target, make_target
from hipfront.target.vendors import NVPTX

SCOPES: Final = {"": "sys", "device": "gpu", "cluster": "cluster", "block": "cta"}
_SPACES: Final = {ir.GLOBAL: ".global", ir.SHARED: ".shared", 7: ".shared::cluster"}
_REGISTERS: Final = {2: "h", 4: "r", 8: "l"}  # by size
_BITWISE: Final = (AtomicOp.AND, AtomicOp.OR, AtomicOp.XOR)
_INTEGER_ATOMS: Final = {
    AtomicOp.ADD: "add.u",
    AtomicOp.SUB: "add.u",
    AtomicOp.AND: "and.b",
    AtomicOp.OR: "or.b",
    AtomicOp.XOR: "xor.b",
    AtomicOp.MAX: "max.s",
    AtomicOp.MIN: "min.s",
    AtomicOp.UMAX: "max.u",
    AtomicOp.UMIN: "min.u",
}
_SEMANTICS: Final = {
    RELAXED: "relaxed",
    Ordering.SEQ_CST: "acquire",
}  # PTX's names, where they are not LLVM's

# PTX's name for each operation and type that it has, and the features that it needs.
_ATOMS: Final[dict[tuple[AtomicOp, ir.Type], tuple[str, str]]] = {
    **{(operation, ir.I32): (name + "32", "") for operation, name in _INTEGER_ATOMS.items()},
    **{(operation, ir.I64): (name + "64", "sm_32+") for operation, name in _INTEGER_ATOMS.items()},
    **{(operation, ir.I64): ("add.u64", "") for operation in (AtomicOp.ADD, AtomicOp.SUB)},
    **{(AtomicOp.XCHG, type): ("exch.b32", "") for type in (ir.I32, ir.FLOAT)},
    **{(AtomicOp.XCHG, type): ("exch.b64", "") for type in (ir.I64, ir.DOUBLE, ir.PTR)},
    (AtomicOp.UINC_WRAP, ir.I32): ("inc.u32", ""),
    (AtomicOp.UDEC_WRAP, ir.I32): ("dec.u32", ""),
    (AtomicOp.FADD, ir.HALF): ("add.noftz.f16", "sm_70+,ptx63+|sm_75+"),
    (AtomicOp.FADD, ir.BFLOAT): ("add.noftz.bf16", "sm_90+"),
    (AtomicOp.FADD, ir.FLOAT): ("add.f32", ""),
    (AtomicOp.FADD, ir.DOUBLE): ("add.f64", "sm_60+"),
}


def _setting(function: Function, key: str) -> str:
    attr = function.group.get(AttrKind.STRING, key)
    return str(attr.value) if attr else ""


def _target_of(function: Function) -> Target:
    features = [feature for feature in _setting(function, "target-features").split(",") if feature]
    return make_target(_setting(function, "target-cpu"), features, NVPTX.triple)


def _inline(b: Builder, text: str, type: ir.Type, operands: Sequence[Value]) -> Instruction:
    """The optimiser moves no access to memory across it."""
    outputs = [] if type is ir.VOID else ["=" + _REGISTERS[type.size]]
    constraints = ",".join([*outputs, *(_REGISTERS[value.type.size] for value in operands), "~{memory}"])
    call = b.call(type, c.InlineAsm(text, constraints, has_side_effects=True), operands)
    call.group = b.module.attribute_group((NOUNWIND,))
    return call


def _atom(b: Builder, qualifiers: str, name: str, pointer: Value, value: Value) -> Value:
    assert isinstance(pointer.type, ir.PointerType)
    space = _SPACES.get(pointer.type.addrspace, "")
    pointer = pointer if space else b.cast(Op.ADDRSPACECAST, pointer, ir.PTR)
    return _inline(b, f"atom{qualifiers}{space}.{name} $0, [$1], $2;", value.type, [pointer, value])


def _narrow_atom(b: Builder, qualifiers: str, name: str, pointer: Value, value: Value) -> Value:
    """A bitwise operation on the word that holds the value, with an operand that spares the other bytes."""
    offset = b.binary(Op.AND, b.cast(Op.PTRTOINT, pointer, ir.I64), c.i64(3))
    word = b.element_pointer(ir.I8, pointer, [b.binary(Op.SUB, c.i64(0), offset)], NO_FLAGS)
    shift = b.binary(Op.SHL, b.cast(Op.TRUNC, offset, ir.I32), c.i32(3))
    spared = -1 if name.startswith("and") else 0
    changed = b.cast(Op.ZEXT, b.binary(Op.XOR, value, c.number(value.type, spared)), ir.I32)
    operand = b.binary(Op.XOR, b.binary(Op.SHL, changed, shift), c.i32(spared))
    return b.cast(Op.TRUNC, b.binary(Op.LSHR, _atom(b, qualifiers, name, word, operand), shift), value.type)


def respell_update(b: Builder, target: Target, update: AtomicUpdateInst) -> Value:
    """Gives the old value. Where there is no `atom`, LLVM's loop keeps the scope."""
    operation, order, scope = update.update, update.order or RELAXED, update.sync_scope
    pointer, value = update.operands
    if order is RELAXED and scope:  # a bare `atom` is enough
        return b.add(update)
    is_narrow = operation in _BITWISE and value.type.size < ir.I32.size
    type = ir.I32 if is_narrow else ir.PTR if isinstance(value.type, ir.PointerType) else value.type
    name, needs = _ATOMS.get((operation, type), ("", ""))
    has_atom = bool(name) and target.has(needs)
    has_order = has_atom and target.has("sm_70+")
    scope = "device" if scope == "cluster" and not target.has("sm_90+") else scope
    if order is Ordering.SEQ_CST or (not has_order and order in RELEASING):
        b.fence(order if order is Ordering.SEQ_CST else Ordering.RELEASE, scope)
    if has_atom:
        qualifiers = f".{_SEMANTICS.get(order, order)}" if has_order else ""
        if target.has("sm_60+"):
            qualifiers += f".{SCOPES[scope]}"
        value = b.binary(Op.SUB, c.zero(value.type), value) if operation is AtomicOp.SUB else value
        old = (_narrow_atom if is_narrow else _atom)(b, qualifiers, name, pointer, value)
        old.ref = update.ref
    else:
        update.order, update.sync_scope = RELAXED, scope
        old = b.add(update)
    if not has_order and order not in (RELAXED, Ordering.RELEASE):
        b.fence(Ordering.ACQUIRE, scope)
    return old


def _respell_instruction(b: Builder, target: Target, instruction: Instruction) -> Value:
    if isinstance(instruction, MemoryInst) and instruction.sync_scope == "singlethread":
        if isinstance(instruction, FenceInst):
            return _inline(b, "", ir.VOID, [])
        instruction.sync_scope = "block"
    if isinstance(instruction, AtomicUpdateInst):
        return respell_update(b, target, instruction)
    return b.add(instruction)


def respell(function: Function) -> None:
    if not any(isinstance(i, MemoryInst) and i.order for i in function.instructions):
        return
    b, target, replaced = Builder(function), _target_of(function), Replacements()
    for block in function.blocks:
        b.code = []
        for instruction in block.instructions:
            b.at, first = instruction.at, len(b.code)
            if (result := _respell_instruction(b, target, instruction)) is not instruction:
                replaced[instruction] = result
            for added in b.code[first:]:
                added.inlined_at = instruction.inlined_at
        block.instructions = b.code
    for instruction in function.instructions:
        substitute(instruction, replaced)
    function.value_count = b.count
