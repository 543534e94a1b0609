constexpr int table[] = {1, 2};
template <const int *P> __device__ int at(int i) { return P[i]; }
__device__ int read(int i) { return at<table>(i); }
