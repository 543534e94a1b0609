"""The worker's side: keeping the code of kernels, and running a launch. Only a worker imports this."""

import ctypes
import threading
from array import array
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from typing import Final, NamedTuple

from llvmlite import binding

from hipfront.simulate.compiling import Effort, address_of, compile_kernel
from hipfront.simulate.protocol import (
    FaultRecord,
    LaunchReply,
    LaunchRequest,
    NativeCode,
    Space,
    Tally,
)
from hipfront.workers.memory import Handle, attach

_ENTRY: Final = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_MOST_KERNELS: Final = 32
# Longer texts than these are not optimised. Checked code spends most of its time in the runtime anyway.
_LONGEST_CHECKED: Final = 6_000  # lines, which take about a quarter of a second
_LONGEST_UNCHECKED: Final = 100_000  # five seconds or more
_LONG_STACK: Final = 255 << 20  # unoptimised code keeps each of its values there


class _Kernel(NamedTuple):
    code: NativeCode
    engine: binding.ExecutionEngine
    rows: "array[int]"
    effort: Effort


_kernels: Final[dict[bytes, _Kernel]] = {}  # the last to be used comes last


def tidy() -> None:
    """Compiled code is kept for later launches."""


def _words(rows: Iterable[Iterable[int]]) -> "array[int]":
    return array("Q", chain(*rows, [0]))


def _address(words: "array[int]") -> int:
    return words.buffer_info()[0]


def _effort_for(code: NativeCode) -> Effort:
    effort, longest = (
        (Effort.QUICK, _LONGEST_CHECKED) if code.checks else (Effort.THOROUGH, _LONGEST_UNCHECKED)
    )
    return Effort.HASTY if code.text.count("\n") > longest else effort


def load(key: bytes, code: NativeCode) -> None:
    effort = _effort_for(code)
    engine = compile_kernel(code.text, code.libraries, ("run_launch", "free_log"), effort)
    rows = _words(
        (action, engine.get_function_address(name) if name else 0, row, site)
        for action, row, site, name in code.rows
    )
    _kernels[key] = _Kernel(code, engine, rows, effort)
    if len(_kernels) > _MOST_KERNELS:
        del _kernels[next(iter(_kernels))]


def _on_long_stack(work: Callable[[], object]) -> None:
    threading.stack_size(_LONG_STACK)
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()


def run(request: LaunchRequest, memory: Handle) -> LaunchReply | None:
    """None if the code has yet to be loaded."""
    if request.key not in _kernels:
        return None
    code, _, rows, effort = _kernels[request.key] = _kernels.pop(request.key)
    base = ctypes.addressof(ctypes.c_char.from_buffer(attach(memory)))
    regions = _words((base + start, size, is_written, 0, 0, 0) for start, size, is_written in request.regions)
    objects = _words(
        (base + row.start, *row[1:]) if row.space < Space.SHARED else row for row in request.objects
    )
    width = len(Tally._fields)
    tallies = _words([[0] * (width * code.site_count if request.banks else 0)])
    settings = [
        (request.max_steps, 0, code.wave_size, *request.block, *request.grid),
        (code.frame_size, request.shared_size, code.checks, request.banks),
        (len(request.objects), len(request.regions), len(code.rows)),
        (_address(objects), _address(regions), _address(rows), request.banks and _address(tallies)),
    ]
    launch = _words([*settings, [0] * (2 + len(FaultRecord._fields))])
    run_launch = partial(_ENTRY(address_of("run_launch")), _address(launch))
    if effort is Effort.HASTY:
        _on_long_stack(run_launch)
    else:
        run_launch()
    log_start, log_size, *fault = launch[sum(map(len, settings)) : -1]
    log = ctypes.string_at(log_start, log_size)
    _ENTRY(address_of("free_log"))(_address(launch))
    return LaunchReply(
        FaultRecord(*fault),
        log,
        [Tally(*tallies[at : at + width]) for at in range(0, len(tallies) - 1, width)],
    )
