"""Symbol names, by the Itanium C++ ABI."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ..sema.context import Sema, unsupported
from ..tree import templates as d
from ..tree import types as t
from ..tree.declarations import (
    CONSTRUCTOR,
    CONVERSION,
    DESTRUCTOR,
    Decl,
    Deferred,
    Function,
    Namespace,
    Record,
    Tag,
    TemplateScope,
    Variable,
)
from ..tree.expressions import Expr
from ..tree.templates import Argument, Template, TemplateParameter, TypeConstraint, key
from ..tree.types import Type
from . import linkage, mangling_expressions

COMPLETE, BASE, DELETING = "1", "2", "0"  # the variants of a constructor or destructor
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_QUALIFIERS = ((t.RESTRICT, "r"), (t.VOLATILE, "V"), (t.CONST, "K"))


def source_name(name: str) -> str:
    return f"{len(name.encode())}{name}"


def numbered(prefix: str, number: int) -> str:
    """The first has no number, and the second is 0."""
    return f"{prefix}{number - 1 if number else ''}_"


def _base36(number: int) -> str:
    return (_base36(number // 36) if number >= 36 else "") + _DIGITS[number % 36]


def _qualifier_letters(qualifiers: int) -> str:
    return "".join([letter for bit, letter in _QUALIFIERS if qualifiers & bit])


def _is_std(decl: Decl | None) -> bool:
    return (
        isinstance(decl, Namespace)
        and decl.name == "std"
        and decl.parent is not None
        and not decl.parent.parent
    )


def _context(decl: Decl) -> Decl | None:
    """A lambda in the initialiser of a variable or field is named within it."""
    if isinstance(decl, Record) and decl.closure and decl.closure.owner:
        return decl.closure.owner
    return decl.parent


def _local_to(decl: Decl) -> tuple[Function, Decl] | None:
    """The innermost function around a declaration, and the entity directly in it."""
    while decl.parent:
        if isinstance(decl.parent, Function):
            return decl.parent, decl
        decl = decl.parent
    return None


class Mangler:
    """Makes one name. Each method returns its part, and must be called in the order of the parts."""

    def __init__(self, s: Sema, subject: Decl, variant: str = COMPLETE) -> None:
        self.s = s
        self.subject = subject
        self.variant = variant
        self.seen: dict[Hashable, str] = {}
        self.in_parameters = 0  # how many function parameter lists are open

    def remember(self, entity: Hashable, text: str) -> str:
        count = len(self.seen)
        self.seen.setdefault(entity, f"S{_base36(count - 1)}_" if count else "S_")
        return text

    def encoding(self, function: Function) -> str:
        name = self.name(function)
        if has_plain_name(function):
            return name
        template = function.template
        if function.inherited:
            template = function.inherited.template
        type = template.pattern.type if template else function.type
        has_result = template and function.name not in (CONSTRUCTOR, DESTRUCTOR, CONVERSION)
        text = name + (self.type(type.result) if has_result else "") + self.parameters(type)
        constraint = template.pattern.constraint if template else None
        if constraint:
            return text + "Q" + self.expression(self.s.reader.read_constraint_form(constraint))
        return text + self.member_constraint(function)

    def member_constraint(self, function: Function) -> str:
        """A member of a class template is named by its constraint as the template has it."""
        record = function.parent
        if (
            not function.constraint
            or not isinstance(record, Record)
            or not record.pattern
            or not record.pattern.definition
        ):
            return ""
        scope = _parameter_scope(record.pattern.definition)
        return "Q" + self.expression(
            self.s.reader.read_constraint_form(Deferred(function.constraint.start, scope))
        )

    def parameters(self, type: t.FunctionType) -> str:
        self.in_parameters += 1
        text = "".join([self.type(parameter) for parameter in type.parameters]) + "z" * type.variadic
        self.in_parameters -= 1
        return text or "v"

    def name(self, decl: Decl) -> str:
        local = _local_to(decl)
        if not local:
            return self.nested_name(decl)
        function, entity = local
        variant, self.variant = self.variant, COMPLETE
        outer = self.encoding(function)
        self.variant = variant
        number = entity.discriminator - 1
        discriminator = "" if number < 0 else f"_{number}" if number < 10 else f"__{number}_"
        return f"Z{outer}E{self.nested_name(decl)}{discriminator}"

    def nested_name(self, decl: Decl) -> str:
        context = _context(decl)
        text = self.with_prefix(decl)
        if not context or not context.parent or isinstance(context, Function) or _is_std(context):
            return text
        qualifiers = ""
        if isinstance(decl, Function) and decl.record:
            reference = {"": "", "&": "R", "&&": "O"}[decl.type.reference_qualifier]
            qualifiers = _qualifier_letters(decl.type.method_qualifiers) + reference
        return f"N{qualifiers}{text}E"

    def with_prefix(self, decl: Decl) -> str:
        if decl.template:
            name = self.seen.get(decl.template) or self.remember(
                decl.template, self.prefix(_context(decl)) + self.unqualified(decl)
            )
            return name + self.template_arguments(decl.template_arguments, decl.template)
        return self.prefix(_context(decl)) + self.unqualified(decl)

    def prefix(self, decl: Decl | None) -> str:
        if not decl or not decl.parent or isinstance(decl, Function):
            return ""
        if _is_std(decl):
            return "St"
        entity = decl.type if isinstance(decl, Tag) else decl
        text = self.seen.get(entity) or self.remember(entity, self.with_prefix(decl))
        return text if isinstance(decl, Tag | Namespace) else text + "M"

    def unqualified(self, decl: Decl) -> str:
        name = decl.name
        if isinstance(decl, Function):
            if name == CONSTRUCTOR and decl.inherited and decl.inherited.record:
                return f"CI{self.variant}{self.name(decl.inherited.record)}"
            if name in (CONSTRUCTOR, DESTRUCTOR):
                return ("C" if name == CONSTRUCTOR else "D") + self.variant
            if name == CONVERSION:
                written = decl.template.pattern if decl.template else decl
                return "cv" + self.type(written.declared_result or written.type.result)
            operands = len(decl.type.parameters) + bool(decl.record)
            if code := mangling_expressions.operator_name(name, operands):
                return code
        if not name:
            return self.unnamed(decl)
        is_marked = (
            linkage.is_file_static(decl) and decl.parent is not None and not linkage.is_private(decl.parent)
        )
        return "L" * is_marked + source_name(name)

    def unnamed(self, decl: Decl) -> str:
        if not isinstance(decl, Tag):
            return "12_GLOBAL__N_1"
        if isinstance(decl, Record) and (closure := decl.closure):
            call = closure.call_operator
            written = [p for p in call.parameters if not p.is_invented] if isinstance(call, Template) else []
            heads = "".join(map(self.parameter_declaration, written))
            return numbered(
                f"Ul{heads}{self.parameters(t.function_type(t.VOID, closure.signature))}E", closure.number
            )
        if decl.typedef_name:
            return source_name(decl.typedef_name)
        if isinstance(decl.parent, Record | Function):
            return numbered("Ut", decl.unnamed_number)
        return source_name(f"$_{decl.unnamed_number}")

    def type_constraint(self, constraint: TypeConstraint) -> str:
        concept = constraint.concept
        name = self.seen.get(concept) or self.prefix(concept.parent) + source_name(concept.name)
        if constraint.start is not None:
            name = self.remember(concept, name) + self.template_arguments(constraint.arguments)
        return (
            name
            if not concept.parent or not concept.parent.parent or _is_std(concept.parent)
            else f"N{name}E"
        )

    def parameter_declaration(self, parameter: TemplateParameter) -> str:
        pack = "Tp" * parameter.is_pack
        if parameter.kind == "value":
            return pack + "Tn" + self.type(parameter.type)
        if parameter.kind == "template":
            return pack + "Tt" + "".join(map(self.parameter_declaration, parameter.parameters)) + "E"
        return pack + ("Tk" + self.type_constraint(parameter.concept) if parameter.concept else "Ty")

    def template_arguments(self, arguments: Sequence[Argument], template: Template | None = None) -> str:
        """Overloaded function templates may differ only in their parameters, so these can be part of the name."""
        if not template or template.kind != "function" or template.is_lambda:
            return f"I{''.join([self.argument(argument) for argument in arguments])}E"
        text = ""
        for parameter, argument in zip(template.parameters, arguments, strict=True):
            if parameter.concept or (parameter.kind == "value" and parameter.type.dependent):
                text += self.parameter_declaration(parameter)
            text += self.argument(argument)
        if template.constraint is not None:
            tokens = Deferred(template.constraint, _parameter_scope(template.declaration))
            text += "Q" + self.expression(self.s.reader.read_constraint_form(tokens))
        return f"I{text}E"

    def argument(self, argument: Argument) -> str:
        if isinstance(argument, d.ExpansionType) and isinstance(argument.pattern, Expr):
            return f"Xsp{self.expression(argument.pattern)}E"
        if isinstance(argument, Type):
            return self.type(argument)
        if isinstance(argument, d.Pack):
            return f"J{''.join([self.argument(item) for item in argument.items])}E"
        if isinstance(argument, Template | TemplateParameter):
            name = self.template_name(argument)
            is_nested = (
                isinstance(argument, Template)
                and argument.parent
                and argument.parent.parent
                and not _is_std(argument.parent)
            )
            return f"N{name}E" if is_nested and name != self.seen.get(argument) else name
        text = (
            mangling_expressions.value(self, argument)
            if isinstance(argument, d.ValueArgument)
            else self.expression(argument)
        )
        return text if text[0] == "L" else f"X{text}E"

    def expression(self, expr: Expr) -> str:
        return mangling_expressions.expression(self, expr)

    def template_name(self, template: Template | TemplateParameter) -> str:
        if isinstance(template, TemplateParameter):
            return self.seen.get(key(template)) or self.remember(key(template), numbered("T", template.index))
        return self.seen.get(template) or self.remember(
            template, self.prefix(template.parent) + source_name(template.name)
        )

    def type(self, type: Type) -> str:
        type = type.canonical
        if isinstance(type, t.NamedType) and not type.qualifiers and not isinstance(type, t.OpaqueType):
            if not type.mangling:
                raise unsupported(
                    self.subject.at, "naming a function whose signature expands two kinds of pack is"
                )
            return type.mangling
        entity = key(type) if type.dependent else type
        return self.seen.get(entity) or self.remember(entity, self.new_type(type))

    def new_type(self, type: Type) -> str:
        if type.qualifiers and not isinstance(type, t.ArrayType):
            space = "U" + source_name(f"AS{type.address_space}") if type.address_space else ""
            return space + _qualifier_letters(type.qualifiers) + self.type(type.unqualified)
        match type:
            case t.PointerType():
                return "P" + self.type(type.pointee)
            case t.VectorType():
                lanes = self.expression(type.dependent_count) if type.dependent_count else type.lanes
                return f"Dv{lanes}_{self.type(type.element)}"
            case t.RecordType():
                return self.name(type.record)
            case t.EnumType():
                return self.name(type.enum)
            case t.ReferenceType():
                return ("O" if type.rvalue else "R") + self.type(type.referee)
            case t.ArrayType():
                count = self.expression(type.dependent_count) if type.dependent_count else type.count
                return f"A{'' if count is None else count}_{self.type(type.element)}"
            case t.FunctionType():
                return f"{'Do' * type.noexcept}F{self.type(type.result)}{self.parameters(type)}E"
            case t.OpaqueType():
                return type.mangling
        return self.dependent_type(type)

    def dependent_type(self, type: Type) -> str:
        match type:
            case d.ParameterType():
                return numbered("T", type.parameter.index)
            case d.Placeholder():
                return (
                    "Dc"
                    if type is d.DECLTYPE_AUTO
                    else "Dk" + self.type_constraint(type.concept)
                    if type.concept
                    else "Da"
                )
            case d.ExpansionType():
                return "Dp" + self.argument(type.pattern)
            case d.DecltypeType():
                return f"D{'t' if type.names_entity else 'T'}{self.expression(type.expr)}E"
            case d.TransformedType():
                return f"u{source_name(type.name)}I{self.type(type.operand)}E"
            case d.SpecializationType(template=template) if (
                not template.parent or not template.parent.parent or _is_std(template.parent)
            ):
                return self.dependent_prefix(type)
        return f"N{self.dependent_prefix(type)}E"

    def dependent_prefix(self, type: Type) -> str:
        if isinstance(type, d.SpecializationType):
            return self.template_name(type.template) + self.template_arguments(type.arguments)
        assert isinstance(type, d.MemberType)
        scope = type.scope
        if isinstance(scope, d.SpecializationType | d.MemberType):
            outer = self.seen.get(key(scope)) or self.remember(key(scope), self.dependent_prefix(scope))
        else:
            outer = self.type(scope)
        name = outer + source_name(type.name)
        if type.arguments is None:
            return name
        return self.remember((key(scope), type.name), name) + self.template_arguments(type.arguments)


def _parameter_scope(source: d.Source) -> TemplateScope:
    scope = TemplateScope(source.scope)
    scope.names = {parameter.name: [parameter] for parameter in source.parameters}
    return scope


def has_plain_name(decl: Function | Variable) -> bool:
    if linkage.is_file_static(decl) or decl.template or "overloadable" in decl.attributes:
        return False
    is_global = decl.parent is not None and decl.parent.parent is None
    return decl.extern_c or (is_global and (isinstance(decl, Variable) or decl.name == "main"))


def symbol(s: Sema, decl: Function | Variable, variant: str = COMPLETE) -> str:
    if decl.asm_label or has_plain_name(decl):
        return decl.asm_label or decl.name
    mangler = Mangler(s, decl, variant)
    if not decl.parent:
        return "_ZTA" + mangler.argument(decl.template_arguments[0])
    return "_Z" + (mangler.encoding(decl) if isinstance(decl, Function) else mangler.name(decl))
