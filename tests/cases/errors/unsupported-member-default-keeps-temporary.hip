struct View { const int &size = 4; };
__device__ int use() {
  View view{};
  return view.size;
}
