"""`hipfront test` and the pytest plugin, as a user runs them."""

import os
import pty
import signal
import subprocess
import sys
import time
from functools import partial
from xml.etree import ElementTree

import pytest

COMMAND = [sys.executable, "-m", "hipfront", "test"]
COMPILE = "%clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -emit-llvm -o -"
KERNEL = "__global__ void fill(int *out) { *out = 7; }\n"

# Each test's lines, its status, and a part of its report.
TESTS = {
    "compiles": (f"RUN: {COMPILE} %s \\\nRUN: | FileCheck %s\nCHECK: store i32 7", "PASS", ""),
    "mismatch": (f"RUN: {COMPILE} %s | FileCheck %s\nCHECK: store i32 8", "FAIL", "store i32 7"),
    "driver": (
        "RUN: %clang --offload-arch=gfx942 -S -emit-llvm %s -o %t\nRUN: grep -q protected %t",
        "PASS",
        "",
    ),
    "for-the-host": ("RUN: %clang_cc1 -triple x86_64 %s", "SKIP", "unsupported: RUN at line 1 for the host"),
    "also-for-spirv": (f"RUN: %clang_cc1 -triple spirv64 %s\nRUN: {COMPILE} %s", "PASS", ""),
    "pipefail": ("RUN: false | true", "FAIL", "'false' exited with status 1"),
    "pipefail-own": (f"RUN: {COMPILE} missing.hip | count 0", "FAIL", "cannot read 'missing.hip'"),
    "stops": ("RUN: true\nRUN: false\nRUN: true", "FAIL", "RUN at line 2"),
    "mixed-pipe": (
        f"RUN: cat %s | {COMPILE} - | sed s/7/9/ | sort | grep 'i32 9, ptr' | count 1",
        "PASS",
        "",
    ),
    "large-pipe": ("RUN: seq 200000 | cat | count 200000", "PASS", ""),
    "broken-pipe": ("RUN: yes | head -1", "FAIL", "'yes' crashed"),
    "lists": ("RUN: false || true && true\nRUN: false; true", "PASS", ""),
    "and": ("RUN: false && true", "FAIL", "'false'"),
    "redirects": (
        "RUN: echo a > %t\nRUN: echo b >> %t\nRUN: count 2 < %t\nRUN: not count 3 < %t 2>&1 | grep 'got 2'\n"
        "RUN: not ls nothing &> %t.both\nRUN: test -s %t.both\nRUN: not ls nothing 2>/dev/null",
        "PASS",
        "",
    ),
    "not": (f"RUN: not {COMPILE} -Dint=1 %s 2>&1 | grep error:\nRUN: not not true", "PASS", ""),
    "not-unsupported": (f"RUN: not {COMPILE} -fwrapv %s", "FAIL", "'-fwrapv' is not supported"),
    "not-succeeds": ("RUN: not true", "FAIL", "should have failed"),
    "not-missing": ("RUN: not no-such-program", "FAIL", "command not found"),
    "not-crash": ("RUN: not sh -c 'kill -9 $$'", "FAIL", "crashed"),
    "crash": ("RUN: not --crash sh -c 'kill -9 $$'", "PASS", ""),
    "no-crash": ("RUN: not --crash false", "FAIL", "did not crash"),
    "env": (
        "RUN: env A=1 printenv A\nRUN: not printenv A\nRUN: export A=2\nRUN: printenv A | grep 2",
        "PASS",
        "",
    ),
    "env-is-fresh": ("RUN: not printenv A", "PASS", ""),
    "folders": (
        "RUN: mkdir %T/d && cd %T/d && touch a.x b.x\nRUN: ls *.x | count 2\nRUN: ls %S/fo*.hip",
        "PASS",
        "",
    ),
    "scratch-is-fresh": ("RUN: ls -A | count 0\nRUN: touch litter %t", "PASS", ""),
    "percent": ("RUN: printf '%%s-%%s' a %(line+2) | grep a-3\nRUN: test %{s:stem} = percent", "PASS", ""),
    "define": ("DEFINE: %{n} = 1\nRUN: test %{n} = 1\nREDEFINE: %{n} = 2\nRUN: test %{n} = 2", "PASS", ""),
    "if": ("RUN: %if extra && !other %{ true %} %else %{ false %}\nRUN: %if other %{ false %}", "PASS", ""),
    "only-if": ("RUN: %if other %{ false %}", "SKIP", "no RUN line has a command"),
    "requires": ("REQUIRES: amdgpu-registered-target, other || more\nRUN: true", "SKIP", "other || more"),
    "unsupported": ("UNSUPPORTED: system-{{.*}}\nRUN: false", "SKIP", "unsupported"),
    "xfail": ("XFAIL: *\nRUN: false", "XFAIL", ""),
    "xfail-other": ("XFAIL: other\nRUN: false", "FAIL", ""),
    "xpass": ("XFAIL: extra\nRUN: true", "XPASS", "marked XFAIL"),
    "end": ("RUN: true\nEND.\nRUN: false", "PASS", ""),
    "retries": ("ALLOW_RETRIES: 1\nRUN: echo >> %t && count 2 < %t", "PASS", ""),
    "split": (
        "RUN: split-file %s %t\nRUN: count 1 < %t/a/b\nRUN: grep fill %t/c\n--- a/b\n\n--- c",
        "PASS",
        "",
    ),
    "unterminated": ("RUN: true \\", "FAIL", "unterminated"),
    "bad-condition": ("XFAIL: a &&\nRUN: false", "FAIL", "XFAIL: directive on test line 1"),
    "bad-regex": ("REQUIRES: {{(}}\nRUN: true", "FAIL", "bad-regex.hip: error: missing )"),
    "null-byte": ("RUN: echo a\0b", "FAIL", "RUN at line 1: embedded null byte"),
    "bad-syntax": ("RUN: true | | true", "FAIL", "cannot parse"),
    "bad-substitution": ("RUN: %unknown", "FAIL", "not a substitution"),
    "bad-redirect": ("RUN: not true < nothing", "FAIL", "'nothing': No such file"),
    "worker-dies": ("RUN: sh -c 'echo last words; kill -9 $PPID'", "FAIL", "last words"),
    "header-changes": (
        f"RUN: echo 'int a;' > h.h && {COMPILE} -include h.h %s\n"
        f"RUN: echo 'int 1;' > h.h && not {COMPILE} -include h.h %s",
        "PASS",
        "",
    ),
    "escapes": ("RUN: printf '<a&b>\\033\\377]]>'; false", "FAIL", "<a&b><U+001B>\ufffd]]>"),
}


