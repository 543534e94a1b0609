"""python -m scripts.learn CLANG [--skip PART]"""

import argparse
import logging
from pathlib import Path

from hipfront.target.builtins import TABLES, all_builtins
from hipfront.target.chips import CHIP_TABLE, all_chips
from hipfront.target.macros import MACRO_TABLE
from scripts.learn.builtins import learn_builtins
from scripts.learn.chips import learn_chips
from scripts.learn.clang import Clang
from scripts.learn.macros import learn_macros

STEPS = ("chips", "macros", "builtins", "back-end")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.learn", description="Rewrite hipfront's tables from what a Clang says."
    )
    parser.add_argument("clang", type=Path, help="the path of the Clang binary")
    parser.add_argument("--skip", action="append", default=[], choices=STEPS, help="keep this part as it is")
    parser.add_argument("-v", "--verbose", action="store_true", help="show why the back end fails")
    arguments = parser.parse_args()
    if not arguments.clang.is_file():
        parser.error(f"there is no Clang at {arguments.clang}")
    logging.basicConfig(format="%(message)s", level=logging.DEBUG if arguments.verbose else logging.INFO)
    clang = Clang(arguments.clang.absolute())

    # chips.txt is read once and remembered, so it is written before anything asks for a chip.
    if "chips" not in arguments.skip:
        _write(Path(CHIP_TABLE), learn_chips(clang))
    if "macros" not in arguments.skip:
        _write(Path(MACRO_TABLE), learn_macros(clang, [chip.name for chip in all_chips()]))
    if "builtins" not in arguments.skip:
        old = {builtin.name: builtin for builtin in all_builtins()}
        for family, text in learn_builtins(clang, old, back_end="back-end" not in arguments.skip).items():
            _write(Path(TABLES, "amdgcn", f"{family}.txt"), text)


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="ascii", newline="\n")
    logging.info("wrote %s", path)


if __name__ == "__main__":
    main()
