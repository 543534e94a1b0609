struct View { __device__ void at(); __device__ void at() const; };
__device__ void both(View &v, const View &c) {
  v.at(), c.at();
}
