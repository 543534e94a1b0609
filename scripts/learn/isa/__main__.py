"""python -m scripts.learn.isa LLVM_MC [--cache FOLDER]"""

import argparse
import logging
import pickle
import re
import subprocess
from collections import defaultdict
from pathlib import Path

from hipfront.isa.table import TABLES
from scripts.learn.isa import names
from scripts.learn.isa.forms import ChipTable, learn_forms
from scripts.learn.isa.images import image_forms
from scripts.learn.isa.oracle import Oracle
from scripts.learn.isa.seeds import seeds
from scripts.learn.isa.writer import HEADING, table_text


def _generation(chip: str) -> int:
    return int(re.sub(r"gfx(\d+?)(-.*|\w\w)$", r"\1", chip))


def _chips(llvm_mc: Path) -> list[str]:
    listing = Oracle(llvm_mc, "help").run("", errors=subprocess.STDOUT).stdout.decode()
    chips = set(re.findall(r"^ +(gfx\S+) +- Select the", listing, re.MULTILINE))
    known = (chip for chip in chips if 9 <= _generation(chip) <= 12)
    return sorted(known, key=lambda chip: (_generation(chip), "generic" in chip, chip))


def _fingerprint(oracle: Oracle) -> object:
    """Chips that agree on this share a column of the table."""
    texts = [seed.text for seed in seeds(oracle, _generation(oracle.chip), fillings=3)]
    return (
        tuple(texts),
        tuple(oracle.assemble(texts)),
        frozenset(names.printed_names(oracle)),
        tuple(image_forms(oracle, _generation(oracle.chip))),
    )


def _learn_chip(oracle: Oracle, buffer_formats: list[str], cache: Path | None) -> ChipTable:
    kept = cache and cache / f"{oracle.chip}.pickle"
    if kept and kept.exists():
        table: ChipTable = pickle.loads(kept.read_bytes())
        return table
    table = ChipTable(oracle.chip, _generation(oracle.chip))
    learn_forms(oracle, table, buffer_formats)
    logging.info(
        "%s: %d forms of %d mnemonics", table.chip, sum(map(len, table.learnt.values())), len(table.learnt)
    )
    if kept:
        kept.write_bytes(pickle.dumps(table))
    return table


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.learn.isa", description="Rewrite the assembler's tables."
    )
    parser.add_argument("llvm_mc", type=Path, help="the path of LLVM 22's llvm-mc")
    parser.add_argument("chips", nargs="*", help="leave all other chips out of the tables, for a quick trial")
    parser.add_argument("--cache", type=Path, help="a folder that keeps each chip's forms for the next run")
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="show constants that we treat unlike LLVM"
    )
    arguments = parser.parse_args()
    if not arguments.llvm_mc.is_file():
        parser.error(f"there is no llvm-mc at {arguments.llvm_mc}")
    logging.basicConfig(format="%(message)s", level=logging.DEBUG if arguments.verbose else logging.INFO)
    oracles = [
        Oracle(arguments.llvm_mc.absolute(), chip) for chip in arguments.chips or _chips(arguments.llvm_mc)
    ]
    vocabulary = {name for oracle in oracles for name in names.printed_names(oracle)}

    twins: dict[object, list[Oracle]] = defaultdict(list)
    for oracle in oracles:
        twins[_fingerprint(oracle)].append(oracle)
    learnt = [
        (_learn_chip(group[0], names.buffer_formats(vocabulary), arguments.cache), group)
        for group in twins.values()
    ]
    for table, group in learnt:
        table.images = image_forms(group[0], table.generation)
    candidates = names.alias_candidates(table for table, _ in learnt)
    files: dict[str, list[ChipTable]] = defaultdict(list)
    rows = {}
    for table, group in learnt:
        names.learn_aliases(group[0], table, candidates)
        names.learn_names(group[0], table, vocabulary)
        file = "gfx125" if table.chip.startswith("gfx125") else f"gfx{table.generation}"
        for oracle in group:
            elf_flags = int.from_bytes(oracle.run("", "-filetype=obj").stdout[48:52], "little")
            rows[oracle] = f"{oracle.chip} {table.generation} {file} {len(files[file])} {elf_flags:x}\n"
        files[file].append(table)
    texts = {file: table_text(columns) for file, columns in files.items()}
    for name, text in (texts | {"chips": HEADING + "".join(rows[oracle] for oracle in oracles)}).items():
        Path(TABLES, f"{name}.txt").write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
