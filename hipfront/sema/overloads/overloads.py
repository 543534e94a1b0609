"""Overload resolution, with HIP's preference among host and device functions.

Each function becomes a `Candidate`, with a conversion for each argument or the reason why it fails. The best
one converts no argument worse than any other does. The reasons become the notes of an error.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from enum import IntEnum
from typing import Final

from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema
from hipfront.sema.declarations import exceptions
from hipfront.sema.expressions import conversions
from hipfront.sema.host import identity
from hipfront.sema.names import lookup
from hipfront.sema.overloads import choices, ranking
from hipfront.sema.templates import constraints, deduction, instantiation, ordering, subsumption
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    CONVERSION,
    DEVICE,
    HOST,
    HOST_DEVICE,
    KERNEL,
    Decl,
    Function,
    Record,
    base_paths,
)
from hipfront.tree.expressions import LVALUE, PRVALUE, XVALUE, Braces, Expr, Overloads
from hipfront.tree.kinds import Category, Rewrite, TemplateKind
from hipfront.tree.spelling import counted, quoted
from hipfront.tree.templates import Argument, Template, key, placeholder_in, unknown_in
from hipfront.tree.types import FunctionType, RecordType, ReferenceType, Type, without_reference


class Preference(IntEnum):
    """How well a callee's side suits its caller's, the worst first."""

    NEVER = 0
    WRONG_SIDE = 1
    EITHER_SIDE = 2
    SAME_SIDE = 3


NEVER: Final = Preference.NEVER
WRONG_SIDE: Final = Preference.WRONG_SIDE
EITHER_SIDE: Final = Preference.EITHER_SIDE
SAME_SIDE: Final = Preference.SAME_SIDE
_MOST_CANDIDATE_NOTES: Final = 8


class Candidate:
    """`function` is None for a built-in operator."""

    failure = ""
    types: Sequence[Type] = ()  # for each {} in `failure`
    result: ranking.Sequence | None = None  # of a conversion function's result to the wanted type
    object_sequence: ranking.Sequence | None = None
    operand_types: Sequence[Type] = ()  # of a built-in operator
    arguments: Sequence[Expr] = ()
    rewritten = Rewrite.NONE

    def __init__(self, decl: Decl | None, function: Function | None) -> None:
        self.decl = decl
        self.function = function
        self.sequences: list[ranking.Sequence] = []

    def explanation(self) -> str:
        """Types are spelt only here, since few failures are ever shown."""
        return self.failure.format(*map(quoted, self.types)) if self.types else self.failure or "function"


def stand_in(type: Type, at: Token) -> Expr:
    """An expression like the call of a function that returns `type`."""
    expr = Expr()
    expr.type, expr.at, expr.category = without_reference(type), at, category_of(type)
    expr.is_type_dependent = True
    return expr


def category_of(result: Type) -> Category:
    if isinstance(result, ReferenceType):
        return XVALUE if result.rvalue and not isinstance(result.referee, FunctionType) else LVALUE
    return PRVALUE


def preference(s: Sema, callee: Function) -> Preference:
    caller = s.function.function.side if s.function else HOST_DEVICE
    if callee.side == HOST_DEVICE:
        return EITHER_SIDE
    if caller == HOST:
        return NEVER if callee.side == DEVICE else SAME_SIDE
    if callee.side == DEVICE:
        return SAME_SIDE
    return WRONG_SIDE if caller & HOST or s.unevaluated else NEVER


def side_name(function: Function) -> str:
    names = {
        HOST: "__host__",
        DEVICE: "__device__",
        HOST_DEVICE: "__host__ __device__",
        KERNEL: "__global__",
    }
    return names[function.side]


def required_count(function: Function) -> int:
    count = len(function.parameters)
    while count and function.parameters[count - 1].default:
        count -= 1
    return count


def arity_failure(least: int, most: int | None, given: int) -> str:
    if least <= given and (most is None or given <= most):
        return ""
    bound = "" if least == most else "at least " if given < least else "at most "
    wanted = least if given < least else most
    return (
        f"requires {bound}{counted(wanted or 0, 'argument')}, but {given} "
        f"{'was' if given == 1 else 'were'} provided"
    )


def exact_match(s: Sema, decls: Sequence[Decl], arguments: list[Expr]) -> Function | None:
    """A shortcut past overload resolution: a free function that takes these scalars just as they are.

    It beats any template, and any function that has to convert one of them.
    """
    match = None
    for decl in decls:
        if decl.invalid:
            return None
        if not isinstance(decl, Function):
            continue
        is_exact = len(decl.type.parameters) >= len(arguments)
        parameters = decl.type.parameters
        for index in range(min(len(parameters), len(arguments))):
            parameter, type = parameters[index], arguments[index].type.canonical.unqualified
            if not (parameter.is_scalar and type.is_scalar):
                is_exact = False
            elif parameter is not type:
                break
        else:
            if match or not is_exact:
                return None
            match = decl
    if not match or match.record or match.constraint or preference(s, match) <= WRONG_SIDE:
        return None
    return match if len(match.parameters) == len(arguments) else None


def _default_comes_later(s: Sema, function: Function, arguments: Sequence[Expr]) -> bool:
    """Argument-dependent lookup from a template's instance finds the later declaration."""
    missing = function.parameters[len(arguments) :]
    s.unsettled += bool(missing and missing[0].default_position)
    return (
        bool(missing)
        and missing[0].default_position > s.cursor.pos
        and not any(argument.is_type_dependent and not argument.type.shared for argument in arguments)
    )


