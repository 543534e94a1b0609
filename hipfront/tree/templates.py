"""Templates, their arguments, and the dependent types and expressions of their signatures.

A template's definition stays as tokens. Only what deduction and mangling need is held in dependent form.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from hipfront.source.stack import deeper
from hipfront.tree import limits
from hipfront.tree.declarations import Decl, Deferred, Function, Scope, Variable
from hipfront.tree.expressions import Cast, Expr, FunctionRef, Literal, Load, VariableRef, operands
from hipfront.tree.kinds import ClassKey, Form, ParameterKind, TemplateKind
from hipfront.tree.types import (
    ArrayType,
    FunctionType,
    MemberPointerType,
    NamedType,
    PointerType,
    ReferenceType,
    Type,
    VectorType,
)

if TYPE_CHECKING:
    from hipfront.source.diagnostics import SourceError
    from hipfront.source.tokens import Token


class ValueArgument:
    """The value is a number, the function or variable pointed to, or a tuple of a class's members."""

    def __init__(self, type: Type, value: Hashable) -> None:
        self.type = type
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ValueArgument) and self.type is other.type and self.value == other.value

    def __hash__(self) -> int:
        return hash(self.value)


class Pack:
    """The arguments of a parameter pack. It may be long, so what they have in common is worked out once."""

    def __init__(self, items: tuple[Argument, ...]) -> None:
        self.items = items
        self.dependent = False
        self.deepest = 0  # the nesting of an item
        self.value_type: Type | None = None  # if each is a value of this type
        self._hash: int | None = None
        types = values = 0
        for item in items:
            if isinstance(item, ValueArgument):
                self.value_type = self.value_type or item.type
                values += item.type is self.value_type
            elif isinstance(item, Type) and not item.dependent:
                types += item.canonical is item
                self.deepest = max(self.deepest, item.nesting)
            else:
                self.dependent |= is_dependent(item)
                self.deepest = max(self.deepest, nesting_of(item))
        self.holds_types = types == len(items)  # each canonical, and none dependent
        if values < len(items):
            self.value_type = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self.items == other.items

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(self.items)
        return self._hash


class Instantiation:
    """A link in the chain that an error inside a template shows."""

    def __init__(self, entity: Decl, at: Token, outer: Instantiation | None, depth: int) -> None:
        self.entity = entity
        self.at = at
        self.outer = outer
        self.depth = depth


class TypeConstraint(NamedTuple):
    """A concept and its arguments after the first, with the index of their `<` if they are written."""

    concept: Template
    arguments: Sequence[Argument]
    start: int | None


class TemplateParameter(Decl):
    kind = ParameterKind.TYPE
    index = 0
    depth = 0  # templates around its own, which only a constraint read for a symbol tells apart
    is_pack = False
    is_invented = False  # by `auto` in a function's parameter
    default: Deferred | None = None
    siblings: list[TemplateParameter]  # the list whose names `default` uses
    type: Type  # itself, or the type of a value parameter
    type_tokens: Deferred | None = None  # of a value parameter whose type is dependent
    is_type_as_written = False  # those tokens are only the name of an earlier parameter
    concept: TypeConstraint | None = None
    parameters: Sequence[TemplateParameter] = ()  # of a template template parameter

    @property
    def is_type_dependent(self) -> bool:
        return self.kind is not ParameterKind.VALUE or self.type_tokens is not None


class PackBinding(Decl):
    """The name of a pack, with a declaration for each of its elements."""

    kind = ParameterKind.VALUE
    parameter: TemplateParameter | None = None  # unless it is a function's

    def __init__(
        self, name: str, at: Token, elements: Sequence[Decl], open_ended: Sequence[bool] = ()
    ) -> None:
        super().__init__(name, at, None)
        self._elements = elements
        self.length = len(elements)
        self.open_ended = open_ended  # which elements are themselves expansions of a dependent pack

    @property
    def elements(self) -> Sequence[Decl]:
        return self._elements


class PackElement(Decl):
    """What a pack's name means while one element of its expansion is being parsed."""

    def __init__(self, pack: PackBinding, index: int) -> None:
        super().__init__(pack.name, pack.at, None)
        self.pack = pack
        self.element = pack.elements[index]


class Source:
    """Tokens to be parsed with these parameters bound."""

    def __init__(self, start: int, scope: Scope, parameters: list[TemplateParameter]) -> None:
        self.start = start
        self.scope = scope
        self.parameters = parameters


