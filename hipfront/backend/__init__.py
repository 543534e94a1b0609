"""From IR to optimised IR, assembly and code objects, through llvmlite's LLVM 22.

`client` turns a generated module into a `Task`, with the device library functions that it needs, and sends
that to a worker process through `isolation`. `llvm/` is what runs there. The client then turns LLVM's
complaints into errors in the source, and `objects/` links the object that came back.
"""
