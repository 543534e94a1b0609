"""What other programs read: dependency files, and diagnostics as JSON and SARIF."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hipfront.command import run_command

ODD = "a b/c$#:d.h"
QUOTED = r"a\ b/c$$\#\:d.h"


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    for name in (ODD, "system/s.h", "gfx90a.h"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("")
    Path("k.hip").write_text(
        f'#include "{ODD}"\n#include "{ODD}"\n#ifdef __gfx90a__\n#include "gfx90a.h"\n#endif\n'
    )

    def run(line):
        succeeded = run_command(["--offload-arch=gfx942", *shlex.split(line)])
        return succeeded, *capfd.readouterr()

    return run


def rule(text):
    return text.replace(" \\\n  ", " ")


def test_a_dependency_file_goes_beside_the_output(run):
    assert run("-S -emit-llvm k.hip -MMD -o 'a b/o.ll'") == (True, "", "")
    assert rule(Path("a b/o.d").read_text()) == f"a\\ b/o.ll: k.hip {QUOTED}\n"
    assert Path("a b/o.ll").exists()


def test_targets_and_phony_rules(run):
    run("-fsyntax-only k.hip -MMD -MF deps -MT '$(a)' -MQ '$(b)' -MP")
    assert rule(Path("deps").read_text()) == f"$(a) $$(b): k.hip {QUOTED}\n{QUOTED}:\n"


def test_only_dependencies_are_the_union_over_chips(run):
    assert rule(run("-MM --offload-arch=gfx90a k.hip")[1]) == f"k.o: k.hip {QUOTED} gfx90a.h\n"
    assert run("-MM k.hip -o deps") == (True, "", "")
    assert Path("deps").read_text().startswith("k.o: k.hip")


def test_system_headers(run):
    Path("k.hip").write_text("#include <s.h>\n#include <hip/hip_runtime.h>\n")
    assert run("-MM -isystem system k.hip")[1] == "k.o: k.hip\n"
    listed = run("-M -isystem system k.hip")[1]
    assert "system/s.h" in listed
    assert "hip/hip_runtime.h" in listed


def test_no_dependency_file_after_an_error_or_without_asking(run):
    assert not run("-fsyntax-only k.hip -MD -include missing.h")[0]
    assert run("-fsyntax-only k.hip -MF k.d")[0]
    assert not Path("k.d").exists()


@pytest.mark.parametrize("file", ["k.hip", ODD, "o.ll"])
def test_a_dependency_file_overwrites_no_other(run, file):
    succeeded, _, error = run(f"-S -emit-llvm k.hip -o o.ll -MD -MF '{file}'")
    assert not succeeded
    assert f"'{file}' would" in error


COMPILE = f"{shlex.quote(sys.executable)} -m hipfront -target-cpu gfx942 -emit-llvm k.hip -o k.ll -MD -MP"
BUILD_FILES = {
    "make": ("Makefile", f"k.ll: k.hip\n\t{COMPILE}\n-include k.d\n"),
    "ninja": (
        "build.ninja",
        f"rule hip\n command = {COMPILE}\n depfile = k.d\n deps = gcc\nbuild k.ll: hip k.hip\n",
    ),
}


@pytest.mark.parametrize("tool", BUILD_FILES)
def test_a_build_tool_rebuilds_when_a_header_changes(run, tool):
    if not shutil.which(tool):
        pytest.skip(f"needs {tool}")
    Path(BUILD_FILES[tool][0]).write_text(BUILD_FILES[tool][1])

    def builds(*flags):
        return (
            "-m hipfront" in subprocess.run([tool, *flags], capture_output=True, text=True, check=True).stdout
        )

    assert builds()
    assert not builds("-n")
    later = os.stat("k.ll").st_mtime + 5
    os.utime(ODD, (later, later))
    assert builds("-n")


MISTAKES = '#warning "w"\nint a;\n/* é */ int a;\n'


def test_json(run):
    Path("k.hip").write_text(MISTAKES)
    succeeded, _, text = run(
        "-fsyntax-only --offload-arch=gfx90a -fdiagnostics-format=json k.hip missing.hip"
    )
    unread, warning, error = json.loads(text)
    assert not succeeded
    assert (unread["kind"], unread["locations"]) == ("error", [])
    assert (warning["kind"], warning["message"], warning["option"]) == ("warning", '"w"', "-W#warnings")
    assert error["locations"][0]["caret"] == {"file": "k.hip", "line": 3, "column": 14}
    assert [(note["kind"], note["locations"][0]["caret"]["line"]) for note in error["children"]] == [
        ("note", 2)
    ]


def test_a_clean_compile_gives_an_empty_document(run):
    assert run("-fsyntax-only -fdiagnostics-format=json k.hip") == (True, "", "[]\n")
    assert json.loads(run("-fsyntax-only -fdiagnostics-format=sarif k.hip")[2])["runs"][0]["results"] == []


def test_sarif(run):
    path = Path("a b/é.hip").absolute()
    path.write_text(MISTAKES)
    log = json.loads(run(f"-fsyntax-only -fdiagnostics-format=sarif '{path}' missing.hip")[2])
    (only,) = log["runs"]
    warning, error = only["results"]
    assert log["version"] == "2.1.0"
    assert [rule["id"] for rule in only["tool"]["driver"]["rules"]] == [warning["ruleId"], error["ruleId"]]
    assert (warning["level"], error["level"]) == ("warning", "error")
    assert error["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b/%C3%A9.hip"},
        "region": {"startLine": 3, "startColumn": 13, "endColumn": 14},
    }
    assert error["relatedLocations"][0]["message"]["text"] == "previous definition is here"
    assert "missing.hip" in only["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]
