"""The rules of the language: lookup, conversions, overloads, templates and constants."""
