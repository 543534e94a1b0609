// RUN: %clang_cc1 -triple amdgpu -fcuda-is-device -fsyntax-only -verify %s
__attribute__((device)) void casts(__amdgpu_texture_t image, float real) {
  (void)(char *)image; // expected-error {{cannot cast from type '__amdgpu_texture_t' to pointer type 'char *'}}
  (void)(char *)real; // expected-error {{cannot cast from type 'float' to pointer type 'char *'}}
  (void)dynamic_cast<int>(real); // expected-error {{invalid target type 'int' for dynamic_cast}}
}
