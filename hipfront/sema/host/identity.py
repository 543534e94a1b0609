"""Whether a library's type may be the same as another type.

`pid_t` may well be `int`, so an overload or a specialisation that hangs on the difference is an error. Only
the classes listed here, and templates that are not named like aliases, are known to be types of their own.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Final

from hipfront.sema.context import Sema, unsupported
from hipfront.sema.expressions import conversions
from hipfront.sema.host.state import words
from hipfront.sema.names import lookup
from hipfront.sema.overloads import ranking
from hipfront.sema.templates import deduction
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, CONVERSION, Decl, Function, Record
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form, TemplateKind
from hipfront.tree.spelling import plain_name
from hipfront.tree.templates import (
    Argument,
    DecltypeType,
    Dependent,
    ExpansionType,
    MemberType,
    ParameterType,
    SpecializationType,
    Template,
    TemplateParameter,
    UnknownType,
    ValueArgument,
    components,
    flattened,
    is_dependent,
    key,
    parameters_in,
    unknown_in,
)
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.sema.overloads.overloads import Candidate

# Each is an instance of the template `basic_NAME`.
_TEXT_CLASSES: Final = words(
    "string string_view ostream istream iostream ofstream ifstream fstream stringstream ostringstream "
    "istringstream regex"
)
_CLASSES: Final = _TEXT_CLASSES | words(
    "thread mutex path exception runtime_error any monostate byte mt19937 mt19937_64 random_device FILE "
    "hipDeviceProp_t hipFuncAttributes"
)


class Match(IntEnum):
    """The match of a whole is the least of its parts'."""

    DIFFERENT = 0
    UNSURE = 1
    SAME = 2


def class_name(type: Type) -> str:
    """The name of a library's class or class template. It is empty for what may be an alias."""
    if isinstance(type, UnknownType):
        return type.name if type.name in _CLASSES else ""
    if isinstance(type, SpecializationType) and unknown_in(type.template):
        return "" if type.template.name.endswith("_t") else type.template.name
    return ""


def _is_opaque(type: Type) -> bool:
    """Whether nothing is known of its form."""
    compound = (t.PointerType, t.ReferenceType, t.ArrayType, t.FunctionType, t.VectorType)
    if isinstance(type, SpecializationType) and not unknown_in(type.template):
        return isinstance(type.template, Template) and type.template.kind == TemplateKind.ALIAS
    return type.dependent and not isinstance(type, compound) and not class_name(type)


def _is_users_own(type: Type) -> bool:
    tag = (
        type.record if isinstance(type, t.RecordType) else type.enum if isinstance(type, t.EnumType) else None
    )
    return tag is not None and not tag.at.file.is_system


def _is_plain_name(type: Type) -> bool:
    return isinstance(type, UnknownType) and bool(type.name)


def _instance_parts(type: Type) -> list[Argument] | None:
    if isinstance(type, SpecializationType):
        return [type.template, *flattened(type.arguments)]
    record = type.record if isinstance(type, t.RecordType) else None
    return [record.template, *flattened(record.template_arguments)] if record and record.template else None


def match_lists(patterns: Sequence[Argument], arguments: Sequence[Argument]) -> Match:
    result = Match.SAME
    for index, pattern in enumerate(patterns):
        if isinstance(pattern, ExpansionType):
            return min([result, *[match(pattern.pattern, rest) for rest in arguments[index:]]])
        if index < len(arguments):
            result = min(result, match(pattern, arguments[index]))
    return result if len(patterns) == len(arguments) else min(result, Match.UNSURE)  # a library has defaults


