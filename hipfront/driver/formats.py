"""Diagnostics for programs to read: JSON in GCC's shape, and SARIF 2.1.0."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Final
from urllib.parse import quote

from hipfront import __version__
from hipfront.driver.request import DiagnosticsFormat
from hipfront.source.rendering import Diagnostic

Json = dict[str, Any]
SARIF_SCHEMA: Final = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def document(format: DiagnosticsFormat, diagnostics: list[Diagnostic]) -> str:
    """What several chips all report appears once."""
    return json.dumps(_BUILDERS[format](list(dict.fromkeys(diagnostics))), indent=2)


def _gcc_entry(diagnostic: Diagnostic) -> Json:
    def place(column: int) -> Json:
        return {"file": diagnostic.file, "line": diagnostic.line, "column": column}

    entry: Json = {"kind": diagnostic.severity, "message": diagnostic.message, "locations": []}
    if diagnostic.flag:
        entry["option"] = ("-Werror=" if diagnostic.promoted else "-W") + diagnostic.flag
    if diagnostic.file is not None:
        location = {"caret": place(diagnostic.column)}
        if diagnostic.range:
            location |= {"start": place(diagnostic.range[0]), "finish": place(diagnostic.range[1] - 1)}
        entry["locations"].append(location)
    return entry | {"children": list(map(_gcc_entry, diagnostic.notes))}


def _sarif_log(diagnostics: list[Diagnostic]) -> Json:
    """Code scanning refuses a result with no location, so such a diagnostic is a notification."""
    results = [_sarif_result(d) for d in diagnostics if d.file is not None]
    notifications = [_sarif_message(d) for d in diagnostics if d.file is None]
    rules = [
        {"id": name, "shortDescription": {"text": "Compile error" if name == "error" else f"-W{name}"}}
        for name in dict.fromkeys(result["ruleId"] for result in results)
    ]
    invocation = {
        "executionSuccessful": all(notification["level"] != "error" for notification in notifications),
        "toolExecutionNotifications": notifications,
    }
    run = {
        "tool": {"driver": {"name": "hipfront", "version": __version__, "rules": rules}},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {"$schema": SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _sarif_message(diagnostic: Diagnostic) -> Json:
    return {"level": diagnostic.severity.removeprefix("fatal "), "message": {"text": diagnostic.message}}


def _sarif_result(diagnostic: Diagnostic) -> Json:
    related = [
        {"id": number, "message": {"text": note.message}, **_sarif_location(note)}
        for number, note in enumerate(diagnostic.notes)
    ]
    return {
        "ruleId": diagnostic.flag or "error",
        **_sarif_message(diagnostic),
        "locations": [_sarif_location(diagnostic)],
        "relatedLocations": related,
    }


def _sarif_location(diagnostic: Diagnostic) -> Json:
    if diagnostic.file is None:
        return {}
    path = Path(os.path.abspath(diagnostic.file))
    uri = quote(os.fsencode(path.relative_to(Path.cwd()).as_posix())) if Path.cwd() in path.parents else None
    first, end = diagnostic.range or (diagnostic.column, diagnostic.column + 1)
    region = {
        "startLine": max(diagnostic.line, 1),  # `#line 0` is valid in C++, and not in SARIF
        "startColumn": _character_column(diagnostic, first),
        "endColumn": _character_column(diagnostic, end),
    }
    return {"physicalLocation": {"artifactLocation": {"uri": uri or path.as_uri()}, "region": region}}


def _character_column(diagnostic: Diagnostic, column: int) -> int:
    """A diagnostic counts bytes."""
    if (diagnostic.source_line or "").isascii() or not os.path.isfile(str(diagnostic.file)):
        return column
    try:
        line = Path(str(diagnostic.file)).read_bytes().splitlines()[diagnostic.line - 1]
    except (OSError, IndexError):
        return column
    before = line.removeprefix(b"\xef\xbb\xbf").ljust(column)[: column - 1]
    return len(before.decode("utf-8", "replace")) + 1


_BUILDERS: Final[Mapping[DiagnosticsFormat, Callable[[list[Diagnostic]], object]]] = {
    DiagnosticsFormat.JSON: lambda diagnostics: list(map(_gcc_entry, diagnostics)),
    DiagnosticsFormat.SARIF: _sarif_log,
}
