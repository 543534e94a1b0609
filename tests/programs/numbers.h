#pragma once
#include "check.h"

// Mostly ordinary values at several scales, with halves, zeros, infinities, NaNs and denormals among them.
template <class T> __device__ T number(unsigned bits) {
  const T special[] = {T(0), -T(0), T(1), T(-1), T(__builtin_inf()), T(-__builtin_inf()), T(__builtin_nan("")), T(1e-40)};
  switch (bits % 8) {
  case 0: return special[bits / 8 % 8];
  case 1: return T(int(bits) >> 26) / 2;
  case 2: return T(int(bits)) / (1 << 24);
  case 3: return T(int(bits)) / (1 << 28);
  default: return T(int(bits)) / 2147483647;
  }
}
