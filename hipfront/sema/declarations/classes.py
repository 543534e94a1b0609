"""Defining classes: their names, bases and members."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from hipfront.options import Host
from hipfront.sema.classes import comparisons, hierarchy, layout, special_members
from hipfront.sema.context import Sema, error_from, unsupported
from hipfront.sema.declarations import attributes, declaration_checks, initialization
from hipfront.sema.expressions import calls, constants, conversions
from hipfront.sema.host import host
from hipfront.sema.names import dependence, lookup
from hipfront.sema.templates import constraints, instantiation, subsumption
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    CONVERSION,
    DESTRUCTOR,
    PUBLIC,
    Attribute,
    Base,
    Decl,
    Deferred,
    Field,
    Function,
    FunctionScope,
    IndirectField,
    Record,
    Scope,
    Tag,
    Variable,
)
from hipfront.tree.declarators import Declarator, Specifiers
from hipfront.tree.expressions import Expr, MemberDefault
from hipfront.tree.kinds import Access, ClassKey, DeclarationKind
from hipfront.tree.spelling import plain_name, qualified_name, quoted
from hipfront.tree.templates import ParameterType, Template, key, unknown_in
from hipfront.tree.types import ArrayType, RecordType, ReferenceType, Type


def counts_of(s: Sema, context: Decl | None) -> dict[Hashable, int]:
    """The counters from which a context's unnamed and local entities get their numbers."""
    return context.counts if isinstance(context, (Function, Record)) else s.counts


def enter_tag(s: Sema, tag: Tag, scope: Scope) -> None:
    counts = counts_of(s, tag.parent)
    if not tag.name:
        tag.unnamed_number = counts["unnamed"] = counts.get("unnamed", -1) + 1
        return
    lookup.declare_tag(s, tag, scope)
    if instantiation.is_instantiated(tag):
        dependence.mark(scope, tag.name)
        dependence.mark(scope, lookup.tag_key(tag.name))
    _number_local(tag)


def _number_local(tag: Tag) -> None:
    """Clang counts each declaration of a local class, and its symbol has the number of its definition."""
    if isinstance(tag.parent, Function):
        counts, key = tag.parent.counts, lookup.tag_key(tag.name)
        counts[key] = counts.get(key, -1) + 1
        if not tag.is_complete:
            tag.discriminator = counts[key]


def declare(s: Sema, keyword: ClassKey, at: Token, name: str, scope: Scope) -> Record:
    """The class of this name in `scope`, new if need be."""
    previous = scope.names.get(lookup.tag_key(name), [None])[0] if name else None
    if previous:
        record = check_keyword(previous, keyword, at)
        _number_local(record)
        return record
    record = Record(keyword, name, at, scope if isinstance(scope, Decl) else s.context, scope)
    enter_tag(s, record, scope)
    return record


def check_keyword(tag: Decl, keyword: ClassKey, at: Token) -> Record:
    if not isinstance(tag, Record) or tag.is_union != (keyword == ClassKey.UNION):
        error = SourceError(at, f"use of '{tag.name}' with tag type that does not match previous declaration")
        raise error.note(tag.at, "previous use is here")
    return tag


def begin(s: Sema, record: Record) -> None:
    record.is_being_defined = True
    record.start, record.max_field_align = s.cursor.pos, s.pragmas.packing
    if record.name:
        if instantiation.is_instantiated(record):
            dependence.mark(record, record.name)
        record.names[record.name] = [record]


def add_base(
    s: Sema, record: Record, type: Type, access: Access, is_virtual: bool, dependent: bool, at: Token
) -> None:
    if reason := unknown_in(type):
        record.unmodelled = reason
        return
    if not isinstance(type, RecordType) or type.record.is_union or record.is_union:
        raise SourceError(at, "base specifier must name a class, and unions take no part in inheritance")
    conversions.require_complete(s, type, at, "base class has incomplete type")
    if any(getattr(field.type, "count", 0) is None for field in type.record.fields):
        raise SourceError(at, f"base class {quoted(type)} has a flexible array member")
    if type.record.is_final:
        raise SourceError(at, f"base '{qualified_name(type.record)}' is marked 'final'")
    if any(base.record is type.record for base in record.bases):
        raise SourceError(at, f"base class {quoted(type)} specified more than once as a direct base class")
    base = Base(record, type.record, access, dependent)
    base.is_virtual = is_virtual
    record.bases.append(base)
    if is_virtual or type.record.virtual_bases:
        hierarchy.note_virtual_bases(record, base)


