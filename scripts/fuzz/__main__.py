"""python -m scripts.fuzz mutants|kernels|csmith|inlining|contexts [OPTIONS]"""

import argparse
import resource
from pathlib import Path

from scripts.fuzz import csmith, differential, inlining, kernels, mutants
from scripts.fuzz.contexts.search import search
from scripts.fuzz.findings import Findings
from scripts.fuzz.oracle import Oracle
from scripts.fuzz.seeds import read_seeds

MEMORY = 2 << 30
GENERATORS = {"kernels": kernels.generate, "csmith": csmith.generate, "inlining": inlining.generate}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.fuzz", description="Exits with 1 on any fault.")
    parser.add_argument("inputs", choices=["mutants", "contexts", *GENERATORS])
    parser.add_argument("--first", type=int, default=0, help="the number of the first input, which seeds it")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--clang", type=Path, help="Clang 23, to judge what hipfront accepts")
    parser.add_argument("--canonical-ir", type=Path, help="the conformance suite's file, to compare IR")
    parser.add_argument("--seeds", type=Path, nargs="+", default=[], help="what to mutate (default: tests/)")
    parser.add_argument("--keep", type=Path, help="a folder for the shortest input with each kind of fault")
    parser.add_argument("--keep-refusals", action="store_true", help="contexts: keep each refusal too")
    arguments = parser.parse_args()
    if arguments.inputs != "mutants" and not (arguments.clang and arguments.canonical_ir):
        parser.error(f"{arguments.inputs} needs --clang and --canonical-ir")

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    numbers = range(arguments.first, arguments.first + arguments.count)
    findings = Findings(arguments.keep)
    oracle = Oracle(arguments.clang, arguments.canonical_ir) if arguments.clang else None
    try:
        if oracle and arguments.inputs == "contexts":
            search(numbers, findings, oracle, arguments.keep_refusals)
        elif oracle and arguments.inputs in GENERATORS:
            differential.compare(GENERATORS[arguments.inputs], numbers, findings, oracle)
        else:
            mutants.fuzz(read_seeds(arguments.seeds), numbers, findings, oracle)
    finally:
        print(findings.summary())
    raise SystemExit(bool(findings.kinds))


if __name__ == "__main__":
    main()
