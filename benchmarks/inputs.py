"""Large generated sources, each stressing one part of a compiler."""

from collections.abc import Callable


def many_functions(count: int) -> str:
    return "".join(
        f"""
__device__ float step_{n}(const float *values, int size) {{
  float total = {n}.0f;
  for (int i = 0; i < size; ++i)
    total += values[i] > 0.0f ? values[i] * {n % 7 + 1} : -values[i];
  return total;
}}"""
        for n in range(count)
    )


def long_kernel(count: int) -> str:
    """Straight-line code, as a kernel generator writes it."""
    lines = [f"  float v{n + 1} = v{n} * in[i + {n}] + {n % 13}.5f;" for n in range(count)]
    return "\n".join(
        [
            "__global__ void chain(const float *in, float *out) {",
            "  int i = __builtin_amdgcn_workitem_id_x();",
            "  float v0 = 0.0f;",
            *lines,
            f"  out[i] = v{count};",
            "}",
        ]
    )


def arithmetic(count: int, start: str = "", index: str = "__builtin_amdgcn_workitem_id_x()") -> str:
    """The body of a kernel that has the arrays `in` and `out`. It is both HIP and OpenCL."""
    lines = [
        f"a = a * b + in[i + {n % 64}];" if n % 10 else f"out[i + {n // 10 * 64}] = a;" for n in range(count)
    ]
    return "\n".join([f"{{ int i = {index}; float a = in[i], b = in[1]; {start}", *lines, "}\n"])


def kernel_with(body: str) -> str:
    return f'extern "C" __global__ void k(const float *in, float *out) {body}'


def math_kernel(functions: list[str]) -> str:
    calls = "".join(f"out[{n}] = {name}f(in[{n}]);\n" for n, name in enumerate(functions))
    return "#include <hip/hip_runtime.h>\n" + kernel_with(f"{{\n{calls}}}\n")


def large_table(count: int) -> str:
    values = ",\n".join(str(n * 2654435761 % 65521) for n in range(count))
    return f"__device__ int table[] = {{\n{values}\n}};\n"


_KERNEL = """
struct Tile{n} {{ float scale; int offset[2]; }};
static __device__ float clamp{n}(float value, float limit) {{
  return value > limit ? limit : value < -limit ? -limit : value;
}}
__global__ void kernel{n}(float *out, const float *in, Tile{n} tile, int size) {{
  float sums[4] = {{0.0f, 1.0f, 2.0f, {n}.0f}};
  int start = tile.offset[0] * {m} + tile.offset[1];
  for (int i = start; i < size; i += 4) {{
    float a = in[i], b = in[i + {m}];
    unsigned bits = (unsigned)i * 2654435761u >> {m};
    if ((bits & 3) == 0 && a != b)
      sums[0] += clamp{n}(a * b, tile.scale);
    else
      sums[bits & 3] -= (a + {m}.5f) / (b * b + 1.0f);
  }}
  for (int j = 0; j < 4; ++j)
    out[start * 4 + j] = sums[j] * tile.scale;
}}
"""
_MLIR_FUNCTION = """llvm.func @f{n}(%p: !llvm.ptr, %a: i32) -> i32 {{
  %c = llvm.mlir.constant({n} : i32) : i32
  %t = nvvm.read.ptx.sreg.tid.x : i32
  %q = llvm.getelementptr %p[%t] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %v = llvm.load %q : !llvm.ptr -> i32
  %s = llvm.add %v, %c : i32
  %r = llvm.mul %s, %a : i32
  llvm.store %r, %q : i32, !llvm.ptr
  llvm.return %r : i32
}}
"""


def _repeated(piece: str, lines: int) -> str:
    return "".join(piece.format(n=n, m=n % 13 + 1) for n in range(lines // piece.count("\n")))


def mixed_file(lines: int) -> str:
    """Kernels with structs, helpers, loops and branches."""
    return _repeated(_KERNEL, lines)


def mlir_file(lines: int) -> str:
    return _repeated(_MLIR_FUNCTION, lines)


def mistakes(count: int) -> str:
    return _repeated("__device__ int f{n}(int value) {{ return value + missing{n}; }}\n", count)


GENERATED: dict[str, Callable[[], str]] = {
    "200-functions.hip": lambda: many_functions(200),
    "2000-line-kernel.hip": lambda: long_kernel(2000),
    "20000-element-table.hip": lambda: large_table(20000),
}
