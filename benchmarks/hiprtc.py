"""AMD's run-time compiler, as a peer. As a script it compiles one file: hiprtc.py LIBRARY CHIP FILE."""

import ctypes
import sys


def code_object(library: ctypes.CDLL, source: str, chip: str, *options: str) -> bytes:
    """Empty if hiprtc refuses the source."""
    program, size = ctypes.c_void_p(), ctypes.c_size_t()
    library.hiprtcCreateProgram(ctypes.byref(program), source.encode(), b"k.hip", 0, None, None)
    words = [word.encode() for word in (f"--offload-arch={chip}", *options)]
    if not library.hiprtcCompileProgram(program, len(words), (ctypes.c_char_p * len(words))(*words)):
        library.hiprtcGetCodeSize(program, ctypes.byref(size))
    code = ctypes.create_string_buffer(size.value)
    if size.value:
        library.hiprtcGetCode(program, code)
    library.hiprtcDestroyProgram(ctypes.byref(program))
    return code.raw


if __name__ == "__main__":
    with open(sys.argv[3]) as file:
        sys.exit(not code_object(ctypes.CDLL(sys.argv[1]), file.read(), sys.argv[2]))
