// Votes, reductions and scans over the active lanes of a wave.
//: ballot
#if WAVE_SIZE == 64
#define ballot __builtin_amdgcn_ballot_w64
#else
#define ballot __builtin_amdgcn_ballot_w32
#endif
//: lanes_below
// How many of the lanes in the mask come before this one.
INLINE uint lanes_below(ulong mask) {
  uint low = __builtin_amdgcn_mbcnt_lo(mask, 0);
  return WAVE_SIZE == 64 ? __builtin_amdgcn_mbcnt_hi(mask >> 32, low) : low;
}
//: lane
INLINE uint lane() { return lanes_below(~0ull); }
//: activelane
INLINE uint activelane() { return lanes_below(ballot(true)); }
//: wfany
INLINE bool wfany(int vote) { return ballot(vote != 0) != 0; }
//: wfall
INLINE bool wfall(int vote) { return ballot(vote == 0) == 0; }
//: wfsame
INLINE bool wfsame(int vote) { return wfall(vote) | !wfany(vote); }
//: by_words
// Applies an exchange between lanes to each 32 bits of a value.
#define ON_WORD(expression) [=](int word) __attribute__((always_inline)) { return expression; }
template <class T, class Exchange> INLINE T by_words(T x, Exchange exchange) {
  auto bits = bits_of(x);
  if constexpr (sizeof(T) < 8) return __builtin_bit_cast(T, decltype(bits)(exchange(bits)));
  else return __builtin_bit_cast(T, ulong(exchange(bits >> 32)) << 32 | uint(exchange(bits)));
}
//: wfbcast
GENERIC T wfbcast(T x, uint source) {
  return by_words(x, ON_WORD(__builtin_amdgcn_readlane(word, source)));
}
//: from_first_lane
GENERIC T from_first_lane(T x) {
  return by_words(x, ON_WORD(__builtin_amdgcn_readfirstlane(word)));
}
//: Operation combine identity
enum class Operation { add, min, max, bit_and, bit_or, bit_xor };
template <Operation operation, class T> INLINE T combine(T x, T y) {
  constexpr bool is_integer = T(0.5) == 0;
  if constexpr (operation == Operation::add) return x + y;
  else if constexpr (operation == Operation::bit_and) return x & y;
  else if constexpr (operation == Operation::bit_or) return x | y;
  else if constexpr (operation == Operation::bit_xor) return x ^ y;
  else if constexpr (is_integer) return (x < y) == (operation == Operation::min) ? x : y;
  else return operation == Operation::min ? fmin(x, y) : fmax(x, y);
}
template <Operation operation, class T> INLINE T identity() {
  constexpr bool is_min = operation == Operation::min;
  if constexpr (operation == Operation::bit_and) return T(-1);
  else if constexpr (!is_min && operation != Operation::max) return 0;
  else if constexpr (T(0.5) != 0) return is_min ? INFINITY : -INFINITY;
  else {
    T most = ~0ull >> (64 - 8 * sizeof(T) + (T(-1) < 0));
    return is_min ? most : ~most;
  }
}
//: Scan scan_wave
template <class T> struct Scan { T before, all; };
// Joins each run of `width` lanes with its neighbour, and so on up to 32. A swizzle reaches no further.
template <Operation operation, int width, class T> INLINE Scan<T> join_runs(Scan<T> scan) {
  T other = by_words(scan.all, ON_WORD(__builtin_amdgcn_ds_swizzle(word, width << 10 | 31)));
  if (lane() & width) scan.before = combine<operation>(other, scan.before);
  scan.all = combine<operation>(scan.all, other);
  if constexpr (width < 16) return join_runs<operation, 2 * width>(scan);
  else return scan;
}
template <Operation operation, class T> INLINE Scan<T> scan_wave(T x) {
  ulong active = ballot(true);
  Scan<T> scan = {identity<operation, T>(), x};
  if (active == ~0ull >> (64 - WAVE_SIZE)) {
    scan = join_runs<operation, 1>(scan);
    if constexpr (WAVE_SIZE == 32) return scan;
    T first = wfbcast(scan.all, 0), second = wfbcast(scan.all, 32);
    if (lane() >= 32) scan.before = combine<operation>(first, scan.before);
    return {scan.before, combine<operation>(first, second)};
  }
  // A lane that is not active passes nothing on, so each of the others is read in turn.
  scan.all = wfbcast(x, __builtin_ctzll(active));
  while (active &= active - 1) {
    uint source = __builtin_ctzll(active);
    if (source == lane()) scan.before = scan.all;
    scan.all = combine<operation>(scan.all, wfbcast(x, source));
  }
  return scan;
}
//: wfred
template <Operation operation, class T> INLINE T wfred(T x) { return scan_wave<operation>(x).all; }
//: wfscan
template <Operation operation, class T> INLINE T wfscan(T x, bool is_inclusive) {
  T before = scan_wave<operation>(x).before;
  return is_inclusive ? combine<operation>(before, x) : before;
}
