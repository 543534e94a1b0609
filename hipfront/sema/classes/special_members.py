"""Constructors, assignment operators and destructors that the compiler declares or defines.

Whether such a function is deleted or trivial is learnt by trying to define it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from pycparser import c_ast

from hipfront.sema import statements
from hipfront.sema.classes import comparisons
from hipfront.sema.context import Preserved, Sema, raise_if_refusal, unsupported
from hipfront.sema.declarations import classes, initialization
from hipfront.sema.expressions import calls, conversions, members, operators
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper, recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    DESTRUCTOR,
    DEVICE,
    HOST_DEVICE,
    Base,
    Decl,
    Field,
    Function,
    MemberInitializer,
    Record,
    Variable,
    base_paths,
)
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import LoopKind, SpecialMember
from hipfront.tree.spelling import quoted
from hipfront.tree.statements import Declare, Loop, Return, Statement
from hipfront.tree.types import ArrayType, RecordType, ReferenceType, Type

DEFAULT_CONSTRUCTOR: Final = SpecialMember.DEFAULT_CONSTRUCTOR
COPY_CONSTRUCTOR: Final = SpecialMember.COPY_CONSTRUCTOR
MOVE_CONSTRUCTOR: Final = SpecialMember.MOVE_CONSTRUCTOR
COPY_ASSIGNMENT: Final = SpecialMember.COPY_ASSIGNMENT
MOVE_ASSIGNMENT: Final = SpecialMember.MOVE_ASSIGNMENT
COPIES: Final = (COPY_CONSTRUCTOR, MOVE_CONSTRUCTOR)
ASSIGNMENTS: Final = (COPY_ASSIGNMENT, MOVE_ASSIGNMENT)
MOVES: Final = (MOVE_CONSTRUCTOR, MOVE_ASSIGNMENT)
_FRAMES_OF_MEMBER: Final = 24  # from one class's function to that of its base or member

Path = tuple[Base | Field, ...]


def kind_of(method: Function, record: Record) -> SpecialMember:
    if method.name == DESTRUCTOR:
        return SpecialMember.DESTRUCTOR
    required = overloads.required_count(method)
    if method.name not in (CONSTRUCTOR, "operator=") or required > 1:
        return SpecialMember.NONE
    first = method.type.parameters[0] if method.parameters else t.VOID
    if t.without_reference(first).unqualified is record.type:
        kinds = COPIES if method.name == CONSTRUCTOR else ASSIGNMENTS
        return kinds[isinstance(first, ReferenceType) and first.rvalue]
    return DEFAULT_CONSTRUCTOR if method.name == CONSTRUCTOR and not required else SpecialMember.NONE


def implicit_member(record: Record, name: str, type: t.FunctionType) -> Function:
    function = Function(name, record.at, record, type)
    function.parameters = [Variable("", record.at, function, parameter) for parameter in type.parameters]
    for parameter in function.parameters:
        parameter.is_local = parameter.is_parameter = True
    function.record, function.side = record, HOST_DEVICE
    function.is_implicit = function.is_inline = function.is_defined = True
    function.is_user_provided = False
    return function


def declare_implicit(s: Sema, record: Record) -> None:
    if record.has_implicit_members or not record.is_complete:
        return
    record.has_implicit_members = True
    declared = {method.special for method in record.methods}
    declares_move = not declared.isdisjoint(MOVES)
    may_move = declared.isdisjoint((*COPIES, *ASSIGNMENTS, SpecialMember.DESTRUCTOR))
    copied, moved = t.reference_to(record.type.qualified(t.CONST)), t.reference_to(record.type, rvalue=True)
    itself = t.reference_to(record.type)
    closure = record.closure
    restricted = closure is not None and (
        s.options.standard < 20 or bool(closure.captures or closure.default)
    )
    members: list[
        tuple[bool, str, Type, tuple[Type, ...], bool]
    ] = [  # wanted, name, result, parameters, deleted
        (CONSTRUCTOR not in record.names, CONSTRUCTOR, t.VOID, (), restricted),
        (COPY_CONSTRUCTOR not in declared, CONSTRUCTOR, t.VOID, (copied,), declares_move),
        (may_move, CONSTRUCTOR, t.VOID, (moved,), False),
        (COPY_ASSIGNMENT not in declared, "operator=", itself, (copied,), declares_move or restricted),
        (may_move, "operator=", itself, (moved,), restricted),
        (SpecialMember.DESTRUCTOR not in declared, DESTRUCTOR, t.VOID, (), False),
    ]
    for wanted, name, result, parameters, deleted in members:
        if wanted:
            function = implicit_member(record, name, t.function_type(result, parameters))
            function.is_defaulted, function.is_deleted = True, deleted
            record.names[name] = [*record.names.get(name, ()), function]
            classes.add_method(s, record, function)


def inherit_constructors(record: Record, base: Record) -> None:
    record.constructor_bases.append(base)


@recursive
def constructors(s: Sema, record: Record) -> list[Decl]:
    declare_implicit(s, record)
    inherited = [
        c for base in record.constructor_bases for c in constructors(s, base) if getattr(c, "parameters", 1)
    ]
    return [*record.names.get(CONSTRUCTOR, ()), *inherited]


def as_constructor_of(s: Sema, record: Record, constructor: Function) -> Function:
    """The constructor through which a class uses one that it inherits."""
    if constructor.parent is record:
        return constructor
    if constructor not in record.inherited_constructors:
        function = record.inherited_constructors[constructor] = implicit_member(
            record, CONSTRUCTOR, constructor.type
        )
        for parameter, original in zip(function.parameters, constructor.parameters, strict=True):
            parameter.default, parameter.type = original.default, original.type
        function.inherited, function.is_defaulted, function.side = constructor, True, constructor.side
        function.type = t.with_noexcept(function.type, False)
        function.is_explicit, function.is_deleted = constructor.is_explicit, constructor.is_deleted
    return record.inherited_constructors[constructor]


def destructor(s: Sema, record: Record) -> Function:
    declare_implicit(s, record)
    functions = [decl for decl in record.names.get(DESTRUCTOR, ()) if isinstance(decl, Function)]
    if not functions:
        raise SourceError(record.at, "the destructor of an incomplete class cannot be used")
    return max(functions, key=lambda function: function.side & DEVICE)


def destructor_to_call(s: Sema, record: Record, at: Token) -> Function | None:
    """None if destroying an object does nothing."""
    if record.dies_plainly or not record.is_complete:
        return None
    function = destructor(s, record)
    calls.check_use(s, function, at)
    return None if function.is_trivial else function


def is_deleted_move(s: Sema, defaulted: Function) -> bool:
    if defaulted.special not in MOVES:
        return False
    synthesize(s, defaulted)
    return defaulted.is_deleted


def declared_specials(s: Sema, record: Record, kinds: Sequence[SpecialMember]) -> list[Function]:
    declare_implicit(s, record)
    functions = [method for method in record.methods if method.special in kinds]
    for function in functions:
        if function.is_defaulted:
            synthesize(s, function)
    return functions


def is_trivial_for(s: Sema, record: Record, kinds: Sequence[SpecialMember]) -> bool:
    """Whether the class has a trivial destructor, and of these kinds only trivial functions."""
    if record.is_plain or (record.passes_plainly and kinds in (COPIES, (SpecialMember.DESTRUCTOR,))):
        return True
    usable = [function for function in declared_specials(s, record, kinds) if not function.is_deleted]
    destructors = declared_specials(s, record, (SpecialMember.DESTRUCTOR,))
    return bool(usable) and all(f.is_trivial or f.is_deleted for f in [*usable, *destructors])


def constructor_of(value: Expr) -> Function | None:
    while isinstance(value, (x.FullExpression, x.Temporary)):
        value = value.operand
    return value.constructor if isinstance(value, x.Construct) else None


def defined(s: Sema, function: Function) -> Function:
    instantiation.require_definition(s, function)
    return function


def named_parts(record: Record) -> list[Base | Field]:
    return [*record.bases, *[field for field in record.fields if not field.is_padding]]


def constructed_parts(record: Record) -> list[Base | Field]:
    """In order. An abstract class is never the complete object, and so leaves its virtual bases to that."""
    parts = named_parts(record)
    if not record.virtual_bases:
        return parts
    own = [part for part in parts if not (isinstance(part, Base) and part.is_virtual)]
    return own if record.pure_function else [*record.virtual_bases, *own]


@recursive
def _has_member_default(anonymous: Record) -> bool:
    """Only then is it the active member of its union without being named."""
    for field in anonymous.fields:
        inner = field.type.record if isinstance(field.type, RecordType) else None
        if field.initializer or (inner and inner.is_anonymous and _has_member_default(inner)):
            return True
    return False


def member_initializers(
    s: Sema, record: Record, written: Mapping[Path, Expr], at: Token, prefix: Path = ()
) -> list[MemberInitializer]:
    """A constructor's initialisers in order: those that are written, and defaults for the other parts."""
    result: list[MemberInitializer] = []
    chosen = record.is_union and any(path[: len(prefix)] == prefix for path in written)
    for part in constructed_parts(record):
        path = (*prefix, part)
        value = written.get(path)
        if (
            isinstance(part, Field)
            and isinstance(part.type, RecordType)
            and part.type.record.is_anonymous
            and not value
        ):
            is_default = not record.is_union or (not chosen and _has_member_default(part.type.record))
            if is_default or any(other[: len(path)] == path for other in written):
                result += deeper(3, member_initializers, s, part.type.record, written, at, path)
            continue
        if not value and not chosen:
            value = _default_for(s, part, at, in_union=record.is_union)
        if value:
            result.append(MemberInitializer(path, value))
    return result


