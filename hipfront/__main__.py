"""The `hipfront` program."""

import gc
import os
import sys

from hipfront.interrupts import INTERRUPTED


def run(words: list[str]) -> int:
    """Carries out a command line, and gives its exit status."""
    from hipfront.cli import commands  # here, so that Ctrl-C during the import ends quietly too

    try:
        commands.main(words, prog_name="hipfront")
    except SystemExit as ending:  # click always ends so, and has flushed all that it printed
        return ending.code if isinstance(ending.code, int) else 0


def main() -> None:
    # A process that is about to end gains nothing from tracing its heap, or from taking it apart.
    gc.disable()
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    os._exit(status)  # the commands write to descriptors, so no buffer is lost


if __name__ == "__main__":
    main()
