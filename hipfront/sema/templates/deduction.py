"""Deducing template arguments, and the types that `auto` stands for.

A `Deduction` walks a pattern and an argument side by side, and notes what each parameter meets. The
template's tokens are then parsed with those arguments, and an error there means that it does not match.
"""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.classes import lambdas
from hipfront.sema.context import Sema, Undeduced, error_from, raise_if_refusal
from hipfront.sema.declarations import declarators, exceptions, initialization
from hipfront.sema.expressions import conversions, names
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import constraints, guides, instantiation
from hipfront.sema.templates import template_arguments as arguments_of
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper, recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Function, Record
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import LVALUE, Braces, Expr, Overloads
from hipfront.tree.kinds import Form, ParameterKind, TemplateKind
from hipfront.tree.spelling import quoted, spell_argument
from hipfront.tree.templates import (
    DECLTYPE_AUTO,
    DEPENDENT,
    SHALLOW,
    Argument,
    DecltypeType,
    Dependent,
    DependentBitIntType,
    ExpansionType,
    MemberType,
    Pack,
    ParameterType,
    Placeholder,
    SpecializationType,
    Template,
    TemplateParameter,
    TransformedType,
    ValueArgument,
    any_dependent,
    components,
    flattened,
    is_dependent,
    key,
    parameters_in,
    parameters_of,
    placeholder_in,
    unknown_in,
)
from hipfront.tree.types import (
    ArrayType,
    FunctionType,
    MemberPointerType,
    PointerType,
    RecordType,
    ReferenceType,
    Type,
    VectorType,
)

Unknown = TemplateParameter | Placeholder


def _is_deducible(pattern: object) -> bool:
    """Whether anything is deduced from it. If not, an argument only has to convert."""
    pending = [pattern]
    while pending:
        part = pending.pop()
        if isinstance(part, Dependent):
            if part.form is Form.PARAMETER:
                return True
        elif isinstance(part, (TemplateParameter, Placeholder, ParameterType)):
            return True
        elif not isinstance(part, (MemberType, DecltypeType, TransformedType)):
            pending.extend(components(part))
    return False


def _bare_parameter(pattern: Argument) -> TemplateParameter | None:
    """If the pattern is only the name of a parameter."""
    if isinstance(pattern, ParameterType):
        return None if pattern.qualifiers else pattern.parameter
    named = pattern.parts[0] if isinstance(pattern, Dependent) and pattern.form is Form.PARAMETER else None
    return named if isinstance(named, TemplateParameter) else None


@recursive
def is_exact(patterns: Sequence[Argument]) -> bool:
    """Whether arguments that match these patterns are what substituting into them would give."""
    items = flattened(patterns)
    if items and isinstance(last := items[-1], ExpansionType) and _bare_parameter(last.pattern):
        items[-1] = last.pattern
    for item in items:
        if parameter := _bare_parameter(item):
            if (
                parameter.kind is ParameterKind.VALUE
                and parameter.type.dependent
                and not parameter.is_type_as_written
            ):
                return False
        elif isinstance(item, SpecializationType):
            is_class = isinstance(item.template, Template) and item.template.kind is TemplateKind.CLASS
            if not is_class or item.qualifiers or not is_exact(item.arguments):
                return False
        elif isinstance(item, Expr) or is_dependent(item):
            return False
    return True


