// DEFINE: %{cc1} = %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s
// RUN: %{cc1} -fgpu-rdc -cuid=first | FileCheck %s
// RUN: %{cc1} -fgpu-rdc -fno-gpu-rdc | FileCheck %s --check-prefix=WHOLE

// The suffix is the low half of the MD5 sum of "first".
// CHECK-DAG: @_ZL5table.static.8e295d77e3d5048b = addrspace(4) constant
// CHECK-DAG: @_ZL4hits = internal
// CHECK-DAG: @__hip_cuid_8e295d77e3d5048b =
// CHECK-DAG: define weak_odr amdgpu_kernel void @_ZL5countv.intern.8e295d77e3d5048b()
// CHECK-DAG: define weak_odr {{.*}} @_Z6negateIiET_S0_(
// WHOLE-DAG: @_ZL5table = addrspace(4) constant
// WHOLE-DAG: define amdgpu_kernel void @_ZL5countv()
// WHOLE-DAG: define internal {{.*}} @_Z6negateIiET_S0_(
__attribute__((device)) const int table = 4;
static __attribute__((device)) int hits;
static __attribute__((global)) void count() { ++hits; }
template <class T> __attribute__((device)) T negate(T x) { return -x; }
template __attribute__((device)) int negate<int>(int);
const void *address() { return &table; }
