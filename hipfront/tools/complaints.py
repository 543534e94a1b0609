"""Finding the place in the text that LLVM complains of."""

from __future__ import annotations

import re
from itertools import islice
from typing import Final

from hipfront.target.intrinsics import find_intrinsic
from hipfront.tools.errors import InputError
from hipfront.tools.in_worker import Complaint
from hipfront.tools.ir_text import Entity, IRText

_SYMBOL: Final = re.compile(r'@(?:[-\w$.]+|"[^"]*")')
# What an instruction keeps when LLVM prints it: its result's name, or else its callee or its opcode.
_MARKS: Final = (
    re.compile(r"^(%[-\w$.]+) = "),
    re.compile(r"(@[-\w$.]+)\("),
    re.compile(r"^(?:\S+ = )?(?:\w*tail )?(\w+)"),
)
_MOST_NOTES: Final = 3


def explain(complaint: Complaint, ir: IRText) -> InputError:
    if complaint.unknown:
        call = next((call for call in ir.calls(("llvm.",)) if call.name in complaint.unknown), None)
        return unknown_intrinsic(call and call.at, call.name if call else complaint.unknown[0])
    if complaint.printed:
        return _verifier_error(complaint, ir)
    if complaint.line < 1:
        return InputError(None, complaint.message)
    *before, line = ir.text.split("\n")[: complaint.line]
    column = len(line.encode()[: complaint.column - 1].decode(errors="ignore"))
    at = sum(map(len, before)) + len(before) + column
    if unknown := re.fullmatch(
        r"(?:unknown intrinsic |use of undefined value )'@?(llvm\..*)'", complaint.message
    ):
        return unknown_intrinsic(at, unknown[1])
    return InputError(at, complaint.message)


def unknown_intrinsic(at: int | None, name: str) -> InputError:
    notes = ["LLVM 23's tools can take this call"] if find_intrinsic(name) else []
    return InputError(at, f"LLVM 22 has no intrinsic '{name}'", *notes)


def _verifier_error(complaint: Complaint, ir: IRText) -> InputError:
    """The verifier prints a message, and then the values that it is about."""
    message, *lines = complaint.message.strip().split("\n")
    values = lines[:_MOST_NOTES]
    printed = IRText(complaint.printed)
    instructions = [line.strip() for line in values if line.startswith("  ")]
    if "dominate" in message:  # the definition comes first, and the use is what is wrong
        instructions = instructions[1:]
    places = (_instruction(line, printed, ir) for line in instructions)
    at = next((place for place in places if place is not None), None)
    return InputError(_symbol([*values, message], ir) if at is None else at, message)


def _symbol(lines: list[str], ir: IRText) -> int | None:
    """The first call of an intrinsic that is named, or the definition of anything else."""
    for name in (name for line in lines for name in _SYMBOL.findall(line)):
        calls = (call.at for call in ir.calls(("llvm.",)) if f"{name}.".startswith(f"@{call.name}."))
        entities = (entity.at for entity in ir.entities if entity.name == name)
        variables = (
            one.start(1) for one in re.finditer(rf"^[ \t]*({re.escape(name)}) *=", ir.text, re.MULTILINE)
        )
        for places in (calls, entities, variables):
            if (at := next(places, None)) is not None:
                return at
    return None


def _instruction(line: str, printed: IRText, ir: IRText) -> int | None:
    """Finds a quoted instruction in the source, by counting those like it in its function."""
    place = printed.text.find(f"\n  {line}\n") + 3
    owner = printed.function_at(place)
    function = owner and ir.find_function(owner.name[1:].strip('"'))
    if not owner or not function:
        return None
    for kind in _MARKS:
        if mark := kind.search(line):
            pattern = re.compile(
                rf"(?<![-\w$.%@]){re.escape(mark[1])}(?![-\w$.:])" + (r"\s*=" if kind is _MARKS[0] else "")
            )
            earlier = len(pattern.findall(printed.code, owner.body, place))
            if (at := _nth(pattern, earlier, ir, function)) is not None:
                return at
    return function.at


def _nth(pattern: re.Pattern[str], index: int, ir: IRText, function: Entity) -> int | None:
    found = next(islice(pattern.finditer(ir.code, function.body, function.end), index, None), None)
    return found.start() if found else None
