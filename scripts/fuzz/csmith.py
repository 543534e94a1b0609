"""Csmith's programs as device code."""

import re
import subprocess
import tempfile
from random import Random

SMALL = """--lang-cpp --nomain --no-checksum --no-safe-math --concise --max-funcs 2 --max-block-size 3
--max-block-depth 2 --max-expr-complexity 4 --max-array-dim 2 --max-array-len-per-dim 3"""
MACROS = "#define NULL nullptr\n#define memcpy __builtin_memcpy\n"
WIDTHS = {8: "char", 16: "short", 32: "int", 64: "long"}
PRELUDE = "".join(
    f"typedef signed {type} int{bits}_t; typedef unsigned {type} uint{bits}_t;\n"
    for bits, type in WIDTHS.items()
)


def generate(random: Random) -> str:
    command = ["csmith", "--seed", str(random.randrange(1 << 31)), *SMALL.split()]
    with tempfile.TemporaryDirectory() as folder:  # Csmith leaves a file where it runs
        text = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    text = re.sub(r"^static ", "static __device__ ", text.replace('#include "csmith.h"', ""), flags=re.M)
    silence = '#pragma clang diagnostic ignored "-Wc++11-narrowing"\n'
    return f"{silence}{MACROS}{PRELUDE}{text}\n__global__ void run() {{ func_1(); }}\n"
