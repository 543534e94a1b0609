"""The files on disk, as one program saw them."""

import os
import stat
import time

from hipfront.interrupts import reraise_if_foreign
from hipfront.source.files import read_source


def is_regular_file(path: str) -> bool:
    """As os.path.isfile, which would swallow an OSError from a signal handler."""
    try:
        return stat.S_ISREG(os.stat(path).st_mode)
    except (OSError, ValueError) as error:
        reraise_if_foreign(error)
        return False


class DiskSnapshot:
    """It asks the disk each question once, so compiling with it again reads the same program."""

    def __init__(self) -> None:
        self.time = time.time()  # for __DATE__ and __TIME__
        self._is_file: dict[str, bool] = {}
        self._real_paths: dict[str, str] = {}
        self._texts: dict[str, str] = {}  # by real path
        self._times: dict[str, float | None] = {}

    def is_file(self, path: str) -> bool:
        if path not in self._is_file:
            self._is_file[path] = is_regular_file(path)
        return self._is_file[path]

    def real_path(self, path: str) -> str:
        if path not in self._real_paths:
            try:
                self._real_paths[path] = os.path.normcase(self._resolve(path))
            except (OSError, ValueError) as error:
                reraise_if_foreign(error)
                self._real_paths[path] = path
        return self._real_paths[path]

    def _resolve(self, path: str) -> str:
        """Headers share few folders, so each folder is resolved once."""
        folder, name = os.path.split(path)
        if folder and stat.S_ISREG(os.lstat(path).st_mode):
            return os.path.join(self.real_path(folder), name)
        return os.path.realpath(path, strict=True)

    def time_changed(self, path: str) -> float | None:
        if path not in self._times:
            self._times[path] = os.path.getmtime(path) if is_regular_file(path) else None
        return self._times[path]

    def text(self, path: str) -> str:
        """Raises OSError if the file cannot be read."""
        real_path = self.real_path(path)
        if real_path not in self._texts:
            self._texts[real_path] = read_source(path).text
        return self._texts[real_path]