NormalForm = frozenset[frozenset[Hashable]]  # of a constraint: alternatives, each a set of atoms


class Partials:
    """A template's partial specialisations. A table of tuned constants may have thousands."""

    def __init__(self) -> None:
        self.all: list[Template] = []
        self.of_libraries: list[Template] = []  # their arguments involve a host library
        self.orders: dict[tuple[Template, Template], int] = {}  # which of two is the more specialised
        # Indices into `all`, by the places of the arguments that are not dependent, and by those arguments.
        self._index: dict[tuple[int, ...], dict[tuple[Argument, ...], list[int]]] = {}

    def add(self, partial: Template) -> None:
        places, patterns = list[int](), partial.specialized_for
        for place, pattern in enumerate(patterns):
            if isinstance(pattern, ExpansionType):
                break
            if isinstance(pattern, (Type, ValueArgument)) and not is_dependent(pattern):
                places.append(place)
        table = self._index.setdefault(tuple(places), {})
        table.setdefault(tuple([patterns[place] for place in places]), []).append(len(self.all))
        self.all.append(partial)
        if unknown_in(list(patterns)):
            self.of_libraries.append(partial)

    def candidates(self, arguments: tuple[Argument, ...]) -> list[Template]:
        """Those that agree with these arguments wherever they are not dependent, in their order."""
        found: list[int] = []
        for places, table in self._index.items():
            if places and places[-1] >= len(arguments):
                continue
            if agreeing := table.get(tuple([arguments[place] for place in places])):
                found.extend(agreeing)
        found.sort()
        return [self.all[index] for index in found]


class Template(Decl):
    kind = TemplateKind.CLASS
    keyword = ClassKey.STRUCT
    declaration: Source
    definition: Source | None = None
    constraint: int | None = None  # where the requires-clause after its parameters starts
    constraint_spelling: tuple[str, ...] = ()
    pattern: Function  # a function template's signature
    specialized_for: tuple[Argument, ...] = ()  # a partial specialisation's arguments
    arguments_start = 0  # where they are written
    is_decided_by_deduction = False  # nothing in them needs substituting, to see whether they match
    partials: Partials | None = None
    opaque: SourceError | None = None  # it is a host library's: the error, should device code need it
    builtin: Callable[..., Type] | None = None  # gives the type that one of the compiler's own stands for
    is_specialized = False  # a member that `template <>` gave a definition of its own in one instance
    is_lambda = False  # the call operator of a generic lambda
    implicit_guides: Sequence[Template] | None = None
    guide_for: Template | None = None  # the class template whose constructor this stands for

    def __init__(self, name: str, at: Token, parent: Decl, parameters: list[TemplateParameter]) -> None:
        super().__init__(name, at, parent)
        self.family = parent.family
        self.family.append(self)
        self.parameters = parameters
        self.instances: dict[Hashable, Decl] = {}
        self.aliased: dict[Hashable, Type] = {}
        self.verdicts: dict[Hashable, bool] = {}  # of a concept
        self.normal_forms: dict[Hashable, NormalForm] = {}  # a concept's by its arguments; a head's by None
        self.outside_members: dict[str, list[Source]] = {}  # defined outside the class
        self.guides: list[Decl] = []


SHALLOW: Final = 8  # up to this nesting, walking a dependent part needs no count of frames


def nesting_of(part: object) -> int:
    if isinstance(part, Type):
        return part.nesting
    if isinstance(part, Dependent):
        return part.nesting
    if isinstance(part, Pack):
        return part.deepest + 1
    return _nesting_over(part) if isinstance(part, list) else 0


def _nesting_over(parts: Sequence[object]) -> int:
    deepest = 0
    for part in parts:
        deepest = max(deepest, nesting_of(part))
    return deepest + 1


class DependentType(Type):
    dependent = True
    shared = False


class UnknownType(DependentType):
    """A type of a host library. Like a dependent type, it puts off every check of what has it."""

    def __init__(self, reason: SourceError, name: str = "") -> None:
        super().__init__()
        self.name = name  # empty for the type of an expression
        # The error, should device code need it. Its traceback would keep the caller's frames alive.
        self.reason = reason.with_traceback(None)


