struct Tag { explicit Tag() = default; };
__device__ Tag tag{};