class Candidates:
    def __init__(self, s: Sema, at: Token) -> None:
        self.s = s
        self.at = at
        self.all: list[Candidate] = []
        self._question: choices.Question | None = None
        self._unsettled = s.unsettled

    def recall(self, subject: list[Hashable], operands: list[Expr]) -> bool:
        """Whether the choice is known. If not, the caller adds the candidates, and it will be."""
        question = choices.question(self.s, subject, operands)
        known: list[Candidate] | None = self.s.choices.get(question) if question else None
        if known is None:
            self._question = question
        else:
            self.all = known
        return known is not None

    def recall_call(
        self,
        decls: Sequence[Decl],
        arguments: list[Expr],
        object: Expr | None,
        written: Sequence[Argument] | None,
    ) -> bool:
        given = None if written is None else choices.written_arguments(written)
        if written is not None and given is None:
            return False
        return self.recall(
            [tuple(decls), given, object is None], [object, *arguments] if object else arguments
        )

    def remember(self, chosen: list[Candidate]) -> None:
        if self._question:
            self.s.remember(self._question, chosen, self._unsettled)

    def add(
        self,
        decl: Decl,
        arguments: Sequence[Expr],
        object: Expr | None = None,
        template_arguments: Sequence[Argument] | None = None,
        allow_user: bool = True,
    ) -> Candidate:
        """`allow_user` says whether the first argument may take a user-defined conversion."""
        candidate = Candidate(decl, None)
        candidate.arguments = arguments
        self.all.append(candidate)
        if isinstance(decl, Template):
            deduced = deduction.for_call(self.s, decl, template_arguments or (), arguments, self.at)
            if isinstance(deduced, deduction.Mismatch):
                candidate.failure, candidate.types = f"template ignored: {deduced.reason}", deduced.types
                return candidate
            decl = deduced
        elif template_arguments is not None:
            candidate.failure = "function is not a template"
            return candidate
        assert isinstance(decl, Function)
        candidate.function = decl
        if failure := self._check(candidate, decl, arguments, object, allow_user):
            candidate.failure = (
                f"{'constructor' if decl.name == CONSTRUCTOR else 'function'} not viable: {failure}"
            )
        return candidate

    def _check(
        self,
        candidate: Candidate,
        function: Function,
        arguments: Sequence[Expr],
        object: Expr | None,
        allow_user: bool,
    ) -> str:
        s, type = self.s, function.type
        if len(arguments) != len(type.parameters):
            most = None if type.variadic else len(type.parameters)
            if failure := arity_failure(required_count(function), most, len(arguments)):
                return failure
            if _default_comes_later(s, function, arguments):
                return "its default argument is declared later"
        if preference(s, function) == NEVER and s.function:
            return f"call to {side_name(function)} function from {side_name(s.function.function)} function"
        if object and function.record:
            candidate.object_sequence = ranking.of_object(s, object, function)
            if not candidate.object_sequence:
                candidate.types = (object.type,)
                return "'this' argument has type {}, which the method's qualifiers do not allow"
        for index in range(min(len(arguments), len(type.parameters))):
            argument, parameter = arguments[index], type.parameters[index]
            sequence = ranking.implicit(s, argument, parameter, allow_user or index > 0)
            if not sequence:
                candidate.types = argument.type, parameter
                return f"no known conversion from {{}} to {{}} for argument {index + 1}"
            candidate.sequences.append(sequence)
        if (extra := len(arguments) - len(type.parameters)) > 0:
            candidate.sequences += [ranking.Sequence(conversions.ELLIPSIS, None)] * extra
        if function.constraint and not function.template and not constraints.holds_for_member(s, function):
            return constraints.failure(s)
        is_ignored = function.is_defaulted and special_members.is_deleted_move(s, function)
        return "it would be deleted" if is_ignored else ""

    def add_constructors(
        self,
        record: Record,
        arguments: Sequence[Expr],
        explicit: bool,
        allow_user: bool = True,
        with_copies: bool = True,
    ) -> None:
        for decl in special_members.constructors(self.s, record):
            function = decl.pattern if isinstance(decl, Template) else decl
            assert isinstance(function, Function)
            copies = function.special in special_members.COPIES
            if copies and not with_copies:
                continue
            nested_list = copies and len(arguments) == 1 and isinstance(arguments[0], Braces) and not explicit
            candidate = self.add(decl, arguments, allow_user=allow_user and not nested_list)
            if (chosen := candidate.function) and not candidate.failure:
                first = chosen.type.parameters[0] if chosen.type.parameters else None
                if chosen.is_explicit and not explicit:
                    candidate.failure = "constructor is explicit"
                elif len(arguments) == 1 and first and _would_copy(chosen, record, first):
                    candidate.failure = "constructor cannot be used to copy the class"

    def functions(self) -> list[Function]:
        """All of them, viable or not. A template that could not be deduced stands as it was declared."""
        found = [c.function or (c.decl.pattern if isinstance(c.decl, Template) else None) for c in self.all]
        return [function for function in found if function]

    def viable(self) -> list[Candidate]:
        return [candidate for candidate in self.all if not candidate.failure]

    def best(self) -> Candidate | None:
        best = best_of(self.s, self.viable())
        if best and self.s.host.has_opaque_headers:
            identity.check_choice(self.s, self.all, best, self.at)
        if best:
            self.remember([best])
        return best

    def failure(self, none: str, ambiguous: str) -> SourceError:
        """The error for when there is no best candidate, with one of these messages."""
        viable = self.viable()
        error = SourceError(self.at, ambiguous if viable else none)
        shown = sorted(viable or self.all, key=lambda c: bool(c.function and c.function.is_implicit))
        for candidate in shown[:_MOST_CANDIDATE_NOTES]:
            if candidate.decl:
                error.note(candidate.decl.at, f"candidate {candidate.explanation()}")
        return error


