"""Inline assembly: waits, barriers, loads, stores and vector arithmetic, on the statement's own operands."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Final, NamedTuple

from hipfront.ir.constants import InlineAsm
from hipfront.ir.types import BFLOAT, FLOAT, HALF, I32, VOID, StructType, Type, int_type, vector_type
from hipfront.simulate.building import constant
from hipfront.simulate.code import Code, NotModelledError, Term, number
from hipfront.simulate.models import matrices
from hipfront.simulate.models.arithmetic import estimate, median
from hipfront.simulate.models.cross_lane import transposed
from hipfront.simulate.models.generic import fused
from hipfront.simulate.models.registry import Call
from hipfront.simulate.program import Operand, Timing
from hipfront.simulate.steps import Barrier, Meet

_IDLE: Final = re.compile(
    r"s_(waitcnt(_\w+)?|wait_\w+|nop|setprio|clause|delay_alu)\b.*|v_nop|buffer_(wbl2|inv|wbinvl1|gl[01]_inv)\b.*"
    r"|s_barrier_signal\s+-1"
)
_MEETINGS: Final = {
    r"s_barrier|s_barrier_wait\s+(-1|0xffff)": Timing.BARRIER,
    r"s_sleep\s+\w+": Timing.POLLING,
}
_ACCESS: Final = re.compile(
    r"(?P<space>ds|global|flat)_(?P<verb>read|load|write|store)_(b(?P<bits>32|64|96|128)|dword(x(?P<words>[234]))?)"
    r"(?P<transposes>(?<=ds_read_b64)_tr_b16)?"
    r"\s+(?P<first>[^\s,]+)\s*,\s*(?P<second>[^\s,]+)(\s*,?\s*off\b)?(\s*,?\s*offset:(?P<offset>\S+))?"
    r"(\s+(nt|slc))*"
)
_OPERAND: Final = re.compile(r"\$(\d+)|\$\{(\d+)(:c)?\}")


class _Meaning(NamedTuple):
    source: Type
    source_count: int
    result: Type
    rule: Callable[..., Term]


def _binary(type: Type, operation: str) -> _Meaning:
    return _Meaning(type, 2, type, lambda c, a, b: c.binary(operation, a, b))


def _extreme(type: Type, name: str, count: int = 2) -> _Meaning:
    def rule(c: Code, found: Term, *others: Term) -> Term:
        for other in others:
            found = c.intrinsic(name, found, other)
        return found

    return _Meaning(type, count, type, rule)


def _shift(operation: str) -> _Meaning:
    return _Meaning(
        I32, 2, I32, lambda c, amount, value: c.binary(operation, value, c.binary("and", amount, 31))
    )


def _estimate(name: str) -> _Meaning:
    return _Meaning(FLOAT, 1, FLOAT, lambda c, x: estimate(c, name, x))


_HALVES: Final = vector_type(HALF, 2)
_BFLOATS: Final = vector_type(BFLOAT, 2)
_FLOAT_FORMS: Final = {
    "v_{}_f32": FLOAT,
    "v_{}_f16": HALF,
    "v_pk_{}_f16": _HALVES,
    "v_pk_{}_f32": vector_type(FLOAT, 2),
}
_MEANINGS: Final = {
    **{
        form.format(op): _binary(type, "f" + op)
        for form, type in _FLOAT_FORMS.items()
        for op in ("add", "sub", "mul")
    },
    **{
        form.format(op): _extreme(type, op + "num")
        for form, type in _FLOAT_FORMS.items()
        for op in ("min", "max")
    },
    **{form.format("fma"): _Meaning(type, 3, type, fused) for form, type in _FLOAT_FORMS.items()},
    **{f"v_{op}3_f32": _extreme(FLOAT, op + "num", 3) for op in ("min", "max")},
    **{f"v_{op}_b32": _binary(I32, op) for op in ("and", "or", "xor")},
    **{f"v_{op}{carry}_u32": _binary(I32, op) for op in ("add", "sub") for carry in ("", "_nc")},
    **{f"v_{op}_f32": _estimate(op) for op in ("rcp", "rsq", "sqrt", "log")},
    **dict.fromkeys(("v_mov_b32", "s_mov_b32"), _Meaning(I32, 1, I32, lambda c, value: value)),
    "v_exp_f32": _estimate("exp2"),
    "v_med3_f32": _Meaning(FLOAT, 3, FLOAT, median),
    "v_mul_lo_u32": _binary(I32, "mul"),
    "v_lshlrev_b32": _shift("shl"),
    "v_lshrrev_b32": _shift("lshr"),
    "v_ashrrev_i32": _shift("ashr"),
    "v_and_or_b32": _Meaning(
        I32, 3, I32, lambda c, a, b, other: c.binary("or", c.binary("and", a, b), other)
    ),
    "v_cvt_f32_f16": _Meaning(HALF, 1, FLOAT, lambda c, x: c.resize(x, FLOAT)),
    "v_cvt_f16_f32": _Meaning(FLOAT, 1, HALF, lambda c, x: c.resize(x, HALF)),
    "v_cvt_pk_bf16_f32": _Meaning(
        FLOAT, 2, _BFLOATS, lambda c, *xs: c.assemble(_BFLOATS, [c.resize(x, BFLOAT) for x in xs])
    ),
}


class _Statement:
    def __init__(self, assembly: InlineAsm, call: Call) -> None:
        self.builder = call.builder
        self.outputs = list(call.type.elements) if isinstance(call.type, StructType) else [call.type]
        if call.type is VOID:
            self.outputs = []
        constraints = [text for text in assembly.constraints.split(",") if text and not text.startswith("~")]
        if any("*" in text for text in constraints):
            raise NotModelledError("inline assembly with an operand in memory")
        # A register is named by its operand's number. An input that is tied to an output has the output's.
        self.registers = list(range(len(self.outputs)))
        self.values: dict[int, Operand] = {}
        for text, operand in zip(constraints[len(self.outputs) :], call.operands, strict=True):
            self.registers.append(int(text) if text.isdigit() else len(self.registers))
            self.values[self.registers[-1]] = operand

    def register(self, text: str) -> int | None:
        found = _OPERAND.fullmatch(text)
        return self.registers[int(found[1] or found[2])] if found else None

    def value(self, text: str) -> Operand | None:
        register = self.register(text)
        return None if register is None else self.values.get(register)

    def source(self, text: str, type: Type) -> Operand | None:
        if (register := self.register(text)) in self.values:
            return self.builder.reinterpret(self.values[register], type)
        if (
            type.size == 4
            and re.fullmatch(r"0x[0-9a-fA-F]{1,8}|-?[1-9]\d{0,8}|0", text)
            and type is not _HALVES
        ):
            return self.builder.reinterpret(constant(I32, int(text, 0)), type)
        is_decimal = type is FLOAT and re.fullmatch(r"-?\d+\.\d*", text)
        return Operand(FLOAT, number(FLOAT, float(text)).text) if is_decimal else None

    def _reach_memory(self, access: re.Match[str]) -> bool:
        """Whether its operands are ones that are modelled."""
        builder, is_load = self.builder, access["verb"] in ("read", "load")
        data, address = (
            (access["first"], access["second"]) if is_load else (access["second"], access["first"])
        )
        pointer, register = self.value(address), self.register(data)
        offset = self.source(access["offset"] or "0", I32)
        if not pointer or register is None or not offset:
            return False
        if pointer.type.size != (4 if access["space"] == "ds" else 8):
            return False
        type = int_type(int(access["bits"] or 32 * int(access["words"] or 1)))
        place = builder.advanced(builder.as_address(pointer), offset)
        if access["transposes"]:
            self.values[register] = transposed(builder, place, type)
        elif is_load:
            self.values[register] = builder.load(type, place)
        elif register in self.values:
            builder.store(builder.reinterpret(self.values[register], type), place)
        return register in self.values

    def run(self, line: str) -> None:
        if _IDLE.fullmatch(line):
            return
        for pattern, timing in _MEETINGS.items():
            if re.fullmatch(pattern, line):
                self.builder.add(Barrier(is_bare=True) if timing is Timing.BARRIER else Meet(timing))
                return
        if (access := _ACCESS.fullmatch(line)) and self._reach_memory(access):
            return
        name, *rest = line.split(maxsplit=1)
        target, *texts = map(str.strip, "".join(rest).split(","))
        meaning, register = _MEANINGS.get(re.sub("_e(32|64)$", "", name)), self.register(target)
        sums = matrices.instruction(self.builder, name, [target, *texts], self.value)
        if sums and register is not None:
            self.values[register] = sums
            return
        sources = [self.source(text, meaning.source) for text in texts] if meaning else []
        if not meaning or register is None or len(sources) != meaning.source_count or None in sources:
            raise NotModelledError(f"the assembly '{line}'")
        self.values[register] = self.builder.compute(
            meaning.result, list(filter(None, sources)), meaning.rule
        )


def lower(assembly: InlineAsm, call: Call) -> Operand | None:
    statement = _Statement(assembly, call)
    for line in assembly.template.splitlines():
        if line := re.split(";|//", line)[0].strip():
            statement.run(line)
    if not statement.values.keys() >= set(range(len(statement.outputs))):
        raise NotModelledError("inline assembly that does not write all its outputs")
    results = [
        call.builder.reinterpret(statement.values[index], type)
        for index, type in enumerate(statement.outputs)
    ]
    return (
        call.builder.assemble(call.type, results)
        if isinstance(call.type, StructType)
        else next(iter(results), None)
    )
