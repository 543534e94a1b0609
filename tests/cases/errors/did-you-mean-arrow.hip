struct Node { int value; };
__device__ int get(Node *p, Node n) {
  int a = p.value;
  return n->value;
}
