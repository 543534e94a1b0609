"""`hipfront run`: simulating a kernel on arrays from files."""

import ast
import re
import shlex
import sys
from collections.abc import Mapping
from typing import Any, Final

import click

from hipfront.driver.output import complain

_ZEROS: Final = re.compile(r"(\w+)\[(\d+(?:,\d+)*)\]")


def _value(word: str) -> Any:
    import numpy as np

    try:
        if word.endswith(".npy"):
            return np.array(np.load(word), order="C")
        if zeros := _ZEROS.fullmatch(word):
            return np.zeros([int(size) for size in zeros[2].split(",")], zeros[1])
        return ast.literal_eval(word)
    except OSError as error:
        raise ValueError(f"cannot read '{word}': {error.strerror}") from None
    except (EOFError, MemoryError, SyntaxError, TypeError, ValueError):
        raise ValueError(
            f"'{word}' is not a .npy file, zeros such as float32[4,8], or a Python literal"
        ) from None


def _sizes(context: click.Context, option: click.Parameter, text: str) -> list[int]:
    if not all(part.isdecimal() for part in text.split(",")):
        raise click.BadParameter(f"it takes {option.metavar}")
    return list(map(int, text.split(",")))


def _pairs(context: click.Context, option: click.Parameter, words: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in word for word in words):
        raise click.BadParameter(f"it takes {option.metavar}")
    return {name: value for name, _, value in (word.partition("=") for word in words)}


def _simulate(
    file: str,
    kernel: str,
    words: tuple[str, ...],
    chip: str | None,
    flags: str,
    variable_words: Mapping[str, str],
    saved: Mapping[str, str],
    printed: tuple[str, ...],
    **launch: Any,
) -> None:
    import numpy as np

    from hipfront.api import compile_file

    result = compile_file(file, chip, shlex.split(flags), instantiate=[kernel] if "<" in kernel else [])
    args, variables = list(map(_value, words)), {name: _value(word) for name, word in variable_words.items()}
    named = dict(variables)
    for candidate in result.kernels:
        if result.symbols.get(kernel, kernel) in (
            candidate.symbol,
            candidate.name,
            candidate.name.partition("<")[0],
        ):
            named.update(zip([argument.name for argument in candidate.arguments], args, strict=False))
    counts = result.simulate(kernel, args=args, variables=variables, **launch).counts
    for name in (*saved, *printed):
        if not isinstance(named.get(name), np.ndarray):
            raise ValueError(f"'{name}' is not a parameter or a variable that was given an array")
    for name, path in saved.items():
        np.save(path, named[name])
    for name in printed:
        click.echo(f"{name} = {np.array2string(named[name], threshold=sys.maxsize)}")
    for line in counts:
        click.echo(
            f"{line.file}:{line.line}: {line.shared_accesses} shared accesses, "
            f"{line.bank_conflicts} bank conflicts; {line.global_accesses} global accesses, "
            f"{line.cache_lines} cache lines for {line.least_cache_lines}"
        )


@click.command("run", context_settings={"ignore_unknown_options": True})  # such as a negative number
@click.argument("file")
@click.argument("kernel")
@click.argument("words", metavar="[ARGUMENT]...", nargs=-1)
@click.option("-target-cpu", "--offload-arch", "chip", metavar="CHIP", help="The chip to compile for.")
@click.option("--flags", default="", metavar="FLAGS", help="Other flags to compile with, as one word.")
@click.option("--grid", default="1", metavar="X[,Y[,Z]]", callback=_sizes, help="The blocks of the grid.")
@click.option("--block", required=True, metavar="X[,Y[,Z]]", callback=_sizes, help="The threads of a block.")
@click.option("--shared-bytes", default=0, help="The size of extern __shared__ memory.")
@click.option(
    "--variable",
    "variable_words",
    metavar="NAME=ARRAY",
    multiple=True,
    callback=_pairs,
    help="Set a device variable.",
)
@click.option(
    "--save", "saved", metavar="NAME=FILE", multiple=True, callback=_pairs, help="Write an array as .npy."
)
@click.option("--print", "printed", metavar="NAME", multiple=True, help="Print an array.")
@click.option("--check/--no-check", default=True, help="Look for races and other mistakes.")
@click.option("--count-accesses", is_flag=True, help="Count bank conflicts and cache lines by line.")
@click.option("--max-steps", default=1 << 28, help="How long a loop may go on.")
def simulate_command(**settings: Any) -> None:
    """Run a kernel on the CPU, and find its mistakes.

    Each ARGUMENT is a .npy file, zeros such as float32[4,8], or a Python literal. No file is changed, unless
    --save names it. NAME is a parameter's or a device variable's.
    """
    from hipfront.result import CompileError
    from hipfront.simulate.outcomes import KernelFault

    try:
        _simulate(**settings)
    except (CompileError, KernelFault) as error:
        complain(str(error))
    except (TypeError, ValueError, ModuleNotFoundError) as error:
        complain(f"hipfront: error: {error}")
    else:
        return
    click.get_current_context().exit(1)


def main(words: list[str]) -> int:
    try:
        return int(simulate_command.main(words, "hipfront run", standalone_mode=False) or 0)
    except click.ClickException as error:
        complain(f"hipfront: error: {error.format_message()}")
        return 1
