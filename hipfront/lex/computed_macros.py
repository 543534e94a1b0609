"""Macros whose replacement is worked out at each use: `__LINE__`, `__has_include(...)` and the like."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Final

from hipfront.lex.includes import is_header_name, own_path, split_header_name
from hipfront.lex.literals import escape, string_text
from hipfront.lex.macros import macro_name, parenthesised
from hipfront.lex.pragmas import PragmaHandler
from hipfront.lex.vocabulary import is_name
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.source.warnings import is_warning_name
from hipfront.target.data_models import MODEL
from hipfront.target.queries import answers
from hipfront.target.system_macros import system_headers
from hipfront.target.vendors import AMDGCN

if TYPE_CHECKING:
    from hipfront.lex.preprocessor import Preprocessor

_MONTHS: Final = "JanFebMarAprMayJunJulAugSepOctNovDec"
# Each asks about one part of the triple, in this order.
_TARGET_QUERIES: Final = (
    "__is_target_arch",
    "__is_target_vendor",
    "__is_target_os",
    "__is_target_environment",
)
# The features that follow flags, and the predefined macro that tells of each.
_FEATURE_MACROS: Final = {"cxx_exceptions": "__cpp_exceptions", "cxx_rtti": "__cpp_rtti"}


def compute(preprocessor: Preprocessor, name: Token, rest: Iterator[Token]) -> list[Token]:
    """The replacement of `name`, whose operands are taken from `rest`."""
    if name.value == "_Pragma":
        PragmaHandler(preprocessor).run_operator(name, parenthesised(name, rest))
        return []
    result: int | str
    if name.value not in ("defined", "__has_builtin"):
        preprocessor.is_repeatable = False
    if name.value == "defined":
        result = _defined(preprocessor, name, rest)
    elif name.value in _VALUES:
        result = _VALUES[name.value](preprocessor, name)
    else:
        result = _QUERIES[name.value](preprocessor, name, parenthesised(name, rest))
    if isinstance(result, str):
        return [name.replaced("STRING", f'"{escape(result)}"')]
    is_date = name.value == "__has_cpp_attribute" and result > 1
    return [name.replaced("NUMBER", f"{result:d}{'L' if is_date else ''}")]


def _defined(preprocessor: Preprocessor, name: Token, rest: Iterator[Token]) -> bool:
    operand = next(rest, None)
    if operand is not None and operand.value == "(":
        operand = next(rest, None)
        if operand is not None and is_name(operand.value) and (closing := next(rest, name)).value != ")":
            raise SourceError(closing, "missing ')' after 'defined'")
    tested = macro_name(name, [operand] if operand else [])
    return tested.value != "defined" and preprocessor.macros.is_defined(tested)


def _place(name: Token) -> tuple[str, int]:
    end = name.origin_end()
    return end.file.presumed_place(end.offset)


def _date(moment: time.struct_time) -> str:
    month = 3 * moment.tm_mon
    return f"{_MONTHS[month - 3 : month]} {moment.tm_mday:2} {moment.tm_year}"


def _start_time(preprocessor: Preprocessor) -> time.struct_time:
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
    if epoch.isdecimal() and len(epoch) < 12:
        return time.gmtime(int(epoch))
    return time.localtime(preprocessor.start_time)


def _timestamp(preprocessor: Preprocessor, name: Token) -> str:
    """When the file was last changed."""
    if os.environ.get("SOURCE_DATE_EPOCH"):
        return time.asctime(_start_time(preprocessor))
    changed = preprocessor.time_of_current_file()
    return "??? ??? ?? ??:??:?? ????" if changed is None else time.ctime(changed)


_VALUES: Final[dict[str, Callable[[Preprocessor, Token], int | str]]] = {
    "__LINE__": lambda _, name: _place(name)[1],
    "__FILE__": lambda _, name: _place(name)[0],
    "__FILE_NAME__": lambda _, name: os.path.basename(_place(name)[0]),
    "__BASE_FILE__": lambda preprocessor, _: preprocessor.main_file.name,
    "__INCLUDE_LEVEL__": lambda preprocessor, _: preprocessor.include_level(),
    "__COUNTER__": lambda preprocessor, _: preprocessor.next_count(),
    "__DATE__": lambda preprocessor, _: _date(_start_time(preprocessor)),
    "__TIME__": lambda preprocessor, _: time.strftime("%H:%M:%S", _start_time(preprocessor)),
    "__TIMESTAMP__": _timestamp,
}


def _identifier(name: Token, operands: list[Token]) -> str:
    if len(operands) != 1 or not is_name(operands[0].value):
        raise SourceError(operands[-1] if operands else name, f"'{name.value}' requires a single identifier")
    return operands[0].value


def _bare_identifier(name: Token, operands: list[Token]) -> str:
    """The operand without the underscores of `__name__`."""
    word = _identifier(name, operands)
    return word[2:-2] if word.startswith("__") and word.endswith("__") else word


def _has_include(preprocessor: Preprocessor, name: Token, operands: list[Token]) -> bool:
    if not is_header_name(operands):
        operands = preprocessor.expander.expand_argument(operands)
    wanted, extra = split_header_name(name, operands)
    if extra:
        raise SourceError(extra[0], f"missing ')' after '{name.value}'")
    header = preprocessor.find_header(wanted, is_next=name.value.endswith("next"))
    if (header is not None and header.path != own_path("opaque.h")) or preprocessor.is_host_header(wanted):
        return True
    # The answer is that of a system with the real libraries, even if hipfront then cannot include the header.
    is_amds = wanted.name.startswith("hip/") and preprocessor.vendor is not AMDGCN
    return wanted.name in system_headers() and not is_amds


def _answer(preprocessor: Preprocessor, query: str, operand: str) -> int:
    return answers(query, preprocessor.vendor, preprocessor.options.standard % 100).get(operand, 0)


def _has_builtin(preprocessor: Preprocessor, name: Token, operands: list[Token]) -> int:
    builtin = _identifier(name, operands)
    has_it = preprocessor.builtins_asked[builtin] = preprocessor.has_builtin(builtin)
    if has_it or builtin in _TARGET_QUERIES:
        return 1
    return _answer(preprocessor, name.value, builtin)


def _has_constexpr_builtin(preprocessor: Preprocessor, name: Token, operands: list[Token]) -> int:
    return _answer(preprocessor, name.value, _identifier(name, operands))


def _has_feature(preprocessor: Preprocessor, name: Token, operands: list[Token]) -> int:
    feature = _bare_identifier(name, operands)
    if feature in _FEATURE_MACROS:
        return int(_FEATURE_MACROS[feature] in preprocessor.predefined)
    return _answer(preprocessor, name.value, feature)


def _has_attribute(preprocessor: Preprocessor, name: Token, operands: list[Token]) -> int:
    operands = preprocessor.expander.expand_argument(operands)
    if name.value == "__has_attribute" or len(operands) < 2 or operands[1].value != "::":
        return _answer(preprocessor, name.value, _bare_identifier(name, operands))
    scope = _bare_identifier(name, operands[:1]).replace("_Clang", "clang")
    return _answer(preprocessor, name.value, f"{scope}::{_bare_identifier(name, operands[2:])}")


def _has_warning(preprocessor: Preprocessor, name: Token, operands: list[Token]) -> int:
    flag = "".join(map(string_text, operands or [name]))
    if not flag.startswith("-W"):
        return 0
    return 1 if is_warning_name(flag[2:]) else _answer(preprocessor, name.value, flag[2:])


def _is_identifier(preprocessor: Preprocessor, _: Token, operands: list[Token]) -> bool:
    return len(operands) == 1 and preprocessor.types.of(operands[0].value) == "ID"


def _is_target(preprocessor: Preprocessor, name: Token, operands: list[Token]) -> bool:
    parts = [*preprocessor.vendor.triple.split("-"), "unknown"]
    if MODEL.ir_pointer_size == 4:
        parts[0] = "nvptx"
    operand = _identifier(name, operands).lower()
    return ("amdgcn" if operand == "amdgpu" else operand) == parts[_TARGET_QUERIES.index(name.value)]


def _never(_: Preprocessor, name: Token, operands: list[Token]) -> bool:
    return False


_QUERIES: Final[dict[str, Callable[[Preprocessor, Token, list[Token]], int]]] = {
    "__has_include": _has_include,
    "__has_include_next": _has_include,
    "__has_builtin": _has_builtin,
    "__has_feature": _has_feature,
    "__has_extension": _has_feature,
    "__has_attribute": _has_attribute,
    "__has_cpp_attribute": _has_attribute,
    "__has_warning": _has_warning,
    "__is_identifier": _is_identifier,
    **dict.fromkeys(_TARGET_QUERIES, _is_target),
    "__has_c_attribute": _never,
    "__has_constexpr_builtin": _has_constexpr_builtin,
    "__has_declspec_attribute": _never,
    "__building_module": _never,
}

COMPUTED_MACROS: Final = ("_Pragma", *_VALUES, *_QUERIES)
