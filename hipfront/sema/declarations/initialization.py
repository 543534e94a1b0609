"""Initialising an object or a reference from an expression, from arguments, or from nothing.

Each function returns the expression that builds the value, with its conversions, constructor calls and
temporaries made explicit. `aggregates.py` does the lists of arrays and plain classes.
"""

from __future__ import annotations

import math
from typing import Final

from hipfront.sema.classes import special_members
from hipfront.sema.context import NoConversion, Preserved, Sema, error_from, raise_if_refusal
from hipfront.sema.declarations import aggregates
from hipfront.sema.expressions import calls, complexes, constants, conversions, names, operators, refused
from hipfront.sema.overloads import overloads, ranking
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, Function, Record
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import LVALUE, PRVALUE, XVALUE, Braces, Cast, Construct, Expr, Overloads
from hipfront.tree.spelling import qualified_name, quoted
from hipfront.tree.templates import Template
from hipfront.tree.types import (
    ArrayType,
    EnumType,
    FloatType,
    IntegerType,
    PointerType,
    RecordType,
    ReferenceType,
    Type,
    VectorType,
)

_FRAMES_OF_LIST: Final = 18  # from one braced list to one inside it
_CATEGORY_NAMES: Final = {PRVALUE: "an rvalue", LVALUE: "an lvalue", XVALUE: "an rvalue"}


def initialize(s: Sema, target: Type, initializer: Initializer, what: str = "a variable") -> Expr:
    values = initializer.values
    if initializer.parenthesized:
        return direct(s, target, values, initializer.at, what)
    if isinstance(values[0], Braces):
        return from_list(s, values[0], target, initializer.direct, what)
    return convert(s, values[0], target, what)


def convert(s: Sema, expr: Expr, target: Type, what: str = "a value", explicit: bool = False) -> Expr:
    """Copy-initialisation. For a reference, the result is the glvalue that it binds to."""
    if target.is_scalar and expr.type.unqualified is target.unqualified:
        return conversions.rvalue(s, expr)
    if isinstance(expr, Braces):
        return from_list(s, expr, target, False, what)
    if isinstance(target, ReferenceType):
        return _bind(s, expr, target, what, explicit)
    if isinstance(target, ArrayType):
        if aggregates.initializes_string(expr, target):
            return aggregates.from_string(expr, target)
        raise error_from(expr, "array initializer must be an initializer list")
    target = target.unqualified
    if isinstance(target, RecordType):
        conversions.require_complete(s, target, expr.at, "initialization of incomplete type")
        if conversions.base_distance(s, expr.type, target, expr.at) is not None:
            return construct(s, target, [expr], expr.at, explicit=False)
    if isinstance(target, RecordType) or isinstance(expr.type, RecordType):
        return _by_user(s, expr, target, what, explicit)
    if isinstance(expr, Overloads):
        expr = names.function_for(s, expr, target.pointee if isinstance(target, PointerType) else target)
    conversion = conversions.standard_conversion(s, expr, target)
    if not conversion and explicit and target is t.BOOL and expr.type.unqualified is t.NULLPTR:
        conversion = conversions.Standard(conversions.CONVERSION, x.TO_BOOL)
    if not conversion:
        source = f"{_CATEGORY_NAMES[expr.category]} of type {quoted(expr.type)}"
        raise NoConversion(expr, f"cannot initialize {what} of type {quoted(target)} with {source}")
    return conversions.apply(s, expr, conversion, target)


def to_bool(s: Sema, expr: Expr) -> Expr:
    """The contextual conversion that a condition gets."""
    if expr.type is t.BOOL and expr.category == PRVALUE:
        return expr
    is_number = conversions.is_number(expr.type) or isinstance(expr.type, t.ComplexType)
    if expr.type.is_scalar and not (is_number or operators.is_pointer_like(expr.type)):
        raise error_from(expr, f"value of type {quoted(expr.type)} is not contextually convertible to 'bool'")
    return convert(s, expr, t.BOOL, "a condition", explicit=True)


