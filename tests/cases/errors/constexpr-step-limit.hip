constexpr int spin() {
  for (;;) {}
  return 0;
}
constexpr int never = spin();
