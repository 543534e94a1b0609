"""LLVM's `llc` and `opt` and MLIR's `mlir-translate`, for GPU code. docs/tools.md describes them."""
