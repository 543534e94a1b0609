// DEFINE: %{ptx} = %clang_cc1 -triple nvptx64-nvidia-cuda -target-cpu sm_90 -fcuda-is-device -S -o - %s
// RUN: %{ptx} | FileCheck %s
// RUN: %if ptxas-sm_90 %{ %{ptx} | %ptxas-verify -arch=sm_90 %}

// CHECK-LABEL: .visible .entry lane(
// CHECK: mov.u32 [[ID:%r[0-9]+]], %tid.x;
// CHECK: st.{{.*}}], [[ID]];
extern "C" __attribute__((global)) void lane(int *out) { *out = __nvvm_read_ptx_sreg_tid_x(); }