class Deduction:
    """Matches patterns against arguments. `loose` lets a pattern have more qualifiers than its argument."""

    def __init__(self, s: Sema, at: Token) -> None:
        self.s = s
        self.at = at
        self.found: dict[Unknown, Argument] = {}
        self.explicit: dict[Unknown, Argument] = {}
        self.template: Template | None = None
        self.conflict = ""
        self.converted: dict[Unknown, Argument] | None = None  # the leading explicit arguments

    def assign(self, unknown: Unknown, argument: Argument) -> bool:
        if unknown in self.explicit and not isinstance(self.explicit[unknown], Pack):
            return True
        earlier = self.found.setdefault(unknown, argument)
        if earlier is argument or key(earlier) == key(argument):
            return True
        if (
            isinstance(earlier, ValueArgument)
            and isinstance(argument, ValueArgument)
            and earlier.value == argument.value
        ):
            return True
        name = unknown.name if isinstance(unknown, TemplateParameter) else "auto"
        values = f"{spell_argument(earlier)} vs. {spell_argument(argument)}"
        kinds = "types" if isinstance(argument, Type) else "values"
        self.conflict = f"deduced conflicting {kinds} for parameter '{name}' ({values})"
        return False

    def match(self, pattern: Argument, argument: Argument, loose: bool = False) -> bool:
        if isinstance(pattern, Type):
            return isinstance(argument, Type) and self.match_type(pattern, argument, loose)
        if isinstance(pattern, TemplateParameter):
            return self.assign(pattern, argument)
        if isinstance(pattern, Dependent):
            parameter = pattern.parts[0]
            if pattern.form != Form.PARAMETER or not isinstance(parameter, TemplateParameter):
                return True
            if isinstance(argument, ValueArgument) and parameter not in self.explicit:
                declared = parameter.type
                if not placeholder_in(declared) and not self.match_type(declared, argument.type, False):
                    return False
            return self.assign(parameter, argument)
        if isinstance(pattern, Template):
            return pattern is argument
        return isinstance(pattern, Expr) or key(pattern) == key(argument)

    def match_count(
        self, pattern: Expr | None, count: int | None, argument: Expr | int | None, type: Type
    ) -> bool:
        """The size of an array or vector converts to the type of its parameter."""
        if not isinstance(pattern, Dependent):
            return count == argument
        parameter = pattern.parts[0]
        if argument is None or pattern.form != Form.PARAMETER or not isinstance(parameter, TemplateParameter):
            return argument is not None
        return self.assign(
            parameter, ValueArgument(type, argument) if isinstance(argument, int) else argument
        )

    def match_type(self, pattern: Type, argument: Type, loose: bool) -> bool:
        pattern, argument = pattern.canonical, argument.canonical
        if not pattern.dependent:
            return pattern is argument or (loose and conversions.is_qualification(argument, pattern))
        if pattern.nesting > SHALLOW:
            return deeper(8, self.match_dependent, pattern, argument, loose)
        return self.match_dependent(pattern, argument, loose)

    def match_dependent(self, pattern: Type, argument: Type, loose: bool) -> bool:
        if isinstance(pattern, ArrayType):
            if not isinstance(argument, ArrayType):
                return False
            size = argument.dependent_count or argument.count
            return self.match_type(pattern.element, argument.element, loose) and self.match_count(
                pattern.dependent_count, pattern.count, size, t.SIZE
            )
        wanted, has = pattern.qualifiers, argument.qualifiers
        if isinstance(pattern, (ParameterType, Placeholder)):
            if wanted & ~has and not loose:
                return False
            unknown = pattern.parameter if isinstance(pattern, ParameterType) else pattern.unqualified
            return self.assign(unknown, argument.with_qualifiers(has & ~wanted))
        if isinstance(pattern, DependentBitIntType):
            return (wanted == has or loose) and self.match_width(pattern, argument)
        if not isinstance(
            pattern,
            (PointerType, ReferenceType, VectorType, FunctionType, SpecializationType, MemberPointerType),
        ):
            return True  # nothing is deduced from a member of a dependent class, or from decltype
        if wanted != has and not loose:
            return False
        if isinstance(pattern, SpecializationType):
            return self.match_specialization(pattern, argument)
        if isinstance(pattern, PointerType) and isinstance(argument, PointerType):
            return self.match_type(pattern.pointee, argument.pointee, loose)
        if isinstance(pattern, ReferenceType) and isinstance(argument, ReferenceType):
            return pattern.rvalue == argument.rvalue and self.match_type(
                pattern.referee, argument.referee, False
            )
        if isinstance(pattern, VectorType) and isinstance(argument, VectorType):
            size = argument.dependent_count or (argument.lanes if pattern.ext else argument.size)
            count = pattern.lanes if pattern.ext else None
            return self.match_type(pattern.element, argument.element, False) and self.match_count(
                pattern.dependent_count, count, size, t.INT
            )
        if isinstance(pattern, FunctionType) and isinstance(argument, FunctionType):
            return self.match_result(pattern.result, argument.result) and self.match_list(
                [*pattern.parameters], [*argument.parameters]
            )
        if isinstance(pattern, MemberPointerType) and isinstance(argument, MemberPointerType):
            a, b = pattern.pointee, argument.pointee
            if (
                isinstance(a, FunctionType)
                and isinstance(b, FunctionType)
                and (a.traits[:3] != b.traits[:3] or a.noexcept > b.noexcept)
            ):
                return False
            return self.match_type(a, b, loose) and self.match_type(pattern.owner, argument.owner, False)
        return False

    def match_width(self, pattern: DependentBitIntType, argument: Type) -> bool:
        if not isinstance(argument, (t.BitIntType, DependentBitIntType)) or argument.signed != pattern.signed:
            return False
        width = argument.bits if isinstance(argument, t.BitIntType) else argument.width
        return self.match_count(pattern.width, None, width, t.INT)

    def match_result(self, pattern: Type, argument: Type) -> bool:
        return placeholder_in(pattern) is not None or self.match_type(pattern, argument, False)

    def match_specialization(self, pattern: SpecializationType, argument: Type) -> bool:
        if isinstance(pattern.template, Template) and pattern.template.kind == TemplateKind.ALIAS:
            return True
        if isinstance(argument, SpecializationType):
            template, arguments = argument.template, argument.arguments
        elif isinstance(argument, RecordType) and argument.record.template:
            template, arguments = argument.record.template, argument.record.template_arguments
        else:
            return False
        return self.match(pattern.template, template) and self.match_list(
            flattened(pattern.arguments), flattened(arguments)
        )

    def match_list(self, patterns: list[Argument], arguments: list[Argument]) -> bool:
        for index, pattern in enumerate(patterns):
            if isinstance(pattern, ExpansionType):
                return index + 1 < len(patterns) or self.match_pack(pattern.pattern, arguments[index:])
            if index >= len(arguments) or isinstance(arguments[index], ExpansionType):
                return False
            if not self.match(pattern, arguments[index]):
                return False
        return len(patterns) == len(arguments)

    def match_pack(self, pattern: Argument, arguments: Sequence[Argument], from_call: bool = False) -> bool:
        bare = None if from_call or self.explicit else _bare_parameter(pattern)
        if bare and bare.is_pack and arguments_of.suits(bare, whole := Pack(tuple(arguments))):
            return self.assign(bare, whole)
        named = (
            parameters_of(pattern)
            if isinstance(pattern, Type)
            else list(dict.fromkeys(parameters_in(pattern)))
        )
        packs = [parameter for parameter in named if parameter.is_pack]
        earlier: dict[Unknown, Argument] = {
            pack: self.found.pop(pack) for pack in packs if pack in self.found
        }
        items: dict[TemplateParameter, list[Argument]] = {pack: [] for pack in packs}
        for index, argument in enumerate(arguments):
            given = {
                p: e.items[index]
                for p in packs
                if isinstance(e := self.explicit.get(p), Pack) and index < len(e.items)
            }
            expands = isinstance(argument, ExpansionType)
            item = argument.pattern if isinstance(argument, ExpansionType) else argument
            if not packs or len(given) < len(packs):
                assert isinstance(pattern, Type) or not from_call
                matched = (
                    self.match_call(pattern, item)
                    if from_call and isinstance(pattern, Type) and isinstance(item, Expr)
                    else self.match(pattern, item)
                )
                if not matched:
                    return False
            for pack in packs:
                deduced = self.found.pop(pack, None)
                if (value := given.get(pack, deduced)) is not None:
                    items[pack].append(ExpansionType(value) if expands else value)
        self.found.update(earlier)
        return all(
            self.assign(pack, Pack(tuple(values)))
            for pack, values in items.items()
            if len(values) == len(arguments)
        )

    def attempt(self) -> Deduction:
        trial = Deduction(self.s, self.at)
        trial.found, trial.explicit = self.found.copy(), self.explicit
        return trial

    def exact_attempt(self) -> Deduction:
        """A trial in which the explicit arguments have to match too, so that they can select a base."""
        trial = self.attempt()
        if not self.template:
            return trial
        if self.converted is None:
            earlier: list[Argument] = []
            for parameter in self.template.parameters:
                if parameter.is_pack or parameter not in self.explicit:
                    break
                earlier.append(
                    arguments_of.convert_one(self.s, parameter, self.explicit[parameter], earlier, self.at)
                )
            self.converted = {self.template.parameters[index]: each for index, each in enumerate(earlier)}
        trial.explicit = {p: written for p, written in self.explicit.items() if p not in self.converted}
        trial.found.update(self.converted)
        return trial

    def match_call(self, parameter: Type, argument: Expr) -> bool:
        """Matches a function's parameter against the expression that initialises it."""
        if not parameter.dependent or (self.explicit and self.is_given(parameter)):
            return True
        pattern, type = t.without_reference(parameter), argument.type
        if type is DEPENDENT or (type.dependent and not parameters_in(pattern)):
            return True  # in host code, an argument of which nothing is known
        if isinstance(argument, Braces):
            return self.match_braces(pattern, argument)
        if isinstance(argument, Overloads):
            return self.match_overloads(parameter, argument)
        if not isinstance(parameter, ReferenceType):
            pattern, type = pattern.unqualified, t.decayed(type)
        elif (
            parameter.rvalue
            and isinstance(pattern, (ParameterType, Placeholder))
            and not pattern.qualifiers
            and argument.category == LVALUE
        ):
            type = t.reference_to(type)
        inner, object = (
            (pattern.pointee, type.pointee)
            if isinstance(pattern, PointerType) and isinstance(type, PointerType)
            else (pattern, type)
        )
        if not isinstance(inner, SpecializationType) or not isinstance(object, RecordType):
            matches = self.match_type(pattern, type, loose=True) or unknown_in(pattern) is not None
        else:
            matches = self.match_class(inner, object.record)
        return matches or not _is_deducible(pattern)

    def is_given(self, parameter: Type) -> bool:
        return all(p in self.explicit and not p.is_pack for p in parameters_of(parameter))

    def match_class(self, pattern: SpecializationType, record: Record) -> bool:
        """Matches the class itself, or else the one nearest base that fits."""
        trial = self.try_class(pattern, record)
        if not trial:
            conflict = self.conflict
            instantiation.complete_record(self.s, record, self.at)
            fitting = {
                base: fit for base in lookup.all_bases(record) if (fit := self.try_class(pattern, base))
            }
            self.conflict = conflict
            nearest = [
                base for base in fitting if not any(base in lookup.all_bases(other) for other in fitting)
            ]
            if len(nearest) != 1:
                return False
            trial = fitting[nearest[0]]
        self.found = trial.found
        return True

    def try_class(self, pattern: SpecializationType, record: Record) -> Deduction | None:
        template = pattern.template
        if (
            isinstance(template, Template)
            and template.kind is TemplateKind.CLASS
            and template is not record.template
        ):
            return None
        trial = self.exact_attempt()
        if trial.match_specialization(pattern, record.type):
            return trial
        self.conflict = trial.conflict
        return None

    def match_braces(self, pattern: Type, braces: Braces) -> bool:
        if isinstance(pattern, ArrayType) and braces.items:
            if pattern.dependent_count and not self.match_count(
                pattern.dependent_count, None, len(braces.items), t.SIZE
            ):
                return False
            element: Argument = pattern.element
        elif isinstance(pattern, SpecializationType) and initialization.is_initializer_list(pattern.template):
            element = pattern.arguments[0]
        else:
            return True
        return isinstance(element, Type) and all(self.match_call(element, item) for item in braces.items)

    def match_overloads(self, parameter: Type, functions: Overloads) -> bool:
        only = names.only_function(self.s, functions)
        candidates = [only] if only else functions.candidates
        trials = []
        for function in candidates:
            if not isinstance(function, Function):
                return True
            trial = self.attempt()
            exceptions.resolve(self.s, function, functions.at)
            value: Expr = x.FunctionRef(functions.at, function)
            if function.record:
                value = overloads.stand_in(
                    t.member_pointer_to(function.type, function.record.type), functions.at
                )
            if trial.match_call(parameter, value):
                trials.append(trial)
        if len(trials) == 1:
            self.found = trials[0].found
        return True

    def give(self, template: Template, written: Sequence[Argument]) -> bool:
        """Takes the explicit arguments. False if one is a value where a type is wanted."""
        if not written:
            return True
        self.template = template
        for index, argument in enumerate(arguments_of.distribute(template, written, self.at)):
            parameter = template.parameters[index]
            if argument is None or (isinstance(argument, Pack) and not argument.items):
                continue
            self.explicit[parameter] = argument if self.s.in_pattern else arguments_of.as_value(argument)
            if parameter.kind is ParameterKind.TYPE and isinstance(argument, (Expr, ValueArgument)):
                self.conflict = (
                    f"invalid explicitly-specified argument for template parameter '{parameter.name}'"
                )
                return False
        return True

    def arguments(self, template: Template) -> tuple[Argument, ...]:
        s = self.s
        given = [self.found.get(p) or self.explicit.get(p) for p in template.parameters]
        if all(a is not None for a in given) or any(isinstance(a, Expr) or is_dependent(a) for a in given):
            return self.completed(template, given)
        # A default that is a condition, as with enable_if, is tried again at every call and conversion.
        question, unsettled = (template, *given), s.unsettled
        outcome: tuple[Argument, ...] | SourceError | None = s.choices.get(question)
        if outcome is None:
            try:
                outcome = self.completed(template, given)
            except SourceError as error:
                raise_if_refusal(error)
                outcome = error.with_traceback(None)
            s.remember(question, outcome, unsettled)
        if isinstance(outcome, SourceError):
            raise (Undeduced if isinstance(outcome, Undeduced) else SourceError)(self.at, outcome.message)
        return outcome

    def completed(self, template: Template, given: list[Argument | None]) -> tuple[Argument, ...]:
        with instantiation.Instantiating(self.s, template, self.at, substituting=True):
            return arguments_of.complete(self.s, template, given, self.at)

    def function(self, template: Template) -> Function:
        return instantiation.function_instance(self.s, template, self.arguments(template), self.at)


