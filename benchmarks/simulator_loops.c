// What the kernels of simulator_kernels.cl compute, as one would write it for a CPU.
#include <math.h>

void gemm(float *restrict out, const float *restrict in, int n) {
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) out[row * n + column] = 0;
    for (int k = 0; k < n; k++)
      for (int column = 0; column < n; column++) out[row * n + column] += in[row * n + k] * in[k * n + column];
  }
}

void reduction(float *restrict out, const float *restrict in, int n) {
  for (int block = 0; block < n * n / 256; block++) {
    float sum = 0;
    for (int i = 0; i < 256; i++) sum += in[block * 256 + i];
    out[block] = sum;
  }
}

void stencil(float *restrict out, const float *restrict in, int n) {
  for (int i = n; i < n * n - n; i++) out[i] = in[i - n] + in[i - 1] + in[i] + in[i + 1] + in[i + n];
}

void softmax(float *restrict out, const float *restrict in, int n) {
  for (int first = 0; first < n * n; first += 256) {
    float sum = 0;
    for (int i = first; i < first + 256; i++) sum += out[i] = expf(in[i]);
    for (int i = first; i < first + 256; i++) out[i] /= sum;
  }
}

void histogram(float *restrict out, const float *restrict in, int n) {
  for (int block = 0; block < n * n / 256; block++) {
    int counts[8] = {0};
    for (int i = 0; i < 256; i++) counts[(int)in[block * 256 + i]]++;
    for (int i = 0; i < 8; i++) out[block * 8 + i] = counts[i];
  }
}

void mandelbrot(float *restrict out, const float *restrict in, int n) {
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) {
      float real = 3.0f * column / n - 2, imaginary = 3.0f * row / n - 1.5f, x = 0, y = 0;
      int trips = 0;
      for (; trips < 32 && x * x + y * y < 4; trips++) {
        float next = x * x - y * y + real;
        y = 2 * x * y + imaginary;
        x = next;
      }
      out[row * n + column] = trips;
    }
  }
}
