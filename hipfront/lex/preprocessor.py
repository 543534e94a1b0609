"""The preprocessor: reads files, obeys their directives and hands their text to the expander.

The files that are open form a stack, so `#include` does not recurse. The expander is given one run of text at
a time, and asks for more if a macro's arguments go on past a directive. A mistake in a directive is reported,
and reading goes on at the next line.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Final

from hipfront.interrupts import reraise_if_foreign
from hipfront.lex.computed_macros import COMPUTED_MACROS, compute
from hipfront.lex.conditionals import Conditionals, Group
from hipfront.lex.expander import Expander
from hipfront.lex.includes import (
    DEPTH_LIMIT,
    FoundHeader,
    HeaderName,
    HeaderSearch,
    is_header_name,
    split_header_name,
    usual_name,
)
from hipfront.lex.literals import string_text
from hipfront.lex.macro_table import MacroTable, StartingMacros
from hipfront.lex.macros import Macro, macro_name
from hipfront.lex.output import Output, ParserOutput
from hipfront.lex.pragmas import PragmaHandler
from hipfront.lex.scanner import Scanner, first_trigraph
from hipfront.lex.system_macros import COMMAND_LINE
from hipfront.lex.vocabulary import TokenTypes, dialect_of
from hipfront.options import Options
from hipfront.source.diagnostics import Diagnostics, SourceError, StopCompiling
from hipfront.source.disk import DiskSnapshot
from hipfront.source.files import encoding_problem
from hipfront.source.reading import Origin
from hipfront.source.tokens import SourceFile, Token
from hipfront.target.data_models import LP64, MODEL
from hipfront.target.vendors import AMDGCN, NVPTX

_OPENERS: Final = ("if", "ifdef", "ifndef")
_BRANCHES: Final = ("elif", "elifdef", "elifndef", "else")
_NOT_IN_ARGUMENTS: Final = ("include", "include_next", "import", "pragma")
_STANDARDS_WITH_TRIGRAPHS: Final = (98, 3, 11, 14)
_LARGEST_LINE: Final = 2**31 - 1
_MOST_AFTER_A_FAILURE: Final = 100_000  # tokens that are worth parsing for the errors before a fatal one
_STARTING_MACROS: Final = StartingMacros(COMPUTED_MACROS)


def preprocess(
    file: SourceFile,
    options: Options,
    predefined: Mapping[str, str],
    has_builtin: Callable[[str], bool],
    diagnostics: Diagnostics,
) -> list[Token]:
    """The tokens for the parser, ending in EOF. Errors go to `diagnostics` and are never raised."""
    types = TokenTypes(dialect_of(options))
    output = ParserOutput(types, diagnostics)
    diagnostics.position = output.tokens.__len__
    start = partial(Preprocessor, file, options, predefined, has_builtin, diagnostics, types)
    preprocessor = start(output)
    if not preprocessor.run(preprocessor.read_program) and len(output.tokens) > _MOST_AFTER_A_FAILURE:
        output.tokens.clear()
    elif preprocessor.libraries:
        reader = start(ParserOutput(types, diagnostics))
        reader.run(partial(_splice_libraries, reader, preprocessor.libraries, output.tokens))
    output.tokens.append(Token("EOF", "", file, len(file.text)))
    return output.tokens


def _splice_libraries(
    reader: Preprocessor, wanted: Mapping[str, tuple[Token, int]], tokens: list[Token]
) -> None:
    from hipfront.lex.splicing import splice

    if reader.options.macros:
        reader.read(_command_line(reader.options.macros, []))
    splice(reader, wanted, tokens)


def preprocessed_text(
    file: SourceFile,
    options: Options,
    predefined: Mapping[str, str],
    has_builtin: Callable[[str], bool],
    diagnostics: Diagnostics,
    *,
    line_markers: bool = True,
    macros_only: bool = False,
) -> str:
    """What -E prints. -P turns `line_markers` off, and -dM turns `macros_only` on."""
    from hipfront.lex.printing import TextOutput, TokenPrinter

    output = TextOutput(TokenPrinter(file, line_markers))
    diagnostics.position = output.count
    types = TokenTypes(dialect_of(options))
    preprocessor = Preprocessor(file, options, predefined, has_builtin, diagnostics, types, output)
    preprocessor.run(preprocessor.read_program)
    return preprocessor.macros.listing() if macros_only else output.text()


class _OpenFile:
    __slots__ = ("conditionals", "header", "scanner")

    def __init__(self, scanner: Scanner, header: FoundHeader) -> None:
        self.scanner = scanner
        self.header = header
        self.conditionals = Conditionals()


class Preprocessor:
    def __init__(
        self,
        file: SourceFile,
        options: Options,
        predefined: Mapping[str, str],
        has_builtin: Callable[[str], bool],
        diagnostics: Diagnostics,
        types: TokenTypes,
        output: Output,
    ) -> None:
        self.main_file: SourceFile = file
        self.options = options
        self.predefined = predefined
        self.vendor = NVPTX if "__NVPTX__" in predefined else AMDGCN
        self.has_builtin = has_builtin
        self.diagnostics = diagnostics
        self.types = types
        self.output = output
        self.macros = MacroTable(_STARTING_MACROS.definitions(predefined), options, types, diagnostics)
        self.expander = Expander(self.macros, types, diagnostics, len(file.text))
        self._counter = 0
        disk = file.reading.disk if file.reading else DiskSnapshot()
        if file.reading:
            file.reading.spellings = types.words
        self.start_time = disk.time
        self.libraries: dict[str, tuple[Token, int]] = {}  # each one's pragma, and its place in the output
        # For splicing.py: what `__has_builtin` answered, and whether only that and macros mattered.
        self.builtins_asked: dict[str, bool] = {}
        self.is_repeatable = True
        self._headers = HeaderSearch(options, disk)
        self._files: list[_OpenFile] = []

    def run(self, work: Callable[[], None]) -> bool:
        """Returns whether `work` came to its end."""
        finished = False
        self.expander.compute = partial(compute, self)
        with suppress(StopCompiling):
            try:
                work()
                finished = True
            except SourceError as error:
                self.diagnostics.report(error.as_fatal())
            except RecursionError as overflow:
                reraise_if_foreign(overflow)
                scanner = self._files[-1].scanner
                at = Token("EOF", "", scanner.file, scanner.offset())
                self.diagnostics.report(SourceError(at, "macros are nested too deeply").as_fatal())
        self.expander.compute = None  # without this cycle, all here is freed with no help from the collector
        return finished

    def next_count(self) -> int:
        self._counter += 1
        return self._counter - 1

    def time_of_current_file(self) -> float | None:
        return self._headers.time_of(self._files[-1].header)

    def include_level(self) -> int:
        return len(self._files) - 1

    def include_only_once(self) -> None:
        self._headers.once.add(self._headers.identity(self._files[-1].header))

    def is_host_header(self, wanted: HeaderName) -> bool:
        return self._headers.is_for_the_host(wanted.name)

    def find_header(self, wanted: HeaderName, is_next: bool) -> FoundHeader | None:
        current = self._files[-1]
        if is_next and not self.include_level():
            warning = SourceError(wanted.at, "#include_next in primary source file")
            self.diagnostics.warn("include-next-outside-header", warning)
            is_next = False
        return self._headers.find(
            wanted, current.scanner.file, current.header.next_folder if is_next else None
        )

    def read_program(self) -> None:
        self._enter(self.main_file, FoundHeader(self.main_file.name, Origin.DISK, 0))
        if self.options.macros or self.options.forced_includes:
            file = _command_line(self.options.macros, self.options.forced_includes)
            self._enter(file, FoundHeader(file.name, Origin.MEMORY, 0))
        self._expand_open_files()
        for text in self.options.name_expressions:
            self.read(_name_expression(text))

    def read(self, file: SourceFile) -> list[Token]:
        """Goes on with another file, and returns its tokens."""
        start = len(self.output.tokens)
        self._enter(file, FoundHeader(file.name, Origin.MEMORY, 0))
        self._expand_open_files()
        return self.output.tokens[start:]

    def _expand_open_files(self) -> None:
        more_arguments = partial(self._next_text, in_arguments=True)
        while self._files:
            if tokens := self._next_text(in_arguments=False):
                self.expander.expand(tokens, self.output.tokens, self.output.add, more_arguments)
                if len(self._files) == 1:
                    self.output.settle()
            else:
                self._leave()

    def _next_text(self, in_arguments: bool) -> list[Token]:
        """The next run of text, after obeying the directives before it. It is empty at a file's end."""
        while True:
            current = self._files[-1]
            if tokens := current.scanner.text_tokens():
                current.conditionals.note_content()
                return tokens
            if current.scanner.at_end():
                return []
            current.conditionals.note_content()
            line = current.scanner.line_tokens()
            try:
                if line:
                    self._obey(line[0], line[1:], in_arguments)
            except SourceError as error:
                self.diagnostics.report(error)

    def _enter(self, file: SourceFile, header: FoundHeader) -> None:
        if problem := encoding_problem(file.text):
            start = Token("EOF", "", SourceFile(file.name, "", file.included_from), 0)
            raise SourceError(start, problem).as_fatal()
        has_trigraphs = not self.options.gnu_extensions and self.options.standard in _STANDARDS_WITH_TRIGRAPHS
        if has_trigraphs and (offset := first_trigraph(file.text)) is not None:
            error = SourceError(
                Token("STRAY", file.text[offset : offset + 3], file, offset), "trigraphs are not supported"
            )
            raise error.note(
                None, "C++17 and the GNU dialects have none; in a string, write '?\\?'"
            ).as_fatal()
        self._files.append(_OpenFile(Scanner(file, self.types), header))

    def _leave(self) -> None:
        finished = self._files.pop()
        for group in reversed(finished.conditionals.groups):
            self.diagnostics.report(SourceError(group.opening, "unterminated conditional directive"))
        if self._files and (guard := finished.conditionals.guard()):
            self._headers.guards[self._headers.identity(finished.header)] = guard

    def _obey(self, directive: Token, operands: list[Token], in_arguments: bool) -> None:
        name = directive.value
        if in_arguments and name in _NOT_IN_ARGUMENTS:
            message = f"embedding a #{name} directive within macro arguments is not supported"
            raise SourceError(directive, message)
        if name in _DIRECTIVES:
            _DIRECTIVES[name](self, directive, operands)
        elif directive.type == "NUMBER":
            self._line_marker(directive, operands)
        else:
            from hipfront.source.spelling import nearest

            suggestion = nearest(name, _DIRECTIVES)
            hint = f", did you mean '#{suggestion}'?" if suggestion else ""
            raise SourceError(directive, f"invalid preprocessing directive{hint}")

    def _expect_end(self, directive: Token, extra: list[Token]) -> None:
        if extra:
            warning = SourceError(extra[0], f"extra tokens at end of #{directive.value} directive")
            self.diagnostics.warn("extra-tokens", warning)

    def _define(self, directive: Token, operands: list[Token]) -> None:
        macro_name(directive, operands)
        self.macros.define(Macro(operands))

    def _undef(self, directive: Token, operands: list[Token]) -> None:
        self.macros.undefine(macro_name(directive, operands))
        self._expect_end(directive, operands[1:])

    def _include(self, directive: Token, operands: list[Token]) -> None:
        self.is_repeatable = False
        if not is_header_name(operands):
            operands = self.expander.expanded(operands)
        wanted, extra = split_header_name(directive, operands)
        self._expect_end(directive, self.expander.expanded(extra))
        header = self.find_header(wanted, is_next=directive.value == "include_next")
        stand_in = self._headers.stand_in(wanted.name, header, directive.file)
        header = stand_in or header
        if header is None:
            error = SourceError(wanted.at, f"'{wanted.name}' file not found", wanted.at, operands[-1])
            advice = f"if no kernel needs it, --host-header={wanted.name} steps over it"
            raise error.note(None, advice).as_fatal()
        if header.origin is Origin.OWN and not (wanted.quoted and directive.file.is_own):
            if MODEL is not LP64 and wanted.name not in ("stddef.h", "stdarg.h"):
                message = f"hipfront's '{wanted.name}' is not supported where 'long' or a pointer has 32 bits"
                raise SourceError(wanted.at, message).as_fatal()
            self.macros.system.include(usual_name(header, wanted.name), is_stepped_over=bool(stand_in))
        identity = self._headers.identity(header)
        if (
            identity in self._headers.once
            or self._headers.guards.get(identity, "") in self.macros.definitions
        ):
            return
        if self.include_level() >= DEPTH_LIMIT:
            raise SourceError(wanted.at, f"#include nested more than {DEPTH_LIMIT} deep").as_fatal()
        self._enter(self._headers.read(header, wanted.name, wanted.at.origin()), header)
        if reading := self.main_file.reading:
            reading.headers.append((self._files[-1].scanner.file, header.origin))

    def _if(self, directive: Token, operands: list[Token]) -> None:
        group = self._files[-1].conditionals.open(directive, operands)
        if not self._takes_branch(group, directive, operands):
            self._skip_branches()

    def _else(self, directive: Token, operands: list[Token]) -> None:
        """A branch that follows the one that was taken."""
        self._takes_branch(self._files[-1].conditionals.next_branch(directive), directive, operands)
        self._skip_branches()

    def _endif(self, directive: Token, operands: list[Token]) -> None:
        self._files[-1].conditionals.close(directive)
        self._expect_end(directive, operands)

    def _skip_branches(self) -> None:
        """Moves into the next branch of this group that is taken, or past its #endif."""
        scanner, conditionals = self._files[-1].scanner, self._files[-1].conditionals
        while name := self._skip_branch(scanner):
            directive, *operands = scanner.line_tokens()
            if name == "endif":
                self._endif(directive, operands)
                return
            try:
                if self._takes_branch(conditionals.next_branch(directive), directive, operands):
                    return
            except SourceError as error:
                self.diagnostics.report(error)

    def _skip_branch(self, scanner: Scanner) -> str | None:
        """Moves to the directive that ends this branch, and returns its name."""
        start = scanner.offset()
        depth = 0
        while (name := scanner.skip_to_directive()) is not None:
            if not depth and (name == "endif" or name in _BRANCHES):
                break
            if name in _OPENERS:
                depth += 1
            elif name == "endif":
                depth -= 1
        if reading := self.main_file.reading:
            reading.skipped.setdefault(scanner.file, []).append(range(start, scanner.offset()))
        return name

    def _takes_branch(self, group: Group, directive: Token, operands: list[Token]) -> bool:
        if directive.value == "else":
            self._expect_end(directive, operands)
        if group.taken:
            return False
        try:
            group.taken = directive.value == "else" or self._holds(directive, operands)
        except SourceError as error:
            self.diagnostics.report(error)
        return group.taken

    def _holds(self, directive: Token, operands: list[Token]) -> bool:
        if directive.value.endswith("def"):
            is_defined = self.macros.is_defined(macro_name(directive, operands))
            self._expect_end(directive, operands[1:])
            return is_defined != directive.value.endswith("ndef")
        from hipfront.lex.condition import Condition

        self.macros.definitions["defined"] = None  # only here is it an operator
        system = self.macros.system
        owed_implicit_header = system.owes_implicit_header
        tokens = self.expander.expanded(operands)
        for token in tokens:
            if token.type == "ID":
                system.prepare_test(token)
        if owed_implicit_header and not system.owes_implicit_header:  # a name was one of that header's
            tokens = self.expander.expanded(operands)
        del self.macros.definitions["defined"]
        end = Token("EOF", "", directive.file, self._files[-1].scanner.offset())
        return Condition(tokens, end, system, self.diagnostics).holds()

    def _line(self, directive: Token, operands: list[Token]) -> None:
        operands = self.expander.expanded(operands)
        self._renumber(operands or [directive])
        self._expect_end(directive, operands[2:])

    def _line_marker(self, number: Token, operands: list[Token]) -> None:
        self._renumber([number, *operands])

    def _renumber(self, operands: list[Token]) -> None:
        digits = operands[0].value.replace("'", "")
        if not (digits.isdecimal() and len(digits) <= 10 and int(digits) <= _LARGEST_LINE):
            raise SourceError(operands[0], "#line directive requires a positive integer argument")
        scanner = self._files[-1].scanner
        file, offset = scanner.file, scanner.offset()
        name = string_text(operands[1]) if len(operands) > 1 else file.presumed_place(offset)[0]
        file.renumber_after(offset, int(digits), name)

    def _message(self, directive: Token, operands: list[Token]) -> None:
        text = self._files[-1].scanner.text_since(operands[0]).rstrip() if operands else ""
        if directive.value == "error":
            raise SourceError(directive, text)
        self.diagnostics.warn("#warnings", SourceError(directive, text))

    def _pragma(self, directive: Token, operands: list[Token]) -> None:
        PragmaHandler(self).run(directive, operands)

    def _ident(self, directive: Token, operands: list[Token]) -> None:
        """Clang reads it and emits nothing."""

    def _unsupported(self, directive: Token, operands: list[Token]) -> None:
        raise SourceError(directive, f"#{directive.value} is not supported")


