"""The worker's end. It answers one request at a time, until its parent closes the pipe."""

import gc
import os
import pickle
import signal
import sys
import threading
from importlib import import_module
from queue import SimpleQueue
from typing import Any, BinaryIO


def _receive(pipe: BinaryIO, requests: SimpleQueue[Any]) -> None:
    """On a thread of its own, so that the parent's death is seen even while a request runs."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    except EOFError:
        if sys.platform != "win32":
            os.killpg(os.getpid(), signal.SIGKILL)  # with the programs that it started
    except Exception as error:
        print(f"unreadable request: {error!r}", flush=True)
    finally:
        os._exit(0)


def serve(marker: str, service_name: str) -> None:
    """A service is a module to import at once. Its `tidy` is called after each reply, when nobody waits."""
    gc.disable()  # imports make no garbage
    service = import_module(service_name) if service_name else None
    gc.freeze()
    gc.enable()
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # an abort is an answer, and leaves no core file
    requests: SimpleQueue[Any] = SimpleQueue()
    # The pipes get descriptors of their own, so that a request may redirect the standard ones.
    with open(os.dup(0), "rb") as pipe, open(os.dup(1), "wb") as replies:
        threading.Thread(target=_receive, args=(pipe, requests), daemon=True).start()
        while True:
            function, arguments = requests.get()
            try:
                reply = True, function(*arguments)
            except Exception as error:
                reply = False, str(error) if isinstance(error, RuntimeError) else repr(error)
            replies.write(b"%b%b%b\n" % (marker.encode(), pickle.dumps(reply), marker.encode()))
            replies.flush()
            if service:
                service.tidy()
