"""Compare the verdicts of our FileCheck with LLVM's, on generated checks and on mutations of real tests."""

import random
import re
import shlex
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

from hipfront.testing.filecheck.command import file_check

WORDS = [
    "a",
    "b",
    "ab",
    "abc",
    "%x",
    "%y",
    "r1",
    "r2",
    "1",
    "2",
    "10",
    "0x1f",
    "-3",
    "007",
    "A",
    "[a]",
    "é",
    ",",
]
GAPS = [" ", " ", " ", " ", "", "  ", "\t", " = "]
SUFFIXES = (
    [""] * 8 + ["-NEXT"] * 3 + ["-DAG"] * 5 + ["-NOT"] * 2 + ["-SAME", "-LABEL", "-COUNT-2", "{LITERAL}"]
)
ODD_SUFFIXES = [
    *("-EMPTY", "-COUNT-0", "-COUNT-x", "-COUNT-1", "_NEXT", "-DAG-NOT", "-NEXT{LITERAL}", "{ LITERAL }"),
    *("{OTHER}", "-next", " ", "-", "-NOT{LITERAL}", "S", "_COUNT-2", "-COUNT-2{X}", "-COUNT-02"),
]
ATOMS = [
    *("a", "b", "ab", ".", ".", "%", "r", " ", "[a-c]", "[^ ]", "[0-9]", "[[:alnum:]]", "[[:space:]]"),
    *(
        "[[:digit:]x]",
        "(a|ab)",
        "(ab)",
        "(b|bc|)",
        "^",
        "$",
        "\\[",
        "[]a]",
        "[a-]",
        "\\d",
        "[\\w]",
        "()",
        "[^a]",
    ),
]
REPEATS = ["", "", "", "*", "*", "+", "?", "{1,2}", "{2} ", "*?"]
COMMON = [".*", ".*", "%.*", ".+", "[a-z]+", "[0-9]+", "[^ ]+", "a|ab|abc", ".*,", "r.*", "[[:space:]]*"]
FORMATS = ["", "", "", "", "%x,", "%d,", "%u,", "%X,", "%#x,", "%.3u,", "%.2x,", "%.2,", " %d , ", "%q,"]
OPERANDS = ["N", "N", "M", "$G", "1", "2", "-3", "0x1f", "010", "@LINE", "(N+1)", "mul(N,2)", "div(N, M)"]
FLAGS = [
    *("--strict-whitespace", "--match-full-lines", "--ignore-case", "--enable-var-scope", "--allow-empty"),
    *("--implicit-check-not=abc", "-implicit-check-not={{r[0-9]}}", "-DX=a", "-DY=", "-D#N=1", "-D#%x,M=31"),
    *("--check-prefixes=CHECK,B", "--check-prefix=CHECK", "--allow-unused-prefixes", "--comment-prefixes=B"),
    *("--allow-deprecated-dag-overlap", "-DX=b", "-D$Z=ab"),
]


class Case(NamedTuple):
    checks: str
    text: str
    flags: list[str]


def regex(rng: random.Random) -> str:
    if rng.random() < 0.6:
        return rng.choice(COMMON)
    return "".join(rng.choice(ATOMS) + rng.choice(REPEATS) for _ in range(rng.randint(1, 3)))


def generalise(rng: random.Random, word: str) -> str:
    """A piece of a pattern that has a fair chance of matching `word`."""
    name, number = rng.choice(["X", "X", "Y", "$Z"]), rng.choice(["N", "N", "M", "$G"])
    expression = rng.choice(["+", "-", " + "]).join(rng.choices(OPERANDS, k=rng.randint(1, 2)))
    options = [word] * 12 + [f"{{{{{regex(rng)}}}}}"] * 2 + [f"[[{name}:{regex(rng)}]]"] * 2 + [f"[[{name}]]"]
    if word[-1].isdigit():
        blocks = [f"{number}:"] * 4 + ["", expression, number, f"{number}:{expression}", f"=={expression}"]
        options += [f"[[#{rng.choice(FORMATS)}{block}]]" for block in blocks] + ["[[@LINE]]", "[[@LINE-1]]"]
    return rng.choice(options)


def scramble(rng: random.Random, text: str) -> str:
    at = rng.randrange(len(text) + 1)
    return text[:at] + rng.choice(["", "", *"[]{}():#$^\\*+-|, \r\nx1"]) + text[at + rng.randint(0, 1) :]