def _by_user(s: Sema, expr: Expr, target: Type, what: str, explicit: bool) -> Expr:
    candidates = overloads.conversion_candidates(s, expr, target, explicit)
    if not (best := candidates.best()):
        pair = f"from {quoted(expr.type)} to {quoted(target)}"
        candidates.at = x.first_token(expr)
        raise candidates.failure(f"no viable conversion {pair}", f"conversion {pair} is ambiguous")
    assert best.function
    if best.result is None:
        return _call_constructor(s, target, best.function, [expr], expr.at)
    return convert(s, calls.build(s, best.function, expr, [], expr.at), target, what)


def requalified(expr: Expr, type: Type) -> Expr:
    """A glvalue with more qualifiers, or in the generic address space."""
    if expr.type is type:
        return expr
    kind = x.NOOP if expr.type.address_space == type.address_space else x.ADDRESS_SPACE
    return Cast(type, kind, expr, expr.category)


def is_addressable(expr: Expr) -> bool:
    is_lane = isinstance(expr, x.Subscript) and isinstance(expr.base_and_index[0].type, VectorType)
    return not (is_lane or isinstance(expr, x.Swizzle) or conversions.bit_field_of(expr))


def _bind(s: Sema, expr: Expr, target: ReferenceType, what: str, explicit: bool) -> Expr:
    referee = target.referee
    if isinstance(expr, Overloads) and isinstance(referee, t.FunctionType):
        expr = names.function_for(s, expr, referee)
    related = ranking.related_distance(s, expr, referee) is not None
    if related and ranking.binds_directly(expr, target) and is_addressable(expr):
        expr = conversions.materialized(s, expr)
        if isinstance(referee, RecordType):
            expr = conversions.to_base(s, expr, referee.record)
        return requalified(expr, referee)
    if (
        not related
        and isinstance(expr.type, RecordType)
        and overloads.conversion_candidates(s, expr, target, explicit).viable()
    ):
        return _by_user(s, expr, target, what, explicit)
    if related and not conversions.includes_qualifiers(referee, expr.type):
        pair = f"{quoted(referee)} to value of type {quoted(expr.type)}"
        raise error_from(expr, f"binding reference of type {pair} drops qualifiers")
    if not ranking.binds_temporaries(target):
        source = "a bit-field or vector element" if related and expr.category == LVALUE else None
        source = (
            source or f"{'a temporary of' if related else 'a value of unrelated'} type {quoted(expr.type)}"
        )
        raise error_from(
            expr, f"non-const lvalue reference to type {quoted(referee)} cannot bind to {source}"
        )
    if related and target.rvalue and expr.category == LVALUE:
        pair = f"{quoted(referee)} cannot bind to lvalue of type {quoted(expr.type)}"
        raise error_from(expr, f"rvalue reference to type {pair}")
    return _bind_temporary(s, convert(s, expr, referee, what, explicit), referee)


def _bind_temporary(s: Sema, value: Expr, referee: Type) -> Expr:
    temporary = conversions.materialized(s, as_temporary(s, value))
    temporary.type = value.type.qualified(referee.qualifiers & t.CV)
    return temporary


def as_temporary(s: Sema, value: Expr) -> Expr:
    """Makes a class prvalue a temporary, if it has a destructor to run."""
    record = t.record_of(value.type) if value.type.is_aggregate and value.category == PRVALUE else None
    if not record or record.dies_plainly or isinstance(value, x.Temporary):
        return value
    destructor = special_members.destructor_to_call(s, record, value.at)
    if not destructor:
        return value
    s.has_temporaries = True
    temporary = x.Temporary(value.type, value.at, value)
    temporary.destructor = destructor
    return temporary


