"""The LLVM dialect's arithmetic, comparisons and casts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.ir import constants as ir
from hipfront.ir.instructions import CastInst, FloatCompareInst
from hipfront.ir.operations import Flags, Op, Predicate, read_flags
from hipfront.ir.types import IntType, PointerType, Type, VectorType, scalar_of
from hipfront.ir.values import Constant, Value
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir.constraints import Kind, TypeRule
from hipfront.tools.mlir.operations import Definition, Operation
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.types import spell

if TYPE_CHECKING:
    from hipfront.tools.mlir.body import BodyTranslator


def _read_overflow(r: MLIRReader) -> list[str]:
    r.expect("overflow")
    return r.balanced("<")


# An operation's flag: its syntax before the operands, its syntax after them, and its attribute.
ToolFlag = tuple[str, str, dict[str, Kind]]
_NONE: Final[ToolFlag] = "", "", {}
_MATH: Final[ToolFlag] = "", "", {"fastmathFlags": c.FAST_MATH}
_EXACT: Final[ToolFlag] = "{ exact +isExact }", "", {"isExact": c.UNIT}
_DISJOINT: Final[ToolFlag] = "{ disjoint +isDisjoint }", "", {"isDisjoint": c.UNIT}
_NON_NEGATIVE: Final[ToolFlag] = "{ nneg +nonNeg }", "", {"nonNeg": c.UNIT}
_OVERFLOW: Final[ToolFlag] = (
    "",
    "{ $overflowFlags }",
    {"overflowFlags": c.flags("llvm.overflow", {"nuw": 2, "nsw": 1}, _read_overflow, "overflow")},
)
_KEYWORDS: Final = {"isExact": "exact ", "isDisjoint": "disjoint ", "nonNeg": "nneg "}


def _flags(op: Operation) -> Flags:
    return read_flags(
        "".join([_KEYWORDS.get(name) or value for name, value in op.attributes.items()]).split()
    )


def _binary(rule: TypeRule, flag: ToolFlag) -> Definition:
    return Definition(
        [f"{flag[0]} %lhs , %rhs {flag[1]} attributes : :lhs,rhs,res"],
        lambda body, op: body.builder.binary(Op(op.mnemonic), op["lhs"], op["rhs"], _flags(op)),
        {"lhs": rule, "rhs": rule},
        {"res": rule},
        flag[2],
    )


def _compare(body: BodyTranslator, op: Operation) -> Value:
    predicate, left, right = op.attributes["predicate"], op["lhs"], op["rhs"]
    if predicate[0] != "_":
        return body.builder.compare(Predicate(predicate), left, right)
    fixed = FloatCompareInst("", Op.FCMP, Predicate(predicate[1:]), [left, right])
    return body.builder.add(fixed, body.builder.math_flags)


def _comparison(rule: TypeRule, predicates: str, flag: ToolFlag) -> Definition:
    return Definition(
        ["$predicate %lhs , %rhs attributes : :lhs,rhs"],
        _compare,
        {"lhs": rule, "rhs": rule},
        {"res": c.or_vector(c.I1)},
        {"predicate!": c.enumeration("llvm.predicate", predicates, range(16)), **flag[2]},
    )


def _lanes(type: Type) -> int:
    return type.count if isinstance(type, VectorType) else 0


def _bits(type: Type) -> int:
    scalar = scalar_of(type)
    return (scalar.width if isinstance(scalar, IntType) else 8 * scalar.size) * max(_lanes(type), 1)


def _check_bitcast(op: Operation, source: Type, target: Type) -> None:
    pointers = [isinstance(scalar_of(type), PointerType) for type in (source, target)]
    if pointers[0] != pointers[1]:
        raise op.error("can only cast pointers from and to pointers")
    if pointers[0] and scalar_of(source) is not scalar_of(target):
        raise op.error("cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead")
    if _bits(source) != _bits(target) or (pointers[0] and source is not target):
        raise op.error(f"cannot cast '{spell(source)}' to '{spell(target)}', whose size differs")


def _check_conversion(op: Operation, source: Type, target: Type) -> None:
    if _lanes(source) != _lanes(target):
        raise op.plain_error("input and output vectors are of incompatible shape")
    kind = "float" if source.is_floating else "integer"
    if op.mnemonic.endswith("ext") and _bits(target) <= _bits(source):
        relation = "smaller"
    elif op.mnemonic.endswith("trunc") and _bits(target) >= _bits(source):
        relation = "greater"
    else:
        return
    raise op.plain_error(
        f"{kind} width of the output type is {relation} or equal to the {kind} width of the input type"
    )


def _convert(body: BodyTranslator, op: Operation) -> Value:
    value, type = op["arg"], op.type
    (_check_bitcast if op.mnemonic == "bitcast" else _check_conversion)(op, value.type, type)
    if value.type is type:
        return value
    if not isinstance(value, Constant):
        return body.builder.add(CastInst(type, "", Op(op.mnemonic), [value]), _flags(op))
    if any(isinstance(scalar_of(side), PointerType) for side in (value.type, type)):
        # Left for LLVM to fold, since only it knows how wide this target's pointers are.
        return ir.Literal(type, ir.Conversion(Op(op.mnemonic), value, type).ref)
    return body.builder.cast(Op(op.mnemonic), value, type)


def _cast(source: TypeRule, target: TypeRule, flag: ToolFlag = _NONE) -> Definition:
    syntax = f"{flag[0]} %arg {flag[1]} attributes : :arg to :res"
    return Definition([syntax], _convert, {"arg": source}, {"res": target}, flag[2])


def _select(body: BodyTranslator, op: Operation) -> Value:
    if _lanes(op["condition"].type) not in (0, _lanes(op.type)):
        raise op.error("requires a condition of the same shape as its values")
    return body.builder.select(op["condition"], op["trueValue"], op["falseValue"])


_COMPARABLE: Final = c.either(c.INTEGERS, c.POINTERS)
_FLOAT_PREDICATES: Final = "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true"
_BY_NAMES: Final = {
    "add sub mul shl": _binary(c.INTEGERS, _OVERFLOW),
    "udiv sdiv lshr ashr": _binary(c.INTEGERS, _EXACT),
    "urem srem and xor": _binary(c.INTEGERS, _NONE),
    "or": _binary(c.INTEGERS, _DISJOINT),
    "fadd fsub fmul fdiv frem": _binary(c.FLOATS, _MATH),
    "fneg": Definition(
        ["%operand attributes : :operand,res"],
        lambda body, op: body.builder.negate(op["operand"]),
        {"operand": c.FLOATS},
        {"res": c.FLOATS},
        _MATH[2],
    ),
    "icmp": _comparison(_COMPARABLE, "eq ne slt sle sgt sge ult ule ugt uge", _NONE),
    "fcmp": _comparison(c.FLOATS, _FLOAT_PREDICATES, _MATH),
    "trunc": _cast(c.INTEGERS, c.INTEGERS, _OVERFLOW),
    "zext": _cast(c.INTEGERS, c.INTEGERS, _NON_NEGATIVE),
    "sext": _cast(c.INTEGERS, c.INTEGERS),
    "sitofp": _cast(c.INTEGERS, c.FLOATS),
    "uitofp": _cast(c.INTEGERS, c.FLOATS, _NON_NEGATIVE),
    "fptosi fptoui": _cast(c.FLOATS, c.INTEGERS),
    "fpext fptrunc": _cast(c.FLOATS, c.FLOATS),
    "inttoptr": _cast(c.INTEGERS, c.POINTERS),
    "ptrtoint": _cast(c.POINTERS, c.INTEGERS),
    "addrspacecast": _cast(c.POINTERS, c.POINTERS),
    "bitcast": _cast(c.NON_AGGREGATE, c.NON_AGGREGATE),
    "select": Definition(
        ["%condition , %trueValue , %falseValue attributes : :condition , :trueValue,falseValue,res"],
        _select,
        {"condition": c.or_vector(c.I1), "trueValue": c.ANY, "falseValue": c.ANY},
        {"res": c.ANY},
        _MATH[2],
    ),
    "freeze": Definition(
        ["%val attributes : :val,res"],
        lambda body, op: body.builder.freeze(op["val"]),
        {"val": c.ANY},
        {"res": c.ANY},
    ),
}
DEFINITIONS: Final = {
    f"llvm.{name}": definition for names, definition in _BY_NAMES.items() for name in names.split()
}
