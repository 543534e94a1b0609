"""Rewrites the calls of intrinsics whose names or operands differ in LLVM 22, as the builtin tables say."""

import re
from typing import Final

from hipfront.target.builtins import Builtin
from hipfront.target.intrinsics import find_intrinsic
from hipfront.tools.ir_text import CallSite, Edit, IRText

TABLE_PREFIXES: Final = ("llvm.amdgcn.", "llvm.nvvm.")
_ONE_LANE: Final = "<1 x i32>"
_TENSOR_ACCESS: Final = re.compile(r"^.*@llvm\.nvvm\.tcgen05\.(?:ld|st)\.\w+\.x1\(.*$", re.MULTILINE)


def respell_calls(ir: IRText) -> IRText:
    """LLVM declares an intrinsic that is called and not declared, so the old declarations just go."""
    if _ONE_LANE in ir.code:
        lines = _TENSOR_ACCESS.finditer(ir.code)
        ir = ir.edited([(line.span(), _with_scalar(ir.text[slice(*line.span())], line)) for line in lines])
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


def _with_scalar(text: str, line: re.Match[str]) -> str:
    """LLVM 22 moves a single word of tensor memory as an i32. The casts share the call's line."""
    text, scalar = text[: len(line[0].rstrip())], f"%one.lane.{line.start()}"
    if _ONE_LANE not in text or text.startswith("declare"):
        return text.replace(_ONE_LANE, "i32")
    if load := re.match(r"\s*(%\S+)\s*=", text):
        call = text[load.end() :].replace(_ONE_LANE, "i32")
        return f"  {scalar} ={call}  {load[1]} = bitcast i32 {scalar} to {_ONE_LANE}"
    if value := re.search(r"<1 x i32> ([^,]+)(?=,)", text):
        call = f"{text[: value.start()]}i32 {scalar}{text[value.end() :]}"
        return f"  {scalar} = bitcast {value[0]} to i32{call}"
    return text.replace(_ONE_LANE, "i32")  # a load whose result has no name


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
