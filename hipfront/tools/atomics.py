"""Applies `ir/passes/llvm22_atomics.py` to IR text, so that PTX keeps an `atomicrmw`'s order and scope."""

from __future__ import annotations

import re
from typing import Final

from hipfront.ir import types as t
from hipfront.ir.attributes import NOUNWIND
from hipfront.ir.builder import Builder
from hipfront.ir.instructions import AtomicUpdateInst
from hipfront.ir.module import Function, Module
from hipfront.ir.operations import AtomicOp
from hipfront.ir.passes.llvm22_atomics import SCOPES, respell_update
from hipfront.ir.values import Value
from hipfront.target.atomics import Ordering
from hipfront.target.chips import Target
from hipfront.target.vendors import NVPTX
from hipfront.tools.errors import InputError
from hipfront.tools.ir_text import Edit, IRText

_UPDATE: Final = re.compile(
    r"""(?:(?<![-\w$.])(?P<result>%(?:[-\w$.]+|"[^"]*"))\s*=\s*|(?<![-\w$.%@!]))
    (?P<opname>atomicrmw(?P<volatile>\s+volatile)?\s+(?P<operation>\w+))\s+ptr\b(?:\s*addrspace\((?P<space>\d{1,7})\))?""",
    re.VERBOSE,
)
_REST: Final = re.compile(
    r"""\s*(?P<type><[^<>]*>|ptr\s+addrspace\((?P<space>\d{1,7})\)|\w{1,12}\b)\s*(?P<value>\S.*?)
    \s(?:syncscope\s*\(\s*"(?P<scope>[^"]*)"\s*\)\s*)?(?P<order>monotonic|acquire|release|acq_rel|seq_cst)\b
    (?:\s*,\s*align\s+(?P<align>[1-9]\d{0,10}))?(?:\s*,\s*![\w.]+\s+!\d+)*""",
    re.VERBOSE,
)
_TYPES: Final = {type.text: type for type in (t.I8, t.I16, t.I32, t.I64, t.PTR, *t.FLOAT_TYPES.values())}
_OPERATIONS: Final = frozenset(AtomicOp)
_WITHOUT_ATOM: Final = 16  # a size for any other type, which LLVM updates in a loop


def keep_orders(ir: IRText, target: Target | None, from_compiler: bool) -> IRText:
    """`target` is None where the rewrite cannot be used, which makes an error of what would be weakened.

    LLVM's tests write `monotonic` with no scope for a bare `atom`. From a compiler it means the system.
    """
    b = Builder(Function(Module("", "", "", NVPTX), "", t.VOID, []))
    b.prefix = "%.atomic.respelt."
    b.module.attribute_group((NOUNWIND,)).ref = NOUNWIND.text  # the text has no group of ours
    edits: list[Edit] = []
    heads = list(_UPDATE.finditer(ir.code))
    for head, limit in zip(heads, [one.start() for one in heads[1:]] + [len(ir.code)], strict=False):
        pointer, start = ir.first_item(head.end(), limit)
        rest = _REST.match(ir.code, start, limit)
        if not rest or head["operation"] not in _OPERATIONS:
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
        type = b.module.pointer(int(rest["space"])) if rest["space"] else type
        operands = (
            Value(b.module.pointer(int(head["space"] or 0)), ir.text[slice(*pointer)]),
            Value(type, ir.text[slice(*rest.span("value"))]),
        )
        result = ir.text[slice(*head.span("result"))]
        update = AtomicUpdateInst(result, AtomicOp(head["operation"]), *operands)
        update.order, update.sync_scope = Ordering(rest["order"]), scope
        update.volatile, update.align = bool(head["volatile"]), int(rest["align"]) if rest["align"] else None
        b.code = []
        respell_update(b, target, update)
        edits.append(((head.start(), rest.end()), " ".join(map(str, b.code))))
    return ir.edited(edits)