def _default_for(s: Sema, part: Base | Field, at: Token, in_union: bool) -> Expr | None:
    value = classes.member_default(s, part, at) if isinstance(part, Field) else None
    if value:
        return statements.full_expression(s, value)
    if in_union:
        return None
    value = initialization.default_initialize(s, part.type, at)
    is_const = part.type.qualifiers & t.CONST and not value and not t.record_of(part.type)
    if isinstance(part, Field) and (isinstance(part.type, ReferenceType) or is_const):
        error = SourceError(
            at,
            "constructor must explicitly initialize the "
            f"{'const' if is_const else 'reference'} member '{part.name}'",
        )
        raise error.note(part.at, "declared here")
    return statements.full_expression(s, value) if value else None


def note_subobject_destructors(s: Sema, function: Function, record: Record) -> None:
    parts = [(part, t.record_of(part.type)) for part in constructed_parts(record)]
    if not function.is_defaulted:  # then the members of a union are the programmer's to destroy
        parts = [
            (part, inner)
            for part, inner in parts
            if inner and not (record.is_union or (inner.is_union and inner.is_anonymous))
        ]
    function.destroys = [
        (p, d) for p, inner in parts if inner and (d := destructor_to_call(s, inner, function.at))
    ]
    if record.is_union and function.destroys:
        raise SourceError(function.at, "a member of the union has a non-trivial destructor")


