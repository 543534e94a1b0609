"""The LLVM dialect's addresses, loads, stores and atomics. An alignment that is not given is left to LLVM."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.ir import constants as ir
from hipfront.ir.instructions import (
    AllocaInst,
    AtomicUpdateInst,
    CompareExchangeInst,
    ElementPointerInst,
    LoadInst,
    MemoryInst,
    StoreInst,
)
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import AtomicOp, read_flags
from hipfront.ir.types import I1, I32, ArrayType, StructType, VectorType, member_type
from hipfront.ir.values import Constant, Value
from hipfront.target.atomics import Ordering
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir.attributes import DenseArray
from hipfront.tools.mlir.operations import Definition, Operation
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.syntax import read_use
from hipfront.tools.mlir.types import spell

if TYPE_CHECKING:
    from hipfront.tools.mlir.body import BodyTranslator

_DYNAMIC: Final = -(1 << 31)  # among constant indices, the place of the next operand
_NOT_ATOMIC: Final = "not_atomic"
_ORDERING: Final = c.enumeration(
    "llvm.ordering",
    f"{_NOT_ATOMIC} unordered monotonic acquire release acq_rel seq_cst",
    (0, 1, 2, 4, 5, 6, 7),
)
_UPDATE: Final = c.enumeration(
    "llvm.bin_op",
    "xchg add sub _and nand _or _xor max min umax umin fadd fsub fmax fmin"
    " uinc_wrap udec_wrap usub_cond usub_sat fmaximum fminimum",
    range(21),
)
_ACCESS: Final = {"alignment": c.ALIGNMENT, "volatile_": c.UNIT, "syncscope": c.STRING}
_VOLATILE: Final = "{ volatile +volatile_ }"
_SCOPE: Final = "{ syncscope ( $syncscope ) }"
_HINTS: Final = {
    "invariant": (MetadataKind.INVARIANT_LOAD, ()),
    "nontemporal": (MetadataKind.NONTEMPORAL, (ir.i32(1),)),
}


def _add(body: BodyTranslator, op: Operation, access: MemoryInst, ordering: str) -> Value:
    access.align, access.volatile = op.attributes.get("alignment"), "volatile_" in op.attributes
    if ordering != _NOT_ATOMIC:
        access.order, access.sync_scope = Ordering(ordering), op.attributes.get("syncscope") or ""
    return body.builder.add(access)


def _allocate(body: BodyTranslator, op: Operation) -> Value:
    given = op.attributes
    return body.builder.add(
        AllocaInst(op.type, "", given["elem_type"], given.get("alignment"), [op["arraySize"]])
    )


def _access(body: BodyTranslator, op: Operation, access: MemoryInst) -> Value:
    ordering = op.attributes.get("ordering", _NOT_ATOMIC)
    if ordering in ("acq_rel", "release" if isinstance(access, LoadInst) else "acquire"):
        raise op.error(f"unsupported ordering '{ordering}'")
    if ordering != _NOT_ATOMIC and "alignment" not in op.attributes:
        raise op.error("expected alignment for atomic access")
    if ordering == _NOT_ATOMIC and "syncscope" in op.attributes:
        raise op.error("expected syncscope to be null for non-atomic access")
    for attribute, (kind, operands) in _HINTS.items():
        if attribute in op.attributes:
            access.attach(kind, body.unit.module.node(*operands))
    return _add(body, op, access, ordering)


def _update(body: BodyTranslator, op: Operation) -> Value:
    ordering = op.attributes["ordering"]
    if ordering in (_NOT_ATOMIC, "unordered"):
        raise op.error("expected at least 'monotonic' ordering")
    operation = AtomicOp(op.attributes["bin_op"].lstrip("_"))
    return _add(body, op, AtomicUpdateInst("", operation, op["ptr"], op["val"]), ordering)


def _exchange(body: BodyTranslator, op: Operation) -> Value:
    success, failure = op.attributes["success_ordering"], op.attributes["failure_ordering"]
    if {_NOT_ATOMIC, "unordered"} & {success, failure}:
        raise op.error("ordering must be at least 'monotonic'")
    if failure in ("release", "acq_rel"):
        raise op.error("failure ordering cannot be 'release' or 'acq_rel'")
    exchange = CompareExchangeInst(
        "", [op["ptr"], op["cmp"], op["val"]], Ordering(failure), "weak" in op.attributes
    )
    exchange.type = body.unit.struct(op["val"].type, I1)
    return _add(body, op, exchange, success)


def _fence(body: BodyTranslator, op: Operation) -> None:
    ordering = op.attributes["ordering"]
    if ordering in (_NOT_ATOMIC, "unordered", "monotonic"):
        raise op.error("can be given only acquire, release, acq_rel, and seq_cst orderings")
    body.builder.fence(Ordering(ordering), op.attributes.get("syncscope") or "")


def _read_wrap_flags(r: MLIRReader) -> list[str]:
    words = [r.take()]
    while r.accept("|"):
        words.append(r.word("a flag"))
    return words


def _read_indices(r: MLIRReader, op: Operation) -> None:
    def read_index(r: MLIRReader) -> int:
        if not r.is_at("%"):
            return r.integer()
        op.uses["dynamicIndices"].append(read_use(r))
        return _DYNAMIC

    op.written["rawConstantIndices"] = DenseArray([*r.enclosed("[", read_index)], I32)


def _element_pointer(body: BodyTranslator, op: Operation) -> Value:
    numbers, dynamic = op.attributes["rawConstantIndices"], op.operands["dynamicIndices"]
    if numbers.count(_DYNAMIC) != len(dynamic):
        raise op.error("expected as many dynamic indices as specified in 'rawConstantIndices'")
    type = source = op.attributes["elem_type"]
    for place, number in enumerate(numbers[1:], 1):
        if not isinstance(type, StructType | ArrayType | VectorType):
            raise op.error(f"type '{spell(type)}' cannot be indexed (index #{place})")
        if isinstance(type, StructType) and number == _DYNAMIC:
            raise op.error(f"expected index {place} indexing a struct to be constant")
        if isinstance(type, StructType) and not 0 <= number < len(type.elements):
            raise op.error(f"index {place} indexing a struct is out of bounds")
        type = member_type(type, number)
    remaining = iter(dynamic)
    operands = [
        op["base"],
        *(next(remaining) if number == _DYNAMIC else ir.i32(number) for number in numbers),
    ]
    flags = read_flags(op.attributes.get("noWrapFlags", "").split())
    constants = [operand for operand in operands if isinstance(operand, Constant)]
    if len(constants) == len(operands):
        return ir.ElementAddress(source, constants, flags)
    return body.builder.add(ElementPointerInst("", source, operands), flags)


_WRAP_FLAGS: Final = {"inbounds": 3, "nusw": 2, "nuw": 4}
DEFINITIONS: Final = {
    "llvm.alloca": Definition(
        ["%arraySize x $elem_type attributes : signature"],
        _allocate,
        {"arraySize": c.INTEGER},
        {"res": c.POINTER},
        {"elem_type!": c.TYPE, "alignment": c.ALIGNMENT},
    ),
    "llvm.getelementptr": Definition(
        ["{ $noWrapFlags } %base", _read_indices, "attributes : signature , $elem_type"],
        _element_pointer,
        {"base": c.POINTER, "dynamicIndices*": c.INTEGER},
        {"res": c.POINTER},
        {
            "elem_type!": c.TYPE,
            "rawConstantIndices!": c.I32_ARRAY,
            "noWrapFlags": c.flags("llvm.gep_no_wrap", _WRAP_FLAGS, _read_wrap_flags, *_WRAP_FLAGS),
        },
    ),
    "llvm.load": Definition(
        [
            f"{_VOLATILE} %addr {{ atomic {_SCOPE} $ordering }} {{ invariant +invariant }}",
            "attributes : :addr -> :res",
        ],
        lambda body, op: _access(body, op, LoadInst(op.type, "", op["addr"], None)),
        {"addr": c.POINTER},
        {"res": c.ANY},
        {**_ACCESS, "ordering": _ORDERING, "nontemporal": c.UNIT, "invariant": c.UNIT},
    ),
    "llvm.store": Definition(
        [f"{_VOLATILE} %value , %addr {{ atomic {_SCOPE} $ordering }} attributes : :value , :addr"],
        lambda body, op: _access(body, op, StoreInst(op["value"], op["addr"], None)),
        {"value": c.ANY, "addr": c.POINTER},
        attributes={**_ACCESS, "ordering": _ORDERING, "nontemporal": c.UNIT},
    ),
    "llvm.atomicrmw": Definition(
        [f"{_VOLATILE} $bin_op %ptr , %val {_SCOPE} $ordering attributes : :ptr , :val,res"],
        _update,
        {"ptr": c.POINTER, "val": c.NON_AGGREGATE},
        {"res": c.NON_AGGREGATE},
        {**_ACCESS, "bin_op!": _UPDATE, "ordering!": _ORDERING},
    ),
    "llvm.cmpxchg": Definition(
        [
            f"{{ weak +weak }} {_VOLATILE} %ptr , %cmp , %val {_SCOPE} $success_ordering $failure_ordering",
            "attributes : :ptr , :cmp,val",
        ],
        _exchange,
        {"ptr": c.POINTER, "cmp": c.either(c.INTEGER, c.POINTER), "val": c.either(c.INTEGER, c.POINTER)},
        {"res": c.AGGREGATE},
        {**_ACCESS, "weak": c.UNIT, "success_ordering!": _ORDERING, "failure_ordering!": _ORDERING},
    ),
    "llvm.fence": Definition(
        [f"{_SCOPE} $ordering attributes"], _fence, attributes={"syncscope": c.STRING, "ordering!": _ORDERING}
    ),
}
