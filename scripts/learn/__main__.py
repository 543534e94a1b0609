"""python -m scripts.learn CLANG [--skip PART]"""

import argparse
import logging
from pathlib import Path

from hipfront.lex.host_headers import MACRO_NAME_TABLE
from hipfront.target.builtins import TABLES, all_builtins
from hipfront.target.chips import table_path
from hipfront.target.macros import MACRO_TABLE, PLATFORM_TABLE
from hipfront.target.queries import QUERY_TABLE
from hipfront.target.system_macros import HEADER_LIST, SYSTEM_MACRO_TABLE
from hipfront.target.vendors import VENDORS
from scripts.learn.builtins import learn_builtins
from scripts.learn.chips import learn_chips
from scripts.learn.clang import Clang
from scripts.learn.macro_names import learn_macro_names
from scripts.learn.macros import learn_macros, learn_platform_macros
from scripts.learn.queries import learn_queries
from scripts.learn.system_macros import learn_system_headers, learn_system_macros

STEPS = ("chips", "macros", "queries", "builtins", "back-end", *(vendor.name for vendor in VENDORS))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.learn", description="Rewrite hipfront's tables from what a Clang says."
    )
    parser.add_argument("clang", type=Path, help="the path of the Clang binary")
    parser.add_argument("--skip", action="append", default=[], choices=STEPS, help="keep this part as it is")
    parser.add_argument("-v", "--verbose", action="store_true", help="show why the back end fails")
    parser.add_argument(
        "--rocm", type=Path, help="a ROCm root with HIP's headers, to learn the system's macros"
    )
    arguments = parser.parse_args()
    if not arguments.clang.is_file():
        parser.error(f"there is no Clang at {arguments.clang}")
    logging.basicConfig(format="%(message)s", level=logging.DEBUG if arguments.verbose else logging.INFO)
    clang = Clang(arguments.clang.absolute())

    # A table of chips is read once and remembered, so it is written before anything asks for a chip.
    if "chips" not in arguments.skip:
        for vendor in VENDORS:
            _write(Path(table_path(vendor)), learn_chips(clang, vendor))
    if "macros" not in arguments.skip:
        _write(Path(MACRO_TABLE), learn_macros(clang))
        _write(Path(PLATFORM_TABLE), learn_platform_macros(clang))
    if "queries" not in arguments.skip:
        _write(Path(QUERY_TABLE), learn_queries(clang))
    if arguments.rocm:
        _write(Path(SYSTEM_MACRO_TABLE), learn_system_macros(clang, arguments.rocm.absolute()))
        _write(Path(HEADER_LIST), learn_system_headers(clang, arguments.rocm.absolute()))
        _write(Path(MACRO_NAME_TABLE), learn_macro_names())
    if "builtins" not in arguments.skip:
        old = {builtin.name: builtin for builtin in all_builtins()}
        for vendor in (vendor for vendor in VENDORS if vendor.name not in arguments.skip):
            texts = learn_builtins(Clang(clang.path, vendor=vendor), old, "back-end" not in arguments.skip)
            for family, text in texts.items():
                _write(Path(TABLES, vendor.name, f"{family}.txt"), text)


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="ascii", newline="\n")
    logging.info("wrote %s", path)


if __name__ == "__main__":
    main()
