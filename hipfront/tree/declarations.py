"""Declarations and the scopes that hold them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple

from mypy_extensions import trait

from hipfront.tree.kinds import (
    Access,
    CaptureDefault,
    ClassKey,
    MemorySpace,
    Side,
    SpecializationKind,
    SpecialMember,
)
from hipfront.tree.types import INT, UINT, EnumType, FunctionType, IntegerType, RecordType, Type

if TYPE_CHECKING:
    from hipfront.source.diagnostics import SourceError
    from hipfront.source.tokens import Token
    from hipfront.tree.expressions import Expr
    from hipfront.tree.statements import FloatSettings, Statement
    from hipfront.tree.templates import Argument, Instantiation, Template
    from hipfront.tree.values import Cell, Outcome

# The members that are tested all the time have names of their own, which Python reads much faster.
HOST: Final = Side.HOST
DEVICE: Final = Side.DEVICE
HOST_DEVICE: Final = Side.HOST_DEVICE
KERNEL: Final = Side.KERNEL
PUBLIC: Final = Access.PUBLIC
PROTECTED: Final = Access.PROTECTED
PRIVATE: Final = Access.PRIVATE

# Constructors and destructors have no name that a program can write.
CONSTRUCTOR: Final = "(constructor)"
DESTRUCTOR: Final = "(destructor)"
CONVERSION: Final = "operator (conversion)"
ALLOCATORS: Final = frozenset(("operator new", "operator delete", "operator new[]", "operator delete[]"))


class Attribute(NamedTuple):
    name: str
    at: Token
    arguments: Sequence[Expr | Type | Token] = ()


_NO_ATTRIBUTES: Final[Mapping[str, Attribute]] = {}
_NO_TOKENS: Final = range(0)
_NO_POSITIONS: Final[frozenset[int]] = frozenset()


class Deferred:
    """Tokens that are parsed when they are needed, and the scope that they were written in.

    Their position says the rest: which declarations they see, which pragmas hold, and their linkage.
    """

    def __init__(self, start: int, scope: Scope, owner: Decl | None = None) -> None:
        self.start = start
        self.scope = scope
        self.owner = owner  # the variable or field that they initialise


@trait
class Scope:
    """Names, and the declarations that each stands for. A namespace or a class is a scope and a `Decl`."""

    outer: Scope | None
    nesting: int
    names: dict[str, list[Decl]]
    continues_outer = False  # it may not hide the outer scope's names, as a body may not its parameters
    directives: list[tuple[Namespace, int]] | None = None  # `using namespace`, and where it stands

    is_plain_scope = True  # it is no namespace, class or enum, and has no `using`
    # The names that depend on a template parameter, and whether their types do, or only their values.
    dependent: dict[str, bool] | None = None
    # Where a declaration entered this scope, if that is not where it was first made.
    introduced: dict[tuple[str, Decl], int] | None = None

    def open_in(self, outer: Scope | None) -> None:
        self.outer = outer
        self.nesting = outer.nesting + 1 if outer else 0
        self.names = {}


class LocalScope(Scope):
    def __init__(self, outer: Scope) -> None:
        self.open_in(outer)


class TemplateScope(LocalScope):
    """Holds template parameters, or what they are bound to."""

    erased: Sequence[Type] = ()  # what aliases stood for that dropped all their dependent arguments


class Live:
    """A list of the local variables in scope, the latest first."""

    def __init__(self, variable: Variable, rest: Live | None) -> None:
        self.variable = variable
        self.rest = rest


class BlockScope(LocalScope):
    live_before: Live | None = None


class FunctionScope(LocalScope):
    """A function's parameters, or anywhere else that has a `this` of its own."""

    function: Function | None = None
    closure: Record | None = None
    this: Type | None = None
    prototypes = 1  # that are open in it; a requires-expression is none
    first_token: Token | None = None  # of the declaration
    parameter_tokens = _NO_TOKENS  # without their parentheses
    trailing_result = 0  # where the type after `->` starts
    defaults: Sequence[tuple[range, Variable]] = ()  # the tokens of each default argument, and its parameter
    declared: Function | None = None  # the function that has those
    is_in_class = False  # its declaration