class ParameterType(DependentType):
    def __init__(self, parameter: TemplateParameter) -> None:
        super().__init__()
        self.parameter = parameter

    def twin(self) -> Type:
        twin = ParameterType(self.parameter)
        twin.unqualified = self
        return twin


class SpecializationType(DependentType):
    def __init__(
        self,
        template: Template | TemplateParameter,
        arguments: Sequence[Argument],
        written: Sequence[Argument],
    ) -> None:
        super().__init__()
        self.written = written
        self.template = template
        self.arguments = arguments
        self.nesting = _nesting_over(arguments)


class MemberType(DependentType):
    """typename scope::name, or typename scope::template name<arguments>"""

    def __init__(self, scope: Type, name: str, arguments: Sequence[Argument] | None) -> None:
        super().__init__()
        self.nesting = _nesting_over([scope, *(arguments or ())])
        self.scope = scope
        self.name = name
        self.arguments = arguments


class DecltypeType(DependentType):
    def __init__(self, expr: Expr, names_entity: bool) -> None:
        super().__init__()
        self.nesting = _nesting_over([expr])
        self.expr = expr
        self.names_entity = names_entity


class TransformedType(DependentType):
    """A builtin such as __remove_cv applied to a dependent type."""

    def __init__(self, name: str, operand: Type) -> None:
        super().__init__()
        self.name = name
        self.operand = operand
        self.nesting = operand.nesting + 1


class DependentBitIntType(DependentType):
    def __init__(self, width: Expr, signed: bool) -> None:
        super().__init__()
        self.nesting = _nesting_over([width])
        self.width = width
        self.signed = signed


class ExpansionType(DependentType):
    def __init__(self, pattern: Argument) -> None:
        super().__init__()
        self.pattern = pattern
        self.nesting = _nesting_over([pattern])


class Placeholder(Type):
    """auto, decltype(auto), or a class template whose arguments are to be deduced."""

    dependent = True
    shared = False
    concept: TypeConstraint | None = None

    def __init__(self, spelling: str, template: Template | None = None) -> None:
        super().__init__()
        self.spelling = spelling
        self.template = template


AUTO: Final = Placeholder("auto")
DECLTYPE_AUTO: Final = Placeholder("decltype(auto)")
AUTO.shared = DECLTYPE_AUTO.shared = True
DEPENDENT: Final = NamedType("<dependent type>")
DEPENDENT.dependent = True


class Dependent(Expr):
    """An expression that depends on a template parameter, kept as syntax.

    `form` names the construct; the parts are its types, names and operands, in source order.
    """

    type: Type = DEPENDENT

    def __init__(self, at: Token, form: Form, *parts: Part) -> None:
        self.at = at
        self.form = form
        self.parts = parts
        self.nesting: int = _nesting_over(parts)
        if self.nesting > limits.DEEPEST_TYPE:
            raise limits.exceeded(at, "nesting of dependent expressions", limits.DEEPEST_TYPE)

    def twin(self) -> Expr:
        twin = Dependent(self.at, self.form)
        twin.parts, twin.nesting = self.parts, self.nesting
        return twin.annotated_like(self)


Argument = Type | ValueArgument | Template | TemplateParameter | Pack | Expr
Part = Argument | Decl | str | int | None | Sequence["Part"]


def is_dependent(argument: object) -> bool:
    if isinstance(argument, Type):
        return argument.dependent
    if isinstance(argument, Pack):
        return argument.dependent
    return isinstance(argument, (Dependent, TemplateParameter))


def any_dependent(arguments: Sequence[Argument]) -> bool:
    return any(is_dependent(argument) for argument in arguments)


def flattened(arguments: Sequence[Argument]) -> list[Argument]:
    items: list[Argument] = []
    for argument in arguments:
        if isinstance(argument, Pack):
            items.extend(argument.items)
        else:
            items.append(argument)
    return items