def run(*words, **keywords):
    return subprocess.run([*COMMAND, *map(str, words)], capture_output=True, text=True, **keywords)


def write(path, lines):
    commented = (f"//{' ' * (not line.startswith('---'))}{line}\n" for line in lines.split("\n"))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(commented) + KERNEL)
    return path


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    root = tmp_path_factory.mktemp("suite")
    folder, temporary = root / "it's a [dossier] & 100%s é", root / "tmp"
    temporary.mkdir()
    for name, (lines, _, _) in TESTS.items():
        write(folder / f"{name}.hip", lines)
    write(folder / "Inputs/support.hip", "RUN: false")
    write(folder / "plain.hip", "no commands")
    before = sorted(folder.rglob("*"))
    report = root / "reports/junit.xml"
    flags = ["-j2", "--feature=extra", "--junit-xml", report]
    done = run(folder, *flags, cwd=folder, env={**os.environ, "TMPDIR": str(temporary)})
    assert sorted(folder.rglob("*")) == before
    assert not list(temporary.iterdir())
    return done, ElementTree.parse(report).getroot()


@pytest.mark.parametrize("name", TESTS)
def test_status(suite, name):
    _, status, message = TESTS[name]
    outcome = suite[1].find(f".//testcase[@name='{name}.hip']/*[@type]")
    text = "" if outcome is None else outcome.text
    assert ("PASS" if outcome is None else outcome.get("type")) == status, text
    assert message in text