class Decl:
    # Outside classes, a name is visible only to tokens after this index. A template is parsed when it
    # is used, and must not see what was declared since its definition.
    position = 0
    access = PUBLIC
    invalid = False  # an error was reported for it, so its uses report none
    attributes = _NO_ATTRIBUTES
    template: Template | None = None  # what this is a specialisation of
    template_arguments: tuple[Argument, ...] = ()
    spelled_arguments = ""  # once a message has needed them
    instantiation: Instantiation | None = None
    linkage_request = SpecializationKind.IMPLICIT
    family: list[
        Decl
    ]  # of a namespace, class, function or template: all of those in its compile, oldest first
    discriminator = 0  # among the local entities of one name in a function

    def __init__(self, name: str, at: Token, parent: Decl | None) -> None:
        self.name = name
        self.at = at
        self.parent = parent


class Namespace(Decl, Scope):
    is_plain_scope = False
    is_inline = False

    def __init__(self, name: str, at: Token, parent: Namespace | None) -> None:
        Decl.__init__(self, name, at, parent)
        self.open_in(parent)
        self.family = parent.family if parent else []
        self.family.append(self)
        self.inline_namespaces: list[Namespace] = []
        self.hidden_friends: dict[str, list[Decl]] = {}  # found by argument-dependent lookup only


class TypeDecl(Decl):
    type: Type


class TypeAlias(TypeDecl):
    def __init__(self, name: str, at: Token, parent: Decl | None, type: Type) -> None:
        super().__init__(name, at, parent)
        self.type = type


class Constant(Decl):
    """A name for an expression: an enumerator, a bound value parameter or a structured binding."""

    def __init__(self, name: str, at: Token, parent: Decl | None, value: Expr) -> None:
        super().__init__(name, at, parent)
        self.value = value


class Variable(Decl):
    initializer: Expr | None = None
    deferred: Deferred | None = None  # the initialiser of a template's static member
    is_local = False  # lives in its function's frame
    is_parameter = False
    is_unbound = False  # its type or constant value waits for the arguments of a generic lambda
    is_pack = False  # a parameter whose type is a dependent pack expansion
    index = 0  # of a parameter
    depth = 0  # of a requires-expression's parameter: the prototypes that it is written in
    is_static = False
    is_extern = False
    is_inline = False
    is_constexpr = False
    is_defined = False
    is_redeclared_outside = False  # a constexpr member that is declared again outside its class
    is_thread_local = False
    # Where a lambda's pattern needed only its constant value, and the instantiation in which it first did.
    first_reads: dict[int, Instantiation | None] | None = None
    is_used_by_host = False
    is_used = False
    extern_c = False
    asm_label = ""
    align = 0  # what an attribute asks for
    space = MemorySpace.NONE
    default_position = 0  # of a default argument that a redeclaration added
    in_return_slot = False  # the named return value optimisation applies
    destructor: Function | None = None
    initial: Cell | None = None  # the value that it starts with, if it has static storage
    cell: Cell | None = None  # its storage in constant evaluation
    too_costly: SourceError | None = None  # the limit that evaluating its initialiser ran into

    def __init__(self, name: str, at: Token, parent: Decl | None, type: Type) -> None:
        self.default: Deferred | Expr | None = None  # a parameter's default argument
        self.name = name
        self.at = at
        self.parent = parent
        self.type = type


class Field(Decl):
    width: int | None = None  # of a bit-field
    is_mutable = False
    align = 0
    bit_offset = 0
    slot = 0  # its index among the record's bases and fields

    def __init__(self, name: str, at: Token, parent: Record, type: Type) -> None:
        super().__init__(name, at, parent)
        self.initializer: Deferred | Expr | None = None
        self.record = parent
        self.type = type

    @property
    def offset(self) -> int:
        return self.bit_offset // 8

    @property
    def shared_tail(self) -> Record | None:
        """The class of a [[no_unique_address]] member, in whose tail padding later members may lie."""
        record = getattr(self.type, "record", None) if "no_unique_address" in self.attributes else None
        return record if isinstance(record, Record) and record.data_size < record.size else None

    @property
    def is_padding(self) -> bool:
        return self.width is not None and not self.name


class Property(Decl):
    """A member whose value is what a function returns, as `threadIdx.x` is."""

    def __init__(self, at: Token, parent: Record, getter: Token) -> None:
        super().__init__(at.value, at, parent)
        self.getter = getter


class IndirectField(Decl):
    """A member of an anonymous struct or union, as a name of the enclosing scope."""

    def __init__(self, parent: Decl, holder: Field | Variable, path: tuple[Field, ...]) -> None:
        super().__init__(path[-1].name, path[-1].at, parent)
        self.holder = holder
        self.path = path


class Base:
    offset = 0  # of a virtual base, this holds only where `derived` is the complete object
    slot = 0
    is_virtual = False

    def __init__(self, derived: Record, record: Record, access: Access, dependent: bool) -> None:
        self.derived = derived
        self.record = record
        self.type = record.type
        self.access = access
        self.dependent = dependent  # unqualified lookup does not look into a dependent base


