// The loads and stores of `wide/memory.py` whose lanes follow no pattern, or are not all inside their object.
// Each lane has an offset into the `limit` bytes at `start`, or else `start` is null and each has a pointer.

template <class T, bool is_write>
INLINE void move_lanes(Wave *wave, u64 mask, char *start, u64 limit, const u64 *offsets, T *values) {
  u64 end = limit < sizeof(T) ? 0 : limit - sizeof(T) + 1;
  T spare = 0;
  for (; mask; mask &= mask - 1) {
    u64 lane = __builtin_ctzll(mask);
    T *at = &spare;
    if (start) {
      if (offsets[lane] < end) at = (T *)(start + offsets[lane]);
    } else if (Place place = find(wave, lane, offsets[lane], sizeof(T)); place.bytes) {
      if (!is_write || place.space != in_constant) at = (T *)place.bytes;
    }
    if (is_write) *at = values[lane];
    else values[lane] = *at;
  }
}

#define MOVE_LANES(name, T, is_write)                                                            \
  EXPORT void name(Wave *wave, u64 mask, char *start, u64 limit, const u64 *offsets, T *values) { \
    move_lanes<T, is_write>(wave, mask, start, limit, offsets, values);                          \
  }
#define FOR_SIZE(size, T) MOVE_LANES(gather##size, T, false) MOVE_LANES(scatter##size, T, true)
FOR_SIZE(1, u8)
FOR_SIZE(2, unsigned short)
FOR_SIZE(4, u32)
FOR_SIZE(8, u64)