def _match_types(pattern: Type, type: Type) -> Match:
    if key(pattern) == key(type) and (not isinstance(type, UnknownType) or type.name):
        return Match.SAME if type.dependent is False or unknown_in(type) else Match.UNSURE
    if _is_opaque(pattern) or _is_opaque(type):
        is_apart = any(_is_plain_name(a) and _is_users_own(b) for a, b in ((pattern, type), (type, pattern)))
        return Match.DIFFERENT if is_apart else Match.UNSURE
    if pattern.qualifiers != type.qualifiers:
        return min(Match.UNSURE, _match_types(pattern.unqualified, type.unqualified))
    ours, theirs = _instance_parts(pattern), _instance_parts(type)
    if ours and theirs:
        return match_lists(ours, theirs)
    if class_name(pattern) and class_name(type):
        names = class_name(pattern), class_name(type)
        is_related = names[0].removeprefix("basic_") == names[1].removeprefix("basic_")
        return Match.UNSURE if is_related else Match.DIFFERENT
    if isinstance(pattern, t.PointerType) and isinstance(type, t.PointerType):
        return match(pattern.pointee, type.pointee)
    if isinstance(pattern, t.ReferenceType) and isinstance(type, t.ReferenceType):
        return match(pattern.referee, type.referee) if pattern.rvalue == type.rvalue else Match.DIFFERENT
    if isinstance(pattern, t.ArrayType) and isinstance(type, t.ArrayType):
        return min(Match.UNSURE, match(pattern.element, type.element))
    if isinstance(pattern, t.FunctionType) and isinstance(type, t.FunctionType):
        return Match.UNSURE
    takes_any_template = any(parts and isinstance(parts[0], TemplateParameter) for parts in (ours, theirs))
    return (
        Match.UNSURE if takes_any_template and (class_name(pattern) or class_name(type)) else Match.DIFFERENT
    )


@recursive
def match(pattern: Argument, argument: Argument) -> Match:
    """A template parameter in the pattern is the same as any argument that is fully known."""
    is_parameter = isinstance(pattern, (ParameterType, TemplateParameter)) or (
        isinstance(pattern, Dependent) and pattern.form == Form.PARAMETER
    )
    if is_parameter:
        return Match.UNSURE if is_dependent(argument) else Match.SAME
    if isinstance(pattern, Type) and isinstance(argument, Type):
        pattern, argument = pattern.canonical, argument.canonical
        if pattern.dependent or argument.dependent:
            return _match_types(pattern, argument)
    elif is_dependent(pattern) or is_dependent(argument):
        return Match.UNSURE  # also a name that was taken for a type, against a value
    if isinstance(pattern, ValueArgument) and isinstance(argument, ValueArgument):
        return Match.SAME if pattern.value == argument.value else Match.DIFFERENT
    return Match.SAME if pattern is argument else Match.DIFFERENT


def _unsure(at: Token, what: str, parts: Sequence[object]) -> SourceError:
    error = unsupported(at, f"a choice of {what} that depends on a host library's type is")
    reason = unknown_in(list(parts))
    return error.note(reason.at, reason.message) if reason else error


def why_traits_are_unknown(types: Sequence[Type]) -> SourceError | None:
    """How a class is copied or converted is not known if its parts or its constructors involve a library."""
    for type in types:
        record = t.record_of(t.without_reference(type))
        if record and (reason := record.unmodelled or unknown_in(_conversions_of(record))):
            return reason
    return None


def _conversions_of(record: Record) -> list[Type]:
    names = (CONSTRUCTOR, CONVERSION, "operator=")
    return [
        f.type for name in names for f in lookup.declared_in(record, name) or () if isinstance(f, Function)
    ]


# Specialisations.


def note_specialization(s: Sema, instance: Decl) -> None:
    if instance.template and s.host.has_opaque_headers:
        s.host.specializations.setdefault(instance.template, []).append(instance)
        if unknown_in(list(instance.template_arguments)):
            s.host.library_specializations.setdefault(instance.template, []).append(instance)


def check_specializations(s: Sema, template: Template, arguments: Sequence[Argument], at: Token) -> None:
    """Raises an error if a specialisation that was not chosen may be the right one."""
    host = s.host
    partials = template.partials.of_libraries if template.partials else []
    if (
        not host.has_opaque_headers
        or template.at.file.is_system
        or not (partials or template in host.specializations)
    ):
        return
    given = flattened(arguments)
    explicit = host.specializations if unknown_in(given) else host.library_specializations
    rivals = [(decl, decl.template_arguments) for decl in explicit.get(template, ())]
    rivals += [(partial, partial.specialized_for) for partial in partials]
    for rival, pattern in rivals:
        if match_lists(flattened(pattern), given) is not Match.DIFFERENT:
            error = _unsure(at, f"specialization of '{template.name}'", [*pattern, *given])
            raise error.note(rival.at, "this specialization may apply")


# Overloads.


def _bare(type: Type) -> Type:
    return t.without_reference(type).unqualified


@recursive
def _is_conditional(part: object) -> bool:
    """Whether it holds a condition such as `enable_if` that could not be evaluated."""
    if isinstance(part, (MemberType, DecltypeType, Dependent)):
        return True
    return any(_is_conditional(inner) for inner in components(part))


