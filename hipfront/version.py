"""What `--version` prints."""

from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec

from hipfront import __version__


def version_line() -> str:
    spec = find_spec("hipfront.source.tokens")
    is_compiled = spec is not None and isinstance(spec.loader, ExtensionFileLoader)
    return f"hipfront version {__version__} ({'compiled with mypyc' if is_compiled else 'pure Python'})\n"