def _would_copy(constructor: Function, record: Record, parameter: Type) -> bool:
    """A template never makes `X(X)`, and a base's copy constructor is not inherited."""
    if constructor.parent is record:
        return parameter.unqualified is record.type
    source = without_reference(parameter)
    return (
        source is not parameter and isinstance(source, RecordType) and bool(base_paths(record, source.record))
    )


def best_of(s: Sema, viable: Sequence[Candidate]) -> Candidate | None:
    if len(viable) <= 1:
        return viable[0] if viable else None
    if s.function:
        callable_here = [c for c in viable if not c.function or preference(s, c.function) > WRONG_SIDE]
        viable = callable_here or viable
    best = viable[0]
    for candidate in viable[1:]:
        if _is_better(s, candidate, best):
            best = candidate
    return best if all(other is best or _is_better(s, best, other) for other in viable) else None


def _is_better(s: Sema, a: Candidate, b: Candidate) -> bool:
    count = min(len(a.sequences), len(b.sequences))
    orders = [ranking.compare(a.sequences[index], b.sequences[index]) for index in range(count)]
    if a.object_sequence and b.object_sequence:
        orders.append(ranking.compare(a.object_sequence, b.object_sequence))
    if any(order != 0 for order in orders):
        # C++20 made some old pairs of operator== ambiguous; Clang keeps the one that is not reversed.
        return all(order >= 0 for order in orders) or (
            max(orders) > 0 and b.rewritten == Rewrite.REVERSED > a.rewritten and a.decl is b.decl
        )
    if a.result and b.result and (order := ranking.compare(a.result, b.result)):
        return order > 0
    f, g = a.function, b.function
    if not f or not g:
        return bool(g and g.template)
    if bool(f.template) != bool(g.template):
        return not f.template
    if f.template and g.template and (order := ordering.of_functions(s, f, g, len(a.sequences))):
        return order > 0
    if order := subsumption.of_functions(
        s, f, g, (a.rewritten == Rewrite.REVERSED) != (b.rewritten == Rewrite.REVERSED)
    ):
        return order > 0
    if (
        f.parent is not g.parent
        and isinstance(f.parent, Record)
        and isinstance(g.parent, Record)
        and f.type.parameters == g.type.parameters
        and base_paths(f.parent, g.parent)
    ):
        return True
    if a.rewritten != b.rewritten:
        return a.rewritten < b.rewritten
    return preference(s, f) > preference(s, g)


