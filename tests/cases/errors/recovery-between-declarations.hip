__device__ int first( { return 1; }
struct Second { unknown_t member; int fine; };
__device__ int third(Second s) { return s.fine + s.absent; }
