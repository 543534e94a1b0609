"""Assemble random instructions, valid and not, with hipfront and with llvm-mc, and compare.

    python -m scripts.compare_assembler LLVM_MC [CHIP...] [--seed N] [--count N]

The instructions are LLVM's own examples with random bits flipped, and then with operands, modifiers and
suffixes changed in the text. Each is `right`, `wrong` (other bytes), `refused` (only LLVM takes it) or
`lenient` (only we do).
"""

import argparse
import random
import re
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from typing import Final

from hipfront.isa import parser
from hipfront.isa.encoder import encode
from hipfront.isa.errors import AssemblyError
from hipfront.isa.syntax import MachineInstruction, Special
from hipfront.isa.table import LearntInstructionSet, chips, table_of
from scripts.learn.isa.oracle import Oracle
from scripts.learn.isa.seeds import seeds

_OPERANDS: Final = [
    *(special for special in Special if special is not Special.OFF),
    *(
        "0",
        "1",
        "-1",
        "64",
        "65",
        "-17",
        "0xffff",
        "0x3c00",
        "0x3f80",
        "0x3f800000",
        "0xfffffff0",
        "0x12345678",
    ),
    *(
        "1.0",
        "-0.5",
        "3.25",
        "0.1",
        "0.15915494",
        "1e6",
        "neg(2.0)",
        "|-4.0|",
        "-|0.3|",
        "0x100000000",
        "lit(1)",
        "lit64(0x1234)",
    ),
    *(
        "s1",
        "s[2:3]",
        "s[5:6]",
        "s[4:7]",
        "s104",
        "ttmp3",
        "ttmp[4:5]",
        "v7",
        "v200",
        "v[3:4]",
        "v[8:11]",
        "a5",
        "a[2:3]",
    ),
    *("-v3", "|v3|", "-|s3|", "sext(v3)", "v9.h", "v130.l"),
]


def _mutated(line: str, rng: random.Random) -> str:
    if rng.random() < 0.3:
        line = re.sub(r"^(\w+?)(_e32|_e64|_dpp|_sdwa)+ ", r"\1 ", line)
    words = line.split(" ")
    if len(words) > 1 and rng.random() < 0.5:
        index = rng.randrange(1, len(words))
        is_modifier = re.match(r"\w+:", words[index]) or words[index] in parser.FLAGS
        words[index] = (
            "" if is_modifier else rng.choice(_OPERANDS) + ("," if words[index].endswith(",") else "")
        )
    return " ".join(words)


def _lines(oracle: Oracle, generation: int, rng: random.Random, count: int) -> list[str]:
    texts = {seed.text.split()[0] + str(rng.randrange(3)): seed.text for seed in seeds(oracle, generation)}
    addresses = ("v4", "v[4:5]", "v[4:7]", "[v4, v6]", "[v4, v6, v9]", "[v4, v6, v9, v2]")
    for name, address, rest in product(table_of(oracle.chip).mnemonics(), addresses, ("", ", s[16:19]")):
        if name.startswith("image_"):
            texts[name + address + rest] = f"{name} v0, {address}, s[8:15]{rest} dmask:1" + (
                " dim:2D" if generation > 9 else ""
            )
    codes = [code for code in oracle.assemble(list(texts.values())) if code]
    flipped = []
    for code in rng.choices(codes, k=count):
        bits = int.from_bytes(code + rng.randbytes(8), "little")
        for _ in range(rng.randrange(1, 9)):
            bits ^= 1 << rng.randrange(8 * len(code))
        flipped.append(bits.to_bytes(len(code) + 8, "little"))
    valid = (line for line in oracle.disassemble(flipped) if line and "/*" not in line)
    return sorted({_mutated(line, rng) for line in valid if not line.startswith("exp")})


def _ours(line: str, table: LearntInstructionSet, wave_size: int) -> bytes | str:
    try:
        ((_, instruction),) = parser.parse(line)
        assert isinstance(instruction, MachineInstruction)
        return encode(instruction, table, wave_size).code
    except AssemblyError as error:
        return error.message


def main() -> int:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    arguments.add_argument("llvm_mc", type=Path)
    arguments.add_argument("chips", nargs="*", default=list(chips()))
    arguments.add_argument("--seed", type=int, default=0)
    arguments.add_argument("--count", type=int, default=20_000, help="of words to disassemble for each chip")
    arguments.add_argument("--wave64", action="store_true")
    arguments.add_argument(
        "--show", type=int, default=5, help="how many of each verdict to print for each chip"
    )
    options = arguments.parse_args()
    totals: Counter[str] = Counter()
    for chip in options.chips:
        table, rng = table_of(chip), random.Random(f"{chip} {options.seed}")
        wave_size = 64 if options.wave64 or table.generation == 9 else 32
        oracle = Oracle(options.llvm_mc, chip, f"+wavefrontsize{wave_size}")
        lines = _lines(oracle, table.generation, rng, options.count)
        rng.shuffle(lines)
        counts: Counter[str] = Counter()
        for line, theirs in zip(lines, oracle.assemble(lines), strict=True):
            ours = _ours(line, table, wave_size)
            if isinstance(ours, str):
                verdict, detail = "refused" if theirs else "right", ours
            else:
                verdict = "right" if ours == theirs else "wrong" if theirs else "lenient"
                detail = f"{ours.hex(' ', -4)}, not {theirs.hex(' ', -4)}" if theirs else ""
            counts[verdict] += 1
            if verdict != "right" and counts[verdict] <= options.show:
                print(f"{verdict} {chip}: {line} ; {detail}")
        print(chip, dict(counts))
        totals += counts
    print("in all", dict(totals))
    return 1 if totals["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