def test_summary_and_totals(suite):
    done, report = suite
    statuses = [status for _, status, _ in TESTS.values()]
    passed, failed = statuses.count("PASS"), statuses.count("FAIL")
    assert done.returncode == 1
    assert (
        f"{len(TESTS)} tests: {passed} passed, 1 failed as expected, 4 skipped, {failed} failed, "
        in done.stdout
    )
    assert "left out 1 file with no RUN line" in done.stderr
    totals = [int(report.find("testsuite").get(name)) for name in ("tests", "failures", "skipped")]
    assert totals == [len(TESTS), failed + 1, 5]


def test_a_skip_is_not_a_pass_and_a_warning_is_not_a_failure(tmp_path):
    write(tmp_path / "a.hip", "REQUIRES: other\nRUN: true")
    write(tmp_path / "b.hip", "RUN: echo a | FileCheck %s\nCHECK: a\nCHECK b")
    done = run(".", cwd=tmp_path)
    assert done.returncode == 0
    assert "SKIP: a.hip (requires other)" in done.stdout
    assert "b.hip:3:9: warning: 'CHECK' has no colon" in done.stdout
    assert "2 tests: 1 passed, 1 skipped, 1 warning" in done.stdout


def test_a_run_line_without_its_colon_draws_a_warning(tmp_path):
    test = write(tmp_path / "a.hip", f"RUN: true\nRUN lines follow\nRUN {COMPILE} %s")
    output = run(test).stdout
    assert "a.hip:3: warning: 'RUN' has no colon" in output
    assert "1 passed, 1 warning" in output


def test_nothing_to_run_is_a_failure(tmp_path):
    plain = write(tmp_path / "a.hip", "no commands")
    done = run(tmp_path)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (
        1,
        f"hipfront: error: no tests found in {tmp_path}",
    )
    done = run(plain)
    assert done.returncode == 1
    assert "no 'RUN:' line" in done.stdout


def test_a_timeout_stops_one_test_and_the_rest_go_on(tmp_path):
    write(tmp_path / "a.hip", "RUN: sleep 600")
    write(tmp_path / "b.hip", "RUN: :")
    done = run(tmp_path, "-j1", "--timeout=1")
    assert done.returncode == 1
    assert "a.hip:1: RUN: sleep 600" in done.stdout
    assert "1 passed, 1 timed out" in done.stdout


