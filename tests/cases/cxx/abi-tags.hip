struct __attribute__((abi_tag("b", "a"))) Tagged {};
inline namespace v1 __attribute__((abi_tag("cxx11"))) { struct Inner {}; }
template <class T> struct __attribute__((abi_tag("t"))) Undefined;
__device__ Inner variable;
__device__ Tagged in_result();
__device__ Tagged in_result(Tagged *);
__device__ Undefined<Inner> *in_argument();
__device__ void use() { in_result(); in_result(nullptr); in_argument(); }
