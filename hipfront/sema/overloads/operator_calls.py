"""Operators whose operands are classes or enums: overloads, and the built-in ones they compete with."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import product
from typing import Final

from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema, error_between
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import calls, conversions, operators, three_way
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads, ranking
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Decl, Function, Record, enclosing
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Rewrite
from hipfront.tree.spelling import quoted
from hipfront.tree.types import EnumType, PointerType, RecordType, Type

_MEMBERS_ONLY: Final = frozenset(("=", "[]", "->", "()"))
_BUILT_IN_FOR_CLASSES: Final = frozenset((",", "&"))
_REWRITTEN_AS: Final = {"==": "==", "!=": "==", **dict.fromkeys(("<", ">", "<=", ">=", "<=>"), "<=>")}
_TAKE_BOOL: Final = frozenset(("!", "&&", "||"))


def _member_operators(s: Sema, object: Expr, name: str) -> Sequence[Decl]:
    if not isinstance(object.type, RecordType) or not conversions.is_complete(s, object.type, object.at):
        return ()
    if name == "operator=":
        special_members.declare_implicit(s, object.type.record)
    return lookup.member(object.type.record, name)


def _free_operators(s: Sema, name: str, operands: Sequence[Expr]) -> list[Decl]:
    for operand in operands:
        conversions.is_complete(s, operand.type, operand.at)  # instantiating a class declares its friends
    if name not in s.operator_names:
        return []
    lookup.read_operators(s, name)
    scope = s.scope
    s.scope = lookup.nearest_namespace(s.context) if _hidden_by_member(s, name) else scope
    try:
        visible = lookup.is_declared(s, name)
    finally:
        s.scope = scope
    return list(dict.fromkeys([*visible, *lookup.argument_dependent(s, name, operands)]))


def _hidden_by_member(s: Sema, name: str) -> bool:
    found = lookup.is_declared(s, name)
    return bool(found) and isinstance(found[0].parent, Record)


def _add_overloads(
    s: Sema, candidates: overloads.Candidates, operator: str, operands: Sequence[Expr], rewritten: Rewrite
) -> None:
    name = "operator" + operator
    added = [
        candidates.add(decl, operands[1:], operands[0]) for decl in _member_operators(s, operands[0], name)
    ]
    for candidate in added:
        # The object is an operand like any other here, to be compared with a free function's first.
        candidate.sequences.insert(0, candidate.object_sequence or ranking.Sequence(conversions.EXACT, None))
        candidate.object_sequence = None
    if operator not in _MEMBERS_ONLY:
        added += [candidates.add(decl, operands) for decl in _free_operators(s, name, operands)]
    for candidate in added:
        candidate.rewritten = rewritten
        if rewritten is Rewrite.REVERSED:
            candidate.sequences.reverse()


def scalar_results(s: Sema, operand: Expr) -> list[Type]:
    """The types other than classes that an operand has, or converts to implicitly."""
    if not isinstance(operand.type, RecordType):
        return [operand.type]
    results = []
    for function in overloads.conversion_functions(s, operand.type.record, operand.at):
        if isinstance(function, Function) and not function.is_explicit:
            instantiation.require_result(s, function, operand.at)
            if not isinstance(t.without_reference(function.type.result), RecordType):
                results.append(function.type.result)
    return results


def as_scalar(s: Sema, operand: Expr) -> Expr:
    """A class object, converted to the only scalar type that it converts to."""
    types = {t.decayed(t.without_reference(type)) for type in scalar_results(s, operand)}
    if not isinstance(operand.type, RecordType) or len(types) != 1:
        return operand
    return initialization.convert(s, operand, types.pop())


def _build_builtin(s: Sema, at: Token, operator: str, operands: Sequence[Expr]) -> Expr:
    if len(operands) == 1 or operator in ("++", "--"):
        return operators.builtin_unary(s, at, operands[0], postfix=len(operands) == 2)
    return operators.builtin_binary(s, at, operator, *operands)


def _operand_types(s: Sema, operator: str, operands: Sequence[Expr], index: int) -> list[Type]:
    operand = operands[index]
    if operator in _TAKE_BOOL:
        return [t.BOOL]
    types = scalar_results(s, operand)
    if index == 0 and (operator in operators.ASSIGNMENTS or operator in ("++", "--")):
        return [t.reference_to(operand.type)] if types == [operand.type] else types
    if not types and len(operands) == 2 and isinstance(operand.type, RecordType):
        types = [type for type in scalar_results(s, operands[1 - index]) if type is not operand.type]
    values = [t.decayed(t.without_reference(type)) for type in types]
    compares_enums = operator in _REWRITTEN_AS and len({other.type.unqualified for other in operands}) == 1
    return list(dict.fromkeys(values if compares_enums else map(conversions.promoted_type, values)))


def _add_builtins(
    s: Sema, candidates: overloads.Candidates, at: Token, operator: str, operands: Sequence[Expr]
) -> None:
    """The language defines a candidate for every type; only those that the operands have can win."""
    for types in product(*[_operand_types(s, operator, operands, index) for index in range(len(operands))]):
        if len({isinstance(t.without_reference(type), t.VectorType) for type in types}) > 1:
            continue  # only a pair of vectors makes a candidate
        if any(
            c.function
            and not c.function.template
            and not c.function.record
            and c.function.type.parameters == types
            for c in candidates.all
        ):
            continue  # the program's own operator for an enum replaces the built-in one
        candidate = overloads.Candidate(None, None)
        candidate.operand_types = types
        stand_ins = []
        for operand, type in zip(operands, types, strict=True):
            stand_ins.append(
                overloads.stand_in(type, at) if isinstance(operand.type, RecordType) else operand
            )
            sequence = ranking.implicit(s, operand, type)
            if (
                not sequence
                and operator in _TAKE_BOOL
                and overloads.conversion_candidates(s, operand, type, True).viable()
            ):
                sequence = ranking.Sequence(conversions.USER, type)
            if sequence:
                candidate.sequences.append(sequence)
        try:
            _build_builtin(s, at, operator, stand_ins)
        except SourceError:
            continue
        if len(candidate.sequences) == len(operands):
            candidates.all.append(candidate)


def _no_operator(candidates: overloads.Candidates, operator: str, operands: Sequence[Expr]) -> SourceError:
    types = " and ".join(quoted(operand.type) for operand in operands)
    none = f"invalid operands to {'binary' if len(operands) == 2 else 'unary'} expression ({types})"
    if operator in _MEMBERS_ONLY or operator in operators.ASSIGNMENTS:
        none = f"no viable overloaded '{operator}' for operands {types}"
    return candidates.failure(
        none, f"use of overloaded operator '{operator}' is ambiguous (with operand types {types})"
    )


def _add_rewritten(s: Sema, candidates: overloads.Candidates, operator: str, operands: list[Expr]) -> None:
    primary = _REWRITTEN_AS[operator]
    if primary != operator:
        _add_overloads(s, candidates, primary, operands, Rewrite.FORWARD)
    _add_overloads(s, candidates, primary, operands[::-1], Rewrite.REVERSED)


def _call_rewritten(
    s: Sema, at: Token, operator: str, best: overloads.Candidate, operands: list[Expr]
) -> Expr:
    assert best.function
    order = -1 if best.rewritten is Rewrite.REVERSED else 1
    result = _call(s, best.function, operands[::order], at)
    if _REWRITTEN_AS[operator] == "<=>":
        pair = [result, three_way.zero(at)][::order]
        return overloaded(s, at, operator, pair, may_rewrite=False) or _build_builtin(s, at, operator, pair)
    if operator == "==":
        return result
    return x.Cast(t.BOOL, x.NOOP, x.Unary(t.BOOL, at, "!", initialization.to_bool(s, result)))


def rewritten(s: Sema, at: Token, operator: str, operands: list[Expr]) -> Expr:
    """A comparison by way of `==` or `<=>` alone, which is what a defaulted `<` or `!=` does."""
    candidates = overloads.Candidates(s, at)
    _add_rewritten(s, candidates, operator, operands)
    if not (best := candidates.best()):
        raise _no_operator(candidates, operator, operands)
    return _call_rewritten(s, at, operator, best, operands)


def has_three_way(s: Sema, at: Token, operands: list[Expr]) -> bool:
    """Whether any `<=>` is viable, even one that is deleted or ambiguous."""
    if not isinstance(operands[0].type, RecordType):
        return True
    candidates = overloads.Candidates(s, at)
    _add_overloads(s, candidates, "<=>", operands, Rewrite.NONE)
    _add_builtins(s, candidates, at, "<=>", operands)
    return bool(candidates.viable())


def _choose(
    s: Sema, at: Token, operator: str, operands: list[Expr], may_rewrite: bool
) -> overloads.Candidate | None:
    """None if the built-in operator applies to the operands as they are."""
    candidates = overloads.Candidates(s, at)
    subject: list[Hashable] = [operator, may_rewrite]
    if operator not in _MEMBERS_ONLY:  # what lookup sees from here
        subject += [s.cursor.pos, any(operand.is_type_dependent for operand in operands)]
    if not (s.function and s.function.function.is_defaulted) and candidates.recall(subject, operands):
        return candidates.best()
    _add_overloads(s, candidates, operator, operands, Rewrite.NONE)
    if may_rewrite and operator in _REWRITTEN_AS and s.options.standard >= 20:
        _add_rewritten(s, candidates, operator, operands)
    has_class = any(isinstance(operand.type, RecordType) for operand in operands)
    if not candidates.viable() and (
        not has_class or (operator in _BUILT_IN_FOR_CLASSES and (operator == ",") == (len(operands) == 2))
    ):
        return None
    if operator not in ("=", ","):
        _add_builtins(s, candidates, at, operator, operands)
    if not (best := candidates.best()):
        raise _no_operator(candidates, operator, operands)
    return best


def _is_chosen_again(s: Sema, operator: str, operands: Sequence[Expr]) -> bool:
    """Where a template has a built-in operator, Clang looks for overloads again in each instance."""
    return (
        "operator" + operator in s.operator_names
        and not any(operand.is_type_dependent for operand in operands)
        and instantiation.in_instance(s)
        and _sees_all_operators(s)
    )


def _sees_all_operators(s: Sema) -> bool:
    """Clang instantiates a constexpr function where it is used, and others at the end of the file."""
    link = s.instantiation
    while link and isinstance(link.entity, Function) and link.entity.is_constexpr:
        if link.entity.declared_result and not link.outer:
            return True  # so do we, if its type is deduced, and nothing later has been declared yet
        link = link.outer
    if link:
        return True
    # A friend that a class template defines has no link of its own.
    return any(
        isinstance(d, Function) and d.lexical_record and not d.is_constexpr for d in enclosing(s.context)
    )


def overloaded(
    s: Sema, at: Token, operator: str, operands: list[Expr], may_rewrite: bool = True
) -> Expr | None:
    """None if the built-in operator applies to the operands as they are."""
    first, last = operands[0].type, operands[-1].type
    has_class = isinstance(first, RecordType) or isinstance(last, RecordType)
    if not has_class and not (
        s.operator_names and (isinstance(first, EnumType) or isinstance(last, EnumType))
    ):
        return None
    if operator == "=":
        if not isinstance(first, RecordType):
            return None
        if first.record.copies_plainly and last.unqualified is first and first.record.is_complete:
            object, source = (conversions.materialized(s, operand) for operand in operands)
            return x.Assign(
                first, at, "=", object, initialization.requalified(source, first.qualified(t.CONST))
            )
    best = _choose(s, at, operator, operands, may_rewrite)
    if not (best and best.function) and _is_chosen_again(s, operator, operands):
        operands[0].is_type_dependent = True
        best = _choose(s, at, operator, operands, may_rewrite)
    if not best:
        return None
    if not best.function:
        converted = [
            initialization.convert(s, operand, type, explicit=operator in _TAKE_BOOL)
            if isinstance(operand.type, RecordType)
            else operand
            for operand, type in zip(operands, best.operand_types, strict=True)
        ]
        return _build_builtin(s, at, operator, converted)
    if best.rewritten:
        return _call_rewritten(s, at, operator, best, operands)
    result = _call(s, best.function, operands, at)
    call = result.operand if isinstance(result, x.Temporary) else result
    if isinstance(call, x.Call):
        call.right_to_left = operator in operators.ASSIGNMENTS
    return result


def _call(s: Sema, function: Function, operands: list[Expr], at: Token) -> Expr:
    if isinstance(function.parent, Record):
        return calls.build(s, function, operands[0], operands[1:], at)
    return calls.build(s, function, None, operands, at)


def arrow(s: Sema, object: Expr, at: Token) -> Expr:
    found = _member_operators(s, object, "operator->")
    if not found:
        message = f"member reference type {quoted(object.type)} is not a pointer; did you mean to use '.'?"
        raise error_between(at, [object], message)
    functions = x.Overloads(at, "operator->", found)
    functions.object = object
    return calls.call_overloads(s, functions, [])


def call_object(s: Sema, object: Expr, arguments: list[Expr], at: Token) -> Expr:
    found = _member_operators(s, object, "operator()")
    if not found:
        pointer = as_scalar(s, object)
        if isinstance(pointer.type, PointerType):
            return calls.call(s, pointer, arguments, at)
        raise error_between(
            x.first_token(object), [object], f"type {quoted(object.type)} does not provide a call operator"
        )
    candidates = overloads.Candidates(s, x.first_token(object))
    if not candidates.recall_call(found, arguments, object, None):
        for decl in found:
            candidates.add(decl, arguments, object)
    if not (best := candidates.best()):
        subject = f"call to object of type {quoted(object.type)}"
        raise candidates.failure(f"no matching function for {subject}", f"{subject} is ambiguous")
    assert best.function
    return calls.build(s, best.function, object, arguments, candidates.at)
