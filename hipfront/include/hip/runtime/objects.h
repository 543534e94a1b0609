// What the table of a class's virtual functions refers to.
//: virtual
extern "C" __device__ __attribute__((weak, noreturn)) void __cxa_pure_virtual() { __builtin_trap(); }
extern "C" __device__ __attribute__((weak, noreturn)) void __cxa_deleted_virtual() { __builtin_trap(); }
// Only a `delete` expression reaches this, and device code cannot have one. Calling free would need a device library.
__device__ inline void operator delete(void *, __SIZE_TYPE__) noexcept { __builtin_trap(); }
