// FLAGS: --offload-arch=gfx942 -std=c++17 -ffp-contract=off
// EXPECT: same-output
// <complex>, bit for bit, with zeros, infinities and NaNs among the parts.
#include "check.h"

#include <complex>

using namespace std::complex_literals;
using std::complex;

template <class T> __device__ void note(unsigned *word, unsigned id, complex<T> z) { note(word, id * 2, z.real()), note(word, id * 2 + 1, z.imag()); }

__global__ void names(complex<float>, complex<double>, complex<int> *) {}
static_assert(sizeof(complex<double>) == 16 && alignof(complex<float>) == 4 && std::is_trivially_copyable_v<complex<float>>);
static_assert(std::is_convertible_v<complex<float>, complex<double>> && !std::is_convertible_v<complex<double>, complex<float>>);

__device__ float part(unsigned bits) {
  float special[] = {0.f, -0.f, INFINITY, -INFINITY, NAN, 3e38f, 1e-30f};
  return bits % 32 < 7 ? special[bits % 32] : (int(bits) >> 12) / 131072.f;
}

// The emulator cannot reduce the argument of a sine in double precision.
__device__ void periodic(unsigned *out, unsigned id, complex<float> a, complex<float> b, float x) {
  CHECK(exp(a)), CHECK(std::polar(std::abs(x), x));
  CHECK(sin(a)), CHECK(cos(a)), CHECK(tan(a)), CHECK(sinh(a)), CHECK(cosh(a)), CHECK(tanh(a));
  CHECK(asin(a)), CHECK(acos(a)), CHECK(atan(a)), CHECK(asinh(a)), CHECK(acosh(a)), CHECK(atanh(a));
  CHECK(pow(a, x)), CHECK(pow(a, b)), CHECK(pow(x, b));
  static_assert(std::is_same_v<decltype(pow(a, 0.5)), complex<double>> && std::is_same_v<decltype(pow(2, b)), complex<double>>);
}

template <class T> __device__ void each(unsigned *out, const unsigned *in, unsigned id) {
  complex<T> a(part(in[id]), part(in[id + 1])), b(part(in[id + 2]), part(in[id + 3])), c;
  T x = part(in[id + 4]);
  CHECK(a + b), CHECK(a - b), CHECK(-a), CHECK(+a), CHECK(a == b), CHECK(a != x), CHECK(x == complex<T>(x));
  CHECK(a * b);
  CHECK(a / b);
  CHECK(a + x), CHECK(x + a), CHECK(a - x), CHECK(x - a), CHECK(a * x), CHECK(x * a), CHECK(a / x), CHECK(x / a);
  CHECK(c = x), CHECK(c += complex<float>(a)), CHECK(c *= complex<double>(b)), c.imag(x), CHECK(c), CHECK(complex<float>(c) + operator""if(2.5l)), CHECK(operator""i(3ull));
  CHECK(real(a)), CHECK(imag(a)), CHECK(norm(a)), CHECK(conj(a)), CHECK(abs(a)), CHECK(arg(a)), CHECK(proj(a));
  CHECK(std::real(id)), CHECK(std::imag(x)), CHECK(std::norm(x)), CHECK(std::conj(x));
  CHECK(sqrt(a)), CHECK(log(a)), CHECK(log10(a)), CHECK(pow(a, int(id % 9) - 4));
  if constexpr (sizeof(T) == 4) periodic(out, id, a, b, x);
}

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  unsigned id = rank_in_grid();
  each<float>(out, in, id);
  each<double>(out, in, id);
  complex<int> a(in[id] % 99, in[id + 1] % 99), b(in[id + 2] % 9 + 1, in[id + 3] % 9);
  CHECK(a * b), CHECK(a / b), CHECK(norm(a));
}
