"""The text of `__PRETTY_FUNCTION__`: the function's signature as written, then its template arguments.

Where Clang's spelling is not known, the text has the spelling of our diagnostics. That will do for the
message of an `assert`, but no constant may be computed from it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from hipfront.parse.expressions.written_types import UnknownFormError, WrittenTypes, joined
from hipfront.sema.context import raise_if_refusal, unsupported
from hipfront.sema.expressions import literals
from hipfront.sema.names import lookup
from hipfront.sema.templates import instantiation, template_arguments
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    CONVERSION,
    DESTRUCTOR,
    Decl,
    Function,
    FunctionScope,
    Namespace,
    Record,
    Tag,
    enclosing,
)
from hipfront.tree.expressions import Expr, Literal
from hipfront.tree.kinds import SpecializationKind
from hipfront.tree.spelling import SUFFIXES, plain_name, spell, spell_argument
from hipfront.tree.templates import (
    Argument,
    Pack,
    Template,
    TemplateParameter,
    ValueArgument,
    flattened,
    placeholder_in,
)
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_LONGEST: Final = 100_000  # each level of `Pair<T, T>` doubles the text


def _qualifier_words(qualifiers: int) -> list[str]:
    return [word for bit, word in ((t.CONST, "const"), (t.VOLATILE, "volatile")) if qualifiers & bit]


def _is_lambda(function: Function) -> bool:
    return isinstance(function.parent, Record) and function.parent.closure is not None


def _has_arguments(decl: Decl) -> bool:
    return decl.template is not None and decl.linkage_request != SpecializationKind.SPECIALIZED


class _Printer:
    def __init__(self, p: Parser, at: Token) -> None:
        self.p = p
        self.at = at
        self.is_exact = True
        self.class_names: dict[Record, str] = {}
        self.invented_names: list[str] = []  # of the function's parameters that have `auto`

    def inexact(self, text: str) -> str:
        self.is_exact = False
        return text

    def type(self, type: Type) -> str:
        """One that no declaration wrote, such as a template argument."""
        words = _qualifier_words(type.qualifiers)
        if type.qualifiers & ~t.CV:
            return self.inexact(spell(type))
        if isinstance(type, (t.PointerType, t.ReferenceType)):
            inner = type.pointee if isinstance(type, t.PointerType) else type.referee
            mark = "*" if isinstance(type, t.PointerType) else "&&" if type.rvalue else "&"
            if not isinstance(inner, (t.ArrayType, t.FunctionType)):
                return joined(deeper(2, self.type, inner), mark) + " ".join(words)
        if isinstance(type, (t.RecordType, t.EnumType)):
            tag = type.record if isinstance(type, t.RecordType) else type.enum
            return " ".join([*words, self.qualified_name(tag, through_functions=False)])
        is_known = type.is_arithmetic or type.unqualified is t.VOID or type is t.NULLPTR
        is_known |= isinstance(type, t.VectorType) and type.ext and not words
        return spell(type) if is_known else self.inexact(spell(type))

    def value(self, argument: ValueArgument, with_type: bool) -> str:
        type, value = argument.type, argument.value
        if isinstance(type, t.EnumType):
            for constant in type.enum.enumerators:
                if isinstance(constant.value, Literal) and constant.value.value == value:
                    scope = type.enum if type.enum.is_scoped else type.enum.parent
                    prefix = self.qualified_name(scope, through_functions=True) if scope else ""
                    return f"{prefix}::{constant.name}" if prefix else constant.name
            return f"({self.type(type)}){value}"
        if type is t.CHAR and isinstance(value, int) and 32 <= value < 127 and chr(value) not in "'\\":
            return f"'{chr(value)}'"
        text = spell_argument(argument, with_type)
        is_known = type in (t.BOOL, t.INT) or type in SUFFIXES
        return text if is_known else self.inexact(text)

    def argument(self, argument: Argument, with_type: bool) -> str:
        if isinstance(argument, Type):
            return deeper(8, self.type, argument)
        if isinstance(argument, ValueArgument):
            return self.value(argument, with_type)
        if isinstance(argument, Pack):
            return f"<{', '.join([self.argument(item, with_type) for item in argument.items])}>"
        if isinstance(argument, Template):
            return self.qualified_name(argument, through_functions=False)
        return self.inexact(spell_argument(argument))

    def without_defaults(self, template: Template, arguments: tuple[Argument, ...]) -> Sequence[Argument]:
        count = len(arguments)
        while count and (template.parameters[count - 1].default or arguments[count - 1] == Pack(())):
            try:
                with instantiation.Instantiating(self.p.s, template, self.at, substituting=True):
                    given = flattened(arguments[: count - 1])
                    is_default = template_arguments.convert(self.p.s, template, given, self.at) == arguments
            except SourceError as error:
                raise_if_refusal(error)
                is_default = False
            if not is_default:
                break
            count -= 1
        return arguments[:count]

    def class_name(self, record: Record, template: Template) -> str:
        if record not in self.class_names:
            shown = self.without_defaults(template, record.template_arguments)
            items = [
                self.argument(item, _is_deduced(parameter))
                for parameter, argument in zip(template.parameters, shown, strict=False)
                for item in flattened([argument])
            ]
            text = f"{record.name}<{', '.join(items)}>"
            self.class_names[record] = text if len(text) < _LONGEST else self.inexact(text[:_LONGEST])
        return self.class_names[record]

    def step(self, decl: Decl, is_scope: bool) -> str:
        if isinstance(decl, Record) and decl.template:
            return self.class_name(decl, decl.template)
        name = plain_name(decl)
        if isinstance(decl, Function):
            name = self.inexact(name) if decl.name == CONVERSION and not decl.type.result.shared else name
            return f"{name}({self.parameters(decl, is_substituted=True)})" if is_scope else name
        if isinstance(decl, Tag) and not decl.name and not decl.typedef_name:
            is_lambda = isinstance(decl, Record) and decl.closure is not None
            return name if is_lambda and is_scope else self.inexact(name)
        return name

    def qualified_name(self, decl: Decl, through_functions: bool) -> str:
        steps: list[str] = []
        for step in enclosing(decl)[:-1]:
            if isinstance(step, Function) and not through_functions:
                break
            if not (isinstance(step, Namespace) and step.is_inline):
                steps.append(self.step(step, is_scope=step is not decl))
        return "::".join(reversed(steps))

    def written(self, function: Function, pos: int) -> WrittenTypes:
        injected: dict[str, str] = {}
        for decl in enclosing(function.lexical_record or function):
            if isinstance(decl, Record) and decl.template and _has_arguments(decl):
                names = [p.name + "..." if p.is_pack else p.name for p in decl.template.parameters]
                is_known = decl.pattern is decl.template and all(p.name for p in decl.template.parameters)
                injected[decl.name] = f"<{', '.join(names)}>" if is_known else ""
        return WrittenTypes(self.p, pos, injected)

    def scope_of(self, function: Function) -> FunctionScope:
        for scope in lookup.open_scopes(self.p.s):
            if isinstance(scope, FunctionScope) and scope.function is function:
                return scope
        raise UnknownFormError

    def written_parameters(self, function: Function, is_substituted: bool) -> list[str]:
        scope = self.scope_of(function)
        reader, end = self.written(function, scope.parameter_tokens.start), scope.parameter_tokens.stop
        found: list[str] = []
        while reader.pos < end and self.p.values[reader.pos : end] not in (["..."], ["void"]):
            start = reader.pos
            text, name = reader.parameter()
            words = self.p.values[start : reader.pos]
            if "auto" in words and function is self.p.s.context:
                self.invented_names.append(name)
            if is_substituted:
                text = self.substituted(function, len(found), text, words)
            found.append(text)
            reader.pos = next((r.stop for r, _ in scope.defaults if r.start == reader.pos), reader.pos) + 1
        return found

    def substituted(self, function: Function, index: int, text: str, words: Sequence[str]) -> str:
        """A template parameter gives way to its argument, unless it is the generic lambda's own."""
        own = function.template.parameters if function.template and function is self.p.s.context else ()
        names = self.p.s.parameter_names.difference([parameter.name for parameter in own])
        if not instantiation.is_templated(function):
            return text
        if "..." in words:
            raise UnknownFormError
        if names.isdisjoint(words) and (own or "auto" not in words):
            return text
        if "<" in words or "::" in words:
            raise UnknownFormError
        return self.type(function.parameters[index].type)

    def parameters(self, function: Function, is_substituted: bool) -> str:
        try:
            found = self.written_parameters(function, is_substituted)
        except UnknownFormError:
            found = [self.inexact(spell(parameter.type)) for parameter in function.parameters]
        return ", ".join([*found, "..."] if function.type.variadic else found)

    def written_result(self, function: Function) -> str:
        scope, p = self.scope_of(function), self.p
        pos = scope.parameter_tokens.stop
        if scope.trailing_result:
            return self.written(function, scope.trailing_result).type()
        if function.declared_result and not instantiation.is_templated(function):
            raise UnknownFormError  # it depends on whether a `return` has been seen
        while pos and p.tokens[pos] is not scope.first_token:
            pos -= 1
        return self.written(function, pos).type()

    def result(self, function: Function) -> str:
        if _is_lambda(function):
            return "auto"
        if function.name == CONVERSION:
            return spell(function.type.result)
        try:
            return self.written_result(function)
        except UnknownFormError:
            return self.inexact(spell(function.declared_result or function.type.result))

    def binding_name(self, parameter: TemplateParameter) -> str:
        if not parameter.is_invented:
            return parameter.name
        name = self.invented_names.pop(0) if self.invented_names else ""
        return f"{name}:auto" if name else f"auto:{parameter.index + 1}"

    def bindings(self, function: Function) -> list[str]:
        found: list[str] = []
        for decl in reversed(enclosing(function)):
            template = decl.template
            if template and _has_arguments(decl) and (decl is function or isinstance(decl, Record)):
                for parameter, argument in zip(template.parameters, decl.template_arguments, strict=True):
                    if name := self.binding_name(parameter):
                        value = self.argument(argument, decl is function or _is_deduced(parameter))
                        found.append(f"{name} = {value}")
        return found

    def function(self, function: Function) -> str:
        text = self.qualified_name(function, through_functions=True)
        text += f"({self.parameters(function, _is_lambda(function))})"
        type = function.type
        words = [text, *_qualifier_words(type.method_qualifiers), type.reference_qualifier.value]
        text = " ".join([word for word in words if word])
        if function.name not in (CONSTRUCTOR, DESTRUCTOR):
            text = joined(self.result(function), text)
        if function.is_virtual or function.overrides:
            text = "virtual " + text
        elif function.is_static and isinstance(function.parent, Record):
            text = "static " + text
        if _is_declared_apart(function):
            self.is_exact = False
        bindings = self.bindings(function)
        return f"{text} [{', '.join(bindings)}]" if bindings else text


def _is_deduced(parameter: TemplateParameter) -> bool:
    return parameter.type_tokens is not None and placeholder_in(parameter.type) is not None


def _is_declared_apart(function: Function) -> bool:
    """Clang then prints a template's first declaration, which may have other names than its definition."""
    template = function.template
    if template and template.definition and template.definition.start != template.declaration.start:
        return True
    return any(
        isinstance(decl, Record) and decl.pattern and function.name in decl.pattern.outside_members
        for decl in enclosing(function)
    )


def literal(p: Parser, at: Token) -> Expr:
    context, printer = p.s.context, _Printer(p, at)
    text = printer.function(context) if isinstance(context, Function) else "top level"
    result = literals.string_of(at, text.encode())
    if not printer.is_exact:
        result.refusal = unsupported(at, "a constant that depends on this '__PRETTY_FUNCTION__' is")
        if p.s.unevaluated:
            raise result.refusal
    return result
