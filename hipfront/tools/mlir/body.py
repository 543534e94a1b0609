"""Verifying and building the blocks of a function, or of a global's initialiser, in one walk."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.ir import instructions
from hipfront.ir.builder import Builder
from hipfront.ir.instructions import PhiInst, jump
from hipfront.ir.module import Function
from hipfront.ir.operations import read_flags
from hipfront.ir.types import VOID
from hipfront.ir.values import Constant, Value
from hipfront.tools.errors import InputError
from hipfront.tools.mlir.constants import check_size
from hipfront.tools.mlir.dominance import Dominance
from hipfront.tools.mlir.operations import MLIRBlock, Operation, ValueUse
from hipfront.tools.mlir.types import is_value_type, spell
from hipfront.tools.mlir.unit import ModuleTranslator
from hipfront.tools.mlir.verification import verify


class BodyTranslator:
    """Blocks are built in the order of dominance, so that each operand is built before its use."""

    def __init__(self, unit: ModuleTranslator, owner: Operation, function: Function) -> None:
        self.unit = unit
        self.owner = owner
        self.function = function
        self.builder = Builder(function)
        self._region = region = owner.region
        self._blocks = {block: instructions.Block("") for block in region.blocks}
        self._block = region.blocks[0]
        self._dominance = Dominance(self._block, {block: self._successors(block) for block in region.blocks})
        self._edges: list[tuple[int, instructions.Block, MLIRBlock, Sequence[Value]]] = []
        self._passed: set[MLIRBlock] = set()  # the targets of the terminator being built
        function.blocks = list(self._blocks.values())

    def build(self) -> None:
        entry, *others = self._region.blocks
        for value, argument in zip(entry.arguments, self.function.args, strict=True):
            value.built = argument
        for block in others:
            self.builder.position_at(self._blocks[block])
            for value in block.arguments:
                if value.type is None or not is_value_type(value.type):
                    raise InputError(value.at, "block argument does not have an LLVM type")
                value.built = self.builder.phi(value.type)
        for block in [*self._dominance.order, *(b for b in others if not self._dominance.reaches(b))]:
            self._block, self._passed = block, set()
            self.builder.position_at(self._blocks[block])
            for op in block.operations:
                self._build(op)
        self._fill_phis()
        self._number_values()

    def _successors(self, block: MLIRBlock) -> list[MLIRBlock]:
        if not block.operations:
            raise self.owner.plain_error("empty block: expect at least a terminator")
        *inner, last = block.operations
        for op in inner:
            if op.definition.is_terminator:
                raise op.error("must be the last operation in the parent block")
        if not last.definition.is_terminator:
            raise last.plain_error(f"block with no terminator, has '{last.name}'")
        return [self._target(label) for label in last.successors]

    def _target(self, label: ValueUse) -> MLIRBlock:
        block = self._region.labels.get(label.name)
        if block is None:
            raise InputError(label.at, "reference to an undefined block")
        if block is self._region.blocks[0]:
            raise self.owner.plain_error("entry block of region may not have predecessors")
        return block

    def _build(self, op: Operation) -> None:
        index = 0
        for group, uses in op.uses.items():
            op.operands[group] = [self._operand(op, index + place, use) for place, use in enumerate(uses)]
            index += len(uses)
        verify(op, self.unit.warnings)
        self.builder.math_flags = read_flags(op.attributes.get("fastmathFlags", "").split())
        code = self.builder.code
        first = len(code)
        built = op.definition.build(self, op)
        self.unit.origins.update(dict.fromkeys(code[first:], op.at))
        values = [] if not op.results or built is None else [built] if isinstance(built, Value) else built
        for result, value in zip(op.results, values, strict=True):
            if result.type and result.type is not value.type:
                stated = f"return type(s) of operation '{spell(result.type)}'"
                raise op.error(f"inferred type(s) '{spell(value.type)}' are incompatible with {stated}")
            if op.operands and isinstance(value, Constant):
                check_size(op, len(value.ref))
            result.type, result.built = value.type, value

    def _operand(self, op: Operation, index: int, use: ValueUse) -> Value:
        value = self._region.values.get(use.name)
        if value is None:
            raise InputError(use.at, "use of undeclared SSA value name")
        if use.stated and value.type and use.stated is not value.type:
            types = f"'{spell(use.stated)}' vs '{spell(value.type)}'"
            error = InputError(
                use.at, f"use of value '{use.name}' expects different type than prior uses: {types}"
            )
            raise error.note(value.at, "prior use here")
        if value.built is None or not self._dominance.dominates(value.block, self._block):
            place = "the same block" if value.block is self._block else "the same region"
            error = op.plain_error(f"operand #{index} does not dominate this use")
            raise error.note(value.at, f"operand defined here (op in {place})")
        return value.built

    def edge(self, op: Operation, index: int, values: Sequence[Value]) -> instructions.Block:
        """Where to branch for a successor. A phi has one value for a block, so a second edge gets its own."""
        label = op.successors[index]
        target = self._target(label)
        if len(values) != len(target.arguments):
            has = f"has {len(values)} operands for successor #{index}"
            raise op.plain_error(f"branch {has}, but target block has {len(target.arguments)}")
        for place, (value, argument) in enumerate(zip(values, target.arguments, strict=True)):
            if value.type is not argument.type:
                raise op.plain_error(f"type mismatch for bb argument #{place} of successor #{index}")
        if values and target in self._passed:
            detour = instructions.Block("")
            detour.instructions.append(jump(self._blocks[target]))
            self.function.blocks.append(detour)
            self._edges.append((label.at, detour, target, values))
            return detour
        self._passed.add(target)
        self._edges.append((label.at, self._blocks[self._block], target, values))
        return self._blocks[target]

    def _fill_phis(self) -> None:
        """MLIR lists the last branch in the text first."""
        for _, source, target, values in sorted(self._edges, key=lambda edge: -edge[0]):
            for argument, value in zip(target.arguments, values, strict=True):
                assert isinstance(argument.built, PhiInst)
                argument.built.add_entry(value, source)

    def _number_values(self) -> None:
        """LLVM keeps a name, and MLIR gives none."""
        values: list[Value] = [*self.function.args]
        for block in self.function.blocks:
            values += [block, *(one for one in block.instructions if one.type is not VOID)]
        for number, value in enumerate(values):
            value.ref = f"%{number}"
