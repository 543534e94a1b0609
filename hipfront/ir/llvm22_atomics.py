"""Works around the atomics that LLVM 22's NVPTX back end gets wrong.

For an `atomicrmw` that PTX has an instruction for, it writes a bare `atom`, which is relaxed and for one
device, whatever the order and scope were. It fails on any other that is `seq_cst`, and on the scope
of a single thread.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.builder import Builder
from hipfront.ir.constants import Value
from hipfront.ir.instructions import Instruction, Suffixed, spell_ordering
from hipfront.ir.module import Function
from hipfront.target.atomics import RELAXED, RELEASING
from hipfront.target.chips import Target, make_target
from hipfront.target.vendors import NVPTX

_ORDERING = re.compile(r' (?:syncscope\("(\w+)"\) )?(\w+)')
_ONE_THREAD = 'syncscope("singlethread")'
SCOPES = {"": "sys", "device": "gpu", "cluster": "cluster", "block": "cta"}
_SPACES = {ir.GLOBAL: ".global", ir.SHARED: ".shared", 7: ".shared::cluster"}
_REGISTERS = {2: "h", 4: "r", 8: "l"}  # by size
_BITWISE = ("and", "or", "xor")
_INTEGER_ATOMS = {
    "add": "add.u",
    "sub": "add.u",
    "and": "and.b",
    "or": "or.b",
    "xor": "xor.b",
    "max": "max.s",
    "min": "min.s",
    "umax": "max.u",
    "umin": "min.u",
}

# PTX's name for each operation and type that it has, and the features that it needs.
_ATOMS = {
    **{
        (operation, f"i{bits}"): (f"{name}{bits}", "sm_32+" if bits == 64 and name[:3] != "add" else "")
        for bits in (32, 64)
        for operation, name in _INTEGER_ATOMS.items()
    },
    **{("xchg", type): ("exch.b32", "") for type in ("i32", "float")},
    **{("xchg", type): ("exch.b64", "") for type in ("i64", "double", "ptr")},
    ("uinc_wrap", "i32"): ("inc.u32", ""),
    ("udec_wrap", "i32"): ("dec.u32", ""),
    ("fadd", "half"): ("add.noftz.f16", "sm_70+,ptx63+|sm_75+"),
    ("fadd", "bfloat"): ("add.noftz.bf16", "sm_90+"),
    ("fadd", "float"): ("add.f32", ""),
    ("fadd", "double"): ("add.f64", "sm_60+"),
}


def _target_of(function: Function) -> Target:
    settings = dict(re.findall(r'"target-(\w+)"="(.*?)"', " ".join(function.attributes)))
    features = filter(None, settings.get("features", "").split(","))
    return make_target(settings.get("cpu", ""), [*features], NVPTX.triple)


def _inline(b: Builder, text: str, type: ir.Type, operands: Sequence[Value]) -> Instruction:
    """The optimiser moves no access to memory across it."""
    outputs = [] if type is ir.VOID else ["=" + _REGISTERS[type.size]]
    constraints = ",".join([*outputs, *(_REGISTERS[value.type.size] for value in operands), "~{memory}"])
    call = b.call(type, c.Constant(ir.PTR, f'asm sideeffect "{text}", "{constraints}"'), operands)
    call.attributes = b.module.attribute_group(("nounwind",))
    return call


def _fence(b: Builder, order: str, scope: str) -> None:
    b.add(Suffixed(ir.VOID, "", "fence", (), spell_ordering(order, scope)))


def _atom(b: Builder, qualifiers: str, name: str, pointer: Value, value: Value) -> Value:
    assert isinstance(pointer.type, ir.PointerType)
    space = _SPACES.get(pointer.type.addrspace, "")
    pointer = pointer if space else b.cast("addrspacecast", pointer, ir.PTR)
    return _inline(b, f"atom{qualifiers}{space}.{name} $0, [$1], $2;", value.type, [pointer, value])


def _narrow_atom(b: Builder, qualifiers: str, name: str, pointer: Value, value: Value) -> Value:
    """A bitwise operation on the word that holds the value, with an operand that spares the other bytes."""
    offset = b.binary("and", b.cast("ptrtoint", pointer, ir.I64), c.i64(3))
    word = b.element_pointer(ir.I8, pointer, [b.binary("sub", c.i64(0), offset)], "")
    shift = b.binary("shl", b.cast("trunc", offset, ir.I32), c.i32(3))
    spared = -1 if name.startswith("and") else 0
    changed = b.cast("zext", b.binary("xor", value, c.number(value.type, spared)), ir.I32)
    operand = b.binary("xor", b.binary("shl", changed, shift), c.i32(spared))
    return b.cast("trunc", b.binary("lshr", _atom(b, qualifiers, name, word, operand), shift), value.type)


def respell_update(b: Builder, target: Target, update: Instruction) -> None:
    """Where there is no `atom`, LLVM's loop keeps the scope. Before sm_70 an `atom` has no order."""
    operation, (pointer, value) = update.opname.split()[-1], update.operands
    scope, order = _ORDERING.findall(update.detail)[0]
    if order == RELAXED and scope:  # a bare `atom` is enough
        b.add(update)
        return
    is_narrow = operation in _BITWISE and value.type.size < ir.I32.size
    name, needs = _ATOMS.get((operation, "i32" if is_narrow else value.type.text.split()[0]), ("", ""))
    has_atom = bool(name) and target.has(needs)
    has_order = has_atom and target.has("sm_70+")
    scope = "device" if scope == "cluster" and not target.has("sm_90+") else scope
    if order == "seq_cst" or (not has_order and order in RELEASING):
        _fence(b, "seq_cst" if order == "seq_cst" else "release", scope)
    if has_atom:
        semantics = {RELAXED: "relaxed", "seq_cst": "acquire"}.get(order, order)
        qualifiers = f".{semantics}" * has_order + f".{SCOPES[scope]}" * target.has("sm_60+")
        value = b.binary("sub", c.zero(value.type), value) if operation == "sub" else value
        old = (_narrow_atom if is_narrow else _atom)(b, qualifiers, name, pointer, value)
        old.ref = update.ref  # which its users print
    else:
        update.detail = _ORDERING.sub(spell_ordering(RELAXED, scope), update.detail, count=1)
        b.add(update)
    if not has_order and order not in (RELAXED, "release"):
        _fence(b, "acquire", scope)


def respell(function: Function) -> None:
    b, target = Builder(function), _target_of(function)
    for block in function.blocks:
        b.code = []
        for instruction in block.instructions:
            if _ONE_THREAD in instruction.detail:
                if instruction.opname == "fence":
                    _inline(b, "", ir.VOID, [])
                    continue
                instruction.detail = instruction.detail.replace(_ONE_THREAD, 'syncscope("block")')
            if instruction.opname.startswith("atomicrmw"):
                respell_update(b, target, instruction)
            else:
                b.add(instruction)
        block.instructions = b.code
    function.value_count = b.count
