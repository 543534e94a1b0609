constexpr int duff(int n) {
  switch (n) { case 0: if (n) { case 1: return 1; } }
  return 0;
}
constexpr int one = duff(1);
