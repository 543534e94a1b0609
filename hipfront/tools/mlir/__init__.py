"""MLIR's LLVM and NVVM dialects: reading them, verifying them, and building LLVM IR from them."""
