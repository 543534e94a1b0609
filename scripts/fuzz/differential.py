"""Generated programs, whose IR must be Clang's."""

from collections.abc import Callable, Iterable
from random import Random

from scripts.fuzz.faults import Fault, attempt, general
from scripts.fuzz.findings import Findings
from scripts.fuzz.oracle import Oracle

TARGETS = [
    "-target-cpu gfx942",
    "-target-cpu gfx1100 -std=c++20",
    "-triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda",
]
LEVELS = ["", "-O3 -disable-llvm-passes"]


def compare(
    generate: Callable[[Random], str], numbers: Iterable[int], findings: Findings, oracle: Oracle
) -> None:
    for number in numbers:
        random = Random(number)
        source, flags = generate(random), f"{random.choice(TARGETS)} {random.choice(LEVELS)}".split()
        fault, is_valid = check(source, flags, oracle)
        findings.totals["programs"] += 1
        findings.totals["that Clang accepts"] += is_valid
        if fault:
            findings.add(fault, number, source, flags)


def check(source: str, flags: list[str], oracle: Oracle) -> tuple[Fault | None, bool]:
    """Also says whether Clang accepts the program."""
    (ir, fault, refusal), answer = attempt(source, flags), oracle.compile(source, flags)
    if ir:
        fault = oracle.judge(source, flags, ir, answer)
    elif answer.ok and not fault:
        fault = Fault(f"refused: {general(refusal.partition('error: ')[2])}", refusal)
    return fault, answer.ok
