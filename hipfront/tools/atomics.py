"""Applies `ir/llvm22_atomics.py` to IR text, so that PTX keeps the order and scope of an `atomicrmw`."""

from __future__ import annotations

import re

from hipfront.ir import types as t
from hipfront.ir.builder import Builder
from hipfront.ir.constants import Value
from hipfront.ir.instructions import Call, Suffixed, spell_ordering
from hipfront.ir.llvm22_atomics import SCOPES, respell_update
from hipfront.ir.module import Function, Module
from hipfront.target.chips import Target
from hipfront.target.vendors import NVPTX, current_vendor
from hipfront.tools.errors import InputError
from hipfront.tools.ir_text import Edit, IRText

_UPDATE = re.compile(
    r"""(?:(?<![-\w$.])(?P<result>%(?:[-\w$.]+|"[^"]*"))\s*=\s*|(?<![-\w$.%@!]))
    (?P<opname>atomicrmw(?:\s+volatile)?\s+\w+)\s+ptr\b(?:\s*addrspace\((?P<space>\d{1,7})\))?""",
    re.VERBOSE,
)
_REST = re.compile(
    r"""\s*(?P<type><[^<>]*>|ptr\s+addrspace\((?P<space>\d{1,7})\)|\w{1,12}\b)\s*(?P<value>\S.*?)
    \s(?:syncscope\s*\(\s*"(?P<scope>[^"]*)"\s*\)\s*)?(?P<order>monotonic|acquire|release|acq_rel|seq_cst)\b
    (?P<align>\s*,\s*align\s+\d+)?(?:\s*,\s*![\w.]+\s+!\d+)*""",
    re.VERBOSE,
)
_TYPES = {type.text: type for type in (t.I8, t.I16, t.I32, t.I64, t.PTR, *t.FLOAT_TYPES.values())}
_WITHOUT_ATOM = 16  # a size for any other type, which LLVM updates in a loop


class _Builder(Builder):
    def temporary(self) -> str:
        self.count += 1
        return f'%"atomic {self.count}"'


def keep_orders(ir: IRText, target: Target | None, from_compiler: bool) -> IRText:
    """`target` is None where the rewrite cannot be used, which makes an error of what would be weakened.

    LLVM's tests write `monotonic` with no scope for a bare `atom`. From a compiler it means the system.
    """
    b = _Builder(Function(Module("", "", ""), "", t.VOID, []))
    edits: list[Edit] = []
    heads = list(_UPDATE.finditer(ir.code))
    for head, limit in zip(heads, [one.start() for one in heads[1:]] + [len(ir.code)], strict=False):
        pointer, start = ir.first_item(head.end(), limit)
        rest = _REST.match(ir.code, start, limit)
        if not rest:
            continue  # LLVM will say what is wrong
        scope = ir.text[slice(*rest.span("scope"))].replace("singlethread", "block")
        if scope not in SCOPES or (rest["order"] == "monotonic" and (scope or not from_compiler)):
            continue
        if rest["type"] == "i128" and head["opname"].endswith("xchg"):  # the one that LLVM 22 gets right
            continue
        if target is None:
            problem = "LLVM 22 would drop the order and the scope of this atomic"
            advice = "they are kept only on nvptx64, for a known chip, and without -nvptx-short-ptr"
            raise InputError(head.start("opname"), problem, advice)
        type = _TYPES.get(rest["type"]) or t.Type(rest["type"], _WITHOUT_ATOM)
        type = t.pointer_type(int(rest["space"])) if rest["space"] else type
        operands = (
            _opaque(t.pointer_type(int(head["space"] or 0)), ir.text[slice(*pointer)]),
            _opaque(type, ir.text[slice(*rest.span("value"))]),
        )
        detail = spell_ordering(rest["order"], scope) + (rest["align"] or "")
        result = ir.text[slice(*head.span("result"))]
        update = Suffixed(type, result, head["opname"], operands, detail)
        edits.append(((head.start(), rest.end()), _rewritten(b, target, update)))
    return ir.edited(edits)


def _opaque(type: t.Type, text: str) -> Value:
    value = Value()
    value.type, value.ref = type, text
    return value


def _rewritten(b: Builder, target: Target, update: Suffixed) -> str:
    """The new instructions, on one line and without the builder's attribute group."""
    b.code = []
    token = current_vendor.set(NVPTX)
    try:
        respell_update(b, target, update)
    finally:
        current_vendor.reset(token)
    for instruction in b.code:
        if isinstance(instruction, Call):
            instruction.attributes = " nounwind"
    return " ".join([instruction.text().removeprefix(" = ") for instruction in b.code])
