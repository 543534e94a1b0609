"""The LLVM dialect's terminators."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Final

from hipfront.ir import constants as ir
from hipfront.ir.instructions import Terminator
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.types import I32, VOID, IntType
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir.attributes import Dense, DenseArray
from hipfront.tools.mlir.operations import Definition, Operation
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.syntax import read_successor

if TYPE_CHECKING:
    from hipfront.tools.mlir.body import BodyTranslator


def _expect_successors(op: Operation, count: int) -> None:
    if len(op.successors) != count:
        noun = "successor" if count == 1 else "successors"
        raise op.error(f"requires {count} {noun} but found {len(op.successors)}")


def _weigh(body: BodyTranslator, op: Operation, terminator: Terminator) -> None:
    if weights := op.attributes.get("branch_weights"):
        if len(weights) != len(op.successors):
            counts = f"{len(weights)} vs {len(op.successors)}"
            raise op.error(f"expects number of branch weights to match number of successors: {counts}")
        node = body.unit.module.node("branch_weights", *map(ir.i32, weights))
        terminator.attach(MetadataKind.PROF, node)


def _branch(body: BodyTranslator, op: Operation) -> None:
    _expect_successors(op, 1)
    body.builder.branch(body.edge(op, 0, op.operands["destOperands"]))


def _branch_if(body: BodyTranslator, op: Operation) -> None:
    _expect_successors(op, 2)
    then, otherwise = body.edge(op, 0, op.operands["true"]), body.edge(op, 1, op.operands["false"])
    _weigh(body, op, body.builder.branch_if(op["condition"], then, otherwise))


def _read_cases(r: MLIRReader, op: Operation) -> None:
    values: list[int | float] = []
    sizes: list[int | float] = []

    def read_case(r: MLIRReader) -> None:
        before = len(op.uses["cases"])
        values.append(r.integer())
        r.expect(":")
        read_successor(r, op, "cases")
        sizes.append(len(op.uses["cases"]) - before)

    r.enclosed("[", read_case)
    op.written["case_values"] = Dense(values, len(values), op.uses["value"][0].stated or I32)
    op.written["case_operand_segments"] = DenseArray(sizes, I32)


def _switch(body: BodyTranslator, op: Operation) -> None:
    value, sizes = op["value"], op.attributes["case_operand_segments"]
    assert isinstance(value.type, IntType)
    cases = op.attributes.get("case_values", Dense([], 0, value.type))
    if not isinstance(cases, Dense) or cases.element is not value.type:
        raise op.error("expects case value type to match condition value type")
    _expect_successors(op, 1 + len(sizes))
    if len(cases.values) != len(sizes) or cases.count != len(sizes):
        raise op.error("expects number of case values to match number of case destinations")
    if min(sizes, default=0) < 0 or sum(sizes) != len(op.operands["cases"]):
        raise op.error("expects 'case_operand_segments' to add up to the number of case operands")
    switch = body.builder.switch(value, body.edge(op, 0, op.operands["default"]))
    passed, seen = iter(op.operands["cases"]), set()
    for index, (number, size) in enumerate(zip(cases.values, sizes, strict=True), 1):
        case = ir.Int(value.type, int(number))
        if number not in (case.value, case.signed) or case.value in seen:
            raise op.error(f"has a case value that is repeated or out of range: {number}")
        seen.add(case.value)
        switch.add_arm(case, body.edge(op, index, list(islice(passed, size))))
    _weigh(body, op, switch)


def _return(body: BodyTranslator, op: Operation) -> None:
    _expect_successors(op, 0)
    value, wanted = next(iter(op.operands["arg"]), None), body.function.result
    if (value.type if value else VOID) is not wanted:
        problem = "expected no operands" if wanted is VOID else "expected 1 operand"
        error = op.error("mismatching result types" if value and wanted is not VOID else problem)
        raise error.note(body.owner.at, "when returning from function")
    body.builder.ret(value)


def _unreachable(body: BodyTranslator, op: Operation) -> None:
    _expect_successors(op, 0)
    body.builder.unreachable()


_WEIGHTS: Final = {"branch_weights": c.I32_ARRAY}
DEFINITIONS: Final = {
    "llvm.br": Definition(
        ["^destOperands attributes"], _branch, {"destOperands*": c.ANY}, is_terminator=True
    ),
    "llvm.cond_br": Definition(
        ["%condition { weights ( $branch_weights ) } , ^true , ^false attributes"],
        _branch_if,
        {"condition": c.I1, "true*": c.ANY, "false*": c.ANY},
        attributes=_WEIGHTS,
        is_terminator=True,
    ),
    "llvm.switch": Definition(
        ["%value : :value , ^default", _read_cases, "attributes"],
        _switch,
        {"value": c.INTEGER, "default*": c.ANY, "cases*": c.ANY},
        attributes={"case_values": c.WHATEVER, "case_operand_segments!": c.I32_ARRAY, **_WEIGHTS},
        is_terminator=True,
    ),
    "llvm.return": Definition(["attributes { %arg : :arg }"], _return, {"arg?": c.ANY}, is_terminator=True),
    "llvm.unreachable": Definition(["attributes"], _unreachable, is_terminator=True),
}
