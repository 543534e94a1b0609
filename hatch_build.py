"""Hatch's hook for wheels. It adds the builtin tables and, with HIPFRONT_COMPILE=1, the compiled front end.

The build runs in a temporary copy of the package, so the source tree never holds a compiled module. An
editable install uses that tree as it is, and so is always pure.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def is_compiling() -> bool:
    return os.environ.get("HIPFRONT_COMPILE", "0") not in ("", "0")


class WheelHook(BuildHookInterface):
    scratch: TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        """mypyc checks our types against those of the libraries that we use."""
        return [*self.config["compilers"], *self.metadata.core.dependencies] if is_compiling() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        build_data["force_include"][os.path.join(self.root, "builtins")] = "hipfront/builtins"
        if is_compiling():
            self.scratch = TemporaryDirectory(prefix="hipfront-build-")
            built = self.compile_in(Path(self.scratch.name))
            for path in filter(Path.is_file, built.rglob("*")):
                build_data["force_include"][str(path)] = path.relative_to(built).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def compile_in(self, folder: Path) -> Path:
        """Gives the folder that holds the extension modules."""
        shutil.copytree(Path(self.root, "hipfront"), folder / "hipfront")
        shutil.copy(Path(self.root, "pyproject.toml"), folder / "mypy.toml")
        modules = [
            path.relative_to(folder).as_posix()
            for pattern in self.config["compiled"]
            for path in sorted(folder.glob(pattern))
            if path.name != "__init__.py"  # a compiled package is slower to import
        ]
        subprocess.run([sys.executable, os.path.abspath(__file__), *modules], cwd=folder, check=True)
        return folder / "built"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            self.scratch.cleanup()


def build_extensions(modules: list[str]) -> None:
    """All go in one library, so that calls between them are direct."""
    from mypyc.build import mypycify
    from setuptools import setup

    extensions = mypycify(
        ["--config-file=mypy.toml", *modules],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
        debug_level="0",
        group_name="hipfront_front_end",  # inside the package, it would give each module a wrong __file__
    )
    for extension in extensions:  # a newer C compiler's warnings must not stop an install
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
    command = ["--quiet", "build_ext", "--build-lib=built", f"--parallel={os.cpu_count() or 1}"]
    setup(name="hipfront", packages=[], ext_modules=extensions, script_args=command)


if __name__ == "__main__":
    build_extensions(sys.argv[1:])
