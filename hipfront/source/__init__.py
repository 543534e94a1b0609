"""Files, tokens and diagnostics."""

from hipfront.deferred_imports import defer

defer(__name__, "locations rendering")
