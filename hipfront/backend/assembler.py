"""Running the Clang that the user named with `--assembler=`, in the place of our own assembler."""

import os
import re
import subprocess
import tempfile

from hipfront.interrupts import reraise_if_foreign
from hipfront.words import split_words


class AssemblerError(Exception):
    """The assembler could not be run, or refused its input. The text is what it said."""


def assemble(command: str, assembly: bytes) -> bytes:
    """The relocatable object. The assembly itself says what it is for."""
    text = assembly.decode(errors="replace")
    triple, target_id = re.findall(r'\.amdgcn_target "(.*?)--(.*)"', text)[0]
    flags = [f"--target={triple}", f"-mcpu={target_id}"]
    if ".amdhsa_wavefront_size32 0" in text:
        flags.append("-mwavefrontsize64")
    if target_id.startswith("gfx12") and not re.search(r"\bv\d+\.[lh]\b", text):
        # For gfx12 LLVM 22 names no halves of registers, and LLVM 23's assembler would demand them.
        try:
            return _run(
                command, [*flags, "-Xclangas", "-target-feature", "-Xclangas", "-real-true16"], assembly
            )
        except AssemblerError as error:
            if "-Xclangas" not in str(error):  # a Clang too old for the flag has no need of it
                raise
    return _run(command, flags, assembly)


def _run(command: str, flags: list[str], assembly: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "kernel.o")
        try:
            words = [*split_words(command), *flags, "-x", "assembler", "-c", "-", "-o", path]
            done = subprocess.run(words, input=assembly, capture_output=True)
            if not done.returncode:
                with open(path, "rb") as file:
                    return file.read()
        except (OSError, ValueError) as error:
            reraise_if_foreign(error)
            raise AssemblerError(f"cannot run '{command}': {error}") from None
    said = re.sub(r"(?m)^<stdin>:\d+:\d+: error: ", "", done.stderr.decode(errors="replace"))
    raise AssemblerError(said.strip() or f"'{command}' ended with status {done.returncode}")