class Mismatch:
    """Why a call cannot mean a template. `types` are for each {} in the reason, and are slow to spell."""

    def __init__(self, reason: str, types: tuple[Type, ...] = ()) -> None:
        self.reason = reason
        self.types = types


def _mismatch(deduction: Deduction, reason: str, *types: Type) -> Mismatch:
    return Mismatch(deduction.conflict) if deduction.conflict else Mismatch(reason, types)


def for_call(
    s: Sema, template: Template, written: Sequence[Argument], arguments: Sequence[Expr], at: Token
) -> Function | Mismatch:
    """The specialisation that a call means, or why there is none."""
    pattern, deduction = template.pattern, Deduction(s, at)
    parameters = pattern.type.parameters
    packs = sum(isinstance(parameter, ExpansionType) for parameter in parameters)
    least = sum(not p.is_pack and not p.default for p in pattern.parameters)
    if failure := overloads.arity_failure(
        least, None if packs or pattern.type.variadic else len(parameters), len(arguments)
    ):
        return Mismatch(failure)
    try:
        if not deduction.give(template, written):
            return Mismatch(deduction.conflict)
        position = 0
        for index, parameter in enumerate(parameters):
            if isinstance(parameter, ExpansionType):
                given = [deduction.explicit.get(p) for p in parameters_of(parameter)]
                fixed = max([len(pack.items) for pack in given if isinstance(pack, Pack)], default=0)
                count = fixed if index + 1 < len(parameters) else max(len(arguments) - position, 0)
                if count >= fixed and not deduction.match_pack(
                    parameter.pattern, arguments[position : position + count], True
                ):
                    return _mismatch(deduction, "could not match {} against the arguments", parameter)
                position += count
            elif position < len(arguments):
                if not deduction.match_call(parameter, arguments[position]):
                    return _mismatch(
                        deduction, "could not match {} against {}", parameter, arguments[position].type
                    )
                position += 1
        return deduction.function(template)
    except SourceError as error:
        raise_if_refusal(error)
        return Mismatch(
            error.message if isinstance(error, Undeduced) else f"substitution failure: {error.message}"
        )


