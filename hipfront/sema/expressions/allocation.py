"""`new` and `delete`: choosing the functions that allocate and free, and initialising what is allocated.

The global functions need no declaration. Those that the program has not declared are added when one is first
needed, and a later declaration is then a redeclaration.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema, error_from
from hipfront.sema.declarations import declarators, exceptions, functions, initialization
from hipfront.sema.expressions import calls, constants, conversions
from hipfront.sema.names import lookup
from hipfront.sema.overloads import operator_calls, overloads
from hipfront.sema.templates import deduction
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    ALLOCATORS,
    DEVICE,
    HOST,
    Decl,
    Enum,
    Function,
    Namespace,
    Record,
    Variable,
)
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Braces, Expr
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import qualified_name, quoted
from hipfront.tree.templates import Dependent, placeholder_in
from hipfront.tree.types import SIZE, Type

_ADDRESS: Final = t.pointer_to(t.VOID)
_ALIGNMENT: Final = "align_val_t"


class NewSyntax(NamedTuple):
    """A new-expression as it is written. `type` is the element's if there are brackets."""

    at: Token
    is_global: bool
    placement: list[Expr]
    type: Type
    is_array: bool
    length: Expr | None
    initializer: Initializer | None


def _is_standard(type: Type, name: str) -> bool:
    tag = type.enum if isinstance(type, t.EnumType) else t.record_of(type)
    return tag is not None and tag.name == name and qualified_name(tag) == "std::" + name


def is_alignment(type: Type) -> bool:
    return _is_standard(type, _ALIGNMENT)


def is_allocating(function: Function) -> bool:
    return function.name.startswith("operator new")


def _is_global(function: Function) -> bool:
    return function.name in ALLOCATORS and isinstance(function.parent, Namespace) and not function.template


def is_in_place(function: Function) -> bool:
    """The standard placement form, which returns its argument and so is not called."""
    return _is_global(function) and function.type.parameters[1:] == (_ADDRESS,)


def is_destroying(function: Function) -> bool:
    """An `operator delete` that is given a live object, and has to destroy it too."""
    tag = function.type.parameters[1:2]
    return bool(tag) and isinstance(function.parent, Record) and _is_standard(tag[0], "destroying_delete_t")


def _beyond_usual(function: Function) -> Sequence[Type]:
    """The parameters after the size and the alignment."""
    rest = function.type.parameters[2 if is_destroying(function) else 1 :]
    rest = rest[1:] if rest[:1] == (SIZE,) and not is_allocating(function) else rest
    return rest[1:] if rest and is_alignment(rest[0]) else rest


def is_replaceable(function: Function) -> bool:
    """One of the standard library's, whose calls the optimiser may remove."""
    if not _is_global(function) or function.type.variadic:
        return False
    rest = _beyond_usual(function)
    return not rest or (len(rest) == 1 and _is_standard(t.without_reference(rest[0]), "nothrow_t"))


def _alignment_type(s: Sema, at: Token) -> Type:
    """std::align_val_t, which needs no declaration either."""
    std = s.globals.names.get("std", [None])[0]
    declared = std.names.get(_ALIGNMENT, [None])[0] if isinstance(std, Namespace) else None
    if isinstance(declared, Enum):
        return declared.type
    for decl in functions.candidates_in(s.globals, "operator delete"):
        if isinstance(decl, Function) and is_alignment(decl.type.parameters[-1]):
            return decl.type.parameters[-1]
    home = std if isinstance(std, Namespace) else Namespace("std", at, s.globals)
    enum = Enum(_ALIGNMENT, at, home, home)
    enum.is_scoped = enum.is_fixed = enum.is_complete = True
    enum.underlying = enum.promoted = SIZE
    return enum.type


def _declare(s: Sema, at: Token, name: str, type: t.FunctionType) -> None:
    declared = functions.candidates_in(s.globals, name)
    sides = [d.side for d in declared if isinstance(d, Function) and d.type.parameters == type.parameters]
    for side in (HOST, DEVICE):
        if not any(side & other for other in sides):
            function = Function(name, at, s.globals, type)
            function.side, function.explicit_side = side, True
            function.parameters = [Variable("", at, function, parameter) for parameter in type.parameters]
            s.globals.hidden_friends.setdefault(name, []).append(function)


def global_functions(s: Sema, name: str, at: Token) -> Sequence[Decl]:
    if name not in s.globals.hidden_friends:
        alignments: list[tuple[Type, ...]] = [()]
        if s.options.standard >= 17:
            alignments.append((_alignment_type(s, at),))
        for suffix in ("", "[]"):
            new, delete = "operator new" + suffix, "operator delete" + suffix
            for own in (new, delete):
                lookup.read_operators(s, own)
                s.globals.hidden_friends.setdefault(own, [])
            _declare(s, at, new, t.with_noexcept(t.function_type(_ADDRESS, (SIZE, _ADDRESS)), True))
            for alignment in alignments:
                _declare(s, at, new, t.function_type(_ADDRESS, (SIZE, *alignment)))
                for leading in ((_ADDRESS,), (_ADDRESS, SIZE)):
                    _declare(
                        s, at, delete, t.with_noexcept(t.function_type(t.VOID, (*leading, *alignment)), True)
                    )
    return list(dict.fromkeys(functions.candidates_in(s.globals, name)))


