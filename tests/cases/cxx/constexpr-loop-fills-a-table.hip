struct Table { int at[5]; };
constexpr Table squares() {
  Table t{};
  for (int i = 0; i < 5; i++) t.at[i] = i * i;
  return t;
}
__constant__ Table table = squares();
