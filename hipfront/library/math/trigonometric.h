// An angle is reduced to a whole number of right angles, and a rest of at most half of one.
//: Angle
template <class T> struct Angle { int quadrant; Pair<T> rest; };
//: reduce_huge
// Payne and Hanek's method. The number is an integer times 2^exponent, and is multiplied by a window on the
// bits of 2/pi. Bits before the window add only whole turns, and those after it are too small to matter.
// So the first two bits of the product count right angles.
GENERIC Angle<T> reduce_huge(T x) {
  ulong bits = bits_of(x), integer = (bits & ((1ull << FRACTION_BITS) - 1)) | 1ull << FRACTION_BITS;
  int exponent = int(bits >> FRACTION_BITS) - (IS_FLOAT ? 127 : 1023) - FRACTION_BITS;
  uint start = exponent + 30, shift = start % 32;
  const uint *words = bits_of_two_over_pi + start / 32;
#define WINDOW(index) ulong(__builtin_elementwise_fshl(words[index], words[index + 1], shift))
  if constexpr (IS_FLOAT) {
    ulong product = integer * (WINDOW(0) << 32 | WINDOW(1)) + (integer * WINDOW(2) >> 32);
    double rest = double(slong(product << 2)) * (half_pi<double> * 0x1p-64);
    return {int((product + (1ull << 61)) >> 62), {float(rest), float(rest - float(rest))}};
  } else {
    using Wide = unsigned __int128;
    Wide upper = Wide(WINDOW(0) << 32 | WINDOW(1)) << 64 | WINDOW(2) << 32 | WINDOW(3);
    Wide product = integer * upper + (Wide(integer) * (WINDOW(4) << 32 | WINDOW(5)) >> 64);
    uint first = product >> 96;
    Pair<T> sum = ordered_sum(int(first << 2) * 0x1p-32, uint(product >> 64) * 0x1p-62);
    Pair<T> rest = ordered_sum(sum.high, uint(product >> 32) * 0x1p-94);
    rest.low += fma(T(uint(product)), 0x1p-126, sum.low);
    return {int((first + (1u << 29)) >> 30), times(rest, Pair<T>{half_pi<T>, half_pi_low<T>})};
  }
#undef WINDOW
}
//: reduce_radians
// For a magnitude. The rest of an infinity is a NaN.
GENERIC Angle<T> reduce_radians(T x) {
  if (__builtin_expect(x > PICK(0x1p16f, 0x1p32) && x < INFINITY, false)) return reduce_huge(x);
  Nearest<T> k = nearest(x, two_over_pi<T>);
  // The first product is taken off exactly. That leaves a multiple of the second's last place, so their
  // ordered sum is exact whichever is the larger.
  Pair<T> second = exact_product(-k.value, half_pi_low<T>);
  Pair<T> rest = ordered_sum(fma(-k.value, half_pi<T>, x), second.high);
  return {k.integer, {rest.high, fma(-k.value, half_pi_lowest<T>, rest.low + second.low)}};
}
//: reduce_half_turns
// For a magnitude.
GENERIC Angle<T> reduce_half_turns(T x) {
  T within_turn = fma(T(-2), trunc(x / 2), x);
  Nearest<T> k = nearest(within_turn, T(2));
  return {k.integer, times(Pair<T>{half_pi<T>, half_pi_low<T>}, fma(T(2), within_turn, -k.value))};
}
//: sine_of
// The sine of the angle, after `turned` more right angles.
GENERIC T sine_of(Angle<T> angle, int turned = 0) {
  T high = angle.rest.high, low = angle.rest.low, square = high * high;
  T sine = high + fma(high * square, sin_tail(square), low);
  T cosine = 1 + fma(high * T(-0.5), high, fma(square * square, cos_tail(square), -high * low));
  uint quadrant = uint(angle.quadrant) + turned;
  T result = quadrant & 1 ? cosine : sine;
  return quadrant & 2 ? -result : result;
}
//: tangent_of
GENERIC T tangent_of(Angle<T> angle) {
  T high = angle.rest.high, low = angle.rest.low, square = high * high;
  Pair<T> tangent = ordered_sum(high, fma(high * square, tan_tail(square), fma(low, square, low)));
  T inverse = reciprocal(tangent.high);
  T error = fma(-inverse, tangent.low, fma(-inverse, tangent.high, T(1)));
  return angle.quadrant & 1 ? -fma(inverse, error, inverse) : tangent.high;
}
//: sin
GENERIC T sin(T x) { return times_sign(sine_of(reduce_radians(fabs(x))), x); }
//: cos
GENERIC T cos(T x) { return sine_of(reduce_radians(fabs(x)), 1); }
//: tan
GENERIC T tan(T x) { return times_sign(tangent_of(reduce_radians(fabs(x))), x); }
//: sincos
GENERIC T sincos(T x, T &cosine) {
  Angle<T> angle = reduce_radians(fabs(x));
  cosine = sine_of(angle, 1);
  return times_sign(sine_of(angle), x);
}
//: sinpi
// Adding zero makes a zero positive.
GENERIC T sinpi(T x) { return times_sign(sine_of(reduce_half_turns(fabs(x))) + 0, x); }
//: cospi
GENERIC T cospi(T x) { return sine_of(reduce_half_turns(fabs(x)), 1) + 0; }
//: sincospi
GENERIC T sincospi(T x, T &cosine) { return cosine = cospi(x), sinpi(x); }
//: tanpi
GENERIC T tanpi(T x) {
  Angle<T> angle = reduce_half_turns(fabs(x));
  T exact = angle.quadrant & 1 ? INFINITY : T(0);
  return times_sign(angle.rest.high != 0 ? tangent_of(angle) : angle.quadrant & 2 ? -exact : exact, x);
}
