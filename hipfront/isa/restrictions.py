"""The rules that tie one operand to another. A form knows each of its operands only alone."""

from collections.abc import Sequence
from typing import Final

from hipfront.isa.errors import AssemblyError
from hipfront.isa.forms import Encoding, InstructionForm
from hipfront.isa.syntax import MachineInstruction, MachineOperand, Register, RegisterFile, Special, Value
from hipfront.isa.table import InstructionSet

_SCALAR_FILES: Final = (RegisterFile.SGPR, RegisterFile.TTMP)
_NOT_ON_THE_BUS: Final = (Special.NULL, Special.LDS_DIRECT)
_WRITTEN_EARLY: Final = ("v_qsad_", "v_mqsad_")


def scalar_sources(
    mnemonic: str, form: InstructionForm, operands: Sequence[MachineOperand | None]
) -> set[Value]:
    """The scalar registers that a vector instruction reads. They share the constant bus with its literal."""
    sources: set[Value] = set()
    for index, (slot, operand) in enumerate(zip(form.slots, operands, strict=True)):
        value = operand.value if operand else Special(next(iter(slot.specials), Special.NULL))
        # Only the first two operands can be results, and a result is never a constant.
        if index < 2 and not slot.constants:
            continue
        if isinstance(value, Special):
            if value not in _NOT_ON_THE_BUS and not (value is Special.M0 and mnemonic == "v_writelane_b32"):
                sources.add(value)
        elif isinstance(value, Register) and value.file in _SCALAR_FILES:
            sources.add(value)
    return sources


def _overlap(first: Value, second: Value) -> bool:
    return (
        isinstance(first, Register)
        and isinstance(second, Register)
        and first.file is second.file
        and first.first < second.first + second.width
        and second.first < first.first + first.width
    )


def check_overlaps(mnemonic: str, operands: Sequence[MachineOperand]) -> None:
    if mnemonic.startswith(_WRITTEN_EARLY):
        for source in operands[1:3]:
            if _overlap(operands[0].value, source.value):
                raise AssemblyError("destination must be different than all sources", source.token)
    elif mnemonic.startswith("v_mfma_") and len(operands) > 3:
        result, addend = operands[0].value, operands[3].value
        if (
            isinstance(result, Register)
            and result.width > 4
            and result != addend
            and _overlap(result, addend)
        ):
            raise AssemblyError("source 2 operand must not partially overlap with dst", operands[3].token)


def check_bypass(instruction: MachineInstruction) -> None:
    """At the system's scope the bits of `LU` and `WB` mean `BYPASS`."""
    settings = {modifier.name: modifier for modifier in instruction.modifiers}
    if hint := settings.get("th"):
        is_system = "scope" in settings and settings["scope"].setting == "SCOPE_SYS"
        if str(hint.setting).endswith(("_LU", "E_WB") if is_system else "_BYPASS"):
            message = "BYPASS needs scope:SCOPE_SYS, which LU and WB cannot have"
            raise AssemblyError(message, hint.token)


def check_image(mnemonic: str, instruction: MachineInstruction, table: InstructionSet) -> None:
    settings = {modifier.name: modifier.setting for modifier in instruction.modifiers}
    mask = settings.get("dmask", 0)
    data = instruction.operands[0].value if instruction.operands else None
    if "bvh" in mnemonic or not isinstance(mask, int) or not isinstance(data, Register):
        return
    gathers = mnemonic.startswith("image_gather4") or (
        mnemonic == "image_msaa_load" and table.generation > 10
    )
    channels = 4 if gathers else max(mask.bit_count(), 1)
    width = ((channels + 1) // 2 if "d16" in settings else channels) + ("tfe" in settings)
    if data.width != width:
        raise AssemblyError(
            "image data size does not match dmask, d16 and tfe", instruction.operands[0].token
        )


def _ports(half: MachineInstruction) -> list[Register | None]:
    """The VGPR that one half of a dual instruction reads through each of its three ports."""
    result, *sources = (operand.value for operand in half.operands)
    if half.mnemonic.startswith(("v_dual_fmac_", "v_dual_dot2acc_")):
        sources.append(result)
    is_vector = [isinstance(value, Register) and value.file is RegisterFile.VGPR for value in sources]
    ports = [
        value if ok and isinstance(value, Register) else None
        for value, ok in zip(sources, is_vector, strict=True)
    ]
    return [*ports, None, None][:3]


def check_dual(
    first: MachineInstruction, second: MachineInstruction, encoding: Encoding, table: InstructionSet
) -> None:
    """The halves run at once, so they must use different banks of VGPRs, or on gfx12.5 the same register."""
    one, other = first.operands[0].value, second.operands[0].value
    assert isinstance(one, Register) and isinstance(other, Register)
    if encoding is Encoding.DUAL and one.first % 2 == other.first % 2:
        raise AssemblyError("one dst register must be even and the other odd", second.operands[0].token)
    if _overlap(one, other):
        raise AssemblyError("dst registers must be distinct", second.operands[0].token)
    if (
        table.generation == 12
        and encoding is Encoding.DUAL
        and first.mnemonic == second.mnemonic == "v_dual_mov_b32"
    ):
        return  # the second reads through the third port
    for port, (left, right) in enumerate(zip(_ports(first), _ports(second), strict=True)):
        banks = 2 if port == 2 and encoding is Encoding.DUAL else 4
        if not left or not right or (table.is_gfx125 and left.first == right.first):
            continue
        used = [{(each.first + index) % banks for index in range(each.width)} for each in (left, right)]
        if used[0] & used[1]:
            raise AssemblyError(f"src{port} operands must use different VGPR banks", second.token)
