"""The macros of system headers choose the branches that they choose with Clang, or there is an error."""

import pytest

import hipfront
from hipfront.options import Language, Options
from hipfront.target.chips import target_for
from hipfront.target.macros import predefined_macros

PROBE = "{}\n#if {}\n__device__ int taken;\n#endif\n"


def holds(prelude, condition, *options, chip="gfx942"):
    result = hipfront.compile(PROBE.format(prelude, condition), chip, options)
    assert result.diagnostics == []
    return "@taken" in result.ir


@pytest.mark.parametrize(
    ("header", "condition"),
    [
        ("endian.h", "__BYTE_ORDER == __LITTLE_ENDIAN && BYTE_ORDER != BIG_ENDIAN && defined htobe32"),
        ("cstdint", "__WORDSIZE == 64 && UINTPTR_MAX == UINT64_C(0xffffffffffffffff) && __GLIBCXX__"),
        ("stdio.h", "__GLIBC__ == 2 && __GLIBC_PREREQ(2, 17) && !__GLIBC_PREREQ(3, 0) && EOF < 0"),
        ("cerrno", "EINVAL == 22 && defined errno && !defined PATH_MAX"),
        ("limits.h", "PATH_MAX == 4096 && CHAR_MIN < 0 && !defined EINVAL"),
        ("unistd.h", "_POSIX_VERSION >= 200809L && defined _SC_PAGESIZE"),
        (
            "hip/hip_common.h",
            "defined __HIP_PLATFORM_AMD__ && !defined __FAST_OR_SLOW",
        ),
        ("cfenv", "FE_TOWARDZERO == 0xc00"),
        ("cmath", "defined M_PI && defined NAN && !defined isnan"),
        ("sys/param.h", "MIN(1, 2) == 1 && roundup(5, 4) == 8"),
        (
            "hip/hip_runtime.h",
            "HIP_VERSION_MAJOR == 7 && defined __HIP_CLANG_ONLY__ && hipHostMallocMapped == 2",
        ),
    ],
)
def test_a_header_defines_its_own_macros_and_no_others(header, condition):
    assert holds(f"#include <{header}>", condition, "-nogpuinc")
    assert not holds("", "defined __GLIBC__", "-nogpuinc")


def test_the_librarys_features_follow_the_standard():
    answers = [holds("#include <bit>", "__cpp_lib_bit_cast", f"-std=c++{year}") for year in (17, 20, 23)]
    assert answers == [False, True, True]


@pytest.mark.parametrize(
    "condition", ["defined M_PI", "__GLIBC__ == 2", "WIDTH == 64", "WIDTH && defined M_E"]
)
def test_the_drivers_implicit_header_counts_without_an_include(condition):
    assert holds("#define WIDTH __WORDSIZE", condition)
    assert not holds("#define WIDTH __WORDSIZE", condition, "-nogpuinc")


def test_the_program_comes_after_the_implicit_header():
    assert holds("#define RAND_MAX 3\n#undef M_E\n#include <cmath>", "RAND_MAX == 3 && !defined M_E")
    assert not holds("#define RAND_MAX 3\n#include <cstdlib>", "RAND_MAX == 3", "-nogpuinc")


def test_a_setting_that_the_library_asks_for_is_kept():
    assert holds("#include <vector>", "_GLIBCXX_USE_CXX11_ABI")
    assert not holds("#include <vector>", "_GLIBCXX_USE_CXX11_ABI", "-D_GLIBCXX_USE_CXX11_ABI=0")


def test_a_macro_without_a_body_can_be_undefined_and_restored():
    hidden = '#include <cerrno>\n#pragma push_macro("errno")\n#undef errno\n'
    assert not holds(hidden, "defined errno")
    assert holds(hidden + '#pragma pop_macro("errno")', "defined errno")


@pytest.mark.parametrize(
    ("header", "condition", "name"),
    [
        ("unistd.h", "_SC_PAGESIZE > 0", "_SC_PAGESIZE"),
        ("sys/stat.h", "S_ISDIR(1)", "S_ISDIR"),
        ("netinet/in.h", "defined htonl", "htonl"),
        ("mpi.h", "MPI_VERSION >= 3", "MPI_VERSION"),
    ],
)
def test_what_is_not_modelled_is_an_error_where_it_is_tested(header, condition, name):
    with pytest.raises(hipfront.CompileError, match=rf"<source>:2:\d+: error: .*'{name}'"):
        holds(f"#include <{header}>", condition)
    assert not holds(f"#include <{header}>\n#undef {name}", f"defined {name}")


def test_amds_macros_are_not_given_to_nvidia():
    assert holds("#include <hip/hip_runtime.h>", "INT_MAX && !defined __HIP_PLATFORM_AMD__", chip="sm_80")


def test_has_include_answers_for_the_real_libraries():
    assert holds("", "__has_include(<vector>) && __has_include(<linux/types.h>) && __has_include(<cmath>)")
    assert not holds("", "__has_include(<mpi.h>) || __has_include(<format>) || __has_include(<no/such.h>)")


def test_cuda_arch_is_defined_without_a_chip():
    options = Options(triple="nvptx64-nvidia-cuda", language=Language.CUDA)
    assert predefined_macros(target_for(options), options)["__CUDA_ARCH__"] == "1"


@pytest.mark.parametrize(
    "condition",
    [
        "__has_attribute(ms_struct) && __has_cpp_attribute(clang::no_destroy) && !__has_attribute(nothing)",
        "__has_feature(cxx_exceptions) && __has_extension(clang_atomic_attributes) && !__has_feature(blocks)",
        "__has_builtin(__builtin_object_size) && !__has_builtin(__builtin_amdgcn_ballot_w32)",
        "__has_constexpr_builtin(__builtin_clz) && !__has_constexpr_builtin(__builtin_sqrt)",
        '__has_warning("-Wshadow") && !__has_warning("-Wnothing")',
    ],
)
def test_a_query_gets_clangs_answer_even_for_what_we_lack(condition):
    assert holds("", condition)


def test_the_target_queries_follow_the_vendor():
    condition = "__is_target_arch(nvptx64) && __is_target_vendor(nvidia) && __is_target_os(cuda)"
    assert [holds("", condition, chip=chip) for chip in ("sm_80", "gfx942")] == [True, False]


def test_a_trigraph_is_an_error_where_clang_would_replace_it():
    source = '// what??!\nconst char *text = "what??!";'
    assert holds(source, "1", "-std=c++17")
    assert holds(source, "1", "-std=gnu++14")
    with pytest.raises(hipfront.CompileError, match="<source>:2:25: fatal error: trigraphs"):
        holds(source, "1", "-std=c++14")


def test_hips_attributes_count_as_defined_where_they_do_with_clang():
    assert holds("", "defined __device__ && !defined __align__")
    assert holds("#include <hip/hip_runtime.h>", "defined __align__ && defined __launch_bounds__")
    assert not holds("", "defined __device__", "-nogpuinc")
