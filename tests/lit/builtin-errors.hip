// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fcuda-is-device -fsyntax-only -verify=calls -DCALLS %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fcuda-is-device -emit-llvm -o %t -verify=features %s
#define __device__ __attribute__((device))

__device__ void mistakes(int n, int *out) {
#ifdef CALLS
  __builtin_amdgcn_s_sleep();     // calls-error {{too few arguments to function call, expected 1, have 0}}
  __builtin_amdgcn_s_sleep(1, 2); // calls-error {{too many arguments to function call, expected 1, have 2}}
  // calls-error@+1 {{cannot initialize a parameter of type 'int' with an lvalue of type 'int *'}}
  *out = __builtin_amdgcn_ds_bpermute(n, out);
#else
  // features-error@+1 {{'__builtin_amdgcn_ballot_w32' needs target feature wavefrontsize32}}
  *out = __builtin_amdgcn_ballot_w32(n);
#endif
}
