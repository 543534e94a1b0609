"""What is known of a file's host code."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Decl, Deferred, Function, Record, Scope, Variable
from hipfront.tree.expressions import Expr, VariableRef
from hipfront.tree.templates import Instantiation, Template
from hipfront.tree.types import Type

Node = str | Decl  # a string stands for every template of that name


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Goal(IntEnum):
    """What a name or a declaration can lead to."""

    VARIABLE = 1  # only a device variable, which it is harmless to take for used
    INSTANCE = 2  # a kernel template, or a template's device variable


class Graph:
    """The edges run from what is mentioned to what mentions it. `reach` maintains it."""

    def __init__(self) -> None:
        self.users: dict[Node, list[Node]] = {}
        self.sources: dict[Node, list[Node]] = {}
        self.goals: dict[Node, Goal] = {}
        self.entered: set[Decl] = set()
        self.carriers: dict[str, list[Decl]] = {}  # the leading members of namespaces, apart from templates


class Escape(NamedTuple):
    """A type that is in the hands of code that was not read."""

    type: Type
    at: Token
    reason: SourceError
    is_only_destroyed: bool = False


class Lost(NamedTuple):
    """A use that could not be worked out, and the nodes through which it leads on."""

    error: SourceError | None  # None where only device variables are at stake
    nodes: list[Node]


class Unsettled(NamedTuple):
    """An initialiser outside any function, which involves a library."""

    variable: Variable
    type: Type
    values: list[Expr]
    scope: Scope


class Launch(NamedTuple):
    """One whose block size is a constant."""

    at: Token
    block: list[int]  # from one to three dimensions
    instantiation: Instantiation | None


class HostCode:
    def __init__(self) -> None:
        self.has_opaque_headers = False  # a header was included whose names are not modelled
        self.requested: list[Function | Variable] = []  # by name expressions

        # Collected while the file is parsed.
        self.bodies: list[Function] = []  # host functions that are not templates
        self.spans: dict[int, range] = {}  # of templates and defaults, by their first token
        self.words: dict[int, list[str]] = {}  # the names in those, and in bodies that deduce their result
        self.default_lambdas: list[Deferred] = []  # whose bodies are compiled even if the default is not used
        self.failures: list[tuple[SourceError, range]] = []  # declarations that were passed over
        self.passed_over: dict[str, SourceError] = {}  # the same, by the names in them
        self.member_templates: set[str] = set()
        self.operator_bodies: dict[str, list[frozenset[str]]] = {}  # of free operator templates, by class
        self.library_templates: dict[str, Template] = {}
        self.specializations: dict[Template, list[Decl]] = {}  # explicit ones
        self.library_specializations: dict[Template, list[Decl]] = {}  # those of them for a library's type

        self.graph = Graph()
        self.kernels: set[str] = set()  # the names of kernel templates
        self.variable_templates: set[str] = set()  # of the templates that are or hold a device variable
        self.launching: set[str] = set()  # both, and the names of the templates that lead to a goal

        # Still to be read.
        self.wanted: list[Function] = []
        self.defaults: list[Deferred] = []
        self.unsettled: list[Unsettled] = []
        self.escapes: list[Escape] = []

        # Found by reading.
        self.launched: dict[Function, dict[int, Function]] = {}  # in each function, by the configuration
        self.launchers: dict[Function, range] = {}  # the bodies of those functions
        self.launches: dict[Function, list[Launch]] = {}  # by kernel
        self.noted: set[Function] = set()
        self.noted_defaults: set[tuple[int, Scope]] = set()
        self.implied: dict[Function, list[Function]] = {}  # what each defaulted function calls
        self.typed: dict[Expr, Expr] = {}  # stand-ins for expressions that involve a library
        self.variable_uses: list[VariableRef] = []
        self.unread: list[range] = []  # tokens in which a device variable's name counts as a use
        self.lost: list[Lost] = []
        self.generic_lambdas: dict[Token, Record] = {}  # by their `[`
        self.known_members: set[Token] = set()  # names after `.` or `->` whose class is known
        self.unknown_members: set[str] = set()
        self.constant_verdicts: dict[Variable, SourceError | None] = {}  # why each may be a constant
        self.lambda_starts: set[Token] = set()
        self.unnumbered: dict[Decl, SourceError] = {}  # why a function's later lambdas have no sure number
        self.misnumbered: dict[Record, SourceError] = {}
