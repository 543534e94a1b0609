"""Files, tokens and diagnostics."""

from ..deferred_imports import defer

defer(__name__, "locations rendering")
