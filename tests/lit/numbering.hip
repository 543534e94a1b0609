// RUN: %clang_cc1 -triple amdgpu -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
template <class T> struct __attribute__((device_builtin_surface_type)) Surface { T handle; };
template <class T> struct Box { T held; };
// CHECK: %struct.Box = type { i32 }
// CHECK: %struct.Box.0 = type { float }
// CHECK: %0 = getelementptr
// CHECK: %1 = getelementptr
__attribute__((device)) void take(Box<int>, Box<float>) {}
