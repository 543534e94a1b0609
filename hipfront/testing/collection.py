"""LLVM-style tests as pytest's items."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from hipfront.testing.bench import Action
from hipfront.testing.discovery import SUFFIXES, SUPPORT_FOLDERS, has_run_line
from hipfront.testing.results import Status

if TYPE_CHECKING:
    from hipfront.testing.runner import Runner


class CheckWarning(UserWarning):
    """A directive checks nothing."""


class Collector:
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.folders: list[Path] = [folder.resolve() for folder in config.getini("hipfront_tests")]
        for folder in self.folders:
            if not folder.exists():
                raise pytest.UsageError(f"hipfront_tests names '{folder}', which does not exist")
        try:
            self.timeout = float(config.getini("hipfront_timeout"))
        except (TypeError, ValueError):
            raise pytest.UsageError('hipfront_timeout must be a number of seconds, such as "60"') from None

    @cached_property
    def runner(self) -> Runner:
        from hipfront.testing.runner import Runner

        runner = Runner(1, self.timeout, self.config.getini("hipfront_features"))
        self.config.add_cleanup(runner.close)
        return runner

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> RunFile | None:
        if file_path.suffix not in SUFFIXES:
            return None
        path = file_path.parent.resolve() / file_path.name
        places = (path.relative_to(folder).parts for folder in self.folders if path.is_relative_to(folder))
        if any(set(parts).isdisjoint(SUPPORT_FOLDERS) for parts in places) and has_run_line(path):
            file = RunFile.from_parent(parent, path=file_path)
            file.collector = self
            return file
        return None


class RunFile(pytest.File):
    collector: Collector

    def collect(self) -> Iterator[RunItem]:
        yield RunItem.from_parent(self, name=self.path.name)


class RunItem(pytest.Item):
    def runtest(self) -> None:
        assert isinstance(self.parent, RunFile)
        result = self.parent.collector.runner.run(Action.RUN, str(self.path))
        for warning in result.warnings:
            warnings.warn(warning, CheckWarning, stacklevel=1)
        if result.failed:
            pytest.fail(f"{result.reason}\n{result.output}", pytrace=False)
        if result.status is Status.SKIP:
            raise pytest.skip.Exception(result.reason, _use_item_location=True)
        if result.status is Status.XFAIL:
            pytest.xfail(result.reason)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