class Subobject:
    """A complete object, or a base within it. A virtual base is one subobject with several `derived`."""

    offset = 0  # in the complete object
    primary: Subobject | None = None  # its class's primary base, which if it is virtual may lie elsewhere

    def __init__(self, record: Record, base: Base | None) -> None:
        self.record = record
        self.base = base
        self.is_virtual = base is not None and base.is_virtual
        self.home = self  # the nearest that is virtual or complete, in which it has a fixed place
        self.bases: list[Subobject] = []
        self.derived: list[Subobject] = []


class MemberInitializer(NamedTuple):
    """An empty path delegates to another constructor; a long one enters anonymous members."""

    path: tuple[Base | Field, ...]
    value: Expr


class Function(Decl):
    deferred: Deferred | None = None  # its body, until that is parsed
    parameter_scope: FunctionScope | None = None
    initializers: Sequence[MemberInitializer] = ()
    destroys: Sequence[tuple[Base | Field, Function]] = ()  # a destructor's subobjects, in declaration order
    record: Record | None = None  # the class of which it is a non-static member
    side = HOST
    explicit_side = False
    is_defined = False
    is_being_parsed = False
    in_host_code = False  # a lambda in a host function
    tokens = _NO_TOKENS  # of a body that was stepped over
    is_static = False
    is_inline = False
    is_constexpr = False
    is_consteval = False
    is_explicit = False
    is_virtual = False
    is_pure = False
    is_final = False
    is_deleted = False
    is_defaulted = False
    is_implicit = False
    is_trivial = False
    is_synthesized = False  # a defaulted function whose definition has been worked out
    is_user_provided = True
    special = SpecialMember.NONE
    extern_c = False
    asm_label = ""
    declared_result: Type | None = None  # a placeholder, when the return type is deduced
    inherited: Function | None = None  # the base's constructor that this one passes its arguments to
    forwards_to: Function | None = None  # the call operator behind a lambda's function pointer
    overrides: Sequence[Function] = ()
    constraint: Deferred | None = None  # a trailing requires-clause
    constraint_spelling: tuple[str, ...] = ()
    deferred_errors: Sequence[SourceError] = ()  # reported if device code uses this function
    counts: dict[Hashable, int]  # of local names and lambdas, for mangling
    cell: Cell | None = None  # its identity in constant evaluation
    is_stateless: bool | None = None  # it takes only integers and empty classes, once an evaluation has asked
    outcomes: dict[tuple[int, ...], Outcome] | None = None  # of its calls in constant evaluation
    lexical_record: Record | None = None  # the class in which a friend is defined
    float_pragmas: FloatSettings = ()
    has_noexcept = False  # it says whether it throws, in either way
    noexcept_condition: Deferred | None = None  # until something asks

    def __init__(self, name: str, at: Token, parent: Decl, type: FunctionType) -> None:
        self.family = parent.family
        self.family.append(self)
        self.name = name
        self.at = at
        self.parent = parent
        self.type = type
        self.parameters: list[Variable] = []
        self.body: Statement | None = None
        self.counts = {}


class Capture(NamedTuple):
    entity: Variable | Constant | None  # None is `this`
    field: Field
    by_reference: bool


class Closure:
    """What makes a record the type of a lambda."""

    def __init__(self, default: CaptureDefault, mutable: bool) -> None:
        self.default = default
        self.mutable = mutable
        self.captures: dict[Decl | None, Capture] = {}
        self.initializers: list[Expr] = []
        self.signature: tuple[Type, ...] = ()
        self.call_operator: Decl | None = None
        self.number = 0  # among the lambdas of one signature in its context
        self.owner: Decl | None = None  # the variable or field whose initialiser holds the lambda
        self.default_of: int | None = None  # the parameter whose default argument holds it, from the last
        self.is_internal = False  # whatever its function's linkage


class Tag(TypeDecl, Scope):
    is_plain_scope = False
    is_complete = False
    typedef_name = ""  # the name that an unnamed type has for linkage
    unnamed_number = 0
    is_private: bool | None = None  # whether no other file can name it, once code generation has asked

    def __init__(self, name: str, at: Token, parent: Decl, outer: Scope) -> None:
        Decl.__init__(self, name, at, parent)
        self.open_in(outer)
        self.family = parent.family
        self.family.append(self)


