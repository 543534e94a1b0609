// DEFINE: %{cc1} = %clang_cc1 -fcuda-is-device -emit-llvm -o - %s
// RUN: %{cc1} -triple nvptx | FileCheck %s --check-prefix=NARROW
// RUN: %{cc1} -triple amdgcn-amd-amdhsa -aux-triple x86_64-pc-windows-msvc | FileCheck %s --check-prefix=WINDOWS
// RUN: %{cc1} -triple nvptx64 -aux-triple x86_64-unknown-linux-gnu | FileCheck %s --check-prefix=LINUX
// RUN: not %{cc1} -triple nvptx -DLIMITS 2>&1 | FileCheck %s --check-prefix=LIMITS
// RUN: not %{cc1} -triple amdgcn -aux-triple x86_64-pc-windows-msvc -DBITS 2>&1 | FileCheck %s --check-prefix=BITS
#include <stddef.h>

#if defined(__HIP__) || !defined(__CUDA__)
#error "under -cc1, a .cu file is CUDA"
#endif

// NARROW: @sizes = {{.*}} [i32 4, i32 4, i32 4, i32 8, i32 0]
// WINDOWS: @sizes = {{.*}} [i32 8, i32 4, i32 2, i32 16, i32 2]
// LINUX: @sizes = {{.*}} [i32 8, i32 8, i32 4, i32 16, i32 1]
struct Link { char tag; Link *next; };
__attribute__((device)) int sizes[] = {sizeof(void *), sizeof(long), sizeof(wchar_t), sizeof(Link),
#if defined(_WIN64)
                                       2
#elif defined(__linux__)
                                       1
#else
                                       0
#endif
};

// NARROW: i32 @_Z5apartP4Linkj(
// NARROW: sdiv exact i32 %{{[0-9]+}}, 8
// WINDOWS: i64 @_Z5apartP4Linky(
// LINUX: i64 @_Z5apartP4Linkm(
__attribute__((device)) ptrdiff_t apart(Link *links, size_t at) { return links[at].next - links; }

#ifdef LIMITS
// LIMITS: :[[@LINE+1]]:10: fatal error: hipfront's 'limits.h' is not supported where
#include <limits.h>
#endif
#ifdef BITS
// BITS: :[[@LINE+1]]:8: error: Microsoft's layout of this class is not supported
struct Flags { char low : 2; int high : 2; };
#endif
