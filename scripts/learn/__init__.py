"""Learns the chip, macro and builtin tables by asking a Clang binary. See docs/builtin-tables.md."""
