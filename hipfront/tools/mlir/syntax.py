"""Reading an operation's custom syntax from the description in its definition.

A description is words with spaces between them, and functions for what the words cannot say.

    %name       the operands of a group
    $name       an attribute
    +name       nothing, but a unit attribute is set
    :a,b        one type for these groups of operands or results; for a variadic group, one for each
    ^name       a successor, whose operands join this group
    attributes  an optional dictionary
    signature   (operand types) -> result types
    { ... }     optional, and present if its first part is

Any other word stands for itself.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, TypeAlias

from hipfront.ir.types import Type
from hipfront.tools.errors import InputError
from hipfront.tools.mlir.attributes import read_dictionary
from hipfront.tools.mlir.constraints import Kind
from hipfront.tools.mlir.operations import Definition, Operation, Step, ValueUse
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.types import read_pointer, read_signature, read_type

Part: TypeAlias = "str | Step | list[Part]"


def read_custom(r: MLIRReader, op: Operation) -> None:
    _read_parts(r, op, _parts(op.definition))
    for group, rule in op.definition.operands.items():
        for use in op.uses[group.rstrip("?*")]:
            use.stated = use.stated or rule.only


@cache
def _parts(definition: Definition) -> list[Part]:
    def group(words: Iterator[str | Step]) -> list[Part]:
        return [group(words) if word == "{" else word for word in iter(lambda: next(words, "}"), "}")]

    pieces = ([piece] if callable(piece) else piece.split() for piece in definition.syntax)
    return group(word for piece in pieces for word in piece)


@cache
def groups_of_one_type(definition: Definition) -> list[list[str]]:
    """Where the custom syntax gives one type for several groups, the generic syntax must agree."""
    words = [part for part in _parts(definition) if isinstance(part, str)]
    return [word[1:].split(",") for word in words if word[0] == ":" and "," in word]


def _read_parts(r: MLIRReader, op: Operation, parts: Sequence[Part]) -> None:
    for part in parts:
        if isinstance(part, list):
            if _is_present(r, op, part[0]):
                _read_parts(r, op, part)
        elif callable(part):
            part(r, op)
        elif len(part) > 1 and (read := _BY_SIGIL.get(part[0])):
            read(r, op, part[1:])
        elif part == "attributes":
            read_attributes(r, op)
        elif part == "signature":
            at = r.at
            state_signature(at, op, *read_signature(r))
        else:
            r.expect(part)


def _is_present(r: MLIRReader, op: Operation, first: Part) -> bool:
    assert isinstance(first, str)
    if first[0] == "$":
        return r.token in _kind(op, first[1:]).first_words
    return r.is_at("%") if first[0] == "%" else r.token == first


def _kind(op: Operation, name: str) -> Kind:
    return op.definition.attributes.get(name) or op.definition.attributes[name + "!"]


def read_attributes(r: MLIRReader, op: Operation) -> None:
    if r.token == "{":
        read_dictionary(r, op.written)


def read_use(r: MLIRReader) -> ValueUse:
    if not r.is_at("%"):
        raise r.error("expected SSA operand")
    at = r.at
    return ValueUse(r.take().removesuffix("#0"), at)


def read_label(r: MLIRReader) -> ValueUse:
    if not r.is_at("^"):
        raise r.error("expected block name")
    at = r.at
    return ValueUse(r.take(), at)


def _read_operands(r: MLIRReader, op: Operation, group: str) -> None:
    if group + "*" not in op.definition.operands:
        op.uses[group].append(read_use(r))
    elif r.is_at("%"):
        op.uses[group] += r.separated(read_use)


def _read_attribute(r: MLIRReader, op: Operation, name: str) -> None:
    op.written[name] = _kind(op, name).read(r)


def _set_unit(r: MLIRReader, op: Operation, name: str) -> None:
    op.written[name] = True


def _read_types(r: MLIRReader, op: Operation, groups: str) -> None:
    if groups + "*" in op.definition.operands:
        at = r.at
        state_types(at, op.uses[groups], r.separated(read_type))
        return
    # MLIR drops `!llvm.ptr` where the type can be nothing else.
    type = read_pointer(r, r.at) if r.token == "<" else read_type(r)
    for group in groups.split(","):
        if group in op.result_types:
            op.result_types[group] = [type]
        for use in op.uses.get(group, ()):
            use.stated = type


def read_successor(r: MLIRReader, op: Operation, group: str) -> None:
    op.successors.append(read_label(r))
    if r.accept("(") and not r.accept(")"):
        uses = r.separated(read_use)
        r.expect(":")
        at = r.at
        state_types(at, uses, r.separated(read_type))
        r.expect(")")
        op.uses[group] += uses


def state_types(at: int, uses: Sequence[ValueUse], types: Sequence[Type]) -> None:
    if len(uses) != len(types):
        raise InputError(
            at, f"number of operands and types do not match: got {len(uses)} operands and {len(types)} types"
        )
    for use, type in zip(uses, types, strict=True):
        use.stated = type


def state_signature(at: int, op: Operation, operands: Sequence[Type], results: Sequence[Type]) -> None:
    state_types(at, [use for uses in op.uses.values() for use in uses], operands)
    state_results(op, results)


def state_results(op: Operation, types: Sequence[Type]) -> None:
    sizes = group_sizes(op, "result", list(op.definition.results), len(types))
    remaining = iter(types)
    for group, size in zip(op.result_types, sizes, strict=True):
        op.result_types[group] = [next(remaining) for _ in range(size)]


def group_sizes(op: Operation, what: str, groups: Sequence[str], count: int) -> list[int]:
    """How `count` things divide among groups, of which at most one varies in size."""
    marks = [group[-1] for group in groups if group[-1] in "?*"]
    fixed = len(groups) - len(marks)
    if count < fixed or (count > len(groups) and marks != ["*"]):
        more = {"?": f" or {fixed + 1}", "*": " or more"}[marks[0]] if marks else ""
        noun = f"{what}s" if fixed != 1 or more else what
        raise op.error(f"expected {fixed}{more} {noun}, but found {count}")
    return [count - fixed if group[-1] in "?*" else 1 for group in groups]


_BY_SIGIL: Final = {
    "%": _read_operands,
    "$": _read_attribute,
    "+": _set_unit,
    ":": _read_types,
    "^": read_successor,
}
