"""Types and names as diagnostics print them."""

from collections.abc import Sequence
from typing import Final

from hipfront.source.stack import recursive
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    CONVERSION,
    DESTRUCTOR,
    Decl,
    Function,
    Record,
    Tag,
    enclosing,
)
from hipfront.tree.templates import (
    Argument,
    Dependent,
    DependentBitIntType,
    ExpansionType,
    MemberType,
    ParameterType,
    Placeholder,
    SpecializationType,
    UnknownType,
    ValueArgument,
    flattened,
)
from hipfront.tree.types import (
    BOOL,
    CONST,
    LONG,
    LONGLONG,
    RESTRICT,
    SPACE,
    UINT,
    ULONG,
    ULONGLONG,
    VOLATILE,
    ArrayType,
    ComplexType,
    EnumType,
    FunctionType,
    MemberPointerType,
    NamedType,
    PointerType,
    RecordType,
    ReferenceType,
    Type,
    VectorType,
)
from hipfront.tree.values import MemberPointer

_LONGEST_ARGUMENTS: Final = 10_000
SUFFIXES: Final[dict[Type, str]] = {
    UINT: "U",
    LONG: "L",
    ULONG: "UL",
    LONGLONG: "LL",
    ULONGLONG: "ULL",
}
_QUALIFIER_WORDS: Final = {CONST: "const", VOLATILE: "volatile", RESTRICT: "__restrict"}


def _qualifier_words(type: Type) -> list[str]:
    words = [word for bit, word in _QUALIFIER_WORDS.items() if type.qualifiers & bit]
    if type.qualifiers & SPACE:
        words.append(f"__attribute__((address_space({type.address_space})))")
    return words


@recursive
def spell(type: Type, declarator: str = "") -> str:
    if isinstance(type, (PointerType, ReferenceType, MemberPointerType)):
        if isinstance(type, ReferenceType):
            inner, mark = type.referee, "&&" if type.rvalue else "&"
        else:
            inner, mark = type.pointee, "*" if isinstance(type, PointerType) else spell(type.owner) + "::*"
        declarator = mark + " ".join([*_qualifier_words(type), declarator]).strip()
        return spell(inner, f"({declarator})" if isinstance(inner, (ArrayType, FunctionType)) else declarator)
    if isinstance(type, ArrayType):
        return spell(type.element, f"{declarator}[{'' if type.count is None else type.count}]")
    if isinstance(type, FunctionType):
        parameters = ", ".join([*map(spell, type.parameters), *(["..."] if type.variadic else [])])
        return spell(
            type.result, f"{declarator}({parameters}){' const' if type.method_qualifiers & CONST else ''}"
        )
    text = " ".join([*_qualifier_words(type), _specifier(type)])
    return text + declarator if declarator[:1] in ("", "[") else f"{text} {declarator}"


def _specifier(type: Type) -> str:
    match type:
        case NamedType():
            return type.name
        case RecordType():
            return qualified_name(type.record)
        case EnumType():
            return qualified_name(type.enum)
        case VectorType(ext=True):
            return f"{spell(type.element)} __attribute__((ext_vector_type({type.lanes or 'N'})))"
        case VectorType():
            return f"{spell(type.element)} __attribute__((vector_size({type.size or 'N'})))"
        case ComplexType():
            return f"_Complex {spell(type.element)}"
        case UnknownType():
            return type.reason.at.value
        case Placeholder():
            return type.spelling
        case ParameterType():
            return type.parameter.name or "auto"
        case SpecializationType():
            return type.template.name + spell_arguments(type.arguments)
        case MemberType():
            return f"typename {spell(type.scope)}::{type.name}"
        case DependentBitIntType():
            return f"{'' if type.signed else 'unsigned '}_BitInt({spell_argument(type.width)})"
        case ExpansionType():
            return spell_argument(type.pattern) + "..."
    return "decltype(...)"


def quoted(type: Type) -> str:
    """A type within a message. A vector is also said in words."""
    if isinstance(type, VectorType) and not type.dependent:
        return f"'{spell(type)}' (vector of {type.lanes} '{spell(type.element)}' values)"
    return f"'{spell(type)}'"


def spell_argument(argument: Argument, with_suffix: bool = False) -> str:
    if isinstance(argument, Type):
        return spell(argument)
    if isinstance(argument, ValueArgument):
        value = argument.value.member if isinstance(argument.value, MemberPointer) else argument.value
        if isinstance(value, Decl):
            return "&" + qualified_name(value)
        suffix = SUFFIXES.get(argument.type, "") if with_suffix else ""
        return str(bool(value)).lower() if argument.type is BOOL else f"{value}{suffix}"
    if isinstance(argument, Dependent) and isinstance(argument.parts[0], Decl):
        return argument.parts[0].name
    return argument.name if isinstance(argument, Decl) else "..."


@recursive
def spell_arguments(arguments: Sequence[Argument], with_suffixes: bool = False) -> str:
    """Cut short if need be: each level of `Pair<T, T>` doubles the text."""
    text = ", ".join([spell_argument(argument, with_suffixes) for argument in flattened(arguments)])
    return f"<{text[:_LONGEST_ARGUMENTS]}...>" if len(text) > _LONGEST_ARGUMENTS else f"<{text}>"


def plain_name(decl: Decl) -> str:
    if decl.name in (CONSTRUCTOR, DESTRUCTOR) and decl.parent:
        return ("~" if decl.name == DESTRUCTOR else "") + plain_name(decl.parent)
    if decl.name == CONVERSION and isinstance(decl, Function):
        return f"operator {spell(decl.type.result)}"
    if isinstance(decl, Tag) and not decl.name:
        keyword = decl.keyword if isinstance(decl, Record) else "enum"
        return decl.typedef_name or ("(lambda)" if getattr(decl, "closure", None) else f"(unnamed {keyword})")
    return decl.name or "(anonymous namespace)"


def qualified_name(decl: Decl) -> str:
    names: list[str] = []
    for step in enclosing(decl):
        if names and (step.parent is None or isinstance(step, Function)):
            break
        if step.template and not step.spelled_arguments:
            step.spelled_arguments = spell_arguments(step.template_arguments)
        names.append(plain_name(step) + step.spelled_arguments)
    return "::".join(reversed(names))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
