"""The worker's side: keeping the code of kernels, and running a launch. Only a worker imports this."""

import ctypes
import threading
from array import array
from collections.abc import Callable
from functools import cache, partial
from typing import Final, NamedTuple

from llvmlite import binding

from hipfront.simulate.compiling import Effort, address_of, compile_kernel
from hipfront.simulate.protocol import (
    FaultRecord,
    LaunchReply,
    LaunchRequest,
    NativeCode,
    ObjectRow,
    Region,
    Tally,
    packed,
)
from hipfront.workers.memory import Handle, attach

_ENTRY: Final = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_MOST_KERNELS: Final = 32
# The most lines that get each effort. Checked code spends most of its time in the runtime anyway.
_CHECKED_EFFORTS: Final = {Effort.QUICK: 6_000}
_UNCHECKED_EFFORTS: Final = {Effort.THOROUGH: 20_000, Effort.QUICK: 100_000}
_LONG_STACK: Final = 255 << 20  # unoptimised code keeps each of its values there


class _Kernel(NamedTuple):
    code: NativeCode
    engine: binding.ExecutionEngine
    rows: "array[int]"
    effort: Effort


_kernels: Final[dict[bytes, _Kernel]] = {}  # the last to be used comes last


def tidy() -> None:
    """Compiled code is kept for later launches."""


def _address(words: "array[int]") -> int:
    return words.buffer_info()[0]


def _effort_for(code: NativeCode) -> Effort:
    efforts, length = _CHECKED_EFFORTS if code.checks else _UNCHECKED_EFFORTS, code.text.count("\n")
    return next((effort for effort, longest in efforts.items() if length <= longest), Effort.HASTY)


def load(key: bytes, code: NativeCode) -> None:
    effort = _effort_for(code)
    engine = compile_kernel(code.text, code.libraries, ("run_launch", "free_log"), effort)
    rows = packed(
        (action, engine.get_function_address(name) if name else 0, row, site)
        for action, row, site, name in code.rows
    )
    _kernels[key] = _Kernel(code, engine, array("Q", rows), effort)
    if len(_kernels) > _MOST_KERNELS:
        del _kernels[next(iter(_kernels))]


def _on_long_stack(work: Callable[[], object]) -> None:
    threading.stack_size(_LONG_STACK)
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()


@cache
def _entry(name: str) -> Callable[[int], None]:
    return _ENTRY(address_of(name))


def run(request: LaunchRequest, memory: Handle) -> LaunchReply | None:
    """None if the code has yet to be loaded."""
    if request.key not in _kernels:
        return None
    code, _, rows, effort = _kernels[request.key] = _kernels.pop(request.key)
    base = ctypes.addressof(ctypes.c_char.from_buffer(attach(memory)))
    objects, regions, width = array("Q", request.objects), array("Q", request.regions), len(Tally._fields)
    tallies = array("Q", bytes(8 * width * code.site_count if request.banks else 0))
    settings = [
        *(request.max_steps, 0, 0, code.wave_size, *request.block, *request.grid),
        *(code.frame_size, request.shared_size, code.checks, request.banks),
        *(len(objects) // len(ObjectRow._fields), len(regions) // len(Region._fields), len(code.rows)),
        *(base, _address(objects), _address(regions), _address(rows), request.banks and _address(tallies)),
    ]
    launch = array("Q", settings + [0] * (2 + len(FaultRecord._fields)))
    run_launch = partial(_entry("run_launch"), _address(launch))
    if effort is Effort.HASTY:
        _on_long_stack(run_launch)
    else:
        run_launch()
    log_start, log_size, *fault = launch[len(settings) :]
    log = ctypes.string_at(log_start, log_size)
    _entry("free_log")(_address(launch))
    return LaunchReply(
        FaultRecord(*fault) if any(fault) else None,
        log,
        [Tally(*tallies[at : at + width]) for at in range(0, len(tallies), width)],
    )
