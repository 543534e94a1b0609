// D = A * B + C for a whole wave. `products.py` writes the plan, which says where each element lies.
using u16 = unsigned short;
using Four = double __attribute__((ext_vector_type(4), aligned(8)));

enum Kind : u32 {
  f64, f32, xf32, f16, bf16, fp8, bf8, fp8_fnuz, bf8_fnuz, fp6, bf6, f4, e8m0, signed_int, unsigned_int,
};
enum Role { left, right, addend, indices, left_scales, right_scales, result, role_count };
enum Outcome : u64 { done, copies_differ, scales_are_zero };

// The elements are in row-major order, block by block. Each has a place: a count of bits into the wave's values.
// Indices and scales are listed once for each element that they serve. An operand that a builtin lacks has none.
struct Part { Kind kind; u32 width, count, first_place, is_absolute, is_negated, copies, copy_distance; };
struct Plan { u32 blocks, m, n, k, clamps; Part parts[role_count]; u16 places[1]; };
struct Values { u8 *bytes, *unset; };  // `unset` is null if every bit is set

constexpr int most_elements = 4096;
constexpr double spoilt = 0x1p40;  // stands for an unset element when the product is traced; no sum of ones gets there

INLINE u64 bits_at(const u8 *bytes, u32 place, u32 width) {
  const u8 *at = bytes + place / 8;
  if (width == 16) return *(const u16 *)at;
  if (width == 32) return *(const u32 *)at;
  if (width == 64) return *(const u64 *)at;
  u32 pair = place % 8 + width > 8 ? at[0] | at[1] << 8 : at[0];
  return pair >> place % 8 & ((1 << width) - 1);
}

INLINE void put_bits(u8 *bytes, u32 place, u32 width, u64 bits) {
  u8 *at = bytes + place / 8;
  if (width == 16) *(u16 *)at = bits;
  else if (width == 32) *(u32 *)at = bits;
  else *(u64 *)at = bits;
}

INLINE double value_of(u64 bits, Kind kind, u32 width) {
  switch (kind) {
  case f64: return __builtin_bit_cast(double, bits);
  case f32: return __builtin_bit_cast(float, u32(bits));
  case xf32: return __builtin_bit_cast(float, u32(bits << 33 > 0xffull << 56 ? bits : bits >> 13 << 13));  // NaN stays NaN
  case f16: return decode(bits, 5, 10, 15, ieee);
  case bf16: return __builtin_bit_cast(float, u32(bits << 16));
  case fp8: return decode(bits, 4, 3, 7, nan_only);
  case bf8: return decode(bits, 5, 2, 15, ieee);
  case fp8_fnuz: return decode(bits, 4, 3, 8, unsigned_zero);
  case bf8_fnuz: return decode(bits, 5, 2, 16, unsigned_zero);
  case fp6: return decode(bits, 2, 3, 1, finite);
  case bf6: return decode(bits, 3, 2, 3, finite);
  case f4: return decode(bits, 2, 1, 1, finite);
  case e8m0: return bits == 255 ? __builtin_nan("") : two_to(int(bits) - 127);
  case signed_int: return i64(bits << (64 - width)) >> (64 - width);
  default: return i64(bits);
  }
}

INLINE u64 bits_of(double value, Kind kind, bool clamps) {
  switch (kind) {
  case f64: return __builtin_bit_cast(u64, value);
  case f32: return __builtin_bit_cast(u32, float(value));
  case f16: return encode(value, 5, 10, 15, ieee);
  case bf16: return encode(value, 8, 7, 127, ieee);
  default: return i64(!clamps ? value : value < -0x1p31 ? -0x1p31 : value >= 0x1p31 ? 0x1p31 - 1 : value);
  }
}

struct Product {
  const Plan *plan;
  const Values *values;
  double matrices[3][most_elements];  // by role; the sums replace the addend
  u8 picks[most_elements];            // for each element of a sparse A, its place among its four
};

INLINE u64 element(const Product &p, Role role, const u8 *bytes, u32 index, u32 copy = 0) {
  const Part &part = p.plan->parts[role];
  return bytes ? bits_at(bytes, p.plan->places[part.first_place + index] + copy * part.copy_distance, part.width) : 0;
}

INLINE Role scales_of(Role role) { return role == left ? left_scales : right_scales; }

LOCAL void read_matrix(const Product &p, Role role, double *matrix) {
  const Part part = p.plan->parts[role];
  const u16 *places = p.plan->places + part.first_place;
  const u8 *bytes = p.values[role].bytes;
  for (u32 i = 0; i < part.count; i++) matrix[i] = value_of(bits_at(bytes, places[i], part.width), part.kind, part.width);
  for (u32 i = 0; part.is_absolute && i < part.count; i++) matrix[i] = __builtin_fabs(matrix[i]);
  for (u32 i = 0; part.is_negated && i < part.count; i++) matrix[i] = -matrix[i];
}