def _functions(s: Sema, name: str, type: Type, is_global: bool, at: Token) -> Sequence[Decl]:
    record = None if is_global else t.record_of(type)
    return (lookup.member(record, name) if record else ()) or global_functions(s, name, at)


def default_alignment(s: Sema) -> int:
    """What the plain `operator new` promises. With the driver's defaults it is the host's figure."""
    return 16 if s.options.has_host else 8


def _is_over_aligned(s: Sema, type: Type) -> bool:
    return s.options.standard >= 17 and type.align > default_alignment(s)


def deallocator(s: Sema, type: Type, at: Token, is_array: bool = False, is_global: bool = False) -> Function:
    """The usual `operator delete` for an object, or for an array of them."""
    name = "operator delete[]" if is_array else "operator delete"
    found = [decl for decl in _functions(s, name, type, is_global, at) if isinstance(decl, Function)]
    usual = [function for function in found if not _beyond_usual(function)]
    if not usual:
        raise SourceError(at, f"no suitable member '{name}' in {quoted(type)}")
    wants_size = (
        _is_global(usual[0])
        and conversions.is_complete(s, type, at)
        and (not is_array or _has_cookie(s, type, at))
    )

    def merit(function: Function) -> tuple[bool, bool, bool, bool, int]:
        parameters, preference = function.type.parameters, overloads.preference(s, function)
        return (
            preference > overloads.WRONG_SIDE,
            is_destroying(function),
            is_alignment(parameters[-1]) == _is_over_aligned(s, type),
            (SIZE in parameters) == wants_size,
            preference,
        )

    return max(usual, key=merit)


def _has_cookie(s: Sema, type: Type, at: Token) -> bool:
    """Whether `delete[]` has to know an array's length."""
    record = t.record_of(type)
    if not record or not record.is_complete:
        return False
    if not record.dies_plainly:
        destructor = special_members.destructor(s, record)
        if destructor.is_defaulted:
            special_members.synthesize(s, destructor)
        if not destructor.is_trivial:
            return True
    has_own = bool(lookup.member(record, "operator delete[]"))
    return has_own and SIZE in deallocator(s, type, at, is_array=True).type.parameters


def _cookie(s: Sema, type: Type, at: Token) -> int:
    return max(SIZE.size, type.align) if _has_cookie(s, type, at) else 0


def _allocation(s: Sema, request: NewSyntax, type: Type) -> x.New:
    at, name = request.at, "operator new[]" if request.is_array else "operator new"
    found = _functions(s, name, type, request.is_global, at)
    attempts: list[list[Expr]] = [[overloads.stand_in(SIZE, at)]]
    if _is_over_aligned(s, type):
        attempts.insert(0, [*attempts[0], overloads.stand_in(_alignment_type(s, at), at)])
    for leading in attempts:
        arguments, candidates = [*leading, *request.placement], overloads.Candidates(s, at)
        for decl in found:
            candidates.add(decl, arguments)
        if candidates.viable():
            break
    if not (best := candidates.best()):
        raise candidates.failure(
            f"no matching function for call to '{name}'", f"call to '{name}' is ambiguous"
        )
    function = best.function
    assert function
    calls.check_use(s, function, at, t.record_of(type))
    exceptions.resolve(s, function, at)
    values = calls.convert_arguments(s, function.type, function, arguments, at)
    new = x.New(t.pointer_to(type), at, function, values[len(leading) :])
    new.passes_alignment = len(leading) > 1
    return new


def _count(s: Sema, written: Expr) -> tuple[Expr, int | None]:
    """The length of an array, and its value if that is known."""
    value = conversions.rvalue(s, operator_calls.as_scalar(s, written))
    if not conversions.is_number(value.type):
        raise error_from(written, f"array size expression must have integral type, not {quoted(value.type)}")
    known = constants.try_value(s, value, strict=True)
    if isinstance(known, int) and known < 0:
        raise error_from(written, "array size is negative")
    return conversions.arithmetic_cast(value, SIZE), known if isinstance(known, int) else None


