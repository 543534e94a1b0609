"""The help, and the subcommands whose options are our own."""

import click

from hipfront import __version__


class Commands(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name == "test":
            from hipfront.testing.command import test_command

            return test_command
        return super().get_command(ctx, cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """The help text lists them, with those that click does not run."""


@click.group(cls=Commands, options_metavar="[FLAGS]", subcommand_metavar="FILE...")
@click.version_option(__version__, message="hipfront version %(version)s")
def commands() -> None:
    """Compile HIP device code for AMD and NVIDIA GPUs, with Clang's flags.

    \b
    Examples:
      hipfront -target-cpu gfx942 -emit-llvm k.hip          write k.ll
      hipfront -target-cpu gfx1250 -emit-llvm -o - k.hip    print Clang 23's IR
      hipfront --offload-arch=gfx942 --genco k.hip -o k.co  make a code object
      hipfront --offload-arch=sm_90a -O3 -S k.hip -o k.ptx  make PTX
      hipfront --offload-arch=gfx942 --resource-usage k.hip count registers

    \b
    Flags:
      -target-cpu CHIP       The chip, with the defaults of clang -cc1
      --offload-arch=CHIP    The chip, with the defaults of Clang's HIP driver
      -mwavefrontsize64      Waves of 64 lanes; also -target-feature +NAME
      -emit-llvm, -S, -c     Write LLVM IR, assembly or a code object
      -E, -fsyntax-only      Only preprocess, or only check
      -O0 to -O3, -Os        How much to optimise (default: -O0)
      -o FILE                Where to write; - is standard output
      -I DIR, -include FILE  Search DIR for headers; read FILE first
      -D NAME=BODY, -U NAME  Define or undefine a macro
      -std=c++20             The language standard (default: gnu++17)
      --instantiate 'k<int>' Compile this instance of a kernel template
      --rocm-path=DIR        Where AMD's device libraries are
      -w, -Werror, -Wno-NAME Control warnings
      -j [N]                 Compile several files or chips at once
      -ffast-math, -ffp-contract=fast|on|off

    \b
    Commands, each with its own --help:
      builtins               List builtins, or explain one
      test                   Run tests that have RUN and CHECK lines
      llc, opt               Assemble or optimise LLVM IR
      mlir-translate         Translate MLIR's NVVM operations to LLVM IR

    docs/usage.md lists the rest.
    """


@commands.command("builtins")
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
    from hipfront.api import read_target
    from hipfront.target import catalog

    flags = ["-mwavefrontsize64"] * wide + [word for name in features for word in ("-target-feature", name)]
    try:
        target = read_target(chip, flags)
        click.echo(catalog.listing(pattern, target, as_json))
    except ValueError as error:
        click.echo(f"hipfront: error: {error}", err=True)
        raise SystemExit(1) from None
