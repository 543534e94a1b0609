// Nothing on the device uses `now`, so its call of a host function is no error.
long host_time();
template <class T> struct Timer {
  constexpr T now(T fixed) const { return fixed ? fixed : host_time(); }
  constexpr T twice(T value) const { return 2 * value; }
};
template struct Timer<long>;
