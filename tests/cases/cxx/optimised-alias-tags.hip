// FLAGS: -O3 -disable-llvm-passes
enum Kind { Leaf };
struct Inner { short s; float row[2]; unsigned bits : 3; };
union Word { int i; float f; };
struct Node { Inner inner; Word word; Node *next; Kind kind; bool live; };
__device__ bool touch(Node &node, Inner *copy, unsigned **table) {
  node.inner.s = 1;
  node.inner.row[1] = node.word.f;
  node.inner.bits = **table;
  node.next->kind = Leaf;
  *copy = node.inner;
  return node.live;
}