def subobject(s: Sema, object: Expr, part: Base | Field, move: bool = False) -> Expr:
    if isinstance(part, Base):
        inner: Expr = conversions.along((part,), object)
    else:
        inner = members.field_of(s, object, part, object.at)
    moves = move and not isinstance(part.type, ReferenceType) and not inner.type.is_scalar
    return x.Cast(inner.type, x.NOOP, inner, x.XVALUE) if moves else inner


def copy_of(s: Sema, source: Expr, type: Type) -> Expr:
    """Direct-initialisation from an object of the same type, which may be an array."""
    if not isinstance(type, ArrayType):
        return initialization.direct(s, type, [source], source.at)
    array, index = x.Shared(conversions.materialized(s, source)), x.Shared(x.Literal(t.SIZE, source.at, 0))
    element = operators.builtin_binary(s, source.at, "[]", array, index)
    return x.ArrayCopy(type.unqualified, array, index, deeper(3, copy_of, s, element, type.element))


def is_bitwise(value: Statement) -> bool:
    while isinstance(value, Loop):  # over a volatile array
        value = value.stmt
    while isinstance(value, (x.ArrayCopy, x.FullExpression)):
        value = value.element if isinstance(value, x.ArrayCopy) else value.operand
    return isinstance(value, (x.Load, x.Assign)) or (
        isinstance(value, Expr) and bool(value.category) and not isinstance(value, x.Call)
    )


def parameter_of(function: Function, index: int = -1) -> Expr:
    parameter = function.parameters[index]
    return x.VariableRef(t.without_reference(parameter.type), function.at, parameter)


def object_of(function: Function) -> Expr:
    assert function.record
    type = function.record.type.qualified(function.type.method_qualifiers)
    return x.Deref(type, function.at, x.This(t.pointer_to(type), function.at))


def _define_default_constructor(s: Sema, function: Function, record: Record) -> list[Statement]:
    function.initializers = member_initializers(s, record, {}, function.at)
    if (
        record.is_union
        and not function.initializers
        and any(initialization.default_initialize(s, field.type, function.at) for field in record.fields)
    ):
        raise SourceError(function.at, "a member of the union has a non-trivial constructor")
    function.is_trivial = not function.initializers
    return []


def _define_inherited_constructor(s: Sema, function: Function, record: Record) -> list[Statement]:
    target = function.inherited
    assert target and target.record
    path = base_paths(record, target.record)[0]
    if any(step.is_virtual for step in path):
        raise unsupported(function.at, "inheriting the constructor of a virtual base is")
    base = path[0]
    target = as_constructor_of(s, base.record, target)
    calls.check_use(s, target, function.at)
    arguments = [parameter_of(function, index) for index in range(len(function.parameters))]
    values = [
        a if isinstance(p.type, ReferenceType) else x.Load(a.type, a.at, a)
        for a, p in zip(arguments, function.parameters, strict=True)
    ]
    function.initializers = member_initializers(
        s, record, {(base,): x.Construct(base.type, function.at, target, values)}, function.at
    )
    return []


