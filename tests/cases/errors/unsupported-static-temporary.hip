__device__ const int &answer = 42;
