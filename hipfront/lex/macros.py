"""Macro definitions, and the table of those in force."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from hipfront.lex.scanner import scan_text
from hipfront.lex.system_macros import SystemMacros
from hipfront.lex.vocabulary import ALTERNATE_OPERATORS, Dialect, TokenTypes, is_name
from hipfront.options import Options
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.tokens import Token

# What AMD's headers would define. A file may redefine these without a warning.
_HIP_MACROS: Mapping[str, str] = {
    "__device__": "__attribute__((device))",
    "__global__": "__attribute__((global))",
    "__host__": "__attribute__((host))",
    "__shared__": "__attribute__((shared))",
    "__constant__": "__attribute__((constant))",
    "__managed__": "__attribute__((managed))",
    "__forceinline__": "inline __attribute__((always_inline))",
    "__align__(n)": "__attribute__((aligned(n)))",
    "__launch_bounds__(threads,...)": (
        "__attribute__((amdgpu_flat_work_group_size(1, threads)"
        " __VA_OPT__(, amdgpu_waves_per_eu(__VA_ARGS__))))"
    ),
}
# What NVIDIA's would, where that differs.
_NVIDIA_MACROS: Mapping[str, str] = {
    "__launch_bounds__(...)": "__attribute__((launch_bounds(__VA_ARGS__)))",
    "__grid_constant__": "__attribute__((grid_constant))",
    "__cluster_dims__(...)": "__attribute__((cluster_dims(__VA_ARGS__)))",
}
_HIP_MACRO_NAMES = frozenset(head.partition("(")[0] for head in (*_HIP_MACROS, *_NVIDIA_MACROS))


TEXT, PARAMETER, OPTIONAL = "text", "parameter", "__VA_OPT__"  # the kinds of Part


class Part:
    """A piece of a replacement list."""

    __slots__ = ("hash", "kind", "parameter", "parts", "paste", "tokens", "unexpanded")

    def __init__(self, kind: str, token: Token) -> None:
        self.kind = kind
        self.tokens = [token]
        self.parameter = 0
        self.parts: list[Part] = []  # of an OPTIONAL
        self.hash: Token | None = None  # the `#` before it
        self.paste: Token | None = None  # the `##` before it
        self.unexpanded = False  # an operand of `#` or `##`


class Macro:
    """A definition, parsed from the tokens that follow `#define`."""

    __slots__ = ("body", "is_plain", "name", "parameters", "parts", "variadic")

    def __init__(self, tokens: list[Token]) -> None:
        self.name = tokens[0]
        self.parameters: dict[str, int] | None = None  # None for an object-like macro
        self.variadic = False
        rest = iter(tokens[1:])
        if len(tokens) > 1 and tokens[1].value == "(" and not tokens[1].spaced:
            self._parse_parameters(rest)
        self.body = list(rest)
        self.parts = self._parse_parts(self.body, in_optional=False)
        self.is_plain = self.parameters is None and len(self.parts) <= 1  # it stands for its body as it is

    def spelling(self) -> str:
        """The definition in a normal form, so that equal definitions are spelt alike."""
        head = self.name.value
        if self.parameters is not None:
            names = ",".join(self.parameters)
            head += f"({names.removesuffix('__VA_ARGS__')}...)" if self.variadic else f"({names})"
        return f"{head} {spell(self.body)}"

    def _parse_parameters(self, tokens: Iterator[Token]) -> None:
        """( [name {, name}] [[,] ...] )"""
        parameters = self.parameters = {}
        token = next(tokens)
        expects_name = True
        for token in tokens:
            value = token.value
            if value == ")" and not (expects_name and parameters):
                return
            if self.variadic:
                break
            if value == "...":
                if expects_name:
                    parameters["__VA_ARGS__"] = len(parameters)
                self.variadic, expects_name = True, False
            elif not expects_name:
                if value != ",":
                    raise SourceError(token, "expected comma in macro parameter list")
                expects_name = True
            elif not is_name(value):
                raise SourceError(token, "expected identifier in macro parameter list")
            elif value in parameters:
                raise SourceError(token, f"duplicate macro parameter name '{value}'")
            else:
                parameters[value] = len(parameters)
                expects_name = False
        raise SourceError(token, "missing ')' in macro parameter list")

    def _parse_parts(self, body: list[Token], in_optional: bool) -> list[Part]:
        parts: list[Part] = []
        paste = None
        tokens = iter(body)
        special = {"#", "%:", "##", "%:%:", "__VA_OPT__", *(self.parameters or ())}
        for token in tokens:
            if token.value not in special and paste is None and parts and parts[-1].kind is TEXT:
                parts[-1].tokens.append(token)
                continue
            if token.type == "HASHHASH":
                if not parts:
                    raise SourceError(token, "'##' cannot appear at start of macro expansion")
                paste = token
                parts[-1].unexpanded = True
                continue
            part = self._parse_part(token, tokens, in_optional)
            if paste is not None:
                part.paste, part.unexpanded, paste = paste, True, None
            parts.append(part)
        if paste is not None:
            raise SourceError(paste, "'##' cannot appear at end of macro expansion")
        return parts

    def _parse_part(self, token: Token, rest: Iterator[Token], in_optional: bool) -> Part:
        if self.parameters is None:
            return Part(TEXT, token)
        if token.value in self.parameters:
            part = Part(PARAMETER, token)
            part.parameter = self.parameters[token.value]
        elif token.value == "__VA_OPT__" and self.variadic:
            if in_optional:
                raise SourceError(token, "__VA_OPT__ cannot be nested within its own replacement tokens")
            part = Part(OPTIONAL, token)
            part.parts = self._parse_parts(parenthesised(token, rest), in_optional=True)
        elif token.type == "HASH":
            operand = next(rest, token)
            if operand.type == "HASH" or (
                (part := self._parse_part(operand, rest, in_optional)).kind is TEXT
            ):
                raise SourceError(operand, "'#' is not followed by a macro parameter")
            part.hash, part.unexpanded = token, True
        else:
            part = Part(TEXT, token)
        return part


def parenthesised(name: Token, tokens: Iterator[Token]) -> list[Token]:
    """Takes `( ... )` from `tokens`, which follow `name`, and returns what it encloses."""
    opening = next(tokens, name)
    if opening.value != "(":
        raise SourceError(opening, f"missing '(' after '{name.value}'")
    inside: list[Token] = []
    depth = 1
    for token in tokens:
        depth += (token.value == "(") - (token.value == ")")
        if depth == 0:
            return inside
        inside.append(token)
    raise SourceError(name, f"missing ')' after '{name.value}'").note(opening, "to match this '('")


def spell(tokens: Iterable[Token]) -> str:
    return "".join([" " + token.value if token.spaced else token.value for token in tokens]).lstrip(" ")


def macro_name(directive: Token, operands: list[Token]) -> Token:
    """The first operand of a directive that needs a macro's name."""
    if not operands:
        raise SourceError(directive, "macro name missing")
    name = operands[0]
    if not is_name(name.value):
        raise SourceError(name, "macro name must be an identifier")
    if name.value in ALTERNATE_OPERATORS:
        primary = ALTERNATE_OPERATORS[name.value]
        raise SourceError(name, f"C++ operator '{name.value}' (aka '{primary}') used as a macro name")
    return name


