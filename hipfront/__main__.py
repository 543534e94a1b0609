"""The `hipfront` command. Clang's and LLVM's flags follow no grammar that click knows, and importing it would
take longer than most compiles, so only the other commands go through it."""

import gc
import os
import sys

from hipfront.tools import TOOLS, run_tool

CLICK_COMMANDS = ("builtins", "test")
CLICK_FLAGS = {"--help": "--help", "-help": "--help", "-h": "--help", "--version": "--version"}
BACK_END_FLAGS = {"-S", "-c", "--genco", "--resource-usage"}
INTERRUPTED = 130


def run(words: list[str]) -> int:
    first = words[0] if words else ""
    if first in TOOLS:
        return run_tool(first, words[1:])
    flags = [CLICK_FLAGS[word] for word in words if word in CLICK_FLAGS]
    if first in CLICK_COMMANDS or flags:
        from hipfront.cli import commands

        try:
            commands(words if first in CLICK_COMMANDS else flags, prog_name="hipfront")
        except SystemExit as ending:  # click always ends so, and has flushed all that it printed
            return ending.code if isinstance(ending.code, int) else 0
    if BACK_END_FLAGS.intersection(words) and "-emit-llvm" not in words and "-j" not in words:
        from hipfront.backend import isolation

        isolation.prepare()  # only a head start: loading LLVM takes as long as importing the front end
    from hipfront.command import run_command

    return 0 if run_command(words) else 1


def main() -> None:
    # A process that is about to end gains nothing from tracing its heap, or from taking it apart.
    gc.disable()
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    except OSError as error:  # such as a full disk under click's output, or a working folder that is gone
        from hipfront.driver.output import complain

        complain(f"hipfront: error: {error.strerror or error}")
        status = 1
    os._exit(status)  # these commands write to descriptors, so no buffer is lost


if __name__ == "__main__":
    main()