def direct(s: Sema, target: Type, arguments: list[Expr], at: Token, what: str = "a value") -> Expr:
    """Initialisation from parenthesised arguments."""
    if not arguments:
        return value_initialize(s, target, at)
    if isinstance(target, RecordType):
        conversions.require_complete(s, target, at, "initialization of incomplete type")
        if (
            target.record.is_aggregate
            and s.options.standard >= 20
            and (len(arguments) > 1 or not ranking.implicit(s, arguments[0], target))
        ):
            return aggregates.from_list(s, Braces(at, arguments, {}), target, narrowing=True)
        return construct(s, target.unqualified, arguments, at, explicit=True)
    if len(arguments) > 1:
        raise error_from(arguments[1], "excess elements in scalar initializer")
    return convert(s, arguments[0], target, what, explicit=True)


def _choose_constructor(
    s: Sema, record: Record, arguments: list[Expr], at: Token, explicit: bool
) -> Function:
    candidates = overloads.Candidates(s, at)
    if not record.is_complete or not candidates.recall([CONSTRUCTOR, record, explicit], arguments):
        candidates.add_constructors(record, arguments, explicit)
    if not (best := candidates.best()):
        name = f"'{qualified_name(record)}'"
        none = f"no matching constructor for initialization of {name}"
        raise candidates.failure(none, f"call to constructor of {name} is ambiguous")
    assert best.function
    return special_members.as_constructor_of(s, record, best.function)


def construct(s: Sema, type: RecordType, arguments: list[Expr], at: Token, explicit: bool) -> Expr:
    if len(arguments) == 1 and arguments[0].type.canonical.unqualified is type:
        source = arguments[0]
        if source.category == PRVALUE:
            return source
        if type.record.copies_plainly and not source.type.qualifiers & t.VOLATILE:
            return _trivial_copy(source, type)
    if len(arguments) == 1 and (function := _converting_function(s, type, arguments[0], explicit)):
        return calls.build(s, function, arguments[0], [], at)
    return _call_constructor(
        s, type, _choose_constructor(s, type.record, arguments, at, explicit), arguments, at
    )


def _converting_function(s: Sema, type: RecordType, source: Expr, explicit: bool) -> Function | None:
    """The conversion function whose result would only be copied. It can build the object in place."""
    if not isinstance(source.type, RecordType) or not overloads.conversion_functions(
        s, source.type.record, source.at
    ):
        return None
    if source.type.record is type.record:
        return None
    constructors = overloads.Candidates(s, source.at)
    constructors.add_constructors(type.record, [source], explicit)
    rival = constructors.best()
    if (
        rival
        and rival.function
        and (
            rival.function.special not in special_members.COPIES or rival.sequences[0].rank < conversions.USER
        )
    ):
        return None
    best = overloads.best_of(s, overloads.conversion_candidates(s, source, type, explicit).viable())
    return best.function if best and best.function and best.function.type.result is type else None


def _trivial_copy(source: Expr, type: Type) -> Expr:
    return x.Load(type, source.at, requalified(source, type) if source.type.address_space else source)


def _call_constructor(s: Sema, type: Type, constructor: Function, arguments: list[Expr], at: Token) -> Expr:
    assert isinstance(type, RecordType)
    constructor = special_members.as_constructor_of(s, type.record, constructor)
    calls.check_use(s, constructor, at)
    values = calls.convert_arguments(s, constructor.type, constructor, arguments, at)
    if constructor.is_trivial and values:
        return _trivial_copy(values[0], type)
    return calls.immediate(
        s, Construct(type, at, None if constructor.is_trivial else constructor, values), constructor
    )


def default_initialize(s: Sema, type: Type, at: Token) -> Construct | None:
    """The call of the default constructor, or None if the object is left uninitialised."""
    record = t.record_of(type)
    if not record or record.is_plain:
        return None
    constructor = _choose_constructor(s, record, [], at, explicit=True)
    calls.check_use(s, constructor, at)
    if constructor.is_trivial:
        return None
    return Construct(type, at, constructor, calls.convert_arguments(s, constructor.type, constructor, [], at))


