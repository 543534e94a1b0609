"""The NVVM dialect. Each operation names an intrinsic, whose types and immediates the builtin tables give."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from hipfront.ir import constants as ir
from hipfront.ir import types as t
from hipfront.ir.attributes import AttrSet, verbatim
from hipfront.ir.types import VOID, IntType, VectorType, scalar_of
from hipfront.ir.values import Value
from hipfront.target.intrinsics import Intrinsic, find_intrinsic
from hipfront.target.signature import contains
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir.attributes import Attribute, DialectAttribute, Number, read_attribute
from hipfront.tools.mlir.calls import call_from_table
from hipfront.tools.mlir.constraints import Kind
from hipfront.tools.mlir.operations import Definition, Operation
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.types import spell
from hipfront.tools.mlir.unit import DISGUISE

if TYPE_CHECKING:
    from hipfront.tools.mlir.body import BodyTranslator

REGISTER_PREFIX: Final = "nvvm.read.ptx.sreg."
_GENERIC, _GLOBAL, _SHARED, _TENSOR = (c.exactly(t.pointer_type(space)) for space in (0, 1, 3, 6))


def _row(name: str) -> Intrinsic:
    intrinsic = find_intrinsic(name)
    assert intrinsic, name
    return intrinsic


# Special registers


def find_register(op_name: str) -> Intrinsic | None:
    """MLIR has dots even where the intrinsic has underscores."""
    register = op_name.removeprefix(REGISTER_PREFIX)
    names = (f"llvm.{REGISTER_PREFIX}{spelling}" for spelling in (register, register.replace(".", "_")))
    return next(filter(None, map(find_intrinsic, names)), None)


def _range(attribute: Attribute) -> tuple[str, int, int] | None:
    if not isinstance(attribute, DialectAttribute) or attribute.name != "llvm.constant_range":
        return None
    try:
        type, *bounds = "".join(attribute.tokens).split(",")
        low, high = (int(bound, 0) for bound in bounds)
    except ValueError:
        return None
    return type, low, high


def _read_register(body: BodyTranslator, op: Operation) -> Value:
    intrinsic, type = find_register(op.name), op.type
    assert intrinsic
    if type.text != intrinsic.call.result or not isinstance(type, IntType):
        raise op.error(f"result #0 must be '{intrinsic.call.result}', but got '{spell(type)}'")
    call = call_from_table(body, op, intrinsic.name, type)
    if "range" in op.attributes:
        width, *bounds = op.attributes["range"]
        low, high = (ir.Int(type, bound) for bound in bounds)
        if width != type.text or any(
            bound not in (end.value, end.signed) for bound, end in zip(bounds, (low, high), strict=True)
        ):
            raise op.error(f"invalid range attribute: it must be a range of '{type.text}'")
        if low.value == high.value and low.signed not in (0, -1):
            raise op.error(
                f"invalid range attribute: Lower == Upper, but they aren't min (0) or max ({type.mask})"
                " value! This is an invalid constant range."
            )
        if low.value != high.value or low.is_zero:
            call.result_attrs = AttrSet([verbatim(f"range({low.typed}, {high.ref})")])
    return call


_RANGE: Final = Kind(
    "a range such as <i32, 0, 64>", _range, lambda r: DialectAttribute("llvm.constant_range", r.balanced("<"))
)
REGISTER: Final = Definition(
    ["{ range $range } attributes : :res"],
    _read_register,
    results={"res": c.ANY},
    attributes={"range": _RANGE},
)

# Bulk prefetches

_HINT: Final = "{ l2_cache_hint = %hint }"


def _cache_hint(op: Operation) -> Sequence[Value]:
    return (op["hint"], ir.TRUE) if op.operands["hint"] else (ir.i64(0), ir.FALSE)


def _prefetch(body: BodyTranslator, op: Operation) -> None:
    name = "llvm.nvvm.cp.async.bulk.prefetch.L2"
    call_from_table(body, op, name, VOID, op["source"], op["size"], *_cache_hint(op))


def _prefetch_tensor(body: BodyTranslator, op: Operation) -> None:
    mode, coordinates, offsets = op.attributes.get("mode", "tile"), op.operands["box"], op.operands["offsets"]
    if not 1 <= len(coordinates) <= 5:
        raise op.plain_error("expects coordinates between 1 to 5 dimension")
    gathers = mode == "tile_gather4"
    if gathers and len(coordinates) != 5:
        raise op.plain_error("Gather4 mode expects 5 coordinates")
    rank = 2 if gathers else len(coordinates)
    name = f"llvm.nvvm.cp.async.bulk.tensor.prefetch.{mode.replace('_', '.')}.{rank}d"
    intrinsic = find_intrinsic(name)
    if intrinsic is None:
        raise op.plain_error(f"to use {mode} mode, the tensor has to be at least 3-dimensional")
    wanted = sum(operand.type == "i16" for operand in intrinsic.call.operands)
    if len(offsets) != wanted:
        raise op.plain_error(f"im2col offsets expected {wanted} (provided {len(offsets)})")
    call_from_table(body, op, name, VOID, op["descriptor"], *coordinates, *offsets, *_cache_hint(op))


# Tensor maps

_VALUE_FIELDS: Final = "global_address rank box_dim global_dim global_stride element_stride"
_FIELD_CHOICES: Final = {
    "elemtype": "u8 u16 u32 s32 u64 s64 f16 f32 f32.ftz f64 bf16 tf32 tf32.ftz b4x16 b4x16_p64 b6x16_p32",
    "interleave_layout": "no_interleave b16 b32",
    "swizzle_mode": "no_swizzling b32 b64 b128 b96",
    "swizzle_atomicity": "b16 b32 b32_flip_b8 b64",
    "fill_mode": "zero oob_nan",
}


def _read_new_value(r: MLIRReader, op: Operation) -> None:
    if r.is_at("#"):
        op.written["new_value_attr"] = read_attribute(r)


def _ordinal(op: Operation, field: str, intrinsic: Intrinsic) -> list[Value]:
    ordinal, is_wanted = op.attributes.get("ord"), len(intrinsic.call.operands) == 3
    if (ordinal is not None) != is_wanted:
        raise op.error(f"ordinal is {'required' if is_wanted else 'not supported'} for {field} field")
    if ordinal is None:
        return []
    if not contains(intrinsic.immediates[0].allowed, ordinal):
        raise op.error(
            "attribute 'ord' failed to satisfy constraint: 32-bit signless integer attribute whose minimum"
            " value is 0 whose maximum value is 4"
        )
    return [ir.i32(ordinal)]


def _new_value(op: Operation, field: str, intrinsic: Intrinsic) -> Value:
    values, attribute = op.operands["new_value"], op.attributes.get("new_value_attr")
    if field in _FIELD_CHOICES:
        kind = c.enumeration(f"nvvm.tensormap_{field}", _FIELD_CHOICES[field])
        choice = kind.convert(attribute) if attribute and not values else None
        if choice is None:
            raise op.error(
                f"new_value_attr must be specified and must be a valid {field} attribute for {field} field"
            )
        return ir.i32(kind.first_words.index(choice))
    wanted = intrinsic.call.operands[-1].type
    if attribute or not values or values[0].type.text != wanted:
        raise op.error(f"new_value must be specified and must be an {wanted} for {field} field")
    return values[0]


def _replace(body: BodyTranslator, op: Operation) -> None:
    field, address = op.attributes["field"], op["addr"]
    intrinsic = _row(f"llvm.nvvm.tensormap.replace.{field.replace('_', '.')}.{address.type.suffix}")
    ordinal = _ordinal(op, field, intrinsic)
    call_from_table(body, op, intrinsic.name, VOID, address, *ordinal, _new_value(op, field, intrinsic))


# Tensor memory

_LENGTHS: Final = (2, 4, 8, 16, 32, 64, 128)
_REGISTERS: Final = c.either(c.I32, c.vector_of(c.I32, (1, *_LENGTHS)))
_REDUCED: Final = c.either(c.I32, c.exactly(t.FLOAT))
_REGISTERS_PER_ROW: Final = {"16x64b": 1, "16x128b": 2, "16x256b": 4, "32x32b": 1, "16x32bx2": 1}
_SHAPE: Final = c.enumeration(
    "nvvm.tcgen05_ldst_shape", " ".join("shape_" + shape for shape in _REGISTERS_PER_ROW)
)


def _tensor_access(op: Operation, data: t.Type, what: str) -> str:
    """The shape and the number of repeats, as an intrinsic's name has them."""
    shape = op.attributes["shape"].removeprefix("shape_")
    if shape == "16x32bx2" and not op.operands["offset"]:
        raise op.plain_error("shape 16x32bx2 requires offset argument")
    if shape != "16x32bx2" and op.operands["offset"]:
        raise op.plain_error("offset argument is only supported for shape 16x32bx2")
    length = data.count if isinstance(data, VectorType) else 1
    if length < _REGISTERS_PER_ROW[shape]:
        raise op.plain_error(f"invalid {what} length {length} for shape shape_{shape} in {op.mnemonic} Op")
    return f"llvm.{op.name}.{shape}.x{length // _REGISTERS_PER_ROW[shape]}"


