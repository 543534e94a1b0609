"""Declaring and initialising variables."""

from __future__ import annotations

from typing import Final

from hipfront.options import Language
from hipfront.sema import statements
from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema, unsupported
from hipfront.sema.declarations import (
    aggregates,
    attributes,
    declaration_checks,
    initialization,
    static_storage,
)
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.host import host, implicit
from hipfront.sema.names import lookup
from hipfront.sema.templates import deduction, instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.target.vendors import AMDGCN
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Function, Live, Namespace, Record, Variable
from hipfront.tree.declarators import Declarator, Initializer, Specifiers
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import DeclarationKind, MemorySpace, SpecializationKind
from hipfront.tree.spelling import qualified_name, quoted
from hipfront.tree.templates import key, placeholder_in
from hipfront.tree.types import ArrayType, ReferenceType, Type

_SPACES: Final = (MemorySpace.SHARED, MemorySpace.CONSTANT, MemorySpace.DEVICE)


def kind_in(context: object) -> DeclarationKind:
    if isinstance(context, Function):
        return DeclarationKind.LOCAL_VARIABLE
    return DeclarationKind.STATIC_DATA_MEMBER if isinstance(context, Record) else DeclarationKind.VARIABLE


def _managed_space(s: Sema, variable: Variable) -> MemorySpace:
    at = variable.attributes["managed"].at
    if s.options.language != Language.HIP or s.target.vendor is not AMDGCN:
        raise unsupported(at, "outside HIP on AMD's chips, '__managed__' is")
    if variable.space not in (MemorySpace.NONE, MemorySpace.DEVICE):
        raise SourceError(at, f"'managed' and '{variable.space}' attributes are not compatible")
    return MemorySpace.DEVICE


def build(s: Sema, specifiers: Specifiers, declarator: Declarator, is_anonymous: bool = False) -> Variable:
    """Makes the variable, without entering it into a scope."""
    name, words = declarator.name, specifiers.words
    assert name
    context = s.context
    variable = Variable(name.text, name.at, context, declarator.type)
    in_function = isinstance(context, Function)
    if not is_anonymous:
        declaration_checks.check_object(s, kind_in(context), specifiers, declarator)
    if not (words or specifiers.attributes or declarator.attributes or declarator.asm_label) and in_function:
        variable.is_local = variable.is_defined = True
        return variable
    written = [*specifiers.attributes, *declarator.attributes]
    attributes.attach(s, variable, written)
    variable.align = attributes.alignment(s, written)
    if variable.align:
        declaration_checks.check_alignas(written, variable.align, variable.type)
    variable.space = next((space for space in _SPACES if space in variable.attributes), MemorySpace.NONE)
    if "managed" in variable.attributes:
        variable.space = _managed_space(s, variable)
    variable.is_extern = "extern" in words
    variable.is_constexpr = "constexpr" in words
    variable.is_static = "static" in words or (
        in_function and variable.space == MemorySpace.SHARED and not variable.is_extern
    )
    variable.is_inline = "inline" in words or (
        variable.is_constexpr and isinstance(context, Record) and s.options.standard >= 17
    )
    variable.is_local = in_function and not variable.is_static and not variable.is_extern
    variable.is_defined = not variable.is_extern and (variable.is_inline or not isinstance(context, Record))
    variable.asm_label = declarator.asm_label
    variable.extern_c = s.extern_c and (isinstance(context, Namespace) or variable.is_extern)
    if variable.is_constexpr:
        variable.type = variable.type.qualified(t.CONST)
    if "static" in words and isinstance(context, Function) and context.is_constexpr:
        if context.record and context.record.closure:
            context.is_constexpr = s.options.standard >= 23
        elif not instantiation.is_templated(context):
            raise SourceError(name.at, "a static variable cannot be defined in a constexpr function")
    if variable.is_extern and in_function:
        variable.parent = lookup.nearest_namespace(context)
    _check_storage(s, variable, words)
    return variable


