"""The checks that follow from an operation's definition."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final

from hipfront.ir.types import Type
from hipfront.source.spelling import nearest
from hipfront.tools.errors import InputError, InputWarning
from hipfront.tools.mlir.attributes import Attribute
from hipfront.tools.mlir.constraints import Kind, TypeRule
from hipfront.tools.mlir.operations import SEGMENTS, Operation
from hipfront.tools.mlir.syntax import groups_of_one_type
from hipfront.tools.mlir.types import spell

_FULLY_DEFINED: Final = ("nvvm.tcgen05.", "nvvm.tensormap.", "nvvm.cp.", "nvvm.read.")
_TRANSLATED_DIALECTS: Final = ("llvm", "nvvm", "rocdl", "dlti")


def convert_attributes(
    op: Operation,
    written: Mapping[str, Attribute],
    kinds: Mapping[str, Kind],
    warnings: list[InputError] | None = None,
) -> dict[str, Any]:
    """Each attribute's meaning. As in MLIR, those of dialects that are not translated are dropped.

    `warnings` is given where `kinds` has all that MLIR knows, which ignores any other.
    """
    converted = {}
    for name, attribute in written.items():
        kind = kinds.get(name + "!") or (None if name.endswith("!") else kinds.get(name))
        if kind:
            converted[name] = kind.convert(attribute)
            if converted[name] is None:
                raise op.error(f"attribute '{name}' failed to satisfy constraint: {kind.description}")
        elif name != SEGMENTS and ("." not in name or name.partition(".")[0] in _TRANSLATED_DIALECTS):
            meant = "." not in name and nearest(name, [known.rstrip("!") for known in kinds])
            hint = f"; did you mean '{meant}'?" if meant else ""
            if warnings is None:
                raise op.error(f"attribute '{name}' is not supported{hint}")
            warnings.append(
                InputWarning(op.at, f"'{op.name}' op has no attribute '{name}', so it is ignored{hint}")
            )
    for name in kinds:
        if name[-1] == "!" and name[:-1] not in converted:
            raise op.error(f"requires attribute '{name[:-1]}'")
    return converted


def verify(op: Operation, warnings: list[InputError]) -> None:
    """Checks an operation against its definition. Its operands must have been looked up."""
    definition, knows_all = op.definition, op.name.startswith(_FULLY_DEFINED)
    op.attributes = convert_attributes(op, op.written, definition.attributes, warnings if knows_all else None)
    operand_types = {group: [value.type for value in values] for group, values in op.operands.items()}
    _verify_types(op, "operand", definition.operands, operand_types)
    _verify_types(op, "result", definition.results, op.result_types)
    for groups in groups_of_one_type(definition):
        types = {type for group in groups for type in operand_types.get(group) or op.result_types[group]}
        if len(types) > 1 and len(groups) == len(op.operands) + len(op.results):
            raise op.error("requires the same type for all operands and results")
        if len(types) > 1:
            raise op.error(f"failed to verify that all of {{{', '.join(groups)}}} have same type")
    if op.successors and not definition.is_terminator:
        raise op.error(f"requires 0 successors but found {len(op.successors)}")


def _verify_types(
    op: Operation, what: str, rules: Mapping[str, TypeRule], groups: Mapping[str, Sequence[Type | None]]
) -> None:
    index = 0
    for (name, rule), types in zip(rules.items(), groups.values(), strict=True):
        for type in types:
            if type and not rule.test(type):
                description = ("variadic of " if name.endswith("*") else "") + rule.description
                raise op.error(f"{what} #{index} must be {description}, but got '{spell(type)}'")
            index += 1
