// No guard: each inclusion follows NDEBUG as it then stands.
#pragma hipfront opaque
#pragma hipfront library "std/types.h" "hip/runtime/libc.h" "std/libc.h"
namespace std {}
#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) \
  (static_cast<bool>(__VA_ARGS__) ? void() : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif
