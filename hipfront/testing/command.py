"""The `hipfront test` command."""

from __future__ import annotations

import gc
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING, NoReturn

import click

if TYPE_CHECKING:
    from hipfront.testing.workers import Task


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
    """Run LLVM-style tests: files with RUN lines, or folders of them."""
    if sys.platform == "win32":
        _refuse("'hipfront test' forks its workers, which Windows cannot do; use WSL")
    start = time.monotonic()
    gc.disable()  # the imports make no garbage, and the workers collect their own
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    from hipfront.driver.interpreter import usable_cores
    from hipfront.driver.output import protect_inputs, write_output
    from hipfront.driver.request import UsageError
    from hipfront.testing.display import Display
    from hipfront.testing.workers import Pool

    try:
        tasks = _plan(paths, update)
        tests = [path for _, path in tasks]
        protect_inputs([junit] if junit else [], tests)
        display = Display(len(tests), quiet)
        finished = {}
        with closing(Pool(jobs or usable_cores(), timeout, features)) as pool:
            for path, result in pool.run(tasks):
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
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        raise  # click ends quietly
    except OSError as error:
        _refuse(f"{error.strerror}" + f": '{error.filename}'" * bool(error.filename))
    gc.freeze()
    sys.exit(int(any(result.failed for result in results.values())))


def _refuse(message: str) -> NoReturn:
    click.echo(f"hipfront: error: {message}", err=True)
    sys.exit(1)


def _plan(paths: Sequence[str], update: bool) -> list[Task]:
    from hipfront.driver.request import UsageError
    from hipfront.testing.discovery import find_tests
    from hipfront.testing.display import plural
    from hipfront.testing.running import run_test

    tests, others = find_tests(paths)
    if others:
        names = ", ".join(others[:3]) + ", ..." * (len(others) > 3)
        click.echo(
            f"hipfront: note: left out {plural(len(others), 'file')} with no RUN line: {names}", err=True
        )
    if not tests:
        raise UsageError(f"no tests found in {', '.join(paths)}")
    if not update:
        return [(run_test, path) for path in tests]
    from hipfront.testing.updating.update import refresh_test, update_test

    return [(update_test if path in paths else refresh_test, path) for path in tests]
