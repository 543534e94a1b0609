// RUN: %clang_cc1 -triple amdgpu9.42 -fcuda-is-device -fsyntax-only -verify %s
#define BOTH inline __attribute__((host, device))
BOTH void wide(void *from, void *to) {
  __builtin_amdgcn_global_load_lds(from, to, 12, 0, 0); // expected-error {{invalid size value}}
}
BOTH void between(void *from, void *to) {
  wide(from, to); // expected-note {{called by 'between'}}
}
__attribute__((global)) void start(void *from, void *to) {
  between(from, to); // expected-note {{called by 'start'}}
}
