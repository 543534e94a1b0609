"""The command line: one click group, whose default command compiles.

Clang's and LLVM's flags follow no grammar that click knows, so those commands pass their words on untouched,
to readers that have a table of flags. Each command imports what it needs when it runs.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

import click

from hipfront.driver.output import complain
from hipfront.interrupts import INTERRUPTED
from hipfront.tools import TOOLS, compile_ir, run_kernel, run_tool

DEFAULT_COMMAND: Final = "compile"
TEST_COMMAND: Final = "test"


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*self.commands, TEST_COMMAND])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name == TEST_COMMAND:
            from hipfront.testing.command import test_command

            return test_command
        return self.commands.get(cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_named = bool(args) and args[0] in self.list_commands(ctx)
        return super().parse_args(ctx, args if is_named else [DEFAULT_COMMAND, *args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:  # such as a full disk, or a working folder that is gone
            complain(f"hipfront: error: {error.strerror or error}")
            ctx.exit(1)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from hipfront.driver.flags import HONOURED

        self.format_commands(ctx, formatter)
        for topic, flags in HONOURED.items():
            with formatter.section(topic):
                formatter.write_dl([(flag.usage, flag.help) for flag in flags if flag.help])


class PassThrough(click.Command):
    """A command that reads its own words, and gives the exit status."""

    def __init__(self, name: str, summary: str, run: Callable[[list[str]], int]) -> None:
        super().__init__(name, short_help=summary, add_help_option=False)
        self.run = run

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.args = args
        return args

    def invoke(self, ctx: click.Context) -> None:
        ctx.exit(self.run(ctx.args))


@click.group(
    cls=Commands, add_help_option=False, options_metavar="[COMMAND]", subcommand_metavar="[FLAGS] FILE..."
)
def commands() -> None:
    """Compile HIP device code for AMD and NVIDIA GPUs, with Clang's flags.

    \b
    Examples:
      hipfront -target-cpu gfx942 -emit-llvm k.hip          write k.ll
      hipfront -target-cpu gfx1250 -emit-llvm -o - k.hip    print Clang 23's IR
      hipfront --offload-arch=gfx942 --genco k.hip -o k.co  make a code object
      hipfront --offload-arch=sm_90a -O3 -S k.hip -o k.ptx  make PTX
      hipfront --offload-arch=gfx942 --resource-usage k.hip count registers

    The flags below are those of compiling. Each other command has its own --help.
    """


def compile_command(words: list[str]) -> int:
    from hipfront.command import run_command

    return 0 if run_command(words, compile_ir, help=click.get_current_context().find_root().get_help) else 1


commands.add_command(
    PassThrough(DEFAULT_COMMAND, "Compile HIP source. This is the default.", compile_command)
)
commands.add_command(PassThrough("run", "Run a kernel on the CPU, and find its mistakes.", run_kernel))
for _name, _summary in TOOLS.items():
    commands.add_command(PassThrough(_name, _summary, partial(run_tool, _name)))


@commands.command("builtins")
@click.argument("pattern", default="")
@click.option(
    "-target-cpu", "--offload-arch", "chip", metavar="CHIP", help="Only those that work on this chip."
)
@click.option("-mwavefrontsize64", "wide", is_flag=True, help="With waves of 64 lanes.")
@click.option("-target-feature", "features", metavar="+NAME", multiple=True, help="With this feature.")
@click.option("--json", "as_json", is_flag=True, help="Print every fact, as a JSON list.")
@click.option("--simulated", is_flag=True, help="Only the names of those that can be simulated.")
@click.option("--layout", is_flag=True, help="Draw which lane and register hold each element of a matrix.")
def builtins_command(
    pattern: str,
    chip: str | None,
    wide: bool,
    features: list[str],
    as_json: bool,
    simulated: bool,
    layout: bool,
) -> None:
    """List builtins, or explain one.

    PATTERN is a name, with or without its prefix, a part of a name, or a glob.
    """
    from hipfront.api import read_target
    from hipfront.simulate.coverage import can_simulate
    from hipfront.target import catalog

    if layout and as_json:
        raise click.UsageError("--layout and --json cannot be used together")
    if simulated and (layout or as_json):
        raise click.UsageError("--simulated cannot be used with --layout or --json")
    flags = [word for name in features for word in ("-target-feature", name)]
    if wide:
        flags.append("-mwavefrontsize64")
    try:
        target = read_target(chip, flags)
        if simulated:
            click.echo(catalog.simulated_listing(pattern, target, can_simulate))
        elif layout:
            click.echo(catalog.layout_listing(pattern, target))
        else:
            click.echo(catalog.listing(pattern, target, as_json, can_simulate))
    except ValueError as error:
        click.echo(f"hipfront: error: {error}", err=True)
        raise SystemExit(1) from None
