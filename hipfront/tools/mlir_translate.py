"""`hipfront mlir-translate`: MLIR's LLVM and NVVM dialects to LLVM IR."""

import re
from collections.abc import Iterator
from typing import Final

from hipfront.driver.output import write_output
from hipfront.driver.request import UsageError
from hipfront.source.tokens import SourceFile
from hipfront.tools.errors import InputError, any_error
from hipfront.tools.flags import Arguments, ToolFlag
from hipfront.tools.mlir.translation import translate
from hipfront.tools.running import Tool, as_text, load, output_path, report

_SPLIT_MARKER: Final = re.compile(r"// -----(?!-)")

FLAGS: Final = (
    ToolFlag("mlir-to-llvmir", "", "Translate to LLVM IR; this is required"),
    ToolFlag("split-input-file", "", "Translate the parts between `// -----` lines separately"),
    ToolFlag("verify-diagnostics", "", "Succeed if the errors are those that `expected-error` comments name"),
    ToolFlag("allow-unregistered-dialect", "", "No effect: an unknown operation cannot be translated"),
    ToolFlag("mlir-disable-threading", "", "No effect: there is one thread"),
)


def main(words: list[str]) -> int:
    summary = "Translate MLIR's LLVM and NVVM dialects to LLVM IR."
    return Tool("mlir-translate", summary, FLAGS, _translate).run(words)


def _translate(arguments: Arguments) -> bool:
    if not arguments.is_on("mlir-to-llvmir"):
        raise UsageError("no translation is chosen; the one that is supported is --mlir-to-llvmir")
    path, file = output_path(arguments), as_text(*load(arguments.input))
    results, errors = translate_file(
        file, arguments.is_on("split-input-file"), arguments.is_on("verify-diagnostics")
    )
    report(file, errors)
    # `not mlir-translate -split-input-file | FileCheck` sees the parts that are right. A file is left alone.
    if not any_error(errors) or path == "-":
        write_output(path, results)
    return not any_error(errors)


def translate_file(file: SourceFile, splits: bool, verifies: bool) -> tuple[str, list[InputError]]:
    results, errors = [], []
    for start, end in _parts(file.text) if splits else [(0, len(file.text))]:
        result, found = translate(file.text, start, end)
        results.append(result)
        errors += _unexpected(file, start, end, found) if verifies else found
    return "\n".join(filter(None, results)), errors


def _parts(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for marker in _SPLIT_MARKER.finditer(text):
        yield start, marker.start()
        start = marker.start()
    yield start, len(text)


def _unexpected(file: SourceFile, start: int, end: int, errors: list[InputError]) -> list[InputError]:
    from hipfront.tools.mlir.expectations import compare

    try:
        return compare(file, start, end, [error for error in errors if error.severity == "error"])
    except InputError as error:
        return [error]