_DIRECTIVES: Final[dict[str, Callable[[Preprocessor, Token, list[Token]], None]]] = {
    "define": Preprocessor._define,
    "undef": Preprocessor._undef,
    "include": Preprocessor._include,
    "include_next": Preprocessor._include,
    **dict.fromkeys(_OPENERS, Preprocessor._if),
    **dict.fromkeys(_BRANCHES, Preprocessor._else),
    "endif": Preprocessor._endif,
    "line": Preprocessor._line,
    "error": Preprocessor._message,
    "warning": Preprocessor._message,
    "pragma": Preprocessor._pragma,
    "ident": Preprocessor._ident,
    "sccs": Preprocessor._ident,
    "embed": Preprocessor._unsupported,
    "import": Preprocessor._unsupported,
}


def _name_expression(text: str) -> SourceFile:
    """A pragma whose operand is alone on line 1, so that a diagnostic shows only what the user wrote."""
    lines = ["#line 0", "#pragma hipfront instantiate \\", " ".join(text.split())]
    return SourceFile("<name expression>", "\n".join(lines))


def _command_line(macros: Sequence[tuple[str, str | None]], forced_includes: Sequence[str]) -> SourceFile:
    """-D, -U and -include, as directives."""
    lines = [f"#undef {name}" if value is None else f"#define {name} {value}" for name, value in macros]
    # The empty comment keeps a final backslash from joining two lines.
    lines = [line.partition("\n")[0] + ("/**/" if line.endswith("\\") else "") for line in lines]
    lines += [f'#include "{path}"' for path in forced_includes]
    return SourceFile(COMMAND_LINE, "\n".join(lines))
