"""Directives that choose and repeat lines: `.if`, `.rept`, `.irp` and `.macro`. They work on text."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from typing import Final, NamedTuple

from hipfront.isa.errors import AssemblyError, AssemblyLine
from hipfront.isa.expressions import absolute
from hipfront.isa.scanner import LineCursor
from hipfront.isa.symbols import Symbols

MAX_NESTING: Final = 20
MAX_EXPANDED_CHARACTERS: Final = 20_000_000
_WORD: Final = re.compile(r"\s*([\w.$]*)\s*(.*)")
_PARAMETER: Final = re.compile(r"\\(\w+|\(\)|@)")
_TESTS: Final[dict[str, Callable[[int], bool]]] = {
    ".if": bool,
    ".elseif": bool,
    ".ifne": bool,
    ".ifeq": lambda value: value == 0,
    ".ifgt": lambda value: value > 0,
    ".ifge": lambda value: value >= 0,
    ".iflt": lambda value: value < 0,
    ".ifle": lambda value: value <= 0,
}
_IFS: Final = (*(name for name in _TESTS if name != ".elseif"), ".ifdef", ".ifndef")


class AssemblyMacro(NamedTuple):
    defaults: dict[str, str]  # for each parameter
    body: list[AssemblyLine]


def _split(line: AssemblyLine) -> tuple[str, str]:
    match = _WORD.match(line.text)
    assert match
    return match[1], match[2].strip()


def _arguments(text: str) -> list[str]:
    """Commas separate them, and so do spaces that are not beside an operator."""
    arguments, depth = [""], 0
    for piece in re.findall(r'"[^"]*"|\s*[-+*/%&|^<>=,]\s*|\s+|.', text):
        depth += (piece in "([") - (piece in ")]")
        if depth <= 0 and piece.strip() in ("", ","):
            arguments.append("")
        else:
            arguments[-1] += piece.strip('"')
    return [argument.strip() for argument in arguments] if text else []


class LineStream:
    """The lines to assemble. They are taken one by one, so that a condition sees the symbols set so far."""

    def __init__(self, lines: Iterable[AssemblyLine], symbols: Symbols) -> None:
        self._sources: list[Iterator[AssemblyLine]] = [iter(lines)]
        self._symbols = symbols
        self._macros: dict[str, AssemblyMacro] = {}
        self._open_ifs: list[AssemblyLine] = []
        self._expansions = 0
        self._expanded = 0

    def take(self) -> AssemblyLine | None:
        while self._sources:
            line = next(self._sources[-1], None)
            if line is None:
                self._sources.pop()
                continue
            try:
                if (not self._macros and "." not in line.text) or not self._expand(line):
                    return line
            except AssemblyError as error:
                error.line = error.line or line
                raise
        if self._open_ifs:
            raise AssemblyError("no matching '.endif'", line=self._open_ifs.pop())
        return None

    def block(self, end: str, *starts: str) -> list[AssemblyLine]:
        """The lines up to the directive that ends a block, which others of its kind may be nested in."""
        body: list[AssemblyLine] = []
        depth = 0
        for line in self._sources[-1]:
            word = _split(line)[0]
            depth += (word in starts) - (word == end)
            if depth < 0:
                return body
            body.append(line)
        raise AssemblyError(f"no matching '{end}'")

    def _expand(self, line: AssemblyLine) -> bool:
        """Whether the line was one of ours."""
        word, rest = _split(line)
        if word in _IFS:
            self._open_ifs.append(line)
            if not self._holds(line):
                self._skip_branch(to_end=False)
        elif word in (".else", ".elseif", ".endif"):
            if not self._open_ifs:
                raise AssemblyError(f"'{word}' without '.if'")
            if word == ".endif":
                self._open_ifs.pop()
            else:
                self._skip_branch(to_end=True)
        elif word == ".rept":
            body = self.block(".endr", ".rept", ".irp")
            count = self._operand(line)
            if count < 0:
                raise AssemblyError("count is negative", 1)
            self._push(
                chain.from_iterable(repeat(body, count if body else 0)),
                count * sum(len(each.text) for each in body),
            )
        elif word == ".irp":
            body = self.block(".endr", ".rept", ".irp")
            name, *values = _arguments(rest) or [""]
            self._substitute(body, [{name: value} for value in values])
        elif word == ".macro":
            name, *parameters = _arguments(rest) or [""]
            defaults = {
                each.partition("=")[0].removesuffix(":req").strip(): each.partition("=")[2].strip()
                for each in parameters
            }
            macro = AssemblyMacro(defaults, self.block(".endm", ".macro"))
            if self._macros.setdefault(name, macro) is not macro:
                raise AssemblyError(f"macro '{name}' is already defined", 1)
            if not all(re.fullmatch(r"\w+", each) for each in defaults):
                raise AssemblyError("a macro's parameters must be plain names, with or without defaults", 2)
        elif word == ".purgem":
            if not self._macros.pop(rest, None):
                raise AssemblyError(f"macro '{rest}' is not defined", 1)
        elif word in self._macros and not rest.startswith((":", "=")):
            self._call(self._macros[word], _arguments(rest))
        else:
            return False
        return True

    def _operand(self, line: AssemblyLine) -> int:
        cursor = LineCursor(line.text)
        cursor.take()
        value = absolute(cursor, self._symbols.lookup)
        cursor.expect_end()
        return value

    def _holds(self, line: AssemblyLine) -> bool:
        word, rest = _split(line)
        if word in _TESTS:
            return _TESTS[word](self._operand(line))
        return word == ".else" or self._symbols.is_defined(rest) == (word == ".ifdef")

    def _skip_branch(self, to_end: bool) -> None:
        depth = 0
        for line in self._sources[-1]:
            word = _split(line)[0]
            depth += word.startswith(".if") - (word == ".endif")
            if depth < 0:
                self._open_ifs.pop()
                return
            if not depth and not to_end and word in (".else", ".elseif") and self._holds(line):
                return

    def _call(self, macro: AssemblyMacro, arguments: list[str]) -> None:
        if len(arguments) > len(macro.defaults):
            raise AssemblyError("too many arguments for the macro")
        values = dict(macro.defaults)
        for parameter, argument in zip(macro.defaults, arguments, strict=False):
            named = re.fullmatch(r"(\w+)\s*=(?!=)\s*(.*)", argument)
            name, value = (named[1], named[2]) if named else (parameter, argument)
            if name not in values:
                raise AssemblyError(f"the macro has no parameter '{name}'")
            values[name] = value or values[name]
        self._substitute(macro.body, [values | {"@": str(self._expansions)}])
        self._expansions += 1

    def _substitute(self, body: list[AssemblyLine], rounds: list[dict[str, str]]) -> None:
        lines = [_substituted(line, values) for values in rounds for line in body]
        self._push(iter(lines), sum(len(line.text) for line in lines))

    def _push(self, lines: Iterator[AssemblyLine], characters: int) -> None:
        self._expanded += characters
        is_too_deep = len(self._sources) > MAX_NESTING
        if is_too_deep or self._expanded > MAX_EXPANDED_CHARACTERS:
            del self._sources[1:]
            raise AssemblyError(
                "macros are nested too deeply"
                if is_too_deep
                else "macros and repeats expand to too much text"
            )
        self._sources.append(lines)


def _substituted(line: AssemblyLine, values: dict[str, str]) -> AssemblyLine:
    def value_of(match: re.Match[str]) -> str:
        return "" if match[1] == "()" else values.get(match[1], match[0])

    return line._replace(text=_PARAMETER.sub(value_of, line.text))
