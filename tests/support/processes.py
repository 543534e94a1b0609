"""Watching processes end."""

import subprocess
import time


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return not state.strip() or state.strip().startswith("Z")


def ends_soon(pid):
    return any(has_ended(pid) or time.sleep(0.05) for _ in range(200))
