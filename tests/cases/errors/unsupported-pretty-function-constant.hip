__device__ void say(const char *);
__device__ int apply(int (*f)(int)) {
  say(__PRETTY_FUNCTION__);
  const char *name = __PRETTY_FUNCTION__;
  constexpr char first = __PRETTY_FUNCTION__[0];
  return sizeof(__PRETTY_FUNCTION__);
}