def conversion_functions(s: Sema, record: Record, at: Token) -> list[Decl]:
    instantiation.complete_record(s, record, at)
    if not record.bases:
        return record.names.get(CONVERSION, [])
    found: dict[tuple[object, Decl], Decl] = {}
    for source in (record, *lookup.all_bases(record)):
        hidden = {result for result, _ in found}
        for decl in source.names.get(CONVERSION, ()):
            function = decl.pattern if isinstance(decl, Template) else decl
            assert isinstance(function, Function)
            if key(function.type.result) not in hidden:
                found[key(function.type.result), decl] = decl
    return list(found.values())


def conversion_candidates(
    s: Sema, expr: Expr, target: Type, explicit: bool, with_copies: bool = True
) -> Candidates:
    """The constructors and conversion functions that may turn `expr` into `target`.

    A copy constructor cannot take an unrelated type. Only a message that lists the candidates needs it then.
    """
    candidates = Candidates(s, expr.at)
    if candidates.recall([CONVERSION, target, explicit, with_copies], [expr]):
        return candidates
    if isinstance(target, RecordType) and conversions.is_complete(s, target, expr.at):
        candidates.add_constructors(
            target.record, [expr], explicit=False, allow_user=False, with_copies=with_copies
        )
    if not isinstance(expr.type, RecordType):
        return candidates
    for decl in conversion_functions(s, expr.type.record, expr.at):
        function = deduction.for_conversion(s, decl, target, expr.at) if isinstance(decl, Template) else decl
        if not isinstance(function, Function):
            continue
        if placeholder_in(function.type.result):
            instantiation.require_result(s, function, expr.at)
        result = function.type.result
        if (
            isinstance(target, ReferenceType)
            and ranking.related_distance(s, stand_in(result, expr.at), target.referee) is None
        ):
            continue
        sequence = ranking.implicit(s, stand_in(result, expr.at), target, allow_user=False)
        if sequence and (not function.is_explicit or (explicit and sequence.rank == conversions.EXACT)):
            candidate = candidates.add(function, [], expr)
            candidate.result = sequence
            if candidate.object_sequence:
                candidate.sequences, candidate.object_sequence = [candidate.object_sequence], None
    return candidates


def function_of_type(s: Sema, overloads: Overloads, type: Type) -> Function | None:
    """The function that an overload set means where one of this type is wanted."""
    if not isinstance(type, FunctionType):
        return None
    matches = functions_of_type(s, overloads.candidates, overloads.template_arguments, type, overloads.at)
    best = best_of(s, [Candidate(f, f) for f in matches if not f.record and preference(s, f) != NEVER])
    return best.function if best else None


def functions_of_type(
    s: Sema,
    decls: Iterable[Decl],
    template_arguments: Sequence[Argument] | None,
    type: FunctionType,
    at: Token,
) -> list[Function]:
    matches = []
    for decl in decls:
        if isinstance(decl, Template) and decl.kind == TemplateKind.FUNCTION:
            function = deduction.for_type(s, decl, template_arguments or (), type, at)
        else:
            function = decl if isinstance(decl, Function) and template_arguments is None else None
        if (
            function
            and function.constraint
            and not function.template
            and not constraints.holds_for_member(s, function)
        ):
            continue
        if function and type.noexcept:
            exceptions.resolve(s, function, at)
        if function and unknown_in(type) and key(function.type) == key(type):
            matches.append(function)  # it involves a host library's types
        elif function and function.type.parameters == type.parameters:
            if placeholder_in(function.type.result) and not placeholder_in(type.result):
                instantiation.require_result(s, function, at)
            declared = function.declared_result is type.result
            if (
                declared
                or conversions.is_qualification(function.type, type)
                or function.type.result is type.result
            ) and function.type.traits[:3] == type.traits[:3]:
                matches.append(function)
    return matches