def test_an_internal_error_does_not_satisfy_not(tmp_path):
    test = write(tmp_path / "a.hip", f"RUN: not {COMPILE} %s")
    script = f"""import hipfront.compiler
from hipfront.testing import bench, running
hipfront.compiler.preprocess = lambda *_: 1 / 0
result = bench.run_action(bench.Action.RUN, {str(test)!r}, {str(tmp_path)!r}, {str(tmp_path / "log")!r}, [])
assert result.failed and "ZeroDivisionError" in result.output"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_nothing_behind(tmp_path, number):
    (temporary := tmp_path / "tmp").mkdir()
    test = write(tmp_path / "a.hip", "RUN: touch %t %S/started\nRUN: sleep 600")
    heed = partial(signal.signal, number, signal.SIG_DFL)  # a shell's background job ignores Ctrl-C
    environment = {**os.environ, "TMPDIR": str(temporary)}
    with subprocess.Popen([*COMMAND, test], env=environment, preexec_fn=heed) as process:
        while not (tmp_path / "started").exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(number)
    assert process.returncode == 128 + number
    assert not list(temporary.iterdir())


def test_closed_streams_change_no_result(tmp_path):
    tests = [write(tmp_path / f"{name}.hip", TESTS[name][0]) for name in ("compiles", "mismatch")]
    report = tmp_path / "junit.xml"
    done = subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *COMMAND, *tests, "--junit-xml", report])
    assert done.returncode == 1
    [failure] = ElementTree.parse(report).iter("failure")
    assert "store i32 7" in failure.text


def test_linked_folders_are_searched_once(tmp_path):
    write(tmp_path / "elsewhere/a.cc", "RUN: false")
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/link").symlink_to("../elsewhere")
    (tmp_path / "elsewhere/loop").symlink_to("../tests")
    assert "1 test: 0 passed, 1 failed" in run(tmp_path / "tests", "--timeout=nan").stdout


def test_ptxas_on_the_path_gives_features(tmp_path):
    (tmp_path / "ptxas").write_text('#!/bin/sh\necho "\'sm_90a\'," 8.3 "$@"\n')
    (tmp_path / "ptxas").chmod(0o755)
    lines = (
        "REQUIRES: ptxas-sm_90a && ptxas-isa-8.3 && !ptxas-sm_20\nRUN: %ptxas-verify -arch=x | FileCheck %s"
    )
    test = write(tmp_path / "a.hip", lines + "\nCHECK: -c -o /dev/null - -arch=x")
    assert "1 passed" in run(test, env={**os.environ, "PATH": str(tmp_path)}).stdout
    assert "1 skipped" in run(test, env={**os.environ, "PATH": str(tmp_path / "empty")}).stdout


def test_a_terminal_shows_progress(tmp_path):
    write(tmp_path / "a.hip", "RUN: :")
    ours, theirs = pty.openpty()
    subprocess.run([*COMMAND, tmp_path], stdout=theirs, env={**os.environ, "TERM": "xterm"}, check=True)
    shown = os.read(ours, 1000)
    os.close(ours)
    os.close(theirs)
    assert b"[1/1] 1 passed" in shown


def run_pytest(folder):
    command = [sys.executable, "-m", "pytest", "-p", "hipfront.pytest_plugin", "-q", "-rs"]
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True).stdout


def test_the_plugin_collects_the_folders_in_the_settings(tmp_path):
    for name in ("compiles", "mismatch", "requires", "xfail", "xpass"):
        write(tmp_path / f"gpu/{name}.hip", TESTS[name][0])
    write(tmp_path / "gpu/colon.hip", "RUN: echo a | FileCheck %s\nCHECK: a\nCHECK b")
    write(tmp_path / "gpu/Inputs/a.hip", "RUN: false")
    write(tmp_path / "elsewhere/a.hip", "RUN: false")
    (tmp_path / "pytest.ini").write_text("[pytest]\nhipfront_tests = gpu\nhipfront_features = extra\n")
    output = run_pytest(tmp_path)
    assert "2 failed, 2 passed, 1 skipped, 1 xfailed, 1 warning" in output
    assert "CHECK: expected string not found" in output
    assert "gpu/requires.hip:1: requires other || more" in output


def test_an_interrupted_item_does_not_give_its_result_to_the_next(tmp_path):
    write(tmp_path / "gpu/a.hip", f"RUN: sh -c 'kill -USR1 $(cat {tmp_path}/pid); sleep 600'")
    write(tmp_path / "gpu/b.hip", "RUN: :")
    (tmp_path / "pytest.ini").write_text("[pytest]\nhipfront_tests = gpu\n")
    (tmp_path / "conftest.py").write_text(
        "import os, pathlib, pytest, signal\n"
        "pathlib.Path('pid').write_text(str(os.getpid()))\n"
        "signal.signal(signal.SIGUSR1, lambda *_: pytest.fail('as a timeout plugin would'))\n"
    )
    assert "1 failed, 1 passed" in run_pytest(tmp_path)


def test_the_plugin_needs_no_fork(tmp_path):
    write(tmp_path / "gpu/a.hip", TESTS["compiles"][0])
    (tmp_path / "pytest.ini").write_text("[pytest]\nhipfront_tests = gpu\n")
    (tmp_path / "conftest.py").write_text("import os\ndel os.fork\n")
    assert "1 passed" in run_pytest(tmp_path)


def test_the_plugin_is_inert_without_them(tmp_path):
    write(tmp_path / "a.hip", "RUN: false")
    loaded = "sorted(name for name in sys.modules if name.startswith(('hipfront', 'lit', 'llvmlite')))"
    expected = ["hipfront", "hipfront.forks", "hipfront.pytest_plugin"]
    source = f"import sys\ndef test():\n    assert {loaded} == {expected}\n"
    (tmp_path / "test_a.py").write_text(source)
    assert "1 passed in" in run_pytest(tmp_path)
