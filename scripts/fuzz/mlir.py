"""python -m scripts.fuzz.mlir: mutates tests/mlir/, and looks for crashes, hangs and invalid IR."""

import argparse
import difflib
import re
import signal
import subprocess
from pathlib import Path
from random import Random

from hipfront.source.tokens import SourceFile
from hipfront.tools.errors import any_error
from hipfront.tools.mlir.dialects import DEFINITIONS
from hipfront.tools.mlir_translate import translate_file
from scripts.fuzz.faults import CPU_SECONDS, Fault, OutOfTime, crash, general, give_up, verify
from scripts.fuzz.findings import Findings
from scripts.fuzz.mutation import Mutator

CASES = Path(__file__).parents[2] / "tests" / "mlir"
WORDS = ["i1", "i128", "bf16", "index", "!llvm.void", "vector<1xi1>", "vector<2x!llvm.ptr>", "tensor<0xi8>"]
_WHOLE_TOKEN = re.compile(r"[%^@#!]?[\w.]+")


def read_seeds() -> list[str]:
    """Single functions too, so that a change meets few others."""
    parts = [part for path in sorted(CASES.glob("*.mlir")) for part in path.read_text().split("// -----")]
    parts = [re.sub(r" *// .*\n", "", part) for part in parts]
    return parts + [one for part in parts for one in part.split("\n\n") if one.startswith("llvm.func")]


def swap_token(text: str, tokens: list[str], random: Random) -> str:
    """The mutator knows nothing of MLIR's sigils and dots. This keeps the syntax, to reach the verifier."""
    old = random.choice(list(_WHOLE_TOKEN.finditer(text)))
    alike = [token for token in random.sample(tokens, 60) if re.match(_kind(old[0]), token)] or tokens
    if random.random() < 0.3:
        return re.sub(rf"(?<![\w.]){re.escape(old[0])}(?![\w.])", alike[0], text)
    return text[: old.start()] + alike[0] + text[old.end() :]


def _kind(token: str) -> str:
    kinds = (r"[if]\d", r"\d", r"llvm\.", r"nvvm\.", r"[a-z]")
    return next((kind for kind in kinds if re.match(kind, token)), re.escape(token[0]))


def compare(text: str, ir: str, translator: Path, findings: Findings) -> Fault | None:
    done = subprocess.run(
        [translator, "--mlir-to-llvmir"], input=text.encode(errors="surrogateescape"), capture_output=True
    )
    if (
        done.returncode
    ):  # it lacks two of the operations, and is stricter about locations and attributes' types
        return None
    findings.totals["compared with MLIR"] += 1
    theirs, ours = _essence(done.stdout.decode()), _essence(ir)
    differences = "\n".join(difflib.unified_diff(theirs, ours, "MLIR", "hipfront", n=0))
    return Fault(f"differs: {general(differences.split('@@')[2])[:30]}", differences) if differences else None


def _essence(ir: str) -> list[str]:
    """Intrinsics may be declared in another order, which also renumbers the attribute groups."""
    lines = filter(None, re.sub(r" #\d+|;.*", "", ir).splitlines())
    return sorted(lines, key=lambda line: line if line.startswith(("declare", "attributes")) else "")


def examine(text: str, findings: Findings, translator: Path | None) -> Fault | None:
    file = SourceFile("input.mlir", text)
    ir, problems = translate_file(file, splits=False, verifies=False)
    for problem in problems:
        if problem.diagnostic(file).file is None:
            return Fault("an error has no place", problem.message)
    findings.totals["refused" if any_error(problems) else "translated"] += 1
    if any_error(problems):
        return None
    return verify(ir) or (compare(text, ir, translator, findings) if translator else None)


def fuzz(numbers: range, findings: Findings, translator: Path | None = None) -> None:
    seeds = read_seeds()
    mutator = Mutator(seeds, [*WORDS, *DEFINITIONS])
    tokens = [token for text in (*seeds, *DEFINITIONS) for token in _WHOLE_TOKEN.findall(text)]
    previous = signal.signal(signal.SIGVTALRM, give_up)
    try:
        for number in numbers:
            random = Random(number)
            text = random.choices(seeds, [len(seed) ** 0.5 for seed in seeds])[0]
            if number % 2:
                text = swap_token(text, tokens, random)
            else:
                text = mutator.mutate(text, random).decode(errors="surrogateescape")
            signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
            try:
                fault = examine(text, findings, translator)
            except (Exception, OutOfTime) as error:
                fault = crash(error)
            if fault:
                findings.add(fault, number, text, [])
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.fuzz.mlir", description="Exits with 1 on any fault."
    )
    parser.add_argument("--first", type=int, default=0, help="the number of the first input, which seeds it")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--mlir-translate", type=Path, help="MLIR 22's, to judge what hipfront accepts")
    parser.add_argument("--keep", type=Path, help="a folder for the shortest input with each kind of fault")
    arguments = parser.parse_args()
    findings = Findings(arguments.keep)
    fuzz(range(arguments.first, arguments.first + arguments.count), findings, arguments.mlir_translate)
    print(findings.summary())
    raise SystemExit(bool(findings.kinds))


if __name__ == "__main__":
    main()