def _define_copy_constructor(s: Sema, function: Function, record: Record) -> list[Statement]:
    source, move = parameter_of(function, 0), function.special in MOVES
    copies = [
        (part, copy_of(s, subobject(s, source, part, move), part.type)) for part in constructed_parts(record)
    ]
    function.initializers = [
        MemberInitializer((part,), statements.full_expression(s, copy)) for part, copy in copies
    ]
    function.is_trivial = all(is_bitwise(copy) for _, copy in copies)
    return []


@recursive
def _assignment(s: Sema, function: Function, target: Expr, source: Expr) -> Statement:
    at, type = function.at, target.type
    if not isinstance(type, ArrayType):
        assignment = operators.binary(s, at, "=", target, source)
        if isinstance(assignment, x.Call):
            assignment.right_to_left = False  # this one is a plain call of the member
        return statements.full_expression(s, assignment)
    loop, index = counting_loop(s, function, type)
    loop.stmt = _assignment(
        s, function, *[operators.builtin_binary(s, at, "[]", array, index) for array in (target, source)]
    )
    is_one_copy = is_bitwise(loop.stmt) and not type.qualifiers & t.VOLATILE
    return x.Assign(type, at, "=", target, source) if is_one_copy else loop


def counting_loop(s: Sema, function: Function, type: ArrayType) -> tuple[Loop, Expr]:
    """A loop over an array, still without its body, and its index."""
    at = function.at
    counter = Variable("__i", at, function, t.SIZE)
    counter.is_local, counter.initializer = True, x.Literal(t.SIZE, at, 0)
    index, loop = x.VariableRef(t.SIZE, at, counter), Loop(LoopKind.FOR, at)
    loop.init, loop.next = Declare([counter], at), x.Increment(t.SIZE, at, index, 1, prefix=True)
    loop.cond = operators.builtin_binary(s, at, "!=", index, x.Literal(t.SIZE, at, type.count or 0))
    return loop, index


def _define_assignment(s: Sema, function: Function, record: Record) -> list[Statement]:
    if any(isinstance(field.type, ReferenceType) for field in record.fields):
        raise SourceError(function.at, "a reference member cannot be assigned")
    this, source, move = object_of(function), parameter_of(function), function.special in MOVES
    body = [
        _assignment(s, function, subobject(s, this, p), subobject(s, source, p, move))
        for p in named_parts(record)
    ]
    function.is_trivial = all(map(is_bitwise, body))
    return [*body, Return(this, function.at)]


def _define_destructor(s: Sema, function: Function, record: Record) -> list[Statement]:
    note_subobject_destructors(s, function, record)
    function.is_trivial = not function.destroys and not function.is_virtual
    return []


_DEFINITIONS: Final[dict[str, Callable[[Sema, Function, Record], list[Statement]]]] = {
    DEFAULT_CONSTRUCTOR: _define_default_constructor,
    **dict.fromkeys(COPIES, _define_copy_constructor),
    **dict.fromkeys(ASSIGNMENTS, _define_assignment),
    DESTRUCTOR: _define_destructor,
}


def make_defaulted(function: Function, first_declaration: bool) -> None:
    if function.name in comparisons.DEFAULTABLE:
        comparisons.check_defaulted(function)
    elif not function.special:
        raise SourceError(
            function.at, "only special member functions and comparison operators may be defaulted"
        )
    if function.special in ASSIGNMENTS and function.record:
        itself = t.reference_to(function.record.type)
        if function.type.result is not itself:
            raise SourceError(function.at, f"a defaulted assignment operator must return {quoted(itself)}")
    function.is_defaulted = True
    if first_declaration:
        function.is_user_provided, function.is_inline = False, True
        if not function.explicit_side:
            function.side = HOST_DEVICE


def synthesize(s: Sema, function: Function) -> None:
    record = function.record or comparisons.compared_class(function)
    if function.is_synthesized or function.is_deleted or not record or not record.is_complete:
        return
    function.is_synthesized = True
    function.float_pragmas = s.pragma_timeline.at(record.start).floats
    define = (
        _define_inherited_constructor
        if function.inherited
        else _DEFINITIONS.get(function.special, comparisons.define)
    )
    try:
        with Preserved(s):
            statements.enter_body(s, function, record)
            function.body = c_ast.Compound(
                deeper(_FRAMES_OF_MEMBER, define, s, function, record), function.at
            )
    except SourceError as error:
        raise_if_refusal(error)
        function.is_deleted, function.is_trivial = True, False
        return
    function.is_trivial &= not function.is_user_provided and (
        function.name == DESTRUCTOR or not record.is_dynamic
    )
    function.is_deleted = (
        record.is_union and not function.is_trivial and function.special in COPIES + ASSIGNMENTS
    )
    function.is_constexpr |= not function.is_user_provided and not record.virtual_bases
