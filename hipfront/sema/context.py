"""The state of one compile, which every part of sema and the parser shares."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import trait

from hipfront.sema.environment import Pragmas, Timeline
from hipfront.sema.host.state import HostCode
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import (
    HOST,
    Constant,
    Decl,
    Function,
    FunctionScope,
    Live,
    Namespace,
    Record,
    Scope,
    TypeAlias,
    Variable,
)
from hipfront.tree.expressions import Expr, first_token, span
from hipfront.tree.kinds import ParameterKind
from hipfront.tree.spelling import qualified_name, spell_arguments
from hipfront.tree.types import FUNDAMENTAL_TYPES, INT128, UINT128

if TYPE_CHECKING:
    from hipfront.options import Options
    from hipfront.source.diagnostics import Diagnostics
    from hipfront.source.tokens import Token
    from hipfront.target.chips import Target
    from hipfront.tree.declarations import Deferred
    from hipfront.tree.declarators import Initializer
    from hipfront.tree.expressions import Overloads
    from hipfront.tree.statements import Case, Return, Statement
    from hipfront.tree.templates import Argument, Instantiation, NormalForm, Template, TemplateParameter
    from hipfront.tree.types import Type

_SHOWN_INSTANTIATIONS: Final = 6
_MOST_CHOICES: Final = 4096  # most are never asked for again, and the others are soon made anew
# By the class of the entity, and whether it has template arguments of its own.
_KINDS_OF_INSTANCE: Final[dict[tuple[type, bool], str]] = {
    (Function, True): "function template specialization ",
    (Function, False): "member function ",
    (Record, True): "template class ",
    (Record, False): "member class ",
    (Variable, True): "variable template specialization ",
    (Variable, False): "static data member ",
}


class AlreadyReported(SourceError):  # noqa: N818
    """Abandons a construct that uses something whose declaration had an error."""


class Refusal(SourceError):  # noqa: N818
    """Valid code that is not supported."""


class NoConversion(SourceError):  # noqa: N818
    """An expression cannot become a value of the type that is wanted."""

    def __init__(self, expr: Expr, message: str) -> None:
        first, last = span(expr)
        super().__init__(first_token(expr), message, first, last)
        self.expr = expr


class ConstantRequired(SourceError):  # noqa: N818
    """A constant was required. The notes say why this is none."""


class Undeduced(SourceError):  # noqa: N818
    """A template is ruled out before anything is substituted into it."""


@trait
class Cursor:
    pos: int  # the index of the token that is being parsed


class Reader(ABC):
    """The parser, as sema sees it: it parses tokens that were put aside."""

    @abstractmethod
    def read_body(self, function: Function, tokens: Deferred) -> None: ...
    @abstractmethod
    def read_class(self, record: Record, tokens: Deferred) -> None: ...
    @abstractmethod
    def read_declaration(self, tokens: Deferred) -> None: ...
    @abstractmethod
    def read_signature(self, template: Template, tokens: Deferred) -> Function: ...
    @abstractmethod
    def read_variable(self, tokens: Deferred) -> Variable: ...
    @abstractmethod
    def read_initializer(self, tokens: Deferred) -> Initializer: ...
    @abstractmethod
    def read_variable_initializer(self, variable: Variable, tokens: Deferred) -> None: ...
    @abstractmethod
    def read_type(self, tokens: Deferred) -> Type: ...
    @abstractmethod
    def read_parameter_type(self, tokens: Deferred) -> Type: ...
    @abstractmethod
    def read_argument(self, tokens: Deferred, kind: ParameterKind) -> Argument: ...
    @abstractmethod
    def read_arguments(self, tokens: Deferred) -> list[Argument]: ...
    @abstractmethod
    def read_constraint(self, tokens: Deferred) -> bool: ...
    @abstractmethod
    def read_normal_form(
        self, tokens: Deferred, mapping: Mapping[str, Hashable], is_leading: bool
    ) -> NormalForm: ...
    @abstractmethod
    def read_noexcept(self, tokens: Deferred) -> bool: ...
    @abstractmethod
    def read_alias(self, alias: TypeAlias, scope: Scope) -> Type: ...
    @abstractmethod
    def read_constraint_form(self, tokens: Deferred) -> Expr: ...
    @abstractmethod
    def read_implicit_guides(self, template: Template) -> list[Template]: ...


class SwitchState:
    def __init__(self, type: Type, live: Live | None) -> None:
        self.type = type
        self.live = live
        self.labels: list[Case] = []


class PotentialCapture:
    is_in_constant = False  # so the use itself needs no capture

    def __init__(self, entity: Variable | Constant, use: Expr, position: int, scope: Scope) -> None:
        self.entity = entity
        self.use = use
        self.position = position
        self.scope = scope


class FunctionState:
    """What is known of the function whose body is being parsed."""

    live: Live | None = None
    switch: SwitchState | None = None
    loop_depth = 0
    has_return = False
    first_return = 0  # its position among the tokens
    is_tolerant = False  # host code, which is read only to find what it launches
    is_pattern = False  # a generic lambda with its parameters unbound, which is read to find its captures
    is_instance = False  # a pattern in an instance of a template
    in_template_argument = False  # which is a constant, but can still make a lambda capture
    is_discarding = False  # in the branch that `if constexpr` does not take

    def __init__(self, function: Function) -> None:
        self.function = function
        self.labels: dict[str, tuple[Token, Live | None]] = {}
        self.gotos: list[tuple[Token, Live | None]] = []
        self.named_returns: list[Return] = []
        self.outlived: set[Variable] = set()  # in scope at a return of something else
        self.last_spared: dict[Live, Variable | None] = {}  # in each list, the one that may not be outlived
        self.potential_captures: list[PotentialCapture] = []  # of this full expression
        self.host_referenced: set[Variable] = set()  # constants that the other side's overload would bind
        self.unresolved: list[Overloads] = []  # launching names that the current statement has not yet used


class Effect:
    """Something that has to be undone if the tokens that caused it turn out to be parsed again."""

    def __init__(self, position: int, scope: Scope, undo: Callable[[], object]) -> None:
        self.position = position
        self.scope = scope
        self.undo = undo


class Preserved:
    """Within this, sema may change where it is and how it reads. All of that is put back afterwards."""

    def __init__(self, s: Sema) -> None:
        self.s = s
        self.scope = s.scope
        self.function = s.function
        self.instantiation = s.instantiation
        self.unevaluated = s.unevaluated
        self.substituting = s.substituting
        self.has_temporaries = s.has_temporaries
        self.checks_narrowing = s.checks_narrowing
        self.packs = s.packs
        self.effects = s.effects
        self.invented = s.invented
        self.lambda_owner = s.lambda_owner

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        s = self.s
        s.scope = self.scope
        s.function = self.function
        s.instantiation = self.instantiation
        s.unevaluated = self.unevaluated
        s.substituting = self.substituting
        s.has_temporaries = self.has_temporaries
        s.checks_narrowing = self.checks_narrowing
        s.packs = self.packs
        s.effects = self.effects
        s.invented = self.invented
        s.lambda_owner = self.lambda_owner


class Sema:
    __deletable__ = ("cursor", "reader")  # for mypyc
    cursor: Cursor
    reader: Reader

    def __init__(self, options: Options, target: Target, diagnostics: Diagnostics, start: Token) -> None:
        self.options = options
        self.target = target
        self.diagnostics = diagnostics
        self.globals = Namespace("", start, None)
        self.scope: Scope = self.globals
        self.function: FunctionState | None = None
        self.definitions: list[Decl] = []  # all that may have to be emitted, in source order
        self.requested_bodies: list[Function] = []  # of templates that device code uses
        self.file_assembly: list[str] = []

        self.unevaluated = False
        self.substituting = False  # an error only discards a candidate
        self.has_temporaries = False  # in the current full expression
        self.has_increments = False  # perhaps in the current full expression
        self.checks_narrowing = True
        self.instantiation: Instantiation | None = None
        self.packs: list[Decl] = []  # named, and not yet expanded
        self.invented: list[TemplateParameter] | None = None  # where `auto` parameters are collected
        self.lambda_owner: Decl | None = None
        self.effects: list[Effect] = []
        self.unsettled = 0  # rises where something is needed that is not finished yet
        self.choices: dict[Hashable, Any] = {}  # of overloads and substitutions: see overloads/choices.py
        # A construct is dependent if one of these counts rises while it is parsed: see names/dependence.py.
        self.dependent_uses = 0
        self.type_dependent_uses = 0
        self.dependent_aliases = 0  # how often an alias template has been given dependent arguments
        self.host = HostCode()
        self.numbers: dict[str, tuple[Type, int | float]] = {}  # literals that have been read
        self.strings: dict[str, tuple[str, list[int], str]] = {}  # the same: prefix, code units, suffix
        self.template_names: set[str] = set()
        self.parameter_names: set[str] = set()  # of all templates
        self.unsatisfied = ""  # the constraint that was last found to be false
        self.unread_operators: dict[str, list[Deferred]] = {}  # of headers, by name
        self.operator_names: set[str] = set()  # of the operators that are not members
        self.counts: dict[Hashable, int] = {}  # of unnamed things at namespace scope

        self.skipped_elements = 0  # by array designators
        self.pragma_timeline = Timeline(Pragmas())
        self.linkage_timeline = Timeline(False)
        self.likelihoods: dict[Statement, bool] = {}  # True for [[likely]], False for [[unlikely]]
        self.visibility_timeline = Timeline((0, ""))  # of namespaces, in the form that `Pragmas` has
        self.refused_types: dict[tuple[str, Type | None], Type] = {}
        self.has_may_alias = False
        self.has_visibility = False
        self.has_abi_tags = False

        builtin_types: dict[str, Type] = {"__int128_t": INT128, "__uint128_t": UINT128}
        builtin_types |= {name: FUNDAMENTAL_TYPES[name] for name in target.vendor.type_names}
        for name, type in builtin_types.items():
            self.globals.names[name] = [TypeAlias(name, start, self.globals, type)]

    def start_afresh(self, scope: Scope, function: FunctionState | None, owner: Decl | None = None) -> None:
        """Goes to another place in the source, where nothing of the current expression applies."""
        self.scope, self.function, self.lambda_owner = scope, function, owner
        self.unevaluated = self.has_temporaries = False
        self.checks_narrowing = True

    def start_generation(self) -> None:
        """Something is being declared that may change what a lookup or a substitution finds."""
        self.unsettled += 1
        if self.choices:
            self.choices = {}

    def remember(self, question: Hashable, answer: object, unsettled: int) -> None:
        """`unsettled` is that count from before the answer was worked out."""
        if self.unsettled == unsettled:
            if len(self.choices) == _MOST_CHOICES:
                self.choices = {}
            self.choices[question] = answer

    @property
    def pragmas(self) -> Pragmas:
        return self.pragma_timeline.at(self.cursor.pos)

    @property
    def extern_c(self) -> bool:
        return self.linkage_timeline.at(self.cursor.pos)

    @property
    def in_pattern(self) -> bool:
        return self.function is not None and self.function.is_pattern

    @property
    def is_odr_use(self) -> bool:
        """Whether what is named here needs a definition."""
        state = self.function
        return not self.unevaluated and not (state and (state.is_pattern or state.is_discarding))

    @property
    def is_tolerant(self) -> bool:
        """Whether a name that is not found may come from a library that is not modelled."""
        return self.function.is_tolerant if self.function else self.host.has_opaque_headers

    @property
    def in_host_function(self) -> bool:
        return self.function is not None and self.function.is_tolerant and not self.function.is_pattern

    @property
    def context(self) -> Decl:
        """The namespace, class, enum or function that the current scope belongs to."""
        scope: Scope | None = self.scope
        while scope:
            if type(scope) is FunctionScope and scope.function:
                return scope.function
            if not scope.is_plain_scope and isinstance(scope, Decl):
                return scope
            scope = scope.outer
        return self.globals

    def explained(self, error: SourceError) -> SourceError:
        """The error of a declaration that was passed over in silence comes out when that is used."""
        if not isinstance(error, AlreadyReported):
            return error
        found = SourceError(error.at, f"the declaration of '{error.at.value}' could not be compiled")
        reason = self.host.passed_over.get(error.at.value)
        return found.note(reason.at, reason.message) if reason else found

    def report(self, error: SourceError) -> None:
        if not isinstance(error, AlreadyReported) or not self.diagnostics.error_count:
            self.diagnostics.report(self.with_instantiations(self.explained(error)))

    def warn(self, flag: str, warning: SourceError) -> None:
        if not self.substituting and not self.in_pattern:
            self.diagnostics.warn(flag, self.with_instantiations(warning))

    def reject_on_device(self, error: SourceError) -> None:
        """An error in device code. In a __host__ __device__ function, it waits until that is emitted."""
        if not self.function or not self.is_odr_use:
            return
        function = self.function.function
        if not function.side & HOST:
            raise error
        if function.side != HOST:  # or it is never emitted, and the notes are slow to spell
            error = self.with_instantiations(error)
        function.deferred_errors = [*function.deferred_errors, error]

    def with_instantiations(self, error: SourceError) -> SourceError:
        link, links = self.instantiation, []
        while link:
            links.append(link)
            link = link.outer
        half = _SHOWN_INSTANTIATIONS // 2
        unspelt = links[half:-half]  # they are never shown, and deep ones have long names
        del links[half:-half]
        error.instantiations.extend([(link.at, instantiation_note(link.entity)) for link in links])
        chain, error.instantiations = error.instantiations, []
        if (count := len(chain) + len(unspelt)) > _SHOWN_INSTANTIATIONS:
            chain[half:-half] = [(None, f"(skipping {count - 2 * half} instantiations)")]
        error.notes.extend(chain)
        return error


def instantiation_note(entity: Decl) -> str:
    name = qualified_name(entity)
    if isinstance(entity, Function) and entity.template:
        arguments = spell_arguments(entity.template_arguments, with_suffixes=True)
        name = name.removesuffix(entity.spelled_arguments) + arguments
    kind = _KINDS_OF_INSTANCE.get((type(entity), entity.template is not None), "")
    return f"in instantiation of {kind}'{name[:200]}' requested here"


def error_at(expr: Expr, message: str) -> SourceError:
    """An error with its caret on an expression's operator or name."""
    return SourceError(expr.at, message, *span(expr))


def error_from(expr: Expr, message: str) -> SourceError:
    """An error with its caret at the start of an expression."""
    return SourceError(first_token(expr), message, *span(expr))


def error_between(at: Token, operands: Sequence[Expr], message: str) -> SourceError:
    return SourceError(at, message, span(operands[0])[0], span(operands[-1])[1])


def unsupported(at: Token, what: str) -> SourceError:
    return Refusal(at, f"{what} not supported")


def raise_if_refusal(error: SourceError) -> None:
    """Valid code that we refuse is no substitution failure: that would select another overload."""
    if isinstance(error, Refusal) or error.fatal:
        raise error