def _for_one_lane(body: BodyTranslator, name: str, data: t.Type) -> str:
    """LLVM 22, which checks and prints the module, has a scalar where LLVM 23 has a vector of one lane."""
    if not isinstance(data, VectorType) or data.count > 1:
        return name
    body.unit.newer_intrinsics.add(name + DISGUISE)
    return name + DISGUISE


def _switch(op: Operation, attribute: str) -> Value:
    return ir.TRUE if attribute in op.attributes else ir.FALSE


def _load(body: BodyTranslator, op: Operation) -> Value:
    name = _for_one_lane(body, _tensor_access(op, op.type, "result type"), op.type)
    return call_from_table(body, op, name, op.type, op["addr"], *op.operands["offset"], _switch(op, "pack"))


def _store(body: BodyTranslator, op: Operation) -> None:
    name = _for_one_lane(body, _tensor_access(op, op["val"].type, "input"), op["val"].type)
    call_from_table(
        body, op, name, VOID, op["addr"], *op.operands["offset"], op["val"], _switch(op, "unpack")
    )


def _load_and_reduce(body: BodyTranslator, op: Operation) -> Sequence[Value]:
    element = scalar_of(op.type)
    if op.results[1].type is not element:
        raise op.plain_error("type of reduction value and element type of vector data should match")
    if op.attributes["op"] not in ("min", "max"):
        raise op.plain_error("only min and max reduction kinds are supported")
    if not element.is_floating and op.attributes.keys() & {"abs", "nan"}:
        raise op.plain_error("abs or nan is only applicable for f32 type")
    name = f"{_tensor_access(op, op.type, 'result type')}.{element.suffix}"
    if find_intrinsic(name) is None:
        raise op.plain_error("only shapes 32x32b and 16x32bx2 are supported")
    switches = [_switch(op, "abs"), _switch(op, "nan")] if element.is_floating else []
    arguments = op["addr"], *op.operands["offset"], ir.i32(op.attributes["op"] == "max"), *switches
    pair = call_from_table(body, op, name, body.unit.struct(op.type, element), *arguments)
    return [body.builder.extract_value(pair, index) for index in (0, 1)]