def _may_have_library_base(type: Type) -> bool:
    record = t.record_of(type.pointee if isinstance(type, t.PointerType) else type)
    return record is not None and record.unmodelled is not None


def _cannot_take(s: Sema, parameter: Type, argument: Expr) -> bool:
    if not argument.type.dependent and not unknown_in(parameter):
        if not parameter.dependent:
            return ranking.implicit(s, argument, parameter) is None
        return not deduction.Deduction(s, argument.at).match_call(parameter, argument)
    pattern, type = _bare(parameter), t.decayed(_bare(argument.type))
    if parameters_in(pattern):
        return not _may_have_library_base(type) and match(pattern, type) is Match.DIFFERENT
    return False


def _failure_is_sure(rival: Function, arguments: Sequence[Expr]) -> bool:
    """An unknown type never fails to convert. It can fail only where something is deduced from it."""
    deduced = [(p, a) for p, a in zip(rival.type.parameters, arguments, strict=False) if parameters_in(p)]
    if any(isinstance(parameter, ExpansionType) for parameter in rival.type.parameters):
        return not any(argument.type.dependent for argument in arguments)
    return all(
        match(_bare(parameter), _bare(argument.type)) is Match.SAME
        for parameter, argument in deduced
        if argument.type.dependent or unknown_in(parameter)
    )


def _is_no_worse(own: Type, rank: int, other: Type, argument: Expr) -> bool:
    """Whether the chosen function's parameter surely takes an argument, at least as well as a rival's."""
    if not (own.dependent or other.dependent or argument.type.dependent):
        return True
    if match(_bare(own), _bare(other)) is Match.SAME:
        are_references = isinstance(own, t.ReferenceType) and isinstance(other, t.ReferenceType)
        return not are_references or key(own) == key(other) or _binds_exactly(own, argument)
    if match(_bare(own), _bare(argument.type)) is Match.SAME:
        return match(_bare(other), _bare(argument.type)) is Match.DIFFERENT
    return not own.dependent and rank < conversions.USER and bool(class_name(_bare(other)))


def _binds_exactly(reference: Type, argument: Expr) -> bool:
    assert isinstance(reference, t.ReferenceType)
    is_qualified_alike = reference.referee.qualifiers == argument.type.qualifiers
    return is_qualified_alike and ranking.binds_directly(argument, reference)


def _surely_loses(s: Sema, rival: Candidate, best: Candidate, chosen: Function) -> bool:
    declared = rival.decl.pattern if isinstance(rival.decl, Template) else rival.decl
    function, arguments = rival.function, rival.arguments
    if not isinstance(declared, Function) or (function and (rival.failure or function.is_implicit)):
        return True
    parameters = [p for p in declared.type.parameters if not isinstance(p, ExpansionType)]
    if any(_cannot_take(s, p, a) for p, a in zip(parameters, arguments, strict=False)):
        return True
    if not function:
        required = [p for p in declared.parameters if not p.default and not p.is_pack]
        is_too_long = len(arguments) > len(declared.type.parameters) == len(parameters)
        return len(arguments) < len(required) or is_too_long or _failure_is_sure(declared, arguments)
    is_unevaluated = any(isinstance(argument, Expr) for argument in chosen.template_arguments)
    if chosen.template and (is_unevaluated or _is_conditional([*chosen.template_arguments, chosen.type])):
        return False
    ranks = [sequence.rank for sequence in best.sequences]
    pairs = zip(chosen.type.parameters, ranks, function.type.parameters, arguments, strict=False)
    return all(_is_no_worse(own, rank, other, argument) for own, rank, other, argument in pairs)


def check_choice(s: Sema, candidates: Sequence[Candidate], best: Candidate, at: Token) -> None:
    """Raises an error if knowing a library's types could have chosen another overload."""
    chosen = best.function
    if not chosen or len(candidates) == 1:
        return
    types = [argument.type for argument in best.arguments]
    if any(map(_may_have_library_base, types)):
        patterns = [c.decl.pattern for c in candidates if isinstance(c.decl, Template)]
        types += [p for pattern in patterns for p in pattern.type.parameters if unknown_in(p)]
    types += [p for c in candidates if c.function and not c.failure for p in c.function.type.parameters]
    if not any(type.dependent for type in types):
        return
    for rival in candidates:
        if rival is not best and rival.decl and not _surely_loses(s, rival, best, chosen):
            error = _unsure(at, f"overload of '{plain_name(chosen)}'", types)
            raise error.note(rival.decl.at, "this overload may be the better one")
