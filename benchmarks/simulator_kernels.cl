// Each is both HIP and OpenCL, given the macros of simulator.py. A block has 256 threads, and `in` is n by n.
// n is a power of two. Oclgrind cannot run code that takes both the quotient and the remainder of two variables.

KERNEL void gemm(GLOBAL float *out, GLOBAL const float *in, int n) {
  SHARED float a[16][16], b[16][16];
  int x = THREAD % 16, y = THREAD / 16, row = BLOCK * 16 / n * 16 + y, column = BLOCK % (n / 16) * 16 + x;
  float sum = 0;
  for (int k = 0; k < n; k += 16) {
    a[y][x] = in[row * n + k + x];
    b[y][x] = in[(k + y) * n + column];
    BARRIER;
    for (int i = 0; i < 16; i++) sum += a[y][i] * b[i][x];
    BARRIER;
  }
  out[row * n + column] = sum;
}

KERNEL void reduction(GLOBAL float *out, GLOBAL const float *in, int n) {
  SHARED float cells[256];
  int me = THREAD;
  cells[me] = in[BLOCK * 256 + me];
  for (int step = 128; step; step /= 2) {
    BARRIER;
    if (me < step) cells[me] += cells[me + step];
  }
  if (me == 0) out[BLOCK] = cells[0];
}

KERNEL void stencil(GLOBAL float *out, GLOBAL const float *in, int n) {
  int i = BLOCK * 256 + THREAD;
  if (i >= n && i < n * n - n) out[i] = in[i - n] + in[i - 1] + in[i] + in[i + 1] + in[i + n];
}

// The simulator was not tuned to the rest.

KERNEL void softmax(GLOBAL float *out, GLOBAL const float *in, int n) {
  SHARED float cells[256];
  int me = THREAD;
  float own = cells[me] = EXP(in[BLOCK * 256 + me]);
  for (int step = 1; step < 256; step *= 2) {
    BARRIER;
    if (me % (2 * step) == 0) cells[me] += cells[me + step];
  }
  BARRIER;
  out[BLOCK * 256 + me] = own / cells[0];
}

KERNEL void histogram(GLOBAL float *out, GLOBAL const float *in, int n) {
  SHARED int counts[8];
  if (THREAD < 8) counts[THREAD] = 0;
  BARRIER;
  ATOMIC_ADD(&counts[(int)in[BLOCK * 256 + THREAD]], 1);
  BARRIER;
  if (THREAD < 8) out[BLOCK * 8 + THREAD] = counts[THREAD];
}

KERNEL void mandelbrot(GLOBAL float *out, GLOBAL const float *in, int n) {
  int i = BLOCK * 256 + THREAD, trips = 0;
  float real = 3.0f * (i & (n - 1)) / n - 2, imaginary = 3.0f * (i / n) / n - 1.5f, x = 0, y = 0;
  for (; trips < 32 && x * x + y * y < 4; trips++) {
    float next = x * x - y * y + real;
    y = 2 * x * y + imaginary;
    x = next;
  }
  out[i] = trips;
}
