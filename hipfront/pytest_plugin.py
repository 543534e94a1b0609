"""Collects LLVM-style tests in the folders that pytest's `hipfront_tests` setting names.

pytest loads this module in every project where hipfront is installed, so it imports nothing until then.
"""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("hipfront_tests", "Folders whose files with RUN lines are tests", type="paths", default=[])
    parser.addini("hipfront_features", "More features, for REQUIRES and %if", type="args", default=[])
    parser.addini("hipfront_timeout", "Seconds for each such test; 0 is no limit", default="300")


def pytest_configure(config: pytest.Config) -> None:
    if config.getini("hipfront_tests"):
        from hipfront.testing.collection import Collector

        config.pluginmanager.register(Collector(config))
