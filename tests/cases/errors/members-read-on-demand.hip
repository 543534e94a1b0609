#define DEVICE __attribute__((device))
template <class T> class Box {
  DEVICE int hidden() { return 1; }

public:
  DEVICE T &get();
  DEVICE int shown() { return 2; }
};
DEVICE int first(Box<int> box) { return box.shown(); }
DEVICE int second(Box<char> box) { return box.hidden(); }
DEVICE int third(Box<long> box) { return box.shwon(); }
Box<void> nothing;