def for_type(
    s: Sema, template: Template, written: Sequence[Argument], type: FunctionType | None, at: Token
) -> Function | None:
    """The specialisation with a given type, or the one that its written arguments alone select."""
    deduction = Deduction(s, at)
    try:
        if not deduction.give(template, written):
            return None
        return (
            deduction.function(template)
            if not type
            or deduction.match_type(template.pattern.type, type, False)
            or not template.pattern.type.dependent
            else None
        )
    except SourceError as error:
        raise_if_refusal(error)
        return None


def for_conversion(s: Sema, template: Template, target: Type, at: Token) -> Function | None:
    if template.is_lambda:
        return lambdas.generic_conversion(s, template, target, at)
    deduction = Deduction(s, at)
    pattern, wanted = t.without_reference(template.pattern.type.result), t.without_reference(target)
    if pattern is template.pattern.type.result or wanted is target:
        pattern, wanted = pattern.unqualified, wanted.unqualified
    try:
        return deduction.function(template) if deduction.match_type(pattern, wanted, loose=True) else None
    except SourceError as error:
        raise_if_refusal(error)
        return None


def for_partial(
    s: Sema, template: Template, partial: Template, arguments: tuple[Argument, ...], at: Token
) -> tuple[Argument, ...] | None:
    """The partial specialisation's own arguments, if it matches."""
    deduction = Deduction(s, at)
    if not deduction.match_list(flattened(partial.specialized_for), flattened(arguments)):
        return None
    try:
        own = deduction.arguments(partial)
        with instantiation.Instantiating(s, partial, at, substituting=True):
            matches = partial.is_decided_by_deduction and not any_dependent(arguments)
            if not matches:
                tokens = instantiation.bound(partial.declaration, own, partial.arguments_start)
                matches = arguments_of.convert(s, template, s.reader.read_arguments(tokens), at) == arguments
            matches = matches and constraints.hold(s, partial, own)
    except SourceError as error:
        raise_if_refusal(error)
        return None
    return own if matches else None


