struct Guard { __device__ ~Guard(); };
__device__ void skip(bool early) {
  Guard outer;
  {
    Guard inner;
    if (early) goto done;
  }
done:;
}
