__extension__ template <class... T> struct Storage { alignas(T...) alignas(2) char bytes[8]; };
__device__ int alignments[] = {alignof(Storage<char, double>), alignof(Storage<>)};