_COMPONENTS: Final[dict[type, Callable[[Any], Sequence[object]]]] = {
    PointerType: lambda part: (part.pointee,),
    MemberPointerType: lambda part: (part.pointee, part.owner),
    ReferenceType: lambda part: (part.referee, part.rvalue),
    ArrayType: lambda part: (part.element, part.count, part.dependent_count),
    VectorType: lambda part: (part.element, part.lanes, part.ext, part.dependent_count),
    FunctionType: lambda part: (part.result, *part.parameters, part.traits, part.dependent_noexcept),
    ParameterType: lambda part: (part.parameter,),
    SpecializationType: lambda part: (part.template, *flattened(part.arguments)),
    MemberType: lambda part: (part.scope, part.name, *(part.arguments or ())),
    DecltypeType: lambda part: (part.expr, part.names_entity),
    TransformedType: lambda part: (part.name, part.operand),
    DependentBitIntType: lambda part: (part.width, part.signed),
    ExpansionType: lambda part: (part.pattern,),
    Dependent: lambda part: (part.form, *part.parts),
    Pack: lambda part: part.items,
    list: lambda part: part,
    Literal: lambda part: (part.type, part.value),
    VariableRef: lambda part: (part.variable,),
    FunctionRef: lambda part: (part.function,),
}


_OWN_KEYS: Final = frozenset((str, int, bool, type(None), tuple, ValueArgument))


def components(part: object, even_if_known: bool = False) -> Sequence[object]:
    """What a type, an argument or a dependent expression is built from.

    A type that is not dependent counts as one piece, unless `even_if_known` is set.
    """
    if rule := _COMPONENTS.get(type(part)):
        return () if isinstance(part, Type) and not part.dependent and not even_if_known else rule(part)
    if isinstance(part, Expr):
        return (getattr(part, "operator", None), getattr(part, "name", None), *operands(part))
    return ()


def key(part: object) -> Hashable:
    """Equal for equivalent forms, such as those in two declarations of one template."""
    kind = type(part)
    if kind in _OWN_KEYS:
        return part
    if isinstance(part, Type):
        if not part.dependent:
            return part
        if isinstance(part, Placeholder):
            return (part.spelling, part.qualifiers)
        if isinstance(part, UnknownType):
            return (part.reason.at.value, part.qualifiers)
        inner = components(part)
        return (kind.__name__, part.qualifiers, *_keys(inner, part.nesting)) if inner else part
    if isinstance(part, TemplateParameter):
        return ("parameter", part.depth, part.index, part.is_pack)
    if isinstance(part, Variable) and part.is_parameter:
        return ("function parameter", part.index, key(part.type))
    if isinstance(part, Load) or (isinstance(part, Cast) and not part.explicit):
        return key(part.operand)
    inner = components(part)
    if not inner and not isinstance(part, (list, Expr)):
        return part
    return (kind.__name__, 0, *_keys(inner, SHALLOW + 1 if isinstance(part, Expr) else 0))


def _keys(parts: Sequence[object], nesting: int) -> list[Hashable]:
    return [deeper(5, key, part) if nesting > SHALLOW else key(part) for part in parts]


def parameters_in(part: object) -> list[TemplateParameter]:
    found, pending = [], [part]
    while pending:
        part = pending.pop()
        if isinstance(part, TemplateParameter):
            found.append(part)
        else:
            pending += components(part)[::-1]
    return found


def parameters_of(type: Type) -> list[TemplateParameter]:
    """Each once. Deduction asks this of the same types at every call."""
    if type.template_parameters is None:
        type.template_parameters = list(dict.fromkeys(parameters_in(type)))
    return type.template_parameters


def _may_be_unknown(part: object) -> bool:
    if isinstance(part, Type):
        return part.dependent and not isinstance(part, ParameterType)
    if isinstance(part, Expr):
        return part.type.dependent
    if isinstance(part, Pack):
        return not (part.holds_types or part.value_type)
    if isinstance(part, Template):
        return part.opaque is not None
    return isinstance(part, list)


def unknown_in(whole: object) -> SourceError | None:
    """Why something is not known, if it involves a host library."""
    if not _may_be_unknown(whole):
        return None
    pending = [whole]
    while pending:
        part = pending.pop()
        if isinstance(part, UnknownType):
            return part.reason
        if isinstance(part, Template):
            return part.opaque
        for inner in reversed(components(part)):
            if _may_be_unknown(inner):
                pending.append(inner)
        if isinstance(part, Expr) and part.type is not DEPENDENT:
            pending.append(part.type)
    return None


def placeholder_in(type: Type) -> Placeholder | None:
    while type.dependent and isinstance(type, (PointerType, ReferenceType, ArrayType, MemberPointerType)):
        inner = components(type)
        if not inner or not isinstance(inner[0], Type):
            return None
        type = inner[0]
    return type if isinstance(type, Placeholder) else None
