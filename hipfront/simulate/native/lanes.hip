// Operations across the lanes of a wave. Most say which lane a value comes from, given the lane that asks,
// the active lanes, the wave's size and the builtin's own operands.
constexpr i64 keep_old = -1, give_zero = -2;
#define SOURCE(name, ...) EXPORT i64 name(i64 lane, u64 mask, i64 size __VA_OPT__(, ) __VA_ARGS__)

INLINE i64 if_active(u64 mask, i64 lane, i64 otherwise) { return lane >= 0 && mask >> lane & 1 ? lane : otherwise; }
INLINE i64 in_quad(i64 lane, u64 pattern) { return lane / 4 * 4 + (pattern >> 2 * (lane % 4)) % 4; }

SOURCE(first_active_lane) { return __builtin_ctzll(mask); }
SOURCE(named_lane, u64 name) { return name % size; }
SOURCE(unless_named_lane, u64 name) { return lane == name % size ? lane : keep_old; }
SOURCE(shuffled_lane, u64 name) { return if_active(mask, name % size, give_zero); }
SOURCE(other_half_lane) { return size == 64 ? lane ^ 32 : lane; }

// `reach` is 32 on the chips whose permutes stay within each half of a wave of 64.
SOURCE(pulled_lane, u64 address, u64 reach) { return if_active(mask, lane / reach * reach + address / 4 % reach, give_zero); }

SOURCE(pushing_lane, const u32 *addresses, u64 reach) {
  i64 found = give_zero, first = lane / reach * reach;
  for (i64 other = first; other < first + reach; other++)
    if (mask >> other & 1 && first + addresses[other] / 4 % reach == lane) found = other;
  return found;
}

SOURCE(swizzled_lane, u64 pattern) {
  u64 keep = pattern % 32, amount = pattern / 32 % 32, flip = pattern / 1024 % 32, own = lane % 32;
  i64 source = lane - own + (((own & keep) | amount) ^ flip);
  if (pattern >= 0xc000) source = lane - own + ((own & keep) | ((flip % 2 ? own - amount : own + amount) % 32 & ~keep));
  else if (pattern >= 0x8000) source = in_quad(lane, pattern);
  return if_active(mask, source, give_zero);
}

INLINE i64 dpp_source(i64 lane, i64 size, u64 control) {
  i64 place = lane % 16, row = lane - place, amount = control % 16;
  if (control < 0x100) return in_quad(lane, control);
  if (control < 0x110) return place + amount > 15 ? -1 : lane + amount;  // row_shl
  if (control < 0x120) return place < amount ? -1 : lane - amount;       // row_shr
  if (control < 0x130) return row + (place + 16 - amount) % 16;          // row_ror
  if (control >= 0x160) return row + (place ^ amount);                   // row_xmask
  if (control >= 0x150) return row + amount;                             // row_share
  switch (control) {
  case 0x130: return lane + 1 < size ? lane + 1 : -1;  // wave_shl
  case 0x134: return (lane + 1) % size;                // wave_rol
  case 0x138: return lane - 1;                         // wave_shr
  case 0x13c: return (lane + size - 1) % size;         // wave_ror
  case 0x140: return row + 15 - place;                 // row_mirror
  case 0x141: return lane ^ 7;                         // row_half_mirror
  case 0x142: return row - 1;                          // row_bcast:15
  default: return lane < 32 ? -1 : 31;                 // row_bcast:31
  }
}

SOURCE(dpp_lane, u64 control, u64 rows, u64 banks, u64 zeroes) {
  if (!(rows >> lane / 16 & 1) || !(banks >> lane % 16 / 4 & 1)) return keep_old;
  return if_active(mask, dpp_source(lane, size, control), zeroes ? give_zero : keep_old);
}

SOURCE(dpp8_lane, u64 picks) { return if_active(mask, lane / 8 * 8 + (picks >> 3 * (lane % 8)) % 8, give_zero); }

SOURCE(row_lane, u64 crosses, u64 pick, u64 fetches_inactive, u64 zeroes) {
  i64 source = (lane / 16 ^ crosses) * 16 + pick % 16;
  return fetches_inactive ? source : if_active(mask, source, zeroes ? give_zero : keep_old);
}

SOURCE(picked_row_lane, u64 crosses, u64 low, u64 high, u64 fetches_inactive, u64 zeroes) {
  return row_lane(lane, mask, size, crosses, (lane % 16 < 8 ? low : high) >> 4 * (lane % 8), fetches_inactive, zeroes);
}

// The odd rows of one register change places with the even rows of another.
SOURCE(swapped_row_lane, u64 row_size, u64 parity, u64 fetches_inactive, u64 zeroes) {
  if (lane / row_size % 2 != parity) return keep_old;
  return fetches_inactive ? lane ^ row_size : if_active(mask, lane ^ row_size, zeroes ? give_zero : keep_old);
}

EXPORT u64 count_votes(u64 mask, const u8 *votes) {
  u64 found = 0;
  for (u64 left = mask; left; left &= left - 1) found |= u64(votes[__builtin_ctzll(left)] & 1) << __builtin_ctzll(left);
  return found;
}
