"""From MLIR's text to LLVM's."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from hipfront.backend import isolation
from hipfront.ir.types import StructType, quote
from hipfront.tools import in_worker
from hipfront.tools.complaints import explain
from hipfront.tools.errors import InputError
from hipfront.tools.ir_text import IRText
from hipfront.tools.llvm22_text import respell_text
from hipfront.tools.mlir import symbols
from hipfront.tools.mlir.dialects import find_definition
from hipfront.tools.mlir.operations import Operation
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.regions import read_top_level
from hipfront.tools.mlir.unit import DISGUISE, MODULE_NAME, ModuleTranslator
from hipfront.tools.mlir.verification import convert_attributes


def translate(text: str, start: int, end: int) -> tuple[str, list[InputError]]:
    """The IR of a part of the text. As in MLIR, each function or global gives its first error."""
    try:
        reader = MLIRReader(text, start, end, find_definition)
        unit = ModuleTranslator(reader)
        operations = _module_contents(unit, read_top_level(reader).blocks[0].operations)
        errors = _for_each(symbols.declare, unit, operations) or _for_each(symbols.define, unit, operations)
        if errors:
            return "", errors + unit.warnings
        named = [type for type in reader.types.values() if isinstance(type, StructType) and type.name]
        unit.module.context.identified_types.update({type.name: type for type in named})
        return _printed_by_llvm(unit), unit.warnings
    except InputError as error:
        return "", [error]


def _module_contents(unit: ModuleTranslator, operations: Sequence[Operation]) -> Sequence[Operation]:
    if len(operations) != 1 or operations[0].definition is not symbols.MODULE:
        return operations
    op = operations[0]
    if len(op.region.blocks) > 1:
        raise op.error("expects region #0 to have 0 or 1 blocks")
    attributes = convert_attributes(op, op.written, op.definition.attributes)
    unit.at = op.at
    unit.module.triple = quote(attributes.get("llvm.target_triple", ""))[1:-1]
    unit.module.data_layout = quote(attributes.get("llvm.data_layout", ""))[1:-1]
    return [inner for block in op.region.blocks for inner in block.operations]


def _for_each(
    step: Callable[[ModuleTranslator, Operation], None], unit: ModuleTranslator, ops: Sequence[Operation]
) -> list[InputError]:
    errors = []
    for op in ops:
        try:
            step(unit, op)
        except InputError as error:
            errors.append(error)
    return errors


def _printed_by_llvm(unit: ModuleTranslator) -> str:
    """LLVM verifies the module, and fills in alignments and the attributes of intrinsics."""
    text = repr(unit.module)
    ir = respell_text(IRText(text))
    outcome = isolation.call(
        in_worker.reprint, in_worker.Input(ir.text, MODULE_NAME, ""), unit.newer_intrinsics
    )
    if isinstance(outcome, str):
        return outcome.replace(DISGUISE + "(", "(")
    error = explain(outcome, ir)
    if error.at is None:
        raise InputError(unit.at, error.message)
    line = text.split("\n")[ir.text.count("\n", 0, error.at)]
    function = ir.function_at(error.at)
    symbol = re.search(r'@("[^"]*"|[-\w$.]+)', line)
    raise InputError(
        unit.origin(function.name if function else symbol[0] if symbol else "", line), error.message
    )
