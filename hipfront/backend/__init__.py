"""From IR to assembly and code objects, through llvmlite's LLVM 22."""
