__attribute__((managed)) int counter = 3;
static __attribute__((managed)) int hidden;
extern __attribute__((managed)) int elsewhere;
__device__ void take(int *);
__device__ int sum() {
  take(&counter);
  return counter + hidden + elsewhere;
}