def add_field(
    s: Sema, record: Record, specifiers: Specifiers, declarator: Declarator, width: Expr | None
) -> Field:
    type, name = declarator.type, declarator.name
    at = name.at if name else declarator.at
    field = Field(name.text if name else "", at, record, type)
    if type.dependent:
        record.unmodelled = unknown_in(type)
        if not record.unmodelled:
            raise SourceError(at, "'auto' not allowed in a non-static data member")
    if "constexpr" in specifiers.words:
        raise SourceError(at, "non-static data member cannot be constexpr; did you intend to make it static?")
    declaration_checks.check_object(s, DeclarationKind.DATA_MEMBER, specifiers, declarator)
    if "mutable" in specifiers.words and (type.qualifiers & t.CONST or isinstance(type, ReferenceType)):
        raise SourceError(at, "'mutable' cannot be applied to a constant or a reference")
    if record.is_union and isinstance(type, ReferenceType):
        raise SourceError(at, f"union member '{field.name}' has reference type {quoted(type)}")
    if type.qualifiers & t.SPACE:
        raise SourceError(at, "field may not be qualified with an address space")
    if not isinstance(type, ReferenceType):
        is_flexible = isinstance(type, ArrayType) and type.count is None
        element = type.element if is_flexible and isinstance(type, ArrayType) else type
        conversions.require_complete(s, element, at, "field has incomplete type")
        if inner := t.record_of(type):
            initialization.require_concrete(inner, at)
    last = record.fields[-1] if record.fields else None
    if last and isinstance(last.type, ArrayType) and last.type.count is None and not record.is_union:
        raise SourceError(
            last.at, f"flexible array member '{last.name}' is not at the end of {record.keyword}"
        )
    written = [*specifiers.attributes, *declarator.attributes]
    attributes.attach(s, field, written)
    field.align = attributes.alignment(s, written)
    if field.align:
        declaration_checks.check_alignas(written, field.align, type)
    if "no_unique_address" in field.attributes and (held := t.record_of(type)) and held.virtual_bases:
        raise unsupported(at, "[[no_unique_address]] on a member that has virtual bases is")
    field.is_mutable = "mutable" in specifiers.words
    if width:
        field.width = _bit_width(s, field, width)
    field.access = record.current_access
    if name:
        lookup.declare(s, field, record)
    record.fields.append(field)
    return field


def _bit_width(s: Sema, field: Field, written: Expr) -> int:
    if not t.representation(field.type).is_integer:
        raise SourceError(field.at, f"bit-field '{field.name}' has non-integral type {quoted(field.type)}")
    width = constants.integer(s, written, "bit-field width")
    if width < 0 or (not width and field.name):
        raise error_from(written, f"bit-field '{field.name}' has {'negative' if width else 'zero'} width")
    most = field.type.bits if isinstance(field.type, t.BitIntType) else 8 * field.type.size
    if width > most:
        field.record.unmodelled = unsupported(field.at, "a bit-field wider than its type is")
    return min(width, most)


def expose_members(s: Sema, holder: Field | Variable, anonymous: Record) -> list[Decl]:
    """Enters the members of an anonymous struct or union into the enclosing scope."""
    anonymous.is_anonymous = True
    exposed: list[Decl] = []
    for member, *_ in anonymous.names.values():
        if isinstance(member, Field):
            exposed.append(IndirectField(s.context, holder, (member,)))
        elif isinstance(member, IndirectField) and isinstance(member.holder, Field):
            exposed.append(IndirectField(s.context, holder, (member.holder, *member.path)))
    for member in exposed:
        lookup.declare(s, member)
    return exposed


def member_default(s: Sema, field: Field, at: Token) -> Expr | None:
    if isinstance(field.initializer, Deferred):
        host.note_member_default(s, field)
        scope = FunctionScope(field.initializer.scope)
        scope.this = t.pointer_to(field.record.type)
        start = field.initializer.start
        with instantiation.Instantiating(s, field.record, field.at):
            written = s.reader.read_initializer(Deferred(start, scope, field))
            value = initialization.initialize(s, field.type, written, "a member")
        field.initializer = calls.under_own_pragmas(s, value, start)
    if not field.initializer:
        return None
    calls.check_default(s, field.initializer, at)
    s.has_temporaries = True
    in_place = MemberDefault(field.initializer.type, at, field.initializer)
    in_place.category = field.initializer.category
    return in_place


def _overrides(method: Function, other: Function) -> bool:
    same_name = method.name == other.name and (
        method.name != CONVERSION or method.type.result is other.type.result
    )
    return (
        same_name
        and (bool(method.side & other.side) or method.name == DESTRUCTOR)
        and key([*method.type.parameters]) == key([*other.type.parameters])
        and method.type.traits[:3] == other.type.traits[:3]
    )


def add_method(s: Sema, record: Record, method: Function) -> None:
    method.special = special_members.kind_of(method, record)
    inherited = [
        m for base in lookup.all_bases(record) if base.is_dynamic for m in base.methods if m.is_virtual
    ]
    method.overrides = [other for other in inherited if _overrides(method, other)]
    record.methods.append(method)  # before any error, since lookup will find it all the same
    for other in method.overrides:
        method.is_virtual = True
        if other.is_final:
            raise SourceError(
                method.at, f"declaration of '{plain_name(method)}' overrides a 'final' function"
            )
        if key(other.type.result.canonical) != key(method.type.result.canonical):
            hierarchy.check_covariant(s, method, other)


