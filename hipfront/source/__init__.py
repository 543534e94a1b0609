"""Files, tokens and diagnostics."""
