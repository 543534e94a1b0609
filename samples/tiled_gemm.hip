// Multiplies half-precision matrices with MFMA instructions, written as kernel libraries write it: small
// tile classes, and loops that unroll at compile time. It suits CDNA (gfx908 to gfx950), whose waves
// have 64 lanes.
//
//   hipfront -target-cpu gfx942 -emit-llvm samples/tiled_gemm.hip -o -

constexpr int WAVE_SIZE = 64;
constexpr int MFMA_SIZE = 16; // One instruction multiplies two 16x16 matrices.
constexpr int PER_LANE = MFMA_SIZE * MFMA_SIZE / WAVE_SIZE;

// A number carried in a type, so that it is still a constant after it is passed to a function.
template <int N> struct Number {
  constexpr operator int() const { return N; }
};

// Calls body(Number<0>{}), ..., body(Number<Count - 1>{}). Registers cannot be indexed as memory can,
// so an array stays in them only if its indices are constants.
template <int Count, class Body> __device__ void static_for(const Body &body) {
  if constexpr (Count > 0) {
    static_for<Count - 1>(body);
    body(Number<Count - 1>{});
  }
}

// A row-major matrix in memory, or a part of one.
template <class T> struct Matrix {
  T *data;
  int stride;

  __device__ T &operator()(int row, int column) const { return data[row * stride + column]; }

  // The part whose top left corner is at (row, column).
  __device__ Matrix from(int row, int column) const { return {&(*this)(row, column), stride}; }
};

// Which way a lane's four elements run: along a row for the left operand of an MFMA, and down a column
// for the right operand and the result.
enum class Run { AlongRow, DownColumn };

// A 16x16 matrix spread over the registers of a wave. Lanes 0 to 15 hold the first four elements of one
// row (or column) each, lanes 16 to 31 the next four, and so on.
template <class T, Run Direction> struct Fragment {
  using Vector = T __attribute__((ext_vector_type(PER_LANE)));
  Vector values = {};

  __device__ void load(Matrix<const T> source) {
    static_for<PER_LANE>([&](int i) { values[i] = element(source, i); });
  }

  __device__ void store(Matrix<T> target) const {
    static_for<PER_LANE>([&](int i) { element(target, i) = values[i]; });
  }

private:
  // Where this lane's values[i] lies in a matrix.
  template <class U> __device__ static U &element(Matrix<U> matrix, int i) {
    int lane = __builtin_amdgcn_workitem_id_x() % WAVE_SIZE;
    int line = lane % MFMA_SIZE;
    int position = lane / MFMA_SIZE * PER_LANE + i;
    if constexpr (Direction == Run::AlongRow)
      return matrix(line, position);
    else
      return matrix(position, line);
  }
};

// A grid of Rows x Columns fragments.
template <class T, Run Direction, int Rows, int Columns> struct Tile {
  Fragment<T, Direction> fragments[Rows][Columns];

  template <class Body> __device__ static void for_each_index(const Body &body) {
    static_for<Rows>([&](auto i) { static_for<Columns>([&](auto j) { body(i, j); }); });
  }

  __device__ void load(Matrix<const T> source) {
    for_each_index([&](auto i, auto j) { fragments[i][j].load(source.from(i * MFMA_SIZE, j * MFMA_SIZE)); });
  }

  __device__ void store(Matrix<T> target) const {
    for_each_index([&](auto i, auto j) { fragments[i][j].store(target.from(i * MFMA_SIZE, j * MFMA_SIZE)); });
  }
};

template <int Rows> using LeftTile = Tile<_Float16, Run::AlongRow, Rows, 1>;
template <int Columns> using RightTile = Tile<_Float16, Run::DownColumn, 1, Columns>;
template <int Rows, int Columns> using SumTile = Tile<float, Run::DownColumn, Rows, Columns>;

// sum += a * b. Tiles whose shapes do not fit together are a compile-time error.
template <int Rows, int Columns>
__device__ void multiply_add(SumTile<Rows, Columns> &sum, const LeftTile<Rows> &a, const RightTile<Columns> &b) {
  sum.for_each_index([&](auto i, auto j) {
    auto &values = sum.fragments[i][j].values;
    // The three zeros turn off the instruction's broadcasts between lanes.
    values = __builtin_amdgcn_mfma_f32_16x16x16f16(a.fragments[i][0].values, b.fragments[0][j].values, values, 0, 0, 0);
  });
}

// The work of one wave: the top left Rows x Columns fragments of c. Each fragment that it loads takes
// part in several products, so a larger tile reads less memory but needs more registers.
template <int Rows, int Columns>
__device__ void multiply_tile(Matrix<const _Float16> a, Matrix<const _Float16> b, Matrix<float> c, int depth) {
  SumTile<Rows, Columns> sum;
  for (int step = 0; step < depth; step += MFMA_SIZE) {
    LeftTile<Rows> left;
    RightTile<Columns> right;
    left.load(a.from(0, step));
    right.load(b.from(step, 0));
    multiply_add(sum, left, right);
  }
  sum.store(c);
}

// c = a * b, all three row-major: a is m x k, b is k x n and c is m x n. m and n must be multiples of 32,
// and k of 16. Launch n / 32 by m / 32 blocks, of one wave each.
extern "C" __global__ void __launch_bounds__(WAVE_SIZE)
    tiled_gemm(const _Float16 *a, const _Float16 *b, float *c, int n, int k) {
  constexpr int ROWS = 2, COLUMNS = 2;
  int row = __builtin_amdgcn_workgroup_id_y() * ROWS * MFMA_SIZE;
  int column = __builtin_amdgcn_workgroup_id_x() * COLUMNS * MFMA_SIZE;
  multiply_tile<ROWS, COLUMNS>({a + row * k, k}, {b + column, n}, {c + row * n + column, n}, k);
}