def value_initialize(s: Sema, type: Type, at: Token) -> Expr:
    if isinstance(type, ReferenceType):
        raise SourceError(at, f"reference to type {quoted(type.referee)} requires an initializer")
    conversions.require_complete(s, type, at, "initialization of incomplete type")
    construction = default_initialize(s, type, at)
    if construction and construction.constructor:
        construction.zero_first = not construction.constructor.is_user_provided
        return construction
    if isinstance(type, RecordType):
        construction = Construct(type.unqualified, at, None, [])
        construction.zero_first = True
        return construction
    return x.Zero(type.unqualified, at)


def initializer_list_element(type: Type) -> Type | None:
    """The E of std::initializer_list<E>."""
    if isinstance(type, RecordType) and is_initializer_list(type.record.template):
        element = type.record.template_arguments[0]
        return element if isinstance(element, Type) else None
    return None


def is_initializer_list(template: object) -> bool:
    return (
        isinstance(template, Template)
        and template.name == "initializer_list"
        and qualified_name(template) == "std::initializer_list"
    )


def _initializer_list(s: Sema, braces: Braces, type: RecordType, element: Type) -> Expr:
    count = len(braces.items)
    array_type = t.array_of(element.qualified(t.CONST), count)
    array = _bind_temporary(s, aggregates.from_list(s, braces, array_type), array_type)
    start = x.Shared(x.AddressOf(t.pointer_to(array_type.element), braces.at, array))
    return x.Let(start, x.InitList(type, braces.at, [start, x.Literal(t.SIZE, braces.at, count)]))


def _takes_initializer_list(decl: object) -> bool:
    function = decl.pattern if isinstance(decl, Template) else decl
    if (
        not isinstance(function, Function)
        or not function.parameters
        or overloads.required_count(function) > 1
    ):
        return False
    first = t.without_reference(function.type.parameters[0])
    return bool(initializer_list_element(first)) or is_initializer_list(getattr(first, "template", None))


def _list_construct(s: Sema, braces: Braces, type: RecordType, is_direct: bool) -> Expr:
    record, at = type.record, braces.at
    if braces.designators:
        raise SourceError(
            at, f"initialization of non-aggregate type {quoted(type)} with a designated initializer list"
        )
    constructors = special_members.constructors(s, record)
    defaults = [c for c in constructors if isinstance(c, Function) and not overloads.required_count(c)]
    if not braces.items and any(is_direct or not c.is_explicit for c in defaults):
        return value_initialize(s, type, at)
    if element := initializer_list_element(type):
        return _initializer_list(s, braces, type, element)
    from_list = overloads.Candidates(s, at)
    for constructor in filter(_takes_initializer_list, constructors):
        from_list.add(constructor, [braces])
    if (best := from_list.best()) and best.function:
        return _call_constructor(s, type, best.function, [braces], at)
    if len(braces.items) == 1 and braces.items[0].category == PRVALUE and braces.items[0].type is type:
        return braces.items[0]
    nested = len(braces.items) == 1 and isinstance(braces.items[0], Braces)
    chosen = _choose_constructor(s, record, braces.items, at, explicit=not nested)
    if chosen.is_explicit and not is_direct:
        raise SourceError(at, "chosen constructor is explicit in copy-initialization").note(
            chosen.at, "declared here"
        )
    for item, parameter in zip(braces.items, chosen.type.parameters, strict=False):
        check_narrowing(s, item, t.without_reference(parameter))
    return _call_constructor(s, type, chosen, braces.items, at)


def from_list(s: Sema, braces: Braces, target: Type, is_direct: bool, what: str = "a value") -> Expr:
    return deeper(_FRAMES_OF_LIST, _from_list, s, braces, target, is_direct, what)


