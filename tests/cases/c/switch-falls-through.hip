__device__ void low(), any();
__device__ void dispatch(int op) {
  switch (op) {
  case 1 ... 3: low();
  default: any(); break;
  case 9: return;
  }
}
