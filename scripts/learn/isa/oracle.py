"""Questions for llvm-mc, many to a run."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

_MARK: Final = "s_nop 30583"  # it follows each question, so that one with no answer can be told
_MARK_BYTES: Final = "[0x77,0x77,0x80,0xbf]"
_MARK_PRINTED: Final = re.compile(r"\ts_nop 0x7777.*\n")
_BATCH: Final = 20_000
_QUIET: Final = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}  # a stack trace of a crash takes seconds


class Oracle(NamedTuple):
    path: Path
    chip: str
    features: str = ""

    def run(
        self, text: str, *flags: str, errors: int = subprocess.DEVNULL
    ) -> subprocess.CompletedProcess[bytes]:
        command = [
            str(self.path),
            "-triple=amdgcn-amd-amdhsa",
            f"-mcpu={self.chip}",
            f"-mattr={self.features}",
            *flags,
        ]
        return subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, stderr=errors, env=_QUIET)

    def _answers(self, questions: Sequence[str], flag: str, mark: str) -> list[str]:
        answers: list[str] = []
        while len(answers) < len(questions):
            batch = questions[len(answers) : len(answers) + _BATCH]
            done = self.run("".join(f"{question}\n{mark}\n" for question in batch), flag)
            got = _MARK_PRINTED.split(done.stdout.decode())[:-1]
            if done.returncode >= 0:
                if len(got) != len(batch):
                    raise RuntimeError(f"{len(got)} answers to {len(batch)} questions for {self.chip}")
            elif (
                not got
            ):  # Some input crashes LLVM, which loses its buffered output. Halving finds that input.
                half = len(batch) // 2
                got = self._answers(batch[:half], flag, mark) if half else [""]
            answers += got
        return answers

    def printed(self, lines: Sequence[str]) -> list[str]:
        """What LLVM prints for each line, with its encoding. Nothing if it refuses the line."""
        return self._answers(lines, "-show-encoding", _MARK)

    def assemble(self, lines: Sequence[str]) -> list[bytes | None]:
        """Bytes that wait for a symbol are given as zeros."""
        codes: list[bytes | None] = []
        for answer in self.printed(lines):
            listed = answer.partition("encoding: [")[2].partition("]")[0]
            codes.append(bytes.fromhex(listed.replace("0x", "").replace("A", "00").replace(",", "")) or None)
        return codes

    def assemble_groups(self, groups: Sequence[Sequence[str]]) -> list[list[bytes | None]]:
        codes = iter(self.assemble([line for group in groups for line in group]))
        return [[next(codes) for _ in group] for group in groups]

    def disassemble(self, codes: Sequence[bytes]) -> list[str]:
        """The first instruction in each. Nothing if it is not valid."""
        blocks = [f"[0x{code.hex(',').replace(',', ',0x')}]" for code in codes]
        answers = self._answers(blocks, "-disassemble", _MARK_BYTES)
        firsts = (re.search(r"^\t([a-z].*)", answer, re.MULTILINE) for answer in answers)
        return [" ".join(first[1].split()) if first else "" for first in firsts]

    def complaints(self, lines: Sequence[str]) -> list[str]:
        """LLVM's error for each line, if any."""
        said = self.run("\n".join(lines) + "\n", errors=subprocess.PIPE).stderr.decode()
        found = dict(re.findall(r"^<stdin>:(\d+):\d+: error: (.*)", said, re.MULTILINE))
        return [found.get(str(number), "") for number in range(1, len(lines) + 1)]