def _from_list(s: Sema, braces: Braces, target: Type, is_direct: bool, what: str) -> Expr:
    items = braces.items
    only = items[0] if len(items) == 1 and not braces.designators else None
    if isinstance(target, ReferenceType):
        if only and ranking.related_distance(s, only, target.referee) is not None:
            return _bind(s, only, target, what, is_direct)
        if not ranking.binds_temporaries(target):
            message = (
                f"non-const lvalue reference to type {quoted(target.referee)} "
                "cannot bind to an initializer list"
            )
            raise SourceError(braces.at, message)
        return _bind_temporary(s, from_list(s, braces, target.referee, is_direct, what), target.referee)
    if isinstance(target, ArrayType):
        return aggregates.from_list(s, braces, target)
    target = target.unqualified
    conversions.require_complete(s, target, braces.at, "initialization of incomplete type")
    if isinstance(target, RecordType):
        if not target.record.is_aggregate:
            return _list_construct(s, braces, target, is_direct)
        if only and conversions.base_distance(s, only.type, target, braces.at) is not None:
            return construct(s, target, [only], braces.at, is_direct)
    if isinstance(target, (RecordType, VectorType)):
        return aggregates.from_list(s, braces, target)
    if not items:
        return x.Zero(target, braces.at)
    if not only and isinstance(target, t.ComplexType):
        return complexes.from_list(s, braces, target)
    if not only:
        refused.check_types(braces.at, [target])
        raise error_from(
            items[-1] if braces.designators else items[1], "excess elements in scalar initializer"
        )
    if is_direct and isinstance(target, EnumType) and target.enum.is_fixed and only.type.is_arithmetic:
        return Cast(target, x.ARITHMETIC, from_list(s, braces, target.enum.underlying, True, what))
    check_narrowing(s, only, target)
    return convert(s, only, target, what, is_direct)


def can_list_initialize(s: Sema, braces: Braces, target: Type) -> bool:
    """Narrowing does not count: it is diagnosed once a function has been chosen."""
    try:
        with Preserved(s):
            s.unevaluated, s.substituting, s.checks_narrowing = True, True, False
            from_list(s, braces, target, is_direct=True)
    except SourceError as error:
        raise_if_refusal(error)
        return False
    return True


def _narrowing(s: Sema, expr: Expr, source: Type, target: Type) -> str:
    """Why a conversion narrows, as the start of a message; empty if it does not."""
    if (source.is_float and target.is_integer) or (
        isinstance(source, (PointerType, t.MemberPointerType)) and target is t.BOOL
    ):
        return f"type {quoted(source)}"
    if isinstance(source, FloatType):
        if not isinstance(target, FloatType) or target.rank >= source.rank:
            return ""
    elif not isinstance(source, IntegerType) or not target.is_arithmetic:
        return ""
    elif isinstance(target, IntegerType):
        field = conversions.bit_field_of(expr)
        spare = source.bits - field.width if field and field.width and field.width < source.bits else 0
        if target.min <= source.min >> spare and source.max >> spare <= target.max:
            return ""
    value = constants.try_value(s, conversions.rvalue(s, expr), strict=True)
    if not isinstance(value, (int, float)):
        return f"non-constant-expression of type {quoted(source)}"
    if isinstance(target, IntegerType):
        fits = target.min <= value <= target.max
    else:
        assert isinstance(target, FloatType)
        rounded = target.format.from_ratio(value) if isinstance(value, int) else target.format.round(value)
        fits = rounded == value if isinstance(value, int) else math.isinf(rounded) == math.isinf(value)
    return "" if fits else f"constant expression evaluates to {value} which"


def check_narrowing(s: Sema, expr: Expr, target: Type) -> None:
    source, target = t.representation(expr.type), target.unqualified
    if source is not target and s.checks_narrowing and (subject := _narrowing(s, expr, source, target)):
        error = error_from(expr, f"{subject} cannot be narrowed to {quoted(target)} in initializer list")
        if s.substituting:
            raise error
        s.warn("c++11-narrowing", error)


def require_concrete(record: Record, at: Token) -> None:
    if pure := record.pure_function:
        error = SourceError(at, f"allocating an object of abstract class type '{qualified_name(record)}'")
        raise error.note(pure.at, f"unimplemented pure virtual method '{pure.name}'")
