__device__ void count() { static thread_local int calls; }
// CLANG DIFFERS: it emits a thread_local global, which a code object cannot hold.
