"""Typed expressions. Sema makes every conversion a node, so later stages decide no language rule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import mypyc_attr

from hipfront.tree.kinds import CastKind, Category, ComplexOperator
from hipfront.tree.types import BRACES, OVERLOADED, Type

if TYPE_CHECKING:
    from hipfront.source.diagnostics import SourceError
    from hipfront.source.tokens import Token
    from hipfront.target.builtins import Builtin
    from hipfront.tree.declarations import Base, Decl, Field, Function, Record, Variable
    from hipfront.tree.declarators import Name
    from hipfront.tree.statements import FloatSettings, Statement
    from hipfront.tree.templates import Argument
    from hipfront.tree.values import Cell, Value

PRVALUE: Final = Category.PRVALUE
LVALUE: Final = Category.LVALUE
XVALUE: Final = Category.XVALUE


@mypyc_attr(serializable=True)  # for `copy`
class Expr:
    """`at` is where a diagnostic's caret goes. The type is never a reference."""

    type: Type
    at: Token
    category = PRVALUE
    parenthesized = False
    is_type_dependent = False  # in the template of which this is an instance
    declared_type: Type | None = None  # what decltype says of a name that stands for this expression
    qualified_name: Name | None = None  # these two are how it was written, which a symbol may have to say
    syntax: Expr | None = None
    children: ClassVar[tuple[str, ...]] = ()  # the attributes that hold operands, in source order

    def twin(self) -> Expr:
        """A shallow copy. The commonest kinds have a faster way than `copy`."""
        return copy(self)

    def annotated_like(self, other: Expr) -> Expr:
        self.type, self.category, self.parenthesized = other.type, other.category, other.parenthesized
        self.declared_type, self.qualified_name, self.syntax = (
            other.declared_type,
            other.qualified_name,
            other.syntax,
        )
        return self


class Literal(Expr):
    """A number, or an enumerator or `sizeof`; nullptr has the value 0."""

    def __init__(self, type: Type, at: Token, value: int | float) -> None:
        self.type = type
        self.at = at
        self.value = value

    def twin(self) -> Expr:
        return Literal(self.type, self.at, self.value).annotated_like(self)


class Evaluated(Expr):
    """A value of any type that was computed while compiling, as that of a consteval call is."""

    def __init__(self, type: Type, at: Token, value: Value) -> None:
        self.type = type
        self.at = at
        self.value = value


class StringLiteral(Expr):
    category = LVALUE
    cell: Cell | None = None  # its storage in constant evaluation
    symbol = ""  # of `__func__` and its kin
    refusal: SourceError | None = None  # why no constant may depend on its text

    def __init__(self, type: Type, at: Token, units: Sequence[int]) -> None:
        self.type = type
        self.at = at
        self.units = units  # without the terminator


class VariableRef(Expr):
    category = LVALUE
    constant_use = False  # only the variable's constant value is needed, so this is no odr-use
    capture: Expr | None = None  # how a lambda reaches it

    def __init__(self, type: Type, at: Token, variable: Variable) -> None:
        self.type = type
        self.at = at
        self.variable = variable


class FunctionRef(Expr):
    category = LVALUE

    def __init__(self, at: Token, function: Function) -> None:
        self.type = function.type
        self.at = at
        self.function = function


class This(Expr):
    of_closure = False  # the lambda object itself, not the `this` that it captured

    def __init__(self, type: Type, at: Token) -> None:
        self.type = type
        self.at = at


class Wrapper(Expr):
    """An expression with one operand."""

    children: ClassVar[tuple[str, ...]] = ("operand",)

    def __init__(self, type: Type, at: Token, operand: Expr) -> None:
        self.type = type
        self.at = at
        self.operand = operand


class Load(Wrapper):
    """The value of a glvalue; for a class or array, a trivial copy."""


class Deref(Wrapper):
    category = LVALUE


class AddressOf(Wrapper):
    pass


class Materialize(Wrapper):
    """A temporary object that holds a prvalue."""

    category = XVALUE
    extended_by: Variable | None = None  # the reference that it lives as long as


class Temporary(Wrapper):
    """A class prvalue that is destroyed with the full expression, unless it initialises an object."""

    destructor: Function


class FullExpression(Wrapper):
    """The end of the life of the temporaries within."""


class CompoundLiteral(Wrapper):
    pass


class MemberDefault(Wrapper):
    """A default member initialiser, in which `this` is the object being initialised."""


class UnderPragmas(Wrapper):
    """A default argument or member initialiser keeps the floating-point options of its own place."""

    def __init__(self, operand: Expr, settings: FloatSettings) -> None:
        super().__init__(operand.type, operand.at, operand)
        self.category = operand.category
        self.settings = settings


class Unary(Wrapper):
    """- ~ ! and +"""

    def __init__(self, type: Type, at: Token, operator: str, operand: Expr) -> None:
        super().__init__(type, at, operand)
        self.operator = operator