LOCAL bool do_copies_differ(const Product &p, Role role) {
  const u8 *bytes = p.values[role].bytes, *unset = p.values[role].unset;
  for (u32 copy = 1; copy < p.plan->parts[role].copies; copy++)
    for (u32 i = 0; i < p.plan->parts[role].count; i++)
      if (element(p, role, bytes, i) != element(p, role, bytes, i, copy) && !element(p, role, unset, i)) return true;
  return false;
}

LOCAL bool has_any_bit(const Product &p, Role role, const u8 *bytes) {
  for (u32 i = 0; bytes && i < p.plan->parts[role].count; i++)
    if (element(p, role, bytes, i)) return true;
  return false;
}

LOCAL void accumulate(Product &p) {
  const Plan &plan = *p.plan;
  bool is_sparse = plan.parts[indices].count;
  u64 n = plan.n, depth = is_sparse ? plan.k / 2 : plan.k;
  for (u64 row = 0; row < plan.blocks * plan.m; row++) {
    const double *a = p.matrices[left] + row * depth, *b = p.matrices[right] + row / plan.m * plan.k * n;
    for (u64 column = 0; column < n; column += 4) {
      Four *sums = (Four *)(p.matrices[addend] + row * n + column), sum = *sums;
      for (u64 i = 0; i < depth; i++) {
        u64 k = is_sparse ? i / 2 * 4 + p.picks[row * depth + i] : i;
        sum += a[i] * *(const Four *)(b + k * n + column);
      }
      *sums = sum;
    }
  }
}

// Runs the product again to find which elements of D depend on an unset one. An integer 0 hides its factor,
// but a floating-point 0 does not, since the factor could be NaN.
LOCAL void trace_unset_elements(Product &p) {
  for (Role role = left; role <= addend; role = Role(role + 1)) {
    const Part &part = p.plan->parts[role];
    for (u32 i = 0; i < part.count; i++) {
      u64 unset = element(p, role, p.values[role].unset, i);
      if (role != addend) unset |= element(p, scales_of(role), p.values[scales_of(role)].unset, i);
      if (role == left) unset |= element(p, indices, p.values[indices].unset, i);
      p.matrices[role][i] = unset ? spoilt : part.kind < signed_int || element(p, role, p.values[role].bytes, i);
    }
  }
  accumulate(p);
}

LOCAL bool has_nonzero(const Product &p, Role role) {
  for (u32 i = 0; i < p.plan->parts[role].count; i++)
    if (p.matrices[role][i] != 0) return true;
  return false;
}

LOCAL void scale(Product &p, Role role) {
  double *factors = p.matrices[addend];
  read_matrix(p, scales_of(role), factors);
  for (u32 i = 0; i < p.plan->parts[scales_of(role)].count; i++) p.matrices[role][i] *= factors[i];
}

// `values` has an entry for each role. Only the bits of the result that hold D are written.
EXPORT Outcome multiply_matrices(const Plan *plan, const Values *values) {
  Product p;
  p.plan = plan, p.values = values;
  bool is_any_unset = false;
  for (Role role = left; role < result; role = Role(role + 1)) is_any_unset |= has_any_bit(p, role, values[role].unset);
  if (do_copies_differ(p, left) || do_copies_differ(p, right)) return copies_differ;

  read_matrix(p, left, p.matrices[left]);
  read_matrix(p, right, p.matrices[right]);
  if (plan->parts[left_scales].count) {
    bool has_scales = has_any_bit(p, left_scales, values[left_scales].bytes) ||
                      has_any_bit(p, right_scales, values[right_scales].bytes);
    if (!has_scales && !is_any_unset && has_nonzero(p, left) && has_nonzero(p, right)) return scales_are_zero;
    scale(p, left), scale(p, right);
  }
  read_matrix(p, addend, p.matrices[addend]);
  for (u32 i = 0; i < plan->parts[indices].count; i++) p.picks[i] = element(p, indices, values[indices].bytes, i);
  accumulate(p);

  const Part d = plan->parts[result];
  const u16 *places = plan->places + d.first_place;
  const double *sums = p.matrices[addend];
  for (u32 i = 0; i < d.count; i++) put_bits(values[result].bytes, places[i], d.width, bits_of(sums[i], d.kind, plan->clamps));
  if (is_any_unset) trace_unset_elements(p);
  for (u32 i = 0; values[result].unset && i < d.count; i++)
    put_bits(values[result].unset, places[i], d.width, is_any_unset && sums[i] >= spoilt ? ~0ull : 0);
  return done;
}