def _declared(record: Record, name: str) -> list[Function]:
    own = [decl for decl in record.names.get(name, ()) if decl.parent is record]
    return [
        decl.pattern if isinstance(decl, Template) else decl
        for decl in own
        if isinstance(decl, (Template, Function))
    ]


def _classify(s: Sema, record: Record) -> None:
    constructors = _declared(record, CONSTRUCTOR)
    specials = [*constructors, *_declared(record, "operator="), *_declared(record, DESTRUCTOR)]
    parts = [part for field in record.fields if (part := t.record_of(field.type))]
    record.is_dynamic = any(m.is_virtual for m in record.methods) or any(
        b.record.is_dynamic or b.is_virtual for b in record.bases
    )
    is_open = not record.is_dynamic and all(field.access == PUBLIC for field in record.fields)
    has_defaults = any(field.initializer for field in record.fields)
    has_references = any(isinstance(field.type, ReferenceType) for field in record.fields)
    blocking = (
        constructors
        if s.options.standard >= 20
        else [c for c in constructors if c.is_user_provided or c.is_explicit]
    )
    public_bases = all(base.access == PUBLIC for base in record.bases)
    record.is_aggregate = is_open and public_bases and not blocking and not record.constructor_bases
    record.is_pod = (
        is_open
        and not (record.bases or has_defaults or has_references)
        and not any(f.is_user_provided and (f.special or f.name == CONSTRUCTOR) for f in specials)
        and all(part.is_pod for part in parts)
    )
    record.is_plain = (
        not (specials or record.is_dynamic or has_defaults or has_references or record.closure)
        and not any(field.type.qualifiers & t.CONST for field in record.fields)
        and all(part.is_plain for part in [*parts, *[base.record for base in record.bases]])
    )
    if record.is_plain:
        return
    parts += [base.record for base in record.bases]
    qualifiers = [t.innermost_element(field.type).qualifiers & t.CV for field in record.fields]
    record.dies_plainly = DESTRUCTOR not in record.names and all(part.dies_plainly for part in parts)
    record.passes_plainly = (
        not (record.is_dynamic or record.constructor_bases)
        and all(f.special in ("", special_members.DEFAULT_CONSTRUCTOR) for f in specials)
        and all(_takes_value_first(function) for function in specials)
        and all(decl.parent is record for decl in record.names.get("operator=", ()))
        and not any(
            cv and t.record_of(field.type) for cv, field in zip(qualifiers, record.fields, strict=True)
        )
        and all(part.passes_plainly for part in parts)
    )
    record.copies_plainly = (
        record.passes_plainly
        and not (has_references or record.closure or any(qualifiers))
        and all(part.copies_plainly for part in parts)
    )


def _takes_value_first(function: Function) -> bool:
    """Whether it takes its first argument by value, so that a copy prefers the implicit function."""
    return all(
        isinstance(type, ParameterType) or not (type.dependent or isinstance(type, ReferenceType))
        for type in function.type.parameters[:1]
    )


def _drop_ineligible(s: Sema, record: Record) -> None:
    """Of special members with one signature, only the most constrained that is satisfied counts."""
    groups: dict[object, list[Function]] = {}
    for method in record.methods:
        if method.special:
            groups.setdefault((method.name, method.type.parameters), []).append(method)
    for twins in [group for group in groups.values() if len(group) > 1]:
        satisfied = [m for m in twins if not m.constraint or constraints.holds_for_member(s, m)]
        for method in twins:
            is_beaten = method in satisfied and any(
                m is not method and m.side & method.side and subsumption.of_functions(s, m, method) > 0
                for m in satisfied
            )
            if method not in satisfied or is_beaten:
                record.methods.remove(method)
                record.names[method.name] = [m for m in record.names[method.name] if m is not method]


def complete(s: Sema, record: Record, written: Sequence[Attribute]) -> None:
    attributes.attach(s, record, written)
    if record.template:
        _drop_ineligible(s, record)
    if record.friends or comparisons.THREE_WAY in record.names:
        comparisons.declare_equality(s, record)
    _classify(s, record)
    for part in record.parts:
        if inner := t.record_of(part.type):
            record.unmodelled = record.unmodelled or inner.unmodelled
            record.type.nesting = max(record.type.nesting, inner.type.nesting + 1)
    limits.checked_type(record.type, record.at)
    align = attributes.alignment(s, written)
    layout.lay_out(record, align)
    if s.options.host is Host.WINDOWS and layout.may_differ_on_windows(record):
        s.report(unsupported(record.at, "Microsoft's layout of this class is"))
    record.is_being_defined, record.is_complete = False, True
    if align:
        declaration_checks.check_alignas(written, align, record.type)
    if record.is_dynamic:
        special_members.declare_implicit(s, record)
        hierarchy.complete(s, record)
