// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -emit-llvm -o - %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,WAVE64
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -fcuda-is-device -emit-llvm -o - %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,WAVE32
#define __device__ __attribute__((device))

// CHECK-LABEL: define {{.*}} @_Z4voteb(
// CHECK: [[VOTE:%.*]] = icmp ne i8
// WAVE64-NEXT: [[MASK:%.*]] = call i64 @llvm.amdgcn.ballot.i64(i1 [[VOTE]])
// WAVE32-NEXT: [[HALF:%.*]] = call i32 @llvm.amdgcn.ballot.i32(i1 [[VOTE]])
// WAVE32-NEXT: [[MASK:%.*]] = zext i32 [[HALF]] to i64
// CHECK-NEXT: ret i64 [[MASK]]
__device__ unsigned long long vote(bool yes) {
#ifdef __GFX9__
  return __builtin_amdgcn_ballot_w64(yes);
#else
  return __builtin_amdgcn_ballot_w32(yes);
#endif
}