def generate(rng: random.Random) -> Case:
    """The checks are drawn from the input, in roughly its order, so that many of them pass."""
    words = rng.sample(WORDS, rng.randint(2, 8))
    rows = [rng.choices(words, k=rng.choice([0, 1, 1, 2, 2, 3, 4])) for _ in range(rng.randint(1, 8))]
    gap = rng.choice(GAPS)
    text = rng.choice(["\n"] * 9 + ["\r\n"]).join(rng.choice(["", "", " "]) + gap.join(row) for row in rows)
    lines = []
    for row in rows:
        for _ in range(rng.choice([0, 0, 1, 1, 1, 2])):
            suffix = rng.choice(ODD_SUFFIXES if rng.random() < 0.04 else SUFFIXES) if row else "-EMPTY"
            start = rng.choice([0, 0, rng.randrange(len(row) + 1)]) % max(len(row), 1)
            pattern = gap.join(generalise(rng, word) for word in row[start : start + rng.randint(1, 4)])
            lead = rng.choice(
                ["// CHECK"] * 30 + ["B", "; COM: CHECK", "xCHECK", "RUN: CHECK", "COM-NEXT: CHECK"]
            )
            lines.append(f"{lead}{suffix}:{rng.choice([' ', ' ', ''])}{pattern}")
    checks = "\n".join(lines) + rng.choice(["", "\n"])
    if rng.random() < 0.15:
        checks = scramble(rng, checks)
    if rng.random() < 0.1:
        text = scramble(rng, text)
    return Case(checks, text + rng.choice(["", "\n"]), rng.sample(FLAGS, rng.choice([0, 0, 1, 1, 2, 3])))


def settle(rng: random.Random) -> Case:
    """A case that we pass, which is where a wrong verdict does harm, or else the last of several tries."""
    for _ in range(30):
        case = generate(rng)
        if case.checks.count("\n") > 1 and not ours(case):
            break
    return mutate(case, rng) if rng.random() < 0.4 else case


def mutate(case: Case, rng: random.Random) -> Case:
    side = rng.choice(["checks", "text"])
    lines = getattr(case, side).split("\n")
    at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    match rng.randrange(5):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, lines[other])
        case 2:
            lines[at - 1], lines[at] = lines[at], lines[at - 1]
        case 3 if side == "checks":
            lines[at] = re.sub(r"CHECK(-[A-Z]+)?:", f"CHECK{rng.choice(SUFFIXES)}:", lines[at])
        case _:
            lines[at] = scramble(rng, lines[at])
    return case._replace(**{side: "\n".join(lines)})  # type: ignore[arg-type]


def judge(case: Case, run: Callable[[list[str], bytes], int]) -> int:
    with tempfile.NamedTemporaryFile() as file:
        # LLVM's misreads a directive whose colon is the last byte of the file.
        file.write(case.checks.encode() + (b"\n" if case.checks.endswith(":") else b""))
        file.flush()
        return run([file.name, *case.flags], case.text.encode())


def ours(case: Case) -> int:
    return judge(case, lambda words, text: file_check(words, lambda: text).status)


def theirs(case: Case, program: str) -> int:
    return judge(
        case,
        lambda words, text: subprocess.run([program, *words], input=text, capture_output=True).returncode,
    )


@click.command()
@click.argument("reference")
@click.option("--candidate", help="Judge this program in place of our FileCheck.")
@click.option("--count", default=2000, show_default=True)
@click.option("--seed", default=0, show_default=True, help="That of the first case.")
@click.option(
    "--mutate", "pair", nargs=2, type=click.Path(path_type=Path), help="A test, and output that passes it."
)
def main(
    reference: str, candidate: str | None, count: int, seed: int, pair: tuple[Path, Path] | None
) -> None:
    """REFERENCE is LLVM's FileCheck."""
    original = pair and Case(pair[0].read_text(), pair[1].read_text(), [])
    tested = partial(theirs, program=candidate) if candidate else ours
    tally: Counter[str] = Counter()
    for number in range(seed, seed + count):
        rng = random.Random(number)
        case = mutate(original, rng) if original else rng.choice([generate, settle, settle])(rng)
        wanted, got = theirs(case, reference), tested(case)
        if bool(wanted) == bool(got):
            tally["both reject" if wanted else "both pass"] += 1
            continue
        tally["wrongly passed" if wanted else "wrongly rejected"] += 1
        detail = "" if original else f" {shlex.join(case.flags)}\n  {case.checks!r}\n  {case.text!r}"
        click.echo(f"seed {number}: exit {got}, not {wanted}{detail}")
    click.echo(", ".join(f"{n} {name}" for name, n in sorted(tally.items())))
    raise SystemExit(any(name.startswith("wrongly") for name in tally))


if __name__ == "__main__":
    main()
