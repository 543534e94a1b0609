__device__ char limits[] = {(char)255.0, (char)-1e9};
