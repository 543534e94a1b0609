"""Rewrites the calls of intrinsics whose names or operands differ in LLVM 22, as the builtin tables say."""

from typing import Final

from hipfront.target.builtins import Builtin
from hipfront.target.intrinsics import find_intrinsic
from hipfront.tools.ir_text import CallSite, Edit, IRText

TABLE_PREFIXES: Final = ("llvm.amdgcn.", "llvm.nvvm.")


def respell_calls(ir: IRText) -> IRText:
    """LLVM declares an intrinsic that is called and not declared, so the old declarations just go."""
    edits: list[Edit] = []
    names = set()
    for call in ir.calls(TABLE_PREFIXES):
        intrinsic = find_intrinsic(call.name, len(call.arguments))
        if intrinsic and not intrinsic.in_llvm22 and (text := _older_call(ir, call, intrinsic.builtins[0])):
            edits.append(((call.at, call.arguments[-1][1]), text))
            names.add("@" + call.name)
    for entity in ir.entities if names else ():
        if entity.keyword == "declare" and entity.name in names:
            end = ir.text.find("\n", entity.at)
            edits.append(((entity.start, entity.end if not 0 <= end < entity.end else end), ""))
    return ir.edited(edits)


def _older_call(ir: IRText, call: CallSite, builtin: Builtin) -> str | None:
    """The call as LLVM 22 spells it, up to its closing parenthesis."""
    newer, older = builtin.call, builtin.llvm22_call
    if not newer or not older or newer.intrinsic != call.name or len(newer.operands) != len(call.arguments):
        return None
    given = {
        operand.argument: ir.text[slice(*span)]
        for operand, span in zip(newer.operands, call.arguments, strict=True)
    }
    arguments = []
    for operand in older.operands:
        if operand.argument is None:
            arguments.append(str(operand))
        elif operand.argument in given:
            arguments.append(given[operand.argument])
        else:  # LLVM 23 dropped it, and the builtin allows it one value
            arguments.append(f"{operand.type} {builtin.parameters[operand.argument].allowed[0][0]}")
    return f"@{older.intrinsic}({', '.join(arguments)}" if call.arguments else None