def _initialize_array(s: Sema, new: x.New, request: NewSyntax, element: Type) -> None:
    at, initializer, known = request.at, request.initializer, None
    if request.length:
        new.count, known = _count(s, request.length)
    if known:
        declarators.array(s, element, x.Literal(SIZE, at, known), at)  # which may be too large
    if not initializer or not initializer.values:
        if not new.count:
            raise SourceError(at, "cannot determine allocated array size from initializer")
        inner = t.innermost_element(element)
        new.filler = (initialization.value_initialize if initializer else initialization.default_initialize)(
            s, inner, at
        )
        return
    braces = initializer.values[0]
    if initializer.parenthesized and s.options.standard >= 20:
        braces = Braces(initializer.at, initializer.values, {})
    elif initializer.parenthesized:
        raise SourceError(initializer.at, "array 'new' cannot have initialization arguments")
    assert isinstance(braces, Braces)
    value = initialization.from_list(s, braces, t.array_of(element, known), True) if braces.items else None
    assert not value or isinstance(value.type, t.ArrayType)
    length = len(value.items) if isinstance(value, x.InitList) else getattr(value and value.type, "count", 0)
    new.initializer = value
    if not new.count:
        new.count = x.Literal(SIZE, at, length)
    elif isinstance(value, x.InitList) and known is not None:
        new.filler, value.filler = value.filler, None
    elif length != known:
        rest = initialization.from_list(s, Braces(at, [], {}), t.array_of(element, 1), True)
        new.filler = rest.filler if isinstance(rest, x.InitList) else None
    while isinstance(new.filler, x.InitList) and new.filler.filler:
        new.filler = new.filler.filler


def new(s: Sema, request: NewSyntax) -> Expr:
    at, is_global, placement, type, is_array, count, initializer = request
    values = initializer.values if initializer else []
    is_deduced = placeholder_in(type) is not None
    if (type.dependent and not is_deduced) or any(
        e and e.type.dependent for e in (count, *placement, *values)
    ):
        written = [*values] if initializer and initializer.parenthesized else next(iter(values), None)
        return Dependent(at, Form.NEW, is_global, is_array, [*placement], type, written, count)
    if is_deduced:
        if is_array or not (initializer or getattr(type, "template", None)):
            raise SourceError(at, f"new expression for type {quoted(type)} requires a constructor argument")
        type = deduction.of_placeholder(s, type, initializer or Initializer([], True, at, True))
    if isinstance(type, t.ArrayType) and not is_array:
        length = None if type.count is None else x.Literal(SIZE, at, type.count)
        request, type = request._replace(is_array=True, length=length), type.element
    if isinstance(type, (t.ReferenceType, t.FunctionType)) or type.address_space:
        raise SourceError(at, f"cannot allocate an object of type {quoted(type)} with new")
    conversions.require_complete(s, type, at, "allocation of incomplete type")
    if record := t.record_of(type):
        initialization.require_concrete(record, at)
    result = _allocation(s, request, type)
    if request.is_array:
        _initialize_array(s, result, request, type)
        result.cookie = 0 if is_in_place(result.allocator) else _cookie(s, type, at)
    elif initializer:
        result.initializer = initialization.initialize(s, type, initializer, "a new value")
    else:
        result.initializer = initialization.default_initialize(s, type, at)
    if type.qualifiers & t.CONST and not initializer and not record:
        raise SourceError(at, f"default initialization of an object of const type {quoted(type)}")
    return result


def _has_unknown_destructor(s: Sema, record: Record) -> bool:
    if not record.is_dynamic or record.is_final:
        return False
    destructor = special_members.destructor(s, record)
    return destructor.is_virtual and (destructor.is_pure or not destructor.is_final)


def delete(s: Sema, at: Token, operand: Expr, is_array: bool, is_global: bool) -> Expr:
    if operand.type.dependent:
        return Dependent(at, Form.DELETE, is_global, is_array, operand)
    pointer = conversions.rvalue(s, operator_calls.as_scalar(s, operand))
    if not isinstance(pointer.type, t.PointerType) or isinstance(pointer.type.pointee, t.FunctionType):
        raise error_from(operand, f"cannot delete expression of type {quoted(operand.type)}")
    type = pointer.type.pointee
    if type.address_space or (type.unqualified is t.VOID and s.substituting):
        raise error_from(operand, f"cannot delete expression of type {quoted(operand.type)}")
    result = x.Delete(t.VOID, at, pointer)
    result.is_array = is_array or isinstance(type, t.ArrayType)
    record = t.record_of(type)
    if not conversions.is_complete(s, t.innermost_element(type), at):
        s.warn("delete-incomplete", SourceError(at, f"deleting pointer to incomplete type {quoted(type)}"))
    function = deallocator(s, type, at, result.is_array, is_global)
    calls.check_use(s, function, at, record)
    if record and record.is_complete:
        result.is_virtual = not result.is_array and _has_unknown_destructor(s, record)
        if result.is_virtual or not is_destroying(function):
            result.destructor = special_members.destructor_to_call(s, record, at)
    result.cookie = _cookie(s, type, at) if result.is_array else 0
    result.deallocator = function if is_global or not result.is_virtual else None
    return result
