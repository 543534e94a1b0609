"""How a compile treats denormal `float` values."""

from hipfront.options import Options
from hipfront.target.chips import Target


def f32_mode(options: Options, target: Target) -> str:
    """By default the driver flushes them where they are slow: before gfx9, apart from gfx801."""
    is_slow = target.cpu.startswith(("gfx6", "gfx7", "gfx8")) and target.cpu != "gfx801"
    default = "preserve-sign" if options.driver_defaults and is_slow else "ieee"
    return options.denormal_mode_f32 or options.denormal_mode or default


def flushes_f32(options: Options, target: Target) -> bool:
    return f32_mode(options, target).startswith("preserve-sign")
