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


def large_table(count: int) -> str:
    values = ",\n".join(str(n * 2654435761 % 65521) for n in range(count))
    return f"__device__ int table[] = {{\n{values}\n}};\n"


GENERATED: dict[str, Callable[[], str]] = {
    "200-functions.hip": lambda: many_functions(200),
    "2000-line-kernel.hip": lambda: long_kernel(2000),
    "20000-element-table.hip": lambda: large_table(20000),
}
