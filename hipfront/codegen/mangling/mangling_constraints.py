"""Constraints as their template has them.

Nothing is substituted into a constraint that is part of a name: the member of `X<int>` still says `T`.
So its tokens are read again, in a scope that hides the bindings of the templates around it.
"""

from __future__ import annotations

from hipfront.sema.context import Sema, unsupported
from hipfront.sema.names.lookup import LazyScope
from hipfront.source.stack import recursive
from hipfront.tree.declarations import (
    Constant,
    Decl,
    Deferred,
    Field,
    Function,
    Namespace,
    Record,
    Scope,
    Tag,
    TemplateScope,
    TypeAlias,
    Variable,
)
from hipfront.tree.expressions import Deref, Expr, This
from hipfront.tree.kinds import Form, ParameterKind, SpecializationKind, TemplateKind
from hipfront.tree.templates import (
    DEPENDENT,
    Dependent,
    PackBinding,
    ParameterType,
    Source,
    Template,
    TemplateParameter,
    TypeConstraint,
    parameters_in,
)


def _outer_levels(function: Function) -> list[list[TemplateParameter]]:
    """The parameters of the templates around a function, outermost first."""
    levels = []
    decl: Decl | None = function.lexical_record or function.parent
    while decl:
        pattern = decl.pattern if isinstance(decl, Record) else decl.template
        if pattern and decl.linkage_request != SpecializationKind.SPECIALIZED:
            levels.append((pattern.definition or pattern.declaration).parameters)
        closure = decl.closure if isinstance(decl, Record) else None
        decl = (closure and closure.owner) or getattr(decl, "lexical_record", None) or decl.parent
    return levels[::-1]


def _at_depth(own: TemplateParameter, depth: int) -> TemplateParameter:
    parameter = TemplateParameter(own.name, own.at, own.parent)
    parameter.kind, parameter.index, parameter.depth = own.kind, own.index, depth
    parameter.is_pack, parameter.is_invented = own.is_pack, own.is_invented
    parameter.default, parameter.siblings, parameter.parameters = own.default, own.siblings, own.parameters
    parameter.type, parameter.type_tokens, parameter.concept = own.type, own.type_tokens, own.concept
    if parameter.kind != ParameterKind.VALUE:
        parameter.type = ParameterType(parameter)
    return parameter


def _of_unknown_type(parameter: Variable | PackBinding) -> Variable:
    first = next(iter(parameter.elements), None) if isinstance(parameter, PackBinding) else parameter
    unknown = Variable(parameter.name, parameter.at, None, DEPENDENT)
    unknown.is_local = unknown.is_parameter = True
    unknown.is_pack = isinstance(parameter, PackBinding) or parameter.is_pack
    if isinstance(first, Variable):
        unknown.index, unknown.type = first.index, DEPENDENT.qualified(first.type.qualifiers)
    return unknown


