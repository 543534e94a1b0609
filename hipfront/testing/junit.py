"""Results as JUnit XML."""

import os
import re
from collections.abc import Mapping
from typing import Final
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hipfront.testing.results import RunResult, Status

NOT_XML: Final = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def _legal(text: str) -> str:
    """XML has no way to write these characters, even as references."""
    return NOT_XML.sub(lambda found: f"<U+{ord(found[0]):04X}>", text)


def junit_xml(results: Mapping[str, RunResult], seconds: float) -> str:
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name="hipfront")
    for path, result in results.items():
        folder, name = os.path.split(_legal(path))
        case = SubElement(
            suite,
            "testcase",
            classname=folder or ".",
            name=name,
            file=_legal(path),
            time=f"{result.seconds:.3f}",
        )
        if result.status is not Status.PASS:
            tag = "failure" if result.failed else "skipped"
            outcome = SubElement(case, tag, type=result.status.name, message=_legal(result.reason))
            outcome.text = _legal(result.report())
        if result.warnings:
            SubElement(case, "system-err").text = _legal("\n".join(result.warnings))
    failures, skipped = (str(len(suite.findall(f"testcase/{tag}"))) for tag in ("failure", "skipped"))
    for element in (root, suite):
        element.attrib.update(
            tests=str(len(results)), failures=failures, errors="0", skipped=skipped, time=f"{seconds:.3f}"
        )
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
