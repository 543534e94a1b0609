"""What the plain vector instructions compute, by their names less `v_`, `_nc` and `_num`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from typing import Final, NamedTuple

from hipfront.ir.types import BFLOAT, DOUBLE, FLOAT, HALF, I16, I32, I64, Type, int_type, vector_type
from hipfront.simulate.models.assembly.operations import Operations
from hipfront.simulate.models.assembly.scalar import SHIFTS, high_product
from hipfront.simulate.program import Operand

TYPES: Final[dict[str, Type]] = {
    "f16": HALF,
    "bf16": BFLOAT,
    "f32": FLOAT,
    "f64": DOUBLE,
    **{f"{kind}{type.width}": type for kind in "biu" for type in (I16, I32, I64)},
}
HALVES: Final = vector_type(HALF, 2)
BFLOATS: Final = vector_type(BFLOAT, 2)

_Apply = Callable[..., Operand]  # takes the operations, and the sources


class Meaning(NamedTuple):
    sources: tuple[Type, ...]
    apply: _Apply
    accumulates: bool = False  # its last source is its destination


def _binary(operation: str) -> _Apply:
    return lambda do, a, b: do.binary(operation, a, b)


def _reversed(operation: str) -> _Apply:
    return lambda do, a, b: do.binary(operation, b, a if a.type is b.type else do.cast("zext", a, b.type))


def _chain(first: str, second: str) -> _Apply:
    return lambda do, a, b, other: do.binary(second, do.binary(first, a, b), other)


def _generic(name: str) -> _Apply:
    return lambda do, *sources: do.generic(name, *sources)


def _fold(name: str) -> _Apply:
    return lambda do, *sources: reduce(partial(do.generic, name), sources)


def _builtin(name: str, result: Type, *settings: int) -> _Apply:
    return lambda do, *sources: do.builtin(name, result, *sources, *settings)


def _cast(operation: str, result: Type) -> _Apply:
    return lambda do, value: do.cast(operation, value, result)


def _median(sign: str, do: Operations, a: Operand, b: Operand, third: Operand) -> Operand:
    return do.generic(
        sign + "max",
        do.generic(sign + "min", a, b),
        do.generic(sign + "min", do.generic(sign + "max", a, b), third),
    )


def _multiply_24(name: str, do: Operations, a: Operand, b: Operand, *addends: Operand) -> Operand:
    return reduce(partial(do.binary, "add"), addends, do.builtin(f"mul.{name}.i32", I32, a, b))


def _distance(do: Operations, a: Operand, b: Operand, start: Operand) -> Operand:
    return do.binary("add", do.binary("sub", do.generic("umax", a, b), do.generic("umin", a, b)), start)


def _insert_bits(do: Operations, mask: Operand, a: Operand, b: Operand) -> Operand:
    return do.binary("or", do.binary("and", mask, a), do.binary("and", do.binary("xor", mask, -1), b))


def _pack(do: Operations, low: Operand, high: Operand) -> Operand:
    words = [do.cast("zext", do.cast("bitcast", half, I16), I32) for half in (low, high)]
    return do.binary("or", words[0], do.binary("shl", words[1], 16))


def _narrow_pair(type: Type, do: Operations, *values: Operand) -> Operand:
    return _pack(do, *[do.cast("fptrunc", value, type) for value in values])


def _byte_to_float(index: int, do: Operations, word: Operand) -> Operand:
    return do.cast("uitofp", do.cast("trunc", do.binary("lshr", word, 8 * index), int_type(8)), FLOAT)


def _of_floats(suffix: str) -> dict[str, Meaning]:
    type = TYPES[suffix]
    one, two, three = (type,), (type,) * 2, (type,) * 3
    meanings = {
        **{name: Meaning(two, _binary("f" + name)) for name in ("add", "sub", "mul")},
        **{name: Meaning(two, _fold(name + "num")) for name in ("min", "max")},
        **{name + "3": Meaning(three, _fold(name + "num")) for name in ("min", "max")},
        **{name: Meaning(one, _generic(name)) for name in ("floor", "ceil", "trunc")},
        **{
            name: Meaning(one, _builtin(name, type))
            for name in ("rcp", "rsq", "sqrt", "log", "sin", "cos", "fract")
        },
        "subrev": Meaning(two, _reversed("fsub")),
        "fma": Meaning(three, _generic("fma")),
        "fmac": Meaning(three, _generic("fma"), accumulates=True),
        "med3": Meaning(three, _builtin("fmed3", type)),
        "rndne": Meaning(one, _generic("roundeven")),
        "exp": Meaning(one, _builtin("exp2", type)),
    }
    return {f"{name}_{suffix}": meaning for name, meaning in meanings.items()}


def _of_integers(suffix: str) -> dict[str, Meaning]:
    type, sign = TYPES[suffix], "s" if suffix[0] == "i" else "u"
    two, three = (type,) * 2, (type,) * 3
    meanings = {
        **{name: Meaning(two, _binary(name)) for name in ("add", "sub", "and", "or", "xor")},
        **{name: Meaning(two, _fold(sign + name)) for name in ("min", "max")},
        **{name + "3": Meaning(three, _fold(sign + name)) for name in ("min", "max")},
        **{
            name + "rev": Meaning((I32 if type is I64 else type, type), _reversed(operation))
            for name, operation in SHIFTS.items()
        },
        "mov": Meaning((type,), lambda do, value: value),
        "not": Meaning((type,), lambda do, value: do.binary("xor", value, -1)),
        "subrev": Meaning(two, _reversed("sub")),
        "mul_lo": Meaning(two, _binary("mul")),
        "mad": Meaning(three, _chain("mul", "add")),
        "med3": Meaning(three, partial(_median, sign)),
    }
    return {f"{name}_{suffix}": meaning for name, meaning in meanings.items()}


_OF_THREE_WORDS: Final[dict[str, _Apply]] = {
    "add3_u32": _chain("add", "add"),
    "or3_b32": _chain("or", "or"),
    "xor3_b32": _chain("xor", "xor"),
    "and_or_b32": _chain("and", "or"),
    "lshl_or_b32": _chain("shl", "or"),
    "lshl_add_u32": _chain("shl", "add"),
    "add_lshl_u32": _chain("add", "shl"),
    "bfe_u32": _builtin("ubfe.i32", I32),
    "bfe_i32": _builtin("sbfe.i32", I32),
    "bfi_b32": _insert_bits,
    "perm_b32": _builtin("perm", I32),
    "alignbit_b32": _generic("fshr"),
    "alignbyte_b32": _builtin("alignbyte", I32),
    "sad_u32": _distance,
    "sad_u16": _builtin("sad.u16", I32),
    "sad_u8": _builtin("sad.u8", I32),
    "mad_u32_u24": partial(_multiply_24, "u24"),
    "mad_i32_i24": partial(_multiply_24, "i24"),
    "dot4_i32_i8": _builtin("sdot4", I32, False),
    "dot4_u32_u8": _builtin("udot4", I32, False),
    "dot8_i32_i4": _builtin("sdot8", I32, False),
    "dot8_u32_u4": _builtin("udot8", I32, False),
}
_OF_TWO_WORDS: Final[dict[str, _Apply]] = {
    "mul_u32_u24": partial(_multiply_24, "u24"),
    "mul_i32_i24": partial(_multiply_24, "i24"),
    "mul_hi_u32": partial(high_product, kind="u"),
    "mul_hi_i32": partial(high_product, kind="i"),
    "mbcnt_lo_u32_b32": _builtin("mbcnt.lo", I32),
    "mbcnt_hi_u32_b32": _builtin("mbcnt.hi", I32),
    "bcnt_u32_b32": lambda do, word, start: do.binary("add", do.generic("ctpop", word), start),
}
_CASTS: Final = {
    "fpext": "f32_f16 f32_bf16 f64_f32",
    "fptrunc": "f16_f32 f32_f64",
    "sitofp": "f32_i32 f64_i32 f16_i16",
    "uitofp": "f32_u32 f64_u32 f16_u16",
    "fptosi": "i32_f32 i32_f64 i16_f16",
    "fptoui": "u32_f32 u32_f64 u16_f16",
}
_FLOAT_DOTS: Final = {
    f"{name}_f32_{suffix}": Meaning((pair, pair, FLOAT), _builtin("fdot2", FLOAT), accumulates=name != "dot2")
    for name in ("dot2", "dot2c", "dot2acc")
    for suffix, pair in (("f16", HALVES), ("bf16", BFLOATS))
}

# Some of these are no instruction, which the assembler's check rules out.
MEANINGS: Final = {
    **{
        name: meaning
        for suffix, type in TYPES.items()
        for name, meaning in (_of_floats if type.is_floating else _of_integers)(suffix).items()
    },
    **{name: Meaning((I32,) * 3, apply) for name, apply in _OF_THREE_WORDS.items()},
    **{name: Meaning((I32,) * 2, apply) for name, apply in _OF_TWO_WORDS.items()},
    **{
        f"cvt_{pair}": Meaning(
            (TYPES[pair.partition("_")[2]],), _cast(operation, TYPES[pair.partition("_")[0]])
        )
        for operation, pairs in _CASTS.items()
        for pair in pairs.split()
    },
    **{f"cvt_f32_ubyte{index}": Meaning((I32,), partial(_byte_to_float, index)) for index in range(4)},
    **{f"cvt_f32_{name}": Meaning((I32,), _builtin(f"cvt.f32.{name}", FLOAT, 0)) for name in ("fp8", "bf8")},
    **{
        f"cvt_pk_{name}_f32": Meaning((FLOAT,) * 2, partial(_narrow_pair, TYPES[name]))
        for name in ("f16", "bf16")
    },
    **{
        f"cvt_{name}_f16_f32": Meaning((FLOAT,) * 2, _builtin("cvt.pkrtz", I32))
        for name in ("pkrtz", "pk_rtz")
    },
    **{f"accvgpr_{name}_b32": Meaning((I32,), lambda do, value: value) for name in ("read", "write", "mov")},
    **_FLOAT_DOTS,
    "dot4c_i32_i8": Meaning((I32,) * 3, _OF_THREE_WORDS["dot4_i32_i8"], accumulates=True),
    "mac_f32": Meaning((FLOAT,) * 3, _chain("fmul", "fadd"), accumulates=True),
    "mad_f32": Meaning((FLOAT,) * 3, _chain("fmul", "fadd")),
    "pack_b32_f16": Meaning((HALF,) * 2, _pack),
    "bfrev_b32": Meaning((I32,), _generic("bitreverse")),
    "cvt_off_f32_i4": Meaning((I32,), _builtin("cvt.off.f32.i4", FLOAT)),
    "prng_b32": Meaning((I32,), _builtin("prng.b32", I32)),
}
