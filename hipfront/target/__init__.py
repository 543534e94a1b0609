"""Chips, their features and macros, and the builtin tables."""