class _UnboundNames:
    """What names mean in the template, worked out as lookup asks for them."""

    def __init__(self, s: Sema, written_in: Scope, parameters: dict[str, TemplateParameter]) -> None:
        self.s = s
        self.written_in = written_in
        self.parameters = parameters

    def scope(self) -> Scope:
        return LazyScope(self.written_in, self.find)

    def find(self, name: str) -> list[Decl] | None:
        scope: Scope | None = self.written_in
        while scope and not isinstance(scope, Namespace):
            if found := scope.find(name) if isinstance(scope, LazyScope) else scope.names.get(name):
                decl = self.unbound(name, found[0], scope)
                return [decl] if decl else None
            scope = scope.outer
        return [self.parameters[name]] if name in self.parameters else None

    def unbound(self, name: str, decl: Decl, scope: Scope) -> Decl | None:
        """None if it means the same as in the instance."""
        if isinstance(scope, TemplateScope):
            if name not in self.parameters:
                raise unsupported(decl.at, "a constraint on a parameter that this definition renames is")
            return self.parameters[name]
        if isinstance(decl, PackBinding) or (isinstance(decl, Variable) and decl.is_parameter):
            return _of_unknown_type(decl)
        if isinstance(decl, Variable) and isinstance(scope, Record) and is_instance(scope):
            return Constant(name, decl.at, None, Dependent(decl.at, Form.ENTITY, decl))
        if isinstance(decl, (Tag, Constant)) and isinstance(scope, Record) and decl is not scope:
            if is_instance(scope):
                raise unsupported(decl.at, "a constraint that names this member of a class template is")
        elif isinstance(decl, Field) and is_instance(decl.record):
            object = Deref(DEPENDENT, decl.at, This(DEPENDENT, decl.at))
            return Constant(name, decl.at, None, Dependent(decl.at, Form.MEMBER, object, ".", name, None))
        if isinstance(decl, TypeAlias) and (not isinstance(scope, Record) or decl.parent is scope):
            own = _UnboundNames(self.s, scope, self.parameters).scope()
            return TypeAlias(name, decl.at, decl.parent, self.s.reader.read_alias(decl, own))
        if isinstance(decl, Template) and decl.kind == TemplateKind.ALIAS and is_instance(decl.parent):
            assert decl.parent
            alias = Template(name, decl.at, decl.parent, decl.parameters)
            alias.kind, alias.constraint = decl.kind, decl.constraint
            own = _UnboundNames(self.s, scope, self.parameters).scope()
            alias.declaration = Source(decl.declaration.start, own, decl.declaration.parameters)
            return alias
        return None


@recursive
def is_instance(decl: Decl | None) -> bool:
    """Whether it comes of a template, which an explicit specialisation does not."""
    if not decl or decl.linkage_request == SpecializationKind.SPECIALIZED:
        return False
    return decl.template is not None or is_instance(decl.parent)


class Constraints:
    """Those of one function, or of the template that it is an instance of."""

    def __init__(self, s: Sema, function: Function, template: Template | None) -> None:
        self.s = s
        self.template = template
        self.function = template.pattern if template else function
        self._parameters: dict[str, TemplateParameter] | None = None

    @property
    def depth(self) -> int:
        return len(_outer_levels(self.function))

    @property
    def parameters(self) -> dict[str, TemplateParameter]:
        if self._parameters is None:
            self._parameters = self._renumbered()
        return self._parameters

    def _renumbered(self) -> dict[str, TemplateParameter]:
        levels = [
            *_outer_levels(self.function),
            self.template.declaration.parameters if self.template else (),
        ]
        return {
            parameter.name: _at_depth(parameter, depth)
            for depth, level in enumerate(levels)
            for parameter in level
        }

    def tokens(self, start: int, written_in: Scope) -> Deferred:
        scope = _UnboundNames(self.s, written_in, self.parameters).scope() if self.depth else written_in
        return Deferred(start, scope)

    def of_type(self, constraint: TypeConstraint) -> TypeConstraint:
        if constraint.start is None or not self.depth or not self.function.parameter_scope:
            return constraint
        tokens = self.tokens(constraint.start, self.function.parameter_scope)
        return constraint._replace(arguments=self.s.reader.read_arguments(tokens))

    def leading(self) -> Expr | None:
        template = self.template
        if not template or template.constraint is None:
            return None
        own = TemplateScope(template.declaration.scope)
        own.names = {parameter.name: [parameter] for parameter in template.declaration.parameters}
        return self.s.reader.read_constraint_form(self.tokens(template.constraint, own))

    def trailing(self) -> Expr | None:
        tokens = self.function.constraint
        return self.s.reader.read_constraint_form(self.tokens(tokens.start, tokens.scope)) if tokens else None

    def tie_friend_to_class(self) -> bool:
        """Whether this friend is one that each instance of its class declares anew."""
        if not self.template:
            return self.function.constraint is not None
        concepts = [self.of_type(p.concept) for p in self.template.parameters if p.concept]
        forms = [self.leading(), self.trailing(), *[[*concept.arguments] for concept in concepts]]
        return any(parameter.depth < self.depth for parameter in parameters_in(forms))