class Increment(Wrapper):
    def __init__(self, type: Type, at: Token, operand: Expr, step: int, prefix: bool) -> None:
        super().__init__(type, at, operand)
        self.step = step
        self.prefix = prefix
        self.category = LVALUE if prefix else PRVALUE


NOOP: Final = CastKind.NOOP
ARITHMETIC: Final = CastKind.ARITHMETIC
DECAY: Final = CastKind.DECAY
NULL: Final = CastKind.NULL
TO_BOOL: Final = CastKind.TO_BOOL
ADDRESS_SPACE: Final = CastKind.ADDRESS_SPACE
TO_INTEGER: Final = CastKind.TO_INTEGER
TO_POINTER: Final = CastKind.TO_POINTER
SPLAT: Final = CastKind.SPLAT
BITCAST: Final = CastKind.BITCAST
REINTERPRET: Final = CastKind.REINTERPRET
BIT_CAST: Final = CastKind.BIT_CAST
TO_BASE: Final = CastKind.TO_BASE
TO_DERIVED: Final = CastKind.TO_DERIVED
TO_VOID: Final = CastKind.TO_VOID


class Cast(Wrapper):
    path: tuple[Base, ...] = ()
    explicit = False

    def __init__(self, type: Type, kind: CastKind, operand: Expr, category: Category = PRVALUE) -> None:
        self.type = type
        self.at = operand.at
        self.kind = kind
        self.operand = operand
        self.category = category


class Member(Wrapper):
    def __init__(self, type: Type, at: Token, operand: Expr, field: Field, category: Category) -> None:
        super().__init__(type, at, operand)
        self.field = field
        self.category = category


class Swizzle(Wrapper):
    def __init__(
        self, type: Type, at: Token, operand: Expr, lanes: Sequence[int], category: Category
    ) -> None:
        super().__init__(type, at, operand)
        self.lanes = lanes
        self.category = category


class Pair(Expr):
    """An expression with two operands."""

    children: ClassVar[tuple[str, ...]] = ("left", "right")

    def __init__(self, type: Type, at: Token, operator: str, left: Expr, right: Expr) -> None:
        self.type = type
        self.at = at
        self.operator = operator
        self.left = left
        self.right = right


class Binary(Pair):
    """Arithmetic, bitwise and comparison operators, and && and || of vectors."""


class ThreeWay(Pair):
    """The built-in <=>. Its result has one field, which takes one of these values."""

    less = 0
    equal = 0
    greater = 0
    unordered = 0


class Logical(Pair):
    pass


class Comma(Pair):
    pass


class Subscript(Pair):
    """One operand is the index; the other is a pointer or a vector."""

    category = LVALUE

    @property
    def base_and_index(self) -> tuple[Expr, Expr]:
        return (self.right, self.left) if self.operator == "reversed" else (self.left, self.right)


class MemberThrough(Pair):
    """`object .* pointer`, for a pointer to a data member."""


class Assign(Pair):
    category = LVALUE


class CompoundAssign(Pair):
    """`operator` has no equals sign. The left operand is converted to `computation` and back."""

    category = LVALUE
    computation: Type


class ComplexOperation(Expr):
    """Of two operands one may be real, and both have the same floating-point type in their parts."""

    children: ClassVar[tuple[str, ...]] = ("items",)

    def __init__(self, type: Type, at: Token, operator: ComplexOperator, items: list[Expr]) -> None:
        self.type = type
        self.at = at
        self.operator = operator
        self.items = items


class Conditional(Expr):
    children: ClassVar[tuple[str, ...]] = ("condition", "then", "otherwise")

    def __init__(self, type: Type, at: Token, condition: Expr, then: Expr, otherwise: Expr) -> None:
        self.type = type
        self.at = at
        self.condition = condition
        self.then = then
        self.otherwise = otherwise
        self.category = then.category


class Shared(Expr):
    """A value that a `Let` computed once, for use in several places."""

    equals_source = False  # as the index of an `ArrayCopy` does not

    def __init__(self, source: Expr) -> None:
        self.type = source.type
        self.at = source.at
        self.category = source.category
        self.source = source


class Let(Wrapper):
    children: ClassVar[tuple[str, ...]] = ("source", "operand")

    def __init__(self, shared: Shared, operand: Expr) -> None:
        self.source = shared.source
        super().__init__(operand.type, operand.at, operand)
        self.category = operand.category
        self.shared = shared
        shared.equals_source = True


class Call(Expr):
    """The callee is a function, or a pointer to a function or member. `object` is a glvalue."""

    children: ClassVar[tuple[str, ...]] = ("object", "callee", "arguments")
    object: Expr | None = None
    virtual = False
    right_to_left = False  # an assignment operator evaluates its right operand first

    def __init__(
        self, type: Type, at: Token, callee: Expr, arguments: list[Expr], category: Category
    ) -> None:
        self.type = type
        self.at = at
        self.callee = callee
        self.arguments = arguments
        self.category = category


