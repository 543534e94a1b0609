// RUN: %clang_cc1 -triple amdgpu9.08 -fcuda-is-device -emit-llvm-only -verify %s
__attribute__((device)) void each_is_reported(unsigned n) {
  __builtin_amdgcn_s_ttracedata_imm(1); // expected-error {{needs target feature}}
  __builtin_amdgcn_permlane64(n); // expected-error {{needs target feature}}
}