class Record(Tag):
    deferred: Deferred | None = None  # the definition of a class nested in a template
    is_being_defined = False
    current_access = PUBLIC  # while it is being defined
    unmodelled: SourceError | None = None  # why its layout is not known
    is_anonymous = False
    is_final = False
    is_dynamic = False  # has a vtable pointer
    is_empty = False
    has_empty_part = False  # or is empty itself
    is_aggregate = True
    is_plain = True  # nothing in it declares a special member function or is const, as in C
    dies_plainly = True  # nothing in it declares a destructor
    passes_plainly = True  # nor anything to copy or move it
    copies_plainly = True  # copying or assigning it can only choose a trivial implicit function
    is_pod = True  # in the sense of C++03, which decides whether tail padding is reused
    has_implicit_members = False
    closure: Closure | None = None
    pattern: Template | None = None  # the template or partial specialisation that gave its definition
    pattern_arguments: tuple[Argument, ...] = ()
    primary_base: Base | None = None
    virtual_bases: Sequence[Base] = ()  # direct or not, in the order of construction
    subobjects: Sequence[Subobject] = ()  # of a dynamic class: itself and its bases, depth first
    pure_function: Function | None = None  # one that makes it abstract
    base_align = 1  # without its virtual bases
    max_field_align = 0  # from #pragma pack
    loaded_members = _NO_POSITIONS  # of the out-of-class definitions that have been parsed for it
    start = 0  # of its definition among the tokens
    size = 0
    data_size = 0  # without virtual bases, and without tail padding that a derived class may use
    align = 1

    def __init__(self, keyword: ClassKey, name: str, at: Token, parent: Decl, outer: Scope) -> None:
        super().__init__(name, at, parent, outer)
        self.keyword = keyword
        self.is_union = keyword == ClassKey.UNION
        self.type = RecordType(self)
        self.bases: list[Base] = []
        self.fields: list[Field] = []
        self.methods: list[Function] = []
        self.friends: list[Decl] = []
        self.parameter_objects: dict[Hashable, Variable] = {}  # by value, for template arguments of this type
        self.inherited_constructors: dict[Function, Function] = {}  # by the base's constructor
        self.constructor_bases: list[Record] = []  # whose constructors it inherits
        self.exposed: dict[Decl, Access] = {}  # members of bases that a using-declaration gave a new access

        self.virtuals: list[Function] = []  # the latest declaration for each slot of the primary vtable
        self.counts: dict[Hashable, int] = {}  # of unnamed types and lambdas, for mangling

    @property
    def parts(self) -> list[Base | Field]:
        """Its direct subobjects, in the order of their slots."""
        return [*self.bases, *self.fields]


class Enum(Tag):
    is_scoped = False
    is_fixed = False
    underlying: IntegerType = UINT
    promoted: IntegerType = INT

    def __init__(self, name: str, at: Token, parent: Decl, outer: Scope) -> None:
        super().__init__(name, at, parent, outer)
        self.type = EnumType(self)
        self.enumerators: list[Constant] = []


def enclosing(decl: Decl | None) -> list[Decl]:
    """A declaration and all that contain it, innermost first."""
    chain = []
    while decl:
        chain.append(decl)
        decl = decl.parent
    return chain


def base_paths(derived: Record, base: Record) -> list[tuple[Base, ...]]:
    """A way from a class down to each subobject of this type, in the order of the base clauses."""
    if derived is base:
        return [()]
    if derived.virtual_bases:
        return _paths_through_virtual_bases(derived, base)
    found: list[tuple[Base, ...]] = []
    path: list[Base] = []
    pending = [(step, 0) for step in reversed(derived.bases)]
    while pending:
        step, depth = pending.pop()
        path[depth:] = [step]
        if step.record is base:
            found.append(tuple(path))
        else:
            pending += [(inner, depth + 1) for inner in reversed(step.record.bases)]
    return found


def _paths_through_virtual_bases(derived: Record, base: Record) -> list[tuple[Base, ...]]:
    """A virtual base is entered once, by a public way if there is one."""
    found: list[tuple[Base, ...]] = []
    entered: set[Record] = set()
    pending: list[tuple[Base, ...]] = [(step,) for step in reversed(derived.bases)]
    hidden: list[tuple[Base, ...]] = []
    while pending or hidden:
        is_open, path = bool(pending), pending.pop() if pending else hidden.pop(0)
        step = path[-1]
        if is_open and step.access != PUBLIC:
            hidden.append(path)
        elif not step.is_virtual or step.record not in entered:
            if step.is_virtual:
                entered.add(step.record)
            if step.record is base:
                found.append(path)
            else:
                pending += [(*path, inner) for inner in reversed(step.record.bases)]
    return found