def _wait(body: BodyTranslator, op: Operation) -> None:
    call_from_table(
        body, op, "llvm.nvvm.tcgen05.wait." + {"load": "ld", "store": "st"}[op.attributes["kind"]], VOID
    )


def _barrier(body: BodyTranslator, op: Operation) -> None:
    number, threads = op.operands.get("id", []), op.operands.get("threads", [])
    if threads and not number:
        raise op.error("barrier id is missing, it should be set between 0 to 15")
    name = f"llvm.nvvm.barrier.cta.sync.aligned.{'count' if threads else 'all'}"
    body.builder.intrinsic(name, VOID, [*(number or [ir.i32(0)]), *threads])


_ORDINAL: Final = c.integer("32-bit signless integer attribute", lambda _: True)._replace(
    read=lambda r: Number(r.integer(), t.I32)
)
DEFINITIONS: Final = {
    "nvvm.cp.async.bulk.prefetch": Definition(
        [f"%source , %size {_HINT} attributes : :source"],
        _prefetch,
        {"source": _GLOBAL, "size": c.I32, "hint?": c.I64},
    ),
    "nvvm.cp.async.bulk.tensor.prefetch": Definition(
        [f"%descriptor , box [ %box ] {{ im2col [ %offsets ] }} {_HINT} attributes : :descriptor"],
        _prefetch_tensor,
        {"descriptor": _GENERIC, "box*": c.I32, "offsets*": c.I16, "hint?": c.I64},
        attributes={
            "mode": c.enumeration("nvvm.tma_load_mode", "tile im2col im2col_w im2col_w_128 tile_gather4")
        },
    ),
    "nvvm.tensormap.replace": Definition(
        [
            "field = $field { [ $ord ] } , new_value =",
            _read_new_value,
            "{ %new_value } in %addr attributes : :addr { , :new_value }",
        ],
        _replace,
        {"addr": c.either(_GLOBAL, _SHARED), "new_value?": c.either(c.I64, c.I32)},
        attributes={
            "field!": c.enumeration("nvvm.tensormap_field", " ".join([_VALUE_FIELDS, *_FIELD_CHOICES])),
            "ord": _ORDINAL,
            "new_value_attr": c.WHATEVER,
        },
    ),
    "nvvm.tcgen05.ld": Definition(
        ["%addr { , %offset } { pack +pack } attributes : :res"],
        _load,
        {"addr": _TENSOR, "offset?": c.I64},
        {"res": _REGISTERS},
        {"shape!": _SHAPE, "pack": c.UNIT},
    ),
    "nvvm.tcgen05.ld.red": Definition(
        ["$op %addr { , %offset } attributes : :data , :redVal"],
        _load_and_reduce,
        {"addr": _TENSOR, "offset?": c.I64},
        {"data": c.vector_of(_REDUCED, _LENGTHS), "redVal": _REDUCED},
        {
            "op!": c.enumeration("nvvm.reduction_kind", "add and max min or umax umin xor fmin fmax"),
            "shape!": _SHAPE,
            "abs": c.UNIT,
            "nan": c.UNIT,
        },
    ),
    "nvvm.tcgen05.st": Definition(
        ["%addr , %val { , %offset } { unpack +unpack } attributes : :val"],
        _store,
        {"addr": _TENSOR, "val": _REGISTERS, "offset?": c.I64},
        attributes={"shape!": _SHAPE, "unpack": c.UNIT},
    ),
    "nvvm.tcgen05.wait": Definition(
        ["$kind attributes"], _wait, attributes={"kind!": c.enumeration("nvvm.tcgen05_wait", "load store")}
    ),
    "nvvm.barrier0": Definition(["attributes"], _barrier),
    "nvvm.barrier": Definition(
        ["{ id = %id } { number_of_threads = %threads } attributes"],
        _barrier,
        {
            "id?": c.I32,
            "threads?": c.I32,
            "predicate?": c.TypeRule("absent, as reductions are not supported", lambda _: False),
        },
    ),
}
