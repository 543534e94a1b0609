"""Seeded searches for inputs that hipfront gets wrong. See docs/robustness.md."""
