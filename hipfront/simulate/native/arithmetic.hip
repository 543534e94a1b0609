// AMD's instructions on bits and small formats. Each takes and gives the bits of its values.

INLINE i64 field(u64 word, int index, int width) { return word >> index * width & ((1ull << width) - 1); }
INLINE float as_float(u64 bits) { return __builtin_bit_cast(float, u32(bits)); }
INLINE u64 bits_of(float value) { return __builtin_bit_cast(u32, value); }

EXPORT u64 amdgcn_perm(u64 high, u64 low, u64 picks) {
  u64 both = high << 32 | low, result = 0;
  for (int index = 0; index < 4; index++) {
    int pick = field(picks, index, 8);
    u64 byte = pick == 12 ? 0 : 255;
    if (pick < 8) byte = field(both, pick, 8);
    else if (pick < 12) byte *= field(both, pick - 8, 16) >> 15;
    result |= byte << 8 * index;
  }
  return result;
}

EXPORT u64 amdgcn_alignbyte(u64 high, u64 low, u64 bytes) { return (high << 32 | low) >> 8 * (bytes % 4); }
EXPORT u64 amdgcn_ubfe(u64 word, u64 start, u64 width) { return field(word >> start % 32, 0, width % 32); }

EXPORT u64 amdgcn_sbfe(u64 word, u64 start, u64 width) {
  i64 value = field(i64(int(word)) >> start % 32, 0, width % 32), sign = 1ll << width % 32 >> 1;
  return (value ^ sign) - sign;
}

EXPORT u64 amdgcn_lerp(u64 a, u64 b, u64 rounding) {
  u64 result = 0;
  for (int i = 0; i < 4; i++) result |= (field(a, i, 8) + field(b, i, 8) + field(rounding, i, 8) % 2) / 2 << 8 * i;
  return result;
}

LOCAL u64 distance(u64 a, u64 b, int width, bool skips_zeros) {
  u64 total = 0;
  for (int i = 0; i < 32 / width; i++)
    if (!skips_zeros || field(b, i, width)) total += __builtin_llabs(field(a, i, width) - field(b, i, width));
  return total;
}
EXPORT u64 amdgcn_sad_u8(u64 a, u64 b, u64 start) { return start + distance(a, b, 8, false); }
EXPORT u64 amdgcn_sad_hi_u8(u64 a, u64 b, u64 start) { return start + (distance(a, b, 8, false) << 16); }
EXPORT u64 amdgcn_sad_u16(u64 a, u64 b, u64 start) { return start + distance(a, b, 16, false); }
EXPORT u64 amdgcn_msad_u8(u64 a, u64 b, u64 start) { return start + distance(a, b, 8, true); }

EXPORT u64 amdgcn_bitop3(u64 a, u64 b, u64 c, u64 table) {
  u64 result = 0;
  for (int row = 0; row < 8; row++)
    if (table >> row & 1) result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  return result;
}

LOCAL u64 half_toward_zero(float value) {
  u64 nearest = encode(value, 5, 10, 15, ieee);
  return nearest - (__builtin_fabs(decode(nearest, 5, 10, 15, ieee)) > __builtin_fabsf(value));
}
EXPORT u64 pack_toward_zero(u64 a, u64 b) { return half_toward_zero(as_float(a)) | half_toward_zero(as_float(b)) << 16; }

LOCAL i64 rounded(double value, double low, double high) {
  return value != value ? 0 : i64(__builtin_rint(value < low ? low : value > high ? high : value));
}
EXPORT u64 pack_normalised(u64 is_signed, u64 a, u64 b) {
  double most = is_signed ? 32767 : 65535, least = is_signed ? -most : 0;
  return field(rounded(as_float(a) * most, least, most), 0, 16) | rounded(as_float(b) * most, least, most) << 16;
}
EXPORT u64 pack_integers(u64 is_signed, u64 a, u64 b) {
  if (!is_signed) return rounded(a, 0, 65535) | rounded(b, 0, 65535) << 16;
  return field(rounded(int(a), -32768, 32767), 0, 16) | rounded(int(b), -32768, 32767) << 16;
}

// A narrow format is given by the bits of its exponent and fraction, and whether it is the FNUZ kind.
INLINE Specials specials_of(u64 exponent, u64 is_fnuz) {
  return is_fnuz ? unsigned_zero : exponent == 5 ? ieee : exponent == 4 ? nan_only : finite;
}
INLINE int bias_of(u64 exponent, u64 is_fnuz) { return (1 << (exponent - 1)) - 1 + is_fnuz; }

EXPORT double widen(u64 exponent, u64 fraction, u64 is_fnuz, u64 bits) {
  return decode(bits, exponent, fraction, bias_of(exponent, is_fnuz), specials_of(exponent, is_fnuz));
}
EXPORT u64 narrow(u64 exponent, u64 fraction, u64 is_fnuz, double value) {
  return encode(value, exponent, fraction, bias_of(exponent, is_fnuz), specials_of(exponent, is_fnuz));
}

// The seed is added as a fraction of the last place, and what is below that place is dropped.
EXPORT double round_by_chance(u64 exponent, u64 fraction, u64 is_fnuz, double value, u64 seed) {
  int power = int(__builtin_bit_cast(u64, value) >> 52 & 2047) - 1023, least = 1 - bias_of(exponent, is_fnuz);
  double place = two_to((power < least ? least : power) - int(fraction));
  return __builtin_copysign(__builtin_floor(__builtin_fabs(value) / place + seed * two_to(-32)) * place, value);
}

EXPORT double scale_value(u64 bits) {
  int exponent = bits >> 23 & 255;
  return exponent == 255 ? __builtin_nan("") : two_to(exponent - 127);
}

EXPORT u64 dot_bytes(u64 a_exponent, u64 b_exponent, u64 a, u64 b, u64 start) {
  double total = as_float(start);
  for (int i = 0; i < 4; i++)
    total += widen(a_exponent, 7 - a_exponent, 0, field(a, i, 8)) * widen(b_exponent, 7 - b_exponent, 0, field(b, i, 8));
  return bits_of(total);
}
