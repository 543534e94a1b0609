"""Symbol names, by the Itanium C++ ABI.

A `Mangler` spells one symbol. It numbers each type and prefix as it first writes it, and later writes `S_`,
`S0_` and so on in its place. A function template's symbol has the types of its signature as they were
written, so those are mangled in their dependent form.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Final, TypeGuard

from hipfront.codegen import linkage, relocatable
from hipfront.codegen.mangling import abi_tags, local_numbers, mangling_constraints, mangling_expressions
from hipfront.codegen.mangling.variants import Variant
from hipfront.sema.context import unsupported
from hipfront.sema.expressions import refused
from hipfront.source.stack import deeper, recursive
from hipfront.tree import templates as d
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    CONVERSION,
    DESTRUCTOR,
    Decl,
    Function,
    Namespace,
    Record,
    Tag,
    TemplateScope,
    Variable,
    enclosing,
)
from hipfront.tree.expressions import Expr, Literal
from hipfront.tree.kinds import ParameterKind
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import Argument, Template, TemplateParameter, TypeConstraint, key
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.codegen.mangling.mangling_constraints import Constraints
    from hipfront.codegen.unit import CodeGenModule

_LEVELS_PER_COUNT: Final = 4
_DIGITS: Final = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_REFERENCE_LETTERS: Final = {"": "", "&": "R", "&&": "O"}
_QUALIFIERS: Final = ((t.RESTRICT, "r"), (t.VOLATILE, "V"), (t.CONST, "K"))


def source_name(name: str) -> str:
    return f"{len(name) if name.isascii() else len(name.encode())}{name}"


def numbered(prefix: str, number: int) -> str:
    """The first has no number, and the second is 0."""
    return f"{prefix}{number - 1 if number else ''}_"


def parameter_name(parameter: TemplateParameter) -> str:
    return numbered(f"TL{parameter.depth - 1}_" if parameter.depth else "T", parameter.index)


def _base36(number: int) -> str:
    return (_base36(number // 36) if number >= 36 else "") + _DIGITS[number % 36]


def _substitution(index: int) -> str:
    return f"S{_base36(index - 1)}_" if index else "S_"


_FIRST_SUBSTITUTIONS: Final = [_substitution(index) for index in range(128)]


@cache
def qualifier_letters(qualifiers: int) -> str:
    return "".join([letter for bit, letter in _QUALIFIERS if qualifiers & bit])


def _as_argument(expression: str) -> str:
    return expression if expression[0] == "L" else f"X{expression}E"


def _is_std(decl: Decl | None) -> bool:
    return (
        isinstance(decl, Namespace)
        and decl.name == "std"
        and decl.parent is not None
        and not decl.parent.parent
    )


def _is_nested(decl: Decl) -> bool:
    return bool(decl.parent and decl.parent.parent) and not _is_std(decl.parent)


def _template_of(function: Function) -> Template | None:
    return (function.inherited or function).template


@recursive
def _same_parameters(a: Sequence[TemplateParameter], b: Sequence[TemplateParameter]) -> bool:
    return len(a) == len(b) and all(
        (p.kind, p.is_pack) == (q.kind, q.is_pack)
        and (p.kind != ParameterKind.VALUE or key(p.type) == key(q.type))
        and _same_parameters(p.parameters, q.parameters)
        for p, q in zip(a, b, strict=True)
    )


def _is_implied(parameter: TemplateParameter, argument: Argument) -> bool:
    """Whether an argument tells how its parameter was declared."""
    if parameter.kind == ParameterKind.TYPE:
        return not parameter.concept
    if isinstance(argument, d.Pack):
        return bool(argument.items) and _is_implied(parameter, argument.items[0])
    if parameter.kind == ParameterKind.VALUE:
        return not parameter.type_tokens
    return isinstance(argument, Template) and _same_parameters(parameter.parameters, argument.parameters)


def _converted(type: d.SpecializationType) -> Sequence[Argument]:
    """Sema leaves the arguments of a template template parameter, and of a builtin, as written."""
    template, arguments = type.template, [*type.arguments]
    if isinstance(template, Template) and not template.builtin:
        return arguments
    wanted: list[Type | None] = [
        p.type if p.kind == ParameterKind.VALUE else None for p in template.parameters
    ]
    pack = next((p.index for p in template.parameters if p.is_pack), None)
    if template.name == "__type_pack_element":
        wanted, pack = [t.SIZE], 1
    elif isinstance(template, Template):
        wanted = [None, None, arguments[1] if isinstance(arguments[1], Type) else None]
    for index, argument in enumerate(arguments):
        target = wanted[min(index, len(wanted) - 1)] if wanted else None
        if isinstance(argument, Literal) and target and not target.dependent:
            arguments[index] = d.ValueArgument(target, argument.value)
    if pack is None or any(isinstance(argument, d.ExpansionType) for argument in arguments[:pack]):
        return arguments
    return [*arguments[:pack], d.Pack(tuple(arguments[pack:]))]


def _parts(type: Type) -> list[object]:
    """A type and all that it is built from."""
    found: list[object] = [type]
    for part in found:  # which grows
        is_qualified = isinstance(part, Type) and part.qualifiers != 0
        found += [part.unqualified] if isinstance(part, Type) and is_qualified else d.components(part, True)
    return found


def _context(decl: Decl) -> Decl | None:
    """A lambda in the initialiser of a variable or field is named within it."""
    if isinstance(decl, Function):
        # A constrained friend is a different function in each class that defines it.
        return (decl.constraint and not decl.template and decl.lexical_record) or decl.parent
    return (isinstance(decl, Record) and decl.closure and decl.closure.owner) or decl.parent


def _local_to(decl: Decl) -> tuple[Function, Decl] | None:
    """The innermost function around a declaration, and the entity directly in it."""
    while decl.parent:
        if isinstance(decl.parent, Function):
            return decl.parent, decl
        decl = decl.parent
    return None


class Mangler:
    """Makes one name. Each method returns its part, and must be called in the order of the parts."""

    def __init__(self, unit: CodeGenModule, variant: Variant = Variant.COMPLETE) -> None:
        self.s = unit.s
        self.keys = unit.dependent_keys
        self.enclosing = unit.enclosing_names
        self.variant = variant
        self.seen: dict[Hashable, str] = {}
        self.nesting = 0  # of types, whose depth is counted in batches
        self.prototypes = 0  # how many function types are open
        self.after_parameters = False  # in the result or the constraint of the innermost
        self.patterns: Sequence[
            Decl
        ] = ()  # within a constraint: the instances that stand for their templates

    def remember(self, entity: Hashable, text: str) -> str:
        index = len(self.seen)
        is_early = index < len(_FIRST_SUBSTITUTIONS)
        self.seen.setdefault(entity, _FIRST_SUBSTITUTIONS[index] if is_early else _substitution(index))
        return text

    @property
    def is_as_clang_17(self) -> bool:
        """Before Clang 18, no symbol told of constraints, or of how a template's parameter was declared."""
        return self.s.options.abi_version <= 17

    def open_prototype(self) -> tuple[int, bool]:
        """A function parameter is named by how many of these lie between it and its use."""
        outer = self.prototypes, self.after_parameters
        self.prototypes, self.after_parameters = self.prototypes + 1, False
        return outer

    def close_prototype(self, outer: tuple[int, bool]) -> None:
        self.prototypes, self.after_parameters = outer

    def constraints(self, function: Function) -> Constraints:
        return mangling_constraints.Constraints(
            self.s, function.inherited or function, _template_of(function)
        )

    def encoding(self, function: Function) -> str:
        if has_plain_name(function):
            return self.name(function)
        outer = self.open_prototype()
        text, template = self.name(function), _template_of(function)
        pattern = template.pattern if template else function.inherited or function
        has_result = template is not None and function.name not in (CONSTRUCTOR, DESTRUCTOR, CONVERSION)
        has_result &= function not in self.patterns
        header = pattern.parameter_scope.outer if template and pattern.parameter_scope else None
        if isinstance(header, TemplateScope) and header.erased:
            self.refuse_repeats(pattern, header.erased)
        text += self.signature(pattern.type, has_result)
        if pattern.constraint:
            self.after_parameters = True
            constraints = self.constraints(function)
            text += self.requires_clause(constraints, constraints.trailing())
        self.close_prototype(outer)
        return text

    def refuse_repeats(self, pattern: Function, erased: Sequence[Type]) -> None:
        """If `I<T>` is `int`, Clang makes no substitute of `I<T> *`. We cannot tell that from `int *`."""
        met, bases = set(self.seen), [type.unqualified for type in erased]
        for part in _parts(pattern.type)[1:]:
            if isinstance(part, Type) and not part.dependent and part not in erased:
                if part in met and any(inner in bases for inner in _parts(part)[1:]):
                    what = f"repeating {quoted(part)} in a signature where an alias drops its arguments is"
                    raise unsupported(pattern.at, what)
                met.add(part)

    @contextmanager
    def unsubstituted(self, constraints: Constraints) -> Iterator[None]:
        outer, function = self.patterns, constraints.function
        self.patterns = [
            *filter(mangling_constraints.is_instance, enclosing(function.lexical_record or function.parent))
        ]
        yield
        self.patterns = outer

    def requires_clause(self, constraints: Constraints, form: Expr | None) -> str:
        if not form or self.is_as_clang_17:
            return ""
        with self.unsubstituted(constraints):
            return "Q" + self.expression(form)

    def signature(self, type: t.FunctionType, has_result: bool) -> str:
        self.after_parameters = True
        result = self.type(type.result) if has_result else ""
        self.after_parameters = False
        return result + self.parameters(type.parameters, type.variadic)

    def parameters(self, types: Sequence[Type], variadic: bool = False) -> str:
        text = ""
        for type in types:
            text += self.type(type)
        return text + "z" if variadic else text or "v"

    def name(self, decl: Decl) -> str:
        if not decl.parent:
            return "TA" + self.argument(decl.template_arguments[0])  # a template parameter's object
        local = _local_to(decl)
        if not local:
            return self.nested_name(decl)
        function, entity = local
        outer = self.enclosing_function(function)
        if isinstance(entity, Record) and entity.closure and entity.closure.default_of is not None:
            return f"Z{outer}E{numbered('d', entity.closure.default_of)}{self.nested_name(decl)}"
        number = local_numbers.discriminator(function, entity) - 1
        discriminator = "" if number < 0 else f"_{number}" if number < 10 else f"__{number}_"
        return f"Z{outer}E{self.nested_name(decl)}{discriminator}"

    def enclosing_function(self, function: Function) -> str:
        """Every name that mentions a lambda repeats its function's, mostly after the same substitutions."""
        state = function, self.prototypes, tuple(self.patterns), *self.seen
        known = self.enclosing.get(state)
        if known is not None:
            text, entities, substitutions = known
            self.seen.update(zip(entities, substitutions, strict=True))
            return text
        variant, self.variant, count = self.variant, Variant.COMPLETE, len(self.seen)
        text = deeper(10, self.encoding, function)
        self.variant = variant
        self.enclosing[state] = text, tuple(self.seen)[count:], tuple(self.seen.values())[count:]
        return text

    def nested_name(self, decl: Decl) -> str:
        context = _context(decl)
        text = self.with_prefix(decl, context)
        if not context or not context.parent or isinstance(context, Function) or _is_std(context):
            return text
        qualifiers = ""
        if isinstance(decl, Function) and decl.record:
            qualifiers = (
                qualifier_letters(decl.type.method_qualifiers)
                + _REFERENCE_LETTERS[decl.type.reference_qualifier]
            )
        return f"N{qualifiers}{text}E"

    def with_prefix(self, decl: Decl, context: Decl | None) -> str:
        template = decl.template
        if not template or decl in self.patterns:
            name = self.prefix(context) + self.unqualified(decl)
            base = decl.inherited if isinstance(decl, Function) else None
            return name + (self.arguments_of(base, base.template) if base and base.template else "")
        if self.is_tied_friend(decl) and _is_nested(decl) and self.s.options.abi_version > 19:
            context = decl.lexical_record
        name = self.known_template(template) or self.remember(
            template, self.prefix(context) + self.unqualified(decl)
        )
        return name + self.arguments_of(decl, template)

    def is_tied_friend(self, decl: Decl) -> TypeGuard[Function]:
        if not isinstance(decl, Function) or not decl.lexical_record or self.is_as_clang_17:
            return False
        return self.constraints(decl).tie_friend_to_class()

    def prefix(self, decl: Decl | None) -> str:
        if not decl or not decl.parent or isinstance(decl, Function):
            return ""
        if _is_std(decl):
            return "St"
        if isinstance(decl, Record) and decl in self.patterns:
            return self.seen.get((decl,)) or self.remember((decl,), self.pattern_prefix(decl))
        entity = decl.type if isinstance(decl, Tag) else decl
        text = self.seen.get(entity) or self.remember(
            entity, deeper(10, self.with_prefix, decl, _context(decl))
        )
        return text if isinstance(decl, (Tag, Namespace)) else text + "M"

    def pattern_prefix(self, record: Record) -> str:
        """Within its template a class has no arguments, unless it is a partial specialisation."""
        pattern = record.pattern
        if record.template and pattern and pattern is not record.template:
            return self.template_name(record.template) + self.template_arguments(pattern.specialized_for)
        return self.with_prefix(record, _context(record))

    def pattern_type(self, record: Record) -> str:
        if record.template and record.pattern:
            arguments = record.pattern.specialized_for
            return self.type(d.SpecializationType(record.template, arguments, arguments))
        return self.name(record)

    def unqualified(self, decl: Decl) -> str:
        name = "F" + self.own_name(decl) if self.is_tied_friend(decl) else self.own_name(decl)
        return name + abi_tags.suffix(decl) if self.s.has_abi_tags else name

    def own_name(self, decl: Decl) -> str:
        name = decl.name
        if isinstance(decl, Function):
            if name == CONSTRUCTOR and decl.inherited and decl.inherited.record:
                return f"CI{self.variant}{self.name(decl.inherited.record)}"
            if name in (CONSTRUCTOR, DESTRUCTOR):
                return ("C" if name == CONSTRUCTOR else "D") + self.variant
            if name == CONVERSION:
                written = decl.template.pattern if decl.template else decl
                return "cv" + self.type(written.declared_result or written.type.result)
            if name.startswith("operator"):
                operands = len(decl.type.parameters) + bool(decl.record)
                if code := mangling_expressions.operator_name(name, operands):
                    return code
        if not name:
            return self.unnamed(decl)
        is_marked = (
            linkage.is_file_static(decl) and decl.parent is not None and not linkage.is_private(decl.parent)
        )
        return "L" + source_name(name) if is_marked else source_name(name)

    def unnamed(self, decl: Decl) -> str:
        if not isinstance(decl, Tag):
            return "12_GLOBAL__N_1"
        if isinstance(decl, Record) and (closure := decl.closure):
            call = closure.call_operator
            heads, variadic = "", isinstance(call, Function) and call.type.variadic
            if isinstance(call, Template):
                constraints = mangling_constraints.Constraints(self.s, call.pattern, call)
                variadic = call.pattern.type.variadic
                written = [p for p in call.parameters if not p.is_invented]
                heads = "".join([self.parameter_declaration(p, constraints) for p in written])
                heads += self.requires_clause(constraints, constraints.leading())
            outer = self.open_prototype()
            signature = self.parameters(closure.signature, variadic)
            self.close_prototype(outer)
            return numbered(f"Ul{heads}{signature}E", closure.number)
        if decl.typedef_name:
            return source_name(decl.typedef_name)
        if (number := local_numbers.private_unnamed_number(decl)) is not None:
            return source_name(f"$_{number}")
        if isinstance(decl.parent, (Record, Function)):
            return numbered("Ut", decl.unnamed_number)
        return source_name(f"$_{decl.unnamed_number}")

    def type_constraint(self, constraint: TypeConstraint) -> str:
        concept = constraint.concept
        name = self.seen.get(concept) or self.prefix(concept.parent) + source_name(concept.name)
        if constraint.arguments:
            name = self.remember(concept, name) + self.template_arguments(constraint.arguments)
        return f"N{name}E" if _is_nested(concept) else name

    @recursive
    def parameter_declaration(self, parameter: TemplateParameter, constraints: Constraints) -> str:
        pack = "Tp" if parameter.is_pack else ""
        if parameter.kind == ParameterKind.VALUE:
            type = parameter.type
            if parameter.type_tokens and isinstance(type, t.PointerType) and not type.dependent:
                # `void_t<T>*` is `void*`, but no substitute for it.
                return pack + "Tn" + self.remember(parameter, self.new_type(type))
            return pack + "Tn" + self.type(type)
        if parameter.kind == ParameterKind.TEMPLATE:
            inner = [self.parameter_declaration(own, constraints) for own in parameter.parameters]
            return f"{pack}Tt{''.join(inner)}E"
        if not parameter.concept or self.is_as_clang_17:
            return pack + "Ty"
        with self.unsubstituted(constraints):
            return pack + "Tk" + self.type_constraint(constraints.of_type(parameter.concept))

    def template_arguments(self, arguments: Sequence[Argument]) -> str:
        return f"I{''.join([self.argument(argument) for argument in arguments])}E"

    def arguments_of(self, decl: Decl, template: Template) -> str:
        """Function templates may differ only in their parameters, so these can be part of the name."""
        if not isinstance(decl, Function) or template.is_lambda or self.is_as_clang_17:
            return self.template_arguments(decl.template_arguments)
        text, constraints = "", mangling_constraints.Constraints(self.s, decl, template)
        for parameter, argument in zip(template.parameters, decl.template_arguments, strict=True):
            if not _is_implied(parameter, argument):
                text += self.parameter_declaration(parameter, constraints)
            text += self.argument(argument)
        return f"I{text}{self.requires_clause(constraints, constraints.leading())}E"

    def argument(self, argument: Argument) -> str:
        if isinstance(argument, Type):
            if (
                argument.dependent
                and isinstance(argument, d.ExpansionType)
                and isinstance(argument.pattern, Expr)
            ):
                return f"Xsp{self.expression(argument.pattern)}E"
            return self.type(argument)
        if isinstance(argument, d.ValueArgument):
            return _as_argument(mangling_expressions.value(self, argument))
        if isinstance(argument, d.Pack):
            return f"J{''.join([self.argument(item) for item in argument.items])}E"
        if isinstance(argument, (Template, TemplateParameter)):
            is_nested = _is_nested(argument) and argument not in self.seen
            name = self.template_name(argument)
            return f"N{name}E" if is_nested else name
        return _as_argument(self.expression(argument))

    def expression(self, expr: Expr) -> str:
        return mangling_expressions.expression(self, expr)

    def known_template(self, template: Template) -> str | None:
        return "Sa" if template.name == "allocator" and _is_std(template.parent) else self.seen.get(template)

    def template_name(self, template: Template | TemplateParameter) -> str:
        if isinstance(template, TemplateParameter):
            return self.seen.get(key(template)) or self.remember(key(template), parameter_name(template))
        return self.known_template(template) or self.remember(
            template, self.prefix(template.parent) + source_name(template.name) + abi_tags.suffix(template)
        )

    def type(self, type: Type) -> str:
        type = type.canonical
        entity = self.keys.get(type) or self.dependent_key(type) if type.dependent else type
        if not type.qualifiers:
            if isinstance(type, t.NamedType) and type.mangling:
                return type.mangling
            if isinstance(type, d.Placeholder):
                return self.placeholder(type)
            if self.patterns and isinstance(type, t.RecordType) and type.record in self.patterns:
                injected = (type.record,)
                return self.seen.get(injected) or self.remember(injected, self.pattern_type(type.record))
        if substitution := self.seen.get(entity):
            return substitution
        self.nesting += 1
        is_counted = self.nesting % _LEVELS_PER_COUNT == 0
        text = deeper(10 * _LEVELS_PER_COUNT, self.new_type, type) if is_counted else self.new_type(type)
        self.nesting -= 1
        return self.remember(entity, text)

    def dependent_key(self, type: Type) -> Hashable:
        if reason := d.unknown_in(type):
            raise reason.note(None, "this type would be part of a symbol of device code")
        return self.keys.setdefault(type, key(type))

    def placeholder(self, type: d.Placeholder) -> str:
        if type.template:
            return self.argument(type.template)
        if type.concept and not self.is_as_clang_17:
            return "Dk" + self.type_constraint(type.concept)
        return "Dc" if type is d.DECLTYPE_AUTO else "Da"

    def new_type(self, type: Type) -> str:
        if type.qualifiers and not isinstance(type, t.ArrayType):
            space = "U" + source_name(f"AS{type.address_space}") if type.address_space else ""
            return space + qualifier_letters(type.qualifiers) + self.type(type.unqualified)
        if isinstance(type, t.PointerType):  # `match` is slow, so the commonest come before it
            return "P" + self.type(type.pointee)
        if isinstance(type, t.RecordType):
            return self.name(type.record)
        if isinstance(type, t.ReferenceType):
            return ("O" if type.rvalue else "R") + self.type(type.referee)
        if isinstance(type, d.ParameterType):
            return parameter_name(type.parameter)
        match type:
            case t.VectorType():
                lanes = self.expression(type.dependent_count) if type.dependent_count else type.lanes
                return f"Dv{lanes}_{self.type(type.element)}"
            case t.MemberPointerType():
                owner = self.type(type.owner)
                if not type.to_function:
                    return f"M{owner}{self.type(type.pointee)}"
                # A member's function type takes a number, but stands for no other type.
                return f"M{owner}{self.remember((type, len(self.seen)), self.new_type(type.pointee))}"
            case t.ComplexType():
                return "C" + self.type(type.element)
            case t.BitIntType():
                return f"D{'B' if type.signed else 'U'}{type.bits}_"
            case d.DependentBitIntType():
                return f"D{'B' if type.signed else 'U'}{self.expression(type.width)}_"
            case t.RefusedType():
                raise refused.use_of(type)
            case t.EnumType():
                return self.name(type.enum)
            case t.ArrayType():
                count = self.expression(type.dependent_count) if type.dependent_count else type.count
                return f"A{'' if count is None else count}_{self.type(type.element)}"
            case t.FunctionType():
                head = qualifier_letters(type.method_qualifiers) + ("Do" if type.noexcept else "")
                if type.dependent_noexcept:
                    head += f"DO{self.expression(type.dependent_noexcept)}E"
                outer = self.open_prototype()
                signature = self.signature(type, has_result=True)
                self.close_prototype(outer)
                return f"{head}F{signature}{_REFERENCE_LETTERS[type.reference_qualifier]}E"
        return self.dependent_type(type)

    def dependent_type(self, type: Type) -> str:
        match type:
            case d.ExpansionType():
                return "Dp" + self.argument(type.pattern)
            case d.DecltypeType():
                return f"D{'t' if type.names_entity else 'T'}{self.expression(type.expr)}E"
            case d.TransformedType():
                return f"u{source_name(type.name)}I{self.type(type.operand)}E"
            case t.NamedType():
                return mangling_expressions.BOUND_PACK
            case d.SpecializationType() if not _is_nested(type.template):
                return self.dependent_prefix(type)
        return f"N{self.dependent_prefix(type)}E"

    @recursive
    def dependent_prefix(self, type: Type) -> str:
        if isinstance(type, d.SpecializationType):
            return self.template_name(type.template) + self.template_arguments(_converted(type))
        assert isinstance(type, d.MemberType)
        scope = type.scope
        if isinstance(scope, (d.SpecializationType, d.MemberType)):
            outer = self.seen.get(key(scope)) or self.remember(key(scope), self.dependent_prefix(scope))
        else:
            outer = self.type(scope)
        name = outer + source_name(type.name)
        if type.arguments is None:
            return name
        return self.remember((key(scope), type.name), name) + self.template_arguments(type.arguments)


def has_plain_name(decl: Function | Variable) -> bool:
    is_global = decl.parent is not None and decl.parent.parent is None
    if not decl.extern_c and not (is_global and (decl.name == "main" or isinstance(decl, Variable))):
        return False
    return not (decl.template or linkage.is_file_static(decl) or "overloadable" in decl.attributes)


def symbol(unit: CodeGenModule, decl: Function | Variable, variant: Variant = Variant.COMPLETE) -> str:
    is_tagged = (
        unit.s.has_abi_tags and isinstance(decl, Variable) and not decl.extern_c and abi_tags.shown(decl)
    )
    suffix = relocatable.suffix(unit, decl) if unit.options.relocatable else ""
    if decl.asm_label or (has_plain_name(decl) and not is_tagged):
        return (decl.asm_label or decl.name) + suffix
    mangler = Mangler(unit, variant)
    return "_Z" + (mangler.encoding(decl) if isinstance(decl, Function) else mangler.name(decl)) + suffix
