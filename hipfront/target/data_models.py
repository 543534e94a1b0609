"""The sizes of pointers, `long` and `wchar_t`.

Types are interned for the life of a process, so a process has one data model, which is read from the
environment as this module is imported. The command starts another process for a compile that needs another.
"""

import os
from typing import Final, NamedTuple

from hipfront.options import Host, Options

MODEL_VARIABLE: Final = "HIPFRONT_DATA_MODEL"


class DataModel(NamedTuple):
    name: str
    pointer_size: int
    long_size: int
    wide_char_size: int
    ir_pointer_size: int


LP64: Final = DataModel("LP64", 8, 8, 4, 8)
_MODELS: Final = {  # by whether the triple is nvptx, and by the host's system
    (False, None): LP64,
    (False, Host.LINUX): LP64,
    (False, Host.WINDOWS): DataModel("LLP64", 8, 4, 2, 8),
    (True, None): DataModel("ILP32", 4, 4, 4, 4),
    # Clang gives the language its host's pointers, whatever the triple gives the IR.
    (True, Host.LINUX): DataModel("LP64-on-32", 8, 8, 4, 4),
    (True, Host.WINDOWS): DataModel("LLP64-on-32", 8, 4, 2, 4),
}
MODEL: Final = next((model for model in _MODELS.values() if model.name == os.getenv(MODEL_VARIABLE)), LP64)


def has_narrow_triple(options: Options) -> bool:
    return options.written_triple.partition("-")[0] == "nvptx"


def model_for(options: Options) -> DataModel:
    return _MODELS[has_narrow_triple(options), Host.LINUX if options.host is Host.BARE else options.host]
