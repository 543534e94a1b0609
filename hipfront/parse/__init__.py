"""The parser. It calls sema as it goes, so its result is the typed tree."""

from ..deferred_imports import defer

defer(__name__, "asm captures classes constraints enums folds guides host lambdas launches pragmas templates")
