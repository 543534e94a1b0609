"""The LLVM dialect's calls: of functions, of intrinsics and of inline assembly."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from hipfront.ir import constants as ir
from hipfront.ir.instructions import CallInst
from hipfront.ir.module import Function
from hipfront.ir.operations import Convention, TailKind
from hipfront.ir.types import I1, PTR, VOID, FunctionType, Type, scalar_of
from hipfront.ir.values import Value
from hipfront.target.intrinsics import find_intrinsic
from hipfront.tools.llvm_rules import with_fields
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir.attributes import read_attribute
from hipfront.tools.mlir.constraints import Kind, TypeRule
from hipfront.tools.mlir.operations import Definition, Operation
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.syntax import read_use, state_signature
from hipfront.tools.mlir.types import read_signature, read_type, spell

if TYPE_CHECKING:
    from hipfront.tools.mlir.body import BodyTranslator

_INTRINSIC_NAME: Final = re.compile(r"llvm\.[\w.]+", re.ASCII)
_TAIL: Final = c.enumeration("llvm.tailcallkind", "none tail musttail notail")
_MATH: Final = {"fastmathFlags": c.FAST_MATH}
_NO_BUNDLES: Final = Kind(
    "empty, as operand bundles are not supported", lambda a: c.I32_ARRAY.convert(a) == [] or None
)
_CALL: Final = {**_MATH, "op_bundle_sizes": _NO_BUNDLES}
_BUNDLE: Final = TypeRule("absent, as operand bundles are not supported", lambda _: False)


def _result_type(op: Operation) -> Type:
    return op.type if op.results else VOID


def _tail(op: Operation, attribute: str) -> TailKind:
    return TailKind(op.attributes.get(attribute, "none"))


def _read_callee(r: MLIRReader, op: Operation) -> None:
    if r.is_at("%"):
        op.uses["args"].append(read_use(r))
    elif r.is_at("@"):
        op.written["callee"] = read_attribute(r)
    else:
        raise r.error("expected a function's symbol or a pointer")


def _read_call_types(r: MLIRReader, op: Operation) -> None:
    at, pointer = r.at, []
    if "callee" not in op.written:
        pointer.append(read_type(r))
        r.expect(",")
    operands, results = read_signature(r)
    state_signature(at, op, pointer + operands, results)


def _direct_callee(body: BodyTranslator, op: Operation) -> tuple[Function, FunctionType]:
    name = op.attributes["callee"]
    callee = body.unit.symbol(name)
    if callee is None:
        raise op.error(f"'{name}' does not reference a symbol in the current scope")
    if not isinstance(callee, Function):
        raise op.error(f"'{name}' does not reference a valid LLVM function")
    if callee.variadic and "var_callee_type" not in op.attributes:
        raise op.error("missing var_callee_type attribute for vararg call")
    return callee, callee.ftype


def _check_call(op: Operation, type: FunctionType, arguments: Sequence[Value]) -> None:
    given, wanted = len(arguments), len(type.args)
    if given < wanted and type.var_arg:
        raise op.error(
            f"incorrect number of operands ({given}) for varargs callee (expecting at least: {wanted})"
        )
    if given != wanted and not type.var_arg:
        raise op.error(f"incorrect number of operands ({given}) for callee (expecting: {wanted})")
    for index, (argument, parameter) in enumerate(zip(arguments, type.args, strict=False)):
        if argument.type is not parameter:
            types = f"'{spell(argument.type)}' != '{spell(parameter)}'"
            raise op.error(f"operand type mismatch for operand {index}: {types}")
    if op.results and type.return_type is VOID:
        raise op.error("calling function with void result must not produce values")
    if not op.results and type.return_type is not VOID:
        raise op.error("expected function call to produce a value")
    if _result_type(op) is not type.return_type:
        raise op.error(f"result type mismatch: '{spell(op.type)}' != '{spell(type.return_type)}'")


def _call(body: BodyTranslator, op: Operation) -> Value:
    arguments, stated = op.operands["args"], op.attributes.get("var_callee_type")
    callee: Value
    if "callee" in op.attributes:
        callee, type = _direct_callee(body, op)
    elif arguments and c.POINTER.test(arguments[0].type):
        callee, *arguments = arguments
        type = stated or FunctionType(_result_type(op), [argument.type for argument in arguments], False)
    else:
        raise op.error("must have either a `callee` attribute or a pointer as its first operand")
    if stated and (not stated.var_arg or stated.text != type.text):
        raise op.error("expected var_callee_type to be the callee's variadic function type")
    _check_call(op, type, arguments)
    _check_against_table(body, op, op.attributes.get("callee", ""), type.return_type, arguments)
    call = body.builder.call(type.return_type, callee, arguments)
    call.convention = llvm_convention(op)
    call.tail_kind, call.callee_type = _tail(op, "TailCallKind"), type
    return call


def llvm_convention(op: Operation) -> Convention:
    word: str = op.attributes.get("CConv", "ccc")
    return Convention(word.removesuffix("cc") if "_" in word else word)


def _check_against_table(
    body: BodyTranslator, op: Operation, name: str, result: Type, arguments: Sequence[Value]
) -> None:
    """LLVM checks the intrinsics that it knows. The builtin tables also know those of LLVM 23."""
    intrinsic = find_intrinsic(name, len(arguments))
    if intrinsic is None:
        return
    if not intrinsic.in_llvm22:
        wanted = [intrinsic.call.result, *(operand.type for operand in intrinsic.call.operands)]
        if wanted != [result.text, *(argument.type.text for argument in arguments)]:
            raise op.error(f"does not match the intrinsic's type, {wanted[0]} ({', '.join(wanted[1:])})")
        body.unit.newer_intrinsics.add(name)
    intrinsic = with_fields(intrinsic)
    for position, value in enumerate(arguments):
        number = value.signed if isinstance(value, ir.Int) else None
        is_left_to_llvm = number is None and intrinsic.in_llvm22  # which may take a variable there
        if not is_left_to_llvm and (problem := intrinsic.check_operand(position, number)):
            raise op.error(problem.message)


def call_from_table(
    body: BodyTranslator, op: Operation, name: str, result: Type, *arguments: Value
) -> CallInst:
    _check_against_table(body, op, name, result, arguments)
    return body.builder.intrinsic(name, result, arguments)


def _call_intrinsic(body: BodyTranslator, op: Operation) -> Value:
    name, arguments = op.attributes["intrin"], op.operands["args"]
    if not _INTRINSIC_NAME.fullmatch(name):
        raise op.error("intrinsic name must start with 'llvm.'")
    intrinsic = find_intrinsic(name, len(arguments))
    if intrinsic and not intrinsic.overloaded:
        return call_from_table(body, op, name, _result_type(op), *arguments)
    _check_against_table(body, op, name, _result_type(op), arguments)
    # Left undeclared, for LLVM to add the overloaded types to its name.
    return body.builder.call(_result_type(op), ir.Literal(PTR, "@" + name), arguments)


def _inline_assembly(body: BodyTranslator, op: Operation) -> Value:
    given = op.attributes
    code = ir.InlineAsm(
        given["asm_string"], given["constraints"], "has_side_effects" in given, "is_align_stack" in given
    )
    call = body.builder.call(_result_type(op), code, op.operands["operands"])
    call.tail_kind = _tail(op, "tail_call_kind")
    return call


def _call_overloaded(body: BodyTranslator, op: Operation) -> Value:
    """Calls an intrinsic that is overloaded on its first operand. Switches follow the operands."""
    values = [value for group in op.operands.values() for value in group]
    type = values[0].type
    if any(value.type is not type for value in values):
        raise op.error("requires the same type for all operands and results")
    switches = [ir.Int(I1, value) for name, value in op.attributes.items() if name not in _MATH]
    name = f"llvm.{op.name.removeprefix('llvm.intr.')}.{type.suffix}"
    return body.builder.intrinsic(name, scalar_of(type) if ".reduce." in name else type, values + switches)


def _overloaded(rule: TypeRule, count: int, attributes: dict[str, Kind]) -> Definition:
    names = "abc"[:count]
    syntax = f"( {' , '.join('%' + name for name in names)} ) attributes : signature"
    return Definition([syntax], _call_overloaded, dict.fromkeys(names, rule), {"res": c.ANY}, attributes)


def _call_mixed(body: BodyTranslator, op: Operation) -> Value:
    """Calls an intrinsic whose operands differ in type. LLVM completes its name and checks them."""
    switches = [ir.Int(I1, value) for name, value in op.attributes.items() if name not in _MATH]
    callee = ir.Literal(PTR, "@" + op.name.replace(".intr.", "."))
    return body.builder.call(_result_type(op), callee, op.operands["args"] + switches)


def _mixed(attributes: dict[str, Kind]) -> Definition:
    syntax = "( %args ) attributes : signature"
    return Definition([syntax], _call_mixed, {"args*": c.ANY}, {"res?": c.ANY}, attributes)


_SWITCH: Final = c.integer("1-bit signless integer attribute", lambda value: value in (0, 1))
_FLOAT_UNARY: Final = (
    "fabs sqrt exp exp2 exp10 log log2 log10 sin cos tan asin acos atan sinh cosh tanh"
    " ceil floor trunc round roundeven rint nearbyint"
)
_INTEGER_BINARY: Final = "smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat"
_INTEGER_REDUCTIONS: Final = "add mul and or xor smax smin umax umin"
_OVERLOADED: Final = {
    _FLOAT_UNARY: _overloaded(c.FLOATS, 1, _MATH),
    "copysign pow atan2 maxnum minnum maximum minimum": _overloaded(c.FLOATS, 2, _MATH),
    "fma fmuladd": _overloaded(c.FLOATS, 3, _MATH),
    "bitreverse bswap ctpop": _overloaded(c.INTEGERS, 1, {}),
    "ctlz cttz": _overloaded(c.INTEGERS, 1, {"is_zero_poison!": _SWITCH}),
    "abs": _overloaded(c.INTEGERS, 1, {"is_int_min_poison!": _SWITCH}),
    _INTEGER_BINARY: _overloaded(c.INTEGERS, 2, {}),
    re.sub(r"\w+", r"\g<0>.with.overflow", "sadd uadd ssub usub smul umul"): _mixed({}),
    "powi ldexp vector.reduce.fmax vector.reduce.fmin": _mixed(_MATH),
    "memcpy memmove memset": _mixed({"isVolatile!": _SWITCH}),
    "fshl fshr": _overloaded(c.INTEGERS, 3, {}),
    re.sub(r"\w+", r"vector.reduce.\g<0>", _INTEGER_REDUCTIONS): _overloaded(c.VECTOR, 1, {}),
}
DEFINITIONS: Final = {
    "llvm.call": Definition(
        [
            "{ $CConv } { $TailCallKind }",
            _read_callee,
            "( %args ) { vararg ( $var_callee_type ) } attributes :",
            _read_call_types,
        ],
        _call,
        {"args*": c.ANY, "bundles*": _BUNDLE},
        {"res?": c.ANY},
        {
            **_CALL,
            "callee": c.SYMBOL,
            "var_callee_type": c.FUNCTION_TYPE,
            "CConv": c.CONVENTION,
            "TailCallKind": _TAIL,
        },
    ),
    "llvm.call_intrinsic": Definition(
        ["$intrin ( %args ) attributes : signature"],
        _call_intrinsic,
        {"args*": c.ANY, "bundles*": _BUNDLE},
        {"res?": c.ANY},
        {**_CALL, "intrin!": c.STRING},
    ),
    "llvm.inline_asm": Definition(
        [
            "{ has_side_effects +has_side_effects } { is_align_stack +is_align_stack }",
            "{ tail_call_kind = $tail_call_kind } { asm_dialect = $asm_dialect }",
            "attributes $asm_string , $constraints %operands : signature",
        ],
        _inline_assembly,
        {"operands*": c.ANY},
        {"res?": c.ANY},
        {
            "asm_string!": c.STRING,
            "constraints!": c.STRING,
            "has_side_effects": c.UNIT,
            "is_align_stack": c.UNIT,
            "tail_call_kind": _TAIL,
            "asm_dialect": c.enumeration("llvm.asm_dialect", "att", [0]),
        },
    ),
    "llvm.intr.assume": Definition(
        ["%condition attributes : :condition"],
        lambda body, op: body.builder.intrinsic("llvm.assume", VOID, [op["condition"]]),
        {"condition": c.I1, "bundles*": _BUNDLE},
        attributes={"op_bundle_sizes": _NO_BUNDLES},
    ),
    "llvm.intr.trap": Definition(
        ["attributes"], lambda body, _: body.builder.intrinsic("llvm.trap", VOID, [])
    ),
    **{
        f"llvm.intr.{name}": definition for names, definition in _OVERLOADED.items() for name in names.split()
    },
}
