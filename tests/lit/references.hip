// RUN: %clang_cc1 -triple amdgpu9.00 -fcuda-is-device -fhip-kernel-arg-name -Rpass-analysis=kernel-resource-usage -emit-llvm -o - %s | FileCheck %s
// RUN: not %clang_cc1 -triple nvptx64 -fcuda-is-device -emit-llvm -o - %s 2>&1 | FileCheck %s --check-prefix=NVIDIA
template <class T, int Rank> struct __attribute__((device_builtin_surface_type)) Surface { int format; };
// CHECK: @canvas = addrspace(1) externally_initialized global %struct.Surface undef
// NVIDIA: :[[@LINE+1]]:19: error: on NVIDIA's chips, using a texture or surface reference is not supported
Surface<float, 2> canvas;
// CHECK: @_Z4peekPi({{.*}} !kernel_arg_name [[NAMES:![0-9]+]]
// CHECK: [[NAMES]] = !{!"out"}
__attribute__((global)) void peek(int *out) { *out = canvas.format; }