class BuiltinCall(Expr):
    """Immediate arguments are literals by now."""

    children: ClassVar[tuple[str, ...]] = ("arguments",)

    def __init__(self, type: Type, at: Token, builtin: Builtin, arguments: list[Expr]) -> None:
        self.type = type
        self.at = at
        self.builtin = builtin
        self.arguments = arguments


class Construct(Expr):
    """A call of a constructor, for an object or for each element of an array."""

    children: ClassVar[tuple[str, ...]] = ("arguments",)
    zero_first = False

    def __init__(self, type: Type, at: Token, constructor: Function | None, arguments: list[Expr]) -> None:
        self.type = type
        self.at = at
        self.constructor = constructor  # None is a trivial default constructor
        self.arguments = arguments


class Zero(Expr):
    """Value-initialisation that calls no constructor."""

    def __init__(self, type: Type, at: Token) -> None:
        self.type = type
        self.at = at


class InitList(Expr):
    """An item for each base and field, for leading elements, or for some lanes of a vector."""

    children: ClassVar[tuple[str, ...]] = ("items",)
    filler: Expr | None = None  # for the remaining elements of an array
    member: Field | None = None  # of a union

    def __init__(self, type: Type, at: Token, items: list[Expr]) -> None:
        self.type = type
        self.at = at
        self.items = items


class ArrayCopy(Expr):
    """Initialises each element with `element`, in which `index` is its index."""

    children: ClassVar[tuple[str, ...]] = ("element",)

    def __init__(self, type: Type, source: Shared, index: Shared, element: Expr) -> None:
        self.type = type
        self.at = element.at
        self.source = source
        self.index = index
        self.element = element


class New(Expr):
    """`placement` follows the size and the alignment. An array's `initializer` is of leading elements."""

    children: ClassVar[tuple[str, ...]] = ("count", "placement", "initializer", "filler")
    count: Expr | None = None
    initializer: Expr | None = None
    filler: Expr | None = None  # for each remaining element of an array
    passes_alignment = False
    cookie = 0  # the bytes before an array, which end with its length

    def __init__(self, type: Type, at: Token, allocator: Function, placement: list[Expr]) -> None:
        self.type = type
        self.at = at
        self.allocator = allocator
        self.placement = placement


class Delete(Wrapper):
    """The operand is a pointer. With no `deallocator`, a virtual destructor frees the object."""

    destructor: Function | None = None
    deallocator: Function | None = None
    is_array = False
    is_virtual = False
    cookie = 0


class StatementExpr(Expr):
    def __init__(self, type: Type, at: Token, statements: list[Statement], result: Expr | None) -> None:
        self.type = type
        self.at = at
        self.statements = statements
        self.result = result


class Braces(Expr):
    """A braced list as written. Each item has its designators, which are names or indices."""

    children: ClassVar[tuple[str, ...]] = ("items",)
    type: Type = BRACES

    def __init__(self, at: Token, items: list[Expr], designators: dict[int, list[Token | Expr]]) -> None:
        self.at = at
        self.items = items
        self.designators = designators


class Overloads(Expr):
    """A function's name, before its arguments or its target type have chosen a function."""

    type: Type = OVERLOADED
    category = LVALUE
    object: Expr | None = None
    template_arguments: Sequence[Argument] | None = None
    qualified = False
    naming_class: Record | None = None
    use_adl = False
    address_taken = False
    is_resolved = False
    member_pointer: Expr | None = None  # of `object .* pointer`, which has no name and can only be called

    def __init__(self, at: Token, name: str, candidates: Sequence[Decl]) -> None:
        self.at = at
        self.name = name
        self.candidates = candidates


def relocated(expr: Expr, at: Token) -> Expr:
    moved = expr.twin()
    moved.at = at
    return moved


def operands(expr: Expr) -> list[Expr]:
    found: list[Expr] = []
    for name in expr.children:
        child = getattr(expr, name)
        if isinstance(child, list):
            found.extend(child)
        elif child is not None:
            found.append(child)
    return found


def walk(expr: Expr) -> Iterator[Expr]:
    pending = [expr]
    while pending:
        expr = pending.pop()
        yield expr
        pending.extend(operands(expr))


def span(expr: Expr) -> tuple[Token, Token]:
    """The first and last tokens of an expression that are on the line of its caret."""
    at = expr.at
    line_start = at.file.text.rfind("\n", 0, at.offset)
    line_end = at.file.text.find("\n", at.offset) % (len(at.file.text) + 1)
    tokens = [e.at for e in walk(expr) if e.at.file is at.file and line_start < e.at.offset <= line_end]
    tokens.sort(key=lambda token: token.offset)
    return (tokens[0], tokens[-1]) if tokens else (at, at)


def first_token(expr: Expr) -> Token:
    while isinstance(expr, (Pair, Conditional, Load, Cast, Member, Swizzle, Materialize, Temporary)):
        expr = operands(expr)[0]
    return expr.at
