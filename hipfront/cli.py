"""The `hipfront` command."""

import gc

import click

from . import __version__

COMPILE = "compile"
OWN_FLAGS = {"--help": "--help", "-help": "--help", "-h": "--help", "--version": "--version"}


class CompileByDefault(click.Group):
    """Arguments that do not start with a subcommand's name are a compile."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in self.commands:
            args = [OWN_FLAGS[word] for word in args if word in OWN_FLAGS] or [COMPILE, *args]
        return super().parse_args(ctx, args or [COMPILE])


class ClangArguments(click.Command):
    """Clang's flags follow no grammar that click knows, so they are left in `ctx.args` as they came."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.args = args
        return args


@click.group(cls=CompileByDefault, options_metavar="[FLAGS]", subcommand_metavar="FILE...")
@click.version_option(__version__, message="hipfront version %(version)s")
def main() -> None:
    """Compile HIP device code to the LLVM IR that Clang 23 emits, with Clang's flags.

    \b
    Examples:
      hipfront -target-cpu gfx942 -emit-llvm k.hip          write k.ll
      hipfront -target-cpu gfx1250 -emit-llvm -o - k.hip    print the IR
      hipfront --offload-arch=gfx1100 -S -emit-llvm k.hip   as Clang's HIP driver
      hipfront builtins wmma -target-cpu gfx1250            look builtins up

    \b
    Flags:
      -target-cpu CHIP       The chip, with the defaults of clang -cc1
      --offload-arch=CHIP    The chip, with the defaults of Clang's HIP driver
      -mwavefrontsize64      Waves of 64 lanes; also -target-feature +NAME
      -emit-llvm             Write unoptimised LLVM IR as text
      -E, -fsyntax-only      Only preprocess, or only check
      -o FILE                Where to write; - is standard output
      -I DIR, -include FILE  Search DIR for headers; read FILE first
      -D NAME=BODY, -U NAME  Define or undefine a macro
      -std=c++20             The language standard (default: gnu++17)
      --instantiate 'k<int>' Compile this instance of a kernel template
      -w, -Werror, -Wno-NAME Control warnings
      --llvm-version=22      Write IR that LLVM 22, and so llvmlite, accepts
      -ffast-math, -ffp-contract=fast|on|off

    docs/usage.md lists the rest.
    """


@main.command(COMPILE, cls=ClangArguments, hidden=True)
@click.pass_context
def compile_command(ctx: click.Context) -> None:
    from .command import run_command

    # Tracing the heap is wasted on a process that is about to end, as much during imports as at exit.
    gc.disable()
    succeeded = run_command(ctx.args)
    gc.freeze()
    ctx.exit(0 if succeeded else 1)


@main.command("builtins")
@click.argument("pattern", default="")
@click.option(
    "-target-cpu", "--offload-arch", "chip", metavar="CHIP", help="Only those that work on this chip."
)
@click.option("-mwavefrontsize64", "wide", is_flag=True, help="With waves of 64 lanes.")
@click.option("-target-feature", "features", metavar="+NAME", multiple=True, help="With this feature.")
@click.option("--json", "as_json", is_flag=True, help="Print every fact, as a JSON list.")
def builtins_command(pattern: str, chip: str | None, wide: bool, features: list[str], as_json: bool) -> None:
    """List builtins, or explain one.

    PATTERN is a name, with or without its prefix, a part of a name, or a glob.
    """
    from .api import read_target
    from .target import catalog

    flags = ["-mwavefrontsize64"] * wide + [word for name in features for word in ("-target-feature", name)]
    try:
        target = read_target(chip, flags)
        click.echo(catalog.listing(pattern, target, as_json))
    except ValueError as error:
        click.echo(f"hipfront: error: {error}", err=True)
        raise SystemExit(1) from None
