"""The constant block sizes of launches, which code generation holds against each kernel's bound.

Most host code is never parsed, so a local variable's value is found from the function's tokens. A variable
counts only if it is declared once with a value, and nothing that is spelt there may change it or test it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.parse import names, skipping
from hipfront.parse.expressions import expressions
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.host.state import Launch
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import KERNEL, Constant, Deferred, Function, LocalScope, Scope

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_ARITHMETIC: Final = frozenset(("+", "-", "*", "/", "%", "<<"))
_INTEGERS: Final = frozenset(("int", "unsigned", "long", "size_t", "uint", "uint32_t", "int32_t", "auto"))
_BEFORE_VALUE: Final = _ARITHMETIC | {"(", ",", "=", "<", "{", "["}
_AFTER_VALUE: Final = _ARITHMETIC | {")", ",", ";", ">", "}", "]"}
_LONGEST_DECLARATION: Final = 200  # in tokens
_LONGEST_FUNCTION: Final = 100_000  # in tokens


def _pieces(p: Parser, tokens: range) -> list[range]:
    """Its parts between commas."""
    pieces, start, pos = [], tokens.start, tokens.start
    while pos < tokens.stop:
        if p.values[pos] == ",":
            pieces.append(range(start, pos))
            start = pos + 1
        pos = skipping.after_group(p, pos) if p.values[pos] in skipping.CLOSERS else pos + 1
    return [*pieces, range(start, tokens.stop)]


def _inside(p: Parser, pos: int) -> range:
    return range(pos + 1, skipping.after_group(p, pos) - 1)


def _configuration(p: Parser, start: int, limit: int) -> range:
    """From just after `<<<`."""
    pos = start
    while pos < limit and p.values[pos : pos + 4] != [">", ">", ">", "("]:
        pos = skipping.after_group(p, pos) if p.values[pos] in skipping.CLOSERS else pos + 1
    return range(start, pos)


class HostFunction:
    """What the tokens of one function say of its names."""

    def __init__(self, p: Parser, function: Function, tokens: range, scope: Scope) -> None:
        self.p = p
        self.function = function
        self.scope = scope  # around the function
        self.mentions: dict[str, list[int]] = {}
        self.launches: list[range] = []  # their configurations
        self.in_launch: set[int] = set()
        self.tested: set[str] = set()  # the names and macros in conditions
        self.shapes: dict[str, list[int] | None] = {}
        self.may_discard = False  # it has an `if constexpr`
        for pos in tokens:
            value = p.values[pos]
            if p.tokens[pos].type == "ID" and p.values[pos - 1] not in (".", "->", "::"):
                self.mentions.setdefault(value, []).append(pos)
            elif value in ("if", "switch") and p.values[pos + 1] == "(":
                self.tested.update([self.name_at(inner) for inner in _inside(p, pos + 1)])
            elif value == "if":
                self.may_discard = True
            elif value == "<<" and p.values[pos + 1] == "<" and p.values[pos - 1] != "operator":
                self.launches.append(_configuration(p, pos + 2, tokens.stop))
                self.in_launch.update(self.launches[-1])
        self.tested.discard("")

    def is_parameter(self, name: str) -> bool:
        return any(parameter.name == name for parameter in self.function.parameters)

    def name_at(self, pos: int) -> str:
        token = self.p.tokens[pos]
        if token.type == "ID":
            return token.value
        return token.expansion.value if token.expansion and token.type == "NUMBER" else ""

    def only_reads(self, pos: int) -> bool:
        """An argument by itself could be passed by reference."""
        values = self.p.values
        before, after = values[pos - 1], values[pos + 3] if values[pos + 1] == "." else values[pos + 1]
        if before not in _BEFORE_VALUE or after not in _AFTER_VALUE:
            return False
        if after == ">" and pos not in self.in_launch:
            return False  # it may be part of `>>=`
        is_argument = before in ("(", ",") and after in (")", ",")
        return not is_argument or pos in self.in_launch or values[pos + 1] == "."

    def statement_start(self, pos: int) -> int:
        """Of the declaration in which this would be a declarator."""
        values, depth, limit = self.p.values, 0, pos - _LONGEST_DECLARATION
        while depth >= 0 and pos > limit and values[pos - 1] not in (";", "{", "}"):
            pos -= 1
            depth += (values[pos] == ")") - (values[pos] == "(")
        return pos + (depth < 0)

    def initializer(self, pos: int) -> tuple[range, bool] | None:
        """Of a name that is declared here as an integer or a `dim3`, and whether that is constant."""
        p, start = self.p, self.statement_start(pos)
        first = start
        while p.values[first] in ("const", "constexpr", "static", "dim3") or p.values[first] in _INTEGERS:
            first += 1
        specifiers = p.values[start:first]
        if not specifiers or p.values[start - 1] == "(" or not (first == pos or p.values[pos - 1] == ","):
            return None
        is_constant = "const" in specifiers or "constexpr" in specifiers
        start = end = pos + 1 + (p.values[pos + 1] == "=")
        while p.values[end] not in (",", ";", ""):
            end = skipping.after_group(p, end) if p.values[end] in skipping.CLOSERS else end + 1
        return (range(start, end), is_constant) if end > start else None


@recursive
def _named_shape(host: HostFunction, name: str) -> list[int] | None:
    """The value of a local variable. An empty list for a name that is none."""
    if name not in host.shapes:
        host.shapes[name] = None
        first, *others = host.mentions[name]
        declared = host.initializer(first)
        if host.is_parameter(name):
            return None
        before = host.p.values
        if not declared:
            is_outer = all(
                before[pos - 1] in _BEFORE_VALUE and before[pos + 1] != "=" for pos in (first, *others)
            )
            host.shapes[name] = [] if is_outer and before[first + 1] not in ("(", "{") else None
        elif all(
            host.only_reads(pos)
            or (declared[1] and before[pos - 1] in _BEFORE_VALUE and before[pos + 1] in _AFTER_VALUE)
            for pos in others
        ):
            host.shapes[name] = _shape(host, declared[0])
    return host.shapes[name]


def _parsed_number(p: Parser, stop: int) -> int | None:
    p.in_template_arguments, p.s.substituting = p.values[stop] == ">", True
    value = conversions.rvalue(p.s, expressions.assignment(p))
    number = constants.try_value(p.s, value) if p.pos == stop and value.type.is_integer else None
    return number if isinstance(number, int) and 0 <= number <= t.INT.max else None


def _number(host: HostFunction, tokens: range) -> int | None:
    """The value of plain arithmetic on numbers and names."""
    p, scope = host.p, LocalScope(host.scope)
    for pos in tokens:
        token = p.tokens[pos]
        if host.name_at(pos) in host.tested:
            return None
        if token.type == "ID" and p.values[pos + 1] not in ("(", "{", "<") and token.value in host.mentions:
            shape = _named_shape(host, token.value)
            if shape is None or len(shape) > 1:
                return None
            if shape:
                scope.names[token.value] = [
                    Constant(token.value, token, None, x.Literal(t.INT, token, shape[0]))
                ]
        elif token.type != "NUMBER" and token.value not in _ARITHMETIC and token.value not in ("(", ")"):
            return None
    try:
        return p.read(Deferred(tokens.start, scope), _parsed_number, tokens.stop) if tokens else None
    except SourceError:
        return None


@recursive
def _shape(host: HostFunction, tokens: range) -> list[int] | None:
    """The dimensions of a `dim3`, or the one of an integer."""
    p = host.p
    start = tokens.start + (p.values[tokens.start] == "dim3")
    if p.values[start] in ("(", "{") and skipping.after_group(p, start) == tokens.stop:
        shapes = [_shape(host, piece) for piece in _pieces(p, _inside(p, start))]
        return [size for shape in shapes for size in shape or []] if all(shapes) else None
    name = p.values[start]
    if len(tokens) == 1 and name in host.mentions and name not in host.tested and _named_shape(host, name):
        return _named_shape(host, name)
    number = _number(host, tokens)
    return None if number is None else [number]


def _kernel_named(p: Parser) -> Function | None:
    p.s.substituting = True
    try:
        found = names.parse(p).found
    except SourceError:
        return None
    only = found[0] if len(found) == 1 else None
    return only if isinstance(only, Function) and only.side == KERNEL else None


def _kernel(host: HostFunction, configuration: range) -> Function | None:
    """A kernel template's instance is known from the search of host code. Any other kernel is looked up."""
    p, function, pos = host.p, host.function, configuration.start - 3
    if kernel := p.s.host.launched.get(function, {}).get(configuration.start):
        while p.values[pos] not in (kernel.name, ";", "{", "}"):
            if host.name_at(pos) in host.tested:  # the launch may be for other arguments of a template
                return None
            pos -= 1
        return kernel
    while p.values[pos] == ")":
        pos -= 1
    while p.values[pos - 1] == "::" and p.tokens[pos - 2].type == "ID":
        pos -= 2
    name = p.values[pos]
    if pos not in host.mentions.get(name, ()) or host.may_discard or host.is_parameter(name):
        return None
    is_hidden = any(p.values[mention + 1] == "=" for mention in host.mentions[name])
    return None if is_hidden else p.read(Deferred(pos, host.scope), _kernel_named)


def _note(host: HostFunction, configuration: range) -> None:
    p, pieces = host.p, _pieces(host.p, configuration)
    if len(pieces) < 2 or "<" in p.values[configuration.start : pieces[1].stop]:
        return
    kernel = _kernel(host, configuration)
    if kernel and (block := _shape(host, pieces[1])):
        at = next(p.tokens[pos] for pos in pieces[1] if p.values[pos] != "(")
        p.s.host.launches.setdefault(kernel, []).append(Launch(at, block, host.function.instantiation))


def find_all(p: Parser, bodies: dict[Function, range]) -> None:
    for function, tokens in bodies.items():
        scope = function.parameter_scope.outer if function.parameter_scope else None
        is_lambda = function.record is not None and function.record.closure is not None
        if scope and not is_lambda and len(tokens) <= _LONGEST_FUNCTION:
            host = HostFunction(p, function, tokens, scope)
            for configuration in host.launches:
                _note(host, configuration)
