"""The `hipfront test` command."""

from __future__ import annotations

import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from typing import NoReturn

import click

from hipfront.driver.output import complain, protect_inputs, write_output
from hipfront.driver.request import UsageError
from hipfront.testing.bench import Action
from hipfront.testing.discovery import find_tests
from hipfront.testing.display import Display, plural
from hipfront.testing.runner import Runner
from hipfront.workers.pool import usable_cores


@click.command("test")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("-j", "--jobs", type=click.IntRange(min=1), help="Tests at a time. Default: one for each core.")
@click.option(
    "--timeout",
    type=click.FloatRange(min=0),
    default=300,
    show_default=True,
    help="Seconds for each test; 0 is no limit.",
)
@click.option(
    "--junit-xml",
    "--xunit-xml-output",
    "junit",
    type=click.Path(dir_okay=False),
    help="Write the results here as JUnit XML.",
)
@click.option("--feature", "features", metavar="NAME", multiple=True, help="Make this feature available.")
@click.option("--update", is_flag=True, help="Write or refresh the CHECK lines first.")
@click.option("-q", "--quiet", is_flag=True, help="Print only failures, warnings and the summary.")
def test_command(
    paths: Sequence[str],
    jobs: int | None,
    timeout: float,
    junit: str | None,
    features: Sequence[str],
    update: bool,
    quiet: bool,
) -> None:
    """Run LLVM-style tests.

    Each PATH is a file with RUN lines, or a folder of them.
    """
    start = time.monotonic()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        tasks = _plan(paths, update)
        tests = [path for _, path in tasks]
        protect_inputs([junit] if junit else [], tests)
        display = Display(len(tests), quiet)
        finished = {}
        with closing(Runner(jobs or usable_cores(), timeout, features)) as runner:
            for path, result in runner.run_all(tasks):
                finished[path] = result
                display.show(path, result)
        results, seconds = {path: finished[path] for path in tests}, time.monotonic() - start
        display.summarise(results, seconds)
        if junit:
            from hipfront.testing.junit import junit_xml

            os.makedirs(os.path.dirname(junit) or ".", exist_ok=True)
            write_output(junit, junit_xml(results, seconds))
    except UsageError as error:
        _refuse(str(error))
    except BrokenPipeError:
        raise  # click ends quietly
    except OSError as error:
        _refuse(f"{error.strerror}: '{error.filename}'" if error.filename else str(error.strerror))
    sys.exit(int(any(result.failed for result in results.values())))


def _refuse(message: str) -> NoReturn:
    complain(f"hipfront: error: {message}")
    sys.exit(1)


def _plan(paths: Sequence[str], update: bool) -> list[tuple[Action, str]]:
    tests, others = find_tests(paths)
    if others:
        names = ", ".join(others[:3]) + (", ..." if len(others) > 3 else "")
        click.echo(
            f"hipfront: note: left out {plural(len(others), 'file')} with no RUN line: {names}", err=True
        )
    if not tests:
        raise UsageError(f"no tests found in {', '.join(paths)}")
    if not update:
        return [(Action.RUN, path) for path in tests]
    return [(Action.UPDATE if path in paths else Action.REFRESH, path) for path in tests]