# A predefined macro is the text after its name. None stands for one that is computed, like __LINE__.
Definition = Macro | str | None


@lru_cache(maxsize=512)
def _parsed(name: str, text: str, dialect: Dialect) -> Macro:
    return Macro(scan_text("<built-in>", name + text, TokenTypes(dialect)))


class StartingMacros:
    """What a table starts with. `predefined` has each body by `NAME` or `NAME(parameters)`."""

    def __init__(self, computed: Iterable[str]) -> None:
        self._computed: dict[str, Definition] = dict.fromkeys(computed)
        self._latest: tuple[object, dict[str, Definition]] = None, {}

    def definitions(self, predefined: Mapping[str, str]) -> dict[str, Definition]:
        source, definitions = self._latest
        if source is not predefined:
            definitions = {}
            vendors = {**_HIP_MACROS, **_NVIDIA_MACROS} if "__NVPTX__" in predefined else _HIP_MACROS
            for head, body in [*predefined.items(), *vendors.items()]:
                name, opening, parameters = head.partition("(")
                definitions[name] = f"{opening}{parameters} {body}"
            definitions |= self._computed
            self._latest = predefined, definitions
        return definitions.copy()


class MacroTable:
    def __init__(
        self,
        definitions: dict[str, Definition],
        options: Options,
        types: TokenTypes,
        diagnostics: Diagnostics,
    ) -> None:
        self.definitions = definitions
        self.system = SystemMacros(definitions, options)
        self._dialect = types.dialect
        self._diagnostics = diagnostics
        self._pushed: dict[str, list[tuple[dict[str, Definition], bool]]] = {}

    def lookup(self, name: str) -> Macro | None:
        """The definition of a name that has one, or None if it is computed."""
        definition = self.definitions[name]
        return _parsed(name, definition, self._dialect) if isinstance(definition, str) else definition

    def spellings_in(self, name: str, definition: Definition) -> list[str]:
        macro = _parsed(name, definition, self._dialect) if isinstance(definition, str) else definition
        return [token.value for token in macro.body] if macro else []

    def define(self, macro: Macro) -> None:
        name = macro.name
        self._check_changeable(name, "redefining")
        self.system.forget(name)
        if name.value in self.definitions and not name.file.is_system and self._can_compare(macro):
            previous = self.lookup(name.value)
            if previous is not None and previous.spelling() != macro.spelling():
                warning = SourceError(name, f"'{name.value}' macro redefined")
                warning.note(previous.name, "previous definition is here")
                self._diagnostics.warn("macro-redefined", warning)
        self.definitions[name.value] = macro

    def undefine(self, name: Token) -> None:
        self._check_changeable(name, "undefining")
        self.system.forget(name)
        self.definitions.pop(name.value, None)

    def is_defined(self, name: Token) -> bool:
        return name.value in self.definitions or self.system.defines(name)

    def push(self, name: str) -> None:
        saved = {name: self.definitions[name]} if name in self.definitions else {}
        self._pushed.setdefault(name, []).append((saved, name in self.system.unmodelled))

    def pop(self, name: str) -> bool:
        """Returns whether there was a push to undo."""
        if not self._pushed.get(name):
            return False
        self.definitions.pop(name, None)
        saved, is_unmodelled = self._pushed[name].pop()
        self.definitions.update(saved)
        if is_unmodelled:
            self.system.unmodelled.add(name)
        return True

    def listing(self) -> str:
        macros = [self.lookup(name) for name in sorted(self.definitions)]
        return "".join(f"#define {macro.spelling()}\n" for macro in macros if macro is not None)

    def _can_compare(self, macro: Macro) -> bool:
        """Our stand-ins for other people's macros are not spelt as theirs are, except for literals."""
        name = macro.name.value
        if isinstance(self.definitions[name], Macro):
            return True
        if self.system.gave(name):
            return not any(is_name(token.value) for token in macro.body)
        return name not in _HIP_MACRO_NAMES

    def _check_changeable(self, name: Token, action: str) -> None:
        if name.value == "defined":
            raise SourceError(name, "'defined' cannot be used as a macro name")
        if self.definitions.get(name.value, "") is None:
            self._diagnostics.warn("builtin-macro-redefined", SourceError(name, f"{action} builtin macro"))
