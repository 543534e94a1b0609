"""Braced lists for arrays, aggregate classes and vectors.

A `_Reader` hands the list's items to an `_Object`, which is the aggregate being filled in. An item that
cannot initialise a whole member starts on that member's own members, which is how braces are elided. A
designator moves the place that is filled next. At the end, whatever got no item takes its default.
"""

from __future__ import annotations

from typing import Final

from hipfront.sema import statements
from hipfront.sema.context import Sema, error_from
from hipfront.sema.declarations import classes, initialization
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.overloads import ranking
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Field, IndirectField
from hipfront.tree.expressions import Braces, Expr, InitList, Literal, StringLiteral, Zero
from hipfront.tree.spelling import quoted
from hipfront.tree.types import ArrayType, RecordType, ReferenceType, Type, VectorType

Designator = Token | Expr | Field
_LARGE_FLOAT: Final = 1e38


def initializes_string(expr: Expr, array: ArrayType) -> bool:
    if not isinstance(expr, StringLiteral) or not isinstance(expr.type, ArrayType):
        return False
    written, wanted = expr.type.element.unqualified, array.element.unqualified
    return written is wanted or (written.size == 1 and wanted in (t.CHAR, t.SCHAR, t.UCHAR))


def from_string(literal: Expr, array: ArrayType) -> Expr:
    assert isinstance(literal, StringLiteral)
    size = len(literal.units) + 1
    if array.count is not None and size > array.count:
        sizes = f"array size is {array.count} but initializer has size {size}"
        raise error_from(literal, f"initializer-string for char array is too long, {sizes}")
    if (array.count or 0) - size > limits.MOST_ELEMENTS:
        raise limits.exceeded(literal.at, "number of zeros after a string", limits.MOST_ELEMENTS)
    return StringLiteral(t.array_of(array.element, array.count or size), literal.at, literal.units)


class _Object:
    """An aggregate that is being filled in."""

    def __init__(self, type: Type) -> None:
        self.type = type
        self.values: dict[int, Expr | _Object] = {}
        self.parts: list[Base | Field] = []
        self.limit: int | None = None
        if isinstance(type, RecordType):
            self.parts = type.record.parts
            self.limit = len(self.parts)
        elif isinstance(type, ArrayType):
            self.limit = type.count
        elif isinstance(type, VectorType):
            self.limit = type.lanes
        self.is_union = isinstance(type, RecordType) and type.record.is_union

    def type_at(self, index: int) -> Type:
        return self.type.element if isinstance(self.type, (ArrayType, VectorType)) else self.parts[index].type

    def next_index(self, index: int) -> int | None:
        while index < len(self.parts) and isinstance(part := self.parts[index], Field) and part.is_padding:
            index += 1
        return index if self.limit is None or index < self.limit else None

    def inner(self, index: int, at: Token) -> _Object:
        value = self.values.get(index)
        if isinstance(value, Expr):
            raise SourceError(
                at, "initializer would partially override prior initialization of this subobject"
            )
        return value or _Object(self.type_at(index))


def _is_aggregate(type: Type) -> bool:
    return isinstance(type, (ArrayType, VectorType)) or (
        isinstance(type, RecordType) and type.record.is_aggregate
    )


class _Reader:
    """Hands out the items of one braced list."""

    def __init__(self, s: Sema, braces: Braces, narrowing: bool) -> None:
        self.s = s
        self.items = braces.items
        self.designators: dict[int, list[Designator]] = {i: [*d] for i, d in braces.designators.items()}
        self.next = 0
        self.narrowing = narrowing

    def fill_with_numbers(self, array: _Object, element: Type) -> None:
        """A shortcut for long tables, which takes the leading numbers that plainly do not narrow."""
        wanted = element.unqualified
        low, high = (wanted.min, wanted.max) if isinstance(wanted, t.IntegerType) else (1, 0)
        for item in self.items[: array.limit] if wanted.is_arithmetic else ():
            if item.type is not wanted or item.category:
                if type(item) is not Literal:
                    break
                if item.type.is_integer and low <= item.value <= high:
                    item = Literal(wanted, item.at, item.value)
                elif item.type is t.DOUBLE and wanted is t.FLOAT and abs(item.value) < _LARGE_FLOAT:
                    item = Literal(wanted, item.at, t.FLOAT.format.round(item.value))
                else:
                    break
            array.values[self.next] = item
            self.next += 1

    def fill(self, object: _Object, index: int | None, braced: bool) -> None:
        while self.next < len(self.items):
            if designators := self.designators.get(self.next):
                if not braced:
                    return
                index = self.designate(object, designators)
            else:
                index = None if index is None else object.next_index(index)
                if index is None:
                    return
                self.take(object, index)
            index = None if object.is_union else index + 1

    def designate(self, object: _Object, designators: list[Designator]) -> int:
        index = self.index_of(object, designators)
        if object.is_union:
            object.values = {i: value for i, value in object.values.items() if i == index}
        if designators:
            inner = object.values[index] = object.inner(index, self.items[self.next].at)
            last = deeper(4, self.designate, inner, designators)
            self.fill(inner, None if inner.is_union else last + 1, braced=False)
        else:
            self.take(object, index)
        return index

    def index_of(self, object: _Object, designators: list[Designator]) -> int:
        first, type = designators.pop(0), object.type
        if isinstance(first, Field):
            return first.slot
        if isinstance(first, Expr):
            if not isinstance(type, ArrayType):
                raise error_from(first, f"array designator cannot initialize non-array type {quoted(type)}")
            index = constants.integer(self.s, first, "array designator")
            if index < 0 or (type.count is not None and index >= type.count):
                raise error_from(first, f"array designator index ({index}) exceeds array bounds")
            return index
        found = type.record.names.get(first.value, [None])[0] if isinstance(type, RecordType) else None
        if isinstance(found, IndirectField):
            designators[:0] = found.path
            found = found.holder
        if not isinstance(found, Field):
            message = f"field designator '{first.value}' does not refer to any field in type {quoted(type)}"
            raise SourceError(first, message)
        return found.slot

    def take(self, object: _Object, index: int) -> None:
        s, item, type = self.s, self.items[self.next], object.type_at(index)
        if isinstance(type, ArrayType) and type.count is None:
            raise error_from(item, "initialization of flexible array member is not allowed")
        whole = isinstance(item, Braces) or not _is_aggregate(type)
        if not whole and isinstance(type, ArrayType):
            whole = initializes_string(item, type)
        elif not whole:
            whole = ranking.implicit(s, item, type) is not None
        if whole:
            if not self.narrowing:
                initialization.check_narrowing(s, item, t.without_reference(type))
            is_base = bool(object.parts) and isinstance(object.parts[index], Base)
            if is_base and item.type.unqualified is type.unqualified:
                item = conversions.materialized(s, item)  # a base is never built in place
            object.values[index] = initialization.convert(s, item, type, "a member or element")
            self.next += 1
            return
        inner, first = _Object(type), self.next
        deeper(4, self.fill, inner, 0, False)
        if self.next == first:
            raise error_from(item, "initializer for aggregate with no elements requires explicit braces")
        object.values[index] = inner