def _check_storage(s: Sema, variable: Variable, words: frozenset[str]) -> None:
    at, type = variable.at, variable.type
    variable.is_thread_local = "thread_local" in words
    if variable.is_thread_local and (variable.space or s.function):
        raise SourceError(at, "thread-local storage is not supported for the current target")
    if "global" in variable.attributes or "host" in variable.attributes:
        raise SourceError(at, "only a function can be '__global__' or '__host__'")
    if variable.is_local and "constinit" in words:
        raise SourceError(at, "local variable cannot be declared 'constinit'")
    if "shared" in variable.attributes and "constant" in variable.attributes:
        raise SourceError(at, "'constant' and 'shared' attributes are not compatible")
    if "weak" in variable.attributes and variable.is_local:
        raise SourceError(at, "weak declaration cannot have internal linkage")
    if s.function and isinstance(variable.parent, Record):
        raise SourceError(at, f"static data member '{variable.name}' not allowed in a local class")
    if variable.is_local and variable.space:
        raise SourceError(
            at, "__constant__, __device__, and __managed__ are not allowed on non-static local variables"
        )
    if variable.space and type.qualifiers & t.SPACE:
        raise SourceError(
            at, "__constant__, __device__, and __shared__ variables must use default address space"
        )
    if variable.is_local and variable.asm_label:
        raise unsupported(at, "register variables are")
    if (
        variable.is_extern
        and variable.space == MemorySpace.SHARED
        and not (isinstance(type, ArrayType) and type.count is None)
    ):
        raise SourceError(at, f"__shared__ variable '{variable.name}' cannot be 'extern'")


def _same_object_type(a: Type, b: Type) -> bool:
    if isinstance(a, ArrayType) and isinstance(b, ArrayType) and None in (a.count, b.count):
        a, b = a.element, b.element
    return key(a.canonical) == key(b.canonical) or placeholder_in(a) is not None


def _merge(s: Sema, previous: Variable, variable: Variable) -> Variable:
    at, name = variable.at, variable.name
    if not _same_object_type(variable.type, previous.type):
        types = f"{quoted(variable.type)} vs {quoted(previous.type)}"
        error = SourceError(at, f"redefinition of '{name}' with a different type: {types}")
        raise error.note(previous.at, "previous declaration is here")
    if variable.is_static and not previous.is_static:
        error = SourceError(at, f"static declaration of '{name}' follows non-static declaration")
        raise error.note(previous.at, "previous declaration is here")
    redundant = previous.is_constexpr and isinstance(previous.parent, Record)
    if previous.is_defined and variable.is_defined and not redundant and not variable.linkage_request:
        raise lookup.redefinition(at, name, previous)
    if (
        not (isinstance(variable.type, ArrayType) and variable.type.count is None)
        and not variable.type.dependent
    ):
        previous.type = variable.type
    previous.is_defined |= variable.is_defined
    previous.is_inline |= variable.is_inline and not redundant
    previous.is_constexpr |= variable.is_constexpr
    previous.space = previous.space or variable.space
    previous.align = max(previous.align, variable.align)
    previous.attributes = {**previous.attributes, **variable.attributes}
    if variable.is_defined and not redundant:
        previous.cell = None
    if redundant:
        # Before C++17 this is the member's one definition. Since then it only has the member emitted.
        previous.is_inline = previous.is_redeclared_outside = s.options.standard >= 17
    if previous.parent and previous.parent.linkage_request == SpecializationKind.SPECIALIZED:
        instantiation.require_initializer(s, previous)
    return previous


def declare(s: Sema, specifiers: Specifiers, declarator: Declarator, specializing: bool = False) -> Variable:
    variable = build(s, specifiers, declarator)
    name = declarator.name
    assert name
    scope = lookup.declaring_scope(s)
    if isinstance(variable.type, ArrayType) and variable.type.count == 0:
        declaration_checks.check_empty_array(s, variable)
    if variable.is_local:
        if variable.type.qualifiers & t.SPACE:
            raise SourceError(name.at, "automatic variable qualified with an address space")
        lookup.declare(s, variable, scope)
        return variable
    if name.qualifier:
        previous = name.found[0] if name.found else None
        if not isinstance(previous, Variable):
            raise SourceError(name.at, f"no static member or variable named '{name.text}' to define here")
        variable.is_defined = not variable.is_extern
        if specializing:
            variable.linkage_request = previous.linkage_request = SpecializationKind.SPECIALIZED
            previous.deferred = None
            previous.is_inline = previous.is_constexpr = False  # the specialisation has its own specifiers
    else:
        home = variable.parent if variable.is_extern and isinstance(variable.parent, Namespace) else scope
        previous = home.names.get(name.text, [None])[0]
        if isinstance(previous, Variable) and not isinstance(previous.parent, Namespace):
            raise lookup.redefinition(name.at, name.text, previous)
    if isinstance(previous, Variable):
        variable = _merge(s, previous, variable)
        if not name.qualifier:
            scope.names.setdefault(name.text, [variable])
    else:
        lookup.declare(s, variable, scope)
        if isinstance(variable.parent, Function):
            counts = variable.parent.counts
            variable.discriminator = counts[name.text] = counts.get(name.text, -1) + 1
    if not isinstance(variable.parent, Function):
        s.definitions.append(variable)
    return variable


