"""The system's own libstdc++ compiles unedited, which tries the front end on code that is not ours."""

from pathlib import Path

import pytest

import hipfront

FOLDERS = ["c++/12", "x86_64-linux-gnu/c++/12", "x86_64-linux-gnu", ""]
SOURCE = """
#include <optional>
#include <tuple>
#include <type_traits>
#include <variant>

constexpr auto joined = std::tuple_cat(std::tuple(1, 2.f), std::make_tuple('c'));
constexpr std::variant<int, float> either = 2.f;
static_assert(std::is_same_v<std::common_type_t<int, float>, float>);

extern "C" __attribute__((device)) int answer() {
  constexpr int sum = std::get<0>(joined) + std::optional<int>().value_or(10) +
                      std::visit([](auto number) { return int(100 * number); }, either);
  return sum;
}
__attribute__((global)) void kernel(std::tuple<char, int>, std::optional<short>, std::variant<int, double>) {}
"""


@pytest.mark.skipif(not Path("/usr/include", FOLDERS[1]).is_dir(), reason="needs the headers of libstdc++ 12")
@pytest.mark.parametrize("standard", ["c++17", "c++20"])
def test_tuple_optional_and_variant(standard):
    flags = ["--offload-arch=gfx942", "-nogpuinc", f"-std={standard}"]
    flags += [f"-isystem/usr/include/{folder}" for folder in FOLDERS]
    ir = hipfront.compile(SOURCE, None, flags).ir
    assert "ret i32 211" in ir
    assert "@_Z6kernelSt5tupleIJciEESt8optionalIsESt7variantIJidEE(" in ir
