"""Reading arguments against the table of flags, for the command line and the Python API alike."""

from collections.abc import Iterable, Iterator
from typing import Final

from hipfront.driver.effects import (
    BadValueError,
    RefusedError,
    add_hiprtc_arch,
    add_offload_archs,
    set_triple,
)
from hipfront.driver.flags import BARE, EITHER, FLAGS, JOINED, SEPARATE
from hipfront.driver.request import Request, UnsupportedFlagError, UsageError
from hipfront.interrupts import reraise_if_foreign
from hipfront.options import Options, VisibilityMode

# Longest first, so that -Wl,x is not the warning flag "l,x".
PREFIXES: Final = sorted(
    (name for name in FLAGS if FLAGS[name].style in (JOINED, EITHER)), key=len, reverse=True
)
PASS_THROUGH: Final = ("-Xclang", "-Xarch_device")
RESPONSE_FILE_DEPTH: Final = 16

Argument = tuple[str, str, str]  # the flag's name in the table or "" for an input, its value, and as written


def read_arguments(words: Iterable[str]) -> Request:
    arguments = list(split_arguments(join_counts(unwrap(expand_response_files(words)))))
    arguments += split_arguments(preprocessor_words(arguments))
    request = Request(default_options({name for name, _, _ in arguments if name}))
    for name, value, written in arguments:
        if name:
            apply_flag(request, name, value, written)
        else:
            request.inputs.append(value)
    return request


def preprocessor_words(arguments: list[Argument]) -> Iterator[str]:
    """What -Wp, and -Xpreprocessor hand on. Clang reads it after the other flags."""
    words = []
    for name, value, _ in arguments:
        if name == "-Xpreprocessor":
            words.append(value)
        elif name == "-Wp,":
            first, *rest = value.split(",")
            words += [first, "-MF", *rest] if first in ("-MD", "-MMD") and rest else [first, *rest]
    return filter(None, words)


def default_options(flags: set[str]) -> Options:
    """The flags that name the chip and the triple choose whose defaults the others start from."""
    effects = {FLAGS[name].effect for name in flags}
    if "-cc1" in flags:
        return Options()
    if not effects & {add_offload_archs, add_hiprtc_arch}:
        return Options(driver_macros=set_triple not in effects)
    options = Options(
        driver_defaults=True,
        driver_macros=True,
        visibility=VisibilityMode.HIDDEN,
        visibility_of_externs=True,
        unwind_tables=True,
        pic_level=2,
    )
    return (
        options._replace(as_hiprtc=True, standard=14, gnu_extensions=False)
        if add_hiprtc_arch in effects
        else options
    )


def expand_response_files(words: Iterable[str], depth: int = 0) -> Iterator[str]:
    for word in words:
        if "\0" in word:
            raise UsageError(f"the argument {word!r} holds a null character")
        if not word.startswith("@"):
            yield word
        elif depth == RESPONSE_FILE_DEPTH:
            raise UsageError(f"response file '{word[1:]}' includes itself, or is nested too deeply")
        else:
            yield from expand_response_files(read_response_file(word[1:]), depth + 1)


def read_response_file(path: str) -> list[str]:
    from hipfront.words import split_words

    try:
        with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
            return split_words(file.read())
    except (OSError, ValueError) as error:
        reraise_if_foreign(error)
        reason = error.strerror if isinstance(error, OSError) else error
        raise UsageError(f"cannot read response file '{path}': {reason}") from None


def unwrap(words: Iterator[str]) -> Iterator[str]:
    """One table serves the driver and -cc1, so -Xclang only has to step aside."""
    for word in words:
        yield value_after(word, words) if word in PASS_THROUGH else word.removeprefix("-Xclang=")


def join_counts(words: Iterator[str]) -> Iterator[str]:
    """As in make, the number after -j is optional."""
    joined: list[str] = []
    for word in words:
        joined.append(joined.pop() + word if joined[-1:] == ["-j"] and word.isdigit() else word)
    return iter(joined)


def value_after(flag: str, words: Iterator[str]) -> str:
    value = next(words, None)
    if value is None:
        raise UsageError(f"argument to '{flag}' is missing (expected 1 value)")
    return value


def split_arguments(words: Iterator[str]) -> Iterator[Argument]:
    for word in words:
        if word == "--":
            yield from (("", path, path) for path in words)
        elif word == "-" or not word.startswith("-"):
            yield "", word, word
        elif word not in FLAGS:
            name = joined_flag(word)
            yield name, word.removeprefix(name), word
        elif FLAGS[word].style in (SEPARATE, EITHER):
            value = value_after(word, words)
            yield word, value, f"{word} {value}"
        else:
            yield word, word if FLAGS[word].style == BARE else "", word


def joined_flag(word: str) -> str:
    name = next((prefix for prefix in PREFIXES if word.startswith(prefix)), None)
    # Clang reads -offload-arch=gfx942 as "-o ffload-arch=gfx942", which nobody means.
    if name is None or (name in ("-o", "-l") and "-" + word.partition("=")[0] + "=" in FLAGS):
        raise UsageError(f"unknown argument '{word}'{suggestion(word)}")
    return name


def suggestion(word: str) -> str:
    from hipfront.source.spelling import nearest

    stem, equals, value = word.partition("=")
    name = nearest(stem + equals, FLAGS) or nearest(stem, FLAGS)
    if name is None:
        return ""
    gap = " " if FLAGS[name].style in (SEPARATE, EITHER) else ""
    return f"; did you mean '{name + gap + value if value and FLAGS[name].style != BARE else name}'?"


def apply_flag(request: Request, name: str, value: str, written: str) -> None:
    try:
        FLAGS[name].effect(request, value)
    except BadValueError as expected:
        raise UsageError(f"invalid value '{value}' in '{written}'; expected {expected}") from None
    except RefusedError as refusal:
        hint = str(refusal) and f": {refusal}"
        raise UnsupportedFlagError(f"'{written}' is not supported{hint}") from None
