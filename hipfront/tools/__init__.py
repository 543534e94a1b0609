"""LLVM's `llc` and `opt` and MLIR's `mlir-translate`, for GPU code. docs/tools.md describes them."""

TOOLS = ("llc", "opt", "mlir-translate")


def run_tool(name: str, words: list[str]) -> int:
    from importlib import import_module

    from hipfront.backend import isolation

    isolation.prepare()  # the worker loads LLVM while the tool is imported
    return int(import_module(f"{__name__}.{name.replace('-', '_')}").main(words))
