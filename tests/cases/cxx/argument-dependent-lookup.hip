namespace tiles { enum class Kind { dense }; __device__ void load(Kind); }
__device__ void load(int);
__device__ void call() { load(tiles::Kind::dense); }
