// The part of the C and C++ run-time libraries that device code has.
//: printf
extern "C" __device__ int printf(const char *, ...);
//: memcpy
__device__ inline void *memcpy(void *__to, const void *__from, __SIZE_TYPE__ __size) {
  return __builtin_memcpy(__to, __from, __size);
}
//: memset
__device__ inline void *memset(void *__to, int __byte, __SIZE_TYPE__ __size) { return __builtin_memset(__to, __byte, __size); }
//: malloc
#ifdef __NVPTX__
extern "C" __device__ void *malloc(__SIZE_TYPE__);
#else
extern "C" __device__ unsigned long long __ockl_dm_alloc(unsigned long long);
__device__ inline void *malloc(__SIZE_TYPE__ __size) { return (void *)__ockl_dm_alloc(__size); }
#endif
//: free
#ifdef __NVPTX__
extern "C" __device__ void free(void *);
#else
extern "C" __device__ void __ockl_dm_dealloc(unsigned long long);
__device__ inline void free(void *__memory) { __ockl_dm_dealloc((unsigned long long)__memory); }
#endif
//: abort
__device__ inline void abort() { __builtin_trap(); }
//: __assert_fail
#ifdef __NVPTX__
extern "C" __device__ void __assertfail(const char *, const char *, unsigned, const char *, __SIZE_TYPE__);
#endif
__device__ inline __attribute__((noinline)) void __assert_fail(const char *__condition, const char *__file,
                                                               unsigned __line, const char *__function) {
#ifdef __NVPTX__
  __assertfail(__condition, __file, __line, __function, sizeof(char));
#else
  printf("%s:%u: %s: Device-side assertion `%s' failed.\n", __file, __line, __function, __condition);
  __builtin_trap();
#endif
}
//: __clock64
__device__ inline long long __clock64() { return __builtin_readcyclecounter(); }
//: __clock
__device__ inline long long __clock() { return __builtin_readcyclecounter(); }
//: clock64
__device__ inline long long clock64() { return __builtin_readcyclecounter(); }
//: clock
__device__ inline long long clock() { return __builtin_readcyclecounter(); }
//: wall_clock64
__device__ inline long long wall_clock64() { return __builtin_readsteadycounter(); }
//: virtual
// What the table of a class's virtual functions refers to.
extern "C" __device__ __attribute__((weak, noreturn)) void __cxa_pure_virtual() { __builtin_trap(); }
extern "C" __device__ __attribute__((weak, noreturn)) void __cxa_deleted_virtual() { __builtin_trap(); }
//: align_val_t
namespace std { enum class align_val_t : __SIZE_TYPE__ {}; }
//: nothrow_t nothrow
namespace std {
struct nothrow_t { explicit nothrow_t() = default; };
constexpr nothrow_t nothrow{};
}
//: destroying_delete_t destroying_delete
#if __cplusplus >= 202002L
namespace std {
struct destroying_delete_t { explicit destroying_delete_t() = default; };
inline constexpr destroying_delete_t destroying_delete{};
}
#endif
//: virtual new delete
// A virtual destructor has a form that frees its object.
__device__ inline void *operator new(__SIZE_TYPE__ __size) { return malloc(__size ? __size : 1); }
__device__ inline void *operator new[](__SIZE_TYPE__ __size) { return ::operator new(__size); }
__device__ inline void *operator new(__SIZE_TYPE__, void *__place) noexcept { return __place; }
__device__ inline void *operator new[](__SIZE_TYPE__, void *__place) noexcept { return __place; }
__device__ inline void operator delete(void *__memory) noexcept { if (__memory) free(__memory); }
__device__ inline void operator delete[](void *__memory) noexcept { ::operator delete(__memory); }
__device__ inline void operator delete(void *__memory, __SIZE_TYPE__) noexcept { ::operator delete(__memory); }
__device__ inline void operator delete[](void *__memory, __SIZE_TYPE__) noexcept { ::operator delete(__memory); }
__device__ inline void operator delete(void *, void *) noexcept {}
__device__ inline void operator delete[](void *, void *) noexcept {}
//: nothrow_t nothrow
__device__ inline void *operator new(__SIZE_TYPE__ __size, const std::nothrow_t &) noexcept { return ::operator new(__size); }
__device__ inline void *operator new[](__SIZE_TYPE__ __size, const std::nothrow_t &) noexcept { return ::operator new(__size); }
__device__ inline void operator delete(void *__memory, const std::nothrow_t &) noexcept { ::operator delete(__memory); }
__device__ inline void operator delete[](void *__memory, const std::nothrow_t &) noexcept { ::operator delete(__memory); }