@recursive
def _extend_temporaries(value: Expr, variable: Variable) -> None:
    if isinstance(value, x.MemberDefault) and aggregates.keeps_temporary(value.operand):
        raise unsupported(value.at, "a temporary that a default member initializer keeps alive is")
    while isinstance(value, (x.Cast, x.Member, x.Comma)) and value.category:
        if isinstance(value, x.Member) and isinstance(value.field.type, ReferenceType):
            return
        value = value.right if isinstance(value, x.Comma) else value.operand
    if isinstance(value, x.Materialize):
        value.extended_by = variable
        value = value.operand
    while isinstance(value, x.Temporary):
        value = value.operand
    if isinstance(value, x.Let) and isinstance(array := value.shared.source, x.AddressOf):
        _extend_temporaries(array.operand, variable)  # behind an initializer_list
    elif isinstance(value, x.InitList):
        for item in value.items:
            if item.category or isinstance(item, (x.InitList, x.Let, x.MemberDefault)):
                _extend_temporaries(item, variable)


def initialize(s: Sema, variable: Variable, initializer: Initializer | None) -> None:
    type, at = variable.type, variable.at
    if s.host.has_opaque_headers and host.is_unknown_variable(s, variable, initializer):
        return
    if type.dependent:
        if not initializer and not getattr(type, "template", None):
            raise SourceError(
                at, f"declaration of variable '{variable.name}' with deduced type requires an initializer"
            )
        type = variable.type = deduction.of_placeholder(s, type, initializer or Initializer([], True, at))
    variable.is_defined |= initializer is not None and not isinstance(variable.parent, Record)
    if not variable.is_defined and not initializer:
        return
    if not isinstance(type, ReferenceType) and not (initializer and isinstance(type, ArrayType)):
        conversions.require_complete(s, type, at, "variable has incomplete type")
    if not variable.is_local and attributes.is_texture_or_surface(type):
        variable.space = variable.space or MemorySpace.DEVICE
    value: Expr | None
    if initializer:
        value = initialization.initialize(s, type, initializer)
        if isinstance(type, ArrayType) and type.count is None and isinstance(value.type, ArrayType):
            type = variable.type = t.array_of(type.element, value.type.count)
    elif variable.initializer or variable.deferred:
        return
    else:
        value = _default_value(s, variable)
    if value:
        if s.has_temporaries and (value.category or value.type.is_aggregate):
            _extend_temporaries(value, variable)
        variable.initializer = statements.full_expression(s, value)
    if type.is_aggregate and (record := t.record_of(type)) and not record.is_plain:
        initialization.require_concrete(record, at)
        variable.destructor = special_members.destructor_to_call(s, record, at)
    if type.is_aggregate and (record := t.record_of(type)) and record.unmodelled:
        implicit.destroy(s, type, at)
    if variable.is_constexpr:
        constants.check_constexpr(s, variable)
    if variable.is_local:
        assert s.function
        s.function.live = Live(variable, s.function.live)
    elif variable.space or isinstance(variable.parent, Function):
        static_storage.check_initialization(s, variable)


def _default_value(s: Sema, variable: Variable) -> Expr | None:
    type, at = variable.type, variable.at
    if isinstance(type, ReferenceType):
        raise SourceError(at, f"declaration of reference variable '{variable.name}' requires an initializer")
    value = initialization.default_initialize(s, type, at)
    record = t.record_of(type)
    if (
        type.qualifiers & t.CONST
        and not value
        and not (record and record.is_empty)
        and variable.space != MemorySpace.SHARED
    ):
        raise SourceError(at, f"default initialization of an object of const type {quoted(type)}")
    return value


def check_member_initializer(variable: Variable) -> None:
    type = variable.type
    may_be_integer = type.dependent or t.representation(type).is_integer
    if not (variable.is_inline or variable.is_constexpr) and not (
        type.qualifiers & t.CONST and may_be_integer
    ):
        message = (
            f"static data member '{qualified_name(variable)}' must be 'constexpr' or "
            "'inline' to be initialized here"
        )
        raise SourceError(variable.at, message)
