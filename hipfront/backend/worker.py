"""A worker process. It answers one request at a time, until its parent closes the pipe."""

import gc
import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import Any

from hipfront.backend.loading import load_binding


def _receive(requests: SimpleQueue[Any]) -> None:
    """On a thread of its own, so that the parent's death is seen even while LLVM is busy."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    except EOFError:
        pass
    except Exception as error:
        print(f"unreadable request: {error!r}", flush=True)
    finally:
        os._exit(0)


def serve(marker: str, loads_llvm: bool) -> None:
    if loads_llvm:
        gc.disable()
        load_binding()
        from hipfront.backend import llvm, pipeline  # noqa: F401  # so that the first request does not wait for it

        gc.freeze()
        gc.enable()
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # an abort is an answer, and leaves no core file
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_receive, args=(requests,), daemon=True).start()
    while True:
        function, arguments = requests.get()
        try:
            reply = True, function(*arguments)
        except Exception as error:
            reply = False, str(error) if isinstance(error, RuntimeError) else repr(error)
        sys.stdout.buffer.write(b"%b%b%b\n" % (marker.encode(), pickle.dumps(reply), marker.encode()))
        sys.stdout.buffer.flush()
        if loads_llvm:
            llvm.release()