def keeps_temporary(default: Expr) -> bool:
    """Whether a default member initialiser binds a reference to a temporary. Its others end with it."""
    pending = [default]
    while pending:
        value = pending.pop()
        if isinstance(value, (x.Materialize, x.Let)):
            return True
        if isinstance(value, InitList):
            pending += value.items
        elif isinstance(value, (x.MemberDefault, x.UnderPragmas, x.Temporary)) or (
            isinstance(value, (x.Cast, x.Member)) and value.category
        ):
            pending.append(value.operand)
    return False


def _default(s: Sema, part: Base | Field | None, type: Type, at: Token) -> Expr:
    if isinstance(part, Field) and (value := classes.member_default(s, part, at)):
        if keeps_temporary(value):
            return value
        whole = statements.full_expression(s, value)
        s.has_temporaries = True  # the other items may have some
        return whole
    if isinstance(type, ReferenceType):
        raise SourceError(at, f"reference member of type {quoted(type)} uninitialized")
    if t.record_of(type) and type.size:
        return initialization.from_list(s, Braces(at, [], {}), type, is_direct=False)
    return Zero(type.unqualified, at)


def _count_skipped(s: Sema, count: int, at: Token) -> None:
    s.skipped_elements += count
    if s.skipped_elements > limits.MOST_ELEMENTS:
        raise limits.exceeded(at, "number of elements that designators skip", limits.MOST_ELEMENTS)


def _finished_item(s: Sema, object: _Object, index: int, at: Token) -> Expr:
    value = object.values.get(index)
    if isinstance(value, _Object):
        return deeper(5, _finish, s, value, at)
    return value or _default(s, object.parts[index] if object.parts else None, object.type_at(index), at)


def _finish(s: Sema, object: _Object, at: Token) -> Expr:
    type = object.type
    if object.is_union:
        defaulted = [i for i, part in enumerate(object.parts) if isinstance(part, Field) and part.initializer]
        chosen = next(iter([*object.values, *defaulted]), object.next_index(0))
        result = InitList(
            type.unqualified, at, [] if chosen is None else [_finished_item(s, object, chosen, at)]
        )
        member = None if chosen is None else object.parts[chosen]
        result.member = member if isinstance(member, Field) else None
        return result
    count = len(object.parts) if isinstance(type, RecordType) else max(object.values, default=-1) + 1
    if isinstance(type, ArrayType):
        _count_skipped(s, count - len(object.values), at)
        type = t.array_of(type.element, count) if type.count is None else type
    result = InitList(type.unqualified, at, [_finished_item(s, object, index, at) for index in range(count)])
    if isinstance(type, ArrayType) and count != type.count:
        result.filler = _default(s, None, type.element, at)
    return result


def from_list(s: Sema, braces: Braces, type: Type, narrowing: bool = False) -> Expr:
    """`narrowing` allows it, as parenthesised initialisation of an aggregate does."""
    only = braces.items[0] if len(braces.items) == 1 and not braces.designators else None
    if only and isinstance(type, ArrayType) and initializes_string(only, type):
        return from_string(only, type)
    if only and isinstance(type, VectorType) and isinstance(only.type, VectorType):
        return initialization.convert(s, only, type)
    if isinstance(type, ArrayType):
        conversions.require_complete(s, type.element, braces.at, "array has incomplete element type")
    reader, object = _Reader(s, braces, narrowing), _Object(type)
    if isinstance(type, ArrayType) and not braces.designators:
        reader.fill_with_numbers(object, type.element)
    reader.fill(object, reader.next, braced=True)
    if reader.next < len(braces.items):
        kind = (
            type.record.keyword
            if isinstance(type, RecordType)
            else "array"
            if type.is_aggregate
            else "vector"
        )
        raise error_from(braces.items[reader.next], f"excess elements in {kind} initializer")
    return _finish(s, object, braces.at)