def _replaced(type: Type, deduced: Type) -> Type:
    if isinstance(type, PointerType):
        return t.pointer_to(deeper(3, _replaced, type.pointee, deduced)).qualified(type.qualifiers)
    if isinstance(type, MemberPointerType):
        pointee = deeper(3, _replaced, type.pointee, deduced)
        return t.member_pointer_to(pointee, type.owner).qualified(type.qualifiers)
    if isinstance(type, ReferenceType):
        return t.reference_to(_replaced(type.referee, deduced), type.rvalue)
    if isinstance(type, ArrayType):
        return t.array_of(deeper(3, _replaced, type.element, deduced), type.count)
    return deduced.qualified(type.qualifiers)


def of_placeholder(s: Sema, type: Type, initializer: Initializer) -> Type:
    placeholder, values, at = placeholder_in(type), initializer.values, initializer.at
    if not placeholder or any(value.type.dependent for value in values):
        raise SourceError(at, "declaration contains an unexpanded parameter pack")
    if placeholder.template:
        return guides.deduce_class(s, placeholder.template, initializer).qualified(type.qualifiers)
    if len(values) == 1 and isinstance(values[0], Braces):
        if not initializer.direct:
            return _replaced(type, guides.deduce_list(s, values[0]))
        values = values[0].items
    if len(values) != 1:
        raise SourceError(at, "the initializer for a deduced type must contain a single expression")
    value = names.sole_function(s, values[0]) if isinstance(values[0], Overloads) else values[0]
    if placeholder.unqualified is DECLTYPE_AUTO:
        if type is not placeholder:
            raise SourceError(at, "'decltype(auto)' cannot be part of another type")
        return declarators.decltype(s, value, not value.parenthesized)
    deduction = Deduction(s, at)
    deduced = deduction.found.get(placeholder.unqualified) if deduction.match_call(type, value) else None
    if not isinstance(deduced, Type):
        raise error_from(
            value, f"cannot deduce {quoted(type)} from an initializer of type {quoted(value.type)}"
        )
    if placeholder.concept and not constraints.type_satisfies(s, placeholder.concept, deduced, s.scope, at):
        raise error_from(
            value, f"deduced type {quoted(deduced)} does not satisfy '{placeholder.concept.concept.name}'"
        )
    exact = value.type.unqualified if deduced is value.type.canonical.unqualified else deduced
    return _replaced(type, exact)
